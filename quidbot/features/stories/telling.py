"""A match's history and poses, arranged as a story.

It draws only on what has been public: notes, announcements and the game's record. Moves and
accounts never reach it, and the seed and the other rolls do so only once the match is sealed.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from quidbot.core.dice import Roll, seed_hash
from quidbot.core.game import AnyPlay, Note
from quidbot.core.match_card import MatchCard
from quidbot.core.state import Seat, State
from quidbot.core.text import plain, shorten, signed, titled
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import MatchRow, Status
from quidbot.features.match.verify import rolls_in
from quidbot.features.stories.formats.story import Chapter, Passage, Story, Table, Team, Throw
from quidbot.features.stories.store import Pose

_MOST_SIDES = 1_000_000  # Above this, a roll is the lots of a shuffle, and means nothing to read.
_SIDES = {"team1": 0, "team2": 1, "home": 0, "away": 1}  # As rolls' keys name them.


def tell(
    row: MatchRow, play: AnyPlay, history: list[Entry], poses: list[Pose], card: MatchCard | None
) -> Story:
    sealed, result = row.status is Status.SEALED, play.result()
    chapters = _Chapters(play.state, play.game.record(play.state, play.tables), sealed)
    undone = entries.undone(history)
    for entry in history[1:]:
        chapters.add_entry(entry, entry.number in undone)
    for pose in poses:
        chapters.add_pose(pose)
    return Story(
        number=row.id,
        title=row.title,
        game=play.game.title,
        opened=datetime.fromtimestamp(history[0].at, UTC).date(),
        summary=result.summary if result.ending else "This match is still being played.",
        teams=list(_teams(play.state, result.scores)),
        honours=[(h.title, f"{h.name}, {h.detail}") for h in card.honours] if card else [],
        rounds=_score_by_round(card) if card and card.rounds else None,
        chapters=chapters.in_order(),
        seed_hash=seed_hash(row.seed),
        seed=row.seed if sealed else None,
    )


class _Chapters:
    def __init__(self, state: State[Seat], record: dict[str, Any], sealed: bool) -> None:
        self._state = state
        self._sealed = sealed
        self._public = {roll["key"]: roll for _, roll in rolls_in(record) if "key" in roll}
        self._thrown: dict[str, Throw] = {}
        self._chapters = defaultdict[int, Chapter](Chapter)

    def in_order(self) -> dict[int, Chapter]:
        return dict(sorted(self._chapters.items()))

    def add_entry(self, entry: Entry, undone: bool) -> None:
        if entry.announcement:
            who = entry.user_name or "The referee" if entry.by is By.REFEREE else ""
            lines = [entry.announcement, *([f"Reason: {entry.reason}"] if entry.reason else [])]
            self._at(entry.round).passages.append(Passage("ruling", who, lines, undone=undone))
        if undone:
            return
        for note in () if entry.kind is Kind.UNDO else entry.notes:  # It only repeats earlier ones.
            self._add_note(note)
        for roll in entry.rolls:
            self._add_roll(roll)

    def add_pose(self, pose: Pose) -> None:
        seat = self._state.seats.get(pose.seat)
        colour = self._state.sides[seat.side].colour if seat else None
        passage = Passage("pose", pose.name, pose.text.split("\n"), colour)
        self._at(pose.round).passages.append(passage)

    def _add_note(self, note: Note) -> None:
        passages = self._at(note.round).passages
        heading = f"Round {note.round}"  # The chapter has that already.
        if [plain(line) for line in note.lines] == [heading]:
            return
        if note.title:
            title = "" if note.title == heading else note.title
            passages.append(Passage("post", title, note.lines, note.colour))
        elif passages and passages[-1].kind == "play":
            passages[-1].lines.extend(note.lines)
        else:
            passages.append(Passage("play", "", list(note.lines)))

    def _add_roll(self, roll: Roll) -> None:
        public = self._public.get(roll.key, {})
        if roll.sides > _MOST_SIDES or not (self._sealed or public.get("dice") == roll.dice):
            return
        round, seat, purpose, _ = roll.key.split("/")
        level = titled(public.get("level") or "")
        throw = Throw(self._roller(seat), self._purpose(purpose), roll.sides, roll.dice, level)
        throws = self._at(int(round)).throws
        if self._thrown.get(roll.key) in throws:  # An undo has rolled it again, perhaps more dice.
            throws.remove(self._thrown[roll.key])
        self._thrown[roll.key] = throw
        throws.append(throw)

    def _roller(self, name: str) -> str:
        if name in _SIDES:
            return self._state.sides[_SIDES[name]].name
        seat = self._state.seats.get(name)
        return seat.name if seat else re.sub(r"(?<=\D)(?=\d+$)", " ", titled(name))

    def _purpose(self, purpose: str) -> str:
        """Without any seat's id, so that "h1-moment2" is "Moment"."""
        words = [word for word in purpose.split("-") if word not in self._state.seats]
        return " ".join(word.rstrip("0123456789") for word in words).strip().capitalize()

    def _at(self, round: int) -> Chapter:
        """An undo can leave rulings and poses in a round that has not come again."""
        return self._chapters[min(round, self._state.round)]


def _teams(state: State[Seat], scores: list[int]) -> Iterator[Team]:
    for number, (side, score) in enumerate(zip(state.sides, scores, strict=True)):
        seats = [seat for seat in state.seats.values() if seat.side == number]
        players = [(s.name, "Reserve" if s.benched else s.role) for s in seats]
        yield Team(side.name, side.colour, score, [p for p in players if p[0] != side.name])


def _score_by_round(card: MatchCard) -> Table:
    names = [side.name for side in card.sides]
    holders = {None: "–"} | {side: shorten(name, 18) for side, name in enumerate(names)}
    rows = [[str(r.number), *map(str, r.points), holders[r.upper_hand]] for r in card.rounds]
    if any(card.adjustments):
        rows.append(["Referee", *map(signed, card.adjustments), ""])
    return Table(["Round", *names, "Upper hand"], [*rows, ["Total", *map(str, card.scores), ""]])
