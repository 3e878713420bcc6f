# Range, the wound roll, round limits and the computer's habits.
range: 12                   # of a Curse, and of a Charm on a friend

# The rest are rulings.
in_the_way: 4               # the roll that takes a Curse through cover
dancing_shooting: 5
wand_lands: {beyond: 9, within: 12}
bare_from_round: 9          # cover and healing stop working
last_round: 25
after_missed_prompts: 2     # then the computer plays on, if others are being kept waiting

# By Defence minus Strength. [6, 4] is a 6 and then a 4+. Past the last row, nothing can wound.
wound_roll:
  - {up_to: -2, needs: [3]}
  - {up_to: 0, needs: [4]}
  - {up_to: 2, needs: [5]}
  - {up_to: 4, needs: [6]}
  - {up_to: 5, needs: [6, 4]}
  - {up_to: 6, needs: [6, 5]}
  - {up_to: 7, needs: [6, 6]}

computer:
  strength: 5               # it adds Will to a Curse only to reach this
  ignores_below: 20         # it spends no personal Will against a Curse with fewer percent to land
