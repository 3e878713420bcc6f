# Luck, damage, surprise and the Threat of each fight.
# Injuries, Dying and Rests are in common/injuries.yaml.
untrained: -1            # any Skill that a hero does not list
luck: 7                  # a bare 2d6 must reach this
damage_die: 6
mixed_attack_loses: 2    # damage, unless the attacker takes a blow instead
mixed_action_costs: 1    # Strength, with no Strength test

# The rest are rulings.
statue_damage: 1
heroes_surprise_on: 2    # this or less on a d6
scar_flares_on: 1        # this or less on a d6, for each Scar as a fight starts
last_round: 12           # after which the party must retreat
usual_size: 3
missed_prompts: 2        # silences in a row before the party stops waiting for someone

# The Threat of each fight of an expedition.
threat:
  - [1, 1, 1]            # one hero
  - [2, 3, 4]
  - [4, 6, 8]
  - [7, 9, 11]           # four heroes
