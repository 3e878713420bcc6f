import pytest

from tests.features.rosters.formats.support import CLEAN, DATA, outline, read, refusal

EXPECTED = [
    ("Ann Ash", "Reds", "chaser", "captain"),
    ("Bo Fitch-Lowe", "Reds", "chaser"),
    ("Cy", "Reds", "seeker", "reserve"),
    ("Di", "Team C", "keeper"),
]
POSTS = [
    "Reds\nChaser: Ann Ash (C)\nChaser: Bo Fitch-Lowe\nSeeker: Cy (reserve)\nTeam C\nKeeper: Di",
    "# The Cup\nHere are the teams!\n\n## Reds\n1. Ann Ash - Chaser - Captain\n"
    "2. Bo Fitch-Lowe — chaser\n3. Cy, Seeker, sub\n---\n## Team C\n1. Di (Keeper)\n\nGood luck!",
    "__**Reds**__\n**Captain:** Ann Ash\n**Chasers:** Ann Ash & Bo Fitch-Lowe\n"
    "**Reserves:** Cy (Seeker)\n\n**Team C:**\n**Keeper**: Di\n**Seeker:** TBD",
    "Reds\nChasers\nAnn Ash ©\nBo Fitch-Lowe\nReserves\nCy - Seeker\n\nTeam C\nKeeper\nDi",
    "> Team: Reds\n> • Chaser Ann Ash [c]\n> • Bo Fitch-Lowe Chaser\n> • Reserve Seeker: Cy\n"
    "> • ~~Beater: Ed~~\n> Team: Team C\n> • Keeper -> Di",
    "- Reds\n  - Chaser 1: Ann Ash (C)\n  - Chaser 2: Bo Fitch-Lowe\n  - Seeker: Cy (R)\n"
    "- Team C\n  - Keeper: Di",
    "Players\n\nReds:\nAnn Ash\tChaser\tC\nBo Fitch-Lowe\tChaser\nCy\tSeeker\tReserve\n"
    "Team C:\nDi\tKeeper",
]
DOCUMENTS = [
    """
- {name: Ann Ash, team: Reds, position: chaser, captain: yes}
- {Character: Bo Fitch-Lowe, House: Reds, Role: Chaser}
- {name: Cy, team: Reds, position: seeker, reserve: true}
- {name: Di, team: Team C, position: keeper, captain: no}
""",
    """
teams:
  - name: Reds
    captain: Ann Ash
    players:
      - &chaser {name: Ann Ash, position: chaser}
      - {<<: *chaser, name: Bo Fitch-Lowe}
    reserves: {Cy: seeker}
  - name: Team C
    keeper: Di
""",
    """```yaml
Reds:
  chasers: [Ann Ash (C), Bo Fitch-Lowe]
  Cy:\xa0{position: seeker, reserve: x}
Team C:
\xa0\xa0- Keeper: Di
```""",
]


def test_the_pasted_sample_is_two_of_the_teams():
    roster = read((DATA / "pasted-from-discord.txt").read_bytes(), "message.txt")
    assert outline(roster) == outline(read(CLEAN))[:18]
    assert (roster.entries[0].abilities, roster.remarks) == ({}, [])
    assert roster.as_teams()[0].characters[0].abilities["chaser"] == 5


@pytest.mark.parametrize("post", POSTS)
def test_a_post_reads_however_it_is_set_out(post):
    assert outline(read(post, "post.txt")) == EXPECTED


@pytest.mark.parametrize("document", DOCUMENTS)
def test_yaml_reads_however_it_is_nested(document):
    assert outline(read(document, "roster.yaml")) == EXPECTED


def test_a_post_may_give_emoji_owners_presets_and_ratings():
    roster = read(
        "🦁 **Reds**\n- Chaser: Ann <@42> (star, Body 4, 5th year, she/her, prefect)\n"
        "- Keeper: Bo (C) @bo_b",
        "p.txt",
    )
    ann, bo = roster.entries
    assert (roster.teams[0].emoji, ann.owner, bo.owner) == ("🦁", 42, "bo_b")
    assert (ann.preset, ann.abilities, ann.captain, ann.reserve) == (
        "star",
        {"body": 4},
        False,
        None,
    )
    assert roster.remarks == ["Line 2: “prefect” was not used."]
    assert (ann.year, ann.pronouns) == (5, "she/her")


def test_yaml_keeps_names_as_typed():
    roster = read("- {name: 007, team: no, skills: {Potions (Body): 3.0}}", "r.yaml")
    assert (outline(roster), roster.entries[0].ruling) == (
        [("007", "no", None)],
        {"potions": "body"},
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("p.txt", "**Reds**\nChaser: Ann\nBo\nKeeper: Cy", "Line 3: “Bo” could be a team or"),
        ("p.txt", "Ann, Reds, Chaser", "Line 1: “Reds” after “Ann”"),
        ("p.txt", "**Reds**\n- Chasr: Ann", "Line 2: “Ann” after “Chasr”"),
        ("p.txt", "**Reds**\n- Chaser: Ann (reserv)", "may be a position or a mark"),
        ("p.txt", "**Reds**\n- Chaser: Ann\n- Keeper: ANN", "listed twice: see line 2"),
        ("p.txt", "Reds\nChaser: Ann\n\nAnd here are the Blues:\nChaser: Bo", "another team"),
        ("p.txt", "Reds\nChaser: Ann\nNow for the eagles\nChaser: Bo", "Line 3: “Now for the"),
        ("p.txt", "Reds\nChaser: Ann\n\nGo Reds!\n- Madam Hooch", "Line 4: “Go Reds!” may"),
        ("p.txt", "Reds\nChasers: Ann\nBo Li\nKeeper: Cy", "Line 3: “Bo Li” could be a team or"),
        ("p.txt", "Reds\nChaser: Ann is back", "more than a name"),
        ("p.txt", "Reds\nChaser: Ann or Bo", "more than a name"),
        ("p.txt", "Reds\nChaser: Ann played by Sam", "more than a name"),
        ("p.txt", "Reds\nChaser: Ann #7", "more than a name"),
        ("p.txt", "Reds\nChasers\nAnn\nBo - Keeper", "both “chaser” and “keeper”"),
        ("p.txt", "Hello there.", "no characters"),
        ("r.yaml", "- name: Ann\n  name: Bo", "line 2: name appears twice"),
        ("r.yaml", "- name: Ann\n- name: Bo\n  body: 9", "Line 2: Body must be"),
        ("r.yaml", "- name: [Ann, Bo]", "needs one value"),
        ("r.yaml", "- name: Ann\n\tteam: Reds", "spaces, not tabs"),
        ("r.yaml", "teams:\n- name: Reds\n  colour: #ff0000", "# starts a comment"),
        ("r.yaml", "teams:\n- {name: Reds, captain: Bo, players: [Ann]}", "not in this team"),
        ("r.yaml", "- !!python/object/apply:print [hello]", "starts with !"),
        ("r.yaml", "[" * 5000, "nests more than 20"),
        ("r.yaml", "&a [*a]", "nests more than 20"),
        (
            "r.yaml",
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "expands to over",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_is_refused_with_its_cause(name, text, cause):
    assert cause in refusal(text, name)


@pytest.mark.parametrize("file", sorted((DATA / "as-written").iterdir()), ids=lambda f: f.name)
def test_each_way_of_writing_a_list_means_the_same(file):
    assert outline(read(file.read_bytes(), file.name)) == AS_WRITTEN


AS_WRITTEN = [
    ("Ann Hale", "Gryffindor", "chaser", "captain"),
    ("Bo Finch", "Gryffindor", "chaser"),
    ("Cy Marsh", "Gryffindor", "keeper"),
    ("Di Rowan", "Gryffindor", "seeker"),
]
REST = "Keeper: Cy Marsh\nSeeker: Di Rowan"
LINES = f"Chaser: Ann Hale (C)\nChaser: Bo Finch\n{REST}"


@pytest.mark.parametrize(
    "post",
    [
        f"Gryffindor\nHere are your players:\n{LINES}\nCongratulations to our new Seeker",
        f"**Welcome back, everyone!**\nGryffindor.\n{LINES}\n\nSeeker try-outs are on Friday.",
        f"**Gryffindor Quidditch Team**\nChosen after a long and rainy trial.\n{LINES}",
        "Gryffindor\nChasers: Ann Hale (C) and Bo Finch. Keeper: Cy Marsh. Seeker: Di Rowan.",
        f"Gryffindor\nTeams announced today\nMeet The New Team!\n{LINES}\nBeater: None yet",
        f"Gryffindor\nCaptain Ann Hale\nChasers Ann Hale, Bo Finch\n{REST}",
        "Gryffindor\nChasers Ann Hale (C); Bo Finch; Keeper Cy Marsh; Seeker Di Rowan",
        "Gryffindor\nChasers: Ann Hale (C), Bo Finch | Keeper: Cy Marsh | Seeker: Di Rowan",
        "Gryffindor\nAnn Hale (Chaser, C), Bo Finch (Chaser), Cy Marsh (Keeper); Di Rowan - Seeker",
        f"Gryffindor\nAnn Hale - Chaser (captain).\nBo Finch (Chaser/Seeker)\n{REST}",
        f"Gryffindor\nChaser or Beater: Ann Hale (C)\nChaser: Bo Finch (reserve Seeker)\n{REST}",
        f"Gryffindor\nChasers: Ann Hale (C), Bo Finch, (vacant)\nBeater:\nBeater: NPC 2\n{REST}",
        f"Gryffindor\nChasers\nAnn Hale (C)\nBo Finch\n[OPEN]\nBeaters: 2 spots available!\n{REST}",
        "[center][size=150][COLOR=#a00][B]Gryffindor[/B][/COLOR][/size][img]a.png[/img][/center]"
        "[list=1][*]Chaser: [url=a?b=1]Ann Hale[/url] [C][*]Chaser: Bo Finch[*]Keeper: Cy Marsh"
        "[*]Beater: [s]Ed[/s][*]Seeker: Di Rowan[/list]",
        "<h2>Gryffindor</h2>" + LINES.replace("\n", "<br>"),
        "<div>Gryffindor</div><div>Chasers: Ann&nbsp;Hale (C) &amp; Bo Finch</div>" + REST,
        f"[center][color=red]Gryffindor\n[size=4]{LINES}",
        f"Gryffindor\nCurrent Roster\nCaptain\nAnn Hale\n{LINES}\nBeater: Free\nBeater: Closed",
        f"Gryffindor\nThe team:\nAs Follows\nDeputy:\n{LINES}",
        f"Gryffindor\nChasers\nAnn Hale (C)\nBo Finch\nKeeper\n{REST}".replace("\n", "\n\n"),
        f"Gryffindor team:\n{LINES}",
        f"[spoiler=Gryffindor]\n{LINES}\n[/spoiler]",
        f"== Gryffindor ==\n* '''Chasers:''' Ann Hale (C), [Bo Finch](https://a.example)\n{REST}",
        f"Gryffindor\nAutumn Term\nDrumroll please...\n{LINES}\nKeeper tryouts Friday",
        f"Sam — Today at 14:02\n~ Gryffindor Quidditch Team 1997/98 ~\n**Starting Seven**\n{LINES}",
        f"Gryffindor (3 wins)\nChasers ~ Ann Hale (C) • Bo Finch\n{REST}",
        f"Gryffindor\nCaptain » Ann Hale\nChasers: Ann Hale/Bo Finch\n{REST}",
        "Gryffindor\nChaser 1 Ann Hale (C)\nChaser..Bo Finch\nCy Marsh as Keeper\nDi Rowan·Seeker",
        f"Gryffindor\n{LINES}\nChaser: Your name here\nBeater: To be announced\nBeater: Apply now!",
    ],
)
def test_a_post_as_people_write_it(post):
    assert outline(read(post, "post.txt")) == AS_WRITTEN


def test_a_stop_that_belongs_to_a_name_stays():
    roster = read("Reds\nChaser: Bo Finch Jr.\nKeeper: Ann H.\nSeeker: Will St. Clair.", "p.txt")
    assert [e.name for e in roster.entries] == ["Bo Finch Jr.", "Ann H.", "Will St. Clair"]


def test_a_name_with_small_words_is_no_sentence():
    roster = read("Pride of the Isles\n- Ann van der Berg.\n- Keeper: Hi Jin", "p.txt")
    assert outline(roster) == [
        ("Ann van der Berg", "Pride of the Isles", None),
        ("Hi Jin", "Pride of the Isles", "keeper"),
    ]


def test_a_label_of_reserves_covers_its_whole_line():
    for line in ("Reserves: Ann (Chaser), Bo (Keeper)", "Reserves: Chaser Ann, Keeper Bo"):
        assert outline(read(f"Reds\n{line}", "p.txt")) == [
            ("Ann", "Reds", "chaser", "reserve"),
            ("Bo", "Reds", "keeper", "reserve"),
        ]


@pytest.mark.parametrize(
    "bench",
    [
        "**Second String**\nKeeper: Bo\nSeeker: Cy",
        "On the bench:\nBo - Keeper\nCy - Seeker",
        "Reserves\nKeeper\nBo\nSeeker\nCy",
    ],
)
def test_a_heading_over_the_reserves_is_no_team(bench):
    assert outline(read(f"**Reds**\nKeeper: Ann\n{bench}", "p.txt")) == [
        ("Ann", "Reds", "keeper"),
        ("Bo", "Reds", "keeper", "reserve"),
        ("Cy", "Reds", "seeker", "reserve"),
    ]


def test_a_team_begins_where_the_positions_start_again():
    post = "Reds\nKeeper\nAnn\nChasers\nBo\nCy\nReserve Chaser\nDi\nBlues\nKeeper\nEd"
    assert [e.team for e in read(post, "p.txt").entries] == ["Reds"] * 4 + ["Blues"]


@pytest.mark.parametrize(
    ("name", "text", "short"),
    [
        ("p.txt", "Reds\nBeaters: Fred and George Weasley", ["Fred"]),
        ("p.txt", "Reds\nBeaters Fred (C) & George Weasley; Keeper: Oliver", ["Fred"]),
        ("p.txt", "Reds\nChasers: Ron, Fred/George Weasley", ["Ron", "Fred"]),
        ("r.yaml", "Reds:\n- beaters: Fred and George Weasley", ["Fred"]),
        ("p.txt", "Reds\nBeaters: Fred and George", []),
        ("p.txt", "Reds\nChasers: NPC, Ann Hale, Bo and open spot", []),
        ("p.txt", "Reds\nKeeper: Oliver; Seeker: Harry Potter", []),
    ],
)
def test_a_surname_that_may_be_shared_is_asked_about(name, text, short):
    assert [remark for remark in read(text, name).remarks if "surname" in remark] == [
        f"Line 2: “{each}” was taken as a whole name. "
        "If they share a surname with “George Weasley”, write it out for each."
        for each in short
    ]
