"""A view's buttons, menus and form as Discord components, and what comes back from them.

None has a callback. Each carries its action as its id, and one listener hears them
all, so they keep working after a restart and discord.py holds nothing for them.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

import discord
from discord import ui

from quidbot.core.text import plain, shorten
from quidbot.core.view import MENU_SIZE, Blank, Choice, Form, Menu, Row, Tone, View

LONGEST_ID, LONGEST_ANSWER = 100, 4000
_MENU, _IN_DM = "menu", "dm"
_REPEAT = "|"  # Discord refuses two equal ids in a message, so a repeat gets a suffix.
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.RISKY: discord.ButtonStyle.danger,
}


def action_rows(rows: list[Row], ids: set[str]) -> Iterator[list[ui.Item[Any]]]:
    """`ids` gathers those that the message has used."""

    def unique(custom_id: str) -> str:
        while custom_id in ids:
            custom_id += _REPEAT
        ids.add(custom_id)
        return custom_id

    for row in rows[:5]:
        if not isinstance(row, Menu):
            if row:
                yield [_button(choice, unique(choice.action)) for choice in row]
        elif options := [_option(c, unique(c.action)) for c in row.choices if c.enabled]:
            custom_id, prompt = unique(f"{_MENU}:"), _label(row.prompt, 150)
            yield [ui.Select(custom_id=custom_id, placeholder=prompt, options=options[:MENU_SIZE])]


def components(rows: list[Row]) -> ui.View:
    """For a message that is not a layout."""
    view = ui.View(timeout=None)
    for number, row in enumerate(action_rows(rows, set())):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()
    return view


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=_label(form.title, 45), custom_id=form.action, timeout=None)
    for blank in form.blanks:
        dialog.add_item(ui.Label(text=_label(blank.label, 45), component=_blank(blank)))
    dialog.stop()
    return dialog


def _blank(blank: Blank) -> ui.Item[ui.Modal]:
    hint = _label(blank.hint, 100) or None
    if blank.options:
        options = [
            discord.SelectOption(label=_label(each, 100), value=each, default=each == blank.value)
            for each in blank.options[:MENU_SIZE]
        ]
        return ui.Select(
            custom_id=blank.name, placeholder=hint, required=blank.required, options=options
        )
    return ui.TextInput(
        custom_id=blank.name,
        default=blank.value or None,
        placeholder=hint,
        required=blank.required,
        max_length=blank.longest,
        style=discord.TextStyle.long if blank.longest > 200 else discord.TextStyle.short,
    )


def _label(text: str, limit: int) -> str:
    return shorten(plain(text), limit)


def _button(choice: Choice, custom_id: str) -> ui.Item[Any]:
    label, style = _label(choice.label, 80), _STYLES[choice.tone]
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=not choice.enabled)


def _option(choice: Choice, value: str) -> discord.SelectOption:
    label, detail = _label(choice.label, 100), _label(choice.detail, 100)
    return discord.SelectOption(label=label, value=value, description=detail or None)


def for_dm(view: View, server: int) -> View:
    """A DM belongs to no server, so its buttons name one. Any that cannot is left out."""
    stem, rows = f"{_IN_DM}:{server}:", list[Row]()
    for row in view.rows:
        choices = [
            replace(choice, action=stem + choice.action)
            for choice in (row.choices if isinstance(row, Menu) else row)
            if len(stem + choice.action) <= LONGEST_ID
        ]
        rows.append(Menu(row.prompt, choices) if isinstance(row, Menu) else choices)
    form = view.form and replace(view.form, action=stem + view.form.action)
    return replace(view, rows=rows, form=form)


def from_dm(action: str) -> tuple[int, str]:
    """The server that `for_dm` named, or 0, and the action itself."""
    match action.split(":", 2):
        case [stem, server, rest] if stem == _IN_DM and server.isdecimal():
            return int(server), rest
    return 0, action


def is_menu(interaction: discord.Interaction) -> bool:
    return "values" in (interaction.data or {})


def read_component(interaction: discord.Interaction) -> tuple[str, dict[str, str] | None]:
    """The action that was pressed, chosen or sent, and a form's answers."""
    data = cast(dict[str, Any], interaction.data or {})
    if interaction.type is discord.InteractionType.modal_submit:
        return data["custom_id"], dict(_answers(data.get("components", [])))
    action = next(iter(data["values"]), "") if is_menu(interaction) else data["custom_id"]
    return action.rstrip(_REPEAT), None


def _answers(parts: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in parts:
        if "custom_id" in part:
            yield part["custom_id"], part.get("value") or "".join(part.get("values", [])[:1])
        yield from _answers(
            [part["component"]] if "component" in part else part.get("components", [])
        )
