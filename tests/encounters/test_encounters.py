"""Prepared encounters, and the data folder that keeps them and the GM's creatures."""

import pytest

from app.commands.requests import Done
from app.session.session import Session
from app.session.setup import Setup
from content.folder import own_folder
from content.rulebook import RULEBOOK
from engine.board.board import Board
from engine.core.sheets import MONSTERS
from engine.encounters.prepared import ENCOUNTERS
from tests.support import CAST, Game

CELLAR = """[["setkání"]]
"jméno" = "Sklep"
mapa = "8x5"
zdi = "d1-d3"
"družina na" = "a2"
"tvorové" = [
  { name = "Plíseň", count = 2, at = "f2 g4", facing = "západ" },
  { name = "orc", hidden = true, hp = 5, at = "h1" },
  "havran x2 skrytě",
]

[[monster]]
name = "Plíseň"
hp = 3
"""


def scene(game):
    tokens = game.state.part(Board).tokens
    return [
        (c.label, c.hidden, c.id in tokens and (str(tokens[c.id].at), tokens[c.id].facing))
        for c in game.state.creatures.values()
    ]


def write(name, text):
    own_folder().mkdir(parents=True, exist_ok=True)
    (own_folder() / name).write_text(text, encoding="utf-8")


@pytest.fixture
def opened(tmp_path):
    """Opens a real session, as a game."""
    games = []

    def open_game(name="save", *lines, files=()):
        for game in games:
            game.session.close()
        games.append(Game.__new__(Game))
        games[-1].session = Session.open(tmp_path / f"{name}.toml", Setup(seed=1, files=files))
        games[-1].do(*lines)
        return games[-1]

    yield open_game
    games[-1].session.close()


def test_an_encounter_brings_creatures_map_and_places_as_one_step(tmp_path):
    (tmp_path / "cellar.toml").write_text(CELLAR, encoding="utf-8")
    game = Game("house", "add Vorok", "map 20 20", "wall a5", files=(CAST, tmp_path / "cellar.toml"))
    before = game.state
    game.do("setkání skl")
    assert scene(game) == [
        ("Vorok", False, ("a2", 0)),
        ("Plíseň 1", False, ("f2", 3)),
        ("Plíseň 2", False, ("g4", 3)),
        ("Ork", True, ("h1", 3)),
        ("Raven 1", True, False),
        ("Raven 2", True, False),
    ]
    board = game.state.part(Board)
    assert (board.columns, board.rows, sorted(map(str, board.walls))) == (8, 5, ["d1", "d2", "d3"])
    assert (game["Ork"]["max_hp"], game["Ork"]["attack"]) == (5, 5)
    assert game.reloaded().state == game.state
    game.do("undo")
    assert game.state == before


@pytest.mark.parametrize("name", RULEBOOK[ENCOUNTERS])
def test_every_built_in_encounter_starts_a_fight(name):
    game = Game("house", "add party", f'encounter "{name}"', "fight")
    groups = RULEBOOK[ENCOUNTERS][name].creatures
    assert len(game.state.creatures) == 6 + sum(group.count for group in groups)
    places = [place for _label, _hidden, place in scene(game) if place]
    assert len({at for at, _facing in places}) == len(places)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (('"orc"', '"orrc"'), "Did you mean “orc”?"),
        (("f2 g4", "f2 g6"), "g6"),
        (("f2 g4", "f2 d2"), "d2"),
        (("f2 g4", "f2 f3 f4"), "more hexes than creatures"),
        (('mapa = "8x5"', ""), "Hexes need a map"),
        (("8x5", "800x5"), "300"),
        (("x2", "x500"), "500"),
    ],
)
def test_a_faulty_encounter_is_refused_when_it_is_loaded(tmp_path, change, words):
    (tmp_path / "cellar.toml").write_text(CELLAR.replace(*change), encoding="utf-8")
    message = Game("house").refuses(f"load {tmp_path / 'cellar.toml'}")
    assert "cellar.toml: Sklep: " in message and words in message.partition("Sklep")[2]


def test_a_prepared_encounter_comes_back_in_another_session(opened):
    lines = (
        "add Vorok",
        "add Ork",
        "add goblin x2 hidden",
        "add Strašák hp 9 attack 4",
        "add wolf",
        "hurt Vlk 99",
    )
    first = opened(
        "first", *lines, "map 9 6", "wall e1-e4", "place Vorok a1", "place goblin h2", files=[CAST]
    )
    first.do("hurt Ork 3", "prepare Stará stodola")
    second = opened("second", "encounter stará")
    assert scene(second) == scene(first)[1:-1]
    assert second.state.part(Board).walls == first.state.part(Board).walls
    assert (second["Ork"]["hp"], second["Ork"]["damage"], second["Strašák"]["attack"]) == (16, 1, 4)
    assert second.creature("Goblin 1").batch == second.creature("Goblin 2").batch
    assert "no enemies" in opened("third").refuses("prepare Nic")


def test_a_kept_creature_is_in_every_session(opened):
    opened("old")
    game = opened("first", "add goblin", "edit goblin attack 9", "add Hejkal hp 20")
    assert "snaga.toml" in game.do("keep Hejkal", "keep goblin as Snaga")
    for name in ("first", "old", "new"):
        monsters = opened(name).state.book[MONSTERS]
        assert (monsters["Snaga"].attacks[0].attack, monsters["Snaga"].hp, monsters["Hejkal"].hp) == (
            9,
            None,
            20,
        )
    assert opened("newer", "add goblin")["Goblin"]["attack"] == 4


def test_a_kept_character_has_what_it_had_at_the_table(opened):
    first = opened("first", "add Lira", "give Lira 3 zl 4 md", "give Lira klíč", "keep Lira", files=[CAST])
    sheet = first.sheet("Lira")
    assert (opened("second", "add party").sheet("Lira"), sheet.coins) == (sheet, 304)


def test_keeping_never_writes_over_a_file_unasked(opened):
    write("hejkal.toml", "broken")
    write("many.toml", '[[monster]]\nname = "A"\n[[monster]]\nname = "Bubák"')
    game = opened("save", "add Hejkal hp 20", "keep Hejkal", "edit Hejkal defence 7", "add Bubák")
    assert "replace" in game.refuses("keep Hejkal")
    assert "among other rows" in game.refuses("keep Bubák replace")
    game.do("keep Hejkal replace")
    texts = {path.name: path.read_text() for path in own_folder().glob("hejkal*")}
    assert texts["hejkal.toml"] == "broken"
    assert "defence = 7" in texts["hejkal-2.toml"] and "defence = 0" in texts["hejkal-2.bak"]


def test_a_broken_file_in_the_folder_is_named_and_blocks_nothing(opened):
    write("a.toml", '[[encounter]]\nname = "Noc"\ncreatures = ["Bubák"]')
    write("b.toml", '[[monster]]\nname = "Vadný"\ndefnce = 1')
    write("c.TOML", '[[monster]]\nname = "Bubák"\nhp = 4')
    (own_folder() / "d.toml").symlink_to("nowhere")
    for _again in range(2):
        game = opened()
        first, second = game.session.notices
        assert "b.toml: Vadný: Unknown key “defnce”" in first and "d.toml" in second
    assert isinstance(game.session.submit("encounter noc"), Done)


def test_resuming_takes_in_only_what_has_changed_in_the_folder(opened):
    write("ork.toml", '[[monster]]\nname = "Ork"\nhp = 1')
    write("vlk.toml", '[[monster]]\nname = "Vlk"\nhp = 1')
    opened(files=[CAST])
    assert len(opened().session.history) == 0
    write("vlk.toml", '[[monster]]\nname = "Vlk"\nhp = 2')
    monsters = opened().state.book[MONSTERS]
    assert (monsters["Ork"].hp, monsters["Vlk"].hp) == (16, 2)
    (own_folder() / "vlk.toml").unlink()
    assert opened().state.book[MONSTERS]["Vlk"].hp == 2
