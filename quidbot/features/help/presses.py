"""What each button does."""

from quidbot.features.help import buttons, help, setup
from quidbot.features.match import opening
from quidbot.features.rosters.buttons import NEXT_STEP

buttons.HELP.does(help.here)
buttons.PRACTICE.does(opening.practice)
buttons.CHOOSE.does(setup.choose)
buttons.PLACES.does(setup.places)
buttons.PLACE.does(setup.set_place)
buttons.ZONE.does(setup.ask_zone)
NEXT_STEP.does(help.between_matches)
