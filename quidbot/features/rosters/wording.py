"""Characters, teams and changes to them, in words."""

from collections.abc import Mapping
from string import capwords

from quidbot.core.lineup import Character
from quidbot.core.text import mention
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.mechanics.fs3 import rating

TeamNames = Mapping[int | None, str]


def marks(stored: StoredCharacter) -> list[str]:
    offices = [flag for flag in ("captain", "deputy", "reserve") if getattr(stored.sheet, flag)]
    return offices + ["retired"] * stored.retired


def place(stored: StoredCharacter, teams: TeamNames) -> str:
    """Such as "Gryffindor Chaser, captain"."""
    role = f"{teams.get(stored.team, '')} {(stored.sheet.position or '').title()}".strip()
    return ", ".join([role or "No team", *marks(stored)])


def about(sheet: Character) -> str:
    """Such as "Year 5 · she/her · Broom: Comet 260"."""
    parts = (
        sheet.year and f"Year {sheet.year}",
        sheet.pronouns,
        sheet.broom and f"Broom: {sheet.broom}",
    )
    return " · ".join(part for part in parts if part)


def owner(stored: StoredCharacter) -> str:
    if stored.owner:
        return mention(stored.owner)
    return f"@{stored.owner_name} (not linked yet)" if stored.owner_name else "nobody"


def ability(sheet: Character, name: str) -> str:
    return capwords(name) + (f" ({sheet.ruling[name].title()})" if name in sheet.ruling else "")


def differences(old: StoredCharacter, new: StoredCharacter, teams: TeamNames) -> list[str]:
    pairs = {
        "Team": [teams.get(each.team, "none") for each in (old, new)],
        "Position": [(each.sheet.position or "none").title() for each in (old, new)],
        "Owner": [owner(each) for each in (old, new)],
    }
    before, after = _details(old), _details(new)
    details = {k: [before.get(k, "none"), after.get(k, "none")] for k in before | after}
    return [
        *(
            f"{label} {was} → {now}"
            for label, (was, now) in (*pairs.items(), *details.items())
            if was != now
        ),
        *(f"now {mark}" for mark in marks(new) if mark not in marks(old)),
        *(f"no longer {mark}" for mark in marks(old) if mark not in marks(new)),
        *_new_ratings(old.sheet, new.sheet),
    ]


def _details(stored: StoredCharacter) -> dict[str, str]:
    own = stored.sheet.model_dump(include={"year", "pronouns", "broom"})
    return {name.title(): str(value) for name, value in own.items() if value} | stored.details


def _new_ratings(old: Character, new: Character) -> list[str]:
    return [
        f"{ability(new, name)} {rating(old, name)} → {rating(new, name)}"
        for name in old.abilities | new.abilities
        if (rating(old, name), old.ruling.get(name)) != (rating(new, name), new.ruling.get(name))
    ]
