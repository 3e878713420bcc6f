"""A view's buttons, menus and form as Discord components.

None has a callback. Each carries its action as its id, and one listener hears them
all, so they keep working after a restart and discord.py holds nothing for them.
"""

from collections import Counter

import discord
from discord import ui

from quidbot.core.text import plain, shorten
from quidbot.core.view import Blank, Choice, Form, Menu, Row, Tone

MENU = "menu"
_REPEAT = "|"  # Discord refuses two equal ids in a message, so a repeat gets a suffix.
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.RISKY: discord.ButtonStyle.danger,
}


def components(rows: list[Row]) -> ui.View:
    view, seen = ui.View(timeout=None), Counter[str]()

    def unique(choice: Choice) -> str:
        seen[choice.action] += 1
        return choice.action + _REPEAT * (seen[choice.action] - 1)

    for number, row in enumerate(rows[:5]):
        if isinstance(row, Menu):
            options = [_option(choice, unique(choice)) for choice in row.choices if choice.enabled]
            if options:
                view.add_item(_select(row, options[:25], number))
        else:
            for choice in row:
                view.add_item(_button(choice, unique(choice), number))
    view.stop()
    return view


def action_of(custom_id: str) -> str:
    return custom_id.rstrip(_REPEAT)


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
            for each in blank.options[:25]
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


def _button(choice: Choice, custom_id: str, row: int) -> ui.Button[ui.View]:
    return ui.Button(
        label=_label(choice.label, 80),
        custom_id=custom_id,
        style=_STYLES[choice.tone],
        disabled=not choice.enabled,
        row=row,
    )


def _option(choice: Choice, value: str) -> discord.SelectOption:
    label, detail = _label(choice.label, 100), _label(choice.detail, 100)
    return discord.SelectOption(label=label, value=value, description=detail or None)


def _select(menu: Menu, options: list[discord.SelectOption], row: int) -> ui.Select[ui.View]:
    prompt = _label(menu.prompt, 150)
    return ui.Select(custom_id=f"{MENU}:{row}", placeholder=prompt, options=options, row=row)
