"""What each button does."""

from quidbot.features.match.buttons import RANKING
from quidbot.features.tryouts import buttons, tryouts

RANKING.does(tryouts.ranking)
buttons.SIDES.does(tryouts.sides)
buttons.MOVE.does(tryouts.move)
buttons.SWAP.does(tryouts.swap)
