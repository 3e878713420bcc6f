"""What this area's buttons do. Old messages keep their buttons, so none may go away."""

from quidbot.features.common.buttons import Handlers
from quidbot.features.help import help, setup
from quidbot.features.house_rules import house_rules, rules, uploads
from quidbot.features.match import opening

HANDLERS: Handlers = {
    "setup": lambda p: setup.choose(p.request, p.word(0), p.word(1), p.word(2)),
    "practice": lambda p: opening.practice(p.request),
    "help": lambda p: help.here(p.request, p.word(0)),
    "rules-here": lambda p: rules.rules(p.request),
    "rules": lambda p: rules.turn_to(p.request, p.word(0), p.number(1), p.word(2), p.number(3)),
    "house": lambda p: house_rules.show(p.request),
    "ask": lambda p: house_rules.ask(p.request, p.word(0), p.answers),
    "set": lambda p: house_rules.set_rule(p.request, p.word(0), p.word(1)),
    "yield": lambda p: house_rules.yield_to(p.request, p.word(0)),
    "reset": lambda p: house_rules.reset(p.request, p.word(0)),
    "wipe": lambda p: house_rules.reset(p.request, confirmed=True),
    "tables": lambda p: uploads.of_game(p.request, p.word(0)),
    "file": lambda p: uploads.download(p.request, p.word(0)),
    "original": lambda p: uploads.download(p.request, p.word(0), default=True),
}
