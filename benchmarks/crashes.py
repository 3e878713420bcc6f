"""`python -m benchmarks.crashes`: kill -9 the real bot in busy matches, and audit what is left."""

import argparse
import asyncio
import sys
from tempfile import TemporaryDirectory

from tests.process.crashing import crash


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    with TemporaryDirectory(prefix="quidbot-crashes-") as folder:
        found = asyncio.run(crash(folder, chosen.kills, chosen.seed))
    print(
        f"{found.kills} kills in {found.matches} matches: {found.confirmed} confirmed actions, "
        f"{found.repeated} unanswered ones sent again, {found.posts} posts, "
        f"{found.scenes} choices in scenes, {found.poses} poses, {found.bookings} bookings, "
        f"{len(found.faults)} faults",
        *found.faults,
        sep="\n",
    )
    sys.exit(bool(found.faults))


if __name__ == "__main__":
    main()
