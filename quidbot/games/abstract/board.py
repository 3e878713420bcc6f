"""The public board: the score, the step, and each player's Fatigue."""

from collections.abc import Iterator

from quidbot.core.state import COMPUTER
from quidbot.core.text import bold, signed, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.games.abstract import chances, luck, rounds, wording
from quidbot.games.abstract.state import (
    DECLARATION,
    DETERMINATION,
    MOMENT,
    POSING,
    SIDES,
    STRATEGY,
    Match,
    Moment,
    Player,
)
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Style
from quidbot.mechanics.odds import percent

_HEADINGS = {
    DECLARATION: "Declaration",
    STRATEGY: "Strategy",
    DETERMINATION: "Determination",
    MOMENT: "Resolution: Star Moment",
    POSING: "Resolution: posing",
}
_TONES = {Style.DEFENSIVE: Tone.MAIN, Style.AGGRESSIVE: Tone.GOOD, Style.RECKLESS: Tone.RISKY}
_LUCK = Choice("🍀 Luck", "spend")


def board(match: Match, tables: Tables) -> View:
    home, away = match.sides
    title = f"{home.name} {match.scores[0]} – {match.scores[1]} {away.name}"
    dusk = " · dusk" if match.round >= tables.rules.snitch.dusk else ""
    lines = [bold(f"Round {match.round} · {_HEADINGS[match.phase]}") + dusk]
    lines += _question(match, tables)
    for side in SIDES:
        lines += ["", *_team(match, tables, side)]
    pledges = [luck.describe(match, tables, pledge) for pledge in luck.open_pledges(match)]
    lines += [small(line) for line in (*pledges, *match.recent)]
    star = match.sides[match.seats[match.moment.seat].side] if match.moment else None
    return View(title, lines, buttons(match, tables), colour=star.colour if star else None)


def buttons(match: Match, tables: Tables) -> list[Row]:
    if match.phase is DECLARATION:
        return [style_buttons(), [Choice("Odds", "odds"), _LUCK]]
    if match.moment:
        options = [
            Choice(option.label, f"moment {n}", tone=Tone.RISKY if option.bold else Tone.MAIN)
            for n, option in enumerate(tables.deck.by_title[match.moment.card].options, 1)
        ]
        return [[*options, _LUCK]]
    if match.phase is POSING:
        return []
    skill = "Strategy" if match.phase is STRATEGY else "Broomflying"
    return [[Choice(f"Roll {skill}", "roll", tone=Tone.MAIN)]]


def style_buttons() -> list[Choice]:
    return [Choice(s.title(), f"declare {s}", tone=_TONES.get(s, Tone.PLAIN)) for s in Style]


def _question(match: Match, tables: Tables) -> Iterator[str]:
    if match.phase is DECLARATION:
        yield "Pick a Style. It stays secret until the dice are rolled."
    elif match.phase is STRATEGY:
        yield "The captains roll for the upper hand."
        for side, team in zip(match.sides, match.now.teams, strict=True):
            if team.strategy:
                yield f"🎲 {side.name}: {team.strategy.shown()}"
    elif match.phase is DETERMINATION:
        yield f"{wording.upper_hand(match)}. Everyone rolls Broomflying."
    elif match.moment:
        yield from moment_prompt(match, tables, match.moment)
    else:
        yield "Write your round. Your cue is in the post above."


def moment_prompt(match: Match, tables: Tables, moment: Moment) -> Iterator[str]:
    card, player = tables.deck.by_title[moment.card], match.seats[moment.seat]
    yield f"⭐ {bold(card.title)}, for {bold(player.name)}"
    yield wording.scene(match, moment, card.scene)
    for option in card.options:
        own, rivals = chances.of_moment(match, tables, moment, option)
        demands = wording.demands(option.rolls, player)
        yield f"▸ {bold(option.label)} · {percent(own)}: {demands}"
        if rivals and moment.rival:
            rival = match.seats[moment.rival].name
            yield small(f"{percent(rivals)} that {rival} takes over and wins it.")
        win, lose = (wording.effects(o, online=player.online) for o in (option.win, option.lose))
        yield small(f"Win: {win or 'glory'}. Lose: {lose or 'nothing'}.")
    if not player.online:
        yield f"{player.name} is off-line. Anyone may spend luck before the referee rolls."


def _team(match: Match, tables: Tables, side: int) -> Iterator[str]:
    rolled = match.phase not in (DECLARATION, STRATEGY)
    status = f" · {match.now.teams[side].status.title()}" if rolled else ""
    yield bold(match.sides[side].label) + status
    players = match.flying(side)
    online = [player for player in players if player.online]
    if match.phase in (DECLARATION, DETERMINATION):
        waiting = rounds.step(match, tables).waiting
        yield from (_player_line(player, player.id in waiting) for player in online)
    elif tired := [player for player in online if player.fatigue]:
        # Nobody here is being asked, so one line will do and the poses stay on screen.
        yield small("Fatigue: " + ", ".join(f"{p.name} {signed(p.fatigue)}" for p in tired))
    if away := [_away(player) for player in players if not player.online]:
        yield small(f"💤 Off-line: {', '.join(away)}")


def _player_line(player: Player, waiting: bool) -> str:
    mark = "🤖" if player.control is COMPUTER else "⏳" if waiting else "✅"
    fatigue = f" · Fatigue {signed(player.fatigue)}" if player.fatigue else ""
    return f"{mark} {player.name}{' (C)' * player.captain} · {player.role}{fatigue}"


def _away(player: Player) -> str:
    return f"{player.name} ({signed(player.fatigue)})" if player.fatigue else player.name
