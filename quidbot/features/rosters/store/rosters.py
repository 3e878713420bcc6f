"""A server's characters and teams."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pydantic import Field
from pydantic_core import from_json, to_json
from typing_extensions import TypedDict

from quidbot.core.lineup import Character, Position, Side
from quidbot.core.model import Model
from quidbot.core.words import fold
from quidbot.db.database import Row, Transaction

T = TypeVar("T")

_JSON = ("sheet", "proposal", "details", "former_names")
_COLUMNS = ("team", "owner", "owner_name", "claimed", "retired", "approved", "feedback", *_JSON)
_FORMER_NAMES_KEPT = 5


class Build(Model):
    """The part of a character that a player needs staff's approval to change."""

    team: int | None
    position: Position | None
    abilities: dict[str, int]
    ruling: dict[str, str]


class Proposal(TypedDict, total=False):
    """Just the parts of a build that a player has asked to change. None takes one away."""

    team: int | None
    position: Position | None
    abilities: dict[str, int | None]
    ruling: dict[str, str | None]


class StoredCharacter(Model):
    sheet: Character
    team: int | None = None
    owner: int | None = None
    owner_name: str | None = None  # The user name of an owner whose account is not yet known.
    claimed: bool = False  # Its owner took it, with no word from staff.
    retired: bool = False
    approved: bool = True  # Until then, only `everyone`, `character` and `labels` find it.
    proposal: Proposal | None = None
    feedback: str = ""  # Why staff sent the proposal back.
    details: dict[str, str] = Field(default_factory=dict)  # A roster's other columns, by heading.
    former_names: list[str] = Field(default_factory=list)  # So that an older roster finds them.

    @property
    def id(self) -> int:
        assert self.sheet.id is not None
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def active(self) -> bool:
        return self.approved and not self.retired

    @property
    def waiting(self) -> bool:
        return self.proposal is not None and not (self.feedback or self.retired)

    @property
    def build(self) -> Build:
        return Build(team=self.team, **self.sheet.model_dump(include=set(Build.model_fields)))

    @property
    def wanted(self) -> Build:
        """The build as it would be if the proposal were approved."""
        old, asked = self.build, self.proposal or {}
        return Build(
            team=asked.get("team", old.team),
            position=asked.get("position", old.position),
            abilities=_changed(old.abilities, asked.get("abilities", {})),
            ruling=_changed(old.ruling, asked.get("ruling", {})),
        )

    def rebuild(self, build: Build) -> None:
        self.team = build.team
        self.sheet = self.sheet.model_copy(update=build.model_dump(exclude={"team"}))
        if self.approved and self.wanted == build:
            self.end_request()

    def ask_for(self, build: Build) -> None:
        """Whoever is not yet approved is changed at once, and waits as a whole."""
        if not self.approved:
            self.rebuild(build)
        old = self.build
        asked = Proposal(
            abilities=_changes(old.abilities, build.abilities),
            ruling=_changes(old.ruling, build.ruling),
        )
        if build.team != old.team:
            asked["team"] = build.team
        if build.position != old.position:
            asked["position"] = build.position
        self.proposal, self.feedback = None if self.approved and build == old else asked, ""

    def end_request(self) -> None:
        self.proposal, self.feedback = None, ""

    def hand_to(self, owner: int | None) -> None:
        if self.approved and owner != self.owner:
            self.end_request()
        self.claimed &= owner == self.owner
        self.owner, self.owner_name = owner, None

    def rename(self, name: str) -> None:
        if fold(name) != fold(self.name):
            self.former_names = [*self.former_names, self.name][-_FORMER_NAMES_KEPT:]
        self.sheet.name = name

    def retire(self) -> None:
        self.retired = True
        self.sheet.captain = self.sheet.deputy = False
        self.end_request()


def _changes(old: dict[str, T], new: dict[str, T]) -> dict[str, T | None]:
    return {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}


def _changed(old: dict[str, T], changes: dict[str, T | None]) -> dict[str, T]:
    return {name: value for name, value in (old | changes).items() if value is not None}


class Label(NamedTuple):
    """Enough to find a character by. Reading 2,000 sheets to find one would hold the lock."""

    id: int
    name: str
    owner: int | None
    owner_name: str | None
    retired: bool
    approved: bool
    unread: str

    def read(self) -> Character:
        return Character.model_validate_json(self.unread)


class StoredTeam(NamedTuple):
    side: Side
    retired: bool = False

    @property
    def id(self) -> int:
        assert self.side.id is not None
        return self.side.id

    @property
    def name(self) -> str:
        return self.side.name


async def teams(tx: Transaction) -> list[Side]:
    """The teams that can play."""
    return [team.side for team in await every_team(tx) if not team.retired]


async def every_team(tx: Transaction) -> list[StoredTeam]:
    rows = await tx.run("SELECT side, retired FROM teams WHERE server = :server ORDER BY id")
    return [StoredTeam(Side.model_validate_json(r["side"]), bool(r["retired"])) for r in rows]


async def save_team(tx: Transaction, side: Side) -> None:
    side.id = side.id or await tx.next_id("teams")
    await tx.put(
        "teams", "id", {"id": side.id, "key": fold(side.name), "side": side.model_dump_json()}
    )


async def set_team_retired(tx: Transaction, team: int, retired: bool) -> None:
    sql = "UPDATE teams SET retired = :retired WHERE server = :server AND id = :id"
    await tx.run(sql, id=team, retired=retired)


async def characters(
    tx: Transaction, *, team: int | None = None, owner: int | None = None
) -> list[StoredCharacter]:
    """Those that staff have approved, retired or not."""
    return [each for each in await everyone(tx, team=team, owner=owner) if each.approved]


async def everyone(
    tx: Transaction, *, team: int | None = None, owner: int | None = None
) -> list[StoredCharacter]:
    filters = {name: value for name, value in {"team": team, "owner": owner}.items() if value}
    return await _select(tx, "".join(f" AND {name} = :{name}" for name in filters), **filters)


async def character(tx: Transaction, id: int) -> StoredCharacter | None:
    return next(iter(await _select(tx, " AND id = :id", id=id)), None)


async def waiting(tx: Transaction) -> list[StoredCharacter]:
    return await _select(tx, " AND proposal NOTNULL AND feedback = '' AND NOT retired")


async def _select(tx: Transaction, where: str, **values: object) -> list[StoredCharacter]:
    return [from_row(row) for row in await _rows(tx, where, **values)]


async def rows(tx: Transaction) -> list[Row]:
    """Everyone, for `from_row` to read once the transaction has ended."""
    return await _rows(tx, "")


async def _rows(tx: Transaction, where: str, **values: object) -> list[Row]:
    sql = f"SELECT {', '.join(_COLUMNS)} FROM characters WHERE server = :server{where} ORDER BY id"
    return await tx.run(sql, **values)


def from_row(row: Row) -> StoredCharacter:
    return StoredCharacter(**row | {name: row[name] and from_json(row[name]) for name in _JSON})


async def labels(tx: Transaction) -> list[Label]:
    rows = await tx.run(
        "SELECT id, json_extract(sheet, '$.name') AS name, owner, owner_name, retired, approved, "
        "sheet AS unread FROM characters WHERE server = :server ORDER BY key"
    )
    return [Label(**row) for row in rows]


async def save_character(tx: Transaction, stored: StoredCharacter) -> None:
    await save_characters(tx, [stored])


async def save_characters(tx: Transaction, batch: Sequence[StoredCharacter]) -> None:
    if new := [each.sheet for each in batch if each.sheet.id is None]:
        for number, sheet in enumerate(new, await tx.next_id("characters", len(new))):
            sheet.id = number
    await save_rows(tx, [to_row(each) for each in batch])


async def save_rows(tx: Transaction, batch: Sequence[Row]) -> None:
    columns = ("key", *_COLUMNS)
    await tx.run_many(
        f"INSERT INTO characters (server, id, {', '.join(columns)}) "
        f"VALUES (:server, :id, :{', :'.join(columns)}) ON CONFLICT (server, id) DO UPDATE SET "
        + ", ".join(f"{column} = excluded.{column}" for column in columns),
        batch,
    )


def to_row(stored: StoredCharacter) -> Row:
    row = stored.model_dump()
    written = {name: to_json(row[name]).decode() for name in _JSON if row[name] is not None}
    return row | written | {"id": stored.id, "key": fold(stored.name)}


async def delete_character(tx: Transaction, id: int) -> None:
    await tx.run("DELETE FROM characters WHERE server = :server AND id = :id", id=id)
    await tx.run("DELETE FROM treatments WHERE server = :server AND character = :id", id=id)


async def owners(tx: Transaction) -> dict[int, int]:
    """The owner of each character that has one."""
    rows = await tx.run("SELECT id, owner FROM characters WHERE server = :server AND owner NOTNULL")
    return {row["id"]: row["owner"] for row in rows}


async def link_owner(tx: Transaction, user_name: str, user: int) -> list[str]:
    """Give an account the characters kept for its user name, and return their names."""
    rows = await tx.run(
        "UPDATE characters SET owner = :user, owner_name = NULL WHERE server = :server "
        "AND owner ISNULL AND owner_name = :name RETURNING json_extract(sheet, '$.name') AS name",
        user=user,
        name=fold(user_name),
    )
    return [row["name"] for row in rows]
