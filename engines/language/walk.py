"""Building, searching and rewriting trees."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from engines.language import tree as t


def all_of(conditions: Iterable[t.Condition]) -> t.Condition:
    parts = tuple(p for c in conditions for p in (c.conditions if isinstance(c, t.And) else (c,)))
    return t.And(parts) if len(parts) > 1 else parts[0]


def any_of(conditions: Iterable[t.Condition]) -> t.Condition:
    parts = tuple(p for c in conditions for p in (c.conditions if isinstance(c, t.Or) else (c,)))
    return t.Or(parts) if len(parts) > 1 else parts[0]


def is_about_order(part: t.Test | t.Measure) -> bool:
    return isinstance(
        part.measure if isinstance(part, t.Count) else part, t.OrderTest | t.OrderMeasure
    )


def rewritten(condition: t.Condition, change: Callable[[t.Test], t.Condition]) -> t.Condition:
    """Put each test through `change`. Inside an `In`, it must give a test again."""
    match condition:
        case t.And(parts):
            return all_of(rewritten(part, change) for part in parts)
        case t.Or(parts):
            return any_of(rewritten(part, change) for part in parts)
        case t.Not() | t.Hands():
            return replace(condition, condition=rewritten(condition.condition, change))
        case t.In(test, place):
            changed = change(test)
            assert isinstance(changed, t.Test)
            return t.In(changed, place)
        case t.CardIs():
            return condition
        case _:
            return change(condition)


def parts_of(condition: t.Condition | None) -> Iterator[t.Condition]:
    """Yield the condition and everything inside it, in the order of its reading."""
    if condition is None:
        return
    yield condition
    match condition:
        case t.And(parts) | t.Or(parts):
            for part in parts:
                yield from parts_of(part)
        case t.Not() | t.Hands():
            yield from parts_of(condition.condition)
        case t.In(test):
            yield test


def conditions_of(tree: t.Tree) -> Iterator[t.Condition]:
    if not isinstance(tree, t.HowMany):
        yield from parts_of(tree.event if isinstance(tree, t.Chance) else tree.condition)
    yield from parts_of(tree.given)


def sets_of(part: t.Condition | t.Measure) -> tuple[t.CardSet, ...]:
    """Return the sets that this one node names."""
    match part:
        case t.Count(measure):
            return sets_of(measure)
        case t.InSet() | t.LongestRun() | t.Only() | t.CardIs():
            return (part.cards,)
        case t.Near() | t.FollowedBy() | t.Before():
            return part.first, part.second
        case t.DifferentCards(needs):
            return tuple(cards for cards, _ in needs)
        case _:
            return ()


def all_sets(tree: t.Tree) -> list[t.CardSet]:
    """Return each set of the question once."""
    counted = sets_of(tree.measure) if isinstance(tree, t.HowMany) else ()
    named = (cards for part in conditions_of(tree) for cards in sets_of(part))
    return list(dict.fromkeys((*counted, *named)))
