# The numbers and commentary of Knock'M.
title: Knock'M
emoji: 💫
colour: "#e8604c"
token: star

beater_dice: 2       # on every swing: the Bludgers are keen to help
spare_knocks: 2      # out at Body plus this many knocks
swarm_from: 5        # from this round, everyone takes a knock each round
daring_needs: 2      # hits; a Daring swing with fewer is a mishap
daring_recovers: 2   # knocks from earlier rounds that a Daring hit shakes off
mishap_knocks: 2

idea: far too many Bludgers. The last one conscious on a broom wins.
how: Pick a target and roll Beater against their Broomflying. Net hits are knocks, and Body + {spare_knocks} knocks put you out. From round {swarm_from} everyone takes one a round.
mishap: A Daring hit also shakes off {daring_recovers} of your own knocks. But lose the roll or get fewer than {daring_needs} hits, and you take {mishap_knocks} more.

cues:
  hit:
    - "{player} sends one whistling into {rival}: {n}."
    - "{player} catches {rival} looking the other way: {n}."
    - "{player} banks one off the goalpost, onto {rival}: {n}."
  miss:
    - "{rival} rolls under {player}'s Bludger."
    - "{player} parts {rival}'s hair, and nothing more."
    - "{player} hits it beautifully, to where {rival} used to be."
  mishap:
    - "{player} swings early, and stops the Bludger with an ear: {n}."
    - "{player}'s Bludger thinks better of {rival} and comes back: {n}."
  swarm:
    - The Bludgers swarm. Everyone takes a knock.
  out:
    - "💫 {player} slides gently off the broom, smiling."
    - "💫 {player} asks who put the lights out."
    - "💫 {player} is out cold, and the broom flies home alone."
