"""The match card. Home is a circle and a solid line, and away a diamond and a dashed one, so
nothing rests on colour alone."""

from collections.abc import Iterator
from itertools import accumulate, count, pairwise
from math import ceil, dist

from quidbot.core.drawing import Box, Drawing, Label, Line, Oval, Point, Polygon, Shape, ink_on
from quidbot.core.match_card import Honour, MatchCard
from quidbot.core.text import counted, signed
from quidbot.render import shapes

_WIDTH, _MARGIN = 720, 24
_PAPER, _STRIPE, _RULE, _INK, _SOFT = "#fbf7ee", "#f1eadb", "#d9d0bb", "#1f2328", "#57534a"
_TEXT, _ROW = 24, 40  # At 350 pixels wide, the text is still about 12 high.
_LEFT, _RIGHT, _CHART_HEIGHT = 112, _WIDTH - _MARGIN, 190
_MOST_COLUMNS, _HIGHLIGHTS, _SCORERS = 12, 3, 3
_DASH = 16  # With its gap.
_SIDES = (0, 1)


def paint(card: MatchCard) -> bytes:
    page = _Page(card)
    size = _WIDTH, round(page.y)
    return shapes.paint(Drawing(alt="", text="", size=size, background=_PAPER, shapes=page.shapes))


def _running_scores(card: MatchCard, side: int) -> list[int]:
    return list(accumulate(each.points[side] for each in card.rounds))


def _ticks(highest: int) -> range:
    """At most four round steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if 4 * each >= highest)
    return range(0, highest + step, step)


def _dashes(start: Point, end: Point) -> Iterator[tuple[Point, ...]]:
    number = max(1, round(dist(start, end) / _DASH))
    for n in range(number):
        shares = (n + 0.2) / number, (n + 0.8) / number
        yield tuple(
            (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares
        )


class _Page:
    """The card's shapes, from the top down."""

    def __init__(self, card: MatchCard) -> None:
        self.card = card
        self.shapes: list[Shape] = []
        self.y = 0
        self._scoreboard()
        if card.rounds:
            self._chart()
            self._rounds()
            self._credits()
            self._moments()
            self._honours()

    def _scoreboard(self) -> None:
        for side in _SIDES:
            team, middle = self.card.sides[side], 43 + 86 * side
            ink, won = ink_on(team.colour), self.card.winner == side
            room, score = 400 if won else 490, str(self.card.scores[side])
            self.shapes += [
                Box((0, middle - 43), (_WIDTH, middle + 40), team.colour, _INK),
                Label((72, middle), team.name, ink, 34, True, "left", room),
                Label((_RIGHT, middle), score, ink, min(54, 170 / len(score)), True, "right"),
            ]
            self._badge((42, middle), side, 14, ink)
            if won:
                self.shapes.append(Box((482, middle - 18), (560, middle + 18), ink, radius=8))
                self.shapes.append(Label((521, middle), "WON", team.colour, 22, True))
        self.shapes.append(Box((0, 172), (_WIDTH, 218), _INK))
        self.shapes.append(Label((_WIDTH / 2, 195), self.card.verdict, _PAPER, _TEXT, True))
        self.y = 218

    def _chart(self) -> None:
        running = [_running_scores(self.card, side) for side in _SIDES]
        ticks = _ticks(max(10, *(scores[-1] for scores in running)))
        slot = (_RIGHT - _LEFT) / len(self.card.rounds)
        self.y += 14 + _CHART_HEIGHT

        def level(score: int) -> float:
            """With room at both ends for a marker."""
            return self.y - _CHART_HEIGHT * (0.07 + 0.86 * score / ticks[-1])

        for tick in ticks:
            self.shapes.append(Line(((_LEFT, level(tick)), (_RIGHT, level(tick))), _RULE))
            self.shapes.append(
                Label((_LEFT - 14, level(tick)), str(tick), _SOFT, 22, align="right")
            )
        marks = [
            [(_LEFT + slot * (n + 0.5), level(s)) for n, s in enumerate(each)] for each in running
        ]
        for side in _SIDES:
            line = ((_LEFT, level(0)), *marks[side])
            strokes = (
                [dash for ends in pairwise(line) for dash in _dashes(*ends)] if side else [line]
            )
            for colour, width in (_INK, 6.5), (self.card.sides[side].colour, 4):
                self.shapes += [Line(stroke, colour, width) for stroke in strokes]
        for side in _SIDES if len(self.card.rounds) <= _MOST_COLUMNS else ():
            for mark in marks[side]:
                self._badge(mark, side, 10 - 2 * side)

    def _rounds(self) -> None:
        """A long match keeps each round's upper hand, but its points are summed in spells."""
        rounds = self.card.rounds
        slot, span = (_RIGHT - _LEFT) / len(rounds), ceil(len(rounds) / _MOST_COLUMNS)
        spells = {n: rounds[n : n + span] for n in range(0, len(rounds), span)}
        top = self._row("Round" if span == 1 else "Up to", stripe=False)
        for side in _SIDES:
            self._badge((_MARGIN + 18, self._row("", stripe=side == 0)), side)
        for first, spell in spells.items():
            x = _LEFT + slot * (first + len(spell) / 2)
            self.shapes.append(Label((x, top), str(spell[-1].number), _SOFT, 22))
            for side in _SIDES:
                points = str(sum(each.points[side] for each in spell))
                size = min(_TEXT, 1.3 * slot * span / len(points))
                self.shapes.append(Label((x, top + _ROW * (side + 1)), points, _INK, size, True))
        self._upper_hands(slot)
        if any(self.card.adjustments):
            self._by_side("Referee's points", [signed(each) for each in self.card.adjustments])

    def _upper_hands(self, slot: float) -> None:
        middle = self.y + 27
        self.shapes.append(Box((_MARGIN - 8, self.y), (_RIGHT, self.y + 54), _STRIPE))
        for word, y in ("Upper", middle - 12), ("hand", middle + 12):
            self.shapes.append(Label((_MARGIN, y), word, _SOFT, 22, align="left"))
        for n, each in enumerate(self.card.rounds):
            at = _LEFT + slot * (n + 0.5), middle
            if each.upper_hand is None:
                self.shapes.append(Label(at, "–", _SOFT, min(_TEXT, slot)))
            else:
                self._badge(at, each.upper_hand, min(11, slot / 2.6))
        self.y += 62

    def _credits(self) -> None:
        """Each side has a column: its leading scorers, and then its Keeper."""
        top = self.y
        for side, left in zip(_SIDES, (_MARGIN, _WIDTH // 2 + 12), strict=True):
            rows = [(name, counted(n, "goal")) for name, n in self.card.scorers[side][:_SCORERS]]
            rows += [(name, counted(n, "save")) for name, n in self.card.keepers[side][:1]]
            for number, (name, figure) in enumerate(rows):
                y = top + 17 + 32 * number
                self._badge((left + 8, y), side, 7)
                self.shapes += [
                    Label((left + 24, y), name, _INK, 22, align="left", room=196),
                    Label((left + 324, y), figure, _SOFT, 22, align="right", room=100),
                ]
                self.y = max(self.y, y + 25)

    def _moments(self) -> None:
        self._by_side("★ Star Moments won", [self.card.moments_won(side) for side in _SIDES])
        for moment in self.card.highlights(_HIGHLIGHTS):
            y = self.y + 17
            self._badge((_MARGIN + 18, y), moment.side, 9)
            self.shapes += [
                Label((68, y), moment.player, _INK, _TEXT, align="left", room=260),
                Label((_RIGHT, y), moment.title, _SOFT, _TEXT, align="right", room=356),
            ]
            self.y += 34
        self.y += 14

    def _honours(self) -> None:
        self._honour(self.card.catch, "The Snitch was never caught")
        if self.card.best:
            self._honour(self.card.best)
        self.y += 8

    def _honour(self, honour: Honour | None, otherwise: str = "") -> None:
        top, self.y = self.y, self.y + (90 if honour else 54)
        self.shapes.append(Box((_MARGIN - 8, top), (_RIGHT + 8, self.y - 8), _INK, radius=10))
        caption = f"{honour.title} · {honour.detail}" if honour else otherwise
        self.shapes.append(Label((_MARGIN + 6, top + 23), caption, "#f0cf6e", 22, align="left"))
        if honour:
            self._badge((_MARGIN + 18, top + 56), honour.side, 11, _PAPER)
            self.shapes.append(Label((68, top + 56), honour.name, _PAPER, 30, True, "left", 620))

    def _row(self, title: str, *, stripe: bool) -> float:
        """Starts a row, and returns its middle."""
        top, self.y = self.y, self.y + _ROW
        if stripe:
            self.shapes.append(Box((_MARGIN - 8, top), (_RIGHT, self.y), _STRIPE))
        self.shapes.append(Label((_MARGIN, top + _ROW / 2), title, _SOFT, 22, align="left"))
        return top + _ROW / 2

    def _by_side(self, title: str, figures: list[str]) -> None:
        y, self.y = self.y + _ROW / 2, self.y + _ROW
        self.shapes.append(Label((_MARGIN, y), title, _INK, _TEXT, True, "left"))
        for side, x in zip(_SIDES, (380, 556), strict=True):
            self._badge((x, y), side)
            self.shapes.append(Label((x + 22, y), figures[side], _INK, _TEXT, True, "left"))

    def _badge(self, at: Point, side: int, size: float = 11, edge: str = _INK) -> None:
        (x, y), colour, reach = at, self.card.sides[side].colour, size * 1.15
        if side == 0:
            self.shapes.append(Oval(at, (size, size), colour, edge, 2))
            return
        corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
        self.shapes.append(Polygon(corners, colour, edge, 2))
        self.shapes.append(Oval(at, (size / 4, size / 4), ink_on(colour)))
