"""`/houserules`: changing the common rules, and going back to the defaults."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import bold, command, listed, small
from quidbot.core.view import Blank, Choice, Download, Form, Menu, Tone, View
from quidbot.core.words import find, fold
from quidbot.features.common import servers
from quidbot.features.common.request import Answers, Request
from quidbot.features.house_rules import settings
from quidbot.features.house_rules.addresses import address, button
from quidbot.features.house_rules.house import KEPT, House, change
from quidbot.features.house_rules.settings import EDITION, HOUSE_RULES, LEVEL, Setting, spell
from quidbot.rulebooks.copies import copy_name, games_using, players_of
from quidbot.rulebooks.tables import entry_at

DOING = "change house rules"
EVERYTHING = "everything"
_DEFAULT = "default"
_MOST_FILES = 10  # In one Discord message.


async def show(request: Request) -> View:
    return screen(request, await House.load(request))


def screen(request: Request, house: House, *news: str) -> View:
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
    tables = [button(games.get(name).title, "tables", name) for name in games.NAMES]
    view = View("House rules", lines, [Menu("Download a game's tables…", tables)])
    if request.actor.manager:
        view.rows.insert(0, Menu("Change a rule…", [_entry(house, each) for each in HOUSE_RULES]))
        if resettable := _resets(house):
            view.rows.append(Menu("Back to the defaults…", resettable))
    return view


def _changed(house: House, setting: Setting) -> str:
    for game, path in setting.paths.items():
        if house.value(setting, game) != (usual := entry_at(games.get(game), path)):
            return f" ✏️ (usually {spell(usual)})"
    return ""


def _entry(house: House, setting: Setting) -> Choice:
    if setting.allowed:
        return button(setting.label, "ask", setting.key, detail=f"Now {house.spelt(setting)}")
    other = spell(not house.value(setting))
    return button(f"{setting.label}: turn {other}", "set", setting.key, other)


def _resets(house: House) -> list[Choice]:
    files = [button(file, "reset", file) for file in sorted(house.uploads)[:24]]
    chosen = any(house.chosen(s, game) is not None for s in HOUSE_RULES for game in s.paths)
    return [button("Everything", "reset", EVERYTHING), *files] if files or chosen else []


async def ask(request: Request, rule: str, answers: Answers) -> View:
    """The form for a number, and then its answer."""
    request.require_manager(DOING)
    if answers is not None:
        return await set_rule(request, rule, answers.get("value", "").strip() or _DEFAULT)
    setting, house = settings.named(rule), await House.load(request)
    allowed = setting.allowed or ("off", "on")
    label = f"From {allowed[0]} to {allowed[-1]}; empty for the default"
    blank = Blank("value", label, spell(house.value(setting)), setting.meaning, longest=20)
    return View(form=Form(setting.label, address("ask", setting.key), [blank]))


async def set_rule(request: Request, rule: str, typed: str, game: str = "") -> View:
    request.require_manager(DOING)
    setting = settings.named(rule)
    value = None if fold(typed) == _DEFAULT else setting.read(typed)
    house = await change(request, setting, value, game)
    return screen(request, house, f"✓ {setting.label} is now {house.spelt(setting)}.")


async def yield_to(request: Request, file: str) -> View:
    """Drop the settings that override a file."""
    request.require_manager(DOING)
    house = await House.load(request)
    for setting, game in house.overriding(file):
        house = await change(request, setting, None, game)
    return screen(request, house, f"✓ No setting overrides {file} now.")


async def reset(request: Request, what: str = EVERYTHING, *, confirmed: bool = False) -> View:
    """The uploads that it removes come back as files, so that nobody's work is lost."""
    request.require_manager(DOING)
    house = await House.load(request)
    if fold(what) != EVERYTHING:
        return await _reset_file(request, house, find(what, players_of(), "table"))
    if not confirmed:
        return _confirm_reset()
    removed = house.wipe()
    await servers.save_settings(request.tx, house.settings)
    return await _without(request, house, removed, "✓ Every house rule is back to its default.")


def _confirm_reset() -> View:
    lines = [
        "This takes away every uploaded table and every house rule. You get a copy of each upload. "
        f"{LEVEL.label} and {EDITION.label} stay as {command('setup')} shows them. {KEPT}"
    ]
    buttons = [button("Reset everything", "wipe", tone=Tone.RISKY), button("Keep them", "house")]
    return View("Back to the defaults?", lines, [buttons])


async def _reset_file(request: Request, house: House, file: str) -> View:
    if file not in house.uploads:
        raise Refusal(f"This server already uses the default {file}.")
    removed = {file: house.uploads.pop(file)}
    house.require_sound(games_using([file]), "Reset that table first, or reset everything.")
    return await _without(request, house, removed, f"✓ {file} is back to its default.")


async def _without(request: Request, house: House, removed: dict[str, str], news: str) -> View:
    for file in removed:
        await servers.delete_upload(request.tx, file)
    copies = [Download(copy_name(file), text.encode()) for file, text in removed.items()]
    view = screen(request, house, news + " Your upload is attached: save it now." * bool(copies))
    return replace(view, downloads=copies if len(copies) <= _MOST_FILES else [_zipped(copies)])


def _zipped(copies: list[Download]) -> Download:
    with ZipFile(content := BytesIO(), "w") as archive:
        for each in copies:
            archive.writestr(each.name, each.content)
    return Download("tables.zip", content.getvalue())


async def uploaded(request: Request) -> list[str]:
    return [EVERYTHING, *sorted(await servers.uploads(request.tx))]
