"""A server's characters and teams."""

from collections.abc import Sequence
from typing import NamedTuple

from quidbot.core.lineup import Character, Position, Side
from quidbot.core.model import Model
from quidbot.core.words import fold
from quidbot.db.database import Row, Transaction

_COLUMNS = ("team", "owner", "owner_name", "retired", "approved", "proposal", "feedback", "sheet")


class Build(Model):
    """The part of a character that a player needs staff's approval to change."""

    team: int | None
    position: Position | None
    abilities: dict[str, int]
    ruling: dict[str, str]


class StoredCharacter(Model):
    sheet: Character
    team: int | None = None
    owner: int | None = None
    owner_name: str | None = None  # The user name of an owner whose account is not yet known.
    retired: bool = False
    approved: bool = True  # Until then, only `everyone`, `character` and `labels` find it.
    proposal: Build | None = None  # What its player has asked for.
    feedback: str = ""  # Why staff sent the proposal back.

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
        return self.proposal is not None and not self.feedback

    @property
    def build(self) -> Build:
        return Build(team=self.team, **self.sheet.model_dump(include=set(Build.model_fields)))

    def rebuild(self, build: Build) -> None:
        self.team = build.team
        self.sheet = self.sheet.model_copy(update=build.model_dump(exclude={"team"}))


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
    return await _select(tx, " AND proposal NOTNULL AND feedback = ''")


async def _select(tx: Transaction, where: str, **values: object) -> list[StoredCharacter]:
    sql = f"SELECT {', '.join(_COLUMNS)} FROM characters WHERE server = :server{where} ORDER BY id"
    return [_from_row(row) for row in await tx.run(sql, **values)]


def _from_row(row: Row) -> StoredCharacter:
    row["sheet"] = Character.model_validate_json(row["sheet"])
    row["proposal"] = row["proposal"] and Build.model_validate_json(row["proposal"])
    return StoredCharacter(**row)


async def labels(tx: Transaction) -> list[Label]:
    rows = await tx.run(
        "SELECT id, json_extract(sheet, '$.name') AS name, owner, owner_name, retired, approved, "
        "sheet AS unread FROM characters WHERE server = :server ORDER BY key"
    )
    return [Label(**row) for row in rows]


async def save_character(tx: Transaction, stored: StoredCharacter) -> None:
    await save_characters(tx, [stored])


async def save_characters(tx: Transaction, batch: Sequence[StoredCharacter]) -> None:
    await _number(tx, [each.sheet for each in batch if each.sheet.id is None])
    columns = ("key", *_COLUMNS)
    await tx.run_many(
        f"INSERT INTO characters (server, id, {', '.join(columns)}) "
        f"VALUES (:server, :id, :{', :'.join(columns)}) ON CONFLICT (server, id) DO UPDATE SET "
        + ", ".join(f"{column} = excluded.{column}" for column in columns),
        [{"server": tx.server, **_to_row(each)} for each in batch],
    )


async def _number(tx: Transaction, sheets: list[Character]) -> None:
    if sheets:
        for number, sheet in enumerate(sheets, await tx.next_id("characters", len(sheets))):
            sheet.id = number


def _to_row(stored: StoredCharacter) -> Row:
    return stored.model_dump(exclude={"sheet", "proposal"}) | {
        "id": stored.id,
        "key": fold(stored.name),
        "sheet": stored.sheet.model_dump_json(),
        "proposal": stored.proposal and stored.proposal.model_dump_json(),
    }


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
