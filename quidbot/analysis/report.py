"""A simulation in words. Given two summaries, everything here sets them side by side."""

from collections.abc import Sequence
from itertools import islice

from quidbot.analysis.summary import Summary, quantile
from quidbot.core.text import bold, small
from quidbot.core.view import View
from quidbot.mechanics.odds import percent

_MOMENTS_IN_A_VIEW = 6


def report_view(summary: Summary, changed: Summary | None = None) -> View:
    """Short enough for a phone. `quidbot.analysis.chart.chart` draws its picture."""
    summaries = [summary, changed] if changed else [summary]
    lines = [f"{bold(name)}: {' → '.join(row)}" for name, row in figures(summaries).items()]
    commonest = islice(moments(summaries).items(), _MOMENTS_IN_A_VIEW)
    lines += [small(f"⭐ {title}: {' → '.join(row)}") for title, row in commonest]
    return View(heading(summaries), [*lines, small(footnote(summaries))])


def heading(summaries: Sequence[Summary]) -> str:
    counts = dict.fromkeys(f"{each.matches:,}" for each in summaries)
    matches = "match" if list(counts) == ["1"] else "matches"
    return f"{' v '.join(summaries[0].sides)}: {' and '.join(counts)} simulated {matches}"


def footnote(summaries: Sequence[Summary]) -> str:
    note = "The computer played every seat. Brackets hold 95% confidence intervals."
    if len(summaries) == 1:
        return note
    before, after = (each.win_rate(0) for each in summaries)
    noise = ((before.high - before.low) ** 2 + (after.high - after.low) ** 2) ** 0.5 / 2
    verdict = "is beyond" if abs(after.share - before.share) > noise else "could be"
    return f"{note} The change in wins for {summaries[0].sides[0]} {verdict} chance."


def figures(summaries: Sequence[Summary]) -> dict[str, list[str]]:
    columns = [_figures(each) for each in summaries]
    names = dict.fromkeys(name for column in columns for name in column)
    return {name: [column.get(name, "none") for column in columns] for name in names}


def _figures(summary: Summary) -> dict[str, str]:
    rounds, matches = summary.rounds, summary.matches
    rows = {f"Wins, {name}": _wins(summary, side) for side, name in enumerate(summary.sides)}
    if summary.wins[None]:
        rows["No winner"] = _wins(summary, None)
    rows["Rounds"] = (
        f"median {quantile(rounds, 50)}, 95% within {quantile(rounds, 95)}, longest {max(rounds)}"
    )
    for side, name in enumerate(summary.sides):
        low, median, high = (quantile(summary.scores_of(side), each) for each in (5, 50, 95))
        rows[f"Score, {name}"] = f"median {median}, 90% from {low} to {high}"
    if summary.catches:
        rows["Snitch caught"] = percent(summary.catches / matches, 1)
    if summary.injuries:
        rows["Injuries"] = f"{summary.injuries / matches:.2f} a match"
    if summary.moments:
        rows["Star Moments"] = f"{summary.moments_a_round:.2f} a round"
    if summary.cast:
        rows["Players in a scene"] = percent(summary.in_a_scene()["all"])
    return rows


def _wins(summary: Summary, side: int | None) -> str:
    share, low, high = summary.win_rate(side)
    return f"{share:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def moments(summaries: Sequence[Summary]) -> dict[str, list[str]]:
    titles = dict.fromkeys(title for each in summaries for title in each.by_moment())
    return {title: [_moment(each, title) for each in summaries] for title in titles}


def _moment(summary: Summary, title: str) -> str:
    won = summary.moments[title, True]
    played = won + summary.moments[title, False]
    if not played:
        return "never"
    return f"{played / summary.matches:.3f} a match, {percent(won / played)} won"
