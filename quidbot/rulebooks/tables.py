"""Loading `tables/`, with a server's own files and settings laid over it."""

import json
import re
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields
from functools import cache, lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from quidbot.core.encoding import decode
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame, Game, TablesT
from quidbot.core.model import Table
from quidbot.core.text import clean, listed, shorten
from quidbot.core.words import fold, quoted
from quidbot.rulebooks.yaml_reader import Document

T = TypeVar("T", bound=Table)

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE / "_tables" if (_PACKAGE / "_tables").is_dir() else _PACKAGE.parent / "tables"
MOST_BYTES = 300_000  # Room for the largest deck, yet quick to read as each match opens.
SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_MOST_PROBLEMS = 8
_CAUSES = {
    "missing": "this is missing",
    "unexpected_keyword_argument": "there is no such entry",
    "dataclass_type": "this needs entries such as “name: value”, as in the default file",
    "dict_type": "this needs entries such as “name: value”, as in the default file",
    "list_type": "this needs a list, as in the default file",
}
_KINDS = {
    "bool_type": "this must be true or false",
    "int_type": "this must be a whole number",
    "string_type": "this must be text, in quotes",
}

Uploads = Mapping[str, str]  # YAML text by file, such as "abstract/deck.yaml".
Settings = Mapping[str, Any]  # Values by path within a game's tables, such as "rules.luck".


def files_of(game: AnyGame) -> dict[str, str]:
    """The file behind each field of a game's tables: its own, else the one that games share."""
    return {
        name: own if (ROOT / (own := f"{game.name}/{name}.yaml")).exists() else _common(name)
        for name in (field.name for field in fields(game.tables_type))
    }


def table_named(game: AnyGame, name: str) -> str:
    """The file that this is a copy of. Its name may hold more, as in "my-deck (1).yaml"."""
    tables, folded = files_of(game), fold(name)
    if named := [field for field in tables if field in folded]:
        return tables[max(named, key=lambda field: (folded.rfind(field) + len(field), len(field)))]
    names = listed((f"{field}.yaml" for field in tables), "or")
    raise Refusal(f"{quoted(name)} does not say which table it is. End its name with {names}.")


def read_text(content: bytes, file_name: str) -> str:
    if len(content) > MOST_BYTES:
        raise Refusal(f"{quoted(file_name)} is over {MOST_BYTES // 1000} kB. Send a smaller file.")
    text = decode(content, quoted(file_name)).text
    if "\0" in text or text.startswith("{\\rtf"):
        raise Refusal(f"{quoted(file_name)} is not plain text. Save it as plain text, in UTF-8.")
    return text.replace("\r\n", "\n")


def default_text(file: str) -> str:
    return (ROOT / file).read_text(encoding="utf-8")


def compile_tables(
    game: AnyGame,
    uploads: Uploads | None = None,
    settings: Settings | None = None,
    *,
    fresh: bool = False,
) -> str:
    """A game's checked tables as the JSON that a match keeps.

    Files that are `fresh` from an editor must also pass the checks that stored ones are spared.
    """
    documents = {field: _document(file, uploads) for field, file in files_of(game).items()}
    data = {field: deepcopy(document.data) for field, document in documents.items()}
    with suppress(LookupError, TypeError, AttributeError):
        # A file uploaded before this correction gets it, but a match that is under way does not.
        data["fs3"]["editions"]["3.3"].setdefault("ares_pools", True)
    for path, value in (settings or {}).items():
        _assign(data, path.split("."), value)
    while True:
        compiled = json.dumps(data)
        try:
            _parse(cast(Hashable, game.tables_type), compiled, fresh)
        except ValidationError as error:
            if not sum(_tidy(data, each) for each in error.errors()):
                raise _refusal(error, documents) from None
        else:
            return compiled


def file_holding(game: AnyGame, path: str) -> str:
    return files_of(game)[path.partition(".")[0]]


def entry_at(game: AnyGame, path: str, uploads: Uploads | None = None) -> Any:
    """What the files say at a path such as "rules.luck", before any setting."""
    for files in (uploads, None):  # An upload may leave the entry out.
        with suppress(Refusal, KeyError, TypeError):
            entry = _tidied(game, tuple((files or {}).items()))
            return reduce(getitem, path.split("."), entry)
    return None


@lru_cache(maxsize=32)
def _tidied(game: AnyGame, uploads: tuple[tuple[str, str], ...]) -> Any:
    return json.loads(compile_tables(game, dict(uploads)))


def parse(model: type[T], compiled: str) -> T:
    return cast(T, _parse(cast(Hashable, model), compiled, False))


@lru_cache(maxsize=64)
def _parse(model: type[Table], compiled: str, fresh: bool) -> Table:
    context = {"fresh": True} if fresh else None
    return TypeAdapter(model).validate_json(compiled, strict=True, context=context)


def load_tables(
    game: Game[Any, Any, TablesT], uploads: Uploads | None = None, settings: Settings | None = None
) -> TablesT:
    return parse(game.tables_type, compile_tables(game, uploads, settings))


def load_common(model: type[T], name: str) -> T:
    """One of the files in `tables/common/`, outside any game."""
    document = _default(_common(name))
    try:
        return parse(model, json.dumps(document.data))
    except ValidationError as error:
        problems = [_problem(document, each["loc"], each) for each in error.errors()]
        raise Refusal("\n".join(problems[:_MOST_PROBLEMS])) from None


def _common(name: str) -> str:
    return f"common/{name}.yaml"


def _document(file: str, uploads: Uploads | None) -> Document:
    return _uploaded(uploads[file], file) if uploads and file in uploads else _default(file)


@lru_cache(maxsize=32)
def _uploaded(text: str, file: str) -> Document:
    return Document(text, file)


@cache
def _default(file: str) -> Document:
    return Document(default_text(file), file)


def _assign(data: Any, path: list[str], value: Any) -> None:
    """A path that an upload has broken is skipped, so that validation names the real fault."""
    if isinstance(data, dict) and len(path) == 1:
        data[path[0]] = value
    elif isinstance(data, dict):
        _assign(data.get(path[0]), path[1:], value)


def _tidy(data: Any, error: ErrorDetails) -> bool:
    """Respell a refused entry whose meaning is plain, such as Defensive or "3". False if none."""
    *above, last = (step for step in error["loc"] if step != "[key]") if error["loc"] else [""]
    try:
        holder = reduce(getitem, above, data)
        value = holder[last]
    except (LookupError, TypeError):
        return False
    if error["loc"][-1] == "[key]" or error["type"] == "unexpected_keyword_argument":
        if (key := _snake(str(last))) in holder:
            return False
        entries = {key if name == last else name: each for name, each in holder.items()}
        holder.clear()
        holder.update(entries)
        return True
    holder[last] = _respelt(value, error["type"])
    return bool(holder[last] != value)


def _respelt(value: object, fault: str) -> object:
    if fault in ("enum", "literal_error") and isinstance(value, str | float):
        return _snake(str(value))
    if fault == "bool_type" and isinstance(value, str):
        return SWITCH.get(_snake(value), value)
    if fault in ("int_type", "float_type") and isinstance(value, str):
        with suppress(ValueError):
            return (int if fault == "int_type" else float)(value.replace("−", "-"))
    return value


def _snake(words: str) -> str:
    return re.sub(r"[\s-]+", "_", words.strip().lower())


def _refusal(error: ValidationError, documents: Mapping[str, Document]) -> Refusal:
    problems = []
    for each in error.errors(include_url=False)[:_MOST_PROBLEMS]:
        field, *path = each["loc"] or [""]
        document = documents.get(str(field))
        problems.append(_problem(document, path, each) if document else _cause(each))
    if error.error_count() > _MOST_PROBLEMS:
        problems.append(f"…and {error.error_count() - _MOST_PROBLEMS} more.")
    return Refusal("\n".join(problems))


def _problem(document: Document, path: Sequence[str | int], error: ErrorDetails) -> str:
    steps = [f"item {s + 1}" if isinstance(s, int) else shorten(clean(s), 40) for s in path]
    place = f" ({' > '.join(steps)})" if steps else ""
    return f"{document.file}, line {document.line_of(path)}{place}: {_cause(error)}"


def _cause(error: ErrorDetails) -> str:
    message = _KINDS.get(error["type"], error["msg"].removeprefix("Value error, "))
    cause = _CAUSES.get(error["type"], message)
    value = error["input"]
    if error["type"] not in _CAUSES and isinstance(value, str | int | float):
        first, *rest = cause.split(". ")
        cause = ". ".join([f"{first}, but it is {shorten(repr(value), 40)}", *rest])
    return f"{shorten(clean(cause), 300)}."
