"""Reading a list as it is posted: a team's name, then lines such as "Chaser: Ann (C)"."""

from dataclasses import dataclass, field
from itertools import zip_longest

from quidbot.core.lineup import FORMATION, Position
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.lines import Line, read_lines
from quidbot.features.rosters.formats.mentions import Mention, leading_roles, read_line
from quidbot.features.rosters.formats.values import Facts, is_vacancy, roles_in

_PLACES = {"position", "captain", "deputy"}
_MOST_WORDS = 3  # In a team's name that gets no remark.


@dataclass
class _Section:
    """A heading, and the characters beneath it."""

    heading: Line | None
    mentions: list[tuple[Place, Mention]] = field(default_factory=list)
    group: str = ""  # Such as "Chasers", until the next such line.
    outer: str = ""  # Such as "Reserves", when it stands over groups of its own.
    unfilled: Line | None = None  # The group's line, until a name comes beneath it.
    last: Line | None = None  # The latest that gave names.
    skipped: Line | None = None  # A note since then.

    def start_group(self, line: Line, group: str) -> None:
        if not _position(roles_in(group)):
            self.outer = ""
        elif self.unfilled and not _position(roles_in(self.group)):
            self.outer = self.group
        self.group, self.unfilled = f"{self.outer} {group}".strip(), line

    def skip(self, line: Line, draft: Draft) -> None:
        self.skipped = line if self.mentions else None
        draft.remark(f"{line.place}: {quoted(line.text)} was skipped as a note.")

    def read(self, line: Line, draft: Draft) -> None:
        if note := self.skipped:
            draft.fault(
                note.place,
                f"{quoted(note.text)} may introduce another team. Put that team's name in bold on "
                "a line of its own, or remove this line.",
            )
        if line.has_roles and line.spaced and not (self.unfilled or line.bulleted):
            self.group = self.outer = ""
        is_one_place = any(role.keys() & _PLACES for role in roles_in(self.group))
        if is_one_place and _position(leading_roles(line.text)):
            self.group = self.outer  # That place has been filled, or left empty.
        self.last, self.unfilled, self.skipped = line, None, None
        if line.emoji:
            draft.remark("Emoji beside characters' names were not used.")
        with draft.at(line.place):
            self.mentions += [(line.place, each) for each in read_line(line.text, self.group)]
        draft.check_room(len(self.mentions) // 2, "characters")  # "Captain: Ann" names Ann again.

    def ends_at(self, line: Line, following: Line | None) -> bool:
        """Whether this line is the next team's name."""
        if line.has_roles or following is None:
            return line.marked and not line.has_roles
        if line.bulleted:
            return following.bulleted and following.indent > line.indent
        if line.marked:
            return True
        if self.heading and self.heading.marked and (self.mentions or self.group):
            return False  # This list sets its teams out as headings, and the line is not one.
        heads_a_list = following.has_roles or following.group is not None
        if self.group:
            may_end = heads_a_list and not self.unfilled
            return may_end and (line.spaced or self._starts_again(following))
        return (following.bulleted or heads_a_list) and (line.spaced or not self._runs_on())

    def _starts_again(self, line: Line) -> bool:
        """Whether it is a label such as "Keeper", which the section has had and left behind."""
        roles = roles_in(line.group or "")
        return (
            len(roles) == 1 and roles != roles_in(self.group) and self._count(_position(roles)) > 0
        )

    def _runs_on(self) -> bool:
        """Whether the next line could hold the rest of "Chasers: Ann, Bo"."""
        text = self.last.text if self.last else ""
        position = _position(leading_roles(text))
        if position and fold(text).startswith(f"{position}s"):
            return self._count(position) < FORMATION[position]
        return text.endswith(",")

    def _count(self, position: Position | None) -> int:
        return sum(_position(each.roles) == position for _, each in self.mentions if position)


def _position(roles: list[Facts]) -> Position | None:
    return next((role["position"] for role in roles if "position" in role), None)


def read_pasted(text: str, draft: Draft) -> None:
    lines = read_lines(text, draft)
    listed = [line for line in lines if not line.is_prose]
    after = {line.place: following for line, following in zip_longest(listed, listed[1:])}
    names_only = not any(line.has_roles or line.bulleted for line in listed)
    sections = [_Section(None)]
    for line in lines:
        section = sections[-1]
        if line.is_prose:
            section.skip(line, draft)
        elif (group := line.group) is not None:
            section.start_group(line, group)
        elif section.ends_at(line, after[line.place]):
            sections.append(_Section(line))
        elif line.bulleted or line.has_roles or section.group or (names_only and section.heading):
            section.read(line, draft)
        elif line.spaced or line.text.endswith((".", "!", "?")):
            section.skip(line, draft)
        else:
            draft.fault(
                line.place,
                f"{quoted(line.text)} could be a team or a character. Put a team's name in bold or "
                "end it with a colon, and give a character a position, as in “Chaser: Ann”.",
            )
    for section in sections:
        _add(section, draft)


def _add(section: _Section, draft: Draft) -> None:
    heading = section.heading
    if label := section.unfilled:
        draft.remark(f"{label.place}: {quoted(label.text)} has no name beneath it.")
    if heading and not section.mentions:
        draft.remark(f"{heading.place}: {quoted(heading.text)} was skipped as a title.")
        return
    team = [(Column("team"), heading.team)] if heading else []
    if heading:
        if len(heading.team.split()) > _MOST_WORDS:
            draft.remark(f"{heading.place}: {quoted(heading.team)} was taken as a team's name.")
        draft.add(heading.place, [*team, (Column("emoji"), heading.emoji)])
    mentions = _merged(section.mentions)
    # A mark that a team's list uses at all is meant to be missing from the others.
    used = {key for _, each in mentions for role in each.roles for key in role} - {"position"}
    for place, mention in mentions:
        mention.remark(place, draft)
        draft.add(place, [*team, *mention.all_cells(), *((Column(key), "") for key in used)])


def _merged(mentions: list[tuple[Place, Mention]]) -> list[tuple[Place, Mention]]:
    """A line such as "Captain: Ann" adds to Ann's own line."""
    placed = {
        fold(each.name): each
        for _, each in mentions
        if each.has_position and not is_vacancy(each.name)
    }
    kept = []
    for place, mention in mentions:
        if mention.roles and not mention.has_position and fold(mention.name) in placed:
            placed[fold(mention.name)].cells += [*mention.cells, (Column("role"), mention.group)]
        else:
            kept.append((place, mention))
    return kept
