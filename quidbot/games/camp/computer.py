"""The computer's camper. Each event says how good a call looks, from public facts alone."""

from quidbot.games.camp.events.rolls import Approach, Call, Camper
from quidbot.games.camp.state import Camp, Camping
from quidbot.games.camp.tables import Tables


def policy(play: Camping, camper: Camper) -> str:
    return advice(play.state, play.tables, camper).move


def advice(camp: Camp, tables: Tables, camper: Camper, approach: Approach | None = None) -> Call:
    """The best call, or the best with this approach. Equals go to the next in the lots."""
    event, sheets = camp.event, camp.sheets(tables)
    options = [
        Call(approach=each, target=target)
        for target in event.shortlist(camper.id)
        for each in ([approach] if approach else Approach)
    ]
    return max(options, key=lambda call: round(event.prospect(sheets, camper.id, call), 9))


def implied(camp: Camp, tables: Tables, camper: Camper, approach: Approach) -> Call:
    """What an approach alone means: no target if the event allows that, else the best."""
    if "" in camp.event.targets(camper.id):
        return Call(approach=approach)
    return advice(camp, tables, camper, approach)
