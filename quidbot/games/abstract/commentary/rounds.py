"""The post that tells a round, with a cue for each player to write from."""

from collections import Counter
from collections.abc import Iterator, Sequence

from quidbot.core.lineup import Position
from quidbot.core.text import bold, counted, listed, plain, signed, small
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.state import SIDES, Clash, Flight, MatchState, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.commentary import Commentary
from quidbot.games.abstract.tables.terms import Status
from quidbot.mechanics.fs3 import Level


def post(play: Quidditch) -> None:
    match, tables, words = play.state, play.tables, play.tables.commentary
    lines = [_opening(match, tables, words) if words else f"{phrases.upper_hand(match)}."]
    for side in SIDES:
        lines += ["", *_team(match, tables, side)]
    if words and match.now.clashes:
        lines += ["", *(f"⚔️ {_clash(match, words, clash)}" for clash in match.now.clashes)]
    pledges = [p for p in match.now.pledges if p.spent and p.roll != "moment"]
    if spenders := dict.fromkeys(match.seats[pledge.by].name for pledge in pledges):
        lines.append(small(f"🍀 Luck from {listed(spenders)}."))
    home, away = (f"{match.sides[side].name} {match.scores[side]}" for side in SIDES)
    closing = _closing(match, words) if words and not match.catcher else ""
    lines += ["", f"{bold(f'{home}, {away}.')} {closing}".strip()]
    details = list(_details(match))
    for pledge in pledges:
        details += [phrases.pledge(match, tables, pledge), *phrases.tries(pledge)]
    play.post(f"Round {match.round}", lines, details=details)


def _say(match: MatchState, key: str, lines: Sequence[str], **names: str) -> str:
    """The next unused line of a list."""
    match.told[key] = used = match.told.get(key, 0) + 1
    return phrases.fill(phrases.nth(match, lines, used), names)


def _opening(match: MatchState, tables: Tables, words: Commentary) -> str:
    teams, names = match.now.teams, [side.name for side in match.sides]
    ahead = next((side for side in SIDES if teams[side].status is Status.WINNING), None)
    key, lines = (
        ("even", words.openings.even) if ahead is None else ("ahead", words.openings.upper_hand)
    )
    opening = _say(match, key, lines, team=names[ahead or 0], opponents=names[1 - (ahead or 0)])
    calls = [team.call for team in teams]
    if not (calls[0] and calls[1]):
        return opening
    first = int(tables.additions.beats(calls[1], calls[0]))
    if calls[0] == calls[1]:
        key, lines = "same", words.calls.same
    elif tables.additions.beats(calls[first], calls[1 - first]):
        key, lines = "outwitted", words.calls.outwitted
    else:
        key, lines = "different", words.calls.different
    blanks = {}
    for blank, side in (("", first), ("other_", 1 - first)):
        seat = teams[side].strategist
        blanks[f"{blank}captain"] = match.seats[seat].name if seat else f"The {names[side]} bench"
        blanks[f"{blank}call"] = bold(str(calls[side]).title())
    said = _say(match, key, lines, **blanks).replace(" The ", " the ")
    return f"{said} {opening}"


def _team(match: MatchState, tables: Tables, side: int) -> Iterator[str]:
    team = match.now.teams[side]
    scorers = Counter(team.scorers).most_common()
    named = ", ".join(match.seats[seat].name + (f" {n}" if n > 1 else "") for seat, n in scorers)
    goals = f"{counted(team.goals, 'goal')} ({named})" if named else "no goals"
    caught = match.catcher and match.seats[match.catcher].side == side
    yield f"{bold(match.sides[side].label)} · {goals}{' and the Snitch' if caught else ''}"
    flights = [(match.seats[seat], flight) for seat, flight in match.now.flights.items()]
    ours = [(player, flight) for player, flight in flights if player.side == side]
    for player, flight in ours:
        if flight.online:
            top_scorer = scorers[0][1] if scorers and scorers[0][0] == player.id else 0
            cue = _cue(match, tables, player, flight, top_scorer)
            flight.cue = plain(cue)
            yield f"• {cue}"
    if away := [player.name for player, flight in ours if not flight.online]:
        yield small(f"Off-line: {listed(away)}")


def _cue(match: MatchState, tables: Tables, player: Player, flight: Flight, goals: int) -> str:
    """How they flew, what came of it and who else was there; then their goals or saves."""
    words, level, position = tables.commentary, flight.check.level, flight.position
    names = {"player": bold(player.name), **_others(match, player, flight)}
    deed = _say(match, f"{position} {level}", tables.cues.cues[position][level], **names)
    if not (words and flight.style):
        return f"{names['player']} {deed}"
    key, frames = f"{position} {flight.style}", words.styles[position][flight.style]
    if flight.check.parts.get("fatigue", 0) <= words.tired_from and _is_tiredest(
        match, player, flight
    ):
        key, frames = "tired", words.tired
    cue = _say(match, key, frames, deed=deed.rstrip("."), **names)
    if goals:
        key = "lucky" if not level.reaches(Level.SUCCESS) else "one" if goals == 1 else "more"
        number = f"{phrases.in_words(goals)} {'goal' if goals == 1 else 'goals'}"
        tail = _say(match, key, getattr(words.goals, key), goals=number, **names)
    elif flight.saves > 1:
        tail = _say(
            match, "saves", words.goals.saves, saves=f"{phrases.in_words(flight.saves)} saves"
        )
    else:
        return cue
    return f"{cue} {tail[0].upper()}{tail[1:]}"


def _is_tiredest(match: MatchState, player: Player, flight: Flight) -> bool:
    """One line a team says so. More would drown out their Styles."""
    ours = [f for seat, f in match.now.flights.items() if match.seats[seat].side == player.side]
    return min(ours, key=lambda each: each.check.parts.get("fatigue", 0)) is flight


def _others(match: MatchState, player: Player, flight: Flight) -> dict[str, str]:
    """Someone who flew well outplays someone who flew worse, and the other way about."""
    flights, well = match.now.flights, flight.check.level.reaches(Level.SUCCESS)
    turn = match.round + list(flights).index(player.id)

    def one_of(side: int, position: Position) -> str:
        seats = [
            s for s, f in flights.items() if f.position is position and match.seats[s].side == side
        ]
        seats = [seat for seat in seats if seat != player.id]
        if side != player.side:
            seats = [
                s for s in seats if (flights[s].check.hits <= flight.check.hits) == well
            ] or seats
        return match.seats[seats[turn % len(seats)]].name

    theirs = {f"their_{position}": one_of(1 - player.side, position) for position in Position}
    teams = {"team": match.sides[player.side].name, "opponents": match.sides[1 - player.side].name}
    return {"mate": one_of(player.side, Position.CHASER), **theirs, **teams}


def _clash(match: MatchState, words: Commentary, clash: Clash) -> str:
    attacker, defender = match.seats[clash.attacker], match.seats[clash.defender]
    how = {attacker.id: "won", defender.id: "lost"}.get(clash.winner or "", "drawn")
    position = match.now.flights[attacker.id].position
    duels = words.clashes.get(position)
    lines = getattr(duels, how) if duels else [f"{{player}} takes on {{rival}}: {how}."]
    return _say(
        match, f"{position} {how}", lines, player=bold(attacker.name), rival=bold(defender.name)
    )


def _closing(match: MatchState, words: Commentary) -> str:
    home, away = match.scores
    side = int(away > home)
    gap, teams = abs(home - away), match.now.teams
    before = gap - (teams[side].points - teams[1 - side].points)
    if not gap:
        key = "level"
    elif before <= 0:
        key = "overtaken" if before else "ahead"
    else:
        key = "further" if gap > before else "closer" if gap < before else "held"
    names = {"team": match.sides[side].name, "opponents": match.sides[1 - side].name}
    return _say(match, key, getattr(words.closings, key), gap=str(gap), **names)


def _details(match: MatchState) -> Iterator[str]:
    for side, team in enumerate(match.now.teams):
        assert team.strategy
        name, status = bold(match.sides[side].name), team.status.title()
        yield f"{name}: Performance {team.performance}, {status}"
        yield f"Strategy: {team.strategy.shown()}"
        for seat, flight in match.now.flights.items():
            if match.seats[seat].side == side:
                style = flight.style.title() if flight.online and flight.style else "off-line"
                scenes = f" and {signed(flight.earned)} from scenes" if flight.earned else ""
                wind = " (second wind)" if flight.second_wind else ""
                roll = flight.check.shown() + " ★" * flight.star
                yield (
                    f"{match.seats[seat].name}, {style}: {roll}. "
                    f"Performance {signed(flight.performance)}{scenes}, "
                    f"Fatigue {signed(flight.next_fatigue)}{wind}"
                )
    yield from (clash_line(match, clash) for clash in match.now.clashes)


def clash_line(match: MatchState, clash: Clash) -> str:
    attacker, defender = match.seats[clash.attacker].name, match.seats[clash.defender].name
    return (
        f"Clash: {attacker}'s {clash.attack.shown()} against {defender}'s {clash.defence.shown()}"
    )
