"""The turn of the school year: promotions, graduates and a new draw, in one step."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Self

from quidbot.core.errors import Refusal
from quidbot.core.lineup import SCHOOL_YEARS, Side, starting_seven
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import bold, command, counted, listed, small
from quidbot.core.view import Tone, View, say
from quidbot.core.words import fold
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.rosters import queue
from quidbot.features.rosters.buttons import stamp
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.seasons import finding, organising, wording
from quidbot.features.seasons.buttons import FIXTURES, SCHEDULE_NEXT, TABLE
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Season, Stage
from quidbot.features.years import buttons, store
from quidbot.features.years.store import Graduate, Turn

_MOST_NAMED = 30
_YEAR = re.compile(r"[0-9]{4}(?![0-9])|(?<=[0-9]{4}[-–/])(?P<short>[0-9]{2})")
_LAST_NUMBER = re.compile(r"[0-9]+\b(?![^0-9]*[0-9])")


@dataclass
class Plan:
    season: Season  # Next year's, not yet saved.
    promoted: list[StoredCharacter]
    graduates: list[StoredCharacter]
    yearless: list[StoredCharacter]

    @classmethod
    async def after(cls, request: Request, id: int) -> Self:
        closed = await finding.season(request, id)
        if closed.stage is Stage.RUNNING:
            raise Refusal(
                f"{closed.name} is running. End it first, with {command('season close')}."
            )
        able = {team.id: team for team in await rosters.teams(request.tx)}
        teams = [able[team.id] for team in closed.teams if team.id in able]
        if len(teams) < 2:
            raise Refusal(
                f"Fewer than two of {closed.name}'s teams still play. Bring one back with "
                f"{command('team restore')}."
            )
        name = _next_name(closed.name, (await seasons.names(request.tx)).values())
        # Each team moves up one place in the draw, which changes who meets whom first.
        season = closed.model_copy(update={"name": name, "teams": teams[1:] + teams[:1]})
        pupils = [each for each in await rosters.characters(request.tx) if each.active]
        return cls(
            season,
            promoted=[each for each in pupils if each.sheet.year in SCHOOL_YEARS[:-1]],
            graduates=[each for each in pupils if each.sheet.year == SCHOOL_YEARS[-1]],
            yearless=[each for each in pupils if each.sheet.year is None],
        )

    @property
    def stamp(self) -> str:
        years = (f"{each.id} {each.sheet.year}" for each in self.promoted + self.graduates)
        return stamp(self.season.model_dump_json(), *years)

    def lines(self) -> Iterator[str]:
        yield f"{bold('Up a year:')} {counted(len(self.promoted), 'character')}"
        yield f"{bold('Graduating:')} {_names(self.graduates)}"
        if self.yearless:
            yield f"{bold('No school year, so no change:')} {len(self.yearless)}"
        for team in sorted(self.season.teams, key=lambda team: fold(team.name)):
            if needs := self._needs(team):
                yield f"⚠️ {team.name} will need {listed(needs)}."
        yield f"{bold('New season:')} {self.season.name}, with the same rules and a different draw"

    def _needs(self, team: Side) -> list[str]:
        squad = [each.sheet for each in self.promoted + self.yearless if each.team == team.id]
        needs = [] if any(sheet.captain for sheet in squad) else ["a captain"]
        vacant = [place for place, sheet in starting_seven(squad) if sheet is None]
        return needs + wording.positions(vacant)


def _names(characters: list[StoredCharacter]) -> str:
    names, more = [each.name for each in characters[:_MOST_NAMED]], len(characters) - _MOST_NAMED
    return listed([*names, f"{more} more"] if more > 0 else names) or "nobody"


def _next_name(last: str, taken: Iterable[str]) -> str:
    """After "Cup 1994–95" comes "Cup 1995–96", and after "Cup" comes "Cup 2"."""
    used = set(map(fold, taken))
    names = (_name_after(last, years) for years in count(1))
    return next(name for name in names if fold(name) not in used)


def _name_after(last: str, years: int) -> str:
    def later(number: re.Match[str]) -> str:
        text = str(int(number[0]) + years).zfill(len(number[0]))
        return text[-2:] if number.lastgroup == "short" else text

    name, changes = (_YEAR if _YEAR.search(last) else _LAST_NUMBER).subn(later, last)
    if changes and len(name) <= LONGEST_NAME:
        return name
    return f"{last[: LONGEST_NAME - 5].strip()} {years + 1}"


async def preview(request: Request, season: int) -> View:
    await request.require_staff("begin the next year")
    if turned := await _turned_already(request, season):
        return turned
    return await _preview(request, season, await Plan.after(request, season))


async def _turned_already(request: Request, season: int) -> View | None:
    """A league and a cup close in the same year, and must not promote everyone twice."""
    turn = await store.latest_turn(request.tx)
    if turn is None or season >= turn.begun:
        return None
    line = (
        f"The year has turned since that season began. {command('season create')} starts another."
    )
    return View(lines=[line], rows=[[buttons.TAKE_BACK("Take the new year back", turn.id, False)]])


async def _preview(request: Request, season: int, plan: Plan, *news: str) -> View:
    view = View("Next year", [*news, *plan.lines()])
    if running := await seasons.latest(request.tx, Stage.RUNNING):
        view.lines.append(
            f"⚠️ Still running, and losing its graduates: {listed(each.name for each in running)}."
        )
    view.lines.append(small("Nothing has changed yet. Graduates retire, and keep their careers."))
    view.rows = [
        [
            buttons.BEGIN("Begin next year", season, plan.stamp, tone=Tone.MAIN),
            TABLE("Not now", season),
        ]
    ]
    return view


async def begin(request: Request, season: int, previewed: str) -> View:
    await request.require_staff("begin the next year")
    if turned := await _turned_already(request, season):
        return turned
    tx, plan = request.tx, await Plan.after(request, season)
    if plan.stamp != previewed:
        return await _preview(request, season, plan, "Things have changed since that preview.")
    lines = list(plan.lines())
    await organising.begin(request, plan.season)
    turn = Turn(id=await tx.next_id("year_turns"), begun=plan.season.id, promoted={}, graduates=[])
    for each in plan.promoted:
        each.sheet.year = turn.promoted[each.id] = (each.sheet.year or 0) + 1
    for each in plan.graduates:
        sheet = each.sheet
        turn.graduates.append(
            Graduate(id=each.id, team=each.team, captain=sheet.captain, deputy=sheet.deputy)
        )
        # Not `retire`, which ends a request for changes that going back could not restore.
        each.retired, sheet.captain, sheet.deputy = True, False, False
    await rosters.save_characters(tx, plan.promoted + plan.graduates)
    await store.save_turn(tx, turn)
    await queue.tell_staff(request)
    fixtures = FIXTURES("Fixtures", turn.begun)
    await notices.post(
        request,
        request.actor.channel,
        View("A new year begins", lines, [[fixtures]]),
        key=_key(turn),
    )
    after = [
        SCHEDULE_NEXT("Schedule the first fixture", tone=Tone.MAIN),
        buttons.TAKE_BACK("Take it back", turn.id, False),
    ]
    return View(lines=[f"{plan.season.name} has begun."], rows=[after])


async def take_back(request: Request, id: int, confirmed: bool) -> View:
    """Whatever staff have changed by hand since is left as it is."""
    await request.require_staff("take back the new year")
    tx, turn = request.tx, await store.latest_turn(request.tx)
    if turn is None or turn.id != id:
        raise Refusal("That year has been taken back already, or another has begun since.")
    season = await seasons.get(tx, turn.begun)
    if season and (
        await seasons.meetings(tx, season.id) or await seasons.adjustments(tx, season.id)
    ):
        raise Refusal(
            f"{season.name} is under way. To lose its results and go back, use "
            f"{command('season delete')} first."
        )
    if not confirmed:
        gone = f", and {season.name} is deleted with any times scheduled for it" if season else ""
        question = f"Take back the new year? Promotions are undone, the graduates return{gone}."
        return View(
            lines=[question],
            rows=[[buttons.TAKE_BACK("Yes, take it back", id, True, tone=Tone.RISKY)]],
        )
    everyone = {each.id: each for each in await rosters.characters(tx)}
    changed = [each for id, each in everyone.items() if each.sheet.year == turn.promoted.get(id, 0)]
    for each in changed:
        each.sheet.year = turn.promoted[each.id] - 1
    changed += _bring_back(turn.graduates, everyone)
    await rosters.save_characters(tx, changed)
    await store.drop_turn(tx, turn)
    await queue.tell_staff(request)
    await notices.withdraw(request, _key(turn))
    if season:
        await organising.remove(request, season)
    return say("The new year is taken back.")


def _bring_back(
    graduates: list[Graduate], everyone: dict[int, StoredCharacter]
) -> Iterator[StoredCharacter]:
    """An office that has been filled since stays with its new holder."""
    captained = {each.team for each in everyone.values() if each.active and each.sheet.captain}
    deputised = {each.team for each in everyone.values() if each.active and each.sheet.deputy}
    for was in graduates:
        if (stored := everyone.get(was.id)) and stored.retired:
            stored.retired, same_team = False, stored.team == was.team
            stored.sheet.captain = was.captain and same_team and was.team not in captained
            stored.sheet.deputy = was.deputy and same_team and was.team not in deputised
            yield stored


def _key(turn: Turn) -> str:
    return f"year:{turn.id}"
