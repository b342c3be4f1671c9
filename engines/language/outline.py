"""How the clauses of a question group together. Where people would disagree, it asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engines.language.lexemes import Edit, Kind, Lexeme, Source, Span, bracket
from engines.language.quantities import means_none, means_one, quantity_of
from engines.language.syntax import Node

K = Kind


@dataclass(frozen=True)
class Item:
    """One link of a chain: a clause, or else other items in brackets or under a subject."""

    # From its first word to the end of its clause or bracket, without the place.
    span: Span
    end: int
    joint: Lexeme | None = None
    nots: tuple[Lexeme, ...] = ()
    clause: Node | None = None
    inner: tuple["Item", ...] = ()
    # `every hand has`, `my opening hand has`, or a place that stands first.
    subject: Node | Lexeme | None = None
    place: Lexeme | None = None
    hands: Lexeme | None = None
    distinct: Lexeme | None = None
    verbs: tuple[Lexeme, ...] = ()
    # Cards that share its clause: "`a 7 and` a queen touch", "card 1 is an ace `or a king`".
    partners: tuple[Node, ...] = ()

    @property
    def joiner(self) -> str:
        return str(self.joint.meaning) if self.joint else ""

    @property
    def rule(self) -> str:
        return self.clause.rule if self.clause else ""

    @property
    def plain_cards(self) -> Node | None:
        """The `cards` node, if the clause is no more than `a king`."""
        if self.rule != "count" or self.clause is None:
            return None
        countable = self.clause.nodes("countable")[0]
        plain = means_one(quantity_of(self.clause)) and len(countable.parts) == 1
        return countable.node("cards") if plain else None

    def inner_places(self) -> Iterator[Lexeme]:
        for item in self.inner if self.subject is None else ():
            yield from item.inner_places()
            yield from filter(None, (item.place,))


def outline(chain: Node, source: Source) -> tuple[Item, ...]:
    joints = (None, *chain.words(K.JOIN))
    items = [_item(node, joint, source) for joint, node in zip(joints, chain.nodes(), strict=True)]
    return _settled(_under_subjects(items, source), source)


def _item(node: Node, joint: Lexeme | None, source: Source) -> Item:
    core = node.nodes()[-1]
    at = next(index for index, part in enumerate(node.parts) if part is core)
    subjects = [
        part
        for part in node.parts[:at]
        if isinstance(part, Node) or part.kind in (K.SUBJECT, K.PLACE)
    ]
    places = [word for word in node.words(K.PLACE, K.HANDS) if word.span > core.span]
    for twice in (subjects, places, node.words(K.DISTINCT)):
        if len(twice) > 1:
            both = f"{source.shown(twice[0].span)} and {source.shown(twice[1].span)}"
            raise source.problem(f"One condition can't have both {both}.", twice[1].span, ("",))
    subject = next(iter(subjects), None)
    start = next(part.span[0] for part in node.parts if not subject or part.span > subject.span)
    item = Item(
        span=(start, core.span[1]),
        end=node.span[1],
        joint=joint,
        nots=tuple(word for word in node.words(K.NOT) if word.span[0] >= start),
        clause=None if core.rule == "group" else core,
        inner=outline(core.nodes()[0], source) if core.rule == "group" else (),
        place=next((word for word in places if word.kind is K.PLACE), None),
        hands=next((word for word in places if word.kind is K.HANDS), None),
        distinct=node.word(K.DISTINCT),
        verbs=tuple(node.words(K.VERB)),
    )
    if subject is None:
        return item
    outer = tuple(word for word in node.words(K.NOT) if word.span[0] < start)
    inner = (replace(item, joint=None),)
    return Item(node.span, node.span[1], joint, outer, inner=inner, subject=subject)


def _under_subjects(items: Sequence[Item], source: Source) -> list[Item]:
    """Move under each subject the items that follow it, up to the end of its reach."""
    grouped: list[Item] = []
    for item in items:
        if grouped and _reaches(grouped[-1], item):
            last = grouped.pop()
            span = (last.span[0], item.end)
            grouped.append(replace(last, span=span, end=item.end, inner=(*last.inner, item)))
        else:
            grouped.append(item)
    return [
        replace(item, inner=_settled(item.inner, source)) if item.subject else item
        for item in grouped
    ]


def _reaches(under: Item, item: Item) -> bool:
    if under.subject is None or item.subject is not None:
        return False
    if isinstance(under.subject, Node):
        return under.inner[-1].hands is None
    return item.place is None and item.rule != "card_is"


def _settled(items: Sequence[Item], source: Source) -> tuple[Item, ...]:
    paired = _with_partners(items)
    _check_mixed(paired, source)
    for index, item in enumerate(paired):
        if index + 1 < len(paired):
            _check_not_before_or(paired, index, source)
        if index:
            _check_or_beside_order(paired[index - 1], item, source)
            _check_shared_count(paired[index - 1], item, source)
    return tuple(paired)


def _with_partners(items: Sequence[Item]) -> list[Item]:
    paired: list[Item] = []
    for index, item in enumerate(items):
        last = paired[-1] if paired else None
        if last and item.joiner == "and" and _lacks_partner(item) and _is_open(last):
            cards = last.plain_cards
            if cards and not item.nots:
                whole = replace(item, span=(last.span[0], item.span[1]), partners=(cards,))
                paired[-1] = replace(whole, joint=last.joint, nots=last.nots)
                continue
        if last and item.joiner == "or" and _names_a_position(last) and not item.nots:
            cards = item.plain_cards
            if cards and not any(later.place for later in items[index:]):
                span = (last.span[0], item.span[1])
                paired[-1] = replace(
                    last, span=span, end=item.end, partners=(*last.partners, cards)
                )
                continue
        paired.append(item)
    return paired


def _lacks_partner(item: Item) -> bool:
    if item.clause is None or item.rule != "together":
        return False
    return means_one(item.clause.nodes("operand")[0].node("quantity"))


def _is_open(item: Item) -> bool:
    return item.end == item.span[1]


def _names_a_position(item: Item) -> bool:
    return item.clause is not None and item.clause.word(K.POSITION) is not None and _is_open(item)


def _bracketed(items: Sequence[Item]) -> tuple[Edit, ...]:
    """Bracket some items. A place that ends them stays outside, where it covers what it did."""
    if len(items) < 2:
        return ()
    shared = not any(item.place for item in items[:-1])
    return bracket((items[0].span[0], items[-1].span[1] if shared else items[-1].end))


def _check_mixed(items: Sequence[Item], source: Source) -> None:
    odd = next((item.joint for item in items[2:] if item.joiner != items[1].joiner), None)
    if odd is None:
        return
    choices = []
    for tighter in (items[1].joiner, odd.meaning):
        starts = [0]
        for item in items[1:]:
            starts.append(starts[-1] + (item.joiner != tighter))
        runs = groupby(zip(starts, items, strict=True), key=lambda pair: pair[0])
        edits = (edit for _, run in runs for edit in _bracketed([item for _, item in run]))
        choices.append(source.edited(*edits))
    message = "'And' mixed with 'or' can be read two ways. Add brackets to say which goes first."
    raise source.doubt(message, odd.span, choices)


def _check_not_before_or(items: Sequence[Item], index: int, source: Source) -> None:
    item, after = items[index], items[index + 1]
    if after.joiner != "or" or (item.clause is None and item.subject is None and item.nots):
        return
    denial = next(iter(item.nots), None)
    if denial is None and item.rule in ("pattern", "fact") and item.clause and after.clause:
        # `no straight or flush`
        quantity = item.clause.node("quantity")
        bare = _is_open(item) and not after.clause.node("quantity")
        if quantity and means_none(quantity) and bare:
            denial = quantity.words()[0]
    if denial is None:
        return
    rest = items[index:]
    whole = (denial.span[0], _bracketed(rest)[1][0][0])
    inside = source.at((denial.span[1], whole[1])).strip()
    choices = (
        source.edited((whole, f"not ({inside})")),
        source.edited(*bracket((denial.span[0], item.span[1] if _is_open(item) else item.end))),
    )
    message = f"Does {source.shown(denial.span)} cover both sides of the 'or'? Add brackets to say."
    raise source.doubt(message, denial.span, choices)


def _check_or_beside_order(left: Item, right: Item, source: Source) -> None:
    """Ask whether the king of `a 7 next to a queen or a king` is to be next to the 7."""
    if right.joiner != "or" or not _is_open(left) or left.nots or right.nots:
        return
    if left.rule == "order" and left.clause and (cards := right.plain_cards):
        order, own = left, left.clause.nodes("operand")[1].nodes("cards")[0]
        first, second = own, cards
    elif right.rule in ("order", "together") and right.clause and (cards := left.plain_cards):
        order, own = right, right.clause.nodes("operand")[0].nodes("cards")[0]
        first, second = cards, own
    else:
        return
    span = (first.span[0], second.span[1])
    one_set = f"({source.at(first.span)} or {source.at(second.span)})"
    message = f"Does the order cover all of {source.shown(span)}, or are these two conditions?"
    choices = (source.edited((span, one_set)), source.edited(*bracket(order.span)))
    raise source.doubt(message, span, choices)


def _check_shared_count(left: Item, right: Item, source: Source) -> None:
    """Ask how many kings `2 aces and kings` wants."""
    cards = right.plain_cards
    if right.joiner != "and" or left.rule != "count" or not _is_open(left) or right.nots:
        return
    if not (cards and left.clause and right.joint) or right.span[0] != cards.span[0]:
        return
    quantity = left.clause.node("quantity")
    if quantity and not means_one(quantity):
        count, start = source.at(quantity.span), (cards.span[0], cards.span[0])
        edits = ((start, f"{count} "), (right.joint.span, " or "), (start, "at least 1 "))
        message = f"Does '{count}' go with {source.shown(cards.span)} too: for each, or together?"
        raise source.doubt(message, cards.span, map(source.edited, edits))
