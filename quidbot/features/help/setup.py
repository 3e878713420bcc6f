"""`/setup`: the few choices that a new server has to make, and its way to a first fixture."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import bold, channel, command, listed, role, small
from quidbot.core.view import Blank, Choice, Form, Row, Tone, View
from quidbot.core.words import find, fold, quoted
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace, ServerSettings
from quidbot.features.help import buttons
from quidbot.features.house_rules.buttons import HOUSE
from quidbot.features.house_rules.house import EDITION, LEVEL, SETTINGS, House, change
from quidbot.features.rosters.buttons import PASTE
from quidbot.features.rosters.store import rosters
from quidbot.features.schedules import times
from quidbot.features.seasons.buttons import SCHEDULE_NEXT, START
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Stage

# By discord.py's names. Buttons carry places in this list, so add only at its end.
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "manage_messages": "Manage Messages",
    "connect": "Connect",
    "create_events": "Create Events",
    "membership": "a place in this private thread",
}
_OPTIONAL = {
    "manage_messages": "delete secret moves typed with +",
    "create_events": "list each fixture among the server's events",
}
_NO_CONTENT = (
    "Poses typed in a channel are not logged, since I cannot read messages. Whoever hosts me can "
    "switch on Message Content Intent, under Bot in Discord's developer portal, and restart me."
)
_DOING = "set up the bot"
_CHOICES: dict[str, dict[str, str]] = {
    LEVEL.key: {"school": "School", "professional": "Professional"},
    "pace": {Pace.LIVE: "Live", Pace.POST: "By post"},
    EDITION.key: {"3.2": "FS3 3.2", "3.3": "FS3 3.3"},
    "owners": {"hidden": "Owners hidden", "shown": "Owners shown"},
}
_PLACES = {
    "results_channel": ("Results", "each official match's card and report, and the table"),
    "staff_channel": ("Staff notices", "word of the sheets that wait for approval"),
}


@dataclass(frozen=True)
class Given:
    """The command's options. Each is a field of the server's settings."""

    referee_role: int | None = None
    results_channel: int | None = None
    staff_channel: int | None = None
    time_zone: str | None = None


async def setup(request: Request, given: Given, lacking: Collection[str] = ()) -> View:
    """`lacking` names the permissions that the bot has not got in this channel."""
    request.require_manager(_DOING)
    house = await House.load(request)
    if given.referee_role == request.actor.server:
        raise Refusal(
            "That role is everyone, and staff can change any sheet or match. Choose a smaller "
            "role. Anyone can already open a match and referee it."
        )
    if changes := {name: value for name, value in vars(given).items() if value}:
        if given.time_zone:
            changes["time_zone"] = _zone_called(given.time_zone)
        house.settings = house.settings.model_copy(update=changes)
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
    settings = house.settings
    advice, onward = await next_step(request) or (
        f"all is ready. Open a match at any time with {command('match new')}.",
        None,
    )
    lines = [
        *_permissions(lacks),
        *[small(_NO_CONTENT)] * (not request.message_content),
        "",
        _referees(settings.referee_role),
        f"{bold('Level:')} {LEVEL.meaning}",
        f"{bold('Pace:')} Live, each step waits a few minutes. By post, a day.",
        f"{bold('Dice:')} {EDITION.meaning}",
        f"{bold('Owners:')} Who plays which character.",
        " · ".join(_place_lines(settings)),
        *house.overrides(file for file in house.uploads if _sets_up(house, file)),
        small("Green is in force. A press saves at once."),
        "",
        f"{bold('Next:')} {advice}",
    ]
    others = [buttons.PLACES("Channels and time"), buttons.PRACTICE("Practice match")]
    others += [HOUSE("House rules")]
    if settings.referee_role:
        others += [buttons.CHOOSE("No referee role", "role", "none", lacks)]
    return View(
        "Set-up", lines, [[onward, *others] if onward else others, *_switches(house, lacks)]
    )


def _sets_up(house: House, file: str) -> bool:
    return any(setting in (LEVEL, EDITION) for setting, _ in house.overriding(file))


def _permissions(lacks: str) -> list[str]:
    lacking = [name for n, name in enumerate(PERMISSIONS) if str(n) in lacks]
    if "membership" in lacking:
        verdict = "⚠️ I am not in this private thread. Mention me here, and I will be."
    elif needed := [bold(PERMISSIONS[name]) for name in lacking if name not in _OPTIONAL]:
        verdict = (
            f"⚠️ In this channel I lack {listed(needed)}. Open Edit Channel > Permissions, add me "
            f"and turn {'them' if needed[1:] else 'it'} on. Then run {command('setup')} again."
        )
    else:
        verdict = "✅ I have what I need in this channel."
    extras = [f"{PERMISSIONS[n]} lets me {use}." for n, use in _OPTIONAL.items() if n in lacking]
    return [verdict, *(small(f"Optional: {extra}") for extra in extras)]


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


async def next_step(request: Request) -> tuple[str, Choice] | None:
    """What staff have yet to do before the server's first fixture has a time."""
    if len(await rosters.teams(request.tx)) < 2:
        advice = (
            f"send a spreadsheet of two teams or more with {command('roster import')}, or paste a "
            f"list. {command('roster template')} gives an example."
        )
        return advice, PASTE("Paste a list", tone=Tone.MAIN)
    if not await seasons.names(request.tx):
        advice = (
            f"your teams are in, so start a season, or play a friendly with {command('match new')}."
        )
        return advice, START("Start a season", tone=Tone.MAIN)
    if not await request.tx.last_id("bookings") and await seasons.latest(request.tx, Stage.RUNNING):
        advice = "give the first fixture a time, in the channel where it will be played."
        return advice, SCHEDULE_NEXT("Schedule the first fixture", tone=Tone.MAIN)
    return None


async def places(request: Request) -> View:
    request.require_manager(_DOING)
    settings = await servers.settings(request.tx)
    *chosen, zone = _place_lines(settings)
    lines, rows = [], []
    for line, (name, (label, gets)) in zip(chosen, _PLACES.items(), strict=True):
        lines += [line, small(f"It gets {gets}. For another channel: {command(f'setup {name}:')}")]
        now = getattr(settings, name)
        here = [buttons.PLACE(f"{label} here", name, True)] * (now != request.actor.channel)
        rows += [here + [buttons.PLACE(f"No {label.lower()}", name, False)] * bool(now)]
    lines += [zone, small("Typed times are read in it. Everyone sees them in their own.")]
    onward = await next_step(request)
    last = [buttons.ZONE("Time zone…"), *([onward[1]] if onward else [])]
    return View("Channels and time", lines, [*rows, last])


def _place_lines(settings: ServerSettings) -> list[str]:
    chosen = {label: getattr(settings, name) for name, (label, _) in _PLACES.items()}
    lines = [f"{bold(f'{label}:')} {channel(id) if id else 'none'}" for label, id in chosen.items()]
    return [*lines, f"{bold('Time zone:')} {settings.time_zone}"]


async def set_place(request: Request, name: str, here: bool) -> View:
    request.require_manager(_DOING)
    if name not in _PLACES:
        raise Stale
    settings = await servers.settings(request.tx)
    setattr(settings, name, request.actor.channel if here else None)
    await servers.save_settings(request.tx, settings)
    return await places(request)


async def ask_zone(request: Request) -> View:
    request.require_manager(_DOING)
    settings = await servers.settings(request.tx)
    if request.answers is None:
        label, hint = "A big city in your zone", "London, or America/New_York"
        blank = Blank("zone", label, settings.time_zone, hint, required=True, longest=40)
        return View(form=Form("Time zone", buttons.ZONE.id(), [blank]))
    settings.time_zone = _zone_called(request.answers.get("zone", ""))
    await servers.save_settings(request.tx, settings)
    return await places(request)


@cache
def _zones() -> list[str]:
    """Places only: "EST" would miss summer time, and "Etc/GMT+5" has its sign reversed."""
    places = (z for z in times.regions().values() if "/" in z and not z.startswith("Etc/"))
    return ["UTC", *sorted(places)]


async def zones(request: Request) -> list[str]:
    return _zones()


def _zone_called(typed: str) -> str:
    wanted = fold(typed.replace("_", " "))
    fitting = [
        zone
        for zone in _zones()
        if wanted in (fold(name.replace("_", " ")) for name in (zone, zone.rpartition("/")[2]))
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refusal(f"{quoted(typed)} could be {listed(fitting, 'or')}. Type the one you mean.")
    raise Refusal(
        f"{quoted(typed)} is not a time zone that I know. Name a big city in yours, such as London "
        "or New York, so that I follow its clock changes."
    )
