"""What is stored: nothing after a refusal, little after sealing, and never past the limit."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.db.database import Database
from quidbot.features import presses
from quidbot.features.common.buttons import DECLARED
from quidbot.features.common.request import Actor, Person, Service
from quidbot.features.common.servers import Pace
from quidbot.features.match import (
    board,
    current,
    desk,
    moves,
    opening,
    panel,
    record,
    rulings,
    seats,
    timing,
    undo,
)
from quidbot.features.match.current import Match, here
from quidbot.features.match.verify import verify
from tests.promises.samples import FORMAT_1

REFEREE = Actor(1, channel=1, user=1, name="Hooch", manager=True)
PEOPLE = [REFEREE, *(Actor(1, channel=1, user=n) for n in (2, 3, 4))]


@pytest.fixture
async def service(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "new_seed", lambda: "seed")
    database = await Database.open(tmp_path / "quidbot.db")
    yield Service(database, lambda: 1000.0)
    await database.close()


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def everything(path):
    tables = ("matches", "holders", "muted", "notices", "alarms")
    counts = sql(path, "SELECT count(*), sum(length(state)) FROM entries")
    return counts, [sql(path, f"SELECT * FROM {table}") for table in tables]


def typed_actions(match, choose):
    """Every command on a match, with words that may or may not fit."""
    who, other = (choose([*match.state.seats, "nobody", match.state.sides[0].name]) for _ in "ab")
    reason, game = choose(["", "why", "x" * 300]), match.play.game
    words = choose(["", "1", f"{who} 1", f"{who} -99", "nonsense"])
    return [
        (panel.join, who),
        (panel.join, ""),
        (seats.leave, who),
        (moves.move, f"{choose([*game.verbs, *game.pages])} {words}", choose(["", who])),
        (rulings.rule, f"{choose([*game.rulings, 'none'])} {words}", reason),
        (rulings.substitute, who, other, reason),
        (rulings.set_presence, who, choose([True, False]), reason),
        (rulings.give, who, Person(choose([2, 3]), bot=choose([True, False])), reason),
        (rulings.hand_over, Person(1), reason),
        (rulings.count, reason),
        (rulings.forfeit, "nobody", reason),
        (rulings.end, "x" * 300),
        (rulings.abandon, "x" * 300),
        (timing.move_on,),
        (timing.pause, reason),
        (timing.resume,),
        (timing.extend, choose(["5m", "soon"])),
        (timing.set_deadline, choose(["5m", "soon"]), choose(["all", "never"])),
        (undo.undo, reason),
        (record.explain, who),
        (desk.desk,),
        (desk.more,),
        (desk.ask_seal,),
    ]


@pytest.mark.parametrize("game", games.NAMES)
async def test_a_refusal_changes_nothing_whoever_does_whatever(service, game):
    chance, path, refusals, offered = random.Random(game), service.database.path, 0, []
    await service.do(REFEREE, opening.play, game)
    for _ in range(80):
        match, actor = await service.do(REFEREE, Match.here), chance.choice(PEOPLE)
        before = everything(path)
        try:
            if chance.random() < 0.5:
                action, *words = chance.choice(typed_actions(match, chance.choice))
                view = await service.do(actor, here(action), *words)
            else:
                choice = chance.choice([*offered[-20:], *board.board(match).choices()])
                view = await service.do(actor, presses.press, choice.action)
        except Refusal:
            refusals += 1
            view = View(lines=["You have no seat"])
        if "no seat" in " ".join(view.lines):
            assert everything(path) == before
        offered += view.choices()
    assert 0 < refusals < 80


@pytest.mark.parametrize("pace", Pace)
async def test_sealing_drops_the_states_and_nothing_that_can_be_seen(service, pace):
    async def seen(request):
        match = await Match.here(request)
        explained = await record.explain(match, "h1", 2)
        return await match.history(), await match.at_whistle(), explained

    await service.do(REFEREE, opening.practice, pace)
    await service.do(PEOPLE[1], here(panel.join), "h1")
    while (await service.do(REFEREE, Match.here)).play.step:
        await service.do(REFEREE, here(timing.move_on))
    history, whistle, explained = await service.do(REFEREE, seen)
    await service.do(REFEREE, here(record.seal))
    await service.do(REFEREE, here(rulings.set_void), "Testing")

    after, *rest = await service.do(REFEREE, seen)
    assert (after[:-2], rest) == (history, [whistle, explained])
    assert sql(service.database.path, "SELECT count(*) FROM entries WHERE state != x''") == [(2,)]
    document = await service.do(REFEREE, here(record.document))
    assert verify(json.dumps(document).encode())[0] == sum(len(each.rolls) for each in history)


async def test_a_round_is_stored_once_it_is_over_and_an_undo_brings_it_back(service):
    async def reach(round):
        while (match := await service.do(REFEREE, Match.here)).state.round < round:
            await service.do(REFEREE, here(timing.move_on))
        return match

    await service.do(REFEREE, opening.practice)
    await service.do(PEOPLE[1], here(panel.join), "h1")
    played, path = (await reach(3)).state.rounds[:2], service.database.path
    await service.do(PEOPLE[1], here(moves.move), "orders bold")
    assert sql(path, "SELECT count(*) FROM pasts") == [(2,)]
    for back_to in (2, 1):
        while (match := await service.do(REFEREE, Match.here)).state.round > back_to:
            await service.do(REFEREE, here(undo.undo))
        assert match.state.rounds == played[:back_to]
        assert match.state.scores == [
            sum(r.teams[n].points for r in played[:back_to]) for n in (0, 1)
        ]
    await service.do(REFEREE, here(rulings.end))
    await service.do(REFEREE, here(record.seal))
    assert sql(path, "SELECT count(*) FROM pasts") == [(1,)]


async def test_the_upgrade_packs_sealed_matches_and_keeps_results_counting(tmp_path):
    path = FORMAT_1.unpack(tmp_path / "old.db")
    await (await Database.open(path)).close()
    states = dict(sql(path, "SELECT match, count(*) FROM entries WHERE state != x'' GROUP BY 1"))
    for old in FORMAT_1.seen["records"]:
        assert states[old["match"]] == (2 if old["seed"] else len(old["history"]))
    assert sql(path, "SELECT id FROM matches WHERE official = practice") == []


async def test_a_match_at_its_limit_of_actions_can_only_be_ended(service, monkeypatch):
    monkeypatch.setattr(current, "MOST_ENTRIES", 2)
    await service.do(REFEREE, opening.practice)
    await service.do(REFEREE, here(timing.move_on))
    with pytest.raises(Refusal, match="which is the limit"):
        await service.do(PEOPLE[1], here(panel.join), "h1")
    await service.do(REFEREE, here(rulings.end))
    await service.do(REFEREE, here(record.seal))
    assert (await service.do(REFEREE, here(record.document)))["status"] == "sealed"


def test_every_button_does_something():
    assert [name for name, button in DECLARED.items() if not hasattr(button, "action")] == []


async def test_a_lobby_from_before_the_upgrade_gets_its_full_time_before_lapsing(service):
    await service.do(PEOPLE[1], opening.practice)
    with closing(sqlite3.connect(service.database.path)) as connection, connection:
        old = "json_remove(clock, '$.lapses', '$.reminder')"
        connection.execute(f"UPDATE matches SET wake_at = 1, clock = {old}")
    await service.do(Actor(1), timing.wake, 1)
    row = (await service.do(REFEREE, Match.here)).row
    assert (row.status, row.clock.lapses) == ("open", 1000 + 3 * 86400)
