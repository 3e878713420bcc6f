"""`/setup`: the few choices that a new server has to make, on one screen."""

from collections.abc import Collection

from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import bold, command, listed, role, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.core.words import find
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.help import buttons
from quidbot.features.house_rules.buttons import HOUSE
from quidbot.features.house_rules.house import EDITION, LEVEL, SETTINGS, House, change
from quidbot.features.rosters.buttons import PASTE
from quidbot.features.rosters.store import rosters

# By discord.py's names. Buttons carry places in this list, so add only at its end.
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "manage_messages": "Manage Messages",
}
_OPTIONAL = "manage_messages"
_DOING = "set up the bot"
_CHOICES: dict[str, dict[str, str]] = {
    LEVEL.key: {"school": "School", "professional": "Professional"},
    "pace": {Pace.LIVE: "Live", Pace.POST: "By post"},
    EDITION.key: {"3.2": "FS3 3.2", "3.3": "FS3 3.3"},
    "owners": {"hidden": "Owners hidden", "shown": "Owners shown"},
}


async def setup(
    request: Request, referee_role: int | None = None, lacking: Collection[str] = ()
) -> View:
    """`lacking` names the permissions that the bot has not got in this channel."""
    request.require_manager(_DOING)
    house = await House.load(request)
    if referee_role == request.actor.server:
        raise Refusal(
            "That role is everyone, and staff can change any sheet or match. Choose a smaller "
            "role. Anyone can already open a match and referee it."
        )
    if referee_role is not None:
        house.settings.referee_role = referee_role
        await servers.save_settings(request.tx, house.settings)
    lacks = "".join(str(n) for n, name in enumerate(PERMISSIONS) if name in lacking)
    return await _screen(request, house, lacks)


async def choose(request: Request, what: str, value: str, lacks: str = "") -> View:
    request.require_manager(_DOING)
    if what in (LEVEL.key, EDITION.key):
        house = await change(request, SETTINGS[what], SETTINGS[what].read(value))
        return await _screen(request, house, lacks)
    house = await House.load(request)
    match what:
        case "pace":
            house.settings.pace = find(value, Pace, "pace")
        case "owners":
            house.settings.show_owners = find(value, _CHOICES[what], "choice") == "shown"
        case "role":
            house.settings.referee_role = None
        case _:
            raise Stale
    await servers.save_settings(request.tx, house.settings)
    return await _screen(request, house, lacks)


async def _screen(request: Request, house: House, lacks: str) -> View:
    advice, onward = _next_step(len(await rosters.teams(request.tx)))
    lines = [
        *_permissions(lacks),
        "",
        _referees(house.settings.referee_role),
        f"{bold('Level:')} {LEVEL.meaning}",
        f"{bold('Pace:')} Live, each step waits a few minutes. By post, a day.",
        f"{bold('Dice:')} {EDITION.meaning}",
        f"{bold('Owners:')} Who plays which character.",
        *house.overrides(file for file in house.uploads if _sets_up(house, file)),
        small("Green is in force. A press saves at once."),
        "",
        f"{bold('Next:')} {advice}",
    ]
    onward.append(HOUSE("House rules"))
    if house.settings.referee_role:
        onward.append(buttons.CHOOSE("No referee role", "role", "none", lacks))
    return View("Set-up", lines, [*_switches(house, lacks), onward])


def _sets_up(house: House, file: str) -> bool:
    return any(setting in (LEVEL, EDITION) for setting, _ in house.overriding(file))


def _permissions(lacks: str) -> list[str]:
    lacking = [name for n, name in enumerate(PERMISSIONS) if str(n) in lacks]
    if needed := [bold(PERMISSIONS[name]) for name in lacking if name != _OPTIONAL]:
        verdict = (
            f"⚠️ In this channel I lack {listed(needed)}. Open Edit Channel > Permissions, add me "
            f"and turn {'them' if needed[1:] else 'it'} on. Then run {command('setup')} again."
        )
    else:
        verdict = "✅ I have what I need in this channel."
    extra = f"Optional: {PERMISSIONS[_OPTIONAL]} lets me delete secret moves typed with +."
    return [verdict, small(extra)] if _OPTIONAL in lacking else [verdict]


def _referees(referee_role: int | None) -> str:
    powers = "import rosters, approve sheets and step into any match"
    if referee_role:
        return f"{bold('Referee role:')} {role(referee_role)} can {powers}, as managers can."
    choose = command("setup referee_role:")
    return f"{bold('Referee role:')} None yet. Pick one with {choose} to let it {powers}."


def _switches(house: House, lacks: str) -> list[Row]:
    now = {
        LEVEL.key: house.value(LEVEL),
        "pace": house.settings.pace,
        EDITION.key: house.value(EDITION),
        "owners": "shown" if house.settings.show_owners else "hidden",
    }
    return [
        [
            buttons.CHOOSE(f"✓ {label}", what, value, lacks, tone=Tone.GOOD)
            if value == now[what]
            else buttons.CHOOSE(label, what, value, lacks)
            for value, label in labels.items()
        ]
        for what, labels in _CHOICES.items()
    ]


def _next_step(teams: int) -> tuple[str, list[Choice]]:
    if teams >= 2:
        advice = f"your teams are in, so open a match with {command('match new')}."
        return advice, [buttons.PRACTICE("Practice match")]
    advice = f"send a spreadsheet of characters with {command('roster import')}, or paste a list."
    return advice, [
        PASTE("Paste a list", tone=Tone.MAIN),
        buttons.PRACTICE("Practice match"),
    ]
