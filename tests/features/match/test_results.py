"""What the channel is told stays true: corrections, withdrawals, voids and renames."""

from quidbot.features.match import rulings
from quidbot.features.match.current import Match
from tests.bot.server import labels, refused, text_of
from tests.features.match import matches
from tests.features.match.matches import record


async def ended_with_gryffindor_ahead(server):
    await matches.lobby(server, "Adela Quarrie")
    await server.slash("match next")
    await server.slash("referee adjust", what="score", whose="Gryffindor", change=10)
    await server.slash("referee end")
    assert "Gryffindor win" in server.board_text()


async def test_a_correction_after_full_time_posts_the_new_winner(server):
    await ended_with_gryffindor_ahead(server)
    await server.slash("referee adjust", what="score", whose="Slytherin", change=20)
    corrected = server.channel_text().partition("Full time, corrected")[2]
    assert "Gryffindor 10 – Slytherin 20" in corrected
    assert "Slytherin win" in server.board_text()


async def test_undoing_full_time_says_that_the_result_is_withdrawn(server):
    await ended_with_gryffindor_ahead(server)
    assert "Undo takes back full time" in text_of(await server.slash("referee desk"))
    await server.slash("match undo")
    assert "The result is withdrawn" in server.channel_text()


async def test_an_undo_button_takes_back_only_what_it_said(server):
    await matches.declaration(server, "Bram Coldwell")
    desk = await server.slash("referee desk")
    await server.slash("referee adjust", what="glory", whose="Bram", change=1)
    assert "nothing was undone" in text_of(await server.press(server.referee, "Undo", desk))
    assert "Undone" not in server.channel_text()


async def test_a_void_match_is_marked_and_announces_no_winner(server):
    async def void(request):
        await rulings.set_void(await Match.here(request), "Ringers")

    await matches.lobby(server, "Adela Quarrie")
    await server.slash("match next")
    await server.do(void)
    assert "This match is void" in server.board_text()
    await server.slash("referee forfeit", team="Slytherin")
    assert "This match is void" in server.board_text()
    assert "Gryffindor win" not in server.channel_text()
    assert (await record(server))["void"] == "Ringers"


async def test_a_correction_never_lands_on_a_later_lobby_or_abandoned_match(server):
    await ended_with_gryffindor_ahead(server)
    await server.slash("match new", home="Gryffindor", away="Ravenclaw")
    correction = {"what": "score", "whose": "Gryffindor", "change": 10}
    assert "Give the number" in refused(await server.slash("referee adjust", **correction))
    await server.slash("referee abandon")
    assert "now 20" in text_of(await server.slash("referee adjust", **correction))
    assert "abandoned" in refused(await server.slash("referee adjust", number=2, **correction))


async def test_a_rename_in_mid_match_shows_at_once_and_both_names_work(server):
    [bram] = await matches.declaration(server, "Bram Coldwell")
    await server.slash("character rename", name="Bram Coldwell", to="Wilf Tarn")
    await server.slash("team rename", name="Gryffindor", to="Lions")
    for typed in ("Bram", "Wilf"):
        done = await server.slash("referee adjust", what="glory", whose=typed, change=1)
        assert "Wilf Tarn's glory" in text_of(done)
    done = await server.slash("referee adjust", what="score", whose="Gryffindor", change=1)
    assert "Lions" in text_of(done)
    await server.slash("match undo")
    assert "Wilf Tarn" in server.board_text()
    assert "Bram" not in server.board_text()

    async def told(request):
        history = await (await Match.here(request)).history()
        return " ".join(line for entry in history for note in entry.notes for line in note.lines)

    assert "Wilf Tarn" in (log := await server.do(told))
    assert "Bram Coldwell" not in log
    assert "Lions v Slytherin" in text_of(await server.slash("match list", bram))


async def test_a_rounds_dice_are_behind_details_even_after_sealing(server):
    await server.slash("match practice")
    await server.move_on_until("Round 1 · Resolution: posing")
    post, label = next(
        (post, label)
        for post in server.posts()
        for label in labels(post)
        if label in ("Details", "Details: Round 1")
    )
    await server.slash("referee end")
    await matches.seal(server)
    shown = refused(await server.press(server.member("reader"), label, post))
    history = (await record(server))["history"]
    behind = [line for entry in history for line in entry["details"] if line in shown]
    assert behind
    assert not all(line in text_of(post) for line in behind)
