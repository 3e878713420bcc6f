"""The buttons of `/rules` and `/houserules`."""

from quidbot.features.common.buttons import Button

RULES = Button[str, int, str, int]("server:rules")  # Game, match or 0, page, and place in it.
RULES_HERE = Button[()]("server:rules-here")

HOUSE = Button[()]("server:house")
ASK = Button[str]("server:ask")  # A setting's key.
SET = Button[str, str]("server:set")
YIELD = Button[str]("server:yield")  # A file.
RESET = Button[str]("server:reset")
WIPE = Button[()]("server:wipe")

TABLES = Button[str]("server:tables")  # A game.
FILE = Button[str]("server:file")
ORIGINAL = Button[str]("server:original")
VERSION = Button[int]("server:version")
RESTORE = Button[int]("server:restore")
