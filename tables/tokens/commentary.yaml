# What the log says.
# Lines in a list take turns. {player} and {place} are filled in.
flips:
  speed:
    - "💨 {player} finds Speed, and flies on two dice next turn."
    - "💨 {player} catches a tailwind: Speed next turn."
  slow_potion:
    - "🐌 {player} swallows a Slow Potion, and is stuck next turn."
    - "🐌 Slow Potion! {player} is going nowhere next turn."
  penalty:
    - "🟨 The whistle goes: {player} is off with a Penalty."
    - "🟨 {player} turns up a Penalty, and leaves protesting."
  no_effect:
    - "{player} finds nothing."
    - "{player} clutches at thin air."
    - "Nothing there for {player}."
  quaffle:
    - "🟠 {player} comes up with the Quaffle on {place}!"
    - "🟠 {player} scoops up the Quaffle on {place}!"
  spare_quaffle:
    - "{player} uncovers a Quaffle, which stays on {place}."
  snitch_seen:
    - "✨ {player} uncovers the Snitch on {place}, but only a Seeker can catch it!"
  snitch_caught:
    - "🏆 {player} catches the Golden Snitch on {place}!"

shots:                      # {place} is the hoop
  goal:
    - "🎯 {player} scores through the {place} hoop!"
    - "🎯 {player} hurls it through the {place} hoop!"
  guarded:
    - "🧤 {player}'s shot drifts through the guarded hoop, for nothing."
  miss:
    - "{player} shoots wide of the {place} hoop."
    - "{player}'s shot drops short of the {place} hoop."

bludgers:
  placed:
    - "⚫ {player} lets a Bludger loose on {place}."
  taken:
    - "🏏 {player} takes over the Bludger on {place}."
    - "🏏 {player} gets a bat to the Bludger on {place}, and takes it over."
  hit:                      # {place} is the victims
    - "💥 {player}'s Bludger knocks out {place}."
    - "💥 {player}'s Bludger flattens {place}."
    - "💥 {player}'s Bludger unseats {place}."
