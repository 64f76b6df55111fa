"""Making an adventure in the console and at the table, its pictures, and a party that splits."""

import asyncio

import pytest

from app.console.tips import tip_for
from app.views.key import key_view
from content.dungeons.source import Source
from content.pictures import picture_at
from engine.board.hexes import Hex
from engine.core.refusal import Refusal
from engine.dungeon.memory import layout_of
from engine.places.documents import Picture
from tests.console.driving import console
from tests.material import HERE
from tests.support import Game

TOMB = """# Hrobka

## Vesnice Lhota

> Pár chalup.

## Hrobka sama

```
#########
#@1..+2>#
#########
```

## 1. Síň

> Prach. ![síň](obrazky/sin.png)

## 2. patro

```
#######
#<3...#
#######
```

## 3. Krypta

Kdo se napije: Odl 6, jinak zezelená.
"""


@pytest.fixture
def tomb(tmp_path):
    (tmp_path / "hrobka.md").write_text(TOMB, encoding="utf-8")
    return Game("basic", "add Vorok, Lira", f"import {tmp_path / 'hrobka.md'}", "enter")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_what_was_not_edited_is_kept_byte_for_byte(tmp_path, encoding):
    path, text = tmp_path / "a.md", "# Čeněk  \r\nžlutý\nkůň\r\n\r\nkonec"
    path.write_bytes(text.encode(encoding))
    source = Source(path)
    source.write(source.text.replace("kůň", "kůň\núpěl"))
    assert path.read_bytes() == text.replace("kůň", "kůň\r\núpěl").encode(encoding)


def test_a_change_made_elsewhere_is_never_overwritten(tmp_path):
    (path := tmp_path / "a.md").write_text("one")
    source = Source(path)
    path.write_text("two")
    with pytest.raises(Refusal):
        source.write("three")
    assert path.read_text() == "two"


async def warnings_of(screen):
    while not screen.app.screen.warnings.option_count:
        await asyncio.sleep(0.05)
    return screen.app.screen.warnings


async def test_a_warning_leads_to_its_line_and_a_room_is_drawn_and_saved(tomb, tmp_path):
    async with console(tomb.session, (120, 35)) as screen:
        await screen.enter("edit adventure")
        (await warnings_of(screen)).focus()
        await screen.press("end", "enter")
        editor = screen.app.screen
        assert "Odl 6" in editor.area.document.get_line(editor.area.cursor_location[0])
        await screen.press(
            "f6", "right", "right", "down", "d", "down", "space", "right", "down", "r", "escape"
        )
        assert "not saved" in screen.text
        await screen.press("ctrl+s", "escape")
    assert "#<3...#\n###+###\n###4.#\n###..#" in (tmp_path / "hrobka.md").read_text(encoding="utf-8")
    tomb.do("enter Hrobka 4")


async def test_a_new_adventure_starts_from_an_example_that_has_no_warning(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A test's session has no folder of its own.
    for line in ("new adventure", "nové dobrodružství"):
        game = Game("basic", "add Vorok")
        async with console(game.session, (120, 35)) as screen:
            await screen.enter(line)
            assert (await warnings_of(screen)).option_count == 1
            await screen.press("ctrl+s")
        game.do("go Alder", "give Vorok 3 zl", "buy Vorok rope", "go cellar force")


def test_a_room_its_name_and_a_trap_are_made_on_the_spot(tomb):
    tomb.do("room dig c4-e5 name Kaple", "room 1 name Předsíň", "room trap dex 7 -/k6 at e2")
    layout = layout_of(tomb.state)
    assert (layout.room_at(Hex.parse("e5")), layout.rooms[4].name, Hex.parse("e2") in layout.traps) == (
        4,
        "Kaple",
        True,
    )
    assert key_view(tomb.state).title == "1. Předsíň"
    assert "is a line" in tomb.do("floor b2-d4")


def test_the_party_splits_between_levels_and_places(tomb):
    tomb.do("go 2", "go down only Lira")
    assert (tomb.json["dungeon"]["level"], tomb["Vorok"]["away"], tomb["Lira"]["away"]) == (2, True, False)
    tomb.do("go Lhota only Vorok")
    assert (tomb.json["place"], tomb["Vorok"]["away"], tomb["Lira"]["away"]) == ("Vesnice Lhota", False, True)
    tomb.do("go 3 only Lira")
    assert (tomb.json["dungeon"]["level"], tomb["Vorok"]["away"]) == (2, True)
    tomb.do("go Lhota")
    assert (tomb["Vorok"]["away"], tomb["Lira"]["away"]) == (False, False)


def test_a_picture_is_shown_with_its_room_and_only_from_the_documents_folder(tomb, tmp_path):
    assert "![" not in tomb.do("read")
    assert tomb.state.part(Picture).name == "obrazky/sin.png"
    tomb.do("show off")
    assert not tomb.state.part(Picture).name
    (tmp_path / "inner").mkdir()
    for name in ("out.png", "inner/in.png", "inner/notes.txt"):
        (tmp_path / name).write_bytes(b"x")
    (tmp_path / "inner/link.png").symlink_to(tmp_path / "out.png")
    assert picture_at(tmp_path / "inner/a.md", "in.png").name == "in.png"
    for name in ("../out.png", "link.png", "notes.txt", str(tmp_path / "out.png"), "\0"):
        with pytest.raises(Refusal):
            picture_at(tmp_path / "inner/a.md", name)


def test_a_change_made_in_another_editor_is_noticed_and_offered(tomb, tmp_path):
    assert not tip_for(tomb.session).text
    (tmp_path / "hrobka.md").write_text(TOMB.replace("Síň", "Předsíň"), encoding="utf-8")
    tomb.do(tip_for(tomb.session).line)
    assert (key_view(tomb.state).title, tip_for(tomb.session).text) == ("1. Předsíň", "")


def test_the_doors_in_a_rooms_prose_are_offered():
    game = Game("basic", "add Vorok", f"import {HERE / 'plain-key.txt'}", "enter", "go B2")
    assert tip_for(game.session).line == "door Vorok 8"
    game.do(tip_for(game.session).line, "go B4")
    assert tip_for(game.session).line == "search 20"
    game.do(tip_for(game.session).line)
