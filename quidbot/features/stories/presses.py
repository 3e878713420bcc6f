"""What each button does."""

from quidbot.features.match.buttons import LOG, POSE, STANDS
from quidbot.features.stories import buttons, capture, editing, log, stands, writing

LOG.does(lambda request, match, _: log.download(request, match))
POSE.does(lambda request, match, _: writing.press_pose(request, match))
STANDS.does(stands.show)
buttons.WRITE.does(writing.press_write)
buttons.READ.does(editing.read)
buttons.EDIT.does(editing.edit)
buttons.SIGN.does(editing.sign)
buttons.ASK_REMOVE.does(editing.ask_remove)
buttons.REMOVE.does(editing.remove)
buttons.ASK_REMOVE_ALL.does(editing.ask_remove_all)
buttons.REMOVE_ALL.does(editing.remove_all)
buttons.ASK_WHO.rings(capture.ask_who)
buttons.CHEER.does(stands.cheer)
buttons.PICK.does(stands.pick)
