# The Star Moments, which are all rulings. docs/house-rules.md explains how to write your own.
#
# A card's text may use {player}, {rival}, {chaser}, {team} and {opponents}. An option is won by
# making all of its rolls; with none listed, it is one roll of the position's skill for a Success.
# A line tells of a goal only if its outcome scores one.
# rival_choices and mate_choices, which may use {mate}, put a card's own words to scenes.yaml's choices.

chase:
  title: Capture the Snitch
  positions: [seeker]
  rival: seeker
  scene: >-
    Something gold flickers at the edge of the pitch. The stands are on their feet before {player}
    has even turned, and {rival} is already looking round to see why.
  other_scenes:
    - "A hum, just under the noise of the crowd. {player}'s head comes up. A moment later, so does {rival}'s."
    - "The cloud parts, and for one second something by the {opponents} posts catches the sun. {player} was looking that way. {rival} was looking at {player}."
    - "A child in the front row is pointing at the grass, and tugging a sleeve. {player} has noticed, and {rival} is about to."
    - "A Bludger swerves round nothing at all, high over midfield. {player} knows what that can mean, and so does {rival}."
  options:
    - label: Chase the Snitch
      rolls:
        - {name: Spot, skill: seeker}
        - {name: Race, skill: broomflying, against: broomflying, wins_ties: true, takeover: true}
        - {name: Catch, skill: seeker, needs: good_success}
      win:
        text: "{player} pulls up with one fist shut, and two silver wings beating between the fingers."
        other_texts:
          - "{player} rolls twice across the turf, sits up, and opens one hand."
          - "The humming stops. {player} lifts an arm, and the noise hits like a wall."
          - "{rival}'s hand closes on the back of {player}'s glove. The Snitch is inside it."
          - "For a second nobody knows. Then a silver wing pokes out of {player}'s sleeve."
        snitch: true
      lose:
        text: "{player} is left with a handful of cold air. The Snitch is gone, and play goes on."
        other_texts:
          - "A wingtip brushes {player}'s knuckles, and is gone. The whole ground groans."
          - "The Snitch stops dead. {player} and {rival} do not, and when they look back it has vanished."
          - "{player}'s fist closes, and opens on nothing. Somebody remembers the Quaffle."

moments:
  # Chasers

  - title: One on One
    positions: [chaser]
    weight: 3
    rival: keeper
    scene: >-
      The last defender overshoots, and suddenly there is nothing between {player} and the hoops but
      forty feet of air and {rival}.
    options:
      - label: Go for the far hoop
        bold: true
        rolls: [{against: keeper, modifier: 1}]
        win: {text: "A look left, a throw right. {rival} is still diving when the bell rings.", goals: 1}
        lose: {text: "{rival} does not buy the look, and takes it in both hands.", performance: -1}
      - label: Wait for support
        win: {text: "{player} holds it up until the wings arrive, and the siege begins.", performance: 3}
        lose: {text: "The support arrives, and so does the whole {opponents} defence."}
    rival_choices:
      bold: {label: Charge out, text: "{rival} comes roaring off the line, leaving three hoops behind."}
      safe: {label: Hold the middle, text: "{rival} stays big, and refuses to move first."}
    mate_choices:
      bold: {label: Follow in for the rebound, text: "{mate} sprints in behind, a yard outside the area."}
      safe: {label: Hold off the chasers, text: "{mate} turns to stall the pursuit."}

  - title: Hawkshead
    positions: [chaser]
    status: [winning, even]
    rival: keeper
    mates: [chaser]
    scene: >-
      Without a word, the other two Chasers drop in behind {player}'s shoulders. It is the arrowhead
      they have drilled all term, and {opponents} are bunched right in its path.
    options:
      - label: Straight through them
        bold: true
        rolls: [{skill: broomflying}, {needs: good_success}]
        win: {text: "The defence bursts like a flock of starlings, and {player} scores.", goals: 1, performance: 1}
        lose: {text: "Nobody blinks. It takes the referee a minute to untangle the brooms.", fatigue: -2}
      - label: Peel off at the last second
        win: {text: "The arrowhead opens like a hand, and the pass goes wide into space.", performance: 3}
        lose: {text: "Three Chasers peel off in the same direction.", performance: -1}
    rival_choices:
      bold: {label: Meet the point head on, text: "{rival} leaves the hoops, and flies straight at the tip of the arrow."}
      safe: {label: Pull the defence in, text: "{rival} calls everyone back into a wall."}
    mate_choices:
      bold: {label: Break off for the pass, text: "{mate} peels out of the arrowhead into open sky."}
      safe: {label: Stay on the shoulder, text: "{mate} closes up until their knees touch."}

  - title: The Porskoff Ploy
    positions: [chaser]
    rival: chaser
    mates: [chaser]
    scene: >-
      {player} climbs, and climbs, with {rival} hard behind. Far below, a team-mate slides into
      position and carefully does not look up.
    options:
      - label: Drop it blind
        bold: true
        rolls: [{needs: good_success, modifier: -1}]
        win: {text: "Down it goes, and back it comes for {player} to score. {rival} is still climbing.", goals: 1}
        lose: {text: "The Quaffle falls sixty feet on to the grass.", performance: -2}
      - label: Keep climbing
        rolls: [{skill: broomflying}]
        win: {text: "{rival} gives up where the air turns thin.", performance: 2, rival_fatigue: -1}
        lose: {text: "{rival} hangs on, and they both come down with ice on their sleeves.", fatigue: -1}
    rival_choices:
      bold: {label: Grab for the Quaffle, text: "{rival} takes both hands off the broom, and snatches."}
      safe: {label: Watch the one below, text: "{rival} eases off, and glances down."}
    mate_choices:
      bold: {label: Start the run early, text: "{mate} sets off for the hoops, trusting it to arrive."}
      safe: {label: Wait right underneath, text: "{mate} holds still, hands cupped."}

  - title: Highway Robbery
    positions: [chaser]
    rival: chaser
    scene: >-
      {rival} is carrying the Quaffle like a loaf of bread, loose under one arm, and has not noticed
      {player} rising from below.
    options:
      - label: Take it and run
        bold: true
        rolls: [{against: chaser, modifier: 1}]
        win: {text: "{rival} shapes to shoot with an empty arm. The bell rings at the other end.", goals: 1}
        lose: {text: "{rival} rolls away at the last instant, and {player} is stranded.", performance: -2}
      - label: Punch it loose
        win: {text: "Out it pops, and a certain goal for {opponents} becomes a scramble.", performance: 3}
        lose: {text: "The punch lands on a bristle."}
    rival_choices:
      bold: {label: Spin and kick out, text: "{rival} spots the shadow, and throws the broom into a spin."}
      safe: {label: Tuck it in, text: "Something makes {rival} tighten that arm."}
    mate_choices:
      bold: {label: Go long, text: "{mate} is already pointing the other way, waving for the throw."}
      safe: {label: Make a distraction, text: "{mate} looms up in front, yelling."}

  - title: Penalty
    positions: [chaser]
    rival: keeper
    scene: >-
      The whistle goes, and everyone else must hold still. {player} takes the Quaffle to the centre
      circle. It is quiet enough to hear {rival}'s gloves creak.
    options:
      - label: Take the penalty
        bold: true
        rolls: [{against: keeper, wins_ties: true}]
        win: {text: "{player} sends it through without touching the rim.", goals: 1}
        lose: {text: "{rival} guesses right, and the {opponents} end erupts."}
      - label: Roll it in off the post
        rolls: [{modifier: -1}]
        win: {text: "It hits the post, as planned, and {team} swarm on to the rebound.", performance: 3}
        lose: {text: "It misses the post, the hoop and very nearly the stand."}
    rival_choices:
      bold: {label: Guess and dive, text: "{rival} picks a hoop, and goes early."}
      safe: {label: Wait for the throw, text: "{rival} hangs dead centre, and stares."}
    mate_choices:
      bold: {label: Line up for the restart, text: "{mate} edges upfield, to pounce on the restart."}
      safe: {label: Pass on a tip, text: "{mate} mutters something about {rival}'s left side."}

  - title: Sloth Grip Roll
    positions: [chaser]
    rival: beater
    scene: >-
      The hoops are in range when {player} hears the crack of {rival}'s bat. There is time to shoot,
      or time to dodge.
    options:
      - label: Shoot upside down
        bold: true
        rolls: [{skill: broomflying, against: beater, wins_ties: true}, {}]
        win: {text: "The Bludger parts the air where {player} was. The shot comes from underneath.", goals: 1}
        lose: {text: "There was not, after all, time for both.", fatigue: -3}
      - label: Roll and hold on
        rolls: [{skill: broomflying}]
        win: {text: "{player} swings under the broom and up again with the Quaffle safe.", performance: 3}
        lose: {text: "The dodge works. The Quaffle does not come along.", performance: -1}
    rival_choices:
      bold: {label: Send the second one too, text: "{rival} abandons the defence, and races for the other Bludger."}
      safe: {label: Cut off the escape, text: "{rival} follows the hit in, closing the way out."}
    mate_choices:
      bold: {label: Swoop for the scraps, text: "{mate} dives for the space behind {rival}."}
      safe: {label: Call the Bludger, text: "“Now!” shouts {mate}, at exactly the right time."}

  - title: The Dionysus Dive
    positions: [chaser]
    weight: 1
    from_round: 3
    status: [even, losing]
    rival: keeper
    scene: >-
      The pass is too high. Everyone can see it is too high. But if {player} were to stand up on the
      broom, and jump, it would be exactly right.
    options:
      - label: Jump
        bold: true
        rolls: [{needs: good_success}, {name: Landing, skill: broomflying, modifier: 2}]
        win: {text: "{player} punches it home in mid-air, and finds the broom still there.", goals: 2}
        lose: {text: "For a moment it is beautiful. Then it is a long way down.", injury: player}
      - label: Let it go and chase the bounce
        win: {text: "It comes off the post, and {player} is the only one who waited.", performance: 3}
        lose: {text: "It sails into the stands, where a first-year tries to keep it."}
    rival_choices:
      bold: {label: Jump for it too, text: "{rival} is standing up as well."}
      safe: {label: Cover the near hoop, text: "{rival} slides across to the nearest hoop."}
    mate_choices:
      bold: {label: Crash the hoops, text: "{mate} piles in for whatever comes loose."}
      safe: {label: Fly underneath, text: "{mate} moves in below, just in case."}

  - title: Length of the Pitch
    positions: [chaser]
    status: [losing, even]
    rival: keeper
    scene: >-
      {player} gathers a rebound behind the {team} hoops. Every {opponents} player but {rival} has
      come forward to watch the goal that did not happen.
    options:
      - label: Go alone
        bold: true
        rolls: [{skill: broomflying, needs: good_success}, {modifier: 1}]
        win: {text: "Five hundred feet, flat to the handle, and a finish to match.", goals: 1, performance: 2, fatigue: -1}
        lose: {text: "The run is magnificent. There is nothing left for the shot.", fatigue: -2}
      - label: Start the break
        win: {text: "One long throw turns the whole match round to face the other way.", performance: 3}
        lose: {text: "The throw hangs in the wind until everyone is back."}
    rival_choices:
      bold: {label: Come out to halfway, text: "{rival} decides to settle it at the halfway line."}
      safe: {label: Back-pedal, text: "{rival} retreats, giving up a yard at a time."}
    mate_choices:
      bold: {label: Race up in support, text: "{mate} leaves the {team} end empty, and gives chase."}
      safe: {label: Block the pursuit, text: "{mate} drifts across the pursuit, accidentally."}

  # Beaters

  - title: A Clear Shot at the Seeker
    positions: [beater]
    weight: 3
    rival: seeker
    scene: >-
      {rival} is drifting along the top of the stands, eyes everywhere but here. A Bludger arrives
      at {player}'s shoulder like a dog with a stick.
    options:
      - label: Aim for the ribs
        bold: true
        rolls: [{against: broomflying, modifier: 1}]
        win: {text: "The whole ground winces. {rival} stays on, barely.", rival_seeker: -2, rival_fatigue: -2}
        lose: {text: "{rival} ducks without looking, and the Bludger finds {chaser}.", performance: -2}
      - label: Send it past an ear
        win: {text: "{rival} will be listening for Bludgers now, not looking for gold.", rival_seeker: -1}
        lose: {text: "{rival} never even notices."}
    rival_choices:
      bold: {label: Dive through the crowd, text: "{rival} hears it late, and plunges among the banners."}
      safe: {label: Keep weaving, text: "{rival} weaves a little, out of habit."}
    mate_choices:
      bold: {label: Attack while they look, text: "{mate} uses the moment to go forward."}
      safe: {label: Herd the Seeker closer, text: "{mate} wanders over, and crowds {rival} into range."}

  - title: Bodyguard
    positions: [beater]
    rival: beater
    scene: >-
      {rival} has lined one up on the {team} Seeker, who is facing the other way. {player} is nearly
      close enough.
    options:
      - label: Get in the way
        bold: true
        rolls: [{skill: broomflying, needs: good_success}]
        win: {text: "{player} takes it on the shoulder. The Seeker never knows.", own_seeker: 2, fatigue: -1}
        lose: {text: "It glances off {player} and carries on regardless.", own_seeker: -1, fatigue: -1}
      - label: Reach with the bat
        win: {text: "The very tip of the bat, and the Bludger screams off into the clouds.", own_seeker: 1}
        lose: {text: "An inch short. The Seeker learns about it the usual way.", own_seeker: -1}
    rival_choices:
      bold: {label: Hit it with everything, text: "{rival} puts a whole back into it, and spins away off balance."}
      safe: {label: Put a curve on it, text: "{rival} slices it, so that it bends."}
    mate_choices:
      bold: {label: Use the gap, text: "{mate} sees a Beater out of position, and goes."}
      safe: {label: Shout a warning, text: "{mate}'s yell carries the length of the pitch."}

  - title: Dopplebeater Defence
    positions: [beater]
    rival: chaser
    mates: [beater]
    scene: >-
      The {opponents} Chasers are coming in a tight wedge. Both {team} Beaters reach the same Bludger
      at the same moment, and {player} starts to count aloud.
    options:
      - label: Both bats, on three
        bold: true
        rolls: [{needs: good_success}]
        win: {text: "Two bats make one noise. The wedge ceases to exist.", saves: 1}
        lose: {text: "One of them goes on three, and the other after it.", performance: -1, fatigue: -1}
      - label: Call it and hit it alone
        win: {text: "A tidy hit, and the wedge has to go the long way round.", performance: 3}
        lose: {text: "Each politely leaves it to the other."}
    rival_choices:
      bold: {label: Charge the Beaters, text: "{rival} aims the wedge straight at the bats."}
      safe: {label: Spread the wedge, text: "{rival} waves the wings out wider."}
    mate_choices:
      bold: {label: Line up the next one, text: "{mate} is already eyeing the second Bludger."}
      safe: {label: Match the count, text: "{mate} counts along, bat drawn back."}

  - title: The Backbeat
    positions: [beater]
    rival: chaser
    scene: >-
      {rival} has slipped past with the Quaffle and is now directly behind {player}. The Bludger,
      unhelpfully, is in front.
    options:
      - label: Hit it backhand, blind
        bold: true
        rolls: [{against: broomflying, wins_ties: true}]
        win: {text: "{player} does not turn round to look. The crowd's noise is enough.", saves: 1}
        lose: {text: "It goes backwards, certainly. {rival} waves as it passes."}
      - label: Turn and take aim
        win: {text: "It takes a second longer, and {rival} has to throw the shot away.", performance: 3}
        lose: {text: "By the time {player} has turned, there is nothing there to hit."}
    rival_choices:
      bold: {label: Go flat out for goal, text: "{rival} puts everything into speed."}
      safe: {label: Jink, text: "{rival} throws in a swerve, on principle."}
    mate_choices:
      bold: {label: Wait for the drop, text: "{mate} dives for where the Quaffle would fall."}
      safe: {label: Call the aim, text: "“Left a bit!” calls {mate}."}

  - title: Bludger Tennis
    positions: [beater]
    rival: beater
    scene: >-
      {player} hits it at {rival}, who hits it back. By the fourth return the Bludger is smoking, and
      nobody is watching the Quaffle.
    options:
      - label: Hit it harder
        bold: true
        rolls: [{against: beater, modifier: 1}]
        win: {text: "{rival} is left holding the handle of a bat.", performance: 5, rival_fatigue: -2}
        lose: {text: "The ninth return is one too many.", fatigue: -2}
      - label: Step aside
        rolls: [{skill: broomflying}]
        win: {text: "It hurtles on into the {opponents} attack, with {rival}'s name on it.", performance: 3}
        lose: {text: "{player} steps aside, mostly.", fatigue: -1}
    rival_choices:
      bold: {label: Step in and smash, text: "{rival} moves five yards closer."}
      safe: {label: Just keep returning, text: "{rival} settles in, and blocks."}
    mate_choices:
      bold: {label: Play on behind them, text: "{mate} notices that nobody is watching, and makes off upfield."}
      safe: {label: Get in the eyeline, text: "{mate} hovers just where {rival} needs to look."}

  - title: Clear the Hoops
    positions: [beater]
    rival: keeper
    mates: [chaser]
    scene: >-
      {chaser} is winding up to shoot, and {rival} has every hoop covered. A Keeper is fair game
      while the Quaffle is in the scoring area, and {player} knows the rule by heart.
    options:
      - label: Straight at the Keeper
        bold: true
        rolls: [{against: broomflying, modifier: 1}]
        win: {text: "{rival} has to choose between the goal and a nose. {chaser} scores.", goals: 1}
        lose: {text: "It arrives just in time to knock {chaser}'s shot wide.", performance: -2}
      - label: Ring the post
        win: {text: "The hoop tolls like a bell, and the defence flinches all round.", performance: 3}
        lose: {text: "It goes clean through the hoop, for no points at all."}
    rival_choices:
      bold: {label: Ignore the Bludger, text: "{rival} does not so much as glance at the bat."}
      safe: {label: Use the post as a shield, text: "{rival} edges behind the middle post."}
    mate_choices:
      bold: {label: Go in close, text: "{mate} carries it right to the mouth of the hoop."}
      safe: {label: Feint to hold the Keeper, text: "{mate} pumps an arm, and pins {rival} in place."}

  - title: Rogue Bludger
    positions: [beater]
    weight: 1
    from_round: 2
    rival: beater
    scene: >-
      One Bludger stops dead, shudders, and sets off for the junior stand. Only {player} is between
      it and a row of very small scarves.
    options:
      - label: Wrestle it down
        bold: true
        rolls: [{skill: broomflying}, {needs: good_success, modifier: 1}]
        win: {text: "{player} rides it into the turf and sits on it. Both ends applaud.", glory: 1, performance: 3}
        lose: {text: "The stand is safe, because {player} stopped it with a collarbone.", glory: 1, injury: player}
      - label: Bat it skyward
        win: {text: "Up it goes, and comes down a minute later, cured.", performance: 2}
        lose: {text: "A professor deals with it, and gives {player} a look."}
    rival_choices:
      bold: {label: Get there first, text: "{rival} races in too, after the same applause."}
      safe: {label: Hit it from range, text: "{rival} helpfully sends the other Bludger after it."}
    mate_choices:
      bold: {label: Play to the whistle, text: "{mate} notes that there has been no whistle, and plays on."}
      safe: {label: Clear the front row, text: "{mate} swoops along the rail, shouting “Down!”"}

  - title: The Haymaker
    positions: [beater]
    weight: 1
    from_round: 4
    rival: chaser
    scene: >-
      {rival} has been running this match, and is about to fly through the one patch of sky where
      {player} cannot miss. It would be legal. It would not be kind.
    options:
      - label: Swing with everything
        bold: true
        rolls: [{needs: good_success}, {against: broomflying}]
        win: {text: "The broom flies on for some way without {rival}.", injury: rival, performance: 2}
        lose: {text: "The swing spins {player} twice round, and hits nothing.", fatigue: -2}
      - label: Just take the Quaffle
        win: {text: "The Bludger picks it out of {rival}'s hand like an apple off a tree.", performance: 3}
        lose: {text: "Mercy spoils the aim."}
    rival_choices:
      bold: {label: Fly right at the bat, text: "{rival} sees it, and turns straight towards {player}."}
      safe: {label: Roll away, text: "{rival} starts to roll."}
    mate_choices:
      bold: {label: Wait for the Quaffle, text: "{mate} drops below, ready for whatever falls."}
      safe: {label: Close the exit, text: "{mate} shuts off the only way out."}

  # Keepers

  - title: Starfish and Stick
    positions: [keeper]
    weight: 3
    rival: chaser
    scene: >-
      {rival} bursts through with a team-mate on either side. Three Chasers, three hoops, and only
      one {player}.
    options:
      - label: Hang by one hand and a foot
        bold: true
        rolls: [{against: chaser, wins_ties: true}]
        win: {text: "{player} spreads across the sky, and the shot hits a boot.", saves: 1}
        lose: {text: "{rival} keeps it moving until {player} hangs by the foot alone. Remounting takes some time.", fatigue: -2}
      - label: Guard the middle
        win: {text: "{player} offers them only the hard shots, and they dither.", performance: 3}
        lose: {text: "They are not interested in the middle."}
    rival_choices:
      bold: {label: "Go it alone, at speed", text: "{rival} waves the others off, and accelerates."}
      safe: {label: Pass it along the line, text: "{rival} starts the Quaffle flicking from hand to hand."}
    mate_choices:
      bold: {label: Stay up for the break, text: "{mate} does not come back, and waits for the throw."}
      safe: {label: Take one of them away, text: "{mate} gets back, and sits on the left-hand Chaser."}

  - title: Double Eight Loop
    positions: [keeper]
    rival: chaser
    scene: >-
      A penalty to {opponents}. {rival} takes a long, slow run at it, and {player} begins to weave
      round the three hoops, faster and faster.
    options:
      - label: Trust the loop
        bold: true
        rolls: [{against: chaser, wins_ties: true, modifier: 1}]
        win: {text: "{player} and the Quaffle reach the left hoop together.", saves: 1}
        lose: {text: "{rival} only has to wait. {player} loops into a post, and the whistle goes for the bump.", fatigue: -1}
      - label: Stop, and stare
        rolls: [{attribute: presence}]
        win: {text: "{rival} has planned for a moving Keeper, and has to start again.", performance: 3}
        lose: {text: "{rival} stares back, and is better at it."}
    rival_choices:
      bold: {label: Blast it, text: "{rival} stops being clever, and winds up."}
      safe: {label: Wait for the gap, text: "{rival} slows, and starts to count."}
    mate_choices:
      bold: {label: Creep upfield, text: "{mate} sidles towards halfway while nobody is looking."}
      safe: {label: Signal the hoop, text: "Behind {rival}, {mate} is pointing hard to the left."}

  - title: The Long Throw
    positions: [keeper]
    rival: chaser
    mates: [chaser]
    scene: >-
      {player} holds the save and looks up. At the far end of the pitch, all alone and trying to seem
      casual about it, is {chaser}.
    options:
      - label: Throw it the whole way
        bold: true
        rolls: [{attribute: body, needs: good_success}]
        win: {text: "It is in the air for five seconds. {chaser} needs only one more.", goals: 1}
        lose: {text: "It drops short, to the one person in {opponents} colours.", performance: -2}
      - label: Build from the back
        win: {text: "Short, short, long: {team} pass their way out as if on rails.", performance: 3}
        lose: {text: "Short, short, dropped."}
    rival_choices:
      bold: {label: Go for the interception, text: "{rival} leaves everyone unmarked, and climbs for it."}
      safe: {label: Track back, text: "{rival} notices, and starts back."}
    mate_choices:
      bold: {label: Go further still, text: "{mate} drifts right on to the edge of the area."}
      safe: {label: Come to meet it, text: "{mate} comes twenty yards closer."}

  - title: Under Siege
    positions: [keeper]
    status: [losing, even]
    rival: chaser
    scene: >-
      The Quaffle has not left the {team} end for ten minutes. Every save comes straight back, and
      {player} can no longer feel either hand.
    options:
      - label: Stop everything
        bold: true
        rolls: [{}, {}, {needs: good_success}]
        win: {text: "Elbow, knee, forehead, glove. Nothing passes.", saves: 2, fatigue: -2}
        lose: {text: "The siege outlasts {player}, and the Quaffle is still there.", fatigue: -2}
      - label: Smother it and slow the game
        win: {text: "{player} hugs the Quaffle for as long as the referee allows.", performance: 3, fatigue: 1}
        lose: {text: "It squirms out again like a bar of soap."}
    rival_choices:
      bold: {label: Bring everyone up, text: "{rival} calls the whole team forward."}
      safe: {label: Keep it circling, text: "{rival} keeps the Quaffle moving, and waits for a gap."}
    mate_choices:
      bold: {label: Hang about upfield, text: "{mate} slips out of the siege, and lurks."}
      safe: {label: Get in front of a hoop, text: "{mate} gets in the way, and stays there."}

  - title: Off the Line
    positions: [keeper]
    rival: chaser
    scene: >-
      A loose Quaffle is sinking slowly at the edge of the scoring area. {rival} is coming for it at
      full speed. It is, perhaps, slightly nearer to {player}.
    options:
      - label: Race for it
        bold: true
        rolls: [{skill: broomflying, against: broomflying, wins_ties: true, modifier: 1}]
        win: {text: "{player} gets there by the length of a twig.", saves: 1, performance: 2}
        lose: {text: "It was not slightly nearer. {rival} has three hoops to choose from.", conceded: 1}
      - label: Stay home
        win: {text: "{player} waits, narrows the angle, and makes it look easy.", performance: 3}
        lose: {text: "{rival} collects it unopposed, and {opponents} settle in round the hoops."}
    rival_choices:
      bold: {label: Don't brake, text: "{rival} has plainly decided not to stop."}
      safe: {label: Shape to lob, text: "{rival} checks, with an eye on the empty hoops."}
    mate_choices:
      bold: {label: Break for the clearance, text: "{mate} turns upfield, sure of the outcome."}
      safe: {label: Lean on the Chaser, text: "{mate} arrives alongside {rival}, and leans."}

  - title: The Tell
    positions: [keeper]
    from_round: 2
    rival: chaser
    scene: >-
      {player} has been watching all match, and is now almost sure: {rival} glances at one hoop, and
      always shoots at the next one along.
    options:
      - label: Dive before the throw
        bold: true
        rolls: [{attribute: mind, needs: good_success}]
        win: {text: "{player} is waiting there, with time to yawn.", saves: 1}
        lose: {text: "Almost always.", performance: -2}
      - label: Tell the defence
        win: {text: "Word goes round, and {rival}'s afternoon gets much harder.", performance: 2, rival_fatigue: -1}
        lose: {text: "It is shouted so loudly that {rival} hears it too."}
    rival_choices:
      bold: {label: Shoot with eyes shut, text: "{rival} tries something new, and looks at no hoop at all."}
      safe: {label: Add a feint, text: "{rival} adds a twitch of the shoulder."}
    mate_choices:
      bold: {label: Leave them to it, text: "{mate} takes {player}'s word for it, and heads upfield."}
      safe: {label: Force the shot early, text: "{mate} closes in, leaving no time to think."}

  - title: The View from the Hoops
    positions: [keeper]
    from_round: 2
    rival: seeker
    scene: >-
      In a quiet spell, {player} sees it: a speck of gold, idling by the foot of the left post. No
      Keeper may touch it, and shouting would tell both Seekers.
    options:
      - label: Give the secret signal
        bold: true
        rolls: [{attribute: presence, needs: good_success, modifier: 1}]
        win: {text: "A scratch of the ear. The Snitch moves on, but now its habits are known.", own_seeker: 2}
        lose: {text: "The signal is so elaborate that both Seekers come to look.", rival_seeker: 1}
      - label: Look somewhere else
        win: {text: "{player} studies the far stand so hard that {rival} goes to search it.", rival_seeker: -1}
        lose: {text: "It is very hard not to look at a Snitch. It takes the hint, and leaves."}
    rival_choices:
      bold: {label: Come and look, text: "{rival} drops the search, and comes to see what is so interesting."}
      safe: {label: Watch from a distance, text: "{rival} has begun to watch the {team} Keeper."}
    mate_choices:
      bold: {label: Draw every eye upfield, text: "{mate} starts a noisy attack at the other end."}
      safe: {label: Pass the signal on, text: "{mate} catches on, and scratches an ear too."}

  # Seekers

  - title: The Wronski Feint
    positions: [seeker]
    weight: 3
    rival: seeker
    scene: >-
      {rival} has been sitting on {player}'s tail, letting someone else do the looking. The ground is
      two hundred feet down, and very hard at this time of year.
    options:
      - label: Dive to the grass
        bold: true
        rolls: [{skill: broomflying, against: broomflying, wins_ties: true}]
        win: {text: "{player} pulls out with wet toes. {rival} leaves a furrow.", rival_seeker: -2, rival_fatigue: -2}
        lose: {text: "{rival} stops to watch. {player} stops more suddenly.", fatigue: -3}
      - label: Just shake them off
        win: {text: "Twice round a tower, and {player} has the sky alone.", own_seeker: 1}
        lose: {text: "{rival} is still there, and waves."}
    rival_choices:
      bold: {label: Follow all the way, text: "{rival} commits, and tries to get in front."}
      safe: {label: Follow at a distance, text: "{rival} follows, with one hand ready to pull up."}
    mate_choices:
      bold: {label: Attack while they watch, text: "With every head turned, {mate} steals upfield."}
      safe: {label: Sell it, text: "“The Snitch!” screams {mate}, who should be on the stage."}

  - title: Fool's Gold
    positions: [seeker]
    rival: seeker
    scene: >-
      A glint by the staff box. {player} knows within a heartbeat that it is only a pair of
      spectacles. {rival} does not.
    options:
      - label: Sell it
        bold: true
        rolls: [{attribute: presence, against: seeker, wins_ties: true, modifier: 1}]
        win: {text: "{rival} arrives at full speed, and has to apologise to a governor.", rival_seeker: -2}
        lose: {text: "{rival} has seen those spectacles before."}
      - label: Let it go, and keep looking
        win: {text: "{rival} wastes a minute on it anyway, and {player} uses the minute.", own_seeker: 1}
        lose: {text: "The spectacles flash all afternoon, and {player} turns every time."}
    rival_choices:
      bold: {label: Call the bluff, text: "{rival} turns away, pointedly, and searches the far end."}
      safe: {label: Look twice, text: "{rival} squints."}
    mate_choices:
      bold: {label: Use the empty sky, text: "{mate} makes for the space that both Seekers will leave."}
      safe: {label: Point and gasp, text: "{mate} points at the staff box, and gasps."}

  - title: Above the Weather
    positions: [seeker]
    rival: beater
    scene: >-
      Cloud rolls over the pitch. For an instant {player} hears wings inside it, somewhere overhead,
      where no referee could see a fall.
    options:
      - label: Climb into it
        bold: true
        rolls: [{needs: good_success}]
        win: {text: "Sunlight, silence, and a glimpse of just how this Snitch likes to turn.", own_seeker: 2}
        lose: {text: "{player} comes down soaked, over the wrong end of the grounds.", fatigue: -2}
      - label: Wait underneath
        win: {text: "What goes up comes down. {player} marks the place.", own_seeker: 1}
        lose: {text: "All that comes down is rain."}
    rival_choices:
      bold: {label: Fire blind into the cloud, text: "{rival} chases a Bludger up, and hits it into the murk."}
      safe: {label: Wait at the cloud's edge, text: "{rival} waits below, bat on shoulder."}
    mate_choices:
      bold: {label: Make use of the murk, text: "{mate} vanishes into the mist, heading for the hoops."}
      safe: {label: Call out the way down, text: "{mate} stays underneath, calling like a foghorn."}

  - title: Through the Formation
    positions: [seeker]
    rival: chaser
    scene: >-
      {rival} is leading a perfect attack directly below. A Seeker may not touch the Quaffle, but no
      rule says where {player} may look for the Snitch.
    options:
      - label: Look right in the middle of it
        bold: true
        rolls: [{skill: broomflying, needs: good_success}]
        win: {text: "Chasers go everywhere. “Thought I saw something,” says {player}.", saves: 1}
        lose: {text: "The formation turns out to be mostly elbows.", fatigue: -2}
      - label: Buzz the edge
        rolls: [{skill: broomflying}]
        win: {text: "One of them flinches, and the timing is gone.", performance: 3}
        lose: {text: "They have practised with worse distractions."}
    rival_choices:
      bold: {label: Hold course regardless, text: "{rival} sees it coming, and does not give an inch."}
      safe: {label: Open the formation, text: "{rival} signals the wings apart."}
    mate_choices:
      bold: {label: Wait for the spill, text: "{mate} hangs behind them, ready for a loose Quaffle."}
      safe: {label: Squeeze them together, text: "{mate} presses from the side, and bunches them up."}

  - title: Both Bludgers
    positions: [seeker]
    rival: beater
    scene: >-
      {rival} has arranged it beautifully: one Bludger from the left, one from the right, and
      {player} in the middle.
    options:
      - label: Lead them to their own side
        bold: true
        rolls: [{skill: broomflying, against: beater, wins_ties: true}]
        win: {text: "{player} delivers both to the {opponents} Chasers, with compliments.", performance: 5}
        lose: {text: "Left is avoided. Right is not.", fatigue: -2, own_seeker: -1}
      - label: Drop like a stone
        rolls: [{skill: broomflying}]
        win: {text: "They meet overhead with a clang that shakes the flags.", performance: 2}
        lose: {text: "One of them takes a few twigs as a keepsake.", fatigue: -1}
    rival_choices:
      bold: {label: Follow them in, text: "{rival} chases in for a third hit."}
      safe: {label: Guard the way out, text: "{rival} drops, to cover the dive."}
    mate_choices:
      bold: {label: Attack the empty pitch, text: "Both Bludgers are busy, and {mate} knows what that means."}
      safe: {label: Draw one off, text: "{mate} flies past the left one, waving."}

  - title: Under the Stands
    positions: [seeker]
    from_round: 2
    rival: seeker
    scene: >-
      A hum, a flap of canvas, and {player} and {rival} are shoulder to shoulder among the beams
      beneath the stands. The Snitch has long since left, but neither will pull out first.
    options:
      - label: Hold your line
        bold: true
        rolls: [{skill: broomflying, against: broomflying, wins_ties: true}]
        win: {text: "{player} bursts out into daylight. {rival} follows, wearing a banner.", own_seeker: 1, rival_seeker: -1}
        lose: {text: "The gap was wide enough for one, and {rival} was in it.", fatigue: -1}
      - label: Brake, and let them pass
        rolls: [{skill: broomflying}]
        win: {text: "{rival} wins the race to nowhere. {player} is already back on the search.", own_seeker: 1}
        lose: {text: "{player} brakes into a hundred years of cobweb."}
    rival_choices:
      bold: {label: Take the inside gap, text: "{rival} goes for a gap meant for pigeons."}
      safe: {label: Sit on the shoulder, text: "{rival} stays close, and lets {player} find the beams."}
    mate_choices:
      bold: {label: Carry on without them, text: "Up in the daylight, {mate} presses on."}
      safe: {label: Hold the canvas open, text: "{mate} hauls back a flap at the far end."}

  # More than one position

  - title: Behind the Referee's Back
    positions: [chaser, beater]
    rival: chaser
    scene: >-
      The referee is busy with an argument at the far end. {rival} is getting away, and the tail of
      that broom is just within {player}'s reach.
    options:
      - label: Grab it
        bold: true
        rolls: [{attribute: mind, needs: good_success, modifier: 1}]
        win: {text: "{rival} stops dead in the air. {player} is studying a cloud.", saves: 1, rival_fatigue: -1}
        lose: {text: "The referee was not that busy. Penalty, and {opponents} score it.", conceded: 1}
      - label: Chase fairly
        rolls: [{skill: broomflying}]
        win: {text: "{player} runs {rival} down the honest way, and is seen to.", performance: 3}
        lose: {text: "Virtue is its own reward. There is no other."}
    rival_choices:
      bold: {label: Stop dead and appeal, text: "{rival} brakes, and fills both lungs."}
      safe: {label: Keep going, text: "{rival} tucks in, and goes for the hoops."}
    mate_choices:
      bold: {label: Get ready to break, text: "{mate} turns upfield, expecting the Quaffle shortly."}
      safe: {label: Join the argument, text: "{mate} thinks of several more things to ask the referee."}

  - title: The Catch That Counts
    positions: [chaser, beater, keeper, seeker]
    weight: 1
    from_round: 2
    rival: chaser
    scene: >-
      {rival}'s broom bucks, and its rider is hanging by four fingers, then three. The whistle has not
      gone, the {opponents} end is wide open, and {player} is nearest to both.
    options:
      - label: Go to help
        bold: true
        rolls: [{skill: broomflying, needs: good_success, modifier: 2}]
        win: {text: "Two fingers, one, and then a wrist in {player}'s grip.", glory: 1}
        lose: {text: "They reach the ground together, more slowly than one would have.", fatigue: -2, glory: 1}
      - label: Play to the whistle
        win: {text: "Someone else gets there. {team} make the most of the gap.", performance: 3}
        lose: {text: "Someone else gets there, and the booing puts {player} off."}
    rival_choices:
      bold: {label: Climb back unaided, text: "{rival} waves away all help, and swings for the handle."}
      safe: {label: Hang on and shout, text: "{rival} hangs on, and yells for {opponents} to get back."}
    mate_choices:
      bold: {label: Go for the open end, text: "{mate} heads for the empty hoops."}
      safe: {label: Steady the broom, text: "{mate} makes a grab for the bucking broom."}

  - title: Rally
    positions: [chaser, beater, keeper]
    status: [losing, even]
    from_round: 3
    rival: keeper
    scene: >-
      The {opponents} end has made up a song, and it is catchy. Heads are dropping all over the {team}
      side. In a break in play, they happen to be gathered round {player}.
    options:
      - label: Say something
        bold: true
        rolls: [{attribute: presence, needs: good_success, modifier: 1}]
        win: {text: "Afterwards, nobody can agree on the words. They all agree it worked.", performance: 5}
        lose: {text: "The wind takes most of it. Somebody is humming the song."}
      - label: Lead by example
        win: {text: "{player} says nothing, and wins the next three tussles. The song falters.", performance: 3}
        lose: {text: "It is a fine example, but everyone is looking at the singers."}
    rival_choices:
      bold: {label: Conduct the choir, text: "{rival} leaves the hoops to conduct the second verse."}
      safe: {label: Hum along, text: "{rival} drifts by, humming."}
    mate_choices:
      bold: {label: Promise a goal, text: "{mate} promises, loudly, that {team} will score next."}
      safe: {label: Back every word, text: "{mate} gets everyone to shut up and listen."}
