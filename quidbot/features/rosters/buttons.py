"""What this area's buttons do. Old messages keep their buttons, so none may go away."""

from quidbot.core.view import View
from quidbot.core.words import find
from quidbot.features.common.buttons import Handlers, Press
from quidbot.features.rosters import (
    approval,
    characters,
    forms,
    importing,
    listing,
    owners,
    sheets,
    squads,
    teams,
)


async def _list(press: Press) -> View:
    group = find(press.word(0), listing.Group, "list")
    return await listing.characters(press.request, group, press.number(1), press.number(2))


HANDLERS: Handlers = {
    "paste": lambda p: importing.paste(p.request, p.answers),
    "confirm": lambda p: importing.confirm(p.request, p.word(0), p.word(1)),
    "cancel": lambda p: importing.cancel(p.request, p.word(0)),
    "list": _list,
    "sheet": lambda p: sheets.inspect(p.request, p.number(0)),
    "new": lambda p: forms.new_character(p.request, p.answers),
    "edit": lambda p: forms.character(p.request, p.number(0), p.word(1), p.answers),
    "retire": lambda p: characters.retire(p.request, p.number(0)),
    "restore": lambda p: characters.restore(p.request, p.number(0)),
    "delete": lambda p: characters.delete(p.request, p.number(0)),
    "erase": lambda p: characters.delete(p.request, p.number(0), confirmed=True),
    "claim": lambda p: owners.claim(p.request, p.number(0)),
    "waiting": lambda p: approval.waiting(p.request),
    "approve": lambda p: approval.approve(p.request, p.number(0), p.word(1)),
    "decline": lambda p: approval.decline(p.request, p.number(0), p.word(1), p.answers),
    "withdraw": lambda p: approval.withdraw(p.request, p.number(0)),
    "teams": lambda p: listing.teams(p.request, p.number(0)),
    "team": lambda p: squads.inspect(p.request, p.number(0)),
    "team-edit": lambda p: forms.team(p.request, p.number(0), p.word(1), p.answers),
    "team-retire": lambda p: teams.set_retired(p.request, p.number(0), True),
    "team-restore": lambda p: teams.set_retired(p.request, p.number(0), False),
}
