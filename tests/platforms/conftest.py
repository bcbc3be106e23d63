"""Other browsers, a screen reader and Windows. Only `dev.py test --platforms` runs these tests."""

import pytest

from tests.browser.conftest import browser, site, site_url

__all__ = ["browser", "site", "site_url"]


def pytest_itemcollected(item: pytest.Item) -> None:
    item.add_marker(pytest.mark.platforms)
    item.add_marker(pytest.mark.slow)
