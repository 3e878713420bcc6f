"""The demo's school in mid-season, reached by the same commands that its staff would use."""

from typing import cast

import simcord

from quidbot.bot.client import QuidBot
from quidbot.core.state import Control
from quidbot.features.common import servers
from quidbot.features.common.request import Actor, Request
from quidbot.features.match import timing
from quidbot.features.match.current import Match

# Three Chasers, two Beaters, a Keeper, a Seeker and a reserve. The first is captain.
_HOUSES = {
    "Gryffindor": "Maeve Tolliver, Odo Finch, Sunita Rao, Col Harker, Bea Lockyer, Ivo Prewitt, "
    "Wren Adeyemi, Tam Bellweather",
    "Hufflepuff": "Nell Appleby, Rafi Haddad, Posy Dunn, Gus Mortlake, Hana Sato, Lorcan Meade, "
    "Tilly Okafor, Jem Barrow",
    "Ravenclaw": "Isolde Marsh, Kit Ferreira, Anouk Vale, Emrys Pugh, Dilys Crane, Theo Lindqvist, "
    "Mina Chaudhry, Ossie Quill",
    "Slytherin": "Cassia Rook, Leander Voss, Yara Mensah, Brann Teague, Sabine Orlo, Felix Drury, "
    "Corvin Ash, Ottilie Graves",
}
_POSITIONS = ("Chaser", "Chaser", "Chaser", "Beater", "Beater", "Keeper", "Seeker", "Chaser")
_YEARS = (7, 5, 4, 6, 5, 7, 3, 2)


def _roster() -> bytes:
    rows = ["name,team,position,year,captain,reserve"]
    for house, names in _HOUSES.items():
        for n, name in enumerate(names.split(", ")):
            offices = f"{'yes' * (n == 0)},{'yes' * (n == 7)}"
            rows.append(f"{name},{house},{_POSITIONS[n]},{_YEARS[n]},{offices}")
    return "\n".join(rows).encode()


async def stage(
    env: simcord.Env,
    guild: simcord.GuildHandle,
    channel: simcord.ChannelHandle,
    staff: simcord.MemberActor,
    captain: simcord.MemberActor,
    player: simcord.MemberActor,
) -> None:
    """`channel` ends with two results, the table and the next fixture, and no match of its own."""
    office, stadium = map(guild.create_text_channel, ("staff-room", "stadium"))
    service = cast(QuidBot, env.bot).service
    in_stadium = Actor(guild.id, stadium.id, staff.id, manager=True)
    preview = await staff.slash(office, "roster import", file=("school.csv", _roster()))
    assert preview.response
    await staff.click(preview.response, label="Confirm")
    await captain.slash(office, "character claim", name="Maeve Tolliver")
    await player.slash(office, "character claim", name="Wren Adeyemi")
    await service.do(in_stadium, _configure, channel.id, office.id)
    await staff.slash(office, "season create", name="Quidditch Cup 1994")
    why = "Stayed behind to mend the school brooms"
    await staff.slash(
        office, "season adjust", what="glory", team="Hufflepuff", points=10, reason=why
    )
    for fixture in ("1", "2"):
        await staff.slash(stadium, "season play", fixture=fixture)
        with env._bot_scope():  # Or SimCord would not wait for the posts that follow.
            await service.do(in_stadium, _play_out)
        await env.settle()
    next_up = "Gryffindor v Ravenclaw"
    await staff.slash(channel, "season schedule", fixture=next_up, when="in 3 days at 7pm")
    await captain.click(channel.history()[-1], label="Going")


async def _configure(request: Request, results: int, office: int) -> None:
    settings = await servers.settings(request.tx)
    settings.results_channel, settings.staff_channel, settings.growth = results, office, True
    await servers.save_settings(request.tx, settings)


async def _play_out(request: Request) -> None:
    """With the computer in every seat, so that there are scenes and glory to look at."""
    match = await Match.here(request)
    for seat in match.state.seats.values():
        seat.control = Control.COMPUTER
    while match.play.step:
        await timing.move_on(match)
