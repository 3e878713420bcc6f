"""What each release stored opens whole, and can be played on."""

import json
from dataclasses import replace

import pytest

from quidbot import games
from quidbot.core.text import plain
from quidbot.db.database import Database
from quidbot.features import presses
from quidbot.features.common import servers
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import opening, record, timing, undo
from quidbot.features.match.current import Match, here
from quidbot.features.match.verify import verify
from quidbot.features.rosters import exporting
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons import glory, standings
from quidbot.features.stories import log
from tests.promises.samples import SAMPLES


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture
def seen(sample):
    return sample.seen


@pytest.fixture
def staff(seen):
    return Actor(seen["server"], user=seen["referee"], manager=True)


@pytest.fixture
async def do(sample, tmp_path):
    database = await Database.open(sample.unpack(tmp_path / "quidbot.db"))
    yield Service(database, lambda: sample.seen["time"]).do
    await database.close()


async def document(request, number):
    return json.loads((await record.fetch(request, number)).downloads[0].content)


async def show_owners(request):
    settings = await servers.settings(request.tx)
    await servers.save_settings(request.tx, settings.model_copy(update={"show_owners": True}))


def holds(new, old):
    """Whether everything in the old JSON is still there. New keys are welcome."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


async def test_every_match_reads_as_it_did_and_sealed_ones_verify(do, sample, seen, staff):
    await do(staff, show_owners)  # Hidden, a record does not say who spoke for two characters.
    for old in seen["records"]:
        assert holds(await do(staff, document, old["match"]), old), f"match {old['match']}"
    sealed = [old for old in seen["records"] if old["seed"]]
    assert len(sealed) == 4
    fewest_rolls = {"format-1": 50, "format-2": 40}[sample.name]
    assert all(verify(json.dumps(old).encode())[0] > fewest_rolls for old in sealed)


async def test_the_season_the_roster_and_the_poses_are_whole(do, seen, staff):
    table = await do(staff, standings.show, "Quidditch Cup")
    assert all(fact in plain("\n".join(table.lines)) + table.picture.text for fact in seen["table"])
    exported = {
        each.name: each.content
        for each in (await do(staff, glory.export, "Quidditch Cup")).downloads
    }
    for name, text in seen["glory"].items():  # New columns are welcome, at the end.
        rows = [f"{row}," for row in exported[name].decode().splitlines()]
        assert all(any(row.startswith(f"{old},") for row in rows) for old in text.splitlines())
    teams = await do(staff, lambda request: rosters.every_team(request.tx))
    roster = exporting.as_roster(teams, await do(staff, lambda request: rosters.rows(request.tx)))
    assert holds(roster.model_dump(mode="json"), seen["roster"])
    pages = await do(staff, log.download, 1)
    assert all(seen["pose"] in each.content.decode() for each in pages.downloads)


async def test_its_house_rules_still_shape_a_new_match(do, staff):
    await do(staff, opening.practice)
    tables = (await do(staff, Match.here)).play.tables
    assert (tables.rules.snitch.points, tables.deck.chase.title) == (100, "After the Snitch")


@pytest.mark.parametrize("game", games.NAMES)
async def test_a_stopped_game_takes_its_old_button_undoes_and_plays_on(do, seen, staff, game):
    [stopped] = [each for each in seen["stopped"] if each["game"] == game]
    referee = replace(staff, channel=stopped["channel"])
    player = Actor(staff.server, stopped["channel"], seen["player"])
    before = await do(referee, Match.here)
    assert before.step_id == stopped["step"]

    await do(player, presses.press, stopped["button"])
    assert (await do(referee, Match.here)).row.head > before.row.head
    while (await do(referee, Match.here)).step_id != stopped["earlier_step"]:
        await do(referee, here(undo.undo))
    while (await do(referee, Match.here)).play.step:
        await do(referee, here(timing.move_on))

    await do(referee, here(record.seal))
    finished = await do(referee, document, before.row.id)
    assert finished["ending"] == "played"
    assert (
        verify(json.dumps(finished).encode())[1] == seen["records"][before.row.id - 1]["seed_hash"]
    )
