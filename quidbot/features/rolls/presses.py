"""What each button does."""

from quidbot.features.rolls import buttons, rolls

buttons.SEE.does(rolls.see)
buttons.TALLY.does(rolls.tally)
