"""Finding a season, a fixture or a match from what someone typed or pressed."""

import re
from collections.abc import Collection

from quidbot.core.errors import Ambiguous, Refusal, Unknown
from quidbot.core.lineup import Side
from quidbot.core.text import command, listed
from quidbot.core.words import find, quoted
from quidbot.features.common.request import Request
from quidbot.features.rosters.finding import Which
from quidbot.features.seasons import wording
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Season, Stage

NO_SEASONS = f"This server has no season yet. Staff start one with {command('season create')}."
_NUMBERED = re.compile(r"\s*#?([0-9]{1,9})(?:\..*)?\s*")  # "3", or "3. …" from autocomplete.
_VERSUS = re.compile(r"\s+(?:vs?\.?|versus)\s+", re.IGNORECASE)


async def current(request: Request) -> Season | None:
    """The newest that is running, else the newest of all."""
    tx = request.tx
    found = await seasons.latest(tx, Stage.RUNNING, 1) or await seasons.latest(tx, Stage.CLOSED, 1)
    return next(iter(found), None)


async def season(request: Request, which: Which) -> Season:
    """With no name, the current one."""
    if isinstance(which, int):
        if found := await seasons.get(request.tx, which):
            return found
        raise Refusal(f"That season has been deleted. {command('season list')} shows the rest.")
    if found := await (seasons.named(request.tx, which) if which.strip() else current(request)):
        return found
    if not (names := await seasons.names(request.tx)):
        raise Unknown(NO_SEASONS)
    return await season(request, find(which, names, "season", names.__getitem__))


async def league(request: Request, which: Which) -> League:
    return await League.load(request, await season(request, which))


async def running(request: Request, which: Which, doing: str) -> League:
    """For staff only."""
    await request.require_staff(doing)
    return await to_change(request, which)


async def to_change(request: Request, which: Which) -> League:
    found = await only(request, which)
    if found.stage is Stage.CLOSED:
        raise Refusal(f"{found.name} is closed. {command('season reopen')} lets it change again.")
    return await League.load(request, found)


async def only(request: Request, which: Which) -> Season:
    """A change never guesses between seasons."""
    unnamed = isinstance(which, str) and not which.strip()
    if unnamed and len(running := await seasons.latest(request.tx, Stage.RUNNING)) > 1:
        names = listed(each.name for each in running)
        raise Ambiguous(f"{names} are running. Add the season's name to say which.")
    return await season(request, which)


def tie(league: League, which: Which) -> Tie:
    """By its number, or as "Gryffindor v Slytherin"."""
    number = which if isinstance(which, int) else _number_in(which)
    if number is None:
        return _between(league, str(which))
    if not 1 <= number <= len(league.ties):
        raise Unknown(
            f"{league.season.name} has no fixture {number}: they go up to {len(league.ties)}. "
            f"{command('season fixtures')} lists them."
        )
    return league.tie(number)


def drawn_tie(league: League, which: Which) -> Tie:
    """One whose teams are both known."""
    found = tie(league, which)
    if found.waiver and not found.score:
        raise Refusal(f"There is nothing to play: {wording.line(found)}.")
    if not all(found.ends):
        raise Refusal(
            f"Fixture {found.number} is {' v '.join(wording.ends(found))}. Settle the earlier "
            f"round first: see {command('season fixtures')}."
        )
    return found


def _between(league: League, typed: str) -> Tie:
    pair = two_teams(league.teams.values(), typed)
    listing = f"{command('season fixtures')} lists them."
    if not pair:
        raise Refusal(
            f"{quoted(typed)} is not a fixture. Give its number, or its teams as in "
            f"“{' v '.join(wording.ends(league.ties[0]))}”. {listing}"
        )
    for teams in (pair, pair[::-1]):
        if found := [each for each in league.ties if each.teams == teams]:
            return found[0]
    raise Unknown(f"{pair[0].name} and {pair[1].name} have no fixture together. {listing}")


def two_teams(teams: Collection[Side], typed: str) -> list[Side]:
    """Those in "Gryffindor v Slytherin", or none if it is not of that shape."""
    names = _VERSUS.split(" ".join(typed.split()))
    if len(names) != 2:
        return []
    return [find(name, teams, "team", lambda team: team.name) for name in names]


def is_reversed(league: League, tie: Tie, which: Which) -> bool:
    """Whether the away team was typed first."""
    if isinstance(which, int) or which.strip() == wording.label(tie):
        return False
    typed = which.partition(".")[2] if _number_in(which) else which
    pair = two_teams(league.teams.values(), typed)
    if typed.strip() and pair not in (tie.teams, tie.teams[::-1]):
        raise Refusal(f"That is fixture {wording.label(tie)}. Give its number or its teams alone.")
    return pair == tie.teams[::-1]


def match_number(typed: str) -> int:
    if number := _number_in(typed):
        return number
    raise Refusal(f"{quoted(typed)} is not a match's number. {command('match list')} shows them.")


def _number_in(typed: str) -> int | None:
    found = _NUMBERED.fullmatch(typed)
    return int(found[1]) if found else None
