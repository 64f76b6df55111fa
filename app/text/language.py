"""Czech and English. The source is in English; the Czech is in each folder's `cs.po`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from app.text.agreement import Template

LANGUAGES = ("cs", "en")

_language = ContextVar("language", default="en")
"""The viewer's. Each task has its own, so that one session can serve people in both languages."""


def from_locale() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "") or _display_language()
    return "cs" if name.startswith(("cs", "sk")) else "en"


def _display_language() -> str:
    """Windows sets none of the locale's variables."""
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def use(language: str) -> None:
    """From now on, in this task and in those that it starts."""
    _language.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current() -> str:
    return _language.get()


def either(english: str, czech: str) -> str:
    """For data that carries both languages, such as the book's names."""
    return czech if czech and current() == "cs" else english


@cache
def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    with files("app.text").joinpath(f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def _with_agreement(text: str) -> str:
    return Template(text) if "|" in text else text


def _(message: str) -> str:
    return _with_agreement(_translations(current()).gettext(message)) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _with_agreement(_translations(current()).ngettext(one, many, count))


def N_(message: str) -> str:
    """Mark a text for the catalogue, where it is translated later, by `_`."""
    return message
