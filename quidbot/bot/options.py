"""What a host can choose about the running bot."""

from pathlib import Path

from pydantic import BaseModel, Field


class Options(BaseModel):
    database: Path = Field(Path("quidbot.db"), description="The SQLite file.")
    contact: str = Field(
        "", description="How people reach you with a problem. By default, the application's owner."
    )
    edit_delay: float = Field(
        0.25, ge=0, le=10, description="Seconds of quiet before a board is redrawn."
    )
    shard_count: int = Field(1, ge=1, description="How many shards there are in all.")
    shard_ids: list[int] | None = Field(None, description="This process's shards, as in [0, 1].")
    backups_kept: int = Field(
        7, ge=0, description="How many automatic backups to keep. 0 turns them off."
    )
    backup_hours: float = Field(24, ge=1, le=8760, description="Hours between automatic backups.")
    backup_folder: Path | None = Field(
        None, description="Where backups go. By default, `backups` beside the database."
    )

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.database.parent / "backups"

    def shard_of(self, server: int) -> int:
        """Discord's own formula."""
        return (server >> 22) % self.shard_count
