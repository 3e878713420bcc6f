"""Reading a list as it is posted in Discord: a team's name, then "Chaser: Ann (C)"."""

from dataclasses import dataclass, field
from itertools import zip_longest

from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats.columns import Column
from quidbot.features.rosters.formats.draft import Draft, Place
from quidbot.features.rosters.formats.lines import Line, read_lines
from quidbot.features.rosters.formats.mentions import Mention, read_line


@dataclass
class _Section:
    """A heading, and the characters beneath it."""

    heading: Line | None
    mentions: list[tuple[Place, Mention]] = field(default_factory=list)
    group: str = ""  # Such as "Chasers", until the next such line.
    group_filled: bool = False

    def read(self, line: Line, draft: Draft) -> None:
        if line.has_roles and line.spaced and self.group_filled and not line.bulleted:
            self.group = ""
        self.group_filled = True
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
        if self.group:
            return line.spaced and self.group_filled and following.has_roles
        return following.bulleted or following.has_roles


def read_pasted(text: str, draft: Draft) -> None:
    lines = read_lines(text, draft)
    names_only = not any(line.has_roles or line.bulleted for line in lines)
    sections = [_Section(None)]
    for line, following in zip_longest(lines, lines[1:]):
        section = sections[-1]
        if (group := line.group) is not None:
            section.group, section.group_filled = group, False
        elif section.ends_at(line, following):
            sections.append(_Section(line))
        elif line.bulleted or line.has_roles or section.group or (names_only and section.heading):
            section.read(line, draft)
        else:
            _stray(line, draft)
    for section in sections:
        _add(section, draft)


def _stray(line: Line, draft: Draft) -> None:
    if line.spaced or line.text.endswith((".", "!", "?")) or len(line.text.split()) > 4:
        draft.remark(f"{line.place}: {quoted(line.text)} was skipped as a note.")
    else:
        draft.fault(
            line.place,
            f"{quoted(line.text)} could be a team or a character. Put a team's name in bold or "
            "end it with a colon, and give a character a position, as in “Chaser: Ann”.",
        )


def _add(section: _Section, draft: Draft) -> None:
    heading = section.heading
    if heading and not section.mentions:
        draft.remark(f"{heading.place}: {quoted(heading.text)} was skipped as a title.")
        return
    team = [(Column("team"), heading.text)] if heading else []
    if heading:
        draft.add(heading.place, [*team, (Column("emoji"), heading.emoji)])
    mentions = _merged(section.mentions)
    # A mark that a team's list uses at all is meant to be missing from the others.
    used = {key for _, each in mentions for role in each.roles for key in role} - {"position"}
    for place, mention in mentions:
        for aside in mention.asides:
            draft.remark(f"{place}: {quoted(aside)} was not used.")
        if mention.name:
            draft.add(place, [*team, *mention.all_cells(), *((Column(key), "") for key in used)])


def _merged(mentions: list[tuple[Place, Mention]]) -> list[tuple[Place, Mention]]:
    """A line such as "Captain: Ann" adds to Ann's own line."""
    placed = {fold(each.name): each for _, each in mentions if each.has_position}
    kept = []
    for place, mention in mentions:
        if mention.roles and not mention.has_position and fold(mention.name) in placed:
            placed[fold(mention.name)].cells += mention.cells
        else:
            kept.append((place, mention))
    return kept
