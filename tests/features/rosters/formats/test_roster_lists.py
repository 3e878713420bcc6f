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
        "🦁 **Reds**\n- Chaser: Ann <@42> (star, Body 4, 5th year)\n- Keeper: Bo (C) @bo_b", "p.txt"
    )
    ann, bo = roster.entries
    assert (roster.teams[0].emoji, ann.owner, bo.owner) == ("🦁", 42, "bo_b")
    assert (ann.preset, ann.abilities, ann.captain, ann.reserve) == (
        "star",
        {"body": 4},
        False,
        None,
    )
    assert roster.remarks == ["Line 2: “5th year” was not used."]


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
