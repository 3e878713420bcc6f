"""What this area's buttons do. Old messages keep their buttons, so none may go away."""

from quidbot.features.common.buttons import Handlers
from quidbot.features.seasons import fixtures, glory, leaders, organising, results, standings

_BOARDS = dict(enumerate(leaders.BOARDS, 1))

HANDLERS: Handlers = {
    "list": lambda p: standings.listing(p.request, page=p.number(0)),
    "table": lambda p: standings.show(p.request, p.number(0)),
    "fixtures": lambda p: fixtures.show(p.request, p.number(0), team=p.number(1), page=p.number(2)),
    "play": lambda p: results.play(p.request, season=p.number(0), fixture=p.number(1)),
    "erase": lambda p: organising.delete(p.request, p.number(0), confirmed=True),
    "glory": lambda p: glory.show(p.request, p.number(0)),
    "csv": lambda p: glory.export(p.request, p.number(0)),
    "leaders": lambda p: leaders.show(p.request, p.number(0), _BOARDS.get(p.number(1), "")),
}
