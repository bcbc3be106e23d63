"""A result to pass on, and the link that opens the same deal."""

from games.comball.deal import Deal
from games.comball.state import GameState

LINK_PARAMETER = "deal"


def share_text(state: GameState, streak: int = 0) -> str:
    day = state.deal.day
    title = f"Comball Daily {day.isoformat()}" if day else "Comball"
    if not state.shots:
        return f"{title}: play the same balls as me."
    shots = "1 shot" if state.shots == 1 else f"{state.shots:,} shots"
    days = f", {streak}-day streak" if day and streak > 1 else ""
    return f"{title}: {state.score:,} points in {shots}, highest ball {state.highest}{days}. Can you beat it?"


def link_query(deal: Deal) -> str:
    """What follows the "?" in the arcade's address."""
    return f"{LINK_PARAMETER}={deal.code}"


def linked_deal(query: str) -> Deal | None:
    """The deal that a link's parameters name, or None unless one is exactly a deal's code."""
    values = dict(pair.partition("=")[::2] for pair in query.split("&"))
    try:
        return Deal.from_code(values.get(LINK_PARAMETER))
    except ValueError:
        return None
