"""`/houserules show`, `set` and `reset`."""

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import CHANGED, bold, command, listed, small
from quidbot.core.view import Blank, Choice, Download, Form, Menu, Tone, View
from quidbot.core.words import fold
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.house_rules import buttons, store, uploads
from quidbot.features.house_rules.house import (
    DOING,
    EDITION,
    GROWTH,
    HOUSE_RULES,
    KEPT,
    LEVEL,
    House,
    Setting,
    change,
    named,
    spell,
)
from quidbot.rulebooks.copies import copy_name, file_called, games_using
from quidbot.rulebooks.tables import entry_at

EVERYTHING = "everything"
_DEFAULT = "default"
_MOST_FILES = 10  # In one Discord message.


async def show(request: Request, *news: str) -> View:
    house = await House.load(request)
    lines = [*news, ""] if news else []
    for setting in HOUSE_RULES:
        lines += [f"{bold(setting.label)}: {house.spelt(setting)}{_changed(house, setting)}"]
        lines += [small(setting.meaning)]
    lines += [
        "",
        f"{bold('Uploaded tables')}: {listed(sorted(house.uploads)) or 'none'}",
        *house.overrides(house.uploads),
        small(
            f"For anything else, download a table or deck, edit it, and send it back with "
            f"{command('houserules upload')}. {KEPT}"
        ),
    ]
    tables = [buttons.TABLES(games.get(name).title, name) for name in games.NAMES]
    view = View("House rules", lines, [Menu("Download a game's tables…", tables)])
    if request.actor.manager:
        view.rows.insert(0, Menu("Change a rule…", [_entry(house, each) for each in HOUSE_RULES]))
        if resettable := _resets(house):
            view.rows.append(Menu("Back to the defaults…", resettable))
    view.rows += await uploads.earlier(request)
    return view


def _changed(house: House, setting: Setting) -> str:
    for game, path in setting.paths.items():
        if house.value(setting, game) != (usual := entry_at(games.get(game), path)):
            return f" {CHANGED} (usually {spell(usual)})"
    return ""


def _entry(house: House, setting: Setting) -> Choice:
    if setting.allowed:
        return buttons.ASK(setting.label, setting.key, detail=f"Now {house.spelt(setting)}")
    other = spell(not house.value(setting))
    return buttons.SET(f"{setting.label}: turn {other}", setting.key, other)


def _resets(house: House) -> list[Choice]:
    files = [buttons.RESET(file, file) for file in sorted(house.uploads)[:24]]
    chosen = any(house.chosen(s, game) is not None for s in HOUSE_RULES for game in s.paths)
    return [buttons.RESET("Everything", EVERYTHING), *files] if files or chosen else []


async def ask(request: Request, rule: str) -> View:
    """The form for a number, and then its answer."""
    setting, house = named(rule), await House.to_change(request)
    if request.answers is not None:
        return await set_rule(request, rule, request.answers.get("value", "").strip() or _DEFAULT)
    allowed = setting.allowed or ("off", "on")
    label = f"From {allowed[0]} to {allowed[-1]}; empty for the default"
    blank = Blank("value", label, spell(house.value(setting)), setting.meaning, longest=20)
    return View(form=Form(setting.label, buttons.ASK.id(setting.key), [blank]))


async def set_rule(request: Request, rule: str, typed: str, game: str = "") -> View:
    request.require_manager(DOING)
    setting = named(rule)
    value = None if fold(typed) == _DEFAULT else setting.read(typed)
    house = await change(request, setting, value, game)
    return await show(request, f"✓ {setting.label} is now {house.spelt(setting)}.")


async def yield_to(request: Request, file: str) -> View:
    """Drop the settings that override a file."""
    for setting, game in (await House.to_change(request)).overriding(file):
        await change(request, setting, None, game)
    return await show(request, f"✓ No setting overrides {file} now.")


async def reset(request: Request, what: str = EVERYTHING) -> View:
    house = await House.to_change(request)
    if fold(what) == EVERYTHING:
        kept = listed(each.label for each in (LEVEL, EDITION, GROWTH))
        line = (
            "This puts every house rule and table back to its default. Each upload is kept as an "
            f"earlier version. {kept} stay as they are. {KEPT}"
        )
        choices = [buttons.WIPE("Reset everything", tone=Tone.RISKY), buttons.HOUSE("Keep them")]
        return View("Back to the defaults?", [line], [choices])
    file = file_called(what)
    if (text := house.uploads.pop(file, None)) is None:
        raise Refusal(f"This server already uses the default {file}.")
    house.require_sound(games_using([file]), "Reset that table first, or reset everything.")
    return await _without(request, {file: text}, f"✓ {file} is back to its default.")


async def wipe(request: Request) -> View:
    house = await House.to_change(request)
    removed = house.uploads
    house.wipe()
    await servers.save_settings(request.tx, house.settings)
    return await _without(request, removed, "✓ Every house rule is back to its default.")


async def _without(request: Request, removed: dict[str, str], news: str) -> View:
    for file in removed:
        await store.replace(request.tx, file, None, request.now)
    view = await show(request, news + f" {uploads.STILL_THERE}" * bool(removed))
    copies = [Download(copy_name(file), text.encode()) for file, text in removed.items()]
    view.downloads = copies[:_MOST_FILES]
    return view


async def uploaded(request: Request) -> list[str]:
    return [EVERYTHING, *sorted(await servers.uploads(request.tx))]
