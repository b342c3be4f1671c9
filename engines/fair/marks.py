"""Which cards of a deal to point at, so that the players can see why it went as it did."""

from collections.abc import Sequence
from dataclasses import replace

from engines.language.tree import CardIs, Chance, Condition, Hands, In, Quantity, Test
from engines.language.walk import is_about_order, parts_of
from engines.odds import OddsQuestion


def deciding_cards(question: OddsQuestion, orders: Sequence[list[int]]) -> list[int]:
    """Return positions, from 0, in a deal of a yes-or-no question. This loads numba."""
    assert isinstance(question.tree, Chance)
    event, cards = question.tree.event, question.deck.in_order()
    verdict = question.judge(*([cards[at] for at in order] for order in orders))
    if not verdict.happened and isinstance(event, Hands) and _asks_of_every_hand(event):
        return _first_failing_hand(question, event, orders[0])
    return list(verdict.deciding) or _looked_at(event, question.deck.size)


def _asks_of_every_hand(event: Hands) -> bool:
    """A test of order may depend on where in the deck a hand lies, so it can't be judged alone."""
    tests = (part for part in parts_of(event.condition) if isinstance(part, Test))
    return event.quantity.low == event.hands and not any(map(is_about_order, tests))


def _first_failing_hand(question: OddsQuestion, event: Hands, order: list[int]) -> list[int]:
    from engines.fair.referee import Referee

    one_hand = Chance(replace(event, quantity=Quantity(1), hands=1))
    referee = Referee(replace(question, tree=one_hand))
    hands = (range(n * event.size, (n + 1) * event.size) for n in range(event.hands))
    failing = (hand for hand in hands if not referee.happened([order[hand.start : hand.stop]]))
    return list(next(failing, ()))


def _looked_at(event: Condition, deck_size: int) -> list[int]:
    """Where none of the wanted cards came, it was decided by those that came in their place."""
    positions: set[int] = set()
    for part in parts_of(event):
        match part:
            case In(place=place):
                positions.update(range(place.first - 1, place.last))
            case CardIs(position):
                positions.add(position - 1)
            case Hands(hands=hands, size=size):
                positions.update(range(hands * size))
    return sorted(positions) if len(positions) < deck_size else []
