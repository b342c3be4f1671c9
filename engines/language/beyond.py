"""Things that players say and the language cannot take as they stand, each refused by name."""

from typing import NamedTuple

from engines.cards.card import SUIT_NAMES


class Hint(NamedTuple):
    """`{}` in the message is what was typed. In `instead`, it is the number that was typed."""

    templates: tuple[str, ...]
    message: str
    instead: tuple[str, ...] = ()


def _hint(templates: str, message: str, *instead: str) -> Hint:
    return Hint(tuple(templates.split("; ")), message, instead)


# What no wording can ask.
CANNOT = (
    _hint(
        "with? replacement; replacing; reshuffling|reshuffle|reshuffled; putting it|them|each back",
        "I can't work out '{}': a card that is dealt stays out, with no replacement. Instead, "
        "repeat the question, as in 'an ace in 1 card, at least 2 times in 5 deals'.",
    ),
    _hint(
        "with|after|on? a|#? mulligan|mulligans|mulliganing|mull|mulls|mulling",
        "I can't work out mulligans ('{}'), which depend on what you would keep. For several fresh "
        "hands, end the question with ', at least once in 2 deals'.",
    ),
    _hint(
        "with? wild|wilds|wildcard|wildcards card|cards?",
        "I can't play wild cards ('{}'): each card counts only as itself. You can count them with "
        "the others, as in '3 aces or jokers in 5 cards'.",
    ),
    _hint(
        "scry|scrying|surveil|tutor|tutoring|fetching|discard|discarding|redraw|redrawing",
        "I can't follow choices made in play ('{}'). Ask about the cards as they lie, and put "
        "those that you know in seen or holding.",
    ),
)
BEYOND = (
    *CANNOT,
    _hint(
        "what|whats? is|are? the? odds against",
        "'{}' asks for the opposite. Ask for its chance: the reply gives the odds against too.",
        "odds of",
    ),
    _hint(
        "by turn #; by the|my|your? #th turn; on turn #",
        "Is that '{}' on the play, with no draw in the first turn, or on the draw?",
        "by turn {} on the play",
        "by turn {} on the draw",
    ),
    _hint(
        "by|on turn # going first; on turn # on the play",
        "Games differ on '{}'. 'On the play' skips the first draw, and 'on the draw' has it.",
        "by turn {} on the play",
        "by turn {} on the draw",
    ),
    _hint(
        "by|on turn # going second; on turn # on the draw",
        "For all the cards seen up to then, '{}' is said another way.",
        "by turn {} on the draw",
    ),
    _hint(
        "in a|my|the|your|one? hand",
        "How many cards is '{}'?",
        "in my opening hand",
        "in 5 cards",
        "in 13 cards",
    ),
    _hint(
        "how many cards|draws before",
        "'{}' could leave out the last card. I count it, so take one off if you do not.",
        "how many cards until",
    ),
    _hint(
        "how many hands|players",
        "I can't chart '{}'. Ask for one number at a time, as in 'exactly 2 hands have an ace in "
        "4 hands of 13'.",
    ),
    _hint(
        "after|then|follows|following; and then",
        "'{}' could mean directly after, or anywhere later. Say 'followed by' for the first, or "
        "'before' for the second, with the earlier card first.",
        "directly after",
    ),
    _hint(
        "after # card|cards|draws",
        "Is '{}' among those cards, or later? For later, give positions: 'in cards 6 to 10'.",
        "in {} cards",
    ),
    _hint("a single", "Is '{}' exactly one, or at least one?", "exactly 1", "at least 1"),
    _hint(
        "i|you|we? hold|holding|seen; having seen; already",
        "Cards that you know ('{}') go in an option: holding if they are yours, seen if they "
        "are gone.",
    ),
    _hint(
        "on|by|in the flop|turn|river; flop|flopping|river|preflop",
        "Say '{}' in cards, with yours in holding: the flop is 3 cards, and the whole board is 5.",
        "in 3 cards",
        "in 5 cards",
        "in 2 cards",
    ),
    _hint(
        "in my|the? prizes|prize cards?; is|are|being? prized",
        "Say '{}' in cards. After a hand of 7, the prizes are cards 8 to 13.",
        "in cards 8 to 13",
    ),
    _hint(
        "a? flush draw",
        "'{}' is said here by counting the suit.",
        "exactly 4 of the same suit",
    ),
    _hint(
        "a? straight draw; gutshot; open -? ended; connectors|connector",
        "I don't know '{}' as a pattern. Put your cards in holding, and ask for 'a straight'.",
    ),
    _hint(
        "a? blackjack|natural",
        "'{}' is said here by naming its cards.",
        "an ace and a 10/J/Q/K",
    ),
    *(
        _hint(
            f"a? {suit}|{suit[:-1]} {hand}; a? {hand} in|of {suit}",
            "A pattern can't be tied to one suit ('{}'), but its cards can be counted.",
            cards.format(suit),
        )
        for suit in SUIT_NAMES
        for hand, cards in (("flush", "5 {}"), ("royal flush?", "all 5 A/K/Q/J/10 of {}"))
    ),
    *(
        _hint(f"a? void in|of {suit}", "'{}' is said here by counting the suit.", f"no {suit}")
        for suit in SUIT_NAMES
    ),
    _hint(
        "a|an # -? card suit",
        "Is '{}' the longest suit, or may one be longer?",
        "exactly {} of the same suit",
        "at least {} of the same suit",
    ),
    _hint(
        "a? balanced hand?",
        "'{}' is said here by listing the shapes.",
        "(shape 4-3-3-3 or shape 4-4-3-2 or shape 5-3-3-2)",
    ),
    _hint(
        "in each|every hand; per hand|player",
        "For '{}', start with the hands: 'every hand has an ace in 4 hands of 13'.",
    ),
    _hint(
        "how many pairs|flushes|straights",
        "I can't count patterns ('{}'). Ask for one at a time, as in 'exactly two pair'.",
    ),
    _hint("a? yarborough", "'{}' is said here by naming its cards.", "no A/K/Q/J/10"),
    _hint(
        "a? singleton|doubleton",
        "For '{}', name the suit ('exactly 1 heart') or give the whole shape ('shape 4-4-4-1').",
    ),
    _hint(
        "points|point|pts",
        "The only '{}' that I count are bridge's high-card points: ace 4, king 3, queen 2, jack 1.",
        "hcp",
    ),
    _hint(
        "sum|total|totalling|totaling|summing; add|adds|adding up",
        "I can't add up card values ('{}'), other than bridge's hcp.",
    ),
    *(
        _hint(
            word,
            "Say what '{}' is compared with.",
            f"{word} calling A to K",
            f"{word} with a second deck",
            f"rank {word} with a second deck",
        )
        for word in ("match", "matches")
    ),
    _hint(
        "in|of some|any|every|each|no hand",
        "Put '{}' first, as in 'some hand has a void in 4 hands of 13'.",
    ),
    _hint(
        "in|from|with a? # -? deck|decks shoe?; in|from|with a # -? card deck",
        "The deck ('{}') goes in the deck option, as in '6 decks' or '60 cards: 24 land'.",
    ),
)
