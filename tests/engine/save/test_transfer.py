"""Exports as files and codes, in the shapes in which they come back."""

import base64
import json
import textwrap
import time
import zlib

import pytest

from games.engine.host.events import MOST_RECEIVED
from games.engine.save.document import MOST_BYTES
from games.engine.save.transfer import CODE_PREFIX, RefusedError, as_code, as_file, read_export
from tests.engine.save.sections import CHECKS, MIGRATED_SAMPLE, SAMPLE, SAMPLE_CODE, SAMPLE_FILE

WRAPPED = textwrap.fill(SAMPLE_CODE, 7)
MANGLED = {
    "wrapped": WRAPPED,
    "CRLF": WRAPPED.replace("\n", "\r\n"),
    "spaces": " ".join(SAMPLE_CODE),
    "quotes": f'"{SAMPLE_CODE}"',
    "curly quotes": f"“{SAMPLE_CODE}”",
    "quoted reply": textwrap.indent(WRAPPED, "> "),
    "code fence": f"```text\n{SAMPLE_CODE}\n```",
    "file in a fence": f"```json\n{SAMPLE_FILE.decode()}```",
    "invisible breaks": WRAPPED.replace("\n", "\u200b\u00ad\u00a0"),
    "hyphenated": WRAPPED.replace("\n", "-\n"),
    "lower case": SAMPLE_CODE.lower(),
    "in a message": f"[10:42] Sam: my Pocket Arcade 1.0 save {SAMPLE_CODE}\nSent from my phone, 2026",
    "pasted twice": SAMPLE_CODE * 2,
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def refusal(offered):
    with pytest.raises(RefusedError) as refused:
        read_export(offered.encode() if isinstance(offered, str) else offered, CHECKS)
    return str(refused.value)


def code_of(payload):
    return CODE_PREFIX + base64.b32encode(zlib.compress(payload)).decode()


def export(**changes):
    return json.dumps({"format": "pocket-arcade", "version": 1, "sections": SAMPLE} | changes)


@pytest.mark.parametrize("write", [as_file, as_code])
def test_an_export_reads_back_whole(write):
    assert read_export(write(MIGRATED_SAMPLE).encode("ascii"), CHECKS) == (MIGRATED_SAMPLE, False, {})


@pytest.mark.parametrize("write", [as_file, as_code])
def test_an_unreadable_save_reads_back_as_it_was_even_if_it_holds_a_code(write):
    unreadable = {"vault": ["{\ud800 💥", SAMPLE_CODE]}
    offered = write({"settings": {}}, unreadable).encode("ascii")

    assert read_export(offered, CHECKS) == ({"settings": {}}, False, unreadable)


def test_whole_numbers_may_be_written_with_a_decimal_point():
    offered = export(version=2.0, sections={"vault": {"coins": 120.0}})
    coins = CHECKS["vault"](read_export(offered.encode(), CHECKS).sections["vault"]).coins

    assert repr(coins) == "120"


@pytest.mark.parametrize("way", MANGLED)
def test_a_code_survives_chat_apps_and_editors(way):
    assert read_export(MANGLED[way].encode(), CHECKS).sections == MIGRATED_SAMPLE


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_or_a_code_may_be_saved_in_any_unicode_encoding(encoding):
    for text in (SAMPLE_FILE.decode().replace("\n", "\r\n"), MANGLED["curly quotes"]):
        assert read_export(text.encode(encoding), CHECKS).sections == MIGRATED_SAMPLE


def test_an_export_cut_anywhere_is_called_cut_off():
    for length in range(4, len(SAMPLE_CODE), 3):
        assert "cut off" in refusal(SAMPLE_CODE[:length]), length
    for length in range(30, len(SAMPLE_FILE) - 1, 13):
        assert "cut off" in refusal(SAMPLE_FILE[:length]), length


def test_a_changed_letter_never_imports_other_progress():
    for place in range(len(CODE_PREFIX), len(SAMPLE_CODE) - 1, 5):
        other = "B" if SAMPLE_CODE[place] == "A" else "A"
        offered = (SAMPLE_CODE[:place] + other + SAMPLE_CODE[place + 1 :]).encode()
        try:
            assert read_export(offered, CHECKS).sections == MIGRATED_SAMPLE
        except RefusedError as refused:
            assert "code" in str(refused)


@pytest.mark.parametrize(
    ("offered", "cause"),
    [
        (" \r\n", "empty"),
        ("hello", "not a Pocket Arcade export"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Pocket Arcade export"),
        ('{"score": 12}', "not a Pocket Arcade export"),
        ('{"version": 1, "data": {}}', "save folder"),
        (SAMPLE_CODE[40:], "lost its beginning"),
        (SAMPLE_CODE[:90] + "0" + SAMPLE_CODE[91:], "damaged"),
        (export().replace(",", ";", 1), "damaged at line 1"),
        (export(version=99), "newer version"),
        (export(version="1"), "no version"),
        (export(version=1.5), "no version"),
        (export(unreadable={"vault": [1]}), "damaged"),
        (export(sections=[]), "no sections"),
        (export(sections={"../../x": {}}), "no progress"),
        (export(sections={"vault": []}), "Vault part of that export is damaged: vault must be an object"),
        (export(sections=SAMPLE | {"vault": {"coins": -1}}), "Vault part of that export is damaged: coins"),
        (export(sections={"vault": {"x": float("inf")}}), "damaged"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_names_the_cause(offered, cause):
    assert cause in refusal(offered)


@pytest.mark.parametrize(
    ("offered", "cause"),
    [
        (SAMPLE_FILE.ljust(MOST_RECEIVED), "over 1 MB"),
        (code_of(SAMPLE_FILE.ljust(8 * MOST_BYTES)), "over 1 MB"),
        ("[" * 200_000, "nested too deeply"),
        (code_of(b'{"a":' * 100_000), "nested too deeply"),
        ('"' + '\\"' * 200_000, "not a Pocket Arcade export"),
    ],
    ids=["large", "large unpacked", "deep", "deep unpacked", "endless string"],
)
def test_what_is_too_large_or_too_deep_is_refused_at_once(offered, cause):
    start = time.process_time()

    assert cause in refusal(offered)
    assert time.process_time() - start < 0.5


def test_exactly_one_megabyte_is_taken():
    assert read_export(SAMPLE_FILE.ljust(MOST_BYTES), CHECKS).sections == MIGRATED_SAMPLE


def test_a_refusal_does_not_repeat_strange_text():
    offered = export(sections={"settings": {"switches": {"<img src=x>\0😀": 1}}})

    assert refusal(offered) == "The Settings part of that export is damaged: switches must be true or false."


def test_an_unknown_game_is_reported_as_left_out():
    offered = export(sections=SAMPLE | {"pinball": {}})

    assert read_export(offered.encode(), CHECKS) == (MIGRATED_SAMPLE, True, {})
