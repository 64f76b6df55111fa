"""A save keeps the figures that it was played with, until the GM asks for the new ones."""

from copy import deepcopy

import pytest

from app.session.opening import next_evening
from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from content import editions, rulebook
from engine.creatures.attributes import BONUSES
from engine.creatures.gear import WEAPONS
from tests.support import CAST

LINES = ("add Vorok, Ork", "note a", "attack Vorok Ork dice 3 1")
# Vorok's long sword: 7 weapon + 3 STR.
SWORD, ATTACK = "long sword", 10


@pytest.fixture
def save(tmp_path):
    with Session.open(tmp_path / "evening.toml", Setup("basic", 1, [CAST])) as session:
        for line in LINES:
            session.submit(line)
    return session.path


@pytest.fixture
def later_release(monkeypatch):
    """Today's tables, to be edited as a later release might."""
    tables = deepcopy(editions.today())

    def release():
        monkeypatch.setattr(editions, "today", lambda: tables)
        monkeypatch.setattr(rulebook, "_TODAY", rulebook.BuiltIn())
        forget()

    def forget():
        rulebook._kept.cache_clear()
        rulebook._built_in.cache_clear()

    yield tables, release
    forget()


def vorok(session):
    return state_json(session.state, 0)["creatures"][0]


def test_a_raised_figure_changes_nothing_until_it_is_asked_for(save, later_release):
    tables, release = later_release
    tables["weapons"][SWORD]["strength"] += 2
    release()
    with Session.open(save) as session:
        assert (vorok(session)["attack"], len(session.notices)) == (ATTACK, 1)
        assert SWORD in session.submit("tables").lines[1].text
        session.amend(2, "note b", "amend 2 note b")
        assert [revision.number for revision in session.history[4].revisions] == [2]
        session.submit("tables update")
        assert vorok(session)["attack"] == ATTACK + 2
    with Session.open(save) as session:
        assert (vorok(session)["attack"], session.notices) == (ATTACK + 2, [])
        session.submit("undo")
        assert vorok(session)["attack"] == ATTACK


def test_a_renamed_row_stays_for_the_sheets_that_name_it(save, later_release):
    tables, release = later_release
    tables["weapons"]["longsword"] = tables["weapons"].pop(SWORD) | {"name": "longsword", "strength": 1}
    tables["weapons"]["dagger"]["damage"] = 5
    release()
    with Session.open(save) as session:
        session.submit("tables update")
        assert (vorok(session)["weapon"], vorok(session)["attack"]) == (SWORD, ATTACK)
        assert session.state.book[WEAPONS]["longsword"].strength == 1


def test_new_wording_comes_at_once_and_a_new_band_does_not(save, later_release):
    tables, release = later_release
    tables["weapons"][SWORD]["cs"] = "sekyrka"
    tables["bonuses"]["new"] = {"name": "new", "up_to": 50, "bonus": 30}
    release()
    with Session.open(save) as session:
        assert session.state.book[WEAPONS][SWORD].cs == "sekyrka"
        assert "new" not in session.state.book[BONUSES]


def test_the_next_evening_goes_on_with_the_same_figures(save, later_release):
    tables, release = later_release
    tables["weapons"][SWORD]["strength"] += 2
    release()
    following = save.with_name("next.toml")
    with Session.open(following, next_evening(Setup(), save, following)) as session:
        assert vorok(session)["attack"] == ATTACK


def test_a_key_that_a_save_never_had_is_gained(monkeypatch):
    first = deepcopy(editions._first_release())
    first["weapons"]["keys"].remove("slow")
    for row in first["weapons"]["rows"].values():
        row.pop("slow", None)
    monkeypatch.setattr(editions, "_first_release", lambda: first)
    assert editions.as_played({})["weapons"] == editions.today()["weapons"]
    with_the_key = editions.as_played({"weapons": {"keys": ["slow"]}})["weapons"]
    assert not any("slow" in row for row in with_the_key.values())


def test_today_is_stored_and_read_back_as_today():
    assert editions.as_played(editions.changes_to(editions.today())) == editions.today()
