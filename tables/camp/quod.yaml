# The numbers and commentary of Quod.
title: Quod
emoji: 💥
colour: "#7fc244"
token: ball

goals: 5
fuse: 2            # rounds before a new ball bursts
keeper_dice: -2    # the hoop is wide
pass_dice: 2       # on the receiver's shot, for each hit of the pass
rebound_dice: -2   # on the next shot, after a miss or a failed pass
daring_needs: 2    # hits; a Daring shot or pass with fewer is a mishap
daring_goals: 2    # what a Daring shot counts for
mishap_goals: 2    # to the other team

idea: two teams, one hoop, and a ball that is about to burst.
how: Shoot (Chaser against their best Keeper), or pick a team-mate and pass (each hit is +{pass_dice} dice on their shot). After {fuse} rounds it bursts and the holder is out. First to {goals}, or the last team flying.
mishap: A Daring goal counts as {daring_goals}. But lose the roll or get fewer than {daring_needs} hits, and the other team gets {mishap_goals} goals and the ball.

cues:
  ball:
    - "The first Quod is tossed to {player}. It is already warm."
  goal:
    - "{player} slams it past {rival}, and it fizzles out in the hoop. {n}."
    - "{player} gets rid of it in the best way there is. {rival} can only duck. {n}."
  miss:
    - "{rival} bats it straight back to {player}, who did not want it."
    - "{player} hits the rim, and the Quod comes back hissing."
  pass:
    - "{player} finds {rival} in space: {n} dice on the shot."
    - "{player} makes it {rival}'s problem: {n} dice on the shot."
  no_pass:
    - "{player} looks for {rival}, who is carefully looking elsewhere."
  mishap:
    - "{player} juggles it and yelps. {rival} swoops, and scores. {n}."
    - "{player} overreaches, and {rival} breaks away to score. {n}."
  burst:
    - "💥 It bursts. {player} is green from head to foot, and out."
    - "💥 It bursts. {player} is out, and is asked to stand downwind."
