"""A document that is imported again: what the table added stays, and what the document has lost goes."""

from random import Random

import pytest

from engine.adventuring.carry_over import carry_over
from engine.core.events import replay
from engine.core.state import State
from engine.dungeon.key import DUNGEONS
from engine.dungeon.memory import Delving, layout_of, memory_of
from engine.places.adding import Additions
from engine.places.road import journey_of
from engine.places.rows import PLACES, SHOPS, TABLES
from tests.material import HERE
from tests.support import Game

BARROW = (HERE / "barrow.md").read_text(encoding="utf-8")
ADDED = ("enter", "room dig t14-x16 name Kaple", "room 1 name Předsíň", "room trap dex 7 -/k6 at c3")


@pytest.fixture
def read(tmp_path):
    def importing(*changes):
        text = BARROW
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "barrow.md").write_text(text, encoding="utf-8")
        return f"import {tmp_path / 'barrow.md'}"

    return importing


def names(game):
    return {number: room.name for number, room in layout_of(game.state).rooms.items()}


def test_the_same_document_changes_nothing_that_was_added(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    before = game.state.book[DUNGEONS]
    game.do(read(), read())
    assert game.state.book[DUNGEONS] == before
    assert game.reloaded().moments[-1].state == game.state


def test_additions_go_on_to_the_next_evening(read):
    state = Game("house", "add Vorok", read(), *ADDED).state
    tomorrow = replay(State(book=state.book), carry_over(state, Random(1)))
    assert tomorrow.part(Additions) == state.part(Additions)


def test_additions_move_with_the_drawing(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    game.do(read(("```\n####", "```\n" + ("#" * 26 + "\n") * 2 + "####"), ("q3", "q5")))
    layout = layout_of(game.state)
    assert str(layout.plan.numbers[8]) == "t16"
    assert "c5" in map(str, layout.traps) and "c3" not in map(str, layout.traps)


def test_a_dug_room_gives_its_number_to_a_written_one(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    game.do(
        read(("#......#..........#......#", "#......#..........#.....8#"), ("## 7.", "## 8. Kout\n\n## 7."))
    )
    assert (names(game)[8], names(game)[9]) == ("Kout", "Kaple")


def test_a_name_that_the_document_has_changed_since_wins(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    game.do(read(("Vstupní síň", "Brána")))
    assert (names(game)[1], names(game)[8]) == ("Brána", "Kaple")


def test_a_dug_room_whose_rock_is_taken_is_told_of(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    last_row = "#######............#######\n" + "#" * 26
    log = game.do(
        read((last_row, last_row.replace(".#######", ".+..8..#")), ("## 7.", "## 8. Kout\n\n## 7."))
    )
    assert "has no place in the new key: Kaple" in log


def test_a_renamed_dungeon_keeps_the_party_and_its_past(read):
    game = Game("house", "add Vorok", read(), *ADDED)
    game.do(read(("# Mohyla u Černé tůně", "# Morvenova mohyla")))
    assert game.state.part(Delving).inside == "Morvenova mohyla"
    assert "Mohyla u Černé tůně" not in game.state.book[DUNGEONS]
    assert names(game)[8] == "Kaple" and 1 in memory_of(game.state).rooms("visited")
    assert game.reloaded().moments[-1].state == game.state


def test_a_renamed_road_keeps_the_party_and_the_days_that_are_left(read):
    game = Game("house", "add Vorok", read(), "go Cesta", "travel for 1 day dice 6")
    game.do(read(("Cesta hvozdem", "Stezka hvozdem")))
    assert not any(name.startswith("Cesta") for name in game.state.book[PLACES])
    assert [table.place for table in game.state.book[TABLES].values()] == [game.state.part(Delving).place]
    assert journey_of(game.state).days == 1


def test_a_removed_place_takes_its_shop_with_it(read):
    game = Game("house", "add Vorok", read(), "go Vesnice")
    game.do(read((BARROW[BARROW.index("## Vesnice") : BARROW.index("## Cesta")], "")))
    assert len(game.state.book[PLACES]) == 1
    assert not game.state.book[SHOPS] and not game.state.part(Delving).place
