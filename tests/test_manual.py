"""The manual says what the program does."""

import re
import shlex
from pathlib import Path

import pytest

from app.commands.requests import Asking, Done
from app.commands.verb_table import VERBS
from app.console import keys
from app.session.session import Session
from app.session.setup import Setup
from app.subjects.core.crib import CRIB
from app.text import language
from tests import manual
from tests.dungeon.support import TOMB, delve
from tests.support import Game, Talk

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


def follow(session, transcript):
    """Type what stands after each `›`, and find the lines under it in the log or the question."""
    waiting = None
    for step in transcript.split("› ")[1:]:
        typed, *quoted = step.splitlines()
        talk = waiting or Talk(session, typed)
        outcome = talk.answer(typed) if waiting else talk.outcome
        assert isinstance(outcome, Done | Asking), f"{typed}: {outcome}"
        waiting = talk if isinstance(outcome, Asking) else None
        shown = f"✎ {talk.prompt}" if waiting else "\n".join(map(str, outcome.lines))
        assert [line for line in quoted if line not in shown] == [], shown
    assert not waiting


@pytest.mark.parametrize("page", ["first-fight.md", "first-fight.cs.md"])
def test_the_first_fight_goes_as_the_tutorial_says(page, tmp_path):
    session = None
    for kind, text in BLOCK.findall(read(DOCS / page)):
        if kind == "toml":
            party = text
        elif kind == "sh":
            _drd, _play, save, *rest = shlex.split(text)
            options = dict(zip(rest[::2], rest[1::2], strict=True))
            language.use(options.pop("--lang", "en"))
            files = [tmp_path / options.pop("--load")] if options else []
            for file in files:
                file.write_text(party, encoding="utf-8")
            if session:
                session.close()
            session = Session.open(tmp_path / save, Setup(files=files))
        else:
            follow(session, text)
    with session:
        # Borek: 22 − 9 for the critical − 3 of bleeding − 2 for the stone + 2 of sleep.
        assert [(c.label, c.hp, c.sheet.xp) for c in session.state.creatures.values()] == [
            ("Borek", 10, 20),
            ("Vesna", 15, 20),
        ]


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


def test_every_key_of_the_console_is_described():
    cells = re.findall(r"^\| (.+?) \|", read(DOCS / "console.md"), re.MULTILINE)
    described = {*cells, *(name for cell in cells for name in cell.split(", "))}
    assert {*(key.name for key in keys.SHORTCUTS), *(key[0] for key in keys.MAP_KEYS)} <= described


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
