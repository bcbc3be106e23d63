"""Other browsers, a screen reader and Windows. Only `dev.py test --platforms` runs these tests."""

import signal

import pytest

from tests.browser.conftest import browser, site, site_url

__all__ = ["browser", "site", "site_url"]


@pytest.fixture(autouse=True, scope="module")
def tidy_when_stopped():
    """The tests' programs have process groups of their own, so only their fixtures can end them."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    yield
    signal.signal(signal.SIGTERM, before)


def pytest_itemcollected(item: pytest.Item) -> None:
    item.add_marker(pytest.mark.platforms)
    item.add_marker(pytest.mark.slow)
