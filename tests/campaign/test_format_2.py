"""Evenings that the release of format 2 wrote, with people who were away and creatures left in a dungeon."""

import json
import zipfile
from pathlib import Path

import pytest

from tests.campaign.evenings import creatures, drd_, play
from tests.saves.test_released import released_keys


@pytest.fixture
def folder(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("format_2.zip")) as saves:
        saves.extractall(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["first", "second", "quiet"])
def test_it_opens_to_the_state_that_the_release_gave(folder, name):
    then = json.loads((folder / f"{name}.json").read_text("utf-8"))
    assert released_keys(json.loads(drd_("state", folder / f"{name}.toml").stdout), then) == then


@pytest.mark.parametrize("next_evening", [False, True])
def test_those_who_were_carried_as_records_come_back(folder, next_evening):
    save, after = (
        (folder / "next.toml", folder / "quiet.toml") if next_evening else (folder / "quiet.toml", None)
    )
    reply = play(save, "enter", "add Kupec", after=after)
    kupec, goblin, sleeper = (creatures(reply)[name] for name in ("Kupec", "Goblin 1", "Goblin 2"))
    assert (kupec["hp"], kupec["coins"], kupec["items"], kupec["conditions"]) == (
        7,
        500,
        {"rope": 1},
        ["blessed"],
    )
    assert (goblin["hp"], goblin["coins"], sleeper["conditions"]) == (5 - 2, 300, ["asleep"])
    assert "Kupec lies" in reply["message"]
    assert "blessed" not in drd_("state", save, "--players").stdout


@pytest.mark.parametrize("whose", [(), ("--players",)])
@pytest.mark.parametrize("kind", ["text", "md", "html"])
def test_a_walk_by_nobody_spoils_no_export(folder, kind, whose):
    assert b'who = ""' in (folder / "nobody.toml").read_bytes()
    for save, more in (("nobody.toml", ()), ("after-nobody.toml", ("--campaign",))):
        result = drd_("export", folder / save, "--format", kind, *whose, *more)
        assert (result.exit_code, "Vorok" in result.stdout) == (0, True)
