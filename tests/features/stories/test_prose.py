from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from quidbot.core.text import bold, italic, plain, spoiler, struck
from quidbot.features.stories import names, prose

NAMES = ["Effie Kemble", 'Rosalind "Roz" Hale', "Bjørn Hale", "Zoë Park"]
REPLY = "> [Reply to](<https://discord.com/channels/1/2/3>): @sam\n> Hi"  # Tupperbox's.


@pytest.mark.parametrize(
    "message",
    [
        "((brb, dinner))",
        "((one\nand two))",
        "(( never closed",
        "// sorry",
        "OOC: whose turn?",
        "**ooc:** whose turn?",
        "(ooc) whose turn?",
        "[OOC] whose turn?",
        "||((secret plan))||",
        "+declare reckless",
        "||+declare reckless||",
        "/match next",
        "!roll 2d6",
        "pk;edit She dives.",
        "tul!list",
        REPLY,
        " \u200b ",
    ],
)
def test_asides_and_commands_have_nothing_for_the_log(message):
    assert prose.in_character(message) == ""


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("She dives. ((is that ok?))", "She dives."),
        ("She ((I hope)) dives.", "She dives."),
        ("She dives.\n// back in 5\nShe climbs.", "She dives.\nShe climbs."),
        (f"{REPLY}\n> She waves.", "> She waves."),
        ("...and up she goes (just).", None),
        ("I! Am! Flying!", None),
        ("> Go on, he had said.\nSo she goes.", None),
        ("Oochy, her owl, hoots.", None),
    ],
)
def test_a_pose_loses_only_its_asides(message, kept):
    assert prose.in_character(message) == (kept or message)


@pytest.mark.parametrize(
    ("proxy", "meant"),
    [
        ("Effie | The Burrow", [0]),
        ("effie kemble\u200a\u17b5", [0]),
        ("[Lions] Effie (she/her)", [0]),
        ("🦁 Effie 🦁 Chaser", [0]),
        ("Effie Kemble of the Burrow", [0]),
        ("Effie - Burrow", [0]),
        ("Roz", [1]),
        ("Bjorn", [2]),
        ("Zoe • Park system", [3]),
        ("Hale", [1, 2]),
        ("Professor Kemble", []),
        ("Mum | Effie", []),
        ("Eff", []),
    ],
)
def test_a_proxys_name_finds_its_character(proxy, meant):
    assert names.of_proxy(proxy, NAMES) == [NAMES[n] for n in meant]


@pytest.mark.parametrize(
    ("nickname", "meant"),
    [("Effie", [0]), ("Sam (Effie)", [0]), ("Sam | Effie & Roz", [0, 1]), ("Effie's fan", [])],
)
def test_a_nickname_may_name_characters(nickname, meant):
    assert names.in_nickname(nickname, NAMES) == [NAMES[n] for n in meant]


@pytest.mark.parametrize(
    ("text", "leading", "others"),
    [
        ("Effie passes to Roz.", [0], [1]),
        ("effie dives", [0], []),
        ("*Laughing, Roz dives past Effie.*", [1], [0]),
        ("With a yell Kemble dives", [0], []),
        ("The Quaffle thuds into Effie's gloves.", [0], []),
        ("He passes to Effie.", [], [0]),
        ("Roz swings. Effie ducks.", [1, 0], []),
        ('"Mine, Effie!" Bjorn Hale shouts.', [2], []),
        ("'I've got it, you lot,' says Zoe.", [3], []),
        ("Zoe's broom bucks.", [3], []),
        ("She dives over the park.", [], []),
        ("She dives. ||Effie fouls.||", [], []),
        ("Hale dives.", [], []),
        ("Lovely, Effie!", [], []),
        ("go Effie go", [], []),
        ("good luck Effie", [], []),
        ("Effie is doomed lol", [], []),
        ("Effie is my favourite", [], []),
        ("is it Effie next?", [], []),
    ],
)
def test_narrating_a_character_is_not_calling_to_them_or_chatting(text, leading, others):
    told = list(names.narrated(text, NAMES))
    assert [NAMES.index(each.name) for each in told if each.leads] == leading
    assert [NAMES.index(each.name) for each in told if not each.leads] == others


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**up *and* away**", bold(f"up {italic('and')} away")),
        ("*up **and** away*", italic(f"up {bold('and')} away")),
        ("_soft_ and ~~low~~", f"{italic('soft')} and {struck('low')}"),
        ("*she ||fouls|| him*", italic(f"she {spoiler('fouls')} him")),
        ("*up\n\naway*", f"{italic('up')}\n\n{italic('away')}"),
        (r"\*sigh\*", "*sigh*"),
        ("2 * 3 * 4, a_b_c, *stray *stars", "2 * 3 * 4, a_b_c, *stray *stars"),
        ("<@123> <@&4> <#5> <a:owl:6> </log:7>", "@someone @role #channel :owl: /log"),
        ("<t:1782000000:R>, <t:1782000000:t>", "21 June 2026, 01:00 BST, 01:00 BST"),
    ],
)
def test_discords_markup_becomes_marks_names_and_dates(typed, shown):
    assert prose.marked(typed, ZoneInfo("Europe/London")) == shown.split("\n")


@pytest.mark.parametrize("typed", ["*a ||b* secret||", "||b\n\nsecret|| a", "**a ||secret**||"])
def test_nothing_opens_a_spoiler(typed):
    assert "secret" not in plain("\n".join(prose.marked(typed, UTC)))
