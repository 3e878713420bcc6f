# The commentary round the cues: how each player flew, goals, clashes and the state of the match.
# A line says what happened, never how it felt, and gives nobody a gender.

# Names for empty seats.
stand_ins: [Robin Ashby, Morgan Pell, Quinn Tolley, Jules Farrow, Sasha Wick, Rowan Teague,
            Ellis Bright, Remy Colt, Arden Fisk, Noor Haddow, Tam Purley, Wren Sallow,
            Darcy Knox, Emery Voss, Hollis Dunn, Marlow Finch, Sorley Beck, Indy Cottle,
            Lennox Gale, Avery Stott, Bryn Mallory, Shay Orwin, Carey Loach, Devon Pryce]

calls:
  same:
    - "{captain} and {other_captain} both call {call}."
    - "Two huddles, one idea: {call}."
    - "{captain} calls {call}, and so does {other_captain}."
    - "It is {call} at both ends."
  different:
    - "{captain} calls {call}, and {other_captain} calls {other_call}."
    - "{captain} goes with {call}. From {other_captain}, it is {other_call}."
    - "The signals go up: {call} from {captain}, {other_call} from {other_captain}."
  outwitted:
    - "{other_captain} calls {other_call}, and flies straight into {captain}'s {call}."
    - "{captain} has guessed right: {call} is the answer to {other_captain}'s {other_call}."
    - "{captain} calls {call}, the one thing that {other_captain}'s {other_call} did not allow for."
    - "{other_captain} tries {other_call}, but {captain} is ready with {call}."
    - "The battle of the huddles goes to {captain}, {call} over {other_call}."
    - "{captain}'s {call} takes the sting out of {other_captain}'s {other_call}."

openings:
  even:
    - In the air, there is nothing between them.
    - Play swings from end to end.
    - Neither side can get a grip on the game.
    - Midfield is a scrum of elbows and twigs.
    - The Quaffle changes hands too fast for the commentary.
    - Every attack is answered by another.
    - Both sides probe, and neither gives.
    - Once the whistle goes, it is anyone's round.
  upper_hand:
    - In the air, {team} have the upper hand.
    - "{team} take the upper hand, and play with the wind behind them."
    - The upper hand is with {team}, and {opponents} are chasing shadows.
    - "{team} have the upper hand: the game is being played at the {opponents} end."
    - "{opponents} lose their shape, and {team} take the upper hand."
    - "{team} settle first, and have the upper hand."

# Each frames a {deed} from cues.yaml, so it must suit a good round and a bad one.
styles:
  chaser:
    cautious:
      - "{player} hangs back, and {deed}."
      - "Sparing the broom, {player} {deed}."
      - "{player}, last up and first back, {deed}."
      - "At an easy three-quarter speed, {player} {deed}."
      - "{player} keeps to the quiet wing, and {deed}."
      - "Taking no chances, {player} {deed}."
      - "{player} lets the game come, and {deed}."
      - "From well behind the play, {player} {deed}."
      - "{player}, flying within safe limits, {deed}."
      - "A patient spell from {player}, who {deed}."
    defensive:
      - "{player} holds midfield, and {deed}."
      - "Staying goal-side, {player} {deed}."
      - "{player}, one eye on the hoops behind, {deed}."
      - "Tight in formation, {player} {deed}."
      - "{player} tracks back, and {deed}."
      - "From the base of the arrowhead, {player} {deed}."
      - "{player} guards the middle lane, and {deed}."
      - "Giving no ground, {player} {deed}."
      - "{player}, marking closely, {deed}."
      - "It is all graft from {player}, who {deed}."
      - "Between covering runs, {player} {deed}."
      - "{player} sits in front of the scoring area, and {deed}."
    aggressive:
      - "{player} presses high, and {deed}."
      - "Elbows out, {player} {deed}."
      - "{player}, first into every scrap, {deed}."
      - "Driving forward, {player} {deed}."
      - "{player} forces the pace, and {deed}."
      - "At the point of the attack, {player} {deed}."
      - "{player} goes looking for trouble, and {deed}."
      - "Shouting for every pass, {player} {deed}."
      - "{player}, camped in the {opponents} half, {deed}."
      - "There is no let-up from {player}, who {deed}."
    reckless:
      - "Flat to the handle, {player} {deed}."
      - "{player} forgets that brooms have brakes, and {deed}."
      - "Upside down as often as not, {player} {deed}."
      - "{player}, ignoring both Bludgers, {deed}."
      - "No half measures from {player}, who {deed}."
      - "With no hands on the broom, {player} {deed}."
      - "{player} tears up the team plan, and {deed}."
      - "Shedding twigs on every turn, {player} {deed}."
      - "{player} abandons the defence, and {deed}."
      - "Robes cracking like a flag, {player} {deed}."
      - "{player}, a blur at the best of times, {deed}."
      - "Inches from the stands, {player} {deed}."
      - "{player} tries everything at once, and {deed}."
      - "Between near misses, {player} {deed}."
  beater:
    cautious:
      - "{player} waits for the Bludgers to come, and {deed}."
      - "Resting the bat arm, {player} {deed}."
      - "{player}, well out of the traffic, {deed}."
      - "On a short backswing, {player} {deed}."
      - "{player} patrols the edge of the play, and {deed}."
      - "In no hurry at all, {player} {deed}."
      - "From a safe height, {player} {deed}."
      - "A thrifty spell from {player}, who {deed}."
    defensive:
      - "{player} rides escort, and {deed}."
      - "Never far from the Chasers, {player} {deed}."
      - "{player}, bat up like a shield, {deed}."
      - "On guard at the back, {player} {deed}."
      - "{player} minds the flank, and {deed}."
      - "Holding station, {player} {deed}."
      - "{player} puts the team's ribs first, and {deed}."
      - "It is sentry duty for {player}, who {deed}."
      - "Circling the {team} end, {player} {deed}."
    aggressive:
      - "{player} goes hunting, and {deed}."
      - "Swinging from the shoulder, {player} {deed}."
      - "{player}, racing to every Bludger, {deed}."
      - "Deep in {opponents} territory, {player} {deed}."
      - "{player} takes the fight upfield, and {deed}."
      - "Sleeves rolled, {player} {deed}."
      - "Audible from the gates, {player} {deed}."
      - "On the attack throughout, {player} {deed}."
    reckless:
      - "Both hands on the bat, {player} {deed}."
      - "{player} meets the Bludgers head on, and {deed}."
      - "Standing up to swing, {player} {deed}."
      - "{player}, a danger to both sides, {deed}."
      - "With the referee watching closely, {player} {deed}."
      - "It is all or nothing from {player}, who {deed}."
  keeper:
    cautious:
      - "{player} stays on the line, and {deed}."
      - "Back against the middle post, {player} {deed}."
      - "{player}, never a yard from home, {deed}."
      - "Moving no more than need be, {player} {deed}."
      - "Playing the percentages, {player} {deed}."
      - "{player} sits deep, and {deed}."
    defensive:
      - "{player} patrols the hoops, and {deed}."
      - "Square to every attack, {player} {deed}."
      - "{player}, calling the defence into line, {deed}."
      - "Working the angles, {player} {deed}."
      - "{player} shuttles from post to post, and {deed}."
      - "At the {team} end, {player} {deed}."
      - "Gloves up, {player} {deed}."
      - "Going by the textbook, {player} {deed}."
    aggressive:
      - "{player} comes off the line, and {deed}."
      - "Out at the edge of the area, {player} {deed}."
      - "{player}, attacking every cross, {deed}."
      - "Daring them to shoot, {player} {deed}."
      - "Fists first, {player} {deed}."
      - "{player} plays high, and {deed}."
    reckless:
      - "{player} leaves the hoops to mind themselves, and {deed}."
      - "Hanging off the broom by one knee, {player} {deed}."
      - "{player}, nearly a fourth Chaser, {deed}."
      - "Diving at everything, {player} {deed}."
      - "With no regard for the posts, {player} {deed}."
      - "{player} keeps goal mostly with the face, and {deed}."
      - "Out as far as midfield, {player} {deed}."
      - "{player} goes early every time, and {deed}."
      - "More often off the broom than on it, {player} {deed}."
      - "{player}, ringing each post in turn with a shoulder, {deed}."
      - "Charging every Chaser in sight, {player} {deed}."
      - "It is acrobatics from {player}, who {deed}."
  seeker:
    cautious:
      - "High above it all, {player} {deed}."
      - "{player} glides to save the broom, and {deed}."
      - "{player}, a speck against the cloud, {deed}."
      - "Out of Bludger range, {player} {deed}."
      - "Biding time, {player} {deed}."
      - "{player} idles by the top flags, and {deed}."
    defensive:
      - "{player} flies a steady search, and {deed}."
      - "Working round the ground, {player} {deed}."
      - "{player}, keeping the whole pitch in view, {deed}."
      - "From the sunny side of the ground, {player} {deed}."
      - "{player} sticks to the pattern, and {deed}."
      - "Between sweeps, {player} {deed}."
      - "On a wide circuit, {player} {deed}."
    aggressive:
      - "{player} hunts low, and {deed}."
      - "Down among the Chasers, {player} {deed}."
      - "{player}, never still, {deed}."
      - "In short, hard bursts, {player} {deed}."
      - "{player} steps up the search, and {deed}."
      - "Turning on every flicker, {player} {deed}."
    reckless:
      - "{player} dives at anything that shines, and {deed}."
      - "Toes in the grass, {player} {deed}."
      - "{player}, at a speed the makers advise against, {deed}."
      - "In and out of the scaffolding, {player} {deed}."
      - "{player} flies for a quick finish, and {deed}."
      - "Straight through the traffic, {player} {deed}."
      - "It is one power dive after another from {player}, who {deed}."
      - "Corkscrewing down the pitch, {player} {deed}."
      - "{player} shaves the towers, and {deed}."
      - "With the broom starting to smoke, {player} {deed}."
      - "{player}, everywhere at once, {deed}."
      - "Scattering the pigeons, {player} {deed}."

# In place of the Style, for a team's most tired player.
tired_from: -3
tired:
  - "Still paying for the last round, {player} {deed}."
  - "{player}, a yard slower than before, {deed}."
  - "Blowing hard, {player} {deed}."
  - "On a sagging broom, {player} {deed}."
  - "{player}, robes soaked through, {deed}."
  - "With little left, {player} {deed}."
  - "{player} is slow out of every turn now, and {deed}."
  - "Slumped over the handle between plays, {player} {deed}."
  - "{player}, still short of breath, {deed}."
  - "With the pace starting to tell, {player} {deed}."
  - "Hair plastered flat, {player} {deed}."
  - "Heavy in the arms, {player} {deed}."
  - "{player}, steaming in the cold air, {deed}."
  - "Nursing a stitch, {player} {deed}."
  - "{player} has no sprint left, and {deed}."
  - "The last round has left its mark on {player}, who {deed}."

# With the score: how a team's top scorer came by the goals that no Star Moment told.
goals:
  one:
    - "{player} scores from {mate}'s pass."
    - "{player} skims one low through the left hoop."
    - "{player}'s shot runs twice round the rim, and drops in."
    - "{mate} draws the Keeper, and leaves {player} an empty hoop."
    - "{player} squeezes one under {their_keeper}'s arm."
    - "{player} beats {their_keeper} from long range."
    - "{player} scores backhand, while flying the other way."
    - "{their_keeper} dives left, and {player} scores on the right."
    - "A one-two with {mate} puts {player} through to score."
    - "The bell rings for {player}'s lob over {their_keeper}."
    - "{player} punches one in from close range."
    - "{player} scores through a crowd, with {their_keeper} unsighted."
    - "{their_keeper} parries, and {player} is first to the rebound."
    - "{player} gets the shot away just before {their_beater}'s Bludger arrives, and it is in."
    - "{player} robs {their_chaser} at halfway, and goes all the way."
    - "{player} comes up from beneath the hoops to score."
    - "{player} lets the wind carry one through the far hoop."
    - "{mate}'s shot is going wide until {player} turns it in."
  more:
    - "{player} scores {goals}, the last from {mate}'s pass."
    - "{their_keeper} has to fetch {goals} of {player}'s making."
    - "{player} tries each hoop in turn, and comes away with {goals}."
    - "{player} scores {goals}, and {mate} has a hand in each."
    - "The bell has hardly stopped for {player} when it rings again."
    - "{player} helps {team} to {goals}, with {their_keeper} nowhere near."
    - "{player} finds a weakness at the left hoop, and it is worth {goals}."
    - "{player} scores {goals} in the space of five minutes."
    - "{their_chaser} loses {player} once too often, at a cost of {goals}."
    - "The same feint brings {player} {goals}."
  lucky:
    - "After all that, {player} has {goals}, by way of {their_keeper}'s back."
    - "{player}'s passing is so wayward that it brings {goals}."
    - "The scorer's book gives {player} {goals}, and nobody is sure how."
    - "The wind takes pity on {player}, to the tune of {goals}."

# {player} starts the clash.
clashes:
  chaser:
    won:
      - "{player} goes shoulder to shoulder with {rival}, and comes out with the Quaffle."
      - "{player} flies straight at {rival}, who swerves first."
      - "{player} turns {rival} inside out, twice."
      - "{player} hounds {rival} into the corner, and into a mistake."
      - "{player} and {rival} go up for a high ball. {player} comes down with it."
      - "{player} picks {rival}'s pocket at forty miles an hour."
      - "{player} leaves {rival} facing the wrong way."
      - "A tug of war for the Quaffle ends with {player} holding it, and {rival} holding a glove."
      - "{player} runs {rival} out of sky."
      - "{player} rolls under {rival}'s challenge, and is gone."
    lost:
      - "{player} tries to go through {rival}, and bounces."
      - "{player} lunges in. {rival} is no longer there."
      - "{rival} lets {player} come, and takes the Quaffle like a coat at the door."
      - "{player} picks a race with {rival}, and loses it."
      - "{rival} steers {player} gently into a flag."
      - "{player} sells a dummy, and {rival} declines to buy."
      - "{player} charges. {rival} drops a yard, and has the whole wing."
    drawn:
      - "{player} and {rival} lock handles, and have to be untangled."
      - "{player} and {rival} both get a hand to it, and the Quaffle drops between them."
      - "{player} cannot shake {rival}, and {rival} cannot get the Quaffle."
      - "The referee has a word with both {player} and {rival}."
      - "{player} and {rival} chase each other clean out of the play."
      - "{player} and {rival} trade elbows, and call it even."
  beater:
    won:
      - "{player} beats {rival} to a Bludger, and sends it back with interest."
      - "{player} hits one so hard that {rival}'s bat is still ringing."
      - "{player} leans {rival} off the Bludger, and has the pick of targets."
      - "{player} curls one round behind {rival}."
      - "Four returns in, {rival} has to duck. The rally is {player}'s."
      - "{player} keeps {rival} too busy dodging to hit anything."
      - "{player} steals a Bludger off the end of {rival}'s bat."
    lost:
      - "{player} aims one at {rival}, and gets it straight back."
      - "{rival} blocks {player}'s best hit without appearing to look."
      - "{player} winds up for {rival}, who has already hit the other Bludger."
      - "{player} races {rival} to the Bludger, and arrives in time to be its target."
      - "{rival} gets inside {player}'s swing, and takes the Bludger away."
    drawn:
      - "{player} and {rival} hit the same Bludger at once. It stays where it is, humming."
      - "{player} and {rival} trade hits until the Bludger wanders off."
      - "{player} and {rival} cross bats, and get a warning each."
      - "{player} and {rival} circle one Bludger, and neither gets a swing."

# After the score. {team} are ahead, by {gap}.
closings:
  level:
    - Nothing in it.
    - All square.
    - The scoreboard cannot split them.
    - Level, and the Snitch still out there.
  ahead:
    - "{team} go in front."
    - "{team} have their noses ahead."
    - It is {opponents} who must chase.
    - Advantage {team}.
  overtaken:
    - "{team} have turned it round."
    - The lead changes hands.
    - "{opponents} have let their lead slip."
  further:
    - "{team} are pulling away."
    - The gap is {gap} now, and growing.
    - "{opponents} need something, and soon."
    - "{team} stretch the lead to {gap}."
  closer:
    - "{opponents} are coming back."
    - The gap is down to {gap}.
    - "{team} can hear {opponents} behind them."
  held:
    - "{team} keep {opponents} at arm's length."
    - Still {gap} in it.
    - "{opponents} keep pace, but get no closer."
