# What scenes add to the source's game: casts, clashes, calls, Support and the chase by stages.
# All of it is rulings. Whatever is left out of this file is not played.
enabled: true

# A Star Moment's rival and team-mate. A card may give its own label and text for each choice.
#   dice, their_dice   on the rolls of the chooser's side, and of the other
#   if_won, if_lost    Performance for the chooser
cast:
  rival:
    bold: {label: Throw everything at it, their_dice: -3, if_lost: -3, glory: 2,
           text: "{rival} goes in with no thought for the gap it leaves.",
           other_texts: ["{rival} decides that this is the moment, and commits.",
                         "{rival} drops everything else, and comes for {player}."]}
    safe: {label: Hold position, their_dice: -1, glory: 1,
           text: "{rival} stays goal-side, and makes {player} do the work.",
           other_texts: ["{rival} hangs off, and gives {player} nothing for free.",
                         "{rival} keeps station, and waits for a mistake."]}
  mate:
    bold: {label: Gamble on it, if_won: 2, glory: 2,
           text: "{mate} gambles on it coming off, and gets ready for what comes next.",
           other_texts: ["{mate} leaves {player} to it, and steals upfield.",
                         "{mate} is already moving, sure of how this ends."]}
    safe: {label: Cover, dice: 2, glory: 1,
           text: "{mate} drops in alongside, and buys {player} a second more.",
           other_texts: ["{mate} comes across to keep {opponents} off {player}.",
                         "{mate} calls out what {player} cannot see."]}

# star: more Performance for winning your own moment. part: for a winning part in another's.
styles:
  cautious:
    {star: 0, part: 0, clash_dice: 0, gist: "rests you.",
     purpose: "Tires you least, but you are the last picked for a scene and an easy mark in a clash."}
  defensive:
    {star: 1, part: 1, clash_dice: 3, gist: "holds off a clash.",
     purpose: "Earns steadily and stands up to a clash, but tires you and seldom brings a Star Moment."}
  aggressive:
    {star: 2, part: 2, clash_dice: 2, gist: "picks a fight; tiring.",
     purpose: "Chasers and Beaters take on their opposite number. It is tiring, unless you win."}
  reckless:
    {star: 3, part: 2, clash_dice: 0, gist: "hunts glory; draining.",
     purpose: "Your best chance of a Star Moment or the Snitch. It is exhausting, unless you win one."}

no_star_stakes: [keeper]  # Keepers tire less, so Reckless would always pay
spotlight_from: 2   # from this round, if nobody earns a Star Moment, whoever is first in line has one
second_wind: true   # winning a moment or a clash sheds the round's Fatigue
clashes: {style: aggressive, positions: [chaser, beater], needs: success, performance: 7}

calls:
  press: {beats: hunt, clashes: 2, meaning: Helps in clashes.}
  hold:  {beats: press, their_moments: -2, meaning: Hinders their stars in scenes.}
  hunt:  {beats: hold, seeker: 1, meaning: Helps your Seeker.}
outwitting_dice: 1  # on all of a side's scenes, if its call beats the other

support:
  carried: 100      # percent of a round's lead that counts again in the next
  spread: 3         # a die takes this many times the lead that rules.yaml asks
  goal: 10          # the Performance that a goal scored or saved in a scene counts as

# In a Seeker's lines {player} is that Seeker, and {rival} the other. The leader has the chase.
#   next_dice   on the chooser's own next roll
chase:
  support:
    - "{team} have earned this: {earners} above all have won {player} {dice} of Support."
    - "All that work by {earners} now pays. {player} has {dice} of Support."
    - "{team} own the sky, thanks most to {earners}. That is {dice} of Support for {player}."
    - "{opponents} are pinned back by {earners}, so {player} flies with {dice} of Support."
  no_support:
    - "The other twelve have fought to a standstill, so neither Seeker has any Support."
    - "There is no Support either way. This is between {player} and {rival}."
  mate:
    bold:
      label: Lie in wait at the finish
      at: catch
      dice: 1
      their_dice: -1
      glory: 1
      text: "{mate} leaves the game altogether, guessing where this will end."
      other_texts:
        - "{mate} cuts across the pitch to be there at the finish."
        - "{mate} slips behind the far tower, and waits for the Seekers to arrive."
        - "{mate} takes a short cut through the flags, to meet {rival} coming the other way."
    safe:
      label: Clear a path
      at: race
      dice: 2
      glory: 1
      text: "{mate} flies ahead of {player}, bellowing at everyone to move."
      other_texts:
        - "{mate} ploughs a lane through midfield for {player}."
        - "{mate} draws both Bludgers off {player}'s line."
        - "{mate} swings in front, and gives {player} a slipstream."
  spot:
    leader:
      bold:
        label: Dive on the glint
        dice: -1
        next_dice: 1
        text: "{player} does not wait to be sure, and tips straight into a dive."
        other_texts:
          - "{player} is moving before the glint has finished glinting."
          - "One flash is enough. {player} goes."
          - "{player} picks a patch of empty air, and throws the broom at it."
      safe:
        label: Make sure of it
        dice: 1
        text: "{player} holds quite still, and looks again."
        other_texts:
          - "{player} drifts closer, looking hard at something else."
          - "{player} shades both eyes, and waits for it to move."
          - "{player} slides round to put the sun behind."
    follower:
      bold:
        label: Block the view
        their_dice: -2
        text: "{player} swings across {rival}'s line of sight, robes spread wide."
        other_texts:
          - "{player} picks this moment to fly directly in front of {rival}."
          - "{player} shouts, and points at nothing, in the opposite direction."
          - "{player} loops so close that {rival} gets a faceful of twigs."
      safe:
        label: Sit on their tail
        next_dice: 1
        text: "{player} tucks in behind, and lets {rival} do the looking."
        other_texts:
          - "{player} has stopped watching the sky, and is watching {rival}."
          - "{player} quietly gains a little height, ready to follow."
          - "{player} shortens the grip, and closes to three lengths."
    made:
      - "It is real. {player} has it in sight, and the race is on."
      - "Wings. No doubt about it: {player} has found the Snitch."
      - "There, a yard above the grass, and {player} has seen it first."
      - "The Snitch bolts, and {player} is after it."
    missed:
      - "{player} blinks, and there is only sky. Play goes on."
      - "It was there. By the time {player} has the range, it is not."
      - "A Bludger crosses in front, and when it has gone, so has the Snitch."
      - "{player} arrives at the very spot, and finds a sweet wrapper."
  race:
    scenes:
      - "The Snitch streaks for the stands. {player} leads by a length, and {rival} is closing."
      - "Down the whole length of the pitch they go, {player} in front and {rival} in the slipstream."
      - "It climbs. {player} and {rival} stand their brooms on end and go up after it."
      - "The Snitch plunges through the middle of the match, with {player} and {rival} behind it."
    leader:
      bold:
        label: Take the short way
        dice: 2
        next_dice: -2
        text: "{player} cuts the corner, and leaves a strip of sleeve on a flagpole."
        other_texts:
          - "{player} goes through a hoop rather than round it."
          - "{player} lies flat, and asks the broom for more than it has."
          - "{player} takes a gap between two Beaters that is not really there."
      safe:
        label: Fly a clean line
        text: "{player} holds a clean line, and keeps one hand ready."
        other_texts:
          - "{player} takes the long curve, and loses no speed on it."
          - "{player} keeps something back for the finish."
          - "{player} flies it by the book, knees in and eyes on the gold."
    follower:
      bold:
        label: Take the short way
        dice: 2
        next_dice: -2
        text: "{player} drops under the stands, and comes out trailing bunting."
        other_texts:
          - "{player} dives so steeply that the broom starts to howl."
          - "{player} goes straight through the Chasers, and lets them do the dodging."
          - "{player} skims the front row, and takes off several hats."
      safe:
        label: Fly a clean line
        text: "{player} stays in {rival}'s wake, waiting for one mistake."
        other_texts:
          - "{player} swings wide for clear air."
          - "{player} matches {rival} turn for turn, and spends nothing."
          - "{player} climbs a little, to have the slope at the end."
    made:
      - "{player} holds the lead. {rival} can see nothing but bristles."
      - "{rival} draws level, and no further. It is still {player}'s."
      - "{player} comes out of the last turn in front."
      - "By the length of a handle, {player} keeps it."
    missed:
      - "{rival} comes through on the inside. The chase has changed hands!"
      - "{player} is a foot wide on the turn, and {rival} is past!"
      - "The Snitch doubles back, and suddenly it is {rival} who leads!"
      - "Knee to knee, and then not: {rival} has the lead!"
  catch:
    scenes:
      - "An arm's length. {player} can hear the wings, and {rival}'s breathing."
      - "The Snitch levels out just ahead of {player}. The ground is close, and {rival} is closer."
      - "Nobody is playing Quidditch any more. They are all watching {player}'s hand, and {rival}."
      - "It jinks left, right, and hangs. {player} has one chance before {rival} arrives."
    leader:
      bold:
        label: Leap for it
        dice: 2
        fumbles: true
        text: "{player} lets go of the broom with both hands."
        other_texts:
          - "{player} gets one foot up on the handle, and jumps."
          - "{player} lunges so far that only the ankles are still flying."
          - "{player} rolls off the side of the broom, and reaches."
      safe:
        label: Close in
        text: "{player} inches up the handle, fingers spread."
        other_texts:
          - "{player} shuts {rival} out with a shoulder, and waits for it to turn."
          - "{player} matches its speed, and brings a hand up slowly from below."
          - "{player} herds it towards the wall, where it has nowhere to go."
    follower:
      bold:
        label: Barge
        their_dice: -1
        next_dice: -4
        text: "{player} gives up on the Snitch, and aims for {rival}."
        other_texts:
          - "{player} leans in until the two handles clash."
          - "{player}'s elbow arrives, on the referee's blind side."
          - "{player} cuts across {rival}'s nose, close enough to count teeth."
      safe:
        label: Wait for a fumble
        next_dice: 2
        text: "{player} hangs a yard back, with one hand open."
        other_texts:
          - "{player} slides underneath, where it will drop if it drops."
          - "{player} peels off to where the Snitch will go next."
          - "{player} stays out of it, and watches {rival}'s fingers."
  fumbles:
    - "It squirts off {player}'s fingertips, straight into {rival}'s path!"
    - "{player} has it, and has not, and it is loose in front of {rival}!"
    - "{player} knocks it upwards. {rival} has one grab at it!"
