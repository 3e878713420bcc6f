"""Who may use each command and button, with one use of it on the stage in `tests/trust/`."""

from quidbot.rulebooks.tables import default_text
from tests.trust.people import ANYONE, MANAGER

TABLE = ("rules.yaml", default_text("abstract/rules.yaml").replace("luck: 1", "luck: 2").encode())

COMMANDS = {
    "houserules download": (ANYONE, {}),
    "houserules reset": (MANAGER, {}),
    "houserules set": (MANAGER, {"rule": "luck", "value": "2"}),
    "houserules show": (ANYONE, {}),
    "houserules upload": (MANAGER, {"file": TABLE}),
    "rules": (ANYONE, {}),
}
BUTTONS = {
    "server ask": (MANAGER, "server:ask:luck"),
    "server file": (ANYONE, "server:file:abstract/deck.yaml"),
    "server house": (ANYONE, "server:house"),
    "server original": (ANYONE, "server:original:abstract/deck.yaml"),
    "server reset": (MANAGER, "server:reset:abstract/deck.yaml"),
    "server restore": (MANAGER, "server:restore:1"),
    "server version": (ANYONE, "server:version:1"),
    "server rules": (ANYONE, "server:rules:abstract:0:deck:1"),
    "server rules-here": (ANYONE, "server:rules-here"),
    "server set": (MANAGER, "server:set:luck:2"),
    "server tables": (ANYONE, "server:tables:duel"),
    "server wipe": (MANAGER, "server:wipe"),
    "server yield": (MANAGER, "server:yield:abstract/rules.yaml"),
}
