"""The result that a match stores, and telling the features that keep tables and rankings."""

from quidbot.core.game import AnyPlay
from quidbot.features.common import alarms
from quidbot.features.common.request import Request
from quidbot.features.match import buttons
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.entries import Entry
from quidbot.features.match.store.matches import MatchRow, Status


def is_training(play: AnyPlay) -> bool:
    """A team against itself."""
    ids = [side.id for side in play.state.sides]
    return play.game.fields_teams and ids[0] is not None and ids[0] == ids[1]


async def keep(request: Request, row: MatchRow, play: AnyPlay, entry: Entry) -> None:
    """Make, change or withdraw the result, as this entry calls for."""
    announced = row.result
    if play.state.ending is None:
        row.status, row.finished_at, row.result = Status.OPEN, None, None
    else:
        row.result = play.result()
        if row.status is Status.OPEN:
            row.status, row.finished_at = Status.FINISHED, request.now
        tallies = row.result.tallies
        if not (row.official or is_training(play)) and any(each.health for each in tallies):
            own = await _played_by_owners(request, row, play)
            for tally in tallies:
                tally.own = tally.character in own
    if row.result != announced:
        entry.amends = announced is not None
        await report(request, row, play)


async def report(request: Request, row: MatchRow, play: AnyPlay) -> None:
    if is_training(play) and row.result and not row.abandoned:
        await alarms.set(request, buttons.RANKING.id(row.id), request.now, channel=row.channel)
    if row.official:
        await alarms.set(request, buttons.RESULT.id(row.id), request.now, channel=row.channel)


async def _played_by_owners(request: Request, row: MatchRow, play: AnyPlay) -> set[int]:
    """Outside an official match, nobody can scar a character but their own player."""
    tx = request.tx
    # A game may put a reserve in the seat of someone who is carried off.
    began = play.game.state_type.from_json(await entries.at_whistle(tx, row.id))
    seats = [*began.seats.values(), *play.state.seats.values()]
    places = {seat.character.id: seat.id for seat in seats if seat.character.id}
    played = await entries.seats_played(tx, row.id)
    for seat in await entries.seats_left(tx, row.id):
        played.pop(seat, None)
    stored, _ = await matches.cast(tx, [*places], [])
    return {n for n, each in stored.items() if each.owner and played.get(places[n]) == {each.owner}}
