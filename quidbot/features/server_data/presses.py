"""What each button does."""

from quidbot.features.server_data import asking, buttons, departures

buttons.ERASE.does(asking.erase)
buttons.UNLINK.does(asking.unlink)
buttons.CANCEL.does(asking.cancel)
buttons.EXPIRE.rings(departures.expire)
