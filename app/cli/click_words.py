"""The texts of Click's that our programs can show. Click has them translated by `gettext`."""

import gettext
import os
from pathlib import Path

from app.text import language
from app.text.language import N_

FOLDER, DOMAIN = Path(__file__).with_name("locale"), "click"
"""`python -m tests.generate` compiles these texts from `cs.po` to where `gettext` looks for them."""


def ngettext(one: str, many: str) -> str:
    """Mark a text with a plural for the catalogue."""
    return one


TEXTS = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("default: {default}"),
    N_("Aborted!"),
    N_("Error: {message}"),
    N_("Try '{command} {option}' for help."),
    N_("Missing argument"),
    N_("Missing command."),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Option {name!r} does not take a value."),
    N_("Invalid value for {param_hint}: {message}"),
    N_("{value!r} is not a valid {number_type}."),  # The type's name is English, so the Czech cuts it away.
    N_("{value} is not in the range {range}."),
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ngettext("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)


def use_our_language() -> None:
    gettext.bindtextdomain(DOMAIN, FOLDER)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = language.current()  # The only way to tell `gettext.gettext` which.
