"""What the forms for a character and for a team share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from quidbot.core.errors import Refusal
from quidbot.core.text import clean, code, shorten

LONGEST = 4000


def require_unchanged(name: str, seen: str, version: str) -> None:
    if seen != version:
        raise Refusal(
            f"Someone changed {name} while your form was open, so nothing was saved. Open it again."
        )


@contextmanager
def handing_back(answers: Mapping[str, str]) -> Iterator[None]:
    """Discord forgets a form once it is sent, so a refusal repeats what was typed."""
    try:
        yield
    except Refusal as refusal:
        typed = [
            f"{clean(name).title()}: {code(shorten(line, 1500))}"
            for name, text in answers.items()
            if (line := clean(text.strip().replace("\n", ", ")))
        ]
        raise Refusal("\n".join([str(refusal), "", "You typed:", *typed])) from None
