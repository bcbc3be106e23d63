"""What the Duel says of its players, turns and results."""

from collections.abc import Sequence

from games.comball.modes.duel.opponents import CHARACTERS, Opponent
from games.comball.modes.duel.rules import SHOTS_EACH, DuelRound, HeadToHead, Player, points_in
from games.engine.text import NC_, _, as_sentence, join_sentences


def name(round: DuelRound, player: Player) -> str:
    if round.character is None:
        return _("Yellow") if player is Player.ONE else _("Blue")
    return _(NC_("player", "You")) if player is Player.ONE else _(round.character.name)


def opponent_title(opponent: Opponent) -> str:
    character = CHARACTERS.get(opponent)
    if character is None:
        return _("Two players")
    return _("{name} · {level}", name=_(character.name), level=_(character.level))


def turn(round: DuelRound) -> str:
    if _is_you(round, round.shooter):
        return _("Your turn")
    return _("{name}’s turn", name=name(round, round.shooter))


def aim_of_the_game() -> str:
    return _("{count} shots each. Most points wins.", count=SHOTS_EACH)


def what_to_leave(round: DuelRound) -> str:
    """Advice for the shooter about the other player's next ball."""
    waiting = round.shooter.other
    ball = round.next_ball_of(waiting)
    if ball is None:
        return _("Last shot!")
    return _("Leave {name} no {ball} to hit.", name=name(round, waiting), ball=ball)


def standing(round: DuelRound) -> str:
    return _(
        "{first}: {first_score}. {second}: {second_score}.",
        first=name(round, Player.ONE),
        first_score=round.score,
        second=name(round, Player.TWO),
        second_score=round.opponent_score,
    )


def after_shot(round: DuelRound, happened: Sequence[object]) -> str:
    """What a screen reader is told once the balls rest."""
    earned = _("{name}: {points} points.", name=name(round, round.last_shooter), points=points_in(happened))
    return earned if round.over else join_sentences(earned, standing(round), as_sentence(turn(round)))


def verdict(round: DuelRound) -> str:
    winner = round.winner
    if winner is None:
        return _("A draw!")
    return _("You win!") if _is_you(round, winner) else _("{name} wins!", name=name(round, winner))


def reason(round: DuelRound) -> str:
    if round.lost:
        return _("The last shot left a ball across the line on a crowded table.")
    return standing(round)


def head_to_head(opponent: Opponent, results: HeadToHead) -> str:
    if opponent is Opponent.FRIEND:
        return _("Yellow won {first} · Blue won {second}", first=results.won, second=results.lost)
    return _("Won {won} · Lost {lost}", won=results.won, lost=results.lost)


def _is_you(round: DuelRound, player: Player) -> bool:
    return round.character is not None and player is Player.ONE
