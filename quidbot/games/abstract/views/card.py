"""What the main game's match card says."""

from dataclasses import replace

from quidbot.core.match_card import Honour, MatchCard, RoundScore, StarMoment
from quidbot.core.state import Ending, Result, Tally
from quidbot.core.text import counted, plain, shorten, signed
from quidbot.games.abstract.state import SIDES, Quidditch, Round
from quidbot.games.abstract.tables.terms import Status

_GLORY = 2  # What each counts towards player of the match, beside a point of Performance.
_GOAL = 0.5
_SAVE = 1


def match_card(play: Quidditch) -> MatchCard:
    """Before full time, it has no winner and no honours."""
    match, result = play.state, play.result()
    rounds = [each for each in match.rounds if each.scored]
    moments = [
        StarMoment(each.number, player.side, player.name, m.card, bool(m.winner), m.performance)
        for each in rounds
        for m in each.moments
        for player in [match.seats[m.winner or m.seat]]
    ]
    card = MatchCard(
        alt="",
        text="",
        sides=match.sides,
        scores=result.scores,
        winner=result.winner if result.ending else None,
        verdict=_verdict(result, len(rounds)),
        rounds=[_round(each) for each in rounds],
        adjustments=list(match.adjustments),
        moments=moments,
        scorers=[_credits(result, side, "goals") for side in SIDES],
        keepers=[_credits(result, side, "saves") for side in SIDES],
        catch=_catch(result, len(rounds)),
        best=_player_of_the_match(result) if rounds else None,
    )
    return replace(card, alt=_alt(card, result), text=_text(card))


def _round(round: Round) -> RoundScore:
    ahead = next((side for side in SIDES if round.teams[side].status is Status.WINNING), None)
    return RoundScore(round.number, [team.points for team in round.teams], ahead)


def _credits(result: Result, side: int, figure: str) -> list[tuple[str, int]]:
    counts = [(each.name, getattr(each, figure)) for each in result.tallies if each.side == side]
    return sorted((pair for pair in counts if pair[1]), key=lambda pair: -pair[1])


def _verdict(result: Result, rounds: int) -> str:
    how = {
        None: "In play",
        Ending.PLAYED: "Full time",
        Ending.ENDED: "Ended by the referee",
        Ending.FORFEIT: "Forfeited",
        Ending.ABANDONED: "Abandoned",
    }[result.ending]
    if result.winner is None and result.ending in (Ending.PLAYED, Ending.ENDED):
        how = "Drawn"
    return f"{how} after {counted(rounds, 'round')}" if rounds else f"{how}, with no round played"


def _catch(result: Result, round: int) -> Honour | None:
    seeker = next((each for each in result.tallies if each.snitches), None)
    return Honour("The catch", seeker.name, seeker.side, f"in round {round}") if seeker else None


def _player_of_the_match(result: Result) -> Honour | None:
    if result.ending in (None, Ending.ABANDONED):
        return None

    def merit(tally: Tally) -> tuple[float, bool]:
        deeds = _GLORY * tally.glory + _GOAL * tally.goals + _SAVE * tally.saves
        return tally.performance + deeds, tally.side == result.winner

    best = max(result.tallies, key=merit)
    deeds = [counted(n, noun) for n, noun in ((best.goals, "goal"), (best.saves, "save")) if n]
    detail = ", ".join([*deeds, f"Performance {best.performance}", f"glory {best.glory}"])
    return Honour("Player of the match", best.name, best.side, detail)


def _alt(card: MatchCard, result: Result) -> str:
    """Discord keeps 1,024 characters, so the long part comes last."""
    names = [side.name for side in card.sides]
    score = ", ".join(f"{name} {score}" for name, score in zip(names, card.scores, strict=True))
    parts = [f"Match card: {score}.", f"{card.verdict}.", plain(result.summary)]
    if card.best:
        parts.append(f"{card.best.title}: {card.best.name}.")
    for side, name in enumerate(names if card.rounds else []):
        held = counted(sum(each.upper_hand == side for each in card.rounds), "round")
        won = card.moments_won(side)
        parts.append(f"{name} had the upper hand in {held} (Star Moments won: {won}).")
    parts += card.credits()
    if points := [f"{each.points[0]} to {each.points[1]}" for each in card.rounds]:
        parts.append(f"Points by round: {', '.join(points)}.")
    return " ".join(parts)


def _text(card: MatchCard) -> str:
    def row(title: object, cells: list[str]) -> str:
        return f"{title:<7}{cells[0]:>13}{cells[1]:>13}".rstrip()

    lines = [card.verdict, *(f"{each.title}: {each.name}" for each in card.honours)]
    if not card.rounds:
        return "\n".join(lines)
    lines += ["", row("Round", [shorten(side.name, 12) for side in card.sides])]
    for each in card.rounds:
        marked = [f"{'▲ ' * (each.upper_hand == n)}{won}" for n, won in enumerate(each.points)]
        lines.append(row(each.number, marked))
    if any(card.adjustments):
        lines.append(row("Referee", [signed(each) for each in card.adjustments]))
    lines.append(row("Total", [str(each) for each in card.scores]))
    lines.append(row("★ won", [card.moments_won(side) for side in (0, 1)]))
    return "\n".join([*lines, "▲ had the upper hand", *card.credits()])
