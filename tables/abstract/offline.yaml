# What off-line players earn, and the stand-in who rolls for them.
# The Performance that each off-line player earns from their team's one stand-in roll.
# Ruling: a failure earns 0.
performance:
  losing:  {embarrassing_failure: 0, failure: 0, success: 1, good_success: 2, great_success: 3, amazing_success: 5}
  even:    {embarrassing_failure: 0, failure: 0, success: 2, good_success: 3, great_success: 4, amazing_success: 5}
  winning: {embarrassing_failure: 0, failure: 0, success: 3, good_success: 4, great_success: 5, amazing_success: 6}

# The rest are rulings.
stand_ins:
  school:       {attributes: 2, skills: 2}
  professional: {attributes: 3, skills: 4}

# Free of Fatigue, a Reckless off-line Seeker would make staying away the best tactic.
seeker_style: defensive
after_missed_rounds: 2
