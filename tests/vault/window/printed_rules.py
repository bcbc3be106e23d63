"""The Shop Window's rules, read a second time from their words, which supply every number."""

import re

from games.vault.window.rules.scoring import RULES

ALL_KINDS = {"Face", "Beast", "Space", "Toy"}
CELLS = [(x, y) for y in range(3) for x in range(3)]
CORNERS = [(0, 0), (2, 0), (0, 2), (2, 2)]


def printed_scores(window):
    words = {cell: RULES[emoji].words for cell, emoji in zip(CELLS, window, strict=True) if emoji}
    kinds = {cell: _kinds(emoji) for cell, emoji in zip(CELLS, window, strict=True)}
    points = {cell: _own_points(words[cell], cell, kinds) * _factor(cell, words) for cell in words}
    for cell in words:
        if words[cell] == "As much as the best Beast or Space beside it.":
            copied = [points[other] for other in _beside(cell) if kinds[other] & {"Beast", "Space"}]
            points[cell] = max(copied, default=0) * _factor(cell, words)
    for cell in words:
        if "each other emoji that scores" in words[cell]:
            each, most = _numbers(words[cell])
            low = [other for other in words if other != cell and points[other] <= most]
            points[cell] = each * len(low) * _factor(cell, words)
    return [points.get(cell, 0) for cell in CELLS]


def _kinds(emoji):
    if not emoji or "counts as no kind" in RULES[emoji].words:
        return set()
    return ALL_KINDS if "counts as all four kinds" in RULES[emoji].words else {str(RULES[emoji].kind.name)}


def _numbers(words):
    return [int(digits) for digits in re.findall(r"\d+", words)]


def _beside(cell):
    return [(x, y) for x, y in CELLS if abs(x - cell[0]) + abs(y - cell[1]) == 1]


def _factor(cell, words):
    factor = 1
    for (x, y), rule in words.items():
        if "doubles the emoji below it" in rule and cell == (x, y + 1):
            factor *= 2
        if "doubles the others in its row" in rule and cell[1] == y and cell[0] != x:
            factor *= 2
        if "those beside it score 0" in rule and cell in _beside((x, y)):
            factor = 0
    return factor


def _own_points(words, cell, kinds):
    """What the words give an emoji before any other changes its score."""
    x, y = cell
    row = [(across, y) for across in range(3)]
    column = [(x, down) for down in range(3)]
    lines = [[(a, b) for a in range(3)] for b in range(3)] + [[(a, b) for b in range(3)] for a in range(3)]
    named = set(re.findall("Face|Beast|Space|Toy", words))

    def count(cells):
        return len([each for each in cells if kinds[each] & named])

    def variety(cells):
        return set().union(*(kinds[each] for each in cells))

    counts = {
        r"for each (Face|Beast|Space|Toy|Face or Beast) beside it": count(_beside(cell)),
        "for each Beast in the window": count(CELLS),
        "for each Face in his row or column": count({*row, *column}),
        "for each different kind beside it": len(variety(_beside(cell))),
        "for each different kind in the corners": len(variety(CORNERS)),
        "for each full row or column of one kind": len(
            [line for line in lines if set.intersection(*(kinds[each] for each in line))]
        ),
    }
    conditions = {
        "in a corner": cell in CORNERS,
        "with a Face opposite": cell != (1, 1) and count([(2 - x, 2 - y)]) == 1,
        "as the only Beast": count(CELLS) == 1,
        "with no Face beside it": count(_beside(cell)) == 0,
        "if its row has three kinds": len(variety(row)) >= 3,
        "with a Face, a Beast and a Toy beside it": variety(_beside(cell)) >= named,
        "in a row of three Toys": count(row) == 3,
    }
    numbers = _numbers(words)
    for phrase, counted in counts.items():
        if re.search(phrase, words):
            return sum(numbers[:-1]) + numbers[-1] * counted
    for phrase, holds in conditions.items():
        if phrase in words:
            return numbers[0] if holds else numbers[1]
    if "for one, two or three Space in its column" in words:
        return numbers[count(column) - 1]
    if ", but " in words:
        return numbers[0]
    assert "As much as" in words or "each other emoji that scores" in words, f"unread: {words}"
    return 0
