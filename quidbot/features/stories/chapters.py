"""A match's commentary, rulings and poses, in the order in which a reader should meet them."""

import re
from collections import defaultdict

from quidbot.core.dice import Roll
from quidbot.core.game import Note
from quidbot.core.text import plain, titled
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Status
from quidbot.features.match.verify import rolls_in
from quidbot.features.stories import prose
from quidbot.features.stories.formats.story import Chapter, Passage, Throw
from quidbot.features.stories.speakers import Bylines
from quidbot.features.stories.store import Pose

_MOST_SIDES = 1_000_000  # Above this, a roll is the lots of a shuffle, and means nothing to read.
_SIDES = {"team1": 0, "team2": 1, "home": 0, "away": 1}  # As rolls' keys name them.


class Chapters:
    def __init__(self, match: Match, bylines: Bylines) -> None:
        record = match.play.game.record(match.state, match.play.tables)
        self._state, self._step, self._bylines = match.state, match.step_id, bylines
        self._sealed = match.row.status is Status.SEALED
        self._public = {roll["key"]: roll for _, roll in rolls_in(record) if "key" in roll}
        self._thrown: dict[str, Throw] = {}
        self._chapters = defaultdict[int, Chapter](Chapter)

    def in_order(self) -> dict[int, Chapter]:
        return dict(sorted(self._chapters.items()))

    def add_history(self, history: list[Entry], poses: list[Pose]) -> None:
        # The step that was open after each entry.
        steps = dict(enumerate([*(entry.step for entry in history[1:]), self._step], 1))
        undone, moved = entries.undone(history), _moved_by_undo(history, steps)
        following = defaultdict[int | None, list[Pose]](list)
        for pose in poses:
            following[pose.entry and moved.get(pose.entry, pose.entry)].append(pose)
        in_scene: list[Pose] = []
        for entry in history:
            self._add_ruling(entry, entry.number in undone)
            notes = [] if entry.number in undone or entry.kind is Kind.UNDO else entry.notes
            closed: list[Pose] = []
            if entry.step != steps[entry.number]:
                closed, in_scene = in_scene, []
            self._add_notes(notes, closed)
            for roll in () if entry.number in undone else entry.rolls:
                self._add_roll(roll)
            in_scene += [pose for pose in following[entry.number] if pose.in_scene]
            self._add_poses([pose for pose in following[entry.number] if not pose.in_scene])
        self._add_poses([*in_scene, *following[None]])

    def add_crowd(self, round: int, line: str) -> None:
        self._at(round).passages.append(Passage("stands", "", [line]))

    def _add_notes(self, notes: list[Note], poses: list[Pose]) -> None:
        """A scene's post opens with its setting, and poses go between that and the outcome. Of
        several scenes, a pose joins the one with its character, else that of the pose before."""
        scenes = {
            place: "\n".join(note.lines)
            for place, note in enumerate(notes)
            if note.title and not note.title.startswith(f"Round {note.round}") and note.lines[1:]
        }
        inside, scene = defaultdict[int | None, list[Pose]](list), next(iter(scenes), None)
        for pose in poses:
            seat = self._bylines.seat(pose)
            scene = next((n for n, text in scenes.items() if seat and seat.name in text), scene)
            inside[scene].append(pose)
        self._add_poses(inside[None])
        for place, note in enumerate(notes):
            if not inside[place]:
                self._add_note(note)
                continue
            passages = self._at(note.round).passages
            passages.append(Passage("post", note.title, note.lines[:1], note.colour))
            self._add_poses(inside[place])
            passages.append(Passage("outcome", "", note.lines[1:], note.colour, note.details))

    def _add_ruling(self, entry: Entry, undone: bool) -> None:
        if entry.announcement and entry.kind is not Kind.OPENING:
            who = entry.user_name or "The referee" if entry.by is By.REFEREE else ""
            lines = [entry.announcement, *([f"Reason: {entry.reason}"] if entry.reason else [])]
            self._at(entry.round).passages.append(Passage("ruling", who, lines, undone=undone))

    def _add_poses(self, poses: list[Pose]) -> None:
        bylines = self._bylines
        for pose in poses:
            name, lines = bylines.name(pose), prose.marked(pose.text, bylines.zone)
            colour = bylines.colour(pose)
            passage = Passage("stands" if bylines.in_stands(pose) else "pose", name, lines, colour)
            self._at(pose.round).passages.append(passage)

    def _add_note(self, note: Note) -> None:
        passages = self._at(note.round).passages
        heading = f"Round {note.round}"  # The chapter has that already.
        if [plain(line) for line in note.lines] == [heading]:
            return
        if note.title:
            title = note.title
            if title.startswith(heading):
                title = title.removeprefix(heading).removeprefix(": ").capitalize()
            passages.append(Passage("post", title, note.lines, note.colour, note.details))
            return
        if not passages or passages[-1].kind != "play":
            passages.append(Passage("play", "", []))
        passages[-1].lines.extend(note.lines)
        passages[-1].details.extend(note.details)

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


def _moved_by_undo(history: list[Entry], steps: dict[int, str]) -> dict[int, int | None]:
    """A pose from a step that was undone goes to where that step was played again. If it never
    was, the pose closes its round."""
    moved: dict[int, int | None] = {}
    for undo in reversed(history):
        later = range(undo.number, len(history) + 1)
        for number in range((undo.restored or undo.number) + 1, undo.number):
            if steps[number] != steps[undo.number]:
                again = next((each for each in later if steps[each] == steps[number]), None)
                moved[number] = again and moved.get(again, again)
    return moved
