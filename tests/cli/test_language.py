"""Which language `drd` speaks, and that Click speaks it too."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest
from babel.messages.extract import extract_from_dir
from click.testing import CliRunner

from app.cli import PROGRAMS, drd
from app.cli.click_words import TEXTS
from app.text import language
from tests.cli import click_catalogue


def said(line):
    return CliRunner().invoke(drd, line.split(), prog_name="drd").output


@pytest.mark.parametrize("program", ["", *PROGRAMS])
def test_help_has_no_english_of_clicks_and_goes_back_to_it(program):
    english = ("Usage:", "[OPTIONS]", "Options:", "Show this message")
    czech = said(f"{program} --help --lang cs")
    assert czech.startswith("Použití: drd")
    assert [word for word in (*english, "Commands", "COMMAND", "default:", "Show the") if word in czech] == []
    assert [word for word in english if word not in said(f"{program} --help --lang en")] == []


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("dance", "Příkaz 'dance' neexistuje."),
        ("state", "Chybí argument 'SAVE'."),
        ("state a b", "Přebývá argument (b)"),
        ("state a b c", "Přebývají argumenty (b c)"),
        ("export a --form md", "Volba '--form' neexistuje. Nemá to být '--format'?"),
        ("play a --loed", "(Nemá to být něco z tohoto: '--load', "),
        ("run a --json=1", "Volba '--json' se píše bez hodnoty."),
        ("state a --at", "Volba '--at' potřebuje hodnotu."),
        ("state a --at x", "Neplatná hodnota pro '--at': 'x' není platné číslo."),
        ("forecast a --cores 0", "0 není v rozsahu 1<=x<=256."),
        ("export a --format x", "'x' není žádná z možností 'text', 'md', 'html'."),
    ],
)
def test_a_usage_error_is_in_czech(line, error):
    output = said(f"--lang cs {line}")
    assert "Chyba: " in output
    assert error in output
    assert "Try" not in output


def test_the_language_may_stand_after_the_mistake():
    assert "Volba '--nope' neexistuje." in said("state a --nope --lang=cs")


def test_click_still_has_these_texts_and_their_czech_is_compiled():
    found = extract_from_dir(Path(click.__file__).parent)
    assert set(TEXTS) <= {text if isinstance(text, str) else text[0] for _file, _line, text, *_ in found}
    assert click_catalogue.COMPILED.read_bytes() == click_catalogue.compiled(), "run python -m tests.generate"


@pytest.mark.parametrize(
    ("display", "variable", "expected"),
    [(0x405, "", "cs"), (0x41B, "", "cs"), (0x409, "", "en"), (0x1000, "", "en"), (0x405, "en_GB", "en")],
)
def test_windows_gives_its_display_language_if_no_variable_does(monkeypatch, display, variable, expected):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variable)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: display)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setattr(sys, "platform", "win32")
        assert language.from_locale() == expected
