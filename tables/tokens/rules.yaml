# The tokens and the numbers of Token Quidditch.
tokens:                     # one for each of the 100 field spaces
  snitch: 1
  quaffle: 20
  speed: 20
  slow_potion: 15
  penalty: 15
  no_effect: 29

goal_points: 10
snitch_points: 150
bludgers: 2                 # one comes in on each of the game's first rolls of 1
penalty_turns: 1            # turns that a piece misses
knock_out_turns: 2

# The rest are rulings.
last_turn: 60               # for each team
line_up: [beater, chaser, chaser, keeper, seeker, chaser, beater]  # rows 2 to 8

# What two dice must reach, by the fewest columns + rows from Chaser to hoop.
shot_needs: {"2": 5, "3": 6, "5": 7, "7": 8, "9": 9, "11": 10, "13": 11, "15": 12}
