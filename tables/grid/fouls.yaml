# The five deliberate fouls.
# What each side adds to a d20, what the target suffers, and the turns lost if the referee sees it.
blagging:  {fouler: {strength: 1}, target: {speed: 1}, turns: 1, penalty: 1}
blatching: {fouler: {speed: 1, strength: 1}, target: {balance: 2}, turns: 2, penalty: 2}
blurting:  {fouler: {dexterity: 1}, target: {balance: 1}, drags: 6, penalty: 1}
cobbing:   {fouler: {strength: 1}, target: {balance: 1}, turns: 1, penalty: 1}
bumphing:  {spectator: 6, penalty: 1, per_team: 1}

suspicion: 2                # added to the referee's d20 for each earlier foul by that team
