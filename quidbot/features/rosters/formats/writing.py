"""Writing a roster so that it reads back the same."""

import io
from collections.abc import Iterable
from typing import Any

import yaml

from quidbot.core.words import fold
from quidbot.features.common.spreadsheet import Cell, write_csv
from quidbot.features.rosters.formats.abilities import ability_label, write_abilities
from quidbot.features.rosters.formats.columns import detail_heading
from quidbot.features.rosters.formats.roster import Entry, Format, Roster, TeamEntry
from quidbot.features.rosters.formats.values import FLAGS, NOTHING, is_plain_owner
from quidbot.mechanics.fs3 import STANDARD

_ALWAYS = ("name", "team", "position")
_ABOUT = ("owner", "year", "pronouns", "broom", "preset")
_OF_THE_TEAM = ("team colour", "team emoji", "team retired")
_HEADINGS = (*_ALWAYS, *FLAGS, *_ABOUT, *STANDARD, "other skills", *_OF_THE_TEAM)


def write_roster(roster: Roster, format: Format) -> bytes:
    if format == "yaml":
        return _yaml(roster)
    return (_xlsx if format == "xlsx" else write_csv)(_table(roster))


def _yaml(roster: Roster) -> bytes:
    document = {
        "teams": [_team_mapping(team) for team in roster.teams],
        "characters": [_mapping(entry) for entry in roster.entries],
    }
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False).encode()


def _team_mapping(team: TeamEntry) -> dict[str, Any]:
    mapping = team.model_dump(exclude_none=True)
    if "retired" in mapping:  # Under a team, that key would list its retired characters.
        mapping["team retired"] = mapping.pop("retired")
    return mapping


def _mapping(entry: Entry) -> dict[str, Any]:
    mapping = _facts(entry) | {detail_heading(k, [v]): v for k, v in entry.details.items()}
    if entry.abilities:
        mapping["abilities"] = {
            ability_label(name, entry.ruling): rating for name, rating in entry.abilities.items()
        }
    return mapping


def _facts(entry: Entry) -> dict[str, Any]:
    facts = entry.model_dump(
        mode="json", exclude={"row", "abilities", "ruling", "details"}, exclude_none=True
    )
    if isinstance(entry.owner, int):
        facts["owner"] = f"<@{entry.owner}>"  # A spreadsheet would round the bare digits.
    elif entry.owner:
        facts["owner"] = entry.owner if is_plain_owner(entry.owner) else f"@{entry.owner}"
    return facts


def _table(roster: Roster) -> list[list[Cell]]:
    cells: dict[str, list[str]] = {}
    spelt: dict[str, str] = {}  # Two rosters may have spelt one heading differently.
    for label, text in (detail for entry in roster.entries for detail in entry.details.items()):
        cells.setdefault(spelt.setdefault(fold(label), label), []).append(text)
    details = {fold(label): detail_heading(label, texts) for label, texts in cells.items()}
    rows = [
        _row(entry) | {details[fold(label)]: text for label, text in entry.details.items()}
        for entry in roster.entries
    ]
    firsts: dict[Cell, dict[str, Cell]] = {}
    for row in rows:
        firsts.setdefault(row["team"], row)
    firsts.pop(NOTHING, None)
    if list(firsts) != [team.name for team in roster.teams]:
        # Rows of their own keep the teams' order, and any team that has no characters.
        own: list[dict[str, Cell]] = [{"team": team.name} for team in roster.teams]
        firsts, rows = {row["team"]: row for row in own}, own + rows
    for team in roster.teams:
        firsts[team.name].update(_looks(team))
    headings = [h for h in _HEADINGS if h in _ALWAYS or any(h in row for row in rows)]
    headings += details.values()
    return [list(headings), *([row.get(heading) for heading in headings] for row in rows)]


def _row(entry: Entry) -> dict[str, Cell]:
    facts = _facts(entry)
    plain = {k: v for k, v in entry.abilities.items() if k in STANDARD and k not in entry.ruling}
    others = {k: v for k, v in entry.abilities.items() if k not in plain}
    row: dict[str, Cell] = {"team": NOTHING, **facts, **plain}
    row |= {flag: "yes" if facts[flag] else None for flag in FLAGS if flag in facts}
    if entry.position:
        row["position"] = entry.position.title()
    if others:
        row["other skills"] = write_abilities(others, entry.ruling)
    return row


def _looks(team: TeamEntry) -> dict[str, Cell]:
    retired = None if team.retired is None else "yes" if team.retired else "no"
    looks = dict(zip(_OF_THE_TEAM, (team.colour, team.emoji, retired), strict=True))
    return {heading: value for heading, value in looks.items() if value}


def _xlsx(rows: Iterable[Iterable[Cell]]) -> bytes:
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    for row in rows:
        sheet.append(list(row))
    for column in sheet.columns:
        column[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in column) + 2
        sheet.column_dimensions[column[0].coordinate.removesuffix("1")].width = min(width, 42)
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # Text, even when edited.
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
