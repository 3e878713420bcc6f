"""What this area's buttons do. Old messages keep their buttons, so none may go away."""

from quidbot.core.view import View, say
from quidbot.features.common.buttons import Handlers, Press
from quidbot.features.server_data import erasing, unlinking


async def _cancel(_: Press) -> View:
    return say("Cancelled. Nothing was changed.")


HANDLERS: Handlers = {
    "erase": lambda p: erasing.erase(p.request, p.answers),
    "cancel": _cancel,
    "unlink": lambda p: unlinking.unlink(p.request, p.number(0), p.word(1)),
}
