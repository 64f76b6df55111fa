"""Rooms in notes, recaps, searches and the chronicle; and the sheet to print."""

import pytest

from app.export.chronicle import chronicle
from app.summaries.chapters import encounters
from tests.campaign.evenings import drd_, play
from tests.catalogue import ROOT
from tests.console.driving import console
from tests.dungeon.support import TOMB, delve
from tests.fights import table

FIRST = ("add Vorok", "light Vorok", "rules noise-percent=0", "enter Tomb", "go 2", "read", "fight")


@pytest.fixture
def evenings(tmp_path):
    (tmp_path / "tomb.toml").write_text(TOMB, encoding="utf-8")
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    play(first, f"load {tmp_path / 'tomb.toml'}", *FIRST, "hurt goblin 99", "end", "note <b>A secret</b>")
    play(second, "go 1", "go 2", "say <i>Dawn</i>", after=first)
    return first, second


def test_a_note_that_names_a_room_shows_on_entering_it():
    game = delve(TOMB, "note The guardroom floods at dusk", "note místnost 2 smrdí", "note room 20 is dry")
    told = game.do("go 2")
    assert ("floods" in told, "smrdí" in told, "dry" in told) == (True, True, False)
    assert "floods" in game.do("room")


def test_only_the_gms_recap_names_the_rooms(evenings):
    theirs, own = (play(evenings[1], line)["message"] for line in ("recap", "recap secret"))
    assert ("“Cold ashes.”" in theirs, "Guardroom" in theirs, "2. Guardroom" in own) == (True, False, True)


def test_find_leads_to_each_entering_of_a_room(evenings):
    assert play(evenings[1], "find guardroom")["message"].splitlines() == [
        "now: Tomb · 2. Guardroom",
        "second, 2: go 2 → Tomb · 2. Guardroom",
        "first, 6: go 2 → Tomb · 2. Guardroom",
    ]


def test_a_fight_is_named_after_its_room_or_encounter(evenings, tmp_path):
    assert "Encounter 1: Guardroom (" in drd_("export", evenings[0]).output
    play(tmp_path / "road.toml", "add Vorok", "encounter goblin ambush", "fight")
    assert "Encounter 1: goblin ambush (" in drd_("export", tmp_path / "road.toml").output
    assert "ambush" not in drd_("export", tmp_path / "road.toml", "--players").output


@pytest.mark.parametrize("kind", ["text", "md", "html"])
def test_the_chronicle_has_every_evening_and_the_players_no_secret(evenings, kind):
    own, theirs = (
        drd_("export", evenings[1], "--campaign", "--format", kind, *whose).output
        for whose in ((), ["--players"])
    )
    assert all(
        0 < text.index("Evening 1: first") < text.rindex("Evening 2: second") for text in (own, theirs)
    )
    assert all(secret in own and secret not in theirs for secret in ("A secret", "Guardroom", "spider"))
    assert "Dawn" in theirs
    assert kind == "text" or "<i>Dawn" not in theirs


def test_an_evening_spent_on_the_spot_takes_no_way_off_the_chronicles_map(evenings, tmp_path):
    play(third := tmp_path / "third.toml", "say Rest", after=evenings[1])
    two, three = (chronicle(save, players=False).maps for save in (evenings[1], third))
    assert two[-1].paths["way"] and [each.paths for each in three] == [each.paths for each in two]


def test_a_chronicle_with_an_evening_gone_says_so(evenings):
    evenings[0].unlink()
    result = drd_("export", evenings[1], "--campaign")
    assert (result.exit_code, "is not there" in result.stderr, "Dawn" in result.stdout) == (0, True, True)


def test_the_printed_sheet_holds_nothing_secret(tmp_path):
    save = tmp_path / "evening.toml"
    play(save, "add Mira", 'give Mira "<b>idol"', "secret set Mira cursed attack -2", "note Mira lies")
    page = drd_("export", save, "--sheet", "mir").output
    assert all(text in page for text in ("<h1>Mira</h1>", "blue bolts", "&lt;b&gt;idol", "<b>18</b> / 18"))
    assert not any(text in page for text in ("cursed", "lies"))
    assert "which has: Mira" in drd_("export", save, "--sheet", "Vorok").stderr


async def test_the_console_imports_an_adventure():
    game = table("basic", "Vorok")
    async with console(game.session) as gm:
        await gm.enter(f"import {ROOT}/tests/dungeon/hrobka.md", "enter")
    assert game.json["dungeon"]["visited"] == [1]


@pytest.mark.parametrize(
    ("places", "blows", "room"),
    [
        (("Vorok h3", "Bodo h2", "Goblin 1 e3", "Goblin 2 i3"), ["attack Vorok Goblin 2 force"], "Guardroom"),
        (
            ("Vorok f3", "Bodo e3", "Goblin 1 g3", "Goblin 2 k4"),
            ["attack Goblin 1 Vorok force"] * 3,
            "Guardroom",
        ),
        (("Vorok d3", "Bodo c2", "Goblin 1 e3", "Goblin 2 k4"), ["attack Goblin 1 Vorok force"] * 3, "1"),
    ],
)
def test_a_fight_is_named_after_the_room_where_it_is_fought(places, blows, room):
    game = delve(TOMB, "go 2", *(f"place {each} force" for each in places), "edit Goblin max hp 99")
    game.do(*([] if game.state.fight else ["fight"]), *blows)
    (fight,) = encounters(game.session.history.steps())
    assert room in fight.place
