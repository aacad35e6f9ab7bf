from copy import deepcopy

import pytest

from recess.games.slots.paytable import CLASSIC, PATTERNS, PayTable, describe


def test_the_classic_table_lists_the_best_prize_first():
    assert list(CLASSIC.pays.values()) == [300, 250, 200, 150, 100, 50]


def test_a_table_cannot_be_changed():
    pays = {"same.same": 5}
    table = PayTable(10, 1, pays)
    pays["same.same"] = 6
    with pytest.raises(TypeError):
        table.pays["same.same"] = 7
    with pytest.raises(AttributeError):
        table.cost = 0
    assert table.points("same.same") == 5


def test_a_table_can_be_copied_and_hashed():
    assert {deepcopy(CLASSIC)} == {CLASSIC}


@pytest.mark.parametrize(
    ("start", "cost", "pays", "cause"),
    [
        (100, 0, {}, "cost .* 1 or more, not 0"),
        (100, True, {}, "cost .* not True"),
        (5, 10, {}, "start .* 10 or more, not 5"),
        (100, 10, {"same.same": -1}, "same.same .* not -1"),
        (100, 10, {"same.same": 2.5}, "whole number.* not 2.5"),
        (100, 10, {"same.alike": 5}, "'same.alike' is not a pattern"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(start, cost, pays, cause):
    with pytest.raises(ValueError, match=cause):
        PayTable(start, cost, pays)


def test_each_pattern_has_its_own_description():
    assert describe("same.different") == ("Same colour", "different shades")
    assert describe("mixed.same") == ("Two colours alike", "same shade")
    assert len({describe(pattern) for pattern in PATTERNS}) == 9
