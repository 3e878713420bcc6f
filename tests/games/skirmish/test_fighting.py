import pytest

from quidbot.core.errors import Refusal
from quidbot.games.skirmish import GAME
from quidbot.games.skirmish.rules import odds
from quidbot.games.skirmish.state import Outcome, Phase, Surprised
from tests.games.skirmish.scene import (
    declare,
    fight,
    health,
    hero,
    posted,
    purposes,
    rule,
    strengths,
)

PASS = [6, 6]


def test_the_fighter_beats_a_red_cap_on_an_8():
    play = fight("red cap", "fighter")
    declare(play, "act fighting", action=[2, 3], damage=[5])
    assert (strengths(play), play.state.fights_won) == ([0], 1)


def test_a_failed_attack_takes_the_monsters_damage_and_settles_its_attack():
    play = fight("red cap", "fighter")
    declare(play, "act fighting", action=[2, 2], strength=PASS)
    assert (strengths(play), hero(play).health) == ([5], health(2))
    assert purposes(play) == ["action", "strength"]


@pytest.mark.parametrize(("choice", "left", "taken"), [("glance", 5, 0), ("trade", 4, 2)])
def test_a_leg_injury_makes_the_attack_mixed(choice, left, taken):
    play = fight("red cap", "fighter", ada=health(0, "severe left leg"))
    play.make(hero(play), f"mixed {choice}")
    declare(play, "act fighting", action=[2, 3], damage=[1], strength=PASS)
    assert (strengths(play), hero(play).health.damage) == ([left], taken)


def test_a_safe_curse_that_fails_is_mixed():
    play = fight("pixie", "hexer")
    rule(play, "danger Ada safe")
    declare(play, "act curses", action=[1, 1], damage=[6])
    assert play.state.checks[0].outcome is Outcome.MIXED
    assert "4 damage" in posted(play, "Fight 1 is won in 1 round")
    assert strengths(play) == [0]


def test_surprised_heroes_trust_to_luck():
    dice = {"surprise": [3], "luck": [3, 3], "strength": PASS}
    play = fight("acromantula", "fighter", surprise="roll", dice=dice)
    assert play.state.fight.surprised is Surprised.HEROES
    assert (hero(play).health, purposes(play)) == (health(2), ["luck", "strength"])


@pytest.mark.parametrize(
    ("monsters", "dice", "surprised"),
    [
        ("troll, pixie", [3], "heroes"),
        ("troll", [2, 2], "monsters"),
        ("troll", [2, 3], "nobody"),
    ],
)
def test_surprise_uses_the_highest_chance(monsters, dice, surprised):
    play = fight(monsters, "fighter", surprise="roll", dice={"surprise": dice, "luck": [3, 4] * 2})
    assert (play.state.fight.surprised, hero(play).health) == (surprised, health())


def test_a_surprised_red_cap_does_not_hit_back_until_round_2():
    play = fight("2 red caps", "fighter", surprise="roll", dice={"surprise": [3, 2]})
    declare(play, "act fighting", action=[1, 1])
    assert (hero(play).health, purposes(play)) == (health(), ["action"])
    declare(play, "act fighting", action=[1, 1], strength=PASS, reaction=PASS)
    assert hero(play).health == health(2)


def test_fighting_fails_without_a_roll_as_a_reaction_to_a_troll():
    play = fight("troll", "fighter")
    page = GAME.pages["reactions"](play.state, play.tables, hero(play), "")
    assert [each.action for each in page.choices() if not each.enabled] == ["react fighting"]
    assert "Troll" in play.make(hero(play), "react fighting")
    declare(play, "still", strength=PASS)
    assert (hero(play).health, purposes(play)) == (health(3), ["strength"])


@pytest.mark.parametrize(("kind", "skill"), [("fighter", "Athletics"), ("healer", "Charms")])
def test_the_usual_reaction_has_the_best_odds(kind, skill):
    play = fight("troll", kind)
    declare(play, "still", reaction=PASS)
    assert [check.skill for check in play.state.checks] == [skill]


def test_a_charm_stops_the_monster_and_makes_one_roll_safer():
    play = fight("troll", "fighter", "healer", "hexer")
    declare(play, "still", "act charms", "act curses", action=[2, 2, 1, 1], damage=[5])
    assert (strengths(play), purposes(play)) == ([11], ["action", "action", "damage"])
    assert not play.state.fight.monsters[0].charmed


def test_a_statue_stops_the_monster_and_deals_1():
    play = fight("troll", "fighter", "healer")
    declare(play, "still", "act transfiguration", action=[3, 3])
    assert (strengths(play), purposes(play)) == ([13], ["action"])


def test_foresight_and_a_charm_together_succeed_outright():
    play = fight("troll", "healer", "healer")
    declare(play, "act divination", "act charms", action=PASS * 2)
    declare(play, "act fighting", "still", damage=[6])
    assert (strengths(play), purposes(play)) == ([8], ["damage"])


def test_a_step_worse_than_deadly_fails_outright():
    play = fight("pixie", "fighter", ada=health(0, "minor left leg", "minor right leg"))
    fighting = play.tables.uses["fighting"]
    assert odds.size_up(play.tables, hero(play), fighting).danger is odds.Danger.DEADLY
    rule(play, "danger Ada deadly")
    declare(play, "act fighting", strength=PASS)
    assert (hero(play).health.damage, purposes(play)) == (1, ["strength"])


def test_a_mixed_dodge_costs_1_strength_with_no_test():
    play = fight("troll", "fighter", ada=health(0, "severe torso"))
    declare(play, "act athletics", action=[2, 3])  # 5 + 2 + 1 + 2 reaches 10.
    assert (hero(play).health.damage, purposes(play)) == (1, ["action"])


def test_only_an_attack_can_be_dodged():
    play = fight("troll", "fighter", "hexer")
    with pytest.raises(Refusal, match="nothing to dodge"):
        play.make(hero(play, "Ben"), "act athletics")


def test_an_action_moves_to_the_weakest_monster_left():
    play = fight("pixie, troll, red cap", "fighter", "hexer")
    moves = ("act fight pixie", "act curses on pixie")
    declare(play, *moves, action=PASS * 2, damage=[3, 2], reaction=PASS * 2)
    assert strengths(play) == [0, 14, 3]


def test_a_monster_attacked_by_another_hero_still_attacks_its_target():
    play = fight("troll", "fighter", "hexer")
    declare(play, "still", "act curses", action=[1, 1], reaction=[1, 1], strength=PASS * 2)
    assert [each.health.damage for each in play.state.living] == [3, 3]


def test_a_majority_retreats_under_parting_blows():
    play = fight("troll, pixie", "fighter", "hexer", "healer")
    blows = {"victim": [3, 3], "luck": [3, 3, 3, 4], "strength": PASS}
    declare(play, "retreat", "retreat", "act charms", **blows)
    assert "Troll hits Cleo for 3." in posted(play, "Fight 1 is lost in 1 round")
    assert (play.step, play.result().winner) == (None, 1)


def test_half_is_no_majority_and_the_outvoted_fight_on():
    play = fight("troll", "hexer", "fighter")
    declare(play, "retreat", "still", action=PASS, damage=[1])
    assert play.state.phase is Phase.DECLARATION
    assert play.state.checks[0].seat == hero(play).id


def test_the_computers_heroes_follow_a_person_who_retreats():
    play = fight("troll", "fighter", "hexer", "healer", people=["h1"])
    declare(play, "retreat", luck=PASS)
    assert play.result().winner == 1


def test_the_party_must_retreat_after_round_12():
    play = fight("pixie", "fighter")
    for _ in range(12):
        assert not play.state.lost
        declare(play, "act athletics", luck=PASS)
    assert (play.step, play.result().winner) == (None, 1)


@pytest.mark.parametrize(("damage", "retreats"), [(5, False), (6, True)])
def test_the_computer_retreats_at_strength_0(damage, retreats):
    play = fight("pixie", "fighter", ada=health(damage))
    assert (GAME.policy(play, hero(play)) == "retreat") is retreats


def test_the_computer_chooses_for_the_silent_after_time_to_read():
    play = fight("troll", "fighter", "hexer")
    play.make(hero(play), "act fighting")
    assert (play.step.waiting, play.step.seconds) == (["h2"], 180)
    play.close()
    assert [check.seat for check in play.state.checks] == ["h1", "h2"]
    assert play.step.seconds == 60
