"""Whatever the loader and the importer are given, the result is a valid state or a refusal."""

import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.save.store import Saves
from games.engine.save.transfer import RefusedError, as_code, read_export
from tests.engine.save.sections import CHECKS, SAMPLE, SAMPLE_CODE, SAMPLE_FILE
from tests.harness import MemoryStorage, saved

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**400) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def altered(draw, original):
    """Draws the value with one part, at any depth, removed or replaced. Plain rubbish would fail early."""
    result = place = copy.deepcopy(original)
    while True:
        key = draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and draw(st.integers(0, 3))):
            break
        place = place[key]
    if draw(st.integers(0, 3)):
        place[key] = draw(json_values | st.integers(0, 30))
    else:
        del place[key]
    return result


@st.composite
def spliced(draw, original):
    start = draw(st.integers(0, len(original)))
    return original[:start] + draw(st.binary(max_size=4)) + original[start + draw(st.integers(0, 4)) :]


def assert_survives_saving(section, state):
    storage = MemoryStorage()
    Saves(storage).store(section, state.to_data())
    saves = Saves(storage)
    assert saves.load(section, CHECKS[section]) == state
    assert not saves.take_notices()


def assert_imports_or_refuses(offered):
    try:
        sections = read_export(offered, CHECKS).sections
    except RefusedError as refusal:
        assert str(refusal).isascii() and 10 < len(str(refusal)) < 200
    else:
        assert read_export(as_code(sections).encode(), CHECKS).sections == sections
        for section, data in sections.items():
            assert_survives_saving(section, CHECKS[section](data))


@settings(max_examples=300)
@given(altered(SAMPLE))
def test_any_data_loads_as_a_state_that_survives_saving(sections):
    saves = Saves(saved(**sections))
    for section, parse in CHECKS.items():
        assert_survives_saving(section, saves.load(section, parse))


@given(st.binary() | json_values.map(lambda value: json.dumps(value).encode()))
def test_anything_else_in_storage_is_kept_with_a_notice(content):
    text = content.decode("utf-8", "surrogateescape")
    storage = MemoryStorage(vault=text)
    saves = Saves(storage)

    assert saves.load("vault", CHECKS["vault"]) == CHECKS["vault"]({})
    assert text in storage.values()
    assert len(saves.take_notices()) == 1


@given(json_values | altered(json.loads(SAMPLE_FILE)))
def test_any_json_imports_or_is_refused(value):
    assert_imports_or_refuses(json.dumps(value).encode())


@settings(max_examples=200)
@given(st.binary() | spliced(SAMPLE_FILE) | spliced(SAMPLE_CODE.encode()))
def test_any_bytes_import_or_are_refused(offered):
    assert_imports_or_refuses(offered)
