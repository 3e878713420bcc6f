import re
from pathlib import Path

import pytest

from quidbot import games
from quidbot.features.house_rules.house import SETTINGS
from quidbot.rulebooks.copies import copy_name, identify, players_of
from quidbot.rulebooks.tables import compile_tables, default_text, load_tables
from tests.bot.server import Server, refused, text_of
from tests.features.house_rules.support import DECK, RULES, adopt, attached, deck_of, edited, upload
from tests.features.match.matches import record
from tests.features.rosters.looking import offered, said, send

LUCKY = edited(RULES, "luck: 1 ", "luck: 4 ")


def line_of(entry):
    return LUCKY[: LUCKY.index(f"\n{entry}:")].count("\n") + 2


async def shown(server):
    return await said(server, "houserules show")


async def choose(server, label):
    return await server.press(server.referee, label, await server.slash("houserules show"))


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_game_takes_a_settings_extremes(setting):
    allowed = setting.allowed or (False, True)
    for game, path in setting.paths.items():
        for value in (allowed[0], allowed[-1]):
            entry = load_tables(games.get(game), settings={path: value})
            for name in path.split("."):
                entry = getattr(entry, name)
            assert entry == value


def test_every_download_finds_its_way_back():
    assert len(players_of()) > 25
    for file in players_of():
        assert identify(copy_name(file).replace(".yaml", " (1).yaml.txt")) == file


async def test_rules_change_from_the_screen(server):
    form = await choose(server, "Luck")
    assert "Luck: 3 ✏️ (usually 1)" in text_of(await send(server.referee, form, value="3"))
    assert "Lasting injuries: on" in text_of(await choose(server, "Lasting injuries: turn on"))
    await send(server.referee, await choose(server, "Luck"), value="")
    assert "Luck: 1\n" in await shown(server)


async def test_a_rule_can_be_set_for_one_game(server):
    await server.slash("houserules set", rule="snitch", value="30", game="grid")
    assert "Snitch's value: 30 ✏️" in await said(server, "rules", game="grid")
    assert "Snitch's value: 150" in await said(server, "rules", game="tokens")


async def test_bad_values_name_the_good_ones(server):
    before = await shown(server)
    for given, cause in [
        ({"rule": "luck", "value": "11"}, "from 0 to 10"),
        ({"rule": "dusk", "value": "soon"}, "from 1 to 20"),
        ({"rule": "injuries", "value": "maybe"}, "on or off"),
        ({"rule": "edition", "value": "4"}, "3.2 or 3.3"),
        ({"rule": "luck", "value": "2", "game": "duel"}, "not of Wizard Duel"),
    ]:
        assert cause in await said(server, "houserules set", **given)
    assert await shown(server) == before


async def test_anyone_may_read_but_only_a_manager_may_change(server):
    role = server.guild.create_role("Referees")
    await server.slash("setup", referee_role=role)
    await adopt(server, RULES, LUCKY)
    helper, before = server.member("Wood", role), await shown(server)
    for attempt in (
        server.slash("houserules set", helper, rule="luck", value="9"),
        server.slash("houserules reset", helper),
        server.slash("houserules reset", helper, table=RULES),
        upload(server, DECK, deck_of(), helper),
    ):
        assert "Manage Server" in refused(await attempt)
    assert await said(server, "houserules show", helper) == before
    copy = await server.slash("houserules download", helper, table=RULES)
    assert server.download(copy).decode() == LUCKY


async def test_a_running_match_keeps_its_rules_and_the_next_takes_the_new(server):
    async def catch():
        await server.move_on_until("Full time")
        return max(team["points"] for team in (await record(server))["rounds"][-1]["teams"])

    await server.slash("match practice")
    await server.slash("houserules set", rule="snitch", value="1000")
    await adopt(server, DECK, deck_of())
    await server.restart()
    assert "Snitch's value: 150" in await said(server, "rules")
    assert 150 <= await catch() < 1000
    assert "The Only Card" not in server.channel_text()
    await server.slash("match practice")
    assert await catch() >= 1000
    assert "The Only Card" in server.channel_text()


async def test_download_edit_upload_and_reset(server):
    file = "duel/rules.yaml"
    assert file in await offered(server, server.referee, "houserules download", "table", "duel")
    copy = await server.press(server.referee, file, await choose(server, "Wizard Duel"))
    name, text = copy.response.attachments[0].filename, server.download(copy).decode()
    assert text == default_text(file)
    own = text.replace("last_round: 25", "last_round: 4")
    await server.slash("houserules upload", file=(name, own.encode("utf-16")))
    assert "after round 4" in await said(server, "rules", game="duel")
    other = Server(server.env, server.database, "Durmstrang")
    assert "after round 25" in await said(other, "rules", game="duel")
    assert server.download(await server.slash("houserules reset", table=file)).decode() == own
    assert "after round 25" in await said(server, "rules", game="duel")
    assert "already uses the default" in await said(server, "houserules reset", table=file)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "abstract-rules.yaml",
            edited(RULES, "luck: 1 ", "luck: lots "),
            rf"line {line_of('luck')} \(luck\)",
        ),
        (
            "abstract-rules.yaml",
            LUCKY.replace("luck: 4", "luck: 99").replace("level: school", "level: x"),
            rf"(?s)line {line_of('level')} \(level\).*line {line_of('luck')} \(luck\)",
        ),
        ("abstract-rules.yaml", "luck: [", r"line \d: this is not valid YAML"),
        ("rules.yaml", LUCKY, "could be abstract-rules.yaml, camp-rules.yaml"),
        ("mine.yaml", LUCKY, "does not say which table"),
        ("deck.yaml", deck_of(scene="{rival} looms."), "needs .rival"),
    ],
    ids=["value", "in order", "syntax", "ambiguous", "unknown", "card"],
)
async def test_a_faulty_upload_is_explained_and_the_last_good_one_stays(server, name, text, cause):
    await adopt(server, RULES, LUCKY)
    answer = await said(server, "houserules upload", file=(name, text.encode()))
    assert re.search(cause, answer)
    assert "Luck: 4" in await shown(server)


async def test_two_files_are_taken_together_or_not_at_all(server):
    await upload(server, RULES, LUCKY, second=attached(DECK, "moments: 3"))
    assert "Uploaded tables: none" in await shown(server)
    await upload(server, RULES, LUCKY, second=attached(DECK, deck_of()))
    assert f"Uploaded tables: {DECK} and {RULES}" in await shown(server)


async def test_tables_that_the_computer_cannot_finish_on_are_refused(server, monkeypatch):
    monkeypatch.setattr("quidbot.analysis.proving.MOST_MOVES", 20)
    assert "still going after 20 moves" in text_of(await upload(server, RULES, LUCKY))
    assert "Luck: 1\n" in await shown(server)


async def test_an_unedited_file_is_pointed_out(server):
    assert "same as the default" in text_of(await upload(server, RULES, default_text(RULES)))
    assert "Uploaded tables: none" in await shown(server)


async def test_a_setting_that_masks_an_upload_says_so_and_can_yield(server):
    await server.slash("houserules set", rule="luck", value="2")
    receipt = await upload(server, RULES, LUCKY)
    assert "Luck (2) overrides the 4" in text_of(receipt)
    assert "Luck: 4" in text_of(await server.press(server.referee, f"Let {RULES} decide", receipt))


async def test_resetting_everything_asks_first_and_keeps_the_set_up(server):
    own, usual = LUCKY.replace("level: school", "level: professional"), await shown(server)
    await adopt(server, RULES, own)
    await server.slash("houserules set", rule="glory", value="50")
    question = await server.slash("houserules reset")
    assert "Glory's worth: 50" in await shown(server)
    done = await server.press(server.referee, "Reset everything", question)
    assert server.download(done).decode() == own
    assert (await shown(server)).startswith(usual)
    assert "Level of play: professional" in await said(server, "rules")


async def test_the_manuals_card_can_be_added_to_the_deck(server):
    manual = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text("utf-8")
    card = manual.partition("```yaml\n")[2].partition("```")[0]
    await adopt(server, DECK, edited(DECK, "\nmoments:\n", f"\nmoments:\n{card}"))
    assert "Low Sun ✏️" in await said(server, "rules", page="deck")


async def test_an_unedited_default_does_not_replace_the_servers_own(server):
    await adopt(server, RULES, LUCKY)
    assert "nothing was changed" in text_of(await upload(server, RULES, default_text(RULES)))
    assert "Luck: 4" in await shown(server)


@pytest.mark.parametrize("undoing", ["upload", "reset"])
async def test_a_manager_goes_back_to_an_earlier_version(server, undoing):
    await adopt(server, RULES, LUCKY)
    if undoing == "upload":
        await adopt(server, RULES, LUCKY.replace("luck: 4", "luck: 6"))
    else:
        await server.slash("houserules reset", table=RULES)
    assert "Luck: 4" not in await shown(server)
    version = await choose(server, RULES)
    assert server.download(version).decode() == LUCKY
    await server.press(server.referee, "Go back to this", version)
    assert "Luck: 4" in await shown(server)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("deck", "abstract-deck.yaml"),
        ("Deck.yaml", "abstract-deck.yaml"),
        ("rules", "abstract-rules.yaml"),
        ("fs3", "common-fs3.yaml"),
        ("duel rules", "duel-rules.yaml"),
        ("duel-rules.yaml", "duel-rules.yaml"),
        ("spells", "duel-spells.yaml"),
    ],
)
async def test_a_table_is_found_by_its_plain_name(server, typed, name):
    copy = await server.slash("houserules download", table=typed)
    assert [each.filename for each in copy.response.attachments] == [name]


def test_capitals_and_numbers_in_quotes_mean_what_they_say():
    game = games.get("abstract")
    typed = LUCKY.replace("luck: 4", 'Luck: "4"').replace("style: defensive", "style: Defensive")
    typed = typed.replace("level: school", "level: School")
    assert typed.count("Defensive") > LUCKY.count("Defensive")
    assert compile_tables(game, {RULES: typed}) == compile_tables(game, {RULES: LUCKY})
