"""Seasons and fixtures, in words."""

from collections.abc import Sequence

from quidbot.core.text import bold, channel, listed
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store.seasons import Format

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
        team.name if team else f"Winner of {feeder}"
        for team, feeder in zip(tie.ends, feeders, strict=True)
    ]


def label(tie: Tie) -> str:
    return f"{tie.number}. {' v '.join(ends(tie))}"


def line(league: League, tie: Tie) -> str:
    """Such as "3. Gryffindor 210–60 Slytherin · match 5", with the winner in bold."""
    score = tie.score
    home, away = (
        bold(name) if score and score.winner == end else name for end, name in enumerate(ends(tie))
    )
    middle = f"{score.points[0]}–{score.points[1]}" if score else "v"
    return " · ".join([f"{tie.number}. {home} {middle} {away}", *_remarks(league, tie)])


def _remarks(league: League, tie: Tie) -> list[str]:
    if tie.in_play and tie.in_play.channel is not None:
        return [f"match {tie.in_play.match}, in {channel(tie.in_play.channel)}"]
    if not (tie.latest and tie.score):
        return [
            f"match {each.match} {'was abandoned' if each.void is None else 'is void'}"
            + (f" ({each.void})" if each.void else "")
            for each in tie.meetings[-1:]
        ]
    return [*filter(None, [verdict(league, tie)]), _source(tie)]


def verdict(league: League, tie: Tie) -> str:
    """What the score alone does not say."""
    if tie.score is None:
        return "being played" if tie.in_play else ""
    if tie.score.forfeit:
        return "forfeit" if tie.winner else "both forfeit"
    if tie.winner is None:
        return "drawn, so it needs a replay" if league.knock_out else ""
    return f"{tie.winner.name} win" if len(set(tie.score.points)) == 1 else ""


def _source(tie: Tie) -> str:
    assert tie.latest and tie.latest.result
    if tie.latest.match:
        return f"match {tie.latest.match}"
    reason = tie.latest.result.summary
    return "entered by hand" + (f" ({reason})" if reason else "")


def set_aside(league: League, tie: Tie) -> list[str]:
    return [
        f"Set aside: {league.teams[each.home].name} v {league.teams[each.away].name} "
        f"({f'match {each.match}' if each.match else 'entered by hand'}), as an earlier result "
        f"changed who plays fixture {tie.number}."
        for each in tie.set_aside[-1:]
    ]


def title_holders(names: Sequence[str]) -> str:
    if not names:
        return "No champion was named."
    return f"🏆 {bold(listed(names))} {'are champions' if len(names) == 1 else 'share the title'}."
