from quidbot.games.abstract.state import Phase
from quidbot.games.abstract.tables.terms import Style


def disguise(match):
    def other(style):
        return Style.CAUTIOUS if style is Style.RECKLESS else Style.RECKLESS

    def other_call(call):
        return call and ("hold" if call == "press" else "press")

    for player in match.seats.values():
        player.bold = not player.bold
        player.declared = player.declared and other(player.declared)
        player.called, player.usual_call = other_call(player.called), other_call(player.usual_call)
        for order in player.orders:
            order.style = other(order.style)
    if match.started and match.phase is Phase.STRATEGY:
        for team in match.now.teams:
            team.call = other_call(team.call)
    for moment in match.open_moments:
        for part in moment.parts:
            part.plan[moment.stage :] = [1 - answer for answer in part.plan[moment.stage :]]
