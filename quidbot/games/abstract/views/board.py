"""The public board: the score, what is being asked, and who has yet to answer."""

from collections import Counter
from collections.abc import Iterator

from quidbot.core.state import Control
from quidbot.core.text import badged, bold, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.rules import luck, rounds
from quidbot.games.abstract.state import SIDES, MatchState, Phase
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.terms import Style
from quidbot.games.abstract.views import scenes
from quidbot.games.common.teams import scoreline

_HEADINGS = {
    Phase.DECLARATION: "Declaration",
    Phase.STRATEGY: "Strategy",
    Phase.DETERMINATION: "Determination",
    Phase.MOMENT: "Resolution: Star Moment",
    Phase.POSING: "Resolution: posing",
}
_COVERED = {Control.COMPUTER: "🤖 {} by the computer", Control.NOBODY: "💤 {} off-line"}
LUCK = Choice("🍀 Luck", "spend")
ODDS = Choice("Odds", "odds")


def board(match: MatchState, tables: Tables) -> View:
    dusk = " · dusk" if match.round >= tables.rules.snitch.dusk else ""
    lines = [bold(f"Round {match.round} · {_HEADINGS[match.phase]}") + dusk]
    lines += _question(match, tables)
    if match.phase in (Phase.DECLARATION, Phase.DETERMINATION):
        waiting = set(rounds.step(match, tables).waiting)
        lines += ["", *(_team(match, side, waiting) for side in SIDES)]
    if tables.additions.support.carried and (match.round > 1 or match.now.flights):
        lines.append(small(phrases.support(match, tables)))
    pledges = [
        phrases.pledge(match, tables, pledge)
        for pledge in luck.open_pledges(match)
        if match.seats[pledge.by].control is not Control.COMPUTER
    ]
    lines += [small(line) for line in (*pledges, *match.recent)]
    star = match.sides[match.seats[match.moment.seat].side] if match.moment else None
    title = scoreline(match.sides, match.scores)
    return View(title, lines, _buttons(match, tables), colour=star.colour if star else None)


def _question(match: MatchState, tables: Tables) -> Iterator[str]:
    if match.phase is Phase.DECLARATION:
        yield "Pick a Style, in secret."
        styles = tables.additions.styles
        for style in Style:
            gist = styles[style].gist if styles else tables.cues.styles[style]
            yield small(f"{bold(style.title())}: {gist}")
    elif match.phase is Phase.STRATEGY:
        yield from _strategy(match, tables)
    elif match.phase is Phase.DETERMINATION:
        yield f"{_upper_hand(match)} Everyone rolls Broomflying."
    elif match.phase is Phase.MOMENT:
        if not match.now.told:
            yield small(_upper_hand(match))
        yield from scenes.on_board(match, tables)
    else:
        yield "Write your round. Your cue is in the round's post, and on your panel."


def _strategy(match: MatchState, tables: Tables) -> Iterator[str]:
    if tables.additions.calls:
        yield "Captains: call a play in secret. That also rolls for the upper hand."
        yield from map(small, plays(tables))
    else:
        yield "The captains roll for the upper hand."
    for side, team in zip(match.sides, match.now.teams, strict=True):
        if team.strategy:
            yield f"🎲 {side.name}: {team.strategy.shown()}"


def plays(tables: Tables) -> list[str]:
    calls = tables.additions.calls.items()
    return [
        f"{bold(name.title())}: {call.meaning} Beats {call.beats.title()}." for name, call in calls
    ]


def _upper_hand(match: MatchState) -> str:
    teams = zip(match.sides, match.now.teams, strict=True)
    calls = [f"{side.name} called {team.call.title()}" for side, team in teams if team.call]
    return f"{phrases.upper_hand(match)}." + (f" {', and '.join(calls)}." if calls else "")


def _team(match: MatchState, side: int, waiting: set[str]) -> str:
    """One line, and only people by name, so that a phone shows the buttons too."""
    players = match.flying(side)
    people = [
        badged("⏳" if p.id in waiting else "✅", p.name)
        for p in players
        if p.control is Control.PERSON
    ]
    others = Counter(p.control for p in players if p.control is not Control.PERSON)
    covered = [_COVERED[control].format(number) for control, number in others.items()]
    return " · ".join([bold(match.sides[side].label), *people, *covered])


def _buttons(match: MatchState, tables: Tables) -> list[Row]:
    if match.phase is Phase.DECLARATION:
        call = [Choice("Captain's call", "plays")] if tables.additions.calls else []
        return [style_buttons(), [ODDS, LUCK, *call]]
    if match.phase is Phase.MOMENT:
        return [[*scenes.board_buttons(match, tables), ODDS, LUCK]]
    return [] if match.phase is Phase.POSING else [roll_buttons(match, tables)]


def style_buttons() -> list[Choice]:
    """All alike, since no Style is the right one."""
    return [Choice(style.title(), f"declare {style}", tone=Tone.MAIN) for style in Style]


def call_buttons(tables: Tables) -> list[Choice]:
    return [Choice(name.title(), f"call {name}", tone=Tone.MAIN) for name in tables.additions.calls]


def roll_buttons(match: MatchState, tables: Tables) -> list[Choice]:
    if match.phase is not Phase.STRATEGY:
        return [Choice("Roll Broomflying", "roll", tone=Tone.MAIN)]
    calls = call_buttons(tables)
    return [*calls, Choice("Roll Strategy", "roll", tone=Tone.PLAIN if calls else Tone.MAIN)]
