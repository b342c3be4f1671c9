import pytest

from engines.spider.verdict import Standing


@pytest.mark.parametrize(
    ("better", "same", "verdict"),
    [
        (0.66, 0.08, "Ordinary luck"),
        (0.12, 0.03, "Ordinary luck"),
        (0, 1, "Ordinary luck"),
        # Nothing is better, but a third of all deals are as good.
        (0, 0.33, "Ordinary luck"),
        (0.04, 0.03, "On the lucky side"),
        (0.98, 0.01, "Unusually unlucky"),
        (0.0001, 0.0002, "Remarkably lucky"),
    ],
)
def test_a_verdict_counts_ties_against_rarity(better, same, verdict):
    assert Standing(better, same, 1 - better - same).verdict == verdict
