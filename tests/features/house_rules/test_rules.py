from tests.bot.server import labels, options, text_of
from tests.features.house_rules.support import DECK, RULES, adopt, deck_of, edited
from tests.features.rosters.looking import said

TABLE = "abstract/determination.yaml"


async def picture(server, page):
    [attachment] = (await server.slash("rules", page=page)).response.attachments
    return attachment.description.replace("−", "-")


async def test_the_summary_marks_rulings_and_then_house_rules(server):
    usual = await said(server, "rules", server.member("Robin"))
    assert "Snitch's value: 150 ⚖️" in usual
    assert "FS3 edition: 3.2\n" in usual
    assert "✏️" not in usual
    await server.slash("houserules set", rule="snitch", value="30")
    await adopt(server, RULES, edited(RULES, "goal_points: 10", "goal_points: 15"))
    own = await said(server, "rules")
    assert "Snitch's value: 30 ✏️ (usually 150)" in own
    assert "Performance scores 15" in own
    assert "✏️ rules > goal_points: 15 (usually 10)" in own


async def test_the_tables_are_the_printed_ones(server):
    chasers = await picture(server, "chasers")
    assert "Good Success: 0/4★, 0/5, -2/6, -3/5, -4/4★, -5/2★." in chasers
    assert "Success: 0/2, 0/3, -1/4, -2/3, -3/2, -4/1." in await picture(server, "keepers")
    assert "Amazing Success: 6, 5, 5." in await picture(server, "offline")


async def test_a_changed_cell_is_marked(server):
    await adopt(server, TABLE, edited(TABLE, "-8 / -5", "-9 / -5"))
    assert "-6/-4, -9/-5!." in await picture(server, "chasers")
    assert "changed the cells" in await said(server, "rules", page="chasers")
    assert "changed the cells" not in await said(server, "rules", page="keepers")


async def test_every_page_leads_to_the_others(server):
    shown = await server.slash("rules")
    for page in ("Chasers and Beaters", "Keepers", "Seekers", "Off-line", "Star Moments"):
        shown = await server.press(server.referee, page, shown)
        assert text_of(shown).startswith(page)


async def test_the_deck_can_be_read_to_its_last_card(server):
    shown = await server.press(server.referee, "More", await server.slash("rules", page="deck"))
    assert "21 to 33 of 33" in text_of(shown)
    assert labels(shown.response) == ["Previous"]
    title = list(options(shown.response))[12]
    card = await server.press(server.referee, title, shown)
    assert text_of(card).startswith(f"{title} ⚖️")
    assert "{" not in text_of(card)
    assert "21 to 33" in text_of(await server.press(server.referee, "Back to the deck", card))


async def test_a_card_from_a_replaced_deck_is_refused(server):
    before = await server.slash("rules", page="deck")
    await adopt(server, DECK, deck_of())
    assert "The Only Card ✏️" in await said(server, "rules", page="deck")
    assert "out of date" in text_of(await server.press(server.referee, "Hawkshead", before))
