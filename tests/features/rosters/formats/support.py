from pathlib import Path

import pytest

from quidbot.core.errors import Refusal
from quidbot.features.rosters.formats import read_roster

DATA = Path(__file__).parents[3] / "data"
CLEAN = (DATA / "four-houses.csv").read_text(encoding="utf-8")


def read(content, name="roster.csv"):
    return read_roster(name, content.encode() if isinstance(content, str) else content)


def refusal(content, name="roster.csv"):
    with pytest.raises(Refusal) as caught:
        read(content, name)
    return str(caught.value)


def said(roster):
    """Everything that a roster says, apart from where it says it."""
    return [entry.model_dump(exclude={"row"}) for entry in roster.entries], roster.teams


def outline(roster):
    marks = ("captain", "deputy", "reserve")
    return [
        (e.name, e.team, e.position, *(mark for mark in marks if getattr(e, mark)))
        for e in roster.entries
    ]
