import re

from quidbot.rulebooks.tables import default_text
from tests.bot.server import labels, options, text_of

INJURIES = "common/injuries.yaml"
PREFERRED = ["🌿 Heal", "⚡ Curses", "Onward", "Go home"]


async def test_one_person_plays_an_expedition_by_pressing_buttons(server):
    player = server.referee
    await server.slash("play", game="skirmish")
    await server.press(player, "Bryn Ashby")
    panel = await server.press(player, "Check in")
    await server.press(player, "Hexer", panel)
    await server.press(player, "Start")
    assert "best attack: Curses" in server.board_text()
    assert server.board().attachments

    panel = await server.press(player, "🎯 Options")
    curse = next(label for label in options(panel.response) if "Curses" in label)
    await server.press(player, curse, panel)
    assert "Bryn Ashby uses Curses" in server.board_text()

    for _ in range(80):
        if server.is_over():
            break
        offered = labels(server.board())
        await server.press(player, next(label for label in PREFERRED if label in offered))
    assert server.is_over()
    assert "Fight 1 is won" in server.channel_text()


async def test_a_person_referees(server):
    player = server.member("Ada")
    await server.slash("play", game="skirmish", options="size=1 referee=person")
    await server.press(player, "Bryn Ashby")
    await server.press(server.referee, "Start")
    assert "The referee chooses the monsters" in server.board_text()

    await server.slash("referee rule", ruling="surprise nobody")
    await server.slash("referee rule", ruling="monsters troll")
    assert "Troll raises its club over Bryn Ashby" in server.board_text()

    asked = await server.slash("move", player, move="try Music: a lullaby")
    assert "The referee will rule" in text_of(asked)
    await server.slash("referee rule", ruling="allow Bryn courage")
    assert "Bryn Ashby uses Music on Troll" in server.board_text()
    await server.move_on_until("Full time")


async def test_only_a_press_that_leaves_the_round_open_gets_a_private_answer(server):
    first, last = server.member("first"), server.member("last")
    await server.slash("play", game="skirmish")
    await server.press(first, "Bryn Ashby")
    await server.press(last, "Corin Vale")
    await server.slash("match next")
    assert "Bryn Ashby: Fighting" in text_of(await server.press(first, "⚔️ Fighting"))
    closing = await server.press(last, "⚔️ Fighting")
    assert not closing.response.ephemeral and not closing.followups
    assert "Corin Vale uses Fighting" in server.board_text()


async def scar_in_a_new_fight(server, channel):
    """Every blow is Grievous, and the referee eases the first."""
    given = {"game": "skirmish", "characters": "Bram", "options": "referee=person", "pace": "post"}
    await server.slash("play", None, channel, **given)
    await server.slash("match join", None, channel, seat="Bram")
    await server.slash("match next", None, channel)
    for ruling in ("surprise nobody", "monsters troll", "danger Bram hopeless"):
        await server.slash("referee rule", None, channel, ruling=ruling)
    await server.slash("move", None, channel, move="act fighting")
    await server.slash("referee rule", None, channel, ruling="heal Bram")


async def make_every_blow_grievous(server):
    await server.import_roster()
    table = re.sub(r"severities: .*", f"severities: {['grievous'] * 6}", default_text(INJURIES))
    table = table.replace("test_needs: 12", "test_needs: 40")
    await server.slash("houserules upload", file=("injuries.yaml", table.encode()))


async def test_injury_describe_reaches_a_scar_that_is_still_on_the_board(server):
    await make_every_blow_grievous(server)
    await scar_in_a_new_fight(server, server.channel)
    await server.slash("injury describe", character="Bram", description="A crescent")
    await server.slash("referee end")
    assert "A crescent" in text_of(await server.slash("character show", name="Bram"))


async def test_scars_from_two_channels_at_once_both_outlast_a_restart(server):
    await make_every_blow_grievous(server)
    channels = [server.channel, server.guild.create_text_channel("dungeon")]
    for channel in channels:
        await scar_in_a_new_fight(server, channel)
    await server.restart()
    for channel, words in zip(channels, ("A crescent", "A lightning bolt"), strict=True):
        page = await server.slash("move", None, channel, move="scars")
        form = await server.press(server.referee, "🪡 Describe my Scar", page)
        await server.referee.submit_modal(form, {"words": words})
        await server.slash("referee end", None, channel)
    await server.restart()
    sheet = text_of(await server.slash("character show", name="Bram"))
    assert "A crescent" in sheet and "A lightning bolt" in sheet
