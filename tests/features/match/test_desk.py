"""The referee's desk."""

import json
import re

import pytest

from quidbot.core.errors import Refusal
from quidbot.features.match.current import Match
from quidbot.features.match.verify import verify
from tests.bot.server import refused, text_of
from tests.features.match import matches
from tests.features.match.matches import HOME, asked, flight, record, step


async def test_a_ruling_is_public_with_its_reason_and_stays_in_the_record(server):
    await matches.declaration(server, "Bram Coldwell")
    before = (await record(server))["teams"][1]["score"]
    await server.slash("referee adjust", what="score", whose="Slytherin", change=30, reason="Foul")
    assert (
        f"Hooch: Slytherin's score: +30, now {before + 30}. Reason: Foul" in server.channel_text()
    )
    await server.slash("match undo", reason="No foul")
    played = await record(server)
    assert played["teams"][1]["score"] == before
    rulings = [(e["reason"], e["undone"], e["referee"]) for e in played["history"] if e["reason"]]
    assert rulings == [("Foul", True, "Hooch"), ("No foul", False, "Hooch")]


async def test_undoing_a_ruling_keeps_the_styles_and_seats_taken_since(server):
    names = ["Bram Coldwell", "Niall Dray", "Effie Kemble"]
    bram, _ = await matches.declaration(server, *names[:2])
    await server.slash("referee adjust", what="luck", whose="Bram", change=2)
    await server.press(bram, "Reckless")
    await server.slash("match join", server.member("late"), seat="Effie")
    await server.slash("match undo")
    assert asked(server, names) == names[1:]
    assert "luck 1" in text_of(await server.slash("panel", bram))


async def test_undo_goes_from_full_time_back_to_the_lobby(server):
    await server.slash("match practice")
    await server.move_on_until("Full time")
    final = await record(server)
    for _ in final["rounds"]:
        assert step(server) != "Take a seat"
        await server.slash("match undo")
    assert step(server) == "Take a seat"
    assert "nothing to undo" in refused(await server.slash("match undo"))
    await server.move_on_until("Full time")
    assert (await record(server))["rounds"] == final["rounds"]


async def test_the_panel_undoes_and_ends_through_forms(server):
    await matches.declaration(server, "Bram Coldwell")
    desk = await server.press(server.referee, "Referee")
    desk = await server.referee.submit_modal(
        await server.press(server.referee, "Undo", desk), {"reason": "Too soon"}
    )
    assert step(server) == "Round 1 · Resolution: posing"
    who = await server.press(server.referee, "Award glory", desk)
    form = await server.press(server.referee, "Bram Coldwell", who)
    desk = await server.referee.submit_modal(form, {"answer1": "2"})
    assert "Bram Coldwell's glory: +2" in text_of(desk)
    more = await server.press(server.referee, "More…", desk)
    form = await server.press(server.referee, "Gryffindor forfeit", more)
    desk = await server.referee.submit_modal(form, {})
    assert "Gryffindor forfeit, so Slytherin win." in server.channel_text()
    question = await server.press(server.referee, "Seal", desk)
    assert (await record(server))["status"] == "finished"
    await server.press(server.referee, "Confirm", question)
    assert "sealed" in refused(await server.slash("match undo"))


async def test_a_captain_acts_for_on_line_team_mates_only(server):
    adela, *_ = await matches.declaration(server, "Adela Quarrie", "Bram Coldwell", "Niall Dray")
    acting = await server.press(
        adela, "Act for Bram Coldwell", await server.press(adela, "My panel")
    )
    await server.press(adela, "Reckless", acting)
    assert asked(server, HOME) == ["Adela Quarrie"]
    for name, move in (
        ("Niall", "declare reckless"),
        ("Effie", "declare reckless"),
        ("Bram", "injury"),
    ):
        attempt = await server.slash("move", adela, move=move, character=name)
        assert "Done" not in refused(attempt)
    assert asked(server, ["Niall Dray"]) == ["Niall Dray"]


async def test_a_referee_who_plays_cannot_see_the_other_sides_styles(server):
    niall, _ = await matches.declaration(server, "Niall Dray", "Maeve Yarrow")
    await server.slash("match join", seat="Bram")
    await server.press(niall, "Reckless")
    await server.slash("orders", niall, orders="reckless")
    peeks = [
        await server.slash("referee desk"),
        await server.slash("referee act", character="Niall"),
        await server.slash("referee act", character="Niall", move="orders safe"),
        await server.slash("referee act", character="Niall", move="standing"),
        await server.slash("match explain", character="Niall"),
        await server.slash("match explain", character="Niall", round=2),
        await server.slash("panel", character="Niall"),
        await server.slash("referee give", character="Niall", to=server.referee),
        await server.slash("move", move="standing", character="Niall"),
    ]
    seen = [*map(text_of, peeks), server.channel_text(), json.dumps(await record(server))]
    guide = re.compile(r"-# Reckless: .*")  # The board says what each Style is for.
    assert "reckless" not in guide.sub("", "\n".join(seen)).lower()
    assert "Flying" not in text_of(await server.slash("panel", character="Niall"))


async def test_substitutes_injuries_and_a_new_referee(server):
    bram, effie = await matches.declaration(server, "Bram Coldwell", "Effie Kemble")
    await server.slash("referee substitute", on="Hamish", off="Bram")
    assert "bench" in refused(await server.press(bram, "Reckless"))
    await server.slash("move", effie, move="injury")
    assert "Effie Kemble is out of the match" in server.channel_text()
    await server.slash("referee handover", to=bram)
    await server.slash("match next", bram)
    assert (await flight(server, "Hamish Ainsley", 2))["position"] == "chaser"


async def a_chaser_with_a_moment(request):
    state = (await Match.here(request)).state
    stars = [state.seats[moment.seat] for moment in state.open_moments]
    return next(star.name for star in stars if star.role == "Chaser")


async def test_a_star_moment_is_drawn_again_picked_and_ruled(server):
    [player] = await matches.declaration(server, "All of Gryffindor")
    await server.press(player, "All of them", await server.press(player, "Reckless"))
    await server.move_on_until("Round 2 · Resolution: Star Moment")
    star = await server.do(a_chaser_with_a_moment)
    await server.slash("referee moment", ruling="draw again", character=star)
    assert "is drawn in its place" in server.channel_text()
    cards = await server.referee.autocomplete(server.channel, "referee pick", "card", "penalty")
    await server.slash("referee pick", card=cards[0]["value"], character=star)
    await server.slash("referee moment", ruling="won", character=star, reason="Lovely pose")
    await server.move_on_until("posing")
    moments = (await record(server))["rounds"][-1]["moments"]
    [moment] = [each for each in moments if each["cast"][0]["name"] == star]
    assert (moment["card"], moment["how"], moment["ruled"], moment["won"]) == (
        cards[0]["value"],
        "picked",
        True,
        True,
    )


async def test_the_score_can_be_corrected_until_the_match_is_sealed(server):
    await server.slash("match practice")
    await server.move_on_until("Full time")
    loser = 1 - (await record(server))["result"]["winner"]
    await server.slash("referee adjust", what="score", whose=("home", "away")[loser], change=1000)
    assert (await record(server))["result"]["winner"] == loser
    await matches.seal(server)
    assert "sealed" in refused(
        await server.slash("referee adjust", what="score", whose="home", change=1)
    )


async def test_a_sealed_record_shows_any_change_to_its_dice(server):
    await server.slash("match practice")
    await server.move_on_until("Full time")
    unsealed = await record(server)
    assert "seed-1" not in json.dumps(unsealed) + server.channel_text()
    with pytest.raises(Refusal, match="not sealed"):
        verify(json.dumps(unsealed).encode())
    await matches.seal(server)
    sealed = json.dumps(await record(server))
    assert verify(sealed.encode())[0] > 14

    def flip(dice):
        dice[0] = dice[0] % 8 + 1

    def borrow(record, round, player):
        lender = record["rounds"][round]["teams"][0]["players"][player]
        record["rounds"][0]["teams"][0]["players"][0].update(dice=lender["dice"], key=lender["key"])

    with pytest.raises(Refusal, match="not a match record"):
        verify(json.dumps(json.loads(sealed) | {"seed": "\ud800"}).encode())
    for tamper in (
        lambda r: flip(r["rounds"][0]["teams"][0]["players"][0]["dice"]),
        lambda r: r["rounds"][0]["teams"][1]["players"][3]["dice"].pop(),
        lambda r: r["rounds"][0]["teams"][1]["strategy"].pop("key"),
        lambda r: flip(r["history"][1]["rolls"][0]["dice"]),
        lambda r: r.update(seed="another"),
        lambda r: borrow(r, 0, 1),
        lambda r: borrow(r, 1, 0),
    ):
        changed = json.loads(sealed)
        tamper(changed)
        with pytest.raises(Refusal, match=r"changed|damaged"):
            verify(json.dumps(changed).encode())


async def test_a_match_seals_itself_a_day_after_full_time(server):
    await server.slash("match practice")
    await server.move_on_until("Full time")
    await server.env.advance_time(matches.DAY - 1)
    assert (await record(server))["seed"] is None
    await server.env.advance_time(2)
    assert (await record(server))["seed"] == "seed-1"
    assert "seed-1" in server.board_text()


async def test_an_explanation_leaves_out_moves_in_the_step_that_is_still_open(server):
    [adela, *_] = await matches.declaration(server, *HOME)
    while "Star Moment" not in step(server):
        if "Declaration" in step(server):
            await server.press(adela, "Reckless")
        await server.slash("match next")
    await server.slash("move", adela, move="luck boost")
    explained = text_of(await server.slash("match explain", character=HOME[0]))
    assert "declare reckless" in explained and "luck boost" not in explained
    await server.slash("match next")
    assert "luck boost" in text_of(await server.slash("match explain", character=HOME[0]))
