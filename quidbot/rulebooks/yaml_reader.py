"""Reading YAML that a stranger may have written, and finding the line that a value came from."""

import math
import re
from collections.abc import Sequence
from typing import Any

import yaml

from quidbot.core.errors import Refusal
from quidbot.core.text import clean, shorten

MOST_BYTES = 1_000_000
MOST_VALUES = 200_000
DEEPEST = 20
LONGEST_TEXT = 4000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"
_BOOLEANS = {"true": True, "false": False}
_FENCE = re.compile(r"^```\w* *\r?$", re.MULTILINE)
# Chat and word processors turn the spaces that YAML depends on into ones that it ignores.
_HARD_SPACES = str.maketrans("\xa0\u2007\u202f", "   ")

_Pair = tuple[yaml.Node, yaml.Node]


class Document:
    """A YAML file as JSON-like `data`.

    Unlike PyYAML alone, it refuses a repeated key, and reads `no`, dates and `1:30` as text.
    With `as_text`, numbers and booleans stay as they were typed too.
    """

    def __init__(self, text: str, file: str, *, as_text: bool = False) -> None:
        self.file = file
        self._as_text = as_text
        self._values = 0
        if len(text) > MOST_BYTES:
            raise Refusal(f"{file} is over 1 MB. Send a smaller file.")
        self._indexes: dict[int, dict[str, _Pair]] = {}
        text = unfenced(text.removeprefix("\ufeff")).translate(_HARD_SPACES)
        try:
            self._check_nesting(text)
            self._root: yaml.Node | None = yaml.compose(text, _Loader)
        except (yaml.YAMLError, UnicodeError) as error:
            raise _invalid(error, text, file) from None
        self.data: Any = None if self._root is None else self._read(self._root, 0)

    def line_of(self, path: Sequence[str | int]) -> int:
        """The line of the value at this path, or of the nearest one above it that exists."""
        node, line = self._root, 0
        for step in path:
            if child := self._index(node).get(str(step)):
                start, node = child
                line = start.start_mark.line
        return line + 1

    def _index(self, node: yaml.Node | None) -> dict[str, _Pair]:
        """Where each entry starts, and its value. Kept, since a roster asks about every one."""
        if id(node) not in self._indexes:
            if isinstance(node, yaml.MappingNode):
                self._indexes[id(node)] = {key.value: (key, value) for key, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                self._indexes[id(node)] = {str(n): (v, v) for n, v in enumerate(node.value)}
        return self._indexes.get(id(node), {})

    def _at(self, node: yaml.Node, problem: str) -> Refusal:
        return Refusal(f"{self.file}, line {node.start_mark.line + 1}: {problem}")

    def _check_nesting(self, text: str) -> None:
        # Done on the event stream, because composing a very deep file overflows the C stack.
        depth = 0
        for count, event in enumerate(yaml.parse(text, _Loader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            self._check_size(depth, count // 2)

    def _check_size(self, depth: int, values: int) -> None:
        if depth > DEEPEST:
            raise _too_deep(self.file)
        if values > MOST_VALUES:
            raise Refusal(f"{self.file} expands to over {MOST_VALUES:,} values. Make it smaller.")

    def _read(self, node: yaml.Node, depth: int) -> Any:
        # A long text counts as many values, or aliases could repeat it without limit.
        self._values += 1 + (len(node.value) // 50 if isinstance(node, yaml.ScalarNode) else 0)
        self._check_size(depth, self._values)
        kind = node.tag.removeprefix(_TAG)
        if not kind.isalpha():
            raise self._at(node, "a value that starts with ! needs quotes round it.")
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if len(node.value) > LONGEST_TEXT:
            raise self._at(node, f"this text is over {LONGEST_TEXT:,} characters. Shorten it.")
        return node.value if self._as_text and kind != "null" else _scalar(kind, node.value)

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._at(key, "a key must be plain text. Put quotes round any braces.")
            self._read(key, depth)  # Counted and checked like any other text.
            if key.value in mapping:
                raise self._at(key, f"{shorten(clean(key.value), 40)} appears twice. Keep one.")
            data = self._read(value, depth + 1)
            if key.tag == f"{_TAG}merge" and isinstance(data, dict):
                merged = data | merged
            else:
                mapping[key.value] = data
        return merged | mapping


def unfenced(text: str) -> str:
    """Without the lines that make a code block of it in Discord."""
    return _FENCE.sub("", text)


def _too_deep(file: str) -> Refusal:
    return Refusal(f"{file} nests more than {DEEPEST} levels deep. Flatten it.")


def _invalid(error: Exception, text: str, file: str) -> Refusal:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return Refusal(f"{file} holds an unreadable character. Save it as UTF-8 text.")
    cause = shorten(clean(getattr(error, "problem", "")), 100)
    if "nesting depth" in cause:  # A newer libyaml looks ahead, and gives up before we do.
        return _too_deep(file)
    line = "".join(text.splitlines()[mark.line : mark.line + 1])
    way_out = (
        "Indent with spaces, not tabs."
        if line.lstrip(" ").startswith("\t")
        else "Check the indents, and put quotes round text that holds : # { or [."
    )
    return Refusal(f"{file}, line {mark.line + 1}: this is not valid YAML ({cause}). {way_out}")


def _scalar(kind: str, text: str) -> Any:
    if kind == "null":
        return None
    if kind == "bool":
        return _BOOLEANS.get(text.lower(), text)
    try:
        value = {"int": int, "float": float}.get(kind, str)(text)
    except ValueError:
        return text
    return text if isinstance(value, float) and not math.isfinite(value) else value
