# The kinds of wizard that a player can choose.
# Add profiles of your own below these three, and players can choose them in the lobby.
# `will` is personal Will. `favours` is the Curse that the computer casts.
# Rulings: the Duellist, the Auror's Will, and everyone's move, strength and wounds.
Duellist:
  {shooting: 3, courage: 5, defence: 5, will: 3, move: 6, strength: 3, wounds: 2, favours: Stupefy}
Auror:
  {shooting: 3, courage: 5, defence: 5, will: 2, move: 6, strength: 3, wounds: 2, favours: Stupefy}
Death Eater:
  {shooting: 3, courage: 4, defence: 5, will: 3, move: 6, strength: 3, wounds: 2, favours: Crucio,
   dark: true}
