"""The manual says what the program does."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from textual.events import Paste

from app.cli import drd
from app.cli.demo import dungeon_session
from app.commands.verb_table import VERBS
from app.console import keys
from app.log.entries import tell_entry
from app.subjects.core.crib import CRIB
from app.text import language
from tests import manual
from tests.console.driving import console
from tests.dungeon.support import TOMB, delve
from tests.support import Game

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


async def follow(gm, transcript):
    """Type what stands after each `›`, and find the lines under it in the log."""
    history = gm.app.session.history
    for step in transcript.split("› ")[1:]:
        (typed, *quoted), entries = step.splitlines(), len(history)
        await gm.enter(typed)
        while gm.app.main_screen.guide.gm_question:
            await gm.press("enter")
        if gm.app.screen is not gm.app.main_screen:
            return
        assert len(history) == entries + 1, gm.text
        told = "\n".join(map(str, tell_entry(history, len(history))))
        assert [line for line in quoted if line not in told] == [], told


@pytest.mark.parametrize(("page", "name"), [("first-evening.md", "en"), ("first-evening.cs.md", "cs")])
async def test_the_first_evening_goes_as_the_tutorial_says(page, name, tmp_path):
    (_sh, calls), (_text, sheet), *transcripts = BLOCK.findall(read(DOCS / page))
    assert CliRunner().invoke(drd, [*shlex.split(calls.splitlines()[-1])[1:], "--help"]).exit_code == 0
    language.use(name)
    with dungeon_session(tmp_path / "demo.toml", seed=1) as session:
        async with console(session) as gm:
            gm.app.post_message(Paste(sheet))
            await gm.press()
            await gm.press()
            await gm.press("enter")
            assert (gm["Borek"]["weapon"], gm["Borek"]["coins"]) == ("battle axe +1", 1200)
            for _kind, transcript in transcripts:
                await follow(gm, transcript)
            assert gm.app.screen is not gm.app.main_screen
            assert gm["Borek"]["xp"] > 0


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
