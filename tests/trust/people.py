"""The people on the stage. Effie is character 5 and sits in h5; {newt} awaits approval."""

PLAYER, CAPTAIN = {"player"}, {"captain"}  # They play Effie and Adela, both of Gryffindor.
MANAGER = {"manager"}
STAFF = {"staff"} | MANAGER
REFEREE = {"referee"} | STAFF  # Opened match 2, and has no other standing.
SEATED = PLAYER | CAPTAIN
ANYONE = {"stranger"} | SEATED | REFEREE

EFFIE, TEAM, FIXTURE = {"character": "Effie"}, {"name": "Gryffindor"}, {"fixture": "2"}
SOMEONE = object()  # Stands for the player's account.
