# The numbers and commentary of Swivenhodge.
title: Swivenhodge
emoji: 🐷
colour: "#f090b0"
token: ball

points: 3
early_points: 2    # before the semi-finals
mishap_points: 2   # to the other player

idea: tennis on brooms, sitting backwards, with a pig's bladder and a hedge.
how: One call covers the whole point. Take turns to roll Broomflying; a return needs a hit, and no fewer than the shot it answers. Serve alternates.
mishap: Lose the point, and you give away {mishap_points} points.

cues:
  bye:
    - "{player} has a bye, and goes to look at the pig."
  fault:
    - "{rival} serves into the hedge. {player} takes the point, {n}."
  point:
    - "{player} drops it just over the hedge, out of {rival}'s reach. {n}."
    - "{player} swats it past {rival} with a flick of the twigs. {n}."
    - "{player} lobs, and {rival} reverses too late. {n}."
  mishap:
    - "{rival} follows the bladder into the hedge. Double points to {player}, {n}."
    - "{rival} swings so hard that the broom turns over. Double points to {player}, {n}."
  game:
    - "🐷 Game to {player}, who shakes {rival}'s hand through the leaves."
