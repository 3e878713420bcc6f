"""Scenes as people meet them: by the board's buttons, with undo, Details and the sealed record."""

import json

from quidbot.features.match.verify import verify
from tests.bot.server import labels, options, text_of
from tests.features.match.matches import AWAY, HOME, asked, lobby, record, seal, step


async def test_two_people_play_a_whole_match_of_scenes(server):
    await server.slash("houserules set", rule="dusk", value="2")
    await lobby(server)
    home, away = server.member("home"), server.member("away")
    await server.slash("match join", home, seat="Gryffindor")
    await server.slash("match join", away, seat="Slytherin")
    undone = False
    while not server.is_over():
        if "Strategy" in step(server):
            await server.press(home, "Press")
            await server.press(away, "Roll Strategy")
        elif "Declaration" in step(server):
            for person in (home, away):
                await server.press(person, "All of them", await server.press(person, "Reckless"))
        elif "🔥 Bold" in labels(server.board()):
            before = step(server), asked(server, HOME + AWAY)
            for name in before[1]:
                done = await server.slash(
                    "move", home if name in HOME else away, move="moment bold", character=name
                )
                assert f"{name} chooses" in text_of(done)
            if not undone:
                undone = await server.slash("match undo")
                assert asked(server, HOME + AWAY) == before[1][-1:]
        else:
            await server.slash("match next")

    await seal(server)
    sealed = await record(server)
    assert verify(json.dumps(sealed).encode())[1] == sealed["seed_hash"]
    assert {tuple(t["call"] for t in r["teams"]) for r in sealed["rounds"]} == {
        ("press", "straight")
    }
    parts = [part for r in sealed["rounds"] for m in r["moments"] for part in m["cast"]]
    assert {part["part"] for part in parts if part["option"]} == {"star", "rival", "mate"}


async def test_the_desk_asks_whose_moment_by_name(server):
    await server.slash("houserules set", rule="dusk", value="1")
    await lobby(server, "Greta Varma", "Piers Fenwick")
    await server.move_on_until("Resolution: Star Moment")
    asking = await server.press(server.referee, "Referee")
    for label in ("Rule a moment won or lost", "Lost"):
        asking = await server.press(server.referee, label, asking)
    star = next(iter(options(asking)))
    assert star in ("Greta Varma", "Piers Fenwick")
    await server.referee.submit_modal(await server.press(server.referee, star, asking), {})
    assert f"{star}'s Capture the Snitch is ruled lost" in server.channel_text()
