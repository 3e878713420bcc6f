"""The buttons of `/help` and `/setup`."""

from quidbot.features.common.buttons import Button

HELP = Button[str]("server:help")  # A topic, or none for what can be done here.
PRACTICE = Button[()]("server:practice")
CHOOSE = Button[str, str, str]("server:setup")  # What, its value, and the permissions lacking.
PLACES = Button[()]("server:places")
PLACE = Button[str, bool]("server:place")  # A setting, and whether it is this channel or none.
ZONE = Button[()]("server:zone")
