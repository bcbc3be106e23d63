"""Comball's section, from version 2 to 3: each mode gets a save of its own, and stars are stored."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from games.engine.save.days import StarLog, by_date, keep_stars, month_key
from games.engine.save.fields import Data, OneOf, Within, read, require
from games.engine.save.migrations.tallies import tally_of_stars
from games.engine.text import N_

# Version 2 worked a date's stars out from its score and these pars, from Monday.
_PARS = (3000, 2000, 3500, 3000, 2000, 2500, 3000)
# Version 3 scores the Daily table differently, and began with these pars.
_NEW_PARS = (5000, 4000, 6000, 4700, 3600, 4500, 4600)
# Version 2 kept a streak as a count, which becomes dates. No real one is longer than these ten years.
_LONGEST_STREAK = 3653
_MOST_PUZZLES = 1000
_DAILY_BALLS = 25
_CODE_LENGTH = 9

# The first letters of the deals that each of version 2's places could hold.
_LETTERS = {"shared": "ecd", "other_day": "cd", "endless": "e", "daily": "cd", "puzzle": "t"}
_MODES = {"e": "endless", "c": "daily", "t": "puzzles"}

Round = dict[str, Any]


def upgrade(data: Data) -> Data:
    if not data:
        return data
    games = dict(_rounds(data, "games"))
    results = dict(_rounds(data, "results"))
    history = _history(data)
    games_played = history.games_played()  # before the tables under way are entered
    feats = _feats(data, [*games.values(), *results.values()])
    _mark_rounds(data, games, history)
    place_in_play = _place_in_play(data)
    in_play = games.get(place_in_play)

    saved: dict[str, dict[str, Any]] = {
        "endless": {"records": {"best": read(int, data.get("best", 0), "best")}},
        "daily": games_played,
        "puzzles": {},
    }
    if history.stars:
        saved["daily"]["history"] = history.to_data()
    if puzzle_stars := _puzzle_stars(data):
        saved["puzzles"]["records"] = {"stars": puzzle_stars}
        saved["puzzles"]["tally"] = tally_of_stars(map(int, puzzle_stars.replace("0", "")))
    # Of two rounds of one deal the later stays, so they go in by score, with the one in play last.
    for round in sorted(games.values(), key=lambda round: (round is in_play, round["score"])):
        _keep(saved, "rounds", round)
    finished = [round for round in games.values() if _is_over(round)]
    for round in sorted([*results.values(), *finished], key=_result_order):
        _keep(saved, "results", {**round, "balls": []})
    if data.get("other_day_chosen"):
        saved["daily"]["played_on"] = data["other_day_chosen"]

    mode = _MODES[_as_version_3(in_play)["deal"][0]] if in_play else _empty_place_mode(place_in_play)
    upgraded = {"modes": {"in_play": mode, "saved": saved}, "feats": feats}
    return upgraded | {name: data[name] for name in ("has_shot", "viewing") if name in data}


def _in_new_points(score: int, day: date) -> int:
    """A Daily score as the same share of the new par, and at most that par."""
    par = _PARS[day.weekday()]
    return min(score, par) * _NEW_PARS[day.weekday()] // par


class _History:
    def __init__(self) -> None:
        self.stars: StarLog = {}
        self.scores: dict[date, int] = {}

    def keep(self, day: date, score: int, *, earns_stars: bool = True) -> None:
        par = _PARS[day.weekday()]
        stars = sum(score >= threshold for threshold in (par * 3 // 10, par * 6 // 10, par))
        keep_stars(self.stars, day, stars if earns_stars else 0)
        self.scores[day] = max(_in_new_points(score, day), self.scores.get(day, 0))

    def games_played(self) -> dict[str, Any]:
        """A game for each date. One that is known only from the streak has no result to chart."""
        stars = by_date(self.stars)
        counts = {
            "tally": tally_of_stars(stars[day] for day in self.scores),
            "earlier_games": len(stars) - len(self.scores),
        }
        return {name: count for name, count in counts.items() if count}

    def to_data(self) -> Data:
        months: dict[str, list[str]] = {}
        for day, score in sorted(self.scores.items()):
            if score:
                places = months.setdefault(month_key(day), [])
                places += [""] * (day.day - 1 - len(places))
                places.append(str(score))
        return {"stars": self.stars, "scores": {month: ",".join(places) for month, places in months.items()}}


def _rounds(data: Data, field: str) -> Iterator[tuple[str, Round]]:
    """Each place's round, with the fields that this step reads checked."""
    places = read(dict, data.get(field, {}), field)
    for place, letters in _LETTERS.items():
        if place in places:
            round = dict(read(dict, places[place], place))
            code = read(str, round.get("deal"), "deal")
            fits_place = len(code) == _CODE_LENGTH and code[0] in letters
            require(fits_place, N_("{field} holds the wrong kind of deal"), place)
            for name in ("shots", "score", "highest"):
                round[name] = read(int, round.get(name, 0), name)
            if place == "shared" and code[0] == "e":
                round["shared"] = True
            yield place, round


def _day_of(round: Round) -> date | None:
    """The date of a Daily table, or of the 60-ball table that came before it."""
    code = round["deal"]
    day: date | None = read(date, code[1:], "deal") if code[0] in "cd" else None
    return day


def _history(data: Data) -> _History:
    history = _History()
    for day, score in read(dict[date, int], data.get("days", {}), "days").items():
        history.keep(day, score)
    record = read(dict, data.get("daily", {}), "daily")
    if record:
        last = read(date, record.get("day"), "day")
        best = read(int, record.get("best", 0), "best")
        # A last day that is not among the `days` was played with 60 balls, which earned no stars.
        history.keep(last, 0 if last in history.scores else best, earns_stars=False)
        streak = min(read(int, record.get("streak", 0), "streak"), _LONGEST_STREAK, last.toordinal())
        for back in range(streak):
            keep_stars(history.stars, last - timedelta(back), 0)
    return history


def _mark_rounds(data: Data, games: dict[str, Round], history: _History) -> None:
    """Moves onto each round what version 2 kept beside it, and credits what a table has earned so far."""
    rival = read(dict | None, data.get("rival"), "rival") or {}
    new_best = read(list[str], data.get("new_best", []), "new_best")
    for place, round in games.items():
        if round["deal"] == rival.get("deal"):
            round["to_beat"] = rival.get("score", 0)
        if place in new_best:
            round["beat_record"] = True
        day = _day_of(round)
        if day is None:
            continue
        is_daily = round["deal"][0] == "c"
        if is_daily and "to_beat" in round and not round.get("tape"):  # it will play by the new scoring
            round["to_beat"] = _in_new_points(read(int, round["to_beat"], "score"), day)
        if is_daily and day in history.scores and not _is_over(round):
            round["retry"] = True
        if place != "shared" and (round["shots"] or "shot" in round):
            history.keep(day, round["score"] if is_daily else 0)


def _feats(data: Data, rounds: list[Round]) -> Data:
    """Version 2 knew the highest ball partly from the games that it still held."""
    feats: dict[str, int] = read(dict[str, int], data.get("feats", {}), "feats")
    held = [round["highest"] for round in rounds if round["deal"][0] != "t"]
    if highest := max([feats.get("ball", 0), *held]):
        feats["ball"] = highest
    return feats


def _puzzle_stars(data: Data) -> str:
    puzzles = read(dict, data.get("puzzles", {}), "puzzles")
    digits = "".join(
        str(read(int, puzzles.get(str(number), 0), "puzzles", Within(0, 3)))
        for number in range(1, _MOST_PUZZLES)
    )
    return digits.rstrip("0")


def _place_in_play(data: Data) -> str:
    place: str = read(
        str, data.get("mode", "endless"), "mode", OneOf(("endless", "daily", "shared", "puzzle"))
    )
    return "other_day" if data.get("other_day_chosen") else place


def _empty_place_mode(place: str) -> str:
    """The mode to open for a place that held no game."""
    return {"daily": "daily", "other_day": "daily", "puzzle": "puzzles"}.get(place, "endless")


def _is_over(round: Round) -> bool:
    """Whether the round has a result to keep. A puzzle that ran out of balls has none worth it."""
    ran_out = round["deal"][0] == "c" and round["shots"] >= _DAILY_BALLS
    return bool(round.get("lost") or round.get("solved") or ran_out)


def _result_order(round: Round) -> int:
    """Of two results in one slot the later stays: a date's best, and otherwise the one still on the table."""
    score: int = round["score"]
    return score if round["deal"][0] == "c" else 0


def _as_version_3(round: Round) -> Round:
    """A 60-ball table was the Endless deal whose seed is its date's digits, so it becomes that deal."""
    if round["deal"][0] != "d":
        return round
    _day_of(round)
    return {**round, "deal": f"e{int(round['deal'][1:]):08x}", "shared": True}


def _keep(saved: dict[str, dict[str, Any]], field: str, old: Round) -> None:
    """Adds a round to its mode's `rounds` or `results`, in place of any other in its slot."""
    round = _as_version_3(old)
    if field == "results" and old["deal"][0] == "d" and not old.get("lost"):
        return  # its 60 balls ran out, which no longer ends a game
    save = saved[_MODES[round["deal"][0]]]
    others = [each for each in save.get(field, []) if _slot(each) != _slot(round)]
    save[field] = [*others, round]


def _slot(round: Round) -> str:
    code: str = round["deal"]
    return "" if code[0] == "e" and not round.get("shared") else code
