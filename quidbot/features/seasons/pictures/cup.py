"""A knock-out, round under round, since a bracket is too wide for a phone."""

from itertools import groupby

from quidbot.core.drawing import Box, Drawing
from quidbot.core.text import plain, shorten
from quidbot.features.seasons import wording
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.pictures.sheet import (
    FAINT,
    FINE,
    GOLD,
    INK,
    MARGIN,
    RIGHT,
    STRIPE,
    Sheet,
)

_LINE = 50
_MOST_DRAWN = 4  # Ties. Discord shrinks a tall picture, so a big cup shows only the nearest rounds.


def draw(league: League) -> Drawing:
    season, sheet, text = league.season, Sheet(), []
    holders = league.ties[-1].winner
    sheet.heading(season.name, f"★ Won by {holders.name}" if holders else "Knock-out")
    for round, ties in groupby(_in_view(league), lambda tie: tie.fixture.round):
        text.append(wording.round_name(league, round))
        sheet.write(MARGIN, sheet.row(40), text[-1], GOLD, 23, bold=True)
        for tie in ties:
            _draw_tie(sheet, league, tie)
            text.append(_as_text(league, tie))
    return sheet.drawing(plain(f"{season.name}. {'. '.join(text)}."), text)


def _in_view(league: League) -> list[Tie]:
    due = next(iter(league.unsettled()), league.ties[-1]).fixture.round
    ties = [tie for tie in league.ties if tie.fixture.round == due]
    rounds = range(1, league.ties[-1].fixture.round + 1)
    for round in sorted(rounds, key=lambda round: abs(round - due))[1:]:
        more = [tie for tie in league.ties if tie.fixture.round == round]
        if len(ties) + len(more) > _MOST_DRAWN:
            break
        ties += more
    return sorted(ties, key=lambda tie: tie.number)


def _draw_tie(sheet: Sheet, league: League, tie: Tie) -> None:
    top = sheet.bottom
    sheet.shapes.append(Box((MARGIN, top), (RIGHT, top + 2 * _LINE), STRIPE, radius=10))
    sheet.write(MARGIN + 26, top + _LINE, str(tie.number), FAINT, FINE, align="centre")
    for end, (team, name) in enumerate(zip(tie.ends, wording.ends(tie), strict=True)):
        y, won = sheet.row(_LINE), tie.score is not None and tie.score.winner == end
        ink = INK if team and (won or not tie.winner) else FAINT
        if team:
            sheet.badge(MARGIN + 52, y, team.colour)
        sheet.name(MARGIN + 80, y, name, 430, ink, bold=won)
        if tie.score:
            points = "forfeit" if tie.score.forfeit and not won else str(tie.score.points[end])
            sheet.write(RIGHT - 46, y, points, ink, bold=won, align="right", room=120)
        if won:
            sheet.write(RIGHT - 36, y, "✓", GOLD, bold=True)
    if not tie.winner and (verdict := wording.verdict(league, tie)):
        sheet.write(
            RIGHT, sheet.row(32), verdict.capitalize(), FAINT, FINE, align="right", room=RIGHT
        )
    sheet.row(10)


def _as_text(league: League, tie: Tie) -> str:
    home, away = (shorten(name, 30) for name in wording.ends(tie))
    middle = "–".join(map(str, tie.score.points)) if tie.score else "v"
    verdict = wording.verdict(league, tie)
    return f"{tie.number}: {home} {middle} {away}" + (f" ({verdict})" if verdict else "")
