# The numbers and commentary of Aingingein.
title: Aingingein
emoji: 🔥
colour: "#f08a2c"
token: barrel

barrels: 5
flying_dice: -1       # one hand is holding the ball
daring_needs: 2       # hits; a Daring barrel with fewer is a mishap
barrel_seconds: 10    # less one for each hit
failure_seconds: 15
tries: 3
miss_seconds: 5
drop_seconds: 15      # a mishap on the shot

idea: a row of burning barrels, a ball in one hand, and a stopwatch.
how: Roll Broomflying through {barrels} barrels. Each takes {barrel_seconds} seconds less your hits, or {failure_seconds} with none. Then roll Chaser to score, at {miss_seconds} seconds a miss. The fastest wins.
mishap: Get fewer than {daring_needs} hits at a barrel, and you catch fire and are out. Miss the shot, and you lose {drop_seconds} seconds.

cues:
  clear:
    - "{player} threads the barrel in {n}."
    - "{player} is through in {n}, trailing sparks."
    - "{player} tucks in both elbows: {n}."
  slow:
    - "{player} baulks, circles, and tries again: {n}."
    - "{player} stops to pat out an eyebrow: {n}."
  mishap:
    - "🔥 {player} comes out alight, and makes for the pond."
    - "🔥 {player}'s twigs go up like a torch."
  goal:
    - "{player} scores, and stops the watch at {n}."
    - "{player} drops it in the last barrel: {n} in all."
  miss:
    - "{player} throws wide, and loses {n}."
  drop:
    - "{player} drops the ball in the nettles, and loses {n}."
