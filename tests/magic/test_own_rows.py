"""A GM's own spells and items, and what the players are told."""

import pytest

from app.log.public_story import tell_publicly
from content.files import load_text
from content.rulebook import RULEBOOK
from engine.core.refusal import Refusal
from engine.magic.powers import ALCHEMY, SPELLS
from tests.catalogue import ROOT
from tests.magic.support import game, seconds, survives_the_save

CZECH = """
[[kouzla]]
"jméno" = "ledová koule"
magenergie = 4
dosah = 10
past = "obr"
"nebezpečnost" = 7
"druh zranění" = "mráz"
"trvání" = "2 kola"
"účinky" = [{ co = "zranění", kolik = "2-12", "štěstí" = "1-6" }, { co = "stav", stav = "zpomalený" }]

[[kouzla]]
name = "modré blesky"
mana = 1
"""


def with_file(tmp_path, text, *lines):
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    return game(*lines, files=[tmp_path / "own.toml"])


def test_a_spell_is_added_or_changed_in_czech(tmp_path):
    played = with_file(tmp_path, CZECH, "add Zora", "add Ork", "sešli Zora ledová Ork kostky 1 7 5")
    assert (played["Ork"]["hp"], played["Ork"]["conditions"]) == (11, [])
    played.do("cast Zora ledová Ork dice 1 6 2", "cast Zora blue bolts Ork dice 1 1")
    assert (played["Ork"]["hp"], seconds(played, "Ork", "slowed"), played["Zora"]["mana"]) == (8, 20, 191)
    assert survives_the_save(played)


def test_each_ruling_in_the_manual_is_on_a_spell_or_an_item_of_the_book():
    table = (ROOT / "docs/rules/magic.md").read_text(encoding="utf-8").partition("| Spell or item |")[2]
    named = {row.split(" | ")[0].removeprefix("| ") for row in table.splitlines()[2:]}
    assert named
    assert named <= {row.name for chart in (SPELLS, ALCHEMY) for row in RULEBOOK[chart].values()}


@pytest.mark.parametrize("chart", [SPELLS, ALCHEMY], ids=lambda chart: chart.name)
def test_each_spell_and_item_says_what_it_does(chart):
    assert [row.name for row in RULEBOOK[chart].values() if not row.text] == []


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('lasts = "soon"', "magic.not_a_time"),
        ('casting = ""', "magic.not_a_time"),
        ('trap = "dex"', "content.missing_key"),
        ('buys = "bolts"', "content.missing_key"),
        ('effects = [{ do = "heal" }]', "content.missing_key"),
        ('effects = [{ do = "explode" }]', "content.unknown_value"),
        ('effects = [{ do = "kill", on = "place" }]', "magic.not_on_a_place"),
    ],
)
def test_a_faulty_spell_is_refused_by_name(keys, code):
    with pytest.raises(Refusal) as refusal:
        load_text(f'[[spells]]\nname = "oops"\n{keys}', game().state)
    assert (refusal.value.code, refusal.value.details["row"]) == (code, "oops")


def told(played, line):
    before = played.state
    played.do(line)
    events = played.session.history.entries[-1].events
    return "\n".join(line.text for line in tell_publicly(before, events).lines)


def test_players_see_their_own_spell_but_not_the_foes_resistance():
    text = told(game("add Zora", "add Ork"), "cast Zora protoplasm Ork dice 12 3 4")
    assert "protoplasm" in text
    assert "against 85 %" in text
    assert "resistance" not in text


def test_players_see_only_that_a_foe_casts():
    played = game("add Vorok", "add Drak")
    assert told(played, "cast Drak blue bolts Vorok dice 99") == "Drak casts a spell"


def test_players_see_nothing_of_a_hidden_caster_or_a_poisoned_drink():
    played = game("add Vorok", "add Ork", "add Drak hidden", "give Ork Melen's revenge")
    assert told(played, "cast Drak dračí řev mana 1") == ""
    assert told(played, "use Ork melen Vorok") == ""
