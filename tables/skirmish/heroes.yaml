# The kinds of hero, the built-in heroes' names, and ideas for Scars.
# All rulings. Seats take these kinds in turn, until their players choose otherwise.
kinds:
  Fighter:
    stats: {courage: 2, wisdom: 0, cunning: -1}
    skills: {fighting: 1, athletics: 1, curses: 0, herbology: 0}
  Hexer:
    stats: {courage: 0, wisdom: -1, cunning: 2}
    skills: {curses: 1, athletics: 1, fighting: 0, herbology: 0}
  Healer:
    stats: {courage: 0, wisdom: 2, cunning: -1}
    skills: {charms: 1, herbology: 1, fighting: 0, curses: 0}

# For seats that no character of the server's fills.
names: [Bryn Ashby, Corin Vale, Della Finch, Emeric Holt]

# Offered to a player who would rather not type a Scar's description.
scars:
  - a thin silver line
  - a ragged purple seam
  - a burn like a fern leaf
  - a neat row of tooth marks
  - a patch that is always cold
  - an ache before thunder
