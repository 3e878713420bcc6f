from quidbot.games.camp.events.rolls import Approach


def disguise(camp):
    for camper in camp.seats.values():
        if call := camper.call:
            call.approach = Approach.STEADY if call.approach is Approach.DARING else Approach.DARING
            call.target = camp.event.targets(camper.id)[-1]
