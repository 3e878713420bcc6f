# The numbers of Grid Quidditch.
# Distances are in squares, and a diagonal step counts as 1.
flight: 6                   # how far a player may fly in a turn
reach: 1                    # for pick-ups, intercepts, swings, catches and fouls
critical_miss: 3            # turns lost for a natural 1
last_round: 100
lasting_injuries: false     # true: a fall from a broom can leave an Injury that outlasts the match

quaffle:
  goal_points: 10
  range: 10                 # of a pass or a shot
  handling: 6               # the lowest total that throws or catches it
  keeper_covers: 3
  free_moves:               # after an intercept; from a margin of 0 the interceptor has the Quaffle
    - {margin: 11, squares: 6}
    - {margin: 6, squares: 4}
    - {margin: 0, squares: 2}
    - {margin: -5, squares: 2}
    - {squares: 4}

bludger:
  attack: 10
  attacks_within: 2
  range: 10                 # from the Bludger to a Beater's target
  full_hit: 11              # on the bare die of a swing
  weak_hit: 6
  weak_range: 5
  blows:                    # by attack minus dodge; `rests` is squares in front of the target
    - {margin: 11, says: knocked off their broom, turns: 3, falls: true, rests: 0}
    - {margin: 6, says: struck on the body, turns: 1, rests: 1}
    - {margin: 0, says: clipped, jolts: true, rests: -1}
    - {margin: -5, says: clipped on the broom, jolts: true, swerves: 1, rests: -1}
    - {says: missed, swerves: 2, rests: -1}

snitch:
  points: 150               # 30 makes goals matter more
  hides: 14                 # added to its d20 against a spot
  evades: 20                # and against a catch
  spotted_within: 10
  first_spot_speed: 1
  every_round_from: 50      # until then, Seekers play the even rounds
  nipped_within: 2

standing_orders:
  lead: 12                  # how far ahead of a friendly carrier the other Chasers fly
  pass_ahead: 3             # the fewest columns that a pass must gain
  defend_from: 14           # the column on which a defending Chaser waits, from their own end
  fouls_one_in: 10          # "sometimes"

asking:
  seconds: 30
  first_seconds: 120        # for the line-up, and for each person's first choice
  huddle_every: 10          # rounds between pauses for new orders
  team_from: 4              # whoever plays this many seats is asked only the big questions
