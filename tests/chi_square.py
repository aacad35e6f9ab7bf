"""Pearson's chi-square test of whether draws are uniform."""

from collections import Counter
from statistics import NormalDist

SIGNIFICANCE = 0.001


def looks_uniform(draws, outcomes):
    """Whether the draws could well have come from outcomes that are all equally likely."""
    counts = Counter(draws)
    assert set(counts) <= set(outcomes), "drew something that is not an outcome"
    expected = counts.total() / len(outcomes)
    assert expected >= 5, "too few draws for the test to hold"
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    return statistic < _critical_value(freedom=len(outcomes) - 1)


def _critical_value(freedom):
    # Wilson and Hilferty's approximation: the cube root of a chi-square is nearly normal.
    variance = 2 / (9 * freedom)
    root = NormalDist(1 - variance, variance**0.5).inv_cdf(1 - SIGNIFICANCE)
    return freedom * root**3
