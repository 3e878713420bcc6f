"""What each button does."""

from quidbot.features.help import buttons, help, setup
from quidbot.features.match import opening

buttons.HELP.does(help.here)
buttons.PRACTICE.does(opening.practice)
buttons.CHOOSE.does(setup.choose)
