# The monsters, with their Strength, damage and Threat.
# All rulings. `surprise` is a chance in 6. `hint` comes before the name of the monster's target.
# `hopeless` lists the Skills that fail without a roll as a reaction to it.
Pixie:
  strength: 3
  damage: 1
  difficulty: {courage: 7, wisdom: 6, cunning: 8}
  surprise: 3
  threat: 1
  hint: dives at
Red Cap:
  strength: 5
  damage: 2
  difficulty: {courage: 8, wisdom: 7, cunning: 7}
  surprise: 2
  threat: 1
  hint: creeps up on
Acromantula:
  strength: 8
  damage: 2
  difficulty: {courage: 8, wisdom: 8, cunning: 9}
  surprise: 3
  threat: 2
  hint: scuttles towards
Dark wizard:
  strength: 8
  damage: 3
  difficulty: {courage: 7, wisdom: 9, cunning: 9}
  surprise: 2
  threat: 2
  hint: levels a wand at
Troll:
  strength: 14
  damage: 3
  difficulty: {courage: 10, wisdom: 7, cunning: 8}
  surprise: 1
  threat: 3
  hint: raises its club over
  hopeless: [fighting]
