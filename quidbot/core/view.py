"""The one shape in which everything reaches Discord and the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from quidbot.core.drawing import Picture

MENU_SIZE = 25  # Discord's most, for a menu or for autocomplete.


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()


@dataclass(frozen=True)
class Choice:
    """A button, or an entry in a menu.

    In a game's view, `action` is a move or a page, just as it would be typed. With no `seat`, it
    is for whichever of the presser's seats can make it.
    """

    label: str
    action: str
    seat: str = ""
    tone: Tone = Tone.PLAIN
    detail: str = ""  # Shown in menus and the terminal, but not on a button.
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    """Up to `MENU_SIZE` choices behind one drop-down."""

    prompt: str
    choices: list[Choice]


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True)
class Blank:
    name: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    longest: int = 200  # Above 200, the box has several lines.
    options: Sequence[str] = ()  # Up to 25 make it a menu, which opens at `value`.


@dataclass(frozen=True)
class Form:
    """Up to five blanks to fill in. Sending it presses `action`, with the answers."""

    title: str
    action: str
    blanks: list[Blank]


Row = list[Choice] | Menu  # Up to five buttons, or one menu.


@dataclass
class View:
    """Text uses the marks of `core.text` and never Markdown. Discord shows at most five rows."""

    title: str = ""
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    picture: Picture | None = None
    downloads: list[Download] = field(default_factory=list)
    colour: str | None = None
    form: Form | None = None  # Shown in place of everything else.
    pings: list[int] = field(default_factory=list)  # The only accounts that are ever notified.
    private: bool = False  # Even from a command that answers in public.
    # For a private view: the id of a button that only redraws it, pressed when a step opens.
    again: str = ""
    about_a_match: bool = field(default=False, compare=False)  # The service sets this.

    def choices(self) -> Iterator[Choice]:
        for row in self.rows:
            yield from row.choices if isinstance(row, Menu) else row


def say(*lines: str) -> View:
    return View(lines=[line for line in lines if line])
