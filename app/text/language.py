"""Czech and English. The source is in English; the Czech is in `locale/cs/*.po`, compiled to `cs.mo`."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

LANGUAGES = ("cs", "en")

_language = "en"


def from_locale() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "cs" if next(filter(None, names), "").startswith(("cs", "sk")) else "en"


def use(language: str) -> None:
    global _language
    _language = language


def current() -> str:
    return _language


def either(english: str, czech: str) -> str:
    """For data that carries both languages, such as the book's names."""
    return czech if czech and _language == "cs" else english


@cache
def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    with files("app").joinpath("locale", f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def _(message: str) -> str:
    return _translations(_language).gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _translations(_language).ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a text for the catalogue, where it is translated later, by `_`."""
    return message
