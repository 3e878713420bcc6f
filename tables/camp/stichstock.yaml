# The numbers and commentary of Stichstock.
title: Stichstock
emoji: 🐉
colour: "#b07fe0"
token: pennant

rounds: 3
pierce: 2           # net hits: a Solid Victory
hex_dice: 2
backfire_dice: -1   # on the guardian's Keeper, in the round of a mishap
# On the guardian's Keeper, by the number of fliers.
#             1  2  3  4  5  6  7   8   9  10  11
guard_dice: [-2, 2, 4, 6, 7, 9, 9, 10, 11, 11, 12]

idea: a dragon's bladder on a pole, one guardian on a rope, and many sharpened brooms.
how: The guardian hexes one flier out of the round (Mind + Reaction against Broomflying). The rest roll Broomflying against Keeper, and {pierce} net hits pierce the bladder and win. The guardian wins by lasting {rounds} rounds.
mishap: Lose the roll or get no hit, and a flier misses the next round, or the hex backfires and weakens the guard.

cues:
  guardian:
    - "{player} is roped to the pole as guardian."
  hex:
    - "{player}'s hex sends {rival} off in small circles for the round."
    - "{player} hexes {rival}, whose broom will now only go backwards."
  no_hex:
    - "{player}'s hex sails past {rival} and startles a crow."
    - "{rival} swerves round {player}'s hex."
  backfire:
    - "{player}'s hex rebounds off the pole. The guard is down."
  pierce:
    - "🎈 {player} darts past {rival} and runs the bladder through."
    - "🎈 {player} comes out of the sun. The bang is heard in the next valley."
  miss:
    - "{rival} swings across and turns {player} aside."
    - "{player} stabs a good deal of air."
    - "{player} makes the bladder wobble, and no more."
  mishap:
    - "{player} flies into the rope and is tangled."
    - "{player} sticks fast in the pole, quivering."
  held:
    - "Time is up, and {player} has kept the bladder whole."
