"""What each button does."""

from functools import partial

from quidbot.features.rosters import (
    approval,
    buttons,
    characters,
    importing,
    injuries,
    listing,
    owners,
    sheets,
    teams,
)

buttons.PASTE.does(importing.paste)
buttons.CONFIRM.does(importing.confirm)
buttons.CANCEL.does(importing.cancel)
buttons.SAME.does(importing.same_character)

buttons.LIST.does(listing.characters)
buttons.SHEET.does(sheets.inspect)
buttons.NEW.does(characters.new_form)
buttons.EDIT.does(characters.edit_form)
buttons.SAVE.does(characters.save_form)
buttons.CLAIM.does(owners.claim)
buttons.RELEASE.does(partial(owners.release, confirmed=True))
buttons.RETIRE.does(owners.retire)
buttons.RESTORE.does(owners.restore)
buttons.DELETE.does(owners.delete)
buttons.ERASE.does(partial(owners.delete, confirmed=True))

buttons.WAITING.does(approval.waiting)
buttons.APPROVE.does(approval.approve)
buttons.DECLINE.does(approval.decline)
buttons.WITHDRAW.does(approval.withdraw)

buttons.HEAL.does(injuries.heal)
buttons.REMOVE_SCAR.does(injuries.remove_scar)

buttons.TEAMS.does(listing.teams)
buttons.TEAM.does(teams.inspect)
buttons.EDIT_TEAM.does(teams.edit_form)
buttons.SAVE_TEAM.does(teams.save_form)
buttons.RETIRE_TEAM.does(partial(teams.set_retired, retired=True))
buttons.RESTORE_TEAM.does(partial(teams.set_retired, retired=False))
