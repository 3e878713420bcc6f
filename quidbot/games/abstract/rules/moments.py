"""Playing a Star Moment or a stage of a chase: the choices, the rolls, and what comes of them."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import bold, listed
from quidbot.games.abstract.commentary.moments import Ending, Telling
from quidbot.games.abstract.rules import casting, lineup, luck, pools
from quidbot.games.abstract.rules.determination import reward
from quidbot.games.abstract.rules.scene import Answers, Scene
from quidbot.games.abstract.state import MatchState, Moment, MomentRoll, Player, Quidditch
from quidbot.games.abstract.tables.deck import Attempt, Option, Outcome
from quidbot.games.abstract.tables.terms import Role
from quidbot.mechanics.fs3 import Check


def choose(play: Quidditch, player: Player, words: str) -> str:
    match = play.state
    if not match.moment:
        raise Refusal("No Star Moment is open. A ★ on the table earns one.")
    if not (found := casting.moment_of(match, player)):
        stars = listed(f"{match.seats[each.seat].name}'s" for each in match.open_moments)
        raise Refusal(f"This Star Moment is {stars}. You can still sway it with {bold('Luck')}.")
    moment, part = found
    scene = Scene(match, play.tables, moment)
    offers = scene.offers(part)
    answers = scene.read(part, offers, words)
    part.plan[moment.stage :] = answers
    later = ", and the rest as you said" if answers[1:] else ""
    return f"{player.name} chooses {bold(offers[answers[0]].label)}{later}."


def play_open(play: Quidditch) -> None:
    """Roll every open moment to its end, or a chase to its next stage."""
    match = play.state
    for moment in match.open_moments:
        if not match.catcher and moment in match.open_moments:  # Its star may just have been hurt.
            _play(play, Scene(match, play.tables, moment))


def _play(play: Quidditch, scene: Scene) -> None:
    moment, option = scene.moment, scene.option()
    telling = Telling(play, moment, option)
    answers = _take_answers(scene, telling)
    while True:
        attempt = option.rolls[moment.stage]
        last = moment.stage == len(option.rolls) - 1
        sway = scene.sway(answers, option, moment.stage, moment.taken_over)
        dice = [now + earlier for now, earlier in zip(sway.dice, moment.next_dice, strict=True)]
        moment.next_dice = sway.next_dice
        made = _roll(play, moment, attempt, dice, last=last, telling=telling)
        if not made and attempt.takeover:
            moment.taken_over, made = not moment.taken_over, True
        elif not made and last and sway.fumbles:
            telling.fumble()
            moment.taken_over = not moment.taken_over
            made = _roll(play, moment, attempt, moment.next_dice, last=True, telling=telling)
        if last or not made:
            conclude(play, scene, option, answers, telling, won=made)
            return
        if scene.stages:
            telling.post()
            return


def _take_answers(scene: Scene, telling: Telling) -> Answers:
    answers = {}
    leader = scene.match.leader_and_follower(scene.moment)[0]
    for part in sorted(scene.moment.parts, key=lambda each: each.seat != leader.id):
        player, offers = scene.match.seats[part.seat], scene.offers(part)
        answers[part.seat] = answer = scene.answer(part)
        part.plan += [answer] * (scene.moment.stage + 1 - len(part.plan))
        if player.online and len(offers) > 1:
            player.parts += not part.chosen
            part.chosen.append(offers[answer].label)
            telling.choice(part, offers[answer].label, offers[answer].texts)
    return answers


def _roll(
    play: Quidditch,
    moment: Moment,
    attempt: Attempt,
    dice: list[int],
    *,
    last: bool,
    telling: Telling,
) -> bool:
    match, fs3 = play.state, play.tables.fs3
    player, rival = match.leader_and_follower(moment)
    mine, theirs = pools.in_moment(match, play.tables, moment, attempt, player, rival)
    # Keyed by whose moment it is, so that no choice here shifts the dice of a later one.
    purpose, against = f"{moment.seat}-moment{moment.stage + 1}", None
    if rival and theirs:
        against = fs3.check(play, rival.id, purpose, theirs.plus("choices", dice[rival.side]))

    def makes_it(check: Check) -> bool:
        return attempt.is_made(
            fs3.rules, check.hits, check.level, against.hits if against else None
        )

    mine = mine.plus("choices", dice[player.side])
    check = luck.check(play, player if last else None, "moment", player.id, purpose, mine, makes_it)
    name = attempt.name or (attempt.skill or player.position).title()
    moment.rolls.append(MomentRoll(name, player.id, check, against, makes_it(check)))
    telling.roll(attempt, last=last)
    return moment.rolls[-1].made


def rule(play: Quidditch, scene: Scene, option: Option, *, won: bool) -> None:
    """The referee's verdict, in place of the dice. The rest of the cast do not get to choose."""
    scene.moment.ruled = True
    conclude(play, scene, option, {}, Telling(play, scene.moment, option), won=won)


def conclude(
    play: Quidditch, scene: Scene, option: Option, answers: Answers, telling: Telling, *, won: bool
) -> None:
    match, moment, rules = play.state, scene.moment, play.tables.rules.glory
    player, rival = match.leader_and_follower(moment)
    outcome = option.win if won else option.lose
    moment.option = option.label
    moment.won, moment.stolen = won and not moment.taken_over, won and moment.taken_over
    before = [team.performance for team in match.now.teams]
    earned = rules.snitch if outcome.snitch else rules.bold if option.bold else rules.won
    glory = {player.id: earned * won + outcome.glory}
    _take_effect(play, moment, outcome, player, rival)
    if won and not scene.is_chase:
        reward(play, player, _stakes(play, player, star=True), second_wind=True)
    if not won and rival and option.win.goals:
        _count_saves(play, rival, 1)
    winners = player.side if won else None if scene.is_chase else 1 - player.side
    for seat, amount in _reward_cast(play, scene, option, answers, winners).items():
        glory[seat] = glory.get(seat, 0) + amount  # A rival who took over has earned both.
    for seat, amount in glory.items():
        match.seats[seat].glory += amount
    if scene.is_chase:
        _use_up_edges(play, moment)
    withdraw(match, moment)
    match.now.moments.append(moment)
    hurt = player if outcome.injury == "player" else rival
    injury = lineup.injure(play, hurt) if outcome.injury and hurt and not hurt.benched else None
    gains = [team.performance - was for team, was in zip(match.now.teams, before, strict=True)]
    telling.end(Ending(outcome, gains, glory, injury))


def withdraw(match: MatchState, moment: Moment) -> None:
    """Take it off the board, and give back the luck that it did not use."""
    luck.release(match, moment)
    match.open_moments = [each for each in match.open_moments if each is not moment]


def _reward_cast(
    play: Quidditch, scene: Scene, option: Option, answers: Answers, winners: int | None
) -> dict[str, int]:
    """Gives the glory that each has earned. A Seeker's comes only from the catch."""
    glory = {}
    for part in scene.moment.parts[1:] if answers else []:
        player = play.state.seats[part.seat]
        if scene.is_chase and part.role is Role.RIVAL:
            continue
        if (way := scene.way(part, option, answers[part.seat])) and player.side == winners:
            glory[player.id] = way.glory
            stakes = 0 if scene.is_chase else _stakes(play, player, star=False)
            reward(play, player, way.if_won + stakes, second_wind=not scene.is_chase)
        elif way:
            reward(play, player, way.if_lost, second_wind=False)
    return glory


def _stakes(play: Quidditch, player: Player, *, star: bool) -> int:
    return play.tables.additions.stakes(player.position, player.style, star=star)


def _take_effect(
    play: Quidditch, moment: Moment, outcome: Outcome, player: Player, rival: Player | None
) -> None:
    match = play.state
    ours, theirs = match.now.teams[player.side], match.now.teams[1 - player.side]
    if flight := match.now.online_flight(player):
        moment.performance = outcome.performance
        ours.performance += outcome.performance
        flight.strain += outcome.fatigue
    if rival and (flight := match.now.online_flight(rival)):
        flight.strain += outcome.rival_fatigue
    ours.goals += outcome.goals
    ours.saves += outcome.saves
    theirs.goals += outcome.conceded
    if player.position is Position.CHASER:
        moment.chaser = player.id
    ours.scorers += [moment.chaser] * outcome.goals
    if rival and rival.position is Position.CHASER:
        theirs.scorers += [rival.id] * outcome.conceded
    _count_saves(play, player, outcome.saves)
    most = play.tables.rules.snitch.most_edge
    for side, dice in ((player.side, outcome.own_seeker), (1 - player.side, outcome.rival_seeker)):
        seeker = match.seeker(side)
        seeker.edge = max(-most, min(seeker.edge + dice, most))
    if outcome.snitch:
        match.catcher = player.id


def _count_saves(play: Quidditch, player: Player, saves: int) -> None:
    if player.position is Position.KEEPER and (flight := play.state.now.flights.get(player.id)):
        flight.saves += saves


def _use_up_edges(play: Quidditch, chase: Moment) -> None:
    """An edge lasts until the first chase in which its Seeker rolls."""
    play.state.seats[chase.seat].edge = 0
    if chase.rival and any(roll.rival for roll in chase.rolls):
        play.state.seats[chase.rival].edge = 0
