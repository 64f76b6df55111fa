"""The manual says what the program does."""

import re
from pathlib import Path

import pytest

from app.commands.verb_table import VERBS
from app.console import keys
from app.subjects.core.crib import CRIB
from app.text import language
from tests import manual
from tests.dungeon.support import TOMB, delve
from tests.guide.reading import GUIDE
from tests.support import Game

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted([*DOCS.rglob("*.md"), *GUIDE.rglob("*.md")])]
BLOCK = re.compile(r"^(`{3,})\w*\n.*?^\1$", re.DOTALL | re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


def test_the_page_of_commands_is_current():
    assert read(manual.PAGE) == manual.page(), "run `python -m tests.generate`"


def test_the_crib_is_current():
    assert read(manual.CRIB_PAGE) == manual.crib(), "run `python -m tests.generate` twice"


@pytest.mark.parametrize("name", language.LANGUAGES)
def test_each_line_of_the_crib_can_be_read(name):
    language.use(name)
    game = delve(TOMB, "go 2", "fight", "edit Mira initiative 99", party="Mira, Vorok")
    assert len(CRIB) == 20
    assert [line for line, _summary in CRIB if game.session.read(line.shown).refusal] == []


def test_every_key_has_a_verb():
    assert {key.name for key in keys.SHORTCUTS} - keys.VERB_OF_KEY.keys() == {"Esc"}
    assert set(keys.VERB_OF_KEY.values()) <= {verb.name for verb in VERBS}


def test_every_key_of_the_json_is_described():
    state = Game("house", "add Vorok").json
    assert set(state) == set(manual.STATE_KEYS)
    assert set(state["creatures"][0]) == set(manual.CREATURE_KEYS)


def test_every_example_can_be_read():
    cast = [f"add {name}" for name in ("Vorok", "Lira", "Bodo", "Borin", "Mira")]
    tables = [
        Game("tactical", *cast, *foes, "map")
        for foes in (["add Ork"], ["add Ork x2", "add Ork hidden", "hurt Ork 1 99"])
    ]
    unread = {
        verb.example: refusals[0].code
        for verb in VERBS
        if verb.example and all(refusals := [game.session.read(verb.example).refusal for game in tables])
    }
    assert unread == {}


def prose(page):
    return BLOCK.sub("", read(page))


def leads_somewhere(page, link):
    path, _hash, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    return anchor in map(manual.anchor, re.findall(r"^#+ (.+)", prose(target), re.MULTILINE))


def test_every_relative_link_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^):\s]+)\)", prose(page))]
    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []
