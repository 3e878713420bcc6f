"""The buttons of `/data`."""

from quidbot.features.common.buttons import Button

ERASE = Button[()]("data:erase")
# A roster can keep a character for a user name, which a press does not bring with it.
UNLINK = Button[int, str]("data:unlink")
CANCEL = Button[()]("data:cancel")
EXPIRE = Button[()]("data:expire")  # An alarm, for a server that has removed the bot.
