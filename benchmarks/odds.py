"""Exact odds from cold, against icepool. Exits non-zero if they differ or the target is missed.

python -m benchmarks.odds
"""

import subprocess
import sys
import time
from fractions import Fraction

import icepool

from quidbot.mechanics import odds
from quidbot.mechanics.fs3 import Fs3, Level
from quidbot.rulebooks.tables import load_common

HANDS = [(dice, attribute) for dice in range(1, 21) for attribute in range(1, 5)]


def ours(rules):
    return [list(odds.levels(rules, odds.Hand(*hand)).values()) for hand in HANDS]


def theirs(_):
    """Edition 3.2, written out afresh. Each pool's sum is built once, on the one before."""
    die = icepool.d8.map(lambda face: icepool.Vector((int(face >= 7), int(face == 1))))
    sums = {1: die}
    for dice in range(2, 21):
        sums[dice] = sums[dice - 1] + die

    def levels(dice, attribute):
        def rank(roll):
            hits, ones = roll
            return min(5, 2 + hits // 2) if hits else int(ones < min(attribute, dice))

        ranks = sums[dice].map(rank, star=False)
        return [Fraction(ranks.quantity(n), ranks.denominator()) for n in range(len(Level))]

    return [levels(*hand) for hand in HANDS]


def cold(function):
    """CPU seconds for a first call, after imports: the best of five new processes."""
    command = [sys.executable, "-m", "benchmarks.odds", function.__name__]
    return min(float(subprocess.check_output(command)) for _ in range(5))


def main():
    rules = load_common(Fs3, "fs3").rules
    if sys.argv[1:]:
        started = time.process_time()
        {"ours": ours, "theirs": theirs}[sys.argv[1]](rules)
        print(time.process_time() - started)
        return
    if ours(rules) != theirs(rules):
        sys.exit("The odds differ from icepool's.")
    quick, slow = cold(ours), cold(theirs)
    print(
        f"{len(HANDS)} pools, all equal. Ours {1000 * quick:.2f} ms, icepool {1000 * slow:.0f} ms:"
    )
    print(f"  {slow / quick:.0f} times as fast (target: at least 30)")
    sys.exit(0 if slow >= 30 * quick else "The target was missed.")


if __name__ == "__main__":
    main()
