# The numbers and commentary of Creaothceann.
title: Creaothceann
emoji: 🪨
colour: "#8fb0c8"
token: rock

falls: 3
daring_needs: 3   # hits; a Daring catch with fewer is a mishap
damage: 2

idea: a cauldron on every head and a sky full of boulders. Banned, and rightly.
how: Roll Broomflying under each of {falls} falls. Every hit is a rock in your cauldron, and the most rocks win. An Injury ends your game with the rocks you have.
mishap: Get fewer than {daring_needs} hits, and you catch nothing but a blow of {damage} damage.

cues:
  catch:
    - "Clang. {player} gathers {n}."
    - "{player} catches {n}, and is a little shorter."
    - "{player} swoops under {n}, ears ringing."
  miss:
    - "{player} is wherever the rocks are not."
    - "{player} shuts both eyes, and catches only gravel."
  mishap:
    - "{player} takes one on the shoulder and flies on, at Strength {n}."
    - "A boulder glances off {player}, who claims to be fine. Strength {n}."
  injury:
    - "🩹 {player} misjudges a big one, and is stretchered off with {n}."
    - "🩹 {player} catches one without using the cauldron: {n}."
