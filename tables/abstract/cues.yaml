# What each player did with their roll, as the round's post tells it.

# What each Style means, when scenes are off.
styles:
  cautious: hang back and save your breath.
  defensive: hold your ground at little cost.
  aggressive: press hard, and feel it next round.
  reckless: spend everything for a chance to shine.

# A cue follows the player's name. It says what happened, never how it felt, and leaves goals to the
# score. It may name {mate} (a Chaser), {their_chaser}, {their_beater}, {their_keeper},
# {their_seeker}, {team} and {opponents}.
cues:
  chaser:
    embarrassing_failure:
      - passes beautifully to {their_chaser}
      - catches {mate}'s pass with the nose
      - hits the commentary box from ten yards
      - sets off at speed towards the wrong hoops
      - ducks a Bludger that turns out to be the Quaffle
      - collides with {mate} in an otherwise empty sky
      - has to be unhooked from a banner
      - winds up for a shot without the Quaffle
      - tackles the referee
    failure:
      - is marked out of the game by {their_chaser}
      - has every pass cut off by {their_chaser}
      - is a broom's length late to everything
      - drops the Quaffle when {their_beater}'s Bludger arrives
      - shoots straight into {their_keeper}'s gloves
      - runs down one blind alley after another
      - cannot get on the end of {mate}'s passes
      - spends the round dodging {their_beater}
      - is robbed in midfield by {their_chaser}
      - throws to where {mate} was a moment ago
      - rattles the outside of the post
      - is whistled for entering the area too soon
      - gets boxed in against the stands
      - waits for a pass that never comes
      - loses a loose ball to {their_chaser}
      - misjudges the wind on every long throw
    success:
      - keeps the Quaffle moving
      - wins a scrappy ball off {their_chaser}
      - draws a marker to make room for {mate}
      - finds {mate} with the simple pass
      - makes {their_keeper} work for a save
      - ducks {their_beater}'s Bludger without losing the Quaffle
      - gets a hand to {their_chaser}'s pass
      - mops up after a broken attack
      - takes a knock from {their_chaser} to keep possession
      - carries it thirty useful yards
      - hurries {their_chaser} into a wild throw
      - is always there for {mate}'s return pass
      - catches a dropped Quaffle just above the grass
      - switches play to the empty wing
      - shepherds {their_chaser} away from the hoops
      - wins more scraps than not
      - screens {mate} from a tackle
      - rides a bump from {their_chaser} to get the pass away
      - slows things down when {team} need it
      - picks up the pieces from {their_keeper}'s punch
      - does the dull jobs properly
      - gets clear once, until {their_beater} notices
    good_success:
      - threads a pass to {mate} between two defenders
      - strips the Quaffle from {their_chaser} in midfield
      - leads a sweeping break down the wing
      - rolls under {their_beater}'s Bludger without slowing
      - draws {their_keeper} out of position again and again
      - swaps six passes with {mate} at full speed
      - reads {their_chaser}'s pass before it is thrown
      - sends {mate} clear with a reverse pass
      - leaves {their_chaser} grabbing at twigs
      - turns defence into attack with one long throw
      - stings {their_keeper}'s gloves from forty feet
      - lures {their_chaser} into the path of a Bludger
      - plucks a wild pass from over the stands
      - wins everything that drops loose
      - drops the Quaffle neatly down to {mate}
      - zigzags through the whole {opponents} midfield
      - punches it out from under {their_chaser}'s arm
      - keeps turning up unmarked
      - finds a lane that {their_beater} has left open
      - bounces a pass to {mate} off the post
      - breaks up three attacks in a row
      - loops over {their_chaser} with the Quaffle tucked away
      - sets the tempo for {team}
      - fakes a shot to put {mate} in the clear
      - steals {their_keeper}'s restart
      - kicks a pass to {mate} with both hands busy
    great_success:
      - splits the {opponents} defence at will
      - sells a dummy to {their_keeper} and half the stands
      - turns a lost cause into a breakaway
      - beats {their_chaser}, then goes back to do it again
      - finds {mate} from the far end of the pitch
      - slips between both Bludgers with an inch to spare
      - has {their_beater} swinging at a slipstream
      - takes three markers along for the ride
      - intercepts everything that {their_chaser} throws
      - gives {their_keeper} no rest at all
      - gets a cheer out of the {opponents} end
    amazing_success:
      - cannot be caught, blocked or Bludgered
      - runs the whole attack single-handed
      - finds {mate} with a pass that nobody else even saw
      - goes through all of {opponents} as if they were posts
      - invents a move that will need a name by supper
  beater:
    embarrassing_failure:
      - lets go of the bat mid-swing
      - catches {mate} squarely between the shoulders
      - hits the Quaffle, very well
      - is chased twice round the pitch by a Bludger
      - tees one up perfectly for {their_beater}
      - clears the staff box of staff
      - swings so hard as to end up under the broom
    failure:
      - swings at a lot of empty air
      - chases a Bludger that will not be caught
      - is beaten to every Bludger by {their_beater}
      - misses {their_chaser} by a clear yard
      - arrives just after the Bludger has found {mate}
      - tops one into the grass
      - cannot get a clear sight of anyone
      - follows the wrong Bludger
      - sends one harmlessly over {their_seeker}
      - gets only the handle to it
      - is drawn out of position by {their_chaser}
      - spends the round returning {their_beater}'s hits, late
    success:
      - keeps the Bludgers off {mate}
      - turns one aside just in time
      - makes {their_chaser} take the long way round
      - returns {their_beater}'s best effort
      - gives {their_seeker} something else to look at
      - spoils {their_chaser}'s aim
      - clips {their_chaser}'s tail twigs
      - takes one on the forearm for {mate}
      - keeps one Bludger out of the game
      - makes {their_keeper} flinch at a useful moment
      - nudges a Bludger into the passing lane
      - gets the bat to everything that comes near
      - shouts a warning that saves {mate}'s teeth
      - breaks up a huddle of {opponents} Chasers
      - matches {their_beater} hit for hit
      - hurries {their_chaser} into passing early
    good_success:
      - breaks up an attack with one clean hit
      - pins {their_chaser} against the stands
      - knocks the Quaffle out of {their_chaser}'s hands
      - clears a lane for {mate}
      - sends {their_seeker} into an unplanned barrel roll
      - picks a Bludger off the back of {mate}'s head
      - drives {their_keeper} off the middle hoop
      - wins every race with {their_beater}
      - scatters a Hawkshead Formation
      - banks one off a post into {their_chaser}'s path
      - spins {their_chaser} round like a weathercock
      - lands a backhand on {their_chaser} without looking
      - volleys {their_beater}'s hit straight back
      - makes the left wing too dangerous to use
      - parts {their_chaser}'s hair from sixty feet
      - escorts {mate} the length of the pitch untouched
      - stops a breakaway dead
      - keeps {their_seeker} looking over one shoulder
    great_success:
      - herds both Bludgers like a sheepdog
      - clears a road for {mate} from hoop to hoop
      - hits two Chasers with one Bludger
      - leaves {their_beater} with nothing to hit
      - has {their_chaser} passing at the mere sound of the bat
      - bends one round {mate} to reach {their_chaser}
      - shuts the {opponents} attack in its own half
      - takes the Quaffle off {their_chaser} from across the pitch
    amazing_success:
      - has all of {opponents} ducking at shadows
      - lands a hit that is heard in the village
      - knocks one Bludger into the other, and both into {their_chaser}
      - decides who may fly where
  keeper:
    embarrassing_failure:
      - dives for the wrong hoop, and through it
      - throws the restart straight to {their_chaser}
      - makes a fine save from a Bludger
      - gets a sleeve caught on the middle post
      - is facing the crowd when {their_chaser} arrives
    failure:
      - buys every feint that {their_chaser} offers
      - gets only a fingertip to anything
      - is always one hoop behind
      - is chased off the hoops by {their_beater}
      - spills an easy one in front of {their_chaser}
      - loses a high ball in the sun
      - guesses left all round
      - cannot find {mate} with a single restart
    success:
      - stops the ones that should be stopped
      - holds the middle hoop against {their_chaser}
      - gets a knee to {their_chaser}'s shot
      - punches clear under pressure
      - forces {their_chaser} wide
      - gathers at the second attempt
      - ducks {their_beater}'s Bludger in time to save
      - tips one on to the rim
      - gets the restarts safely to {mate}
      - makes an ugly save that counts the same
      - smothers a scramble under the hoops
      - outwaits {their_chaser}
    good_success:
      - turns a save into a breakaway for {mate}
      - reads {their_chaser}'s shot before it is thrown
      - catches {their_chaser}'s best effort one-handed
      - crosses all three hoops to deny {their_chaser}
      - bats one away with the tail of the broom
      - takes the Quaffle off {their_chaser}'s fingertips
      - saves a penalty from {their_chaser}
      - claims every high ball
      - holds on through a hit from {their_beater}
      - refuses to buy {their_chaser}'s dummy
      - heads one clear
      - saves the shot, then the rebound
      - finds {mate} with a sixty-foot throw
      - leaves {their_chaser} nothing to aim at
    great_success:
      - kicks one clear from the far hoop
      - wins a scramble against all three Chasers
      - stops {their_chaser} from an arm's length
      - hooks one back from the very mouth of the hoop
      - has {their_chaser} passing rather than shooting
      - saves with a foot while dodging {their_beater}'s Bludger
    amazing_success:
      - seems to be at all three hoops at once
      - plucks {their_chaser}'s certain goal out of the air
      - makes a save that {their_chaser} stops to applaud
  seeker:
    embarrassing_failure:
      - closes in on a spectator's wristwatch
      - drifts into the path of {mate}'s best pass
      - catches a wasp
      - follows {their_seeker} into a bank of fog, for some time
      - is briefly lost behind the changing rooms
    failure:
      - searches the wrong end of the pitch
      - loses the sky in the glare
      - is chased round the towers by {their_beater}
      - falls for {their_seeker}'s feint
      - sees gold everywhere, none of it flying
      - has to keep dodging the Chasers
      - cannot shake off {their_seeker}
      - finds only a lost scarf
    success:
      - quarters the pitch
      - keeps one eye on {their_seeker}
      - rules out the north end
      - slips {their_beater}'s Bludger without looking round
      - checks the foot of every post
      - ignores {their_seeker}'s feint
      - stays between {their_seeker} and the open sky
      - hears wings once, or nearly
      - gives the shadows under the stands a close look
      - shouts a useful warning to {mate}
      - learns what the wind is doing
      - matches {their_seeker} lap for lap
    good_success:
      - cuts through the {opponents} attack, scattering it
      - draws both Bludgers away from {mate}
      - sends {their_seeker} off after nothing
      - makes {their_chaser} drop the Quaffle with a near miss
      - wastes ten minutes of {their_beater}'s time
      - points {mate} to a gap in the defence
      - crosses {their_keeper}'s view at just the wrong moment
      - shakes off {their_seeker} round a tower
      - fakes a dive that stops the whole {opponents} defence
      - takes the best of the light from {their_seeker}
      - tows a Bludger into {their_chaser}'s path
      - covers twice the sky that {their_seeker} does
      - pulls {their_beater} right out of the game
    great_success:
      - leads {their_seeker} a long dance
      - calls the whole play for {mate} from above
      - has both {opponents} Beaters chasing one broom
      - threads all three hoops to lose {their_seeker}
      - breaks up two attacks in a single dive
      - feints {their_seeker} to within a foot of the turf
    amazing_success:
      - flies a line that stops the commentary
      - has the whole {opponents} defence watching the sky
      - makes {their_seeker} look parked
