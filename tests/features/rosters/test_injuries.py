"""Injuries and Scars that outlast a match."""

import pytest

from quidbot.core.health import Health, Injury, Scar, Severity
from quidbot.features.match.current import Match
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.rosters.injuries import _health
from quidbot.features.rosters.store.treatments import Aftermath, Treatment
from quidbot.mechanics.injuries import stabilise
from tests.bot.server import text_of
from tests.features.match.matches import DAY, HOUR
from tests.features.rosters.looking import said, sheet


def hurt(*severities, scars=(), damage=5):
    injuries = [Injury(location=f"limb {n}", severity=each) for n, each in enumerate(severities)]
    return Health(damage=damage, injuries=injuries, scars=list(scars))


@pytest.mark.parametrize(
    ("later", "healed_at", "damage", "injuries"),
    [
        (HOUR, 0, 1, [Severity.SEVERE]),
        (DAY, 0, 0, []),
        (HOUR, 150, 0, []),
        (HOUR, 50, 1, [Severity.SEVERE]),
    ],
)
def test_a_rest_follows_the_match_and_town_comes_a_day_later(later, healed_at, damage, injuries):
    match = Aftermath(1, 100, 7, hurt(Severity.MINOR, Severity.SEVERE))
    health = _health([match], Treatment(healed_at=healed_at), 100 + later)
    assert (health.damage, [each.severity for each in health.injuries]) == (damage, injuries)


def test_a_scar_belongs_to_the_match_that_left_it():
    first = Aftermath(1, 100, 7, hurt(scars=[Scar(location="head")]))
    beside = Aftermath(2, 200, 7, hurt(scars=[Scar(location="torso")]))
    carried = Scar(location="head", origin="1.0", description="A bolt")
    after = Aftermath(3, 300, 7, hurt(scars=[carried]))

    def scars(*matches):
        return [scar.shown() for scar in _health(list(matches), Treatment(), 400).scars]

    assert scars(first, beside, after) == ["head Scar (“A bolt”)", "torso Scar"]
    assert scars(beside, after) == ["torso Scar"]  # The first match has been undone.


def test_a_match_that_is_not_official_neither_injures_nor_heals():
    official = Aftermath(1, 100, 7, hurt(Severity.SEVERE))
    friendly = Aftermath(2, 200, 7, hurt(scars=[Scar(location="head")], damage=0), official=False)
    health = _health([official, friendly], Treatment(), 300)
    assert (len(health.injuries), len(health.scars)) == (1, 1)


async def wound_effie(server, opener, player=None):
    """An expedition under way, in which Effie has just survived a Grievous Injury."""
    await server.slash("play", opener, game="skirmish", characters="Effie")
    await server.slash("match join", player or opener, seat="Effie")
    await server.slash("match next", opener)

    async def wound(request):
        match = await Match.numbered(request, 1)
        health = match.state.seat("Effie").health
        health.injuries.append(Injury(location="head", severity=Severity.GRIEVOUS))
        stabilise(health)
        await match.save(Entry(kind=Kind.NOTICE, by=By.CLOCK))

    await server.do(wound)


async def end(server, by=None):
    await server.slash("referee end", by)
    assert server.is_over()


async def test_a_scar_is_described_on_the_board_and_outlasts_a_restart(houses, sam, kit):
    await houses.slash("character claim", sam, name="Effie")
    await wound_effie(houses, houses.referee, sam)
    rude = {"description": "Ugly", "character": "Effie"}
    assert "Only their own player" in await said(houses, "injury describe", kit, **rude)
    assert "A crescent" in await said(houses, "injury describe", sam, description="A crescent")
    assert "A crescent" in text_of(await houses.slash("move", sam, move="scars"))
    await end(houses)
    await houses.restart()
    effie = await sheet(houses, "Effie")
    assert "Scar 1, head: A crescent" in effie
    assert "Severe head Injury" in effie


@pytest.mark.parametrize("own", [True, False])
async def test_a_members_match_scars_only_their_own_character(houses, sam, kit, own):
    await houses.slash("character claim", sam, name="Effie")
    if not own:
        await houses.slash("character give", name="Effie", to=kit)
    await wound_effie(houses, sam)
    await end(houses, sam)
    effie = await sheet(houses, "Effie")
    assert ("Scar 1" in effie, "Injury" in effie) == (own, False)


async def test_a_void_match_leaves_no_mark(houses):
    await wound_effie(houses, houses.referee)
    await end(houses)
    await houses.slash("injury describe", character="Effie", description="A crescent")
    await houses.slash("season void", match="1")
    assert "Scar" not in await sheet(houses, "Effie")
    await houses.slash("season restore", match="1")
    assert "A crescent" in await sheet(houses, "Effie")


@pytest.mark.parametrize(
    ("verb", "button", "mark"), [("heal", "Heal", "Injury"), ("remove", "Remove it", "Scar")]
)
async def test_treatment_asks_first(houses, verb, button, mark):
    await wound_effie(houses, houses.referee)
    await end(houses)
    asked = await houses.slash(f"injury {verb}", character="Effie")
    assert mark in await sheet(houses, "Effie")
    await houses.press(houses.referee, button, asked)
    assert mark not in await sheet(houses, "Effie")
