"""Where a line may end. Joined again, the pieces are the text, spaces and all."""

import re

# Chinese and Japanese have no spaces. No line starts with a closing character, or ends with an opening one.
_CLOSING = (
    "、。，．：；！？）］｝」』】〉》〕・…‥—～〜”’％°々ゝゞヽヾー"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ)]},.:;!?%·"
)
_OPENING = "（［｛「『【〈《〔“‘([{"
_WIDE = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_KANA = re.compile("[\u3041-\u30ff]")
_HIRAGANA = re.compile("[\u3041-\u309f]")
_STOPS = "、。，！？：・"
_PREFIXES = "おご"  # hiragana that start a word, where all others end one


def phrases(text: str) -> list[str]:
    """The text cut into words. In Chinese each is a character, and in Japanese each keeps its endings."""
    return _cut(text, by_phrase=bool(_KANA.search(text)))


def clauses(text: str) -> list[str]:
    """The text cut after each Chinese or Japanese comma and stop, where a line ends best."""
    return [piece for piece in re.split(f"(?<=[{_STOPS}])(?![{re.escape(_CLOSING)}])", text) if piece]


def sentences(text: str) -> list[str]:
    """The text cut into sentences.

    It is not cut at a stop after a digit, which may belong to a date, nor at one before a small letter,
    which may end an abbreviation.
    """
    pieces = [""]
    for piece in re.split(r"(?<=\D[.!?] )|(?<=[。！？])(?=\w)", text):
        if pieces[-1] and not piece[:1].islower():
            pieces.append("")
        pieces[-1] += piece
    return pieces


def fragments(phrase: str) -> list[str]:
    """A phrase that no line can hold, cut after each hyphen and between any two kana."""
    return [part for piece in _cut(phrase, by_phrase=False) for part in re.split(r"(?<=\w-)(?=\w)", piece)]


def _cut(text: str, *, by_phrase: bool) -> list[str]:
    if not _WIDE.search(text):
        return re.split("(?<= )(?=[^ ])", text)
    pieces = [text[0]]
    for letter in text[1:]:
        if _may_break(pieces[-1][-1], letter, by_phrase=by_phrase):
            pieces.append("")
        pieces[-1] += letter
    return pieces


def _may_break(before: str, after: str, *, by_phrase: bool) -> bool:
    """Whether a line may end between two characters. `by_phrase` keeps Japanese words whole."""
    if after == " " or after in _CLOSING or before in _OPENING:
        return False
    if before == " " or before in _STOPS:
        return True
    if by_phrase:
        word_ends = _HIRAGANA.match(before) and before not in _PREFIXES and not _HIRAGANA.match(after)
        return bool(word_ends) or after in _OPENING
    # A figure keeps its unit.
    return bool(_WIDE.match(before) or _WIDE.match(after)) and not before.isdigit()
