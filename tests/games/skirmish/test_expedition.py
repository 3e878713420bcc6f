import pytest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup
from quidbot.core.text import plain
from quidbot.games.skirmish import GAME
from quidbot.games.skirmish.state import Phase
from quidbot.render import to_png
from quidbot.rulebooks.tables import default_text, load_tables
from tests.games.skirmish.scene import declare, fight, health, hero, lobby, posted, rule, strengths
from tests.games.support import new_play, random_play

PASS = [6, 6]
THREAT = {"Pixie": 1, "Red Cap": 1, "Acromantula": 2, "Dark wizard": 2, "Troll": 3}


def with_guests(*guests, **options):
    return new_play(GAME, lineup=Lineup(teams=[], guests=list(guests), options=options))


@pytest.mark.parametrize(
    ("size", "totals"), [(1, [1, 1, 1]), (2, [2, 3, 4]), (3, [4, 6, 8]), (4, [7, 9, 11])]
)
def test_three_fights_of_the_right_threat_win_the_game(size, totals):
    play = lobby(*["fighter"] * size)
    play.dice.load(*[6] * 999, purpose="action")
    for purpose in ("reaction", "luck", "damage"):
        play.dice.load(*[6] * 999, purpose=purpose)
    play.play_out()
    assert [sum(THREAT[m.kind] for m in each.monsters) for each in play.state.fights] == totals
    assert (play.result().winner, play.result().scores) == (0, [3, 0])


def test_guests_bring_their_names_and_scars_and_the_party_is_made_up():
    ada = Character(name="Bryn Ashby", id=7, health=health(2, "minor head", scars=["torso"]))
    play = with_guests(ada, size="2")
    assert [each.name for each in play.state.seats.values()] == ["Bryn Ashby", "Bryn Ashby 2"]
    assert play.state.seats["h1"].health == ada.health
    play.play_out()
    tally = play.result().tallies[0]
    assert (tally.character, tally.health.scars[0].location) == (7, "torso")


def test_the_party_is_as_large_as_its_guests_up_to_four():
    guests = [Character(name=name) for name in "ABCDE"]
    assert [len(with_guests(*guests[:n]).state.seats) for n in range(5)] == [3, 1, 2, 3, 4]
    with pytest.raises(Refusal, match="room for 4"):
        with_guests(*guests)


def test_the_kind_of_hero_is_chosen_only_in_the_lobby():
    play = lobby("hex")
    assert "hero Healer" in [
        c.action for c in GAME.panel(play.state, play.tables, hero(play)).choices()
    ]
    play.close()
    with pytest.raises(Refusal, match="set out as a Hexer"):
        play.make(hero(play), "hero healer")


def test_the_panel_gives_exact_odds():
    play = fight("red cap", "fighter")
    labels = {c.action: c.label for c in GAME.panel(play.state, play.tables, hero(play)).choices()}
    assert labels["act fighting m1"].endswith("83%")  # 5 or more: 30 of 36.
    assert labels["act curses m1"].endswith("42%")  # 8 or more: 15 of 36.


def test_a_roll_is_explained():
    play = fight("troll", "fighter")
    declare(play, "act fighting", action=[3, 4], damage=[1])
    _, view = GAME.explain(play.state, play.tables, hero(play), None)
    assert [plain(line) for line in view.lines] == [
        "Fighting on Troll: success (10 against 10)",
        "Dice 3 and 4, Courage +2, Fighting +1.",
    ]


def test_a_person_who_referees_chooses_the_monsters():
    play = lobby("fighter", referee="person")
    play.close()
    play.settle()
    assert (play.state.phase, play.step.holds) == (Phase.MUSTER, True)
    assert "Threat 5 (usually 1)" in rule(play, "monsters 2 Pixies and a troll")
    play.settle()
    assert [each.name for each in play.state.fight.monsters] == ["Pixie 1", "Pixie 2", "Troll"]


@pytest.mark.parametrize("typed", ["", "0 trolls", "13 pixies", "7 pixies, 6 trolls", "dragon"])
def test_impossible_monsters_are_refused(typed):
    with pytest.raises(Refusal):
        rule(lobby("fighter"), f"monsters {typed}")


def pleading():
    play = fight("troll", "hexer", referee="person")
    declare(play, "try Music on troll: a lullaby")
    return play


def test_a_justified_skill_waits_for_the_referee_and_is_rolled_as_allowed():
    play = pleading()
    assert not play.state.checks
    assert "a lullaby" in plain("".join(GAME.board(play.state, play.tables).lines))
    rule(play, "allow Ada damage cunning")
    declare(play, action=[3, 4], damage=[4])
    check = play.state.checks[0]
    assert (check.parts, check.difficulty) == ({"Cunning": 2, "Music": -1}, 8)
    assert strengths(play) == [10]


def test_a_denied_skill_is_chosen_again():
    play = pleading()
    rule(play, "deny")
    assert play.step.waiting == ["h1"]


def test_an_absent_referee_stalls_nobody():
    play = pleading()
    play.close()
    assert play.state.checks[0].skill == "Curses"


def test_a_justified_skill_can_heal():
    play = fight("troll", "fighter", "healer", ada=health(1, "grievous head"), referee="person")
    declare(play, "still", "try Charms on Ada: episkey")
    with pytest.raises(Refusal, match="Healing is for"):
        rule(play, "allow damage")
    rule(play, "allow")
    declare(play, action=[2, 2], reaction=PASS)
    assert not hero(play).health.dying


def test_the_bot_judges_no_stories():
    play = fight("troll", "hexer")
    with pytest.raises(Refusal, match="cannot judge"):
        play.make(hero(play), "try Music: a lullaby")


def test_the_referee_redirects_monsters_and_corrects_strength():
    play = fight("2 pixies", "hexer", "healer", referee="person")
    rule(play, "target pixie 2 at Ben")
    rule(play, "strength Ben -2")
    assert [each.target for each in play.state.fight.monsters] == ["h1", "h2"]
    assert hero(play, "Ben").health == health(2)
    with pytest.raises(Refusal, match="from -4 to 2"):
        rule(play, "strength Ben 3")


def test_a_server_can_add_a_monster_but_must_keep_one_of_threat_1():
    file = "skirmish/monsters.yaml"
    dragon = (
        "Dragon: {strength: 30, damage: 5, surprise: 0, threat: 6,"
        " difficulty: {courage: 10, wisdom: 10, cunning: 10}}"
    )
    assert load_tables(GAME, {file: default_text(file) + dragon}).monsters["Dragon"].damage == 5
    with pytest.raises(Refusal, match="Threat of 1"):
        load_tables(GAME, {file: dragon})


@pytest.mark.parametrize("referee", ["bot", "person"])
def test_a_scarred_party_with_long_names_always_fits_a_message(referee):
    scars = ["head", "torso", "left arm", "right leg"] * 8
    guests = [Character(name=letter * 40, health=health(scars=scars)) for letter in "ABCD"]
    lineup = Lineup(teams=[], guests=guests, options={"referee": referee})
    for play in random_play(GAME, referee, lineup=lineup):
        board = GAME.board(play.state, play.tables)
        assert len(plain("\n".join(board.lines))) < 3500
        assert len(board.picture.text) <= 1200
    assert to_png(board.picture).startswith(b"\x89PNG")


def test_a_death_is_posted_with_the_round_that_brought_it():
    play = fight("troll", "fighter", "hexer", ada=health(1, "grievous head"))
    declare(play, "still", "still", luck=PASS, dying=[1])
    assert "Ada dies." in posted(play, "💀 Ada has died")


def test_town_says_what_it_heals():
    play = fight("pixie", "fighter", ada=health(1, "severe head"))
    declare(play, "retreat", luck=PASS)
    said = posted(play, "Back in Town")
    assert said == "🩹 Town heals Ada of the Severe head Injury."
    assert hero(play).health == health()


def test_only_a_scar_from_this_expedition_can_be_described_in_it():
    old = Character(name="Ada", id=7, health=health(scars=["torso"]))
    play = with_guests(old)
    with pytest.raises(Refusal, match="gained no Scar"):
        play.make(hero(play), "scar a tattoo of a pig")
    hero(play).health = health(scars=["torso", "head"])
    with pytest.raises(Refusal, match="set out with that Scar"):
        play.make(hero(play), "scar 1 a tattoo of a pig")
    play.make(hero(play), "scar a white streak")
    assert [scar.description for scar in hero(play).health.scars] == ["", "a white streak"]


def test_the_first_monsters_are_logged_in_round_one():
    play = new_play(GAME, people="all")
    play.close()
    assert {note.round for note in play.notes} == {1}
