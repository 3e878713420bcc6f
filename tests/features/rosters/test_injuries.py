"""Injuries and Scars that outlast a match."""

import pytest

from quidbot.core.health import Health, Injury, Scar, Severity
from quidbot.features.rosters.injuries import _health
from quidbot.features.rosters.store.treatments import Aftermath, Treatment
from tests.bot.server import refused, text_of
from tests.features.match.matches import DAY, HOUR, record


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


async def test_a_heros_scar_is_kept_described_and_removed(server):
    await server.import_roster()
    for _ in range(40):
        await server.slash("play", game="skirmish", characters="Bram, Effie, Greta, Niall")
        await server.move_on_until("Full time")
        tallies = (await record(server))["result"]["tallies"]
        if scarred := [
            each["name"] for each in tallies if each["health"] and each["health"]["scars"]
        ]:
            break
    name = scarred[0]
    described = await server.slash(
        "injury describe", character=name, description="A crescent", scar="1"
    )
    assert "A crescent" in text_of(described)
    number = str((await record(server))["match"])
    await server.slash("season void", match=number)
    assert "A crescent" not in text_of(await server.slash("character show", name=name))
    await server.slash("season restore", match=number)
    assert "A crescent" in text_of(await server.slash("character show", name=name))
    stranger = server.member("stranger")
    assert "Only staff" in refused(await server.slash("injury remove", stranger, character=name))

    await server.slash("play", game="skirmish", characters=name)
    await server.slash("match join", seat=name)
    await server.slash("match next")
    assert "A crescent" in text_of(await server.slash("move", move="scars"))
    asked = await server.slash("injury remove", character=name, scar="1")
    assert "A crescent" in text_of(await server.slash("character show", name=name))
    assert "no longer" in text_of(await server.press(server.referee, "Remove it", asked))
    assert "no Injury" in refused(await server.slash("injury heal", character=name))
