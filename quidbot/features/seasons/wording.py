"""Seasons and fixtures, in words. None of these names a channel, since it may be private."""

from collections import Counter
from collections.abc import Sequence

from quidbot.core.lineup import Position
from quidbot.core.text import bold, counted, listed, signed
from quidbot.features.seasons.league import League, Teams, Tie, Waiver
from quidbot.features.seasons.store.seasons import Adjustment, Change, Format

FORMATS = {
    Format.SINGLE: "Single round robin",
    Format.DOUBLE: "Double round robin",
    Format.KNOCKOUT: "Knock-out",
}
_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


def round_name(league: League, round: int) -> str:
    to_go = league.ties[-1].fixture.round - round
    named = league.knock_out and to_go < len(_LAST_ROUNDS)
    return _LAST_ROUNDS[to_go] if named else f"Round {round}"


def ends(tie: Tie) -> list[str]:
    feeders = tie.fixture.home_from, tie.fixture.away_from
    return [
        team.name if team else "Nobody" if tie.settled else f"Winner of {feeder}"
        for team, feeder in zip(tie.ends, feeders, strict=True)
    ]


def label(tie: Tie) -> str:
    return f"{tie.number}. {' v '.join(ends(tie))}"


def line(tie: Tie) -> str:
    """Such as "3. Gryffindor 210–60 Slytherin · match 5", with the winner in bold."""
    home, away = (
        bold(name) if team and team is tie.winner else name
        for team, name in zip(tie.ends, ends(tie), strict=True)
    )
    middle = "–".join(map(str, tie.score.points)) if tie.score else "v"
    return " · ".join(
        filter(None, [f"{tie.number}. {home} {middle} {away}", verdict(tie), _source(tie)])
    )


def verdict(tie: Tie) -> str:
    """What the score alone does not say."""
    if tie.score is None:
        return "being played" if tie.in_play else tie.waiver or ""
    if tie.score.forfeit:
        return "forfeit" if tie.winner else "both forfeit"
    if tie.winner is None:
        return "" if tie.settled else "drawn, so it needs a replay"
    return f"{tie.winner.name} win" if len(set(tie.score.points)) == 1 else ""


def _source(tie: Tie) -> str:
    if tie.waiver:
        return "by withdrawal" if tie.waiver is Waiver.WITHDRAWAL else ""
    if tie.latest and tie.latest.result and not tie.latest.match:
        return _because("entered by hand", tie.latest.result.summary)
    if tie.latest:
        return f"match {tie.latest.match}"
    if not tie.meetings:
        return ""
    last = tie.meetings[-1]
    return _because(
        f"match {last.match} {'was abandoned' if last.void is None else 'is void'}", last.void
    )


def _because(fact: str, reason: str | None) -> str:
    return f"{fact} ({reason})" if reason else fact


def set_aside(league: League, tie: Tie) -> list[str]:
    return [
        f"Set aside: {league.teams[each.home].name} v {league.teams[each.away].name} "
        f"({f'match {each.match}' if each.match else 'entered by hand'}), as an earlier result "
        f"changed who plays fixture {tie.number}."
        for each in tie.set_aside[-1:]
    ]


def adjustment(made: Adjustment, teams: Teams, points_name: str) -> str:
    what = {
        Change.DOCK: f"{counted(made.points, 'table point')} docked",
        Change.GLORY: f"{signed(made.points)} {points_name}",
        Change.ANNUL: "withdrawn, and their results annulled",
        Change.FORFEIT: "withdrawn, and their remaining fixtures forfeited",
    }
    return _because(f"{teams[made.team].name}: {what[made.kind]}", made.reason)


def positions(places: Sequence[Position]) -> list[str]:
    """Such as "2 Chasers" and "a Keeper"."""
    return [
        counted(count, place.title()) if count > 1 else f"a {place.title()}"
        for place, count in Counter(places).items()
    ]


def title_holders(names: Sequence[str]) -> str:
    if not names:
        return "No champion was named."
    return f"🏆 {bold(listed(names))} {'are champions' if len(names) == 1 else 'share the title'}."
