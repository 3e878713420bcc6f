# Each position's stats and starting square.
# All rulings. A player may share out the same total differently before the whistle.
highest_stat: 5
stats:
  chaser: {speed: 3, strength: 4, dexterity: 3, balance: 2}
  beater: {speed: 2, strength: 4, dexterity: 3, balance: 3}
  keeper: {speed: 2, strength: 2, dexterity: 4, balance: 4}
  seeker: {speed: 5, strength: 1, dexterity: 2, balance: 4}

# West's starting squares as [column, row], which East mirrors. A Chaser's row is also their lane.
starts:
  - [25, 9]                 # the centre Chaser
  - [22, 5]
  - [22, 13]
  - [15, 6]                 # Beaters
  - [15, 12]
  - [1, 9]                  # Keeper
  - [12, 9]                 # Seeker
