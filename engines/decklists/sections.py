"""Following a list's headings, which give each card its zone and its tag."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engines.cards.names import fold
from engines.decklists.decklist import USUAL_HAND, YUGIOH_HAND, Decklist, Placed, Zone, gather
from engines.decklists.entries import CardLine
from engines.decklists.headings import Heading, is_card_type
from engines.decklists.text_lines import HeadingLine, Item

# Without headings, a last block is the sideboard if it is this small and the rest this large.
_MOST_SIDEBOARD = 15
_LEAST_DECK = 40
_SMALL_ZONES = (Zone.COMMANDER, Zone.COMPANION)


@dataclass
class _Section:
    """A heading, and the cards met under it so far."""

    head: HeadingLine
    copies: int = 0
    lines: int = 0

    def check(self) -> None:
        heading = self.head.heading
        if heading.size not in (None, self.copies, self.lines):
            raise self.head.line.refusal(
                f"reads as a heading for {heading.size:,} cards, but {self.copies:,} follow it. "
                "Correct the number or the cards; a card's own count goes first: '4 Island'."
            )
        if not self.lines and heading.size is None and not _is_usual(heading):
            raise self.head.line.refusal("reads as a heading, but has no cards under it.")


def _is_usual(heading: Heading) -> bool:
    return bool(heading.zone or heading.mark or is_card_type(heading.title))


class _Walk:
    """Goes down a list. A zone can hold categories, as a sideboard may have its own `Lands`."""

    def __init__(self) -> None:
        self.placed: list[Placed] = []
        self.sections: list[_Section] = []
        self.totals: list[HeadingLine] = []
        self._zone: _Section | None = None
        self._category: _Section | None = None
        self._zone_has_categories = False
        self._main_categories: set[str] = set()

    @property
    def _current_zone(self) -> Zone:
        return (self._zone and self._zone.head.heading.zone) or Zone.MAIN

    def card(self, card: CardLine) -> None:
        tags = (_tag(self._category.head.heading),) if self._category else ()
        self.placed.append(card.placed(self._current_zone, tags))
        for section in filter(None, (self._zone, self._category)):
            if card.zone in (None, self._current_zone):
                section.copies += card.entry.copies
                section.lines += 1

    def blank(self) -> None:
        if self._current_zone in _SMALL_ZONES and self._zone and self._zone.lines:
            self._zone = self._category = None

    def heading(self, head: HeadingLine) -> None:
        if head.heading.is_total:
            self.totals.append(head)
            return
        section = _Section(head)
        self.sections.append(section)
        if head.heading.zone:
            self._zone, self._category, self._zone_has_categories = section, None, False
            return
        if self._zone and not self._zone.lines and self._zone.head.heading.size != 0:
            self._zone_has_categories = True
        elif self._returns_to_main(head.heading):
            self._zone = None
        if self._current_zone is Zone.MAIN:
            self._main_categories.add(fold(head.heading.title))
        self._category = section

    def _returns_to_main(self, heading: Heading) -> bool:
        """Tools that sort their headings put `Sorcery` after `Sideboard`, but not `vs control:`."""
        if self._current_zone is Zone.MAIN or self._zone_has_categories:
            return False
        if self._current_zone in _SMALL_ZONES:
            return True
        if fold(heading.title) in self._main_categories:
            return False
        zone_title = fold(self._zone.head.heading.title) if self._zone else ""
        in_order = all(title < zone_title for title in self._main_categories)
        sorted_after = bool(self._main_categories) and in_order and fold(heading.title) > zone_title
        is_note = fold(heading.title).startswith(("vs ", "versus ", "against "))
        return is_card_type(heading.title) or (sorted_after and not is_note)


def _tag(heading: Heading) -> str:
    words = heading.title.split()
    return " ".join(words[:-1]) if words[1:] and words[-1].lower() == "cards" else heading.title


def follow_sections(
    items: Sequence[Item], *, blanks_matter: bool = True, notes: Iterable[str] = ()
) -> Decklist:
    walk = _Walk()
    for item in items:
        if isinstance(item, CardLine):
            walk.card(item)
        elif item:
            walk.heading(item)
        else:
            walk.blank()
    for section in walk.sections:
        section.check()
    placed, remarks = _with_last_block(items, walk) if blanks_matter else (walk.placed, [])
    for total in walk.totals:
        _check_total(total, placed)
    return gather(placed, hand=_opening_hand(walk), notes=(*notes, *remarks))


def _with_last_block(items: Sequence[Item], walk: _Walk) -> tuple[list[Placed], list[str]]:
    """Set aside a small last block as the sideboard or, under headings, say that it was not."""
    cards = [index for index, item in enumerate(items) if isinstance(item, CardLine)]
    start = max((index for index in cards[1:] if items[index - 1] is None), default=0)
    headed = any(isinstance(item, HeadingLine) for item in items[start : max(cards, default=0)])
    split = sum(index < start for index in cards)
    rest, block = walk.placed[:split], walk.placed[split:]
    has_sideboard = any(each.zone in (Zone.SIDEBOARD, Zone.SIDE) for each in walk.placed)
    size = _main_size(block)
    if headed or has_sideboard or not 0 < size <= _MOST_SIDEBOARD or _main_size(rest) < _LEAST_DECK:
        return walk.placed, []
    if walk.sections:
        return walk.placed, [
            f"The last {size} cards follow a blank line but no heading, so they are in the deck. "
            "If they are the sideboard, put 'Sideboard' above them."
        ]
    moved = [
        each._replace(zone=Zone.SIDEBOARD) if each.zone is Zone.MAIN else each for each in block
    ]
    return rest + moved, [
        "I took the cards after the last blank line for the sideboard. "
        "If they belong in the deck, remove that line."
    ]


def _main_size(placed: Iterable[Placed]) -> int:
    return sum(entry.copies for entry, zone in placed if zone is Zone.MAIN)


def _check_total(total: HeadingLine, placed: Sequence[Placed]) -> None:
    main = _main_size(placed)
    zones = {zone for _, zone in placed}
    by_zone = [sum(entry.copies for entry, at in placed if at is zone) for zone in zones]
    sums = {main, sum(by_zone), *by_zone, *(main + other for other in by_zone)}
    if total.heading.size not in (None, *sums):
        raise total.line.refusal(
            f"does not match the {main:,} cards listed. Was part of the list cut off?"
        )


def _opening_hand(walk: _Walk) -> int:
    titles = {fold(_tag(each.head.heading)).removesuffix("s") for each in walk.sections}
    has_extra_deck = any(zone is Zone.EXTRA for _, zone in walk.placed) or "extra deck" in titles
    return YUGIOH_HAND if has_extra_deck or {"monster", "trap"} <= titles else USUAL_HAND
