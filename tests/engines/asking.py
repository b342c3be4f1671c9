from engines.cards.deck_text import parse_deck
from engines.odds.ask import read_question


def asked(text, deck="standard", **known):
    return read_question(text, parse_deck(deck), **known)


def chance(text, deck="standard", **known):
    return asked(text, deck, **known).solve().values["probability"]
