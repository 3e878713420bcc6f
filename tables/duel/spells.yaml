# The Charms, the Curses and the shield.
# A Charm works if any die reaches `casts_on`, and lasts until the round ends.
charms:
  Engorgio: {casts_on: 4, strength: 2, move: 4, defence: -1}    # Defence against Curses only
  Wingardium Leviosa: {casts_on: 4, fly: 5}
  Lumos: {casts_on: 4, in_the_way: 3}
  Episkey: {casts_on: 5, heals: 1}                              # each wizard once a duel
  Accio: {casts_on: 3, summons_wand: true}

# `defence` is added to the target's. `freezes` and `dances` last this round and that many more.
curses:
  Stupefy: {wounds: 1}
  Petrificus Totalus: {freezes: 2}
  Expelliarmus: {defence: -2, disarms: true}
  Tarantallegra: {defence: -2, dances: 2}
  Crucio: {dark: true, wounds: 1, freezes: 1}
  Avada Kedavra: {dark: true, defence: 3, kills: true}

shield: {name: Protego, defence: 2}
