"""A test that this machine cannot run is skipped with its reason, except in CI."""

import os
from typing import NoReturn

import pytest

CANNOT_RUN = "Test cannot run: "


def cannot_run(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(CANNOT_RUN + reason, pytrace=False)
    pytest.skip(CANNOT_RUN + reason)
