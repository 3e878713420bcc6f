# The numbers and commentary of Shuntbumps.
title: Shuntbumps
emoji: 🧹
colour: "#5a9cf0"
token: pennant

passes: 5
early_passes: 3   # before the semi-finals
wobbles: 2        # Marginal Victories that unseat
daring_needs: 2   # hits; a Daring pass with fewer is a mishap

idea: jousting without the lance. Stay on, and see that the other one doesn't.
how: Both roll Broomflying + Body. A Solid Victory unseats at once, and so do {wobbles} Marginal ones. If both last every pass, the most hits wins.
mishap: Lose the pass or get fewer than {daring_needs} hits, and you fall off.

cues:
  bye:
    - "{player} has a bye, and polishes the broom."
  wobble:
    - "{player} gets a shoulder in, and {rival} wobbles."
    - "{player} clips {rival}, who hangs on by the knees."
  unseat:
    - "🧹 {player} lifts {rival} clean off the broom."
    - "🧹 {player} flies on. So does {rival}'s broom."
  miss:
    - "{player} and {rival} meet with a crack, and both stay on."
    - "{player} and {rival} pass with a glare and a scrape of twigs."
  mishap:
    - "🧹 {player} sits tight as {rival} lunges, and runs out of broom."
    - "🧹 {player} leans aside, and {rival} carries on into the hay."
  flounder:
    - "{player} and {rival} both fall off, and agree that it never happened."
  points:
    - "Neither will fall, so {player} beats {rival}, {n}."
