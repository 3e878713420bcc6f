"""What a computer player cares about. Worth is counted in points of Performance."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Temperament:
    star: float = 3  # The worth of earning a Star Moment.
    glory: float = 0.5
    foresight: float = 1  # How much the rounds to come matter.
    daring: float = 0  # The worth of each step from Cautious towards Reckless.
    caution: float = 1  # How much losing a moment matters.
    free_with_luck: bool = False  # Spends it on any moment, not only on a chase.


TEMPERAMENTS = {
    "canny": Temperament(),
    "showman": Temperament(star=9, glory=6, foresight=0.5, caution=0.5, free_with_luck=True),
    "firebrand": Temperament(star=2, glory=2, foresight=0.5, daring=1.2, caution=0),
    "workhorse": Temperament(star=0, glory=0, foresight=0.5, caution=3),
}


def temperament_called(name: str) -> Temperament:
    """A seat with none plays the advised game."""
    return TEMPERAMENTS.get(name) or TEMPERAMENTS["canny"]
