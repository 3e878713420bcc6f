"""Views, printed with Rich."""

import re
from collections.abc import Callable

from rich.console import Console
from rich.style import Style
from rich.text import Text

from quidbot.core.text import PLAIN, Mark, Marks, render
from quidbot.core.view import View
from quidbot.softcode.language import respelt

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def _between(on: int, off: int) -> Callable[[str], str]:
    return lambda text: f"\x1b[{on}m{text}\x1b[{off}m"


# Rich's own markup is never parsed, so a name such as "[red]" needs no escaping.
_MARKS: Marks = {
    **PLAIN,
    Mark.BOLD: _between(1, 22),
    Mark.SMALL: _between(2, 22),
    Mark.ITALIC: _between(3, 23),
    Mark.CODE: _between(36, 39),
    Mark.MENTION: lambda _: "you",
    Mark.CHANNEL: lambda _: "this terminal",
}


def styled(line: str) -> Text:
    return Text.from_ansi(render(_CONTROLS.sub("", line), _MARKS))


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self._console = Console(stderr=stderr, highlight=False)

    def show(self, view: View) -> None:
        if view.title:
            title = styled(view.title)
            title.stylize(Style(bold=True, underline=True, color=view.colour))
            self.line("")
            self._print(title)
        if view.picture:
            self._console.print(styled(view.picture.text), soft_wrap=True)
        for line in respelt(view).lines:
            self.line(line)

    def line(self, line: str) -> None:
        self._print(styled(line))

    def _print(self, text: Text) -> None:
        """Only a real terminal wraps, so that piped output never depends on a window's width."""
        self._console.print(text, soft_wrap=not self._console.is_terminal)
