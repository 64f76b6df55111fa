"""A GM's own documents, imported unchanged and played."""

import pytest

from app.console.gm_mode import GmMode
from app.views.key import key_view
from content.dungeons.document import read_adventure
from content.rulebook import RULEBOOK
from engine.adventuring.camping import is_disarmed
from engine.board.board import Board
from engine.board.hexes import Hex
from engine.core.state import HOUR
from engine.dungeon.key import DUNGEONS
from tests.material import HERE, own_game
from tests.support import Game


@pytest.fixture
def barrow():
    return own_game("basic", f"import {HERE / 'barrow.md'}")


@pytest.fixture
def document(tmp_path):
    def load(text, *lines):
        (tmp_path / "own.md").write_text(text, encoding="utf-8")
        return Game("basic", "add Vorok, Lira", f"import {tmp_path / 'own.md'}", *lines)

    return load


def names(game, side="enemy"):
    return [c.label for c in game.state.creatures.values() if c.side == side]


def key(game):
    return "\n".join(line.text for line in key_view(game.state).lines)


def test_an_import_ends_with_what_was_found():
    said = own_game("basic").do(f"import {HERE / 'barrow.md'}")
    # 3 + 1 in the guardroom, the girl, 4 + 1 in the ossuary, the spider, and 1 + 3 + 1 in the shrine.
    assert "Found: places 2, rooms 7, people 3, creatures 16, shops 1, tables 1" in said


def test_the_village_is_laid_out_and_its_shop_sets_the_prices(barrow):
    barrow.do("go Olšinky")
    assert barrow.json["place"] == "Vesnice Olšinky"
    assert all(
        text in key(barrow) for text in ("Dvacet chalup", "Hostinská Běta ví, že", "svěcená voda 25 zl")
    )
    assert not {"|", "#"} & {*key(barrow)}
    barrow.do("Ylvael koupí svěcenou vodu", "kup Ylvael mapu hvozdu")
    assert barrow["Ylvael z Jitřního hvozdu"]["coins"] == 100 * (120 - 25 - 10)
    assert "mapa hvozdu" in barrow.do("shop")
    barrow.do("go Mohyla force")
    assert (barrow.json["place"], "no shop here" in barrow.refuses("shop")) == ("Mohyla u Černé tůně", True)


def test_people_join_with_their_figures_and_notes_and_are_remembered(barrow):
    barrow.do("add Lejb", "add Starosta", "add Běta", "hurt Starosta 2")
    assert names(barrow, "neutral") == ["Kupec Lejb", "Starosta Vojtěch Kubát", "Hostinská Běta"]
    assert "donáší Morvenovi" in barrow.sheet("Kupec Lejb").notes
    barrow.do("remove Starosta", "add Starosta")
    assert (barrow["Starosta Vojtěch Kubát"]["hp"], barrow["Kupec Lejb"]["defence"]) == (9 - 2, 3)


def test_the_boss_is_in_his_room_and_the_girl_in_hers(barrow):
    barrow.do("enter Mohyla 6")
    assert (names(barrow)[0].startswith("Morven"), barrow[names(barrow)[0]]["hp"]) == (True, 34)
    barrow.do("enter Mohyla 3")
    assert barrow["Anežka"]["hp"] == 4


def test_a_table_rolls_the_dice_in_its_row_and_offers_its_creatures_on_one_key(barrow):
    assert "5 vlků" in barrow.do("roll Náhodná setkání dice 2 4")
    assert not names(barrow)
    barrow.do(*GmMode(barrow.session).suggestion().lines)
    assert len(names(barrow)) == 4 + 1
    assert "offer" in barrow.refuses("accept")
    barrow.do("remove enemies", "roll Náhodná setkání dice 4", "accept")
    assert (len(names(barrow)), barrow[names(barrow)[0]]["attack"]) == (4, 5)  # The guardroom's bandits.


def test_the_road_stops_when_something_comes_and_goes_on_afterwards(barrow):
    start = barrow.state.clock
    barrow.do("go Cesta hvozdem", "hlídka Pipin, Radovan")
    # Nothing by day. In the sixth hour of the night a bear comes, in the second watch.
    assert "Radovan Jestřáb has the watch" in barrow.do("travel dice 5 3 6")
    assert barrow.state.clock - start == (14 + 5.5) * HOUR
    party = {c.label.split()[0]: c for c in barrow.state.creatures.values()}
    assert [(is_disarmed(party[who]), party[who].has("surprised")) for who in ("Radovan", "Pipin")] == [
        (False, False),
        (True, True),
    ]
    assert "end of this road" in barrow.do("travel dice 6")
    assert barrow.state.clock - start == (24 + 14) * HOUR


def test_a_plain_key_is_played_by_its_own_labels():
    game = Game("basic", "add Vorok", f"import {HERE / 'plain-key.txt'}", "enter")
    assert (key_view(game.state).title, names(game)) == ("B1. Ústí štoly", [])
    game.do("accept")
    assert len(names(game)) == 3
    game.do("remove enemies", "go B2")
    assert "locked door" in key(game)
    game.do("go B3", "accept")
    room = game.state.book[DUNGEONS]["Doly pod Šibeničním vrchem"].rooms[2]
    assert (len(names(game)), room.sound, room.loudness) == (2, "Hádka", 35)
    game.do("remove enemies", "go B4", "accept", "fight", "hurt enemies 99", "end")
    assert "120 zl" in game.do("loot")
    assert "secret door" in key(game)
    assert "lucerna" in game.do("roll Ve výklenku dice 0")


@pytest.mark.parametrize(
    ("written", "dice", "result"),
    [
        ("| k% | Co |\n|--|--|\n| 01–03 | drak |\n| 04—98 | nic |\n| 99–00 | zlato |", "100", "zlato"),
        ("| k20 | Co |\n|--|--|\n| 1,8,16 | sova |\n| 2-7 | nic |", "16", "sova"),
        ("| k66 | Co |\n|--|--|\n| 11-36 | déšť |\n| 41-66 | mlha |", "4 2", "42: mlha"),
        ("Hoď k4:\n\n1. déšť\n2. mlha\n3. sníh\n4. vítr", "3", "sníh"),
        ("Hoď 2k6:\n\n- 2-6: déšť\n- 7 až 12: mlha", "12", "mlha"),
        (
            "| k4 | Co |\n|--|--|\n| 1-3 | nic |\n| 4 | hoď na tabulku Zvěř |\n\n## Zvěř\n\nk4: 1-2 "
            "srna 3-4 kanec",
            "4 3",
            "kanec",
        ),
    ],
)
def test_the_ways_that_people_write_a_table(document, written, dice, result):
    game = document(f"# Kraj\n\n## 1. Rozcestí\n\n> Kříž.\n\n## Počasí\n\n{written}\n")
    assert result in game.do(f"roll Počasí dice {dice}")


def test_a_table_that_names_itself_gets_a_plain_message(document):
    game = document("# Kraj\n\n## Osud\n\n| k2 | Co |\n|--|--|\n| 1 | hoď na Osud |\n| 2 | nic |\n")
    assert "leads back to itself" in game.refuses("roll Osud dice 1 1 1 1 1 1 1 1")


def test_a_shop_in_a_sentence(document):
    game = document(
        "# Kraj\n\n## Hospoda U Lípy\n\nHostinský prodává pivo za 2 md, lano za 3 zl a mapu za 1 zl.\n",
        "go U Lípy",
    )
    game.do("give Vorok 9 zl")
    before = game["Vorok"]["coins"]
    game.do("buy Vorok lano, 3 pivo")
    assert before - game["Vorok"]["coins"] == 300 + 3 * 2


PLAN = "# Hrobka\n\n```\n#########\n#@1..+2^#\n#########\n```\n\n## 2. Sál\n\n"


def dungeon_of(text):
    return read_adventure(text, RULEBOOK, "x", "attack").rows["dungeon"][0]


def test_the_lines_of_a_key(document):
    assert (
        document(PLAN + "Door f2: locked, strength 9\n", "enter")
        .state.part(Board)
        .doors.state(Hex.parse("f2"))
        == "locked"
    )
    assert dungeon_of(PLAN + "Trap: dart, dex 7 -/2k6 + 2\n")["trap"][0]["name"] == "dart"
    assert dungeon_of(PLAN + "Creatures: 2 goblins or 1 orc\n")["room"][0]["creatures"] == [
        {"name": "goblin", "count": 2, "option": [1, 2]},
        {"name": "orc", "option": [2, 2]},
    ]
    assert dungeon_of(PLAN + "Creatures: 2 goblins\n---\n")["room"][0]["creatures"]
    assert dungeon_of("---\ntitle: x\ntags:\n  - y\n---\n" + PLAN)["name"] == "Hrobka"
    assert dungeon_of(PLAN + "Wandering: 2 goblins every 2 hours\n")["wandering"]["every"] == 2 * 6
    monsters = "| Jméno | Žvt | ÚČ | OČ |\n|--|--|--|--|\n| Bludička | 2 | 4/+1 | 3 |\n"
    assert dungeon_of(PLAN + monsters)["room"][0]["creatures"][0]["sheet"]["name"] == "Bludička"


def test_figures_that_stay_a_note_are_told():
    remarks = read_adventure(
        PLAN + "Kdo se napije: Odl 6, jinak zezelená.\n", RULEBOOK, "x", "attack"
    ).remarks
    assert [(remark.line, remark.code) for remark in remarks] == [(11, "import.unread")]


def test_only_what_is_in_quotation_marks_is_read_aloud():
    room = dungeon_of(PLAN + 'Read aloud: "Crates are stacked to the roof." One is a mimic.\n')["room"][0]
    assert (room["read"], room["notes"]) == ("Crates are stacked to the roof.", "One is a mimic")


@pytest.mark.parametrize(
    ("prose", "offered"),
    [
        ("Spí tu 1k4+1 vlků.", [{"name": "wolf", "dice": "1k4+1"}]),
        ("A giant crab lives here. The orcs who looted it are long gone.", []),
        ("Na zemi jsou stopy vlků.", []),
    ],
)
def test_what_prose_offers(prose, offered):
    assert dungeon_of(PLAN + prose)["room"][0].get("mentions", []) == offered


def test_a_plain_text_has_places_under_capitals():
    text = (
        "Celnice\nMĚSTEČKO BROD\nLidé:\nKovář Janek - bručoun\nKovárna:\nštít ..... 8 zl\nK1) Brána\nK2) "
        "Dvůr\n"
    )
    rows = read_adventure(text, RULEBOOK, "x", "attack").rows
    assert (rows["place"][0]["people"], rows["shop"][0]["wares"]) == (
        ["Kovář Janek"],
        [{"name": "štít", "price": "8 zl"}],
    )


def test_columns_for_day_and_night_are_two_tables():
    text = (
        "# Kraj\n## Stezka (1 den)\n| k4 | Ve dne | V noci |\n|--|--|--|\n| 1-3 | nic | nic |\n| 4 | "
        "medvěd | 2 vlci |\n"
    )
    tables = read_adventure(text, RULEBOOK, "x", "attack").rows["table"]
    assert [(t["by_day"], t["by_night"], t["rows"][1]["text"]) for t in tables] == [
        (1, 0, "medvěd"),
        (0, 1, "2 vlci"),
    ]
