"""Ways to get a match to the point that a test is about."""

import json
import re

from tests.bot.server import labels

HOME = [
    "Adela Quarrie",
    "Bram Coldwell",
    "Cordelia Gale",
    "Dunstan Sallow",
    "Effie Kemble",
    "Fergus Kettle",
    "Greta Varma",
]
AWAY = [
    "Jory Birtwhistle",
    "Kezia Nettleton",
    "Lorcan Garrow",
    "Maeve Yarrow",
    "Niall Dray",
    "Odile Crake",
    "Piers Fenwick",
]
STYLES = ["Cautious", "Defensive", "Aggressive", "Reckless"]
MINUTE, HOUR, DAY = 60, 3600, 86400


async def lobby(server, *names, **options):
    """Gryffindor v Slytherin, with one new person in each of these seats."""
    await server.import_roster()
    await server.slash("match new", home="Gryffindor", away="Slytherin", **options)
    people = [server.member(f"user{n}") for n in range(len(names))]
    for person, name in zip(people, names, strict=True):
        await server.press(person, name)
    return people


async def declaration(server, *names, **options):
    """The same, at round 2's Declaration."""
    people = await lobby(server, *names, **options)
    await server.move_on_until("Round 2 · Declaration")
    return people


async def record(server):
    return json.loads(server.download(await server.slash("match record")))


async def flight(server, name, round):
    rounds = (await record(server))["rounds"]
    return next(p for t in rounds[round - 1]["teams"] for p in t["players"] if p["name"] == name)


def step(server):
    """Such as "Round 2 · Declaration"."""
    return re.search(r"Round \d+ · [\w :]+|Full time|Take a seat", server.board_text())[0].strip()


def asked(server, names):
    """Which of these characters the board is waiting for."""
    text = server.board_text()
    waiting = text.rpartition("Waiting for")[2]
    return [name for name in names if f"⏳ {name}" in text or name in waiting]


async def answer(server, person, turn=0):
    """Press one of the game's own buttons, as this step asks."""
    offered = labels(server.board())
    if "Done" in offered:
        return await server.press(person, "Done")
    return await server.press(person, STYLES[turn % 4] if STYLES[0] in offered else offered[0])


async def seal(server, by=None, channel=None):
    by = by or server.referee
    return await server.press(by, "Confirm", await server.slash("match seal", by, channel))


async def owned_teams(server, **owners):
    """Reds (Ann, Cy) and Blues (Bo, Di), where each keyword gives a character their player."""
    places = {"Ann": "Reds,Chaser", "Cy": "Reds,Seeker", "Bo": "Blues,Seeker", "Di": "Blues,Keeper"}
    rows = [f"{name},{place},{owners.get(name, '')}" for name, place in places.items()]
    await server.import_roster("own.csv", "\n".join(["name,team,position,player", *rows]).encode())
