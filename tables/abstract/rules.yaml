# The numbers of a match: goals, luck, glory and the Snitch.
level: school               # or professional: picks the stand-in sheet, and House or League Points
first_style: defensive      # everyone's Style in round 1
performance_per_goal: 10
goal_points: 10

# The rest are rulings.
players_roll: false         # true: each player presses to roll their own Broomflying
lasting_injuries: false     # true: an injury outlasts the match, and hampers flying until it heals
luck: 1                     # points for each player, each match
performance_per_save: 3     # a Keeper is credited with a save for each 3 or part of it
last_round: 20

glory:
  won: 1                    # for winning a Star Moment
  bold: 2                   # for winning it the bold way
  snitch: 3
  worth: 5                  # House or League Points for each glory

snitch:
  points: 150
  chance_by_round: [0, 0, 25, 50, 100]  # percent of a Seeker's Star Moments that are a chase
  lead_per_support_die: 2   # Support: a die for each full 2 of the lead in Performance; see scenes.yaml
  most_support: 6
  most_edge: 3              # the most dice that Star Moments can give or cost a Seeker
  dusk: 7                   # from this round, each Seeker chases every round
  dusk_dice: 2              # more dice for each round past dusk
