"""`keep` for spells, items, races and the GM's other rows."""

import pytest
from click.testing import CliRunner

from app.cli import drd
from content.folder import own_folder
from engine.core.effects import CONDITIONS
from engine.creatures.gear import WEAPONS
from engine.magic.powers import SPELLS
from tests.content.test_files import HERO
from tests.encounters.later import later_game
from tests.reference import examples
from tests.support import Game

FILES = {heading: file for heading, file, _lines in examples()}
WEB = '[[spells]]\nname = "web"\neffects = [{ do = "condition", condition = "v pavučině" }]\n'
SCYTHE = '[[weapons]]\nname = "kopa"\nstrength = 4\nlength = [1, 2]\n'


@pytest.fixture
def loaded(tmp_path):
    def game(*texts):
        (tmp_path / "own.toml").write_text("\n".join(texts), encoding="utf-8")
        return Game("basic", f"load {tmp_path / 'own.toml'}")

    return game


def kept():
    return sorted(path.stem for path in own_folder().glob("*.toml"))


def test_a_spell_is_kept_with_its_condition_and_nothing_else(loaded):
    loaded(WEB, FILES["A condition"], SCYTHE).do("keep web")
    assert kept() == ["web", "webbed"]
    assert later_game().state.book[CONDITIONS]["webbed"].rounds == 2


def test_a_character_is_kept_with_its_race_class_and_weapon(loaded):
    game = loaded(FILES["A race"], FILES["A class"], SCYTHE)
    game.do("create Pip gnome shaman cha 16", "give Pip kopa +1", "keep Pip")
    assert kept() == ["gnome", "kopa", "pip", "shaman"]
    later = later_game("add Pip", "create Uma gnome shaman cha 13")
    assert (later["Pip"]["max_mana"], later["Uma"]["max_mana"]) == (6, 4)


def test_a_kept_row_is_written_over_only_when_asked_and_may_get_another_name(loaded):
    loaded(FILES["A spell"]).do("keep ledová koule")
    game = loaded('[[spells]]\nname = "ice ball"\nmana = 0\nrange = ""')
    assert "already kept" in game.refuses("keep ice ball")
    game.do("keep ice ball replace", "keep ice ball as snowball")
    spells = later_game().state.book[SPELLS]
    assert [(spells[name].mana, spells[name].range) for name in ("ice ball", "snowball")] == [(0, None)] * 2


def test_a_change_to_the_default_is_kept(loaded):
    loaded('[[weapons]]\nname = "long sword"\ndamage = 0\nparry = -2').do("keep long sword")
    sword = later_game().state.book[WEAPONS]["long sword"]
    assert (sword.strength, sword.damage, sword.parry) == (7, 0, -2)


def test_a_whole_name_wins_over_a_beginning(loaded):
    game = loaded(WEB)
    game.do("create Weber elf thief", "keep web")
    assert kept() == ["web"]
    game.do("keep we")
    assert kept() == ["web", "weber"]


def test_what_is_not_the_gms_is_refused_with_the_cause(loaded):
    game = loaded(FILES["A spell"])
    assert "Every session has blue bolts" in game.refuses("keep blue bolts")
    assert "Did you mean “ice ball”?" in game.refuses("keep ise ball")
    assert kept() == []


def test_a_name_in_the_folder_means_a_later_files_row_sooner_than_a_form_of_another():
    own_folder().mkdir(parents=True)
    (own_folder() / "a.toml").write_text(HERO + 'weapons = "kopa"', encoding="utf-8")
    (own_folder() / "b.toml").write_text(SCYTHE + HERO.replace("Běta", "Eva"), encoding="utf-8")
    (own_folder() / "c.toml").write_text(HERO.replace("Běta", "Iva") + 'weapons = "dýku"', encoding="utf-8")
    game = later_game("add Běta", "add Iva")
    assert (game["Běta"]["weapon"], game["Iva"]["weapon"]) == ("kopa", "dagger")


@pytest.mark.parametrize("line", ["new spell", "nový předmět", "new condition webbed"])
def test_a_script_has_no_forms(line, tmp_path):
    result = CliRunner().invoke(drd, ["run", str(tmp_path / "save.toml")], input=line)
    assert result.exit_code == 1 and "console" in result.output


def test_a_branch_is_kept_with_its_levels_and_the_class_that_it_grows_from(loaded):
    branch = '[[classes]]\nname = "seer"\nbranch_of = "shaman"\n[[levels]]\nname = "seer"\nmana = { 6 = 30 }'
    loaded(FILES["A class"], branch).do("keep seer")
    assert kept() == ["seer", "shaman"]
    assert later_game("create Uma elf seer level 6")["Uma"]["max_mana"] == 30
