# The arena's size, trees and starting squares.
# Squares are written [column, row]. All of it is a ruling.
columns: 24
rows: 16
trees: [[6, 4], [6, 12], [10, 8], [11, 2], [11, 14], [19, 13], [19, 5], [15, 9], [14, 15], [14, 3]]
home: [[2, 8], [2, 5], [2, 11]]
away: [[23, 9], [23, 12], [23, 6]]
