from datetime import date, timedelta

import pytest

from games.engine.save.days import by_date, check_log, keep_stars, stars_on
from games.engine.save.document import pack


def test_a_date_keeps_its_best_up_to_three_and_no_stars_is_not_unplayed():
    log, leap = {}, date(2028, 2, 29)
    for day, stars in ((leap, 2), (leap, 1), (date(2028, 2, 2), 0), (date(2027, 12, 31), 7)):
        keep_stars(log, day, stars)
    check_log(log, "stars")
    assert by_date(log) == {leap: 2, date(2028, 2, 2): 0, date(2027, 12, 31): 3}
    assert [stars_on(log, date(2028, 2, day)) for day in (1, 2, 29)] == [None, 0, 2]
    assert stars_on(log, date(2028, 3, 1)) is None


def test_ten_years_take_under_six_kilobytes():
    log = {}
    for offset in range(3653):
        keep_stars(log, date(2027, 1, 1) + timedelta(offset), 3)
    assert len(by_date(log)) == 3653 and len(pack(log)) < 6000


@pytest.mark.parametrize(
    "log",
    [
        {"2027-02": "3" * 29},
        {"2027-13": "1"},
        {"2027-03": "4"},
        {"2027-03": ""},
        {"2027-03": "²"},
        {"x": "1"},
    ],
    ids=str,
)
def test_what_is_no_month_of_stars_is_refused(log):
    with pytest.raises(ValueError, match="stars must hold the stars of each month"):
        check_log(log, "stars")
