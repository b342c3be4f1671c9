"""Reads what players type: a guess at a chance, the odds of a bet, and the word that cuts."""

import re
from fractions import Fraction

from engines.cards.spelling import NUMBER, read_number, tidy
from engines.errors import InputError, LimitError

GUESS_CHARACTERS = 40
WORD_CHARACTERS = 100
LONGEST_ODDS = 10**9

_SCALES = {
    "hundred": 100,
    "thousand": 10**3,
    "k": 10**3,
    "million": 10**6,
    "m": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_AMOUNT = re.compile(
    rf"(?:(?P<whole>{NUMBER}|a\b)|(?P<grouped>[1-9]\d{{0,2}}(?:[ ,]\d{{3}})+(?:\.\d+)?)"
    r"|(?P<decimal>\d*[.,]?\d+(?:e[-+]?\d\d?)?))"
    rf" ?(?P<scale>{'|'.join(_SCALES)})?",
    re.ASCII,
)
_HEDGE = re.compile(r"^(?:about|around|roughly|maybe|~|≈|a(?= \d)) ?| ?(?:chance|odds)?[.!? ]*$")
_PERCENT = re.compile(r"(.+?) ?(?:%|per ?cent|pct)|% ?(.+)")
_SHARE = re.compile(r"(.+?) ?(/|(?<![a-z])(?:in(?! fav)|out of|of)(?![a-z])) ?(.+)")
_ODDS = re.compile(r"(.+?) ?(?::|/|(?<!\de)-(?!to)|-?to-?) ?(.+?)(?: against| (on|in favou?r))?")
_EVEN = re.compile(r"evens?|even money|(50|fifty) ?[-/ ] ?(50|fifty)")
_GUESS_FORMS = "Write it as 48%, 0.48, 1 in 3 or 2 to 1."
_ODDS_FORMS = "Odds are even, fair, or like 3:1, where the taker risks three times as much as you."


def read_guess(text: str) -> Fraction:
    """Return the chance that was meant. Odds are against it, unless they say `on`."""
    source = _plain(text, _GUESS_FORMS)
    if source == "half" or _EVEN.fullmatch(source):
        return Fraction(1, 2)
    if (bare := _amount(source)) is not None:
        return _bare_guess(source, bare)
    if found := _PERCENT.fullmatch(source):
        chance = _quotient(found[1] or found[2], "100")
    elif found := _SHARE.fullmatch(source):
        chance = _share(source, found)
    else:
        odds = _ratio(source)
        chance = None if odds is None else 1 / (1 + odds)
    if chance is None:
        raise _slip(source, f"I can't read that as a chance. {_GUESS_FORMS}")
    if chance > 1:
        raise _slip(source, f"That is more than 100%. {_GUESS_FORMS}")
    return chance


def read_odds(text: str) -> Fraction | None:
    """Return how many times the stake the taker risks, or None for whatever is fair."""
    source = _plain(text, _ODDS_FORMS)
    if source == "fair":
        return None
    odds = Fraction(1) if _EVEN.fullmatch(source) else _ratio(source)
    if not odds:
        choices = (f"{source}:1", f"1:{source}") if _amount(source) else ()
        message = f"I can't read those odds. {_ODDS_FORMS}"
        raise InputError(message, text, (0, len(text)), choices)
    if not Fraction(1, LONGEST_ODDS) <= odds <= LONGEST_ODDS:
        raise LimitError(f"Odds can be at most {LONGEST_ODDS:,} to 1, either way.")
    return odds


def read_word(text: str) -> str:
    """Return the word as it will be both used and shown: one line, with nothing invisible in it."""
    # A backtick could not be shown as it is, in the code span that keeps the rest literal.
    word = " ".join(tidy(text[: 4 * WORD_CHARACTERS]).replace("`", "'").split())
    if not word:
        raise InputError("Cut the deck with a word that can be seen. Press Take to try again.")
    if len(text) > 4 * WORD_CHARACTERS or len(word) > WORD_CHARACTERS:
        raise LimitError(f"The cut can have {WORD_CHARACTERS} characters. Press Take to try again.")
    return word


def _plain(text: str, forms: str) -> str:
    # `tidy` spells ⅓ out with a fraction slash, and can make a text longer.
    plain = " ".join(tidy(text.strip()[:GUESS_CHARACTERS]).casefold().replace("⁄", "/").split())
    if max(len(text.strip()), len(plain)) > GUESS_CHARACTERS:
        raise LimitError(f"That can have {GUESS_CHARACTERS} characters. {forms}")
    return _HEDGE.sub("", plain)


def _bare_guess(source: str, number: Fraction) -> Fraction:
    if number < 1 or (number == 1 and "." in source):
        return number
    choices = [f"{source}%"] if number <= 100 else []
    choices += ["100%"] if number == 1 else [f"1 in {source}"]
    raise _slip(source, "A number by itself could mean several things.", *choices)


def _share(source: str, found: re.Match[str]) -> Fraction | None:
    part, link, whole = found.groups()
    chance = _quotient(part, whole)
    if link != "/" or chance is None:
        return chance
    if (_amount(part) or 0) + (_amount(whole) or 0) == 100 and _amount(part) != 1:
        share = [f"{part} in {whole}"] if chance <= 1 else []
        raise _slip(source, "That looks like a split of 100.", f"{part}%", *share)
    if chance > 1:
        raise _slip(source, "As a fraction, that is more than 100%.", f"{part} to {whole}")
    return chance


def _ratio(source: str) -> Fraction | None:
    found = _ODDS.fullmatch(source)
    if found is None:
        return None
    return _quotient(found[2], found[1]) if found[3] else _quotient(found[1], found[2])


def _quotient(top: str, bottom: str) -> Fraction | None:
    numerator, denominator = _amount(top), _amount(bottom)
    return numerator / denominator if numerator is not None and denominator else None


def _amount(text: str) -> Fraction | None:
    """Read `3`, `three`, `2,500`, `2.5`, `2,5`, `1e-4` or `a million`."""
    found = _AMOUNT.fullmatch(text)
    if found is None:
        return None
    if found["decimal"]:
        number = Fraction(found["decimal"].replace(",", "."))
    elif (digits := found["grouped"] or found["whole"])[0].isdigit():
        number = Fraction(re.sub("[ ,]", "", digits))
    elif digits == "a" and not found["scale"]:
        return None
    else:
        number = Fraction(1 if digits == "a" else read_number(digits) or 0)
    return number * _SCALES.get(found["scale"], 1)


def _slip(source: str, message: str, *choices: str) -> InputError:
    return InputError(message, source, (0, len(source)), choices)
