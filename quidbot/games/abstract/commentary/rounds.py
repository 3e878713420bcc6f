"""A round's two posts: how everyone flew, before its Star Moments, and the score after them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.core.text import bold, counted, listed, plain, signed, small
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.state import SIDES, Clash, Flight, MatchState, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.commentary import Commentary
from quidbot.games.abstract.tables.terms import Status
from quidbot.mechanics.fs3 import Level


def post_flying(play: Quidditch) -> None:
    """Once a round: as soon as the dice are rolled, or at the latest with its first scene."""
    match, tables, words = play.state, play.tables, play.tables.commentary
    if match.now.told or not play.narrated:
        return
    lines = [f"{phrases.upper_hand(match)}."]
    if words:
        lines = [" ".join([*_calls(match, tables, words), _opening(match, words)])]
    for side in SIDES:
        lines += ["", bold(match.sides[side].label), *_cues(match, tables, side)]
    if words and match.now.clashes:
        lines += ["", *(f"⚔️ {_clash(match, words, clash)}" for clash in match.now.clashes)]
    pledges = [p for p in match.now.pledges if p.spent and p.roll != "moment"]
    if spenders := dict.fromkeys(match.seats[pledge.by].name for pledge in pledges):
        lines.append(small(f"🍀 Luck from {listed(spenders)}."))
    details = list(_dice(match))
    for pledge in pledges:
        details += [phrases.pledge(match, tables, pledge), *phrases.tries(pledge)]
    play.post(f"Round {match.round}", lines, details=details)
    match.now.told = True


def post_score(play: Quidditch, from_the_table: list[list[str]]) -> None:
    """`from_the_table` is each side's scorers of the goals that no Star Moment has told."""
    match, words, lines = play.state, play.tables.commentary, []
    for side in SIDES:
        lines.append(_goals_and_saves(match, side))
        if words and from_the_table[side]:
            lines.append(_goal(match, words, from_the_table[side]))
    home, away = (f"{match.sides[side].name} {match.scores[side]}" for side in SIDES)
    closing = _closing(match, words) if words and not match.catcher else ""
    lines += ["", f"{bold(f'{home}, {away}.')} {closing}".strip()]
    play.post(f"Round {match.round}: the score", lines, details=_sums(match, play.tables))


def _say(match: MatchState, key: str, lines: Sequence[str], **names: str) -> str:
    """The next unused line of a list."""
    match.told[key] = used = match.told.get(key, 0) + 1
    return phrases.fill(phrases.nth(match, lines, used), names)


def _teams(match: MatchState, side: int) -> dict[str, str]:
    return {"team": match.sides[side].name, "opponents": match.sides[1 - side].name}


def _calls(match: MatchState, tables: Tables, words: Commentary) -> list[str]:
    home, away = (team.call for team in match.now.teams)
    if not (home and away):
        return []
    home_won, away_won = tables.additions.beats(home, away), tables.additions.beats(away, home)
    key = "same" if home == away else "outwitted" if home_won or away_won else "different"
    blanks = {}
    for blank, side in zip(("", "other_"), SIDES[::-1] if away_won else SIDES, strict=True):
        team, bench = match.now.teams[side], f"the {match.sides[side].name} bench"
        blanks[f"{blank}captain"] = match.seats[team.strategist].name if team.strategist else bench
        blanks[f"{blank}call"] = bold(str(team.call).title())
    said = _say(match, key, getattr(words.calls, key), **blanks)
    return [f"The{said[3:]}" if said.startswith("the ") else said]


def _opening(match: MatchState, words: Commentary) -> str:
    for side, team in enumerate(match.now.teams):
        if team.status is Status.WINNING:
            return _say(match, "ahead", words.openings.upper_hand, **_teams(match, side))
    return _say(match, "even", words.openings.even, **_teams(match, 0))


def _cues(match: MatchState, tables: Tables, side: int) -> Iterator[str]:
    """Beside people's lines, the computer's are in small print."""
    peopled = any(player.control is Control.PERSON for player in match.flying())
    flown = match.flown(side)
    for player, flight in flown:
        if flight.online:
            cue = _cue(match, tables, player, flight)
            flight.cue, line = plain(cue), f"• {cue}"
            yield small(line) if peopled and player.control is Control.COMPUTER else line
    if away := [player.name for player, flight in flown if not flight.online]:
        yield small(f"Off-line: {listed(away)}")


def _cue(match: MatchState, tables: Tables, player: Player, flight: Flight) -> str:
    """How they flew, what came of it and who else was there."""
    words, level, position = tables.commentary, flight.check.level, flight.position
    names = _names(match, player)
    deed = _say(match, f"{position} {level}", tables.cues.cues[position][level], **names)
    if not (words and flight.style):
        return f"{names['player']} {deed}"
    key, frames = f"{position} {flight.style}", words.styles[position][flight.style]
    # One line a team tells of Fatigue. More would drown out their Styles.
    tiredest = min((each for _, each in match.flown(player.side)), key=_fatigue_flown)
    if flight is tiredest and _fatigue_flown(flight) <= words.tired_from:
        key, frames = "tired", words.tired
    return _say(match, key, frames, deed=deed.rstrip("."), **names)


def _fatigue_flown(flight: Flight) -> int:
    return flight.check.parts.get("fatigue", 0)


def _names(match: MatchState, player: Player) -> dict[str, str]:
    """Someone who flew well outplays someone who flew worse, and the other way about."""
    check = match.now.flights[player.id].check
    turn = match.round + list(match.now.flights).index(player.id)

    def one_of(side: int, position: Position) -> str:
        able = [(p, f) for p, f in match.flown(side) if f.position is position and p is not player]
        if side != player.side:
            well = check.level.reaches(Level.SUCCESS)
            able = [(p, f) for p, f in able if (f.check.hits <= check.hits) == well] or able
        return able[turn % len(able)][0].name

    return {
        "player": bold(player.name),
        "mate": one_of(player.side, Position.CHASER),
        **{f"their_{position}": one_of(1 - player.side, position) for position in Position},
        **_teams(match, player.side),
    }


def _clash(match: MatchState, words: Commentary, clash: Clash) -> str:
    attacker, defender = match.seats[clash.attacker], match.seats[clash.defender]
    how = {attacker.id: "won", defender.id: "lost"}.get(clash.winner or "", "drawn")
    position = match.now.flights[attacker.id].position
    duels = words.clashes.get(position)
    lines = getattr(duels, how) if duels else [f"{{player}} takes on {{rival}}: {how}."]
    names = {"player": bold(attacker.name), "rival": bold(defender.name)}
    return _say(match, f"{position} {how}", lines, **names)


def _goals_and_saves(match: MatchState, side: int) -> str:
    team = match.now.teams[side]
    scorers = Counter(match.seats[seat].name for seat in team.scorers).most_common()
    named = ", ".join(f"{name} {goals}" if goals > 1 else name for name, goals in scorers)
    goals = f"{counted(team.goals, 'goal')} ({named})" if named else "no goals"
    if match.catcher and match.seats[match.catcher].side == side:
        goals += " and the Snitch"
    saves = [f"{counted(f.saves, 'save')} ({p.name})" for p, f in match.flown(side) if f.saves]
    return " · ".join([bold(match.sides[side].label), goals, *saves])


def _goal(match: MatchState, words: Commentary, scorers: list[str]) -> str:
    """How the top scorer did it."""
    seat, goals = Counter(scorers).most_common(1)[0]
    key = "one" if goals == 1 else "more"
    if not match.now.flights[seat].check.level.reaches(Level.SUCCESS):
        key = "lucky"
    number = f"{phrases.in_words(goals)} {'goal' if goals == 1 else 'goals'}"
    names = _names(match, match.seats[seat])
    return _say(match, key, getattr(words.goals, key), goals=number, **names)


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
    return _say(match, key, getattr(words.closings, key), gap=str(gap), **_teams(match, side))


def _dice(match: MatchState) -> Iterator[str]:
    for side, team in enumerate(match.now.teams):
        assert team.strategy
        name = bold(match.sides[side].name)
        yield f"{name}: {team.status.title()}. Strategy: {team.strategy.shown()}"
        for player, flight in match.flown(side):
            style = flight.style.title() if flight.online and flight.style else "off-line"
            yield (
                f"{player.name}, {style}: {flight.check.shown()}{' ★' * flight.star}. "
                f"Performance {signed(flight.performance)}, Fatigue {signed(flight.fatigue)}"
            )
    yield from (phrases.clash_line(match, clash) for clash in match.now.clashes)


def _sums(match: MatchState, tables: Tables) -> Iterator[str]:
    for side in SIDES:
        yield f"{bold(match.sides[side].name)}: {phrases.goal_sum(match, tables, match.now, side)}"
        fatigues = [
            f"{player.name} {signed(flight.next_fatigue)}{' (second wind)' * flight.second_wind}"
            for player, flight in match.flown(side)
            if flight.online
        ]
        if fatigues and not match.catcher:
            yield f"Fatigue next round: {', '.join(fatigues)}."
