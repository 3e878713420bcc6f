"""What a live match of fourteen people adds to the database file, poses aside."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.by_post import REFEREE, Calendar, play
from quidbot.db.database import Database
from quidbot.features.common import notices
from quidbot.features.common.request import Request, Service
from quidbot.features.common.servers import Pace
from quidbot.features.match import record
from quidbot.features.match.current import here

MATCHES = 20
IN_USE = (
    "SELECT (page_count - freelist_count) * page_size AS size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


async def in_use(database: Database) -> int:
    """Free pages are left out, since the next match fills them."""
    [row] = await database.across_servers(IN_USE)
    return int(row["size"])


async def deliver(request: Request) -> None:
    while notice := await notices.next_owed(request):
        await notices.sent(request, notice, [2**60])


class Delivering(Service):
    """As the running bot does: a DM's text is kept only until it has been sent."""

    async def do(self, *args, **kwargs):
        answer = await super().do(*args, **kwargs)
        await super().do(REFEREE, deliver)
        return answer


async def main() -> None:
    calendar, unsealed, entries = Calendar(), 0, 0
    with TemporaryDirectory() as folder:
        async with await Database.open(Path(folder) / "quidbot.db") as database:
            service = Delivering(database, lambda: calendar.now)
            sizes = []
            for number in range(
                MATCHES + 1
            ):  # The first also stores the rulebook, which all share.
                before = await in_use(database)
                match = await play(service, calendar, f"seed-{number}", Pace.LIVE, lambda: 20)
                if number:
                    unsealed += await in_use(database) - before
                    entries += match.row.head
                await service.do(REFEREE, here(record.seal))
                sizes.append(await in_use(database))
    print(f"Mean of {MATCHES} matches, with {entries / MATCHES:.0f} entries each:")
    print(f"  at full time {unsealed / MATCHES / 1000:.0f} kB")
    print(f"  once sealed  {(sizes[-1] - sizes[0]) / MATCHES / 1000:.0f} kB")


if __name__ == "__main__":
    asyncio.run(main())
