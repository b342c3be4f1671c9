"""Checks the options given to a command, and turns them into its handler's arguments."""

import re
from collections.abc import Mapping
from decimal import Decimal

from bot.framework.catalog import PRIVATE
from bot.framework.definition import LARGEST_INTEGER, Command, Kind, Option
from engines.cards.spelling import NUMBER_WORDS
from engines.errors import InputError, LimitError, nearest

_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")
_WHOLE_NUMBER = re.compile(r"[+-]?(\d+|\d{1,3}([,_ ]\d{3})+)")
_STRAY_OPTION = re.compile(r"\s(\w+):")
_MENTION = re.compile(r"<@!?(\d+)>|@?(.+)", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


def check_options(command: Command, given: Mapping[str, object]) -> dict[str, object]:
    """Return the given options as their own kinds of value. Blank ones count as left out."""
    known = {option.name: option for option in command.options}
    if not command.always_public:
        known[PRIVATE.name] = PRIVATE
    if unknown := [name for name in given if name not in known]:
        raise InputError(no_such_option(command, unknown[0]))
    checked = {
        name: _checked(command, known[name], value)
        for name, value in given.items()
        if not (value is None or (isinstance(value, str) and not value.strip()))
    }
    for option in command.options:
        if option.required and option.name not in checked:
            example = f" For example: {command.examples[0]}" if command.examples else ""
            about = option.description.rstrip(".")
            raise InputError(f"/{command.name} needs '{option.name}' ({about}).{example}")
    return checked


def handler_arguments(command: Command, checked: Mapping[str, object]) -> dict[str, object]:
    return {
        option.name: checked.get(option.name, option.default)
        for option in command.options
        if option is not PRIVATE
    }


def well_formed(text: str) -> str:
    """Replace halves of surrogate pairs, which could be neither stored nor sent."""
    return _SURROGATE.sub("\ufffd", text)


def no_such_option(command: Command, name: str) -> str:
    names = ", ".join(option.name for option in command.options)
    listing = f"It takes: {names}." if names else "It takes none."
    return f"/{command.name} has no option called '{name}'. {listing}"


def _checked(command: Command, option: Option, value: object) -> object:
    if not isinstance(value, str):
        return _within_bounds(option, value) if type(value) is int else value
    value = well_formed(value)
    text = value.strip()
    is_one_word = option.kind in (Kind.INTEGER, Kind.FLAG) or option.choices
    if is_one_word and (stray := _STRAY_OPTION.search(text)):
        raise InputError(no_such_option(command, stray[1]), text, stray.span(1))
    match option.kind:
        case Kind.INTEGER:
            return _within_bounds(option, _integer(option, text))
        case Kind.FLAG:
            return _flag(option, text)
        case Kind.FILE:
            raise InputError(f"'{option.name}' takes an attached file.")
        case Kind.USER:
            return _user(text)
        case Kind.TEXT:
            # Not stripped: a pasted list's line numbers must stay as its owner sees them.
            return _choice(option, text) if option.choices else value


def _integer(option: Option, text: str) -> int:
    if (spelled := NUMBER_WORDS.get(text.strip().lower())) is not None:
        return spelled
    if not _WHOLE_NUMBER.fullmatch(" ".join(text.split())):
        raise InputError(f"'{option.name}' takes a whole number, in digits.", text, (0, len(text)))
    # Python refuses to read a very long int, so it is first brought to just out of bounds.
    number = Decimal(re.sub(r"[,_\s]", "", text))
    bound = Decimal(LARGEST_INTEGER + 1)
    return int(max(-bound, min(number, bound)))


def _within_bounds(option: Option, number: int) -> int:
    least = -LARGEST_INTEGER if option.minimum is None else option.minimum
    most = LARGEST_INTEGER if option.maximum is None else option.maximum
    if option.choices and number not in option.choices:
        raise InputError(_one_of(option))
    if number < least:
        raise InputError(f"'{option.name}' must be at least {least:,}.")
    if number > most:
        raise LimitError(f"'{option.name}' can be at most {most:,}.")
    return number


def _flag(option: Option, text: str) -> bool:
    word = text.casefold()
    if word not in (*_YES, *_NO, option.name):
        raise InputError(f"'{option.name}' takes true or false.", text, (0, len(text)))
    return word not in _NO


def _choice(option: Option, text: str) -> str:
    choices = [str(choice) for choice in option.choices]
    for choice in choices:
        if _letters(choice) == _letters(text):
            return choice
    close = nearest(text[:100], choices)
    raise InputError(_one_of(option), text, (0, len(text)), (close,) if close else ())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _one_of(option: Option) -> str:
    return f"'{option.name}' must be one of: {', '.join(map(str, option.choices))}."


def _user(text: str) -> str:
    """Read a mention, or the name that someone goes by at the terminal."""
    found = _MENTION.fullmatch(text)
    assert found is not None
    return found[1] or found[2].casefold()
