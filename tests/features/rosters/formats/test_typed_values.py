import re

import pytest

from quidbot.core.errors import Refusal
from quidbot.features.rosters.formats import (
    read_abilities,
    read_colour,
    read_emoji,
    write_abilities,
)


@pytest.mark.parametrize(
    "line",
    [
        "Body 3, Broomflying 5, Potions (Mind) 4",
        "body: 3; broom flying = 5.0\nPOTIONS 4 (mind).",
        "Body 3 Flying - 5 Potions(Mind)4",
    ],
)
def test_abilities(line):
    assert read_abilities(line) == (
        {"body": 3, "broomflying": 5, "potions": 4},
        {"potions": "mind"},
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Body 5", "from 1 to 4"),
        ("Chaser -1", "not “-1”"),
        ("Chaser 2.5", "not “2.5”"),
        ("Chaser 2,5", "a name and a number"),
        ("Potions", "a name and a number"),
        ("Body 2, body 3", "twice"),
        ("Potions (Luck) 3", "no attribute called"),
        ("Body (Mind) 3", "is an attribute"),
        ("Broomflyng 3", "slip for Broomflying"),
        ("A+B 3", "cannot name a skill"),
    ],
)
def test_unclear_abilities_are_refused(line, cause):
    with pytest.raises(Refusal, match=cause):
        read_abilities(line)


@pytest.mark.parametrize(
    ("typed", "colour"),
    [("#AE0001", "#ae0001"), ("ae0001", "#ae0001"), ("#f80", "#ff8800"), ("Dark Green", "#006400")],
)
def test_colours(typed, colour):
    assert read_colour(typed) == colour


@pytest.mark.parametrize("typed", ["", "bad", "#12345", "red and gold"])
def test_other_text_is_no_colour_or_emoji(typed):
    with pytest.raises(Refusal, match="not a colour"):
        read_colour(typed)
    with pytest.raises(Refusal, match="not an emoji"):
        read_emoji(typed)


ARES_SHEET = """
+==~~~~~====~~~~====~~~~====~~~~=====~~~~=====~~~~====~~~~====~~~~====~~~~~==+
Ann Hale                   Approved                  Age: 16
-------------------------------[ Attributes ]---------------------------------
Brawn:         @@       Average         Grit:          @@@      Good
Presence:      @        Poor            Reflexes:      @@@@     Exceptional
Wits:          @@@      Good
------------------------------[ Action Skills ]-------------------------------
Broomflying:   @@@@@    Great (REF)     Composure:     @@@@     Good (GRI)
Keeper:                 Incapable (REF) Chaser:        @@@      Competent (BRA)

Specialties: Feints (Chaser)
----------------------------[ Background Skills ]-----------------------------
Wizard Chess:  @@       Good
--------------------------------[ Languages ]---------------------------------
English:       @@@      Fluent
Luck Points: 2
+==~~~~~====~~~~====~~~~====~~~~=====~~~~=====~~~~====~~~~====~~~~====~~~~~==+
"""


@pytest.mark.parametrize(
    "pasted",
    [
        ARES_SHEET,
        " ".join(ARES_SHEET.split()),
        re.sub("@+", lambda dots: str(len(dots[0])), ARES_SHEET),
    ],
    ids=["as shown", "on one line", "for a screen reader"],
)
def test_a_pasted_ares_sheet_gives_its_ratings(pasted):
    attributes = {"body": 2, "grit": 3, "presence": 1, "reaction": 4, "mind": 3}
    skills = {"broomflying": 5, "composure": 4, "keeper": 0, "chaser": 3, "wizard chess": 2}
    ruling = {
        "broomflying": "reaction",
        "composure": "grit",
        "keeper": "reaction",
        "chaser": "body",
    }
    assert read_abilities(pasted) == (attributes | skills, ruling)
    assert read_abilities(write_abilities(attributes | skills, ruling)) == read_abilities(pasted)


def test_a_stored_skill_with_an_ares_name_stays_a_skill():
    assert read_abilities(write_abilities({"mind": 2, "wits": 7}, {}))[0] == {"mind": 2, "wits": 7}
