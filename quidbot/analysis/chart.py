"""A simulation as a chart: who wins, how long it takes, the scores, and the commonest moments."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from quidbot.analysis import report
from quidbot.analysis.summary import Summary, quantile
from quidbot.core.drawing import Box, Drawing, Label, Line, Shape

_WIDTH, _MARGIN, _BARS_FROM, _BARS_TO = 720, 24, 290, 590
_PAPER, _INK, _FAINT = "#ffffff", "#1f2328", "#e6e8eb"
_SERIES = ("#1f5fa8", "#f0a030")  # Dark and light, so that they differ without colour vision.
_TEXT, _MOST_COLUMNS, _MOST_MOMENTS = 20, 12, 8

Bar = tuple[float, str, tuple[float, float] | None]  # Its length, its label, and a whisker.


def chart(summary: Summary, changed: Summary | None = None) -> Drawing:
    summaries = [summary, changed] if changed else [summary]
    page = _Page()
    if changed:
        page.legend("First rules", "Second rules")
    page.bars("Wins, with 95% intervals", _wins(summaries), 1)
    page.columns("Rounds in a match", [each.rounds for each in summaries])
    page.bars("Median score, and the middle 90%", _scores(summaries))
    page.bars("Commonest Star Moments, in 100 matches", _moments(summaries))
    rows = [f"{name}: {' -> '.join(row)}" for name, row in report.figures(summaries).items()]
    return Drawing(
        alt=f"{report.heading(summaries)}. {'. '.join(rows[:3])}.",
        text="\n".join(rows),
        size=(_WIDTH, round(page.y) + _MARGIN),
        background=_PAPER,
        shapes=page.shapes,
    )


def _wins(summaries: Sequence[Summary]) -> dict[str, list[Bar]]:
    names: dict[int | None, str] = dict(enumerate(summaries[0].sides))
    if any(each.wins[None] for each in summaries):
        names[None] = "No winner"
    rates = {name: [each.win_rate(side) for each in summaries] for side, name in names.items()}
    return {n: [(r.share, f"{r.share:.1%}", (r.low, r.high)) for r in rates[n]] for n in rates}


def _scores(summaries: Sequence[Summary]) -> dict[str, list[Bar]]:
    def bar(scores: Counter[int]) -> Bar:
        low, median, high = (quantile(scores, percent) for percent in (5, 50, 95))
        return median, str(median), (low, high)

    sides = enumerate(summaries[0].sides)
    return {name: [bar(each.scores_of(side)) for each in summaries] for side, name in sides}


def _moments(summaries: Sequence[Summary]) -> dict[str, list[Bar]]:
    def bar(summary: Summary, title: str) -> Bar:
        often = 100 * summary.by_moment().get(title, (0, 0))[0] / summary.matches
        return often, f"{often:.0f}", None

    titles = islice(report.moments(summaries), _MOST_MOMENTS)
    return {title: [bar(each, title) for each in summaries] for title in titles}


class _Page:
    """Panels stacked from the top down."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.y = 0.0

    def legend(self, *names: str) -> None:
        for n, (name, colour) in enumerate(zip(names, _SERIES, strict=True)):
            x = _MARGIN + 200 * n
            self.shapes.append(Box((x, 22), (x + 22, 44), colour))
            self.shapes.append(Label((x + 32, 33), name, _INK, _TEXT, align="left"))
        self.y = 44

    def bars(self, title: str, rows: dict[str, list[Bar]], full: float | None = None) -> None:
        if not rows:
            return
        self._title(title)
        ends = (
            whisker[1] if whisker else size for row in rows.values() for size, _, whisker in row
        )
        full = full or max(1, *ends)
        for name, row in rows.items():
            middle, room = self.y + 12 * len(row), _BARS_FROM - _MARGIN - 8
            self.shapes.append(Label((_MARGIN, middle), name, _INK, _TEXT, align="left", room=room))
            for bar, colour in zip(row, _SERIES, strict=False):
                self._bar(bar, colour, full)
            self.y += 8

    def _bar(self, bar: Bar, colour: str, full: float) -> None:
        def x(value: float) -> float:
            return _BARS_FROM + (_BARS_TO - _BARS_FROM) * max(0, value) / full

        size, label, whisker = bar
        top, middle, bottom = self.y + 2, self.y + 12, self.y + 22
        self.shapes.append(Box((_BARS_FROM, top), (_BARS_TO, bottom), _FAINT))
        self.shapes.append(Box((_BARS_FROM, top), (x(size), bottom), colour))
        if whisker:
            ends = tuple((x(end), middle) for end in whisker)
            self.shapes += [Line(ends, _PAPER, 6), Line(ends, _INK, 3)]
        self.shapes.append(Label((_WIDTH - _MARGIN, middle), label, _INK, _TEXT, align="right"))
        self.y += 24

    def columns(self, title: str, series: list[Counter[int]]) -> None:
        self._title(title)
        first, last = min(map(min, series)), max(map(max, series))
        step = (last - first) // _MOST_COLUMNS + 1
        bins = [range(start, start + step) for start in range(first, last + 1, step)]
        shares = [[sum(each[n] for n in span) / each.total() for each in series] for span in bins]
        slot, tallest = (_WIDTH - 2 * _MARGIN) / len(bins), max(map(max, shares))
        base, width = self.y + 150, min(0.8 * slot, 100) / len(series)
        for n, (span, row) in enumerate(zip(bins, shares, strict=True)):
            middle = _MARGIN + slot * (n + 0.5)
            for place, share in enumerate(row):
                left, top = middle + width * (place - len(row) / 2), base - 125 * share / tallest
                self.shapes.append(Box((left, top), (left + width, base), _SERIES[place]))
                if share >= 0.005 and width > 36:
                    self.shapes.append(
                        Label((left + width / 2, top - 12), f"{share:.0%}", _INK, 16)
                    )
            name = f"{span[0]}+" if step > 1 else str(span[0])
            self.shapes.append(Label((middle, base + 18), name, _INK, _TEXT))
        self.y = base + 32

    def _title(self, title: str) -> None:
        self.shapes.append(Label((_MARGIN, self.y + 34), title, _INK, 24, True, "left"))
        self.y += 58
