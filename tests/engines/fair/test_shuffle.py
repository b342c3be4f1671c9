from collections import Counter
from itertools import islice, permutations, product

import pytest

from engines.fair.shuffle import shuffled, stream


@pytest.mark.parametrize("size", range(6))
def test_every_order_comes_from_exactly_one_run_of_choices(size):
    runs = product(*(range(choices) for choices in range(size, 1, -1)))
    orders = Counter(tuple(shuffled(size, iter(run))) for run in runs)
    assert orders == Counter(permutations(range(size)))


def test_a_number_that_would_favour_the_first_choices_is_thrown_away():
    # 2**32 leaves 1 over when divided by 3, so only the very last number is unfair.
    assert shuffled(3, iter([2**32 - 1, 1, 1])) == shuffled(3, iter([1, 1])) == [0, 2, 1]
    assert shuffled(3, iter([2**32 - 2, 1])) == [0, 1, 2]


def test_the_stream_depends_on_the_secret_and_on_the_word_as_it_is_written():
    inputs = [(b"a", "cut"), (b"b", "cut"), (b"a", "Cut"), (b"a", "cut "), (b"a", "0:cut")]
    numbers = [number for each in inputs for number in islice(stream(*each), 24)]
    assert len(set(numbers)) == len(numbers)
