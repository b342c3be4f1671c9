"""The questions that /lookup starts with. Only the commands are kept; the engines answer them."""

from typing import NamedTuple


class Classic(NamedTuple):
    title: str
    command: str


CLASSICS = tuple(
    Classic(*pair)
    for pair in (
        ("A 7 touching a queen", "/proximity first:7 second:Q between:0"),
        ("A 7 and a queen, at most one card between", "/proximity first:7 second:Q between:1"),
        ("Cards drawn until an ace", "/draws target:ace"),
        ("Two aces in a poker hand", "/odds 2 aces in 5 cards"),
        ("Pocket aces", "/odds 2 aces in 2 cards"),
        ("A pocket pair", "/odds a pair in 2 cards"),
        ("Two aces touching", "/proximity first:A second:A between:0"),
        ("Cards drawn until all four aces", "/draws target:ace count:4"),
        ("Cards drawn until a heart", "/draws target:hearts"),
        ("Cards drawn until a pair", "/odds how many cards until a pair"),
        ("Cards drawn until every suit", "/odds how many cards until every suit"),
        ("Cards drawn until every rank", "/odds how many cards until every rank"),
        ("Poker: dealt one pair", "/odds exactly a pair in 5 cards"),
        ("Poker: dealt two pair", "/odds exactly two pair in 5 cards"),
        ("Poker: dealt a straight", "/odds exactly a straight in 5 cards"),
        ("Poker: dealt a flush", "/odds exactly a flush in 5 cards"),
        ("Poker: dealt a full house", "/odds a full house in 5 cards"),
        ("Poker: dealt four of a kind", "/odds four of a kind in 5 cards"),
        ("Poker: dealt a royal flush", "/odds a royal flush in 5 cards"),
        ("Hold'em: a royal flush by the river", "/odds a royal flush in 7 cards"),
        ("Hold'em: making a flush draw", "/odds a flush in 2 cards holding:Ah Kh 7h 2h 9c"),
        ("Hold'em: aces against kings", "/equity AhAs vs KdKc"),
        ("Hold'em: ace-king against queens", "/equity AhKh vs QsQd"),
        ("Hold'em: aces against seven-deuce", "/equity AhAs vs 7d2c"),
        ("Bridge: a void", "/odds a void in 13 cards"),
        ("Bridge: 4-4-3-2 shape", "/odds shape 4-4-3-2 in 13 cards"),
        ("Bridge: a Yarborough", "/odds no cards 10 or higher in 13 cards"),
        ("Bridge: all thirteen of a suit", "/odds 13 of the same suit in 13 cards"),
        ("Bridge: an ace in every hand", "/odds every hand has an ace in 4 hands of 13"),
        ("Bridge: high-card points", "/odds how many hcp in 13 cards"),
        ("A second ace, given an ace", "/odds 2 aces given an ace in 13 cards"),
        (
            "A second ace, given the ace of spades",
            "/odds 2 aces given the ace of spades in 13 cards",
        ),
        ("Frustration solitaire: no rank comes as called", "/odds no matches calling A to K"),
        ("Snap: the same card in two decks", "/odds a match with a second deck"),
        ("Two of a rank side by side", "/odds 2 of the same rank in a row"),
        ("Magic: a keepable hand", "/odds 2 to 4 land in 7 cards deck:60 cards: 24 land"),
        ("Magic: a four-of in the opening hand", "/odds a bolt in 7 cards deck:60 cards: 4 bolt"),
        ("Spider: cards seen until a full suit", "/spider fullsuit"),
    )
)
