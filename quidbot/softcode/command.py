"""One command. Its usage is also its grammar, so help cannot drift from what is accepted."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from quidbot.core.errors import Refusal
from quidbot.core.text import code
from quidbot.core.view import View

LONGEST_WORDS = 600
VERSUS = re.compile(r" vs?\.? | ?= ?", re.IGNORECASE)
_BLANK = re.compile(r"<([^>]+)>")
_TOKEN = re.compile(r"<[^>]+>| vs |.")
_PATTERNS = {"[": "(?:", "]": ")?", "=": " ?= ?", "/": " ?/ ?", " vs ": f"(?:{VERSUS.pattern})"}


@dataclass(frozen=True)
class Command:
    name: str  # Such as "match/adjust".
    usage: str  # <Blanks>, [optional parts], and the =, / or vs between them.
    run: Callable[..., Awaitable[View]]  # Gets the request, then each blank; "" if left out.
    summary: str
    example: str = ""
    private: bool = False  # What is typed, or its answer, may be a secret.
    looks: bool = False  # It only reads, so in public it is told no more than an onlooker would be.
    unasked: Callable[..., Awaitable[View]] | None = None  # For a script, if `run` may ask first.

    @property
    def shape(self) -> str:
        return f"+{self.name} {self.usage}".strip()

    @property
    def sample(self) -> str:
        return f"+{self.name} {self.example}".strip()

    @property
    def blanks(self) -> list[str]:
        return _BLANK.findall(self.usage)

    def read(self, words: str) -> list[str]:
        if len(words) > LONGEST_WORDS:
            raise Refusal(f"A command can be at most {LONGEST_WORDS} characters. Shorten it.")
        if filled := self._grammar.fullmatch(words):
            return [each.strip() for each in filled.groups("")]
        example = f", as in {code(self.sample)}" if self.example else ", with nothing after it"
        raise Refusal(f"Write that as {code(self.shape)}{example}.")

    @cached_property
    def _grammar(self) -> re.Pattern[str]:
        tokens = _TOKEN.findall(self.usage)
        parts = [
            _blank(tokens[n:]) if _BLANK.match(token) else _PATTERNS.get(token, re.escape(token))
            for n, token in enumerate(tokens)
        ]
        return re.compile("".join(parts), re.IGNORECASE)


def _blank(rest: list[str]) -> str:
    """A blank stops at any = or / still to come, so the last one may hold both."""
    stops = "".join(mark for mark in "=/" if mark in rest)
    return f"([^{stops}\\n]+?)"
