# The Skills that a hero can use, and what each does.
# All rulings. A success has one of these effects:
#   damage   the damage die
#   charm    the monster is stopped, and the next roll against it is a step safer
#   statue   the monster is stopped, and takes a little damage
#   foresee  the monster is stopped, and the hero's next roll is a step safer
#   dodge    the monster's attack misses this hero
#   heal     an Injury eases by one stage
fighting:        {stat: courage, effect: damage,  emoji: ⚔️}
curses:          {stat: cunning, effect: damage,  emoji: ⚡}
charms:          {stat: wisdom,  effect: charm,   emoji: ✨}
transfiguration: {stat: wisdom,  effect: statue,  emoji: 🗿}
divination:      {stat: wisdom,  effect: foresee, emoji: 🔮}
athletics:       {stat: courage, effect: dodge,   emoji: 🏃, bonus: 2}
herbology:       {stat: wisdom,  effect: heal,    emoji: 🌿}
potions:         {stat: wisdom,  effect: heal,    emoji: 🧪}
