"""Checking the dice in a sealed match's record."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from quidbot import games
from quidbot.core.dice import faces, seed_hash
from quidbot.core.errors import Refusal


class _Roll(BaseModel, strict=True):
    key: str
    sides: int = Field(ge=1)
    dice: list[int] = Field(max_length=1000)


def verify(content: bytes) -> tuple[int, str]:
    """The number of rolls checked and the seed's hash, or a refusal that names the first fault."""
    record = _read(content)
    seed = record["seed"]
    if seed_hash(seed) != record["seed_hash"]:
        raise Refusal("The seed does not match its hash, so one of them has been changed.")
    logged = list(_rolls(record.pop("history"), "history"))
    shown = list(_rolls(record, "the record"))
    for place, roll in logged + shown:
        true = faces(seed, roll.key, len(roll.dice), roll.sides)
        if roll.dice != true:
            raise Refusal(
                f"The dice at {place} were changed: the seed gives {true}, not {roll.dice}."
            )
    rolled = {(roll.key, roll.sides, len(roll.dice)) for _, roll in logged}
    for place, roll in shown:
        if (roll.key, roll.sides, len(roll.dice)) not in rolled:
            raise Refusal(f"The dice at {place} were changed: the history has no such roll.")
    try:
        if record.get("game") in games.NAMES and (check := games.get(record["game"]).check_record):
            check(record)
    except (KeyError, TypeError, ValueError):
        raise Refusal("The record's rounds have been damaged.") from None
    return len(logged), record["seed_hash"]


def _read(content: bytes) -> dict[str, Any]:
    try:
        record = json.loads(content)
        json.dumps(record, ensure_ascii=False).encode()  # JSON can spell what is not Unicode.
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or not {"seed", "seed_hash", "history"} <= record.keys():
        raise Refusal("That is not a match record. Download one with /match record.")
    if not isinstance(record["seed"], str):
        raise Refusal("That match is not sealed, so its seed is secret. Download it again later.")
    return record


def _rolls(value: Any, top: str) -> Iterator[tuple[str, _Roll]]:
    for place, roll in rolls_in(value, top):
        try:
            yield place, _Roll.model_validate(roll)
        except ValidationError:
            raise Refusal(f"The roll at {place} has been damaged.") from None


def rolls_in(value: Any, place: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Everything in a record that has dice, with where it stands."""
    if isinstance(value, dict):
        if "dice" in value:
            yield place, value
        for key, item in value.items():
            yield from rolls_in(item, f"{place} > {key}")
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from rolls_in(item, f"{place} {number}")
