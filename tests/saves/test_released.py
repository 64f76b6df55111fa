"""Saves that the first release wrote, each with the JSON that it gave for them."""

import json
import zipfile
from pathlib import Path

import pytest

from app.audience.as_json import players_json
from app.audience.view import players_view
from app.commands.requests import Done
from app.export.document import gm_document
from app.export.for_players import players_document
from app.session.opening import read_save
from app.session.session import Session
from app.session.state_json import state_json
from engine.core.ruleset import setting
from saves.reading import read

RELEASED = zipfile.Path(Path(__file__).with_name("format_1.zip"))
EXPECTED = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def save(tmp_path, name):
    (tmp_path / name).write_bytes((RELEASED / name).read_bytes())
    return tmp_path / name


def released_keys(now, then):
    """A later release may add keys."""
    for creature, old in zip(now["creatures"], then["creatures"], strict=True):
        assert {key: creature[key] for key in old} == old
    purse = {"purse": {key: now["purse"][key] for key in then["purse"]}} if "purse" in then else {}
    return {key: now[key] for key in then} | {"creatures": then["creatures"]} | purse


@pytest.mark.parametrize("name", EXPECTED)
def test_it_opens_whole(save, name):
    """The release itself could not open those whose names hold a semicolon."""
    _header, history, _notice = read_save(save)
    gm, players = EXPECTED[name]["gm"], EXPECTED[name]["players"]
    assert released_keys(state_json(history.state, len(history)), gm) == gm
    assert released_keys(players_json(players_view(history.state)), players) == players
    assert gm_document(name, history).sections
    assert players_document(name, history).title == name


@pytest.mark.parametrize("name", ["events-01.toml"])
def test_it_is_played_on_in_the_newer_format_and_not_rewritten(save):
    before = save.read_bytes()
    with Session.open(save) as session:
        assert all(isinstance(session.submit(line), Done) for line in ("note one", "note two"))
    assert save.read_bytes().startswith(before)
    assert save.read_bytes().count(b"format = 3") == 1
    assert (read(save).format, read_save(save)[1].state) == (3, session.state)


@pytest.mark.parametrize("name", ["events-01.toml"])
def test_its_neutrals_still_take_turns(save):
    assert setting(read_save(save)[1].state, "neutrals-act") == 1
