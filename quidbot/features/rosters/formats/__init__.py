"""Rosters as people keep them: spreadsheets, YAML and pasted lists."""

from quidbot.features.rosters.formats.abilities import read_abilities, write_abilities
from quidbot.features.rosters.formats.reading import MOST_BYTES, read_roster, read_typed
from quidbot.features.rosters.formats.roster import MOST_SHEETS, Entry, Format, Roster, TeamEntry
from quidbot.features.rosters.formats.values import read_colour, read_emoji
from quidbot.features.rosters.formats.writing import write_roster

__all__ = [
    "MOST_BYTES",
    "MOST_SHEETS",
    "Entry",
    "Format",
    "Roster",
    "TeamEntry",
    "read_abilities",
    "read_colour",
    "read_emoji",
    "read_roster",
    "read_typed",
    "write_abilities",
    "write_roster",
]
