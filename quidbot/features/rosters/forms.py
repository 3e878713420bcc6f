"""The forms for a character and for a team: opening them, and taking what was typed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from quidbot.core.errors import Refusal
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, code, listed, shorten
from quidbot.core.view import Blank, Form, View
from quidbot.features.common.request import Answers, Request
from quidbot.features.rosters import builds, characters, finding, sheets, squads, teams
from quidbot.features.rosters.addresses import address
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.formats import write_abilities
from quidbot.features.rosters.formats.abilities import STANDARD
from quidbot.features.rosters.formats.values import preset_names
from quidbot.features.rosters.rights import require_leader
from quidbot.features.rosters.store import rosters

_LONGEST = 4000
_CHANGED = "Someone changed {} while your form was open, so nothing was saved. Open it again."


async def new_character(request: Request, answers: Answers = None) -> View:
    if answers is None:
        await characters.require_room(request)
        return await _character_form(request, "New character", address("new"), {})
    with _handing_back(answers):
        return await characters.create(request, answers.get("name", ""), _build(answers, False))


async def character(
    request: Request, which: Which, seen: str = "", answers: Answers = None
) -> View:
    stored = await characters.editable(request, which)
    if answers is not None:
        with _handing_back(answers):
            if seen != sheets.version(stored):
                raise Refusal(_CHANGED.format(stored.name))
            return await characters.edit(request, which, _build(answers, True), answers.get("name"))
    build = await characters.working_build(request, stored)
    rated = {
        k: v for k, v in build.abilities.items() if v or k not in STANDARD or k in build.ruling
    }
    values = {
        "name": stored.name,
        "team": (await finding.team_names(request)).get(build.team, ""),
        "position": (build.position or "").title(),
        "stats": write_abilities(rated, build.ruling),
    }
    action = address("edit", stored.id, sheets.version(stored))
    return await _character_form(request, stored.name, action, values)


def _build(answers: Mapping[str, str], every_stat: bool) -> builds.Typed:
    team, position, preset, stats = map(answers.get, ("team", "position", "preset", "stats"))
    return builds.Typed(team, position, preset, stats, every_stat and stats is not None)


async def _character_form(
    request: Request, title: str, action: str, values: dict[str, str]
) -> View:
    playing = listed((side.name for side in await rosters.teams(request.tx)), "or")
    asked = {
        "name": ("Name", "", LONGEST_NAME),
        "team": ("Team", playing, LONGEST_NAME),
        "position": ("Position", "Chaser, Beater, Keeper or Seeker", LONGEST_NAME),
        "stats": ("Stats (attributes 1–4, skills 0–12)", "Body 3, Potions (Mind) 4", _LONGEST),
        "preset": ("Take stats from a preset", listed(preset_names(), "or"), LONGEST_NAME),
    }
    blanks = [
        Blank(name, label, values.get(name, ""), hint, required=name == "name", longest=longest)
        for name, (label, hint, longest) in asked.items()
    ]
    return View(form=Form(title, action, blanks))


async def team(request: Request, which: Which, seen: str = "", answers: Answers = None) -> View:
    stored = await finding.team(request, which)
    await require_leader(request, stored)
    squad = await squads.members(request, stored)
    version = squads.version(stored, squad)
    if answers is not None:
        with _handing_back(answers):
            if seen != version:
                raise Refusal(_CHANGED.format(stored.name))
            typed = map(answers.get, ("colour", "emoji", "captain", "deputy", "reserves"))
            return await teams.edit(request, which, teams.Typed(*typed))
    captain, deputy, reserves = (
        "\n".join(each.name for each in squad if getattr(each.sheet, mark))
        for mark in ("captain", "deputy", "reserve")
    )
    blanks = [
        Blank("colour", "Colour", stored.side.colour, "Such as scarlet or #ae0001"),
        Blank("emoji", "Emoji", stored.side.emoji, "Such as 🦁"),
        Blank("captain", "Captain", captain),
        Blank("deputy", "Deputy", deputy),
        Blank("reserves", "Reserves, one to a line", reserves, longest=_LONGEST),
    ]
    fitting = [blank for blank in blanks if len(blank.value) <= blank.longest]
    return View(form=Form(stored.name, address("team-edit", stored.id, version), fitting))


@contextmanager
def _handing_back(answers: Mapping[str, str]) -> Iterator[None]:
    """Discord forgets a form once it is sent, so a refusal repeats what was typed."""
    try:
        yield
    except Refusal as refusal:
        typed = [
            f"{clean(name).title()}: {code(shorten(line, 1500))}"
            for name, text in answers.items()
            if (line := clean(text.strip().replace("\n", ", ")))
        ]
        raise Refusal("\n".join([str(refusal), "", "You typed:", *typed])) from None
