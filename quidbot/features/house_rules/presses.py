"""What each button does."""

from functools import partial

from quidbot.features.house_rules import buttons, changing, reading, uploads

buttons.RULES.does(reading.turn_to)
buttons.RULES_HERE.does(reading.rules)

buttons.HOUSE.does(changing.show)
buttons.ASK.does(changing.ask)
buttons.SET.does(changing.set_rule)
buttons.YIELD.does(changing.yield_to)
buttons.RESET.does(changing.reset)
buttons.WIPE.does(changing.wipe)

buttons.TABLES.does(uploads.of_game)
buttons.FILE.does(uploads.download)
buttons.ORIGINAL.does(partial(uploads.download, default=True))
buttons.VERSION.does(uploads.show_version)
buttons.RESTORE.does(uploads.restore)
