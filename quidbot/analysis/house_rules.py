"""House rules to try out, from files and typed values."""

import json
from collections.abc import Mapping
from typing import Any

from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame
from quidbot.core.words import find
from quidbot.rulebooks.tables import compile_tables, table_named
from quidbot.rulebooks.yaml_reader import Document


def compile_house_rules(game: AnyGame, files: Mapping[str, str], typed: Mapping[str, str]) -> str:
    """`files` is YAML by file name, such as "deck.yaml". `typed` is values by path."""
    uploads = {table_named(game, name): text for name, text in files.items()}
    tables = json.loads(compile_tables(game, uploads, fresh=True))
    settings = dict(_setting(tables, path, value) for path, value in typed.items())
    return compile_tables(game, uploads, settings)


def _setting(tables: Any, path: str, typed: str) -> tuple[str, Any]:
    steps: list[str] = []
    entry = tables
    for step in path.split("."):
        if not isinstance(entry, dict):
            raise Refusal(f"{'.'.join(steps)} has no entries in it. Set it as a whole.")
        steps.append(find(step, entry, "table entry"))
        entry = entry[steps[-1]]
    # An edition such as 3.3 is text, though YAML would read a number.
    return ".".join(steps), typed if isinstance(entry, str) else Document(typed, path).data
