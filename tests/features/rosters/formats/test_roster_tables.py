import json
import re

import pytest
from typer.testing import CliRunner

from quidbot.cli import app
from quidbot.core.lineup import Character
from tests.features.rosters.formats.support import CLEAN, DATA, outline, read, refusal, said

ROWS = [line.split(",") for line in CLEAN.splitlines()]
HEADER, BODY = CLEAN.split("\n", 1)


def joined(rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


def test_the_sample_reads_as_written():
    roster = read(CLEAN)
    adela = roster.entries[0]
    assert [t.name for t in roster.teams] == ["Gryffindor", "Slytherin", "Ravenclaw", "Hufflepuff"]
    assert (len(roster.entries), adela.row, roster.remarks) == (36, 2, [])
    assert outline(roster)[0] == ("Adela Quarrie", "Gryffindor", "chaser", "captain")
    assert adela.abilities == {
        **{"body": 2, "mind": 3, "reaction": 3, "presence": 2},
        **{"broomflying": 5, "chaser": 4, "beater": 0, "keeper": 0, "seeker": 0},
    }


MESSY = {
    "excel": (DATA / "four-houses-from-excel.csv").read_bytes(),
    **{name: CLEAN.replace(",", mark) for name, mark in {"tabs": "\t", "semicolons": ";"}.items()},
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be")},
    **{code: CLEAN.encode(code) for code in ("cp1252", "mac_roman")},
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled returns": CLEAN.replace("\n", "\r\r\n"),
    "title": f"The Cup, by team\n\n{CLEAN}",
    "excel's hint": f"sep=,\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "empty columns": joined(["", *row[:2], "", *row[2:], ""] for row in ROWS),
    "spaces": joined([f" {cell}\xa0" for cell in row] for row in ROWS),
    "quotes": joined([f' "{cell}" ' for cell in row] for row in ROWS),
    "reversed": joined(row[::-1] for row in ROWS),
    "case": HEADER.upper() + "\n" + BODY.replace("Chaser", "cHASER"),
    "other headings": "Character Name,House,Role,Captain?,Sub,Played by,Body (1-4),Mind,Reaction,"
    "Presence,Flying,Chaser skill,Beater,Keeper,Seeker\n" + BODY,
    **{form: re.sub(r"\d", rf"\g<0>{form}", CLEAN) for form in (".0", "E+00")},
    "decimal commas": re.sub(r"\d", r"\g<0>,00", CLEAN.replace(",", ";")),
    **{yes: CLEAN.replace("yes", yes) for yes in ("x", "TRUE", "1.0", "✓")},
    "markdown": "```\n"
    + joined(["", *r, ""] for r in [ROWS[0], ["---"] * 15, *ROWS[1:]]).replace(",", " | ")
    + "\n```",
    "lined up": "\n".join("".join(cell.ljust(22) for cell in row) for row in ROWS),
    "header again": CLEAN.replace("Jory", f"{HEADER}\nJory"),
    "total and note": f"{CLEAN}Total,,,,,,80,76\n\nUpdated in May\n",
    "terminal colours": CLEAN.replace("Adela Quarrie", "\x1b[32mAdela Quarrie\x1b[0m"),
}


@pytest.mark.parametrize("form", MESSY)
def test_a_messy_file_reads_as_the_clean_one(form):
    assert said(read(MESSY[form])) == said(read(CLEAN))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Гарри Поттер", "Гермиона Грейнджер", "Виктор Крам"]),
        ("cp1250", ["Łukasz Żółć", "Małgorzata Wąs"]),
        ("cp1252", ["Éloïse O’Néill", "Søren Åberg", "João Muñoz", "ZOË’S"]),
        ("utf-8", ["张伟", "ليلى", "Ἀθηνᾶ"]),
    ],
)
def test_names_in_other_scripts_survive(encoding, names):
    text = "name,team,position\n" + "".join(f"{name},Reds,Chaser\n" for name in names)
    assert [entry.name for entry in read(text.encode(encoding)).entries] == names


@pytest.mark.parametrize(("encoding", "remarks"), [("cp1252", 1), ("mac_roman", 1), ("utf-8", 0)])
def test_a_guess_at_accents_is_pointed_out(encoding, remarks):
    roster = read("name,team,position\nZoë,Reds,Chaser\n".encode(encoding))
    assert str(roster.model_dump()).count("guess at its accents") == remarks


def test_every_error_is_listed_by_row():
    lines = refusal(
        "Cup\nname,team,position,captain,body\n\nAnn,Reds,Chasr,maybe,5\nBo,Reds,Keeper,,2.5\n"
        ",Reds,Seeker,,2\nBO,Reds,Beater,,2\n"
    ).splitlines()
    assert lines[0] == "roster.csv has 6 problems, so none of it was used."
    assert [line[:5] for line in lines[1:]] == ["Row 4"] * 3 + ["Row 5", "Row 6", "Row 7"]
    assert "Did you mean Chaser?" in lines[1]
    assert "from 1 to 4, not “5”" in lines[3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("name,team\n", "no characters"),
        ("Ann,Reds,Chaser\n", "no header"),
        ("name,character\nAnn,Bo", "both give the name"),
        ("name,team,postion\nAnn,Reds,Chaser", "slip for Position"),
        ("name,broomflyng\nAnn,4", "slip for Broomflying"),
        ("name,team\nQuarrie, Ann,Reds", "Row 2: This row has more cells"),
        ('name,team,notes\nAnn,Reds,"oops\nBo,Reds,\n', "Row 2: a quote mark is never closed"),
        ("name,position,reserve\nAnn,Reserve Chaser,no", "both yes and no"),
        ("name,team,captain\nAnn,Reds,x\nBo,Reds,x", "already has a captain, Ann on row 2"),
        ("name,team\nAnn,Reds\nBo,Reds.", "almost the team"),
        ("name,team,colour\nAnn,Reds,red\nBo,Reds,blue", "colour is given as both"),
        ("name,owner\nAnn,1.23457E+17", "rounded the owner's id"),
        ("name,owner\nAnn,<@1> <@2>", "not one person"),
        ("name,owner\nAnn,99999999999999999999", "not a Discord id"),
        ("name,team\nAnn,#REF!", "formula that gives #REF!"),
        ("name,potions\nAnn,4\nBo,3\nCy,lots", "Row 4: Potions must be"),
        ("name,team\n" + "ﷺ" * 40 + ",Reds", "over 40 characters"),
        (f"name,team\n{'n' * 41},Reds", "over 40 characters"),
        ("Ann,Reds,Chaser\nname,team,position\nBo,Reds,Keeper", "above the header"),
        ("name,body,mind\nAnn,1,2\nname,mind,body\nBo,1,2", "header differs"),
        ("name   body   mind\nAnn        3", "does not line up"),
        (b"\xd0\xcf\x11\xe0", "damaged, locked with a password"),
        (b"name,team\nA\0nn,Reds\n", "NUL"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text)


def test_whatever_is_not_used_gets_a_remark():
    roster = read("Cup\nname,year,wand,potions (body),\nAnn,5,Oak,4,stray\n")
    assert (roster.entries[0].abilities, roster.entries[0].ruling) == (
        {"potions": 4},
        {"potions": "body"},
    )
    for word in (
        "“Cup”",
        "“wand” will be on the sheets",
        "further skill",
        "Column 5",
        "No team",
    ):
        assert word in "\n".join(roster.remarks)


def test_a_misspelt_team_is_pointed_out():
    roster = read(CLEAN.replace("Gale,Gryffindor", "Gale,Gryfindor"))
    assert roster.remarks == ["“Gryfindor” was read as a team of its own. Did you mean Gryffindor?"]


@pytest.mark.parametrize(
    "text",
    [
        "team,name,position\nReds,Ann,Chaser\n,Bo,Keeper\nBlues,Cy,Seeker\n,Di,Beater",
        "name,position\nReds\nAnn,Chaser\nBo,Keeper\n\nBlues\nCy,Seeker\nDi,Beater",
        "Reds\nname,position\nAnn,Chaser\nBo,Keeper\nBlues\nname,position\nCy,Seeker\nDi,Beater",
        "player,team,pos\nAnn,REDS,c\nBo,Reds,k\nCy,Blues,s\nDi,blues,b",
        "Name - Team - Position\nAnn - Reds - Chaser\nBo - Reds - Keeper\nCy - Blues - Seeker\n"
        "Di - Blues - Beater",
    ],
)
def test_teams_are_found_however_they_are_laid_out(text):
    assert outline(read(text)) == [
        ("Ann", "Reds", "chaser"),
        ("Bo", "Reds", "keeper"),
        ("Cy", "Blues", "seeker"),
        ("Di", "Blues", "beater"),
    ]


def test_names_may_be_split_and_roles_combined():
    roster = read("first name,surname,position,status\nDan,Ash,Keeper (VC),\nDaniel,Ash,Chaser,Sub")
    assert outline(roster) == [
        ("Dan Ash", None, "keeper", "deputy"),
        ("Daniel Ash", None, "chaser", "reserve"),
    ]


@pytest.mark.parametrize(
    ("typed", "owner"),
    [
        *(
            (form.format(123456789012345678), 123456789012345678)
            for form in ("{}", "<@{}>", "<@!{}>", "'{}", '="{}"')
        ),
        ("@ann.q", "ann.q"),
        ("Ann#1234", "Ann#1234"),
        ("NPC", None),
        ("", None),
    ],
)
def test_owners(typed, owner):
    assert read(f"name,discord\nAnn,{typed}").entries[0].owner == owner


def test_an_update_keeps_what_the_file_does_not_mention():
    old = Character(
        name="Ann", position="keeper", captain=True, reserve=True, abilities={"body": 4, "mind": 1}
    )
    new = read("name,reserve,body,mind\nANN,,,3").entries[0].over(old)
    assert new == old.model_copy(update={"reserve": False, "abilities": {"body": 4, "mind": 3}})


def test_the_limits():
    rows = [f"Player {n},Team {n // 10}" for n in range(2001)]
    assert len(read("\n".join(["name,team", *rows[:2000]])).entries) == 2000
    assert "over 2,000 characters" in refusal("\n".join(["name,team", *rows]))
    assert "over 1 MB" in refusal(CLEAN + " " * 1_000_000)


def test_roster_check_prints_one_document():
    file = str(DATA / "four-houses-from-excel.csv")
    result = CliRunner().invoke(app, ["roster", "check", file, "--json"])
    first = json.loads(result.stdout)["characters"][0]
    assert [first[key] for key in ("name", "team", "position", "captain")] == [
        *("Adela Quarrie", "Gryffindor", "chaser", True)
    ]
    assert first["abilities"]["broomflying"] == 5
    assert "skipped as a title" in result.stderr
    assert "36 characters in 4 teams." in CliRunner().invoke(app, ["roster", "check", file]).stdout


def test_the_second_position_is_noted_and_a_vacancy_is_nobody():
    roster = read(
        "name,team,position\nAnn,Reds,Chaser/Reserve Seeker\nNPC,Reds,Beater\nNPC,Reds,Beater"
    )
    assert outline(roster) == [("Ann", "Reds", "chaser")]
    assert roster.remarks[0] == "Row 2 also gives Seeker. The first position was taken."


@pytest.mark.parametrize("typed", ["5", "5.0", "5th", "Year 5", "Y5", "fifth-year", "5th Yr"])
def test_a_school_year_is_read_however_it_is_written(typed):
    assert read(f"name,year\nAnn,{typed}").entries[0].year == 5


def test_other_columns_are_kept_unless_they_are_about_the_player():
    roster = read(
        "name,year,pronouns,broom,Wand,Age,OOC name,Alt of,Friend\n"
        "Ann,Alumna,she/her,Comet,Oak,19,Sam,Bo,<@42>"
    )
    [ann] = roster.entries
    assert (ann.year, ann.pronouns, ann.broom) == (None, "she/her", "Comet")
    assert ann.details == {"Year as written": "Alumna", "Wand": "Oak", "Age": "19"}
    assert "“OOC name” is about the player" in "".join(roster.remarks)


@pytest.mark.parametrize("name", ["Ann (C)", "Ann & Bo", "Ann and Bo", "Captain Ann", "Zo\ufffd"])
def test_a_name_that_may_hold_more_is_kept_and_pointed_out(name):
    roster = read(f"name,team,position\n{name},Reds,Chaser")
    assert outline(roster) == [(name, "Reds", "chaser")]
    assert roster.remarks == [f"Row 2: all of “{name}” was taken as one name."]


@pytest.mark.parametrize("name", ["", "-", "N/A", "T.B.A.", "Reserved", "Open to applications"])
def test_a_row_for_an_empty_place_is_skipped(name):
    roster = read(f"name,team,position\nAnn,Reds,TBD\n{name},Reds,Keeper")
    assert outline(roster) == [("Ann", "Reds", None)]
    assert "skipped as an empty place" in roster.remarks[-1]


def test_a_second_position_leaves_the_first_as_it_is():
    roster = read(
        "name,position,Second position\nAnn,Chaser,Seeker\nBo,Seeker (reserve) / Chaser,\n"
        "Cy,Keeper/Reserve Seeker,"
    )
    assert outline(roster) == [
        ("Ann", None, "chaser"),
        ("Bo", None, "seeker", "reserve"),
        ("Cy", None, "keeper"),
    ]
    assert roster.entries[0].details == {"Second position": "Seeker"}
