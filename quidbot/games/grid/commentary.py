"""What reaches the log: plain words, with the dice in their details."""

from quidbot.core.text import bold, counted, signed
from quidbot.games.grid.state import Contest, Grid, GridMatch, Player, Throw


def tell(play: Grid, line: str, *rolls: Contest | str, headline: bool = False) -> None:
    """A `headline` stays on the board until someone next answers, whatever follows it."""
    match = play.state
    if match.told_round != match.round:
        match.told_round, line = match.round, f"{bold(f'Round {match.round}.')} {line}"
    play.log(line, (roll if isinstance(roll, str) else working(match, roll) for roll in rolls))
    if headline:
        match.headlines = [*match.headlines[-1:], line]


def aside(play: Grid, line: str, *rolls: Contest) -> None:
    """Trivia, which is worth a line only when it comes of a person's own answer."""
    if play.state.question:
        tell(play, line, *rolls)


def out_for(player: Player) -> str:
    return f"out for {counted(player.out, 'turn')}"


def working(match: GridMatch, contest: Contest) -> str:
    throws = [each for each in (contest.acting, contest.against) if each]
    sums = " against ".join(_sum(match, throw) for throw in throws)
    verdict = "It works" if contest.won else "It fails"
    if contest.against:
        verdict += f", with a margin of {signed(contest.margin)}"
        if contest.margin != contest.acting.total - contest.against.total:
            verdict += ", because a critical overturns the totals"
    elif contest.what in ("handling", "shot"):
        sums += f", needing {contest.acting.total - contest.margin}"
    if contest.acting.die == 1 and contest.acting.who in match.seats and not contest.won:
        verdict += ". That was a natural 1"
    return f"{bold(contest.what.capitalize())}: {sums}. {verdict}."


def _sum(match: GridMatch, throw: Throw) -> str:
    who = match.seats[throw.who].name if throw.who in match.seats else f"the {throw.who}"
    added = f"{'−' if throw.bonus < 0 else '+'} {abs(throw.bonus)}"
    return f"{who}'s 🎲 {throw.die} {added} = {throw.total}"
