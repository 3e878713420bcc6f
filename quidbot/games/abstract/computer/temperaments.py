"""What a computer player cares about. Worth is counted in points of Performance."""

from typing import NamedTuple


class Temperament(NamedTuple):
    star: float = 3  # The worth of a Star Moment's card, if it is won.
    glory: float = 0.5
    foresight: float = 1  # How much the rounds to come matter.
    daring: float = 0  # The worth of each step from Cautious towards Reckless.
    caution: float = 1  # How much losing a moment matters.
    scenes: float = 1  # How much clashes, stakes and a second wind count in picking a Style.
    free_with_luck: bool = False  # Spends it on any moment, not only on a chase.


TEMPERAMENTS = {
    "canny": Temperament(),
    "showman": Temperament(star=9, glory=6, foresight=0.5, caution=0.5, free_with_luck=True),
    "firebrand": Temperament(star=2, glory=2, foresight=0.5, daring=1.2, caution=0),
    "workhorse": Temperament(star=0, glory=0, foresight=0.5, caution=3, scenes=0),
}


def temperament_called(name: str) -> Temperament:
    """A seat with none plays the advised game."""
    return TEMPERAMENTS.get(name) or TEMPERAMENTS["canny"]
