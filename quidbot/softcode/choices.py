"""Buttons, menus and forms for someone who can only type: each choice gets a number."""

from collections.abc import Sequence
from dataclasses import replace

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, code, listed, small
from quidbot.core.view import Blank, Choice, Form, Menu, Row, View
from quidbot.core.words import find, number
from quidbot.features import presses
from quidbot.features.common.request import Request

_UNCHANGED = "-"


def numbered(view: View, offered: list[Choice]) -> View:
    """The view with its rows written out. Its choices are added to `offered`, and count on."""
    lines = [line for row in view.rows for line in _written(row, offered)]
    return replace(view, lines=[*view.lines, *lines], rows=[])


def _written(row: Row, offered: list[Choice]) -> list[str]:
    choices = [each for each in (row.choices if isinstance(row, Menu) else row) if each.enabled]
    entries = [
        f"{bold(f'[{n}]')} {choice.label}" + (f" ({choice.detail})" if choice.detail else "")
        for n, choice in enumerate(choices, len(offered) + 1)
    ]
    offered += choices
    if not entries:
        return []
    heading = [small(row.prompt)] if isinstance(row, Menu) else []
    return heading + (entries if any(each.detail for each in choices) else ["  ".join(entries)])


def pick(offered: Sequence[Choice], typed: str) -> tuple[int, Choice]:
    if not offered:
        raise Refusal(f"You have no numbered choices just now. {code('+panel')} gives you some.")
    place = number(typed, "A choice", 1, len(offered))
    return place, offered[place - 1]


async def choose(request: Request, picked: tuple[int, Choice], answers: str) -> View:
    place, choice = picked
    view = await presses.press(request, choice.action)
    if view.form and answers:
        view = await presses.press(request, view.form.action, _filled(view.form, answers))
    return _asking(view.form, place) if view.form else view


def _asking(form: Form, place: int) -> View:
    blanks = "/".join(f"<{each.name}>" for each in form.blanks) or _UNCHANGED
    lines = [
        f"To go ahead, type {code(f'+choose {place}={blanks}')}.",
        *(f"{code(f'<{each.name}>')}: {_described(each)}" for each in form.blanks),
        small(f"A {code(_UNCHANGED)} leaves a blank as it is."),
    ]
    return View(form.title, lines)


def _described(blank: Blank) -> str:
    hint = listed(blank.options, "or") or blank.hint
    return blank.label + f" ({hint})" * bool(hint) + f". Now: {blank.value}" * bool(blank.value)


def _filled(form: Form, answers: str) -> dict[str, str]:
    """Discord holds a form to its lengths and required blanks, so typing must too."""
    typed = (each.strip() for each in answers.split("/", len(form.blanks) - 1))
    filled = {}
    for blank in form.blanks:
        answer = next(typed, _UNCHANGED)
        filled[blank.name] = answer = blank.value if answer == _UNCHANGED else answer
        if blank.required and not answer:
            raise Refusal(f"Fill in {code(f'<{blank.name}>')}: {blank.label}.")
        if blank.options and answer:
            filled[blank.name] = find(answer, blank.options, "answer")
        elif len(answer) > blank.longest:
            raise Refusal(f"{blank.label} can be at most {blank.longest} characters. Shorten it.")
    return filled
