"""Pocket Roulette's step from version 2 to 3, in which each mode gets a save of its own."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from games.engine.save.days import by_date, check_log, keep_stars, stars_on
from games.engine.save.fields import Data, OneOf, Within, plus, read
from games.engine.save.migrations.tallies import tally_of_stars

_OLD_MODES = Annotated[str, OneOf(("classic", "expedition", "shared", "today"))]
_OLD_FIELDS = ("run", "records", "mode", "expedition")
_ENDED_PHASES = ("won", "lost")
_MOST_PULLS_KEPT = 2  # so a route under way has six capsules or more for its new target

Round = dict[str, Any]


def upgrade(data: Data) -> Data:
    """Moves `run`, `records`, `mode` and `expedition` under `modes`. The Album stays where it is."""
    if not any(name in data for name in _OLD_FIELDS):
        return data
    old_mode = read(_OLD_MODES, data.get("mode", "classic"), "mode")
    expeditions = read(dict, data.get("expedition", {}), "expedition")
    saves = {
        "classic": _classic(data),
        "expedition": _expedition(expeditions, shared_in_play=old_mode == "shared"),
        "today": _today(expeditions),
    }
    # Version 2 opened Classic where the mode that it named had no game.
    in_play = "expedition" if old_mode == "shared" else old_mode
    modes = {
        "in_play": in_play if "rounds" in saves[in_play] else "classic",
        "saved": {key: save for key, save in saves.items() if save},
    }
    return {name: value for name, value in data.items() if name not in _OLD_FIELDS} | {"modes": modes}


def _classic(data: Data) -> Data:
    runs = [read(dict, data["run"], "run")] if "run" in data else []
    return _without_empty_fields(
        {
            "records": read(dict, data.get("records", {}), "records"),
            "rounds": runs,
            "results": [run for run in runs if run.get("fainted_at") is not None],
        }
    )


def _expedition(expeditions: Data, *, shared_in_play: bool) -> Data:
    """The save of the player's own Expedition and of the shared one. The one in play goes last."""
    own = read(dict | None, expeditions.get("own"), "own")
    shared = read(dict | None, expeditions.get("shared"), "shared")
    rounds: list[Round] = []
    if shared is not None:
        rounds.append({**_with_capsules(shared), "shared": True})
    if own is not None:
        # Version 2 counted an Expedition in its rank's record with the move that ended it.
        counted = {"counted": True} if _has_ended(own) else {}
        rounds.append(_with_capsules(own) | counted)
    if shared_in_play:
        rounds.reverse()
    ended = 0
    for record in read(list[Any], expeditions.get("ranks", []), "ranks"):
        ended = plus(ended, read(int, read(dict, record, "ranks").get("ended", 0), "ended"))
    return _without_empty_fields(
        {
            "records": {"ranks": expeditions["ranks"]} if "ranks" in expeditions else {},
            "earlier_games": ended,
            "rounds": rounds,
            "results": [each for each in rounds if _has_ended(each)],
        }
    )


def _today(expeditions: Data) -> Data:
    stars = read(dict[str, str], expeditions.get("stars", {}), "stars")
    check_log(stars, "stars")
    rounds: list[Round] = []
    unfinished = set()  # dates whose first try will be counted as it ends
    for outing in read(list[dict], expeditions.get("outings", []), "outings"):  # type: ignore[type-arg]
        day = read(date, outing.get("day", date.min.isoformat()), "day")
        expedition = read(dict, outing.get("trek", {}), "trek")
        rounds.append({**_with_capsules(expedition), "day": day.isoformat()})
        if not (_has_ended(expedition) or outing.get("practice")):
            unfinished.add(day)
        # What was a practice try is now a try like any other, and the best one counts.
        if stars_on(stars, day) is not None:
            keep_stars(stars, day, _routes_cleared(expedition))
    return _without_empty_fields(
        {
            "history": {"stars": stars} if stars else {},
            "tally": tally_of_stars(each for day, each in by_date(stars).items() if day not in unfinished),
            "rounds": rounds,
            "results": [each for each in rounds if _has_ended(each)],
        }
    )


def _with_capsules(expedition: Data) -> Round:
    """An Expedition that had teams, as one that has capsules. It keeps its route, partners and score."""
    upgraded = {name: value for name, value in expedition.items() if name not in ("teams", "last_squad")}
    if "partners" in expedition:
        partners = read(list[Any], expedition["partners"], "partners")
        upgraded["partners"] = [{"monster": each} if isinstance(each, str) else each for each in partners]
    if "teams" in expedition:
        upgraded["pulls"] = min(_MOST_PULLS_KEPT, read(int, expedition.get("pulls", 0), "pulls"))
    return upgraded


def _has_ended(expedition: Data) -> bool:
    return expedition.get("phase") in _ENDED_PHASES


def _routes_cleared(expedition: Data) -> int:
    route: int = read(Annotated[int, Within(0, 2)], expedition.get("route", 0), "route")
    return route + 1 if expedition.get("phase") in ("draft", "won") else route


def _without_empty_fields(save: Mapping[str, object]) -> Data:
    return {name: value for name, value in save.items() if value}
