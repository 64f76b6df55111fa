"""Czech and English. The source is in English; the Czech is in the gettext catalogues under `locale/cs`."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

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
    from babel.messages import Catalog, mofile, pofile  # English has no need of this slow import.

    merged, compiled = Catalog(locale=language, fuzzy=False), BytesIO()
    for source in sorted(files("app").joinpath("locale", language).iterdir(), key=lambda file: file.name):
        with source.open("rb") as file:
            for message in pofile.read_po(file, locale=language):
                if message.id:
                    merged[message.id] = message
    mofile.write_mo(compiled, merged)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _(message: str) -> str:
    return _translations(_language).gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _translations(_language).ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a text for the catalogue, where it is translated later, by `_`."""
    return message
