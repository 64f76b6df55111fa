"""The two played sessions are the fixtures of format 1. These figures are worked out from their rolls."""

import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import drd
from app.review.timeline import Timeline
from app.session.opening import read_save
from app.summaries.chapters import encounters
from app.summaries.counting import figures
from engine.core.dice import OPEN_K6
from tests.support import table_view

NAMES = ("basic", "house")


def path_of(name):
    return Path(str(files("saves"))) / f"{name}.toml"


def history_of(name):
    _header, history, torn = read_save(path_of(name))
    assert not torn
    return history


def counted(name, encounter):
    found = figures(encounters(history_of(name).steps())[encounter - 1].steps)
    ids = {creature.label: who for who, creature in found.cast.items()}
    return found, {label: found.records[who] for label, who in ids.items()}, ids


def test_the_wolves_at_the_ford():
    found, records, ids = counted("basic", 1)
    # Each is the attack, less the defence, and the weapon's damage.
    assert records["Ctibor"].dealt == (4 + 10) - (3 + 3) - 1 + (16 + 10) - (2 + 3) - 1
    assert records["Dobrava"].dealt == (5 + 9) - (9 + 3) + 1 + (4 + 9) - (5 + 3) + 1
    assert records["Kuba"].taken == (10 + 5) - (1 + 5)
    assert (records["Kuba"].hits, records["Kuba"].attacks) == (0, 1)  # His first attack was undone.
    assert [(fall.by, fall.who, fall.status) for fall in found.falls] == [
        (ids["Ctibor"], ids["Wolf 2"], "dead"),
        (ids["Dobrava"], ids["Wolf 1"], "out"),
    ]
    assert found.luck[ids["Ctibor"]][OPEN_K6].mean == (4 + 8 + 4 + 16) / 4


def test_the_ghoul_in_the_barrow():
    _found, records, _ids = counted("house", 3)
    bites, bleeding = (8 - 4 + 1) + (10 - 3 + 1), 4 + 1 + 1  # It defended with four sixes to none: 3k6.
    ghoul = records["Ghoul"]
    assert (ghoul.hits, ghoul.attacks, ghoul.criticals, ghoul.dealt) == (2, 4, 1, bites + bleeding)
    assert ghoul.taken == (10 - 9 + 1) + (10 - 8 - 1) + (12 - 8) + (12 - 7 + 1)
    assert history_of("house").state[1].hp == 38 - bites - bleeding


def test_the_house_session_has_a_map_and_a_correction():
    steps = history_of("house").steps()
    assert table_view(encounters(steps)[0].steps[0].after).map
    (corrected,) = (step for step in steps if step.amended)
    assert corrected.after[3].hp - corrected.before[3].hp == 6 + 2


@pytest.mark.parametrize("name", NAMES)
def test_every_moment_can_be_shown(name):
    assert tomllib.loads(path_of(name).read_text(encoding="utf-8"))["session"]["format"] == 1
    timeline = Timeline(history_of(name))
    timeline.narrow(everything=True, who=0)
    assert len(timeline.encounter_starts()) == 3
    assert any(frame.struck for frame in timeline.frames)
    assert all(frame.lines and table_view(frame.state).party for frame in timeline.frames[1:])


@pytest.mark.parametrize(("name", "note"), [("basic", "behind the sacks"), ("house", "under the third slab")])
def test_only_the_gm_reads_the_notes(name, note):
    gm, players = (
        CliRunner().invoke(drd, ["export", str(path_of(name)), *more]) for more in ([], ["--players"])
    )
    assert (gm.exit_code, players.exit_code) == (0, 0)
    assert note in gm.stdout
    assert note not in players.stdout
