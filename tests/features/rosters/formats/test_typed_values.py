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


# Ares cuts a name at 14 letters, and a rating's word with its attribute at 16.
ARES_SHEET = """
+==~~~~~====~~~~====~~~~====~~~~=====~~~~=====~~~~====~~~~====~~~~====~~~~~==+
Ann Hale        Approved
-----[ Attributes ]-----------------------------------------------------------
Brawn:         @@       Average         Grit:          @@@      Good
Presence:      @        Poor            Reflexes:      @@@@     Exceptional
Wits:          @@@      Good

-----[ Action Skills ]--------------------------------------------------------
Broomflying:   @@@@@@   Exceptional (REFChaser:        @@@      Competent (BRA)
Composure:     @@@@     Good (GRI)      Keeper:                 Incapable (REF)
Seeker:        @@@@@@@@ Legendary (PER) Transfiguratio @@@@@@   Exceptional (WIT

Specialties: Feints (Chaser)

-----[ Background Skills ]----------------------------------------------------
Care of Magica @        Fair            Wizard Chess:  @@       Good

-----[ Languages ]------------------------------------------------------------
English:       @@@      Fluent

XP: 3                              Luck Points: 2
+==~~~~~====~~~~====~~~~====~~~~=====~~~~=====~~~~====~~~~====~~~~====~~~~~==+
"""
READ_ALOUD = """Ann Hale        Approved
Attributes
Brawn: 2 Average :: Grit: 3 Good ::
Presence: 1 Poor :: Reflexes: 4 Exceptional ::
Wits: 3 Good ::

Action Skills
Broomflying: 6 Exceptional  (REF) :: Chaser: 3 Competent  (BRA) ::
Composure: 4 Good  (GRI) :: Keeper: 0 Incapable  (REF) ::
Seeker: 8 Legendary  (PER) :: Transfiguration: 6 Exceptional  (WIT) ::

Specialties: Feints (Chaser)

Background Skills
Care of Magical Creatures: 1 Fair  :: Wizard Chess: 2 Good  ::

Languages
English: 3 Fluent  ::

XP: 3                              Luck Points: 2
"""


@pytest.mark.parametrize("sheet", [ARES_SHEET, READ_ALOUD], ids=["dots", "screen reader"])
@pytest.mark.parametrize("on_one_line", [False, True])
def test_a_pasted_ares_sheet_gives_its_ratings(sheet, on_one_line):
    pasted = " ".join(sheet.split()) if on_one_line else sheet
    attributes = {"body": 2, "grit": 3, "presence": 1, "reaction": 4, "mind": 3}
    action = {
        "broomflying": (6, "reaction"),
        "chaser": (3, "body"),
        "composure": (4, "grit"),
        "keeper": (0, "reaction"),
        "seeker": (8, "perception"),
        "transfiguration": (6, "mind"),
    }
    background = {"care of magical creatures": 1, "wizard chess": 2}
    ratings = attributes | {skill: level for skill, (level, _) in action.items()} | background
    ruling = {skill: attribute for skill, (_, attribute) in action.items()}
    assert read_abilities(pasted) == (ratings, ruling)
    assert read_abilities(write_abilities(ratings, ruling)) == (ratings, ruling)


def test_a_stored_skill_with_an_ares_name_stays_a_skill():
    assert read_abilities(write_abilities({"mind": 2, "wits": 7}, {}))[0] == {"mind": 2, "wits": 7}
