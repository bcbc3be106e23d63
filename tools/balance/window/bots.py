"""The bots. Each sees what a player sees: the window, the open pack and the next."""

from collections.abc import Callable, Sequence
from random import Random

from games.vault.rules.catalog import BY_ID, COMMON, PACK_SIZE, SECTIONS
from games.vault.window.rules.places import CORNERS, Window, free_places, with_emoji
from games.vault.window.rules.round import WindowRound, gains
from games.vault.window.rules.scoring import total

Move = tuple[str, int]  # an emoji, and its place
Bot = Callable[[WindowRound, Random], Move]
Future = list[Sequence[str]]  # the packs still to come

_COMMONS = [item.id for item in SECTIONS[COMMON]]
# The planner tries its moves on more and more futures, and each time drops all but so many.
_HEATS = ((4, 10), (8, 4), (20, 1))


def fill(round: WindowRound, bot: Bot, random: Random) -> WindowRound:
    """Has the bot play the round to its end, and returns the round."""
    while not round.over:
        round.place(*bot(round, random))
    return round


def at_random(round: WindowRound, random: Random) -> Move:
    return random.choice(_moves(round))


def biggest_gain(round: WindowRound, random: Random) -> Move:
    """Takes the biggest number on show."""
    return _biggest_gain_of(round.pack, round, random)


def corners_first(round: WindowRound, random: Random) -> Move:
    """Takes the biggest number on show, in a corner if one shows it."""
    moves = _biggest_gains(round.pack, round)
    in_corners = [(emoji, place) for emoji, place in moves if place in CORNERS]
    return random.choice(in_corners or moves)


def rarest_first(round: WindowRound, random: Random) -> Move:
    """Keeps a rare emoji whenever there is one, and otherwise takes the biggest number on show."""
    rare = [emoji for emoji in round.pack if BY_ID[emoji].rarity is not COMMON]
    return _biggest_gain_of(rare or round.pack, round, random)


def first_card(round: WindowRound, random: Random) -> Move:
    """Keeps the first emoji, and puts it on its biggest number."""
    return _biggest_gain_of(round.pack[:1], round, random)


def planner(round: WindowRound, random: Random) -> Move:
    """Takes the move that ends best over imagined futures, which all start with the next pack."""
    return _plan(_moves(round), round, random)


def planner_choosing_at_random(round: WindowRound, random: Random) -> Move:
    emoji = random.choice(round.pack)
    return _plan([move for move in _moves(round) if move[0] == emoji], round, random)


def planner_placing_at_random(round: WindowRound, random: Random) -> Move:
    """Is told its random place before it chooses, which is the kinder way to take placing away."""
    place = random.choice(free_places(round.window))
    return _plan([move for move in _moves(round) if move[1] == place], round, random)


def _moves(round: WindowRound) -> list[Move]:
    return [(emoji, place) for emoji in round.pack for place in free_places(round.window)]


def _biggest_gain_of(choices: Sequence[str], round: WindowRound, random: Random) -> Move:
    return random.choice(_biggest_gains(choices, round))


def _biggest_gains(choices: Sequence[str], round: WindowRound) -> list[Move]:
    shown = {(emoji, place): gain for emoji in choices for place, gain in gains(round.window, emoji).items()}
    biggest = max(shown.values())
    return [move for move, gain in shown.items() if gain == biggest]


def _plan(moves: list[Move], round: WindowRound, random: Random) -> Move:
    window = round.window
    points = dict.fromkeys(moves, 0)
    for futures, survivors in _HEATS:
        for _future in range(futures):
            packs = _imagine_packs(round, random)
            order = random.sample(free_places(window), round.packs_left)
            for emoji, place in moves:
                places = [other for other in order if other != place]
                points[emoji, place] += _best_ending(with_emoji(window, place, emoji), packs, places)
        moves = sorted(moves, key=points.__getitem__, reverse=True)[:survivors]
    return moves[0]


def _imagine_packs(round: WindowRound, random: Random) -> Future:
    packs: Future = [round.next_pack] if round.next_pack else []
    return packs + [random.sample(_COMMONS, PACK_SIZE) for _pack in range(round.packs_left - 2)]


def _best_ending(window: Window, packs: Future, places: list[int]) -> int:
    """A quick guess at the final score: each pack gives its best emoji to one place, the next pack last."""
    for pack, place in zip(packs, places, strict=True):
        window = with_emoji(window, place, pack[0])
    score = total(window)
    for pack, place in reversed(list(zip(packs, places, strict=True))):
        for emoji in pack[1:]:
            changed = with_emoji(window, place, emoji)
            changed_score = total(changed)
            if changed_score > score:
                window = changed
                score = changed_score
    for place in places[1:]:  # the next pack's emoji may go in any place
        swapped = with_emoji(with_emoji(window, place, window[places[0]]), places[0], window[place])
        score = max(score, total(swapped))
    return score


BOTS: dict[str, Bot] = {
    "Plans, with the next pack": planner,
    "Plans, but chooses at random": planner_choosing_at_random,
    "Plans, but places at random": planner_placing_at_random,
    "Biggest gain on show": biggest_gain,
    "Biggest gain, in a corner on a tie": corners_first,
    "A rare emoji, else the biggest gain": rarest_first,
    "First card, on its biggest gain": first_card,
    "Random": at_random,
}
