"""The largest things that a server can bring still fit in Discord."""

import asyncio
import re

from quidbot.core.model import LONGEST_NAME
from quidbot.features.rosters.formats import MOST_SHEETS
from quidbot.features.rosters.limits import MOST_TEAMS
from quidbot.rulebooks.tables import default_text
from tests.bot.server import DATA, labels, text_of
from tests.process.limits import message_faults
from tests.promises import surface
from tests.trust.stage import Stage
from tests.trust.test_text import sent
from tests.trust.uses import COMMANDS


def longest(name):
    """Each underscore is escaped, so these are also the longest names on the wire."""
    return f"{name} ".ljust(LONGEST_NAME - 1, "_") + "x"


def long_rows():
    head, *rows = (DATA / "four-houses.csv").read_text(encoding="utf-8").splitlines()
    cells = [row.split(",", 2) for row in rows]
    return [head, *(f"{longest(n.split()[0])},{longest(team)},{rest}" for n, team, rest in cells)]


def require_fitting(server, caplog):
    assert not [fault for body in sent(server) for fault in message_faults(body)]
    assert "was refused" not in caplog.text  # The bot would have sent a plainer message instead.


async def test_fourteen_longest_names_fit_when_every_roll_is_a_star_moment(server, caplog):
    stars = re.sub(r"(/ -?\d+)( ★)?", r"\1 ★", default_text("abstract/determination.yaml"))
    await server.slash("houserules upload", file=("determination.yaml", stars.encode()))
    await server.import_roster(content="\n".join(long_rows()).encode())
    await server.slash("match new", home="Gryffindor", away="Slytherin")
    player = server.referee  # Nobody else may take both sides of an official match.
    for team in ("Gryffindor", "Slytherin"):
        await server.slash("match join", player, seat=longest(team))
    await server.move_on_until("Round 2 · Declaration")
    board = server.board_text().replace("_", "")
    names = [row.split(",")[0].replace("_", "") for row in long_rows()[1:]]
    assert sum(name in board for name in names) >= 14
    assert server.channel_text().count("⭐") >= 14  # Each has its own post.
    for label in ("My panel", "Reckless", "Odds", "🍀 Luck"):
        assert text_of(await server.press(player, label))
    await server.move_on_until("Full time")
    assert "Record" in labels(server.board())
    require_fitting(server, caplog)


async def test_every_command_picker_and_list_fits_a_full_server(server, caplog):
    rows = long_rows()
    blanks = "," * (rows[0].count(",") - 2)
    rows += [
        f"{longest(f'Extra{n}')},{longest(f'Club{n % (MOST_TEAMS - 5)}')},Chaser{blanks}"
        for n in range(MOST_SHEETS - len(rows))
    ]
    stage = await Stage(server).set("\n".join(rows).encode())
    assert "a server holds 2,000" in text_of(await server.slash("character create", name="Extra"))
    manager = stage.people["manager"]
    for name, allowed, use in stage.uses():
        await use(name, stage.one_of(allowed))
        stage.reset()
    pickers, commands = 0, await asyncio.to_thread(surface.slash_commands)
    for name, command in commands.items():
        for option in (o for o in getattr(command, "parameters", []) if o.autocomplete):
            given = {
                k: v
                for k, v in COMMANDS[name][1].items()
                if isinstance(v, str) and k != option.name
            }
            found = await manager.autocomplete(server.channel, name, option.name, "", **given)
            assert len(found) <= 25
            assert all(len(each[part]) <= 100 for each in found for part in ("name", "value"))
            pickers += len(found) == 25
    assert pickers > 20
    require_fitting(server, caplog)
