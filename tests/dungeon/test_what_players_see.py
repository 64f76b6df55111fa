"""Players get what they have seen, and two dungeons that differ only in the unseen look the same to them."""

from random import Random

import pytest

from app.audience.beats import beats_of
from app.audience.drawing import draw_scene
from app.audience.log import PublicLog, tell_step
from app.audience.own_grid import view_on_own_grid
from app.audience.view import players_view
from app.commands.requests import Done
from app.console.player_mode import PlayerMode
from app.export.for_players import players_document
from app.export.html import as_html
from app.session.session import Session
from app.watch.feed import Feed
from app.watch.screen import Watch
from tests.console.driving import console
from tests.dungeon.support import TOMB, delve, level, plan, public

HALL = plan("#" * 40, "#@" + "." * 37 + "#", "#" * 40)


def seen_in_row(game, row="2"):
    return [at[:-1] for at in public(game)["dungeon"]["seen"] if at[-1] == row]


@pytest.mark.parametrize(
    ("party", "light", "last"),
    [
        ("Vorok", "wait 1 round", "c"),
        ("Vorok", "light Vorok", "h"),
        ("Vorok", "light Vorok lantern", "j"),
        ("Borin", "wait 1 round", "v"),
    ],
)
def test_touch_a_torch_a_lantern_and_infravision_reach_1_6_8_and_20(party, light, last):
    assert seen_in_row(delve(HALL, light, party=party, torch=False))[-1] == last


def test_a_shut_door_hides_a_lit_room_and_an_open_one_shows_it():
    game = delve(TOMB, torch=False)
    assert "h3" not in public(game)["dungeon"]["seen"]
    game.do("door f3 open")
    assert "l3" in public(game)["dungeon"]["seen"]


def test_infravision_misses_the_undead():
    more = (
        "[[dungeon.room]]\nnumber = 2\n"
        'creatures = [{ name = "zombie", at = "g2" }, { name = "orc", at = "h2" }]'
    )
    game = delve(plan("##########", "#@.'2....#", "##########", more=more), party="Borin", torch=False)
    assert [c["name"] for c in public(game)["creatures"]] == ["Borin", "Ork"]
    game.do("light Borin")
    assert [c["name"] for c in public(game)["creatures"]] == ["Borin", "Ork", "Zombie"]


def test_a_remembered_hex_is_as_it_was_last_seen():
    game = delve(plan("#" * 30, "#@.+" + "." * 25 + "#", "#" * 30), "go z2")
    before = players_view(game.state)
    game.do("door d2 locked", "wall b2", "add Ork hidden", "place Ork f2")
    assert players_view(game.state) == before
    game.do("reveal Ork")
    assert public(game)["creatures"][-1]["hex"] is None
    game.do("remove Ork", "go e2")
    assert public(game)["dungeon"]["doors"] == {"d2": "shut"}


KNOWN = [
    "##############",
    "#1.....#2....#",
    "#.@....+.....#",
    "#......#.....#",
    "####L#########",
]
GUARDS = (
    '[[dungeon.room]]\nnumber = 2\nread = "Ashes."\nlit = true\n'
    'creatures = [{ name = "goblin", hp = 5, at = "m2" }%s]\n'
)
PLAIN = plan(*KNOWN, "####.#########", "##############", more=GUARDS % "")
SECRETIVE = plan(
    *[row + "#" * 60 for row in KNOWN[:-1]],
    "##S#L######S##" + "#" * 60,
    "#3....^#4" + "." * 50 + ">#",
    *["#......#" + "." * 64 + "#"] * 40,
    more=GUARDS % ', { name = "ghoul", hidden = true, at = "m4" }'
    + 'name = "Ghoul lair"\nnotes = "Ghoul"\ntreasure = "Ghoul ring"\nplainness = -100\n'
    + '[[dungeon.room]]\nnumber = 3\nlit = true\ncreatures = "ghoul x9"\n'
    + '[[dungeon.door]]\nat = "c5 l5"\nplainness = -100\n[[dungeon.trap]]\nat = "b4"\nplainness = -100\n',
) + level("#####", "#<9.#", "#####")
LINES = [
    *("go e2", "go f3", "go 2", "go 1", "go e4", "go e5", "go c5", "go l5", "go z9", "go k3 only Bodo"),
    *("go east", "go north", "search", "search Bodo mechanisms", "notice", "listen", "read 2", "douse"),
    *("light Vorok", "door h3 shut", "door h3 open", "try Bodo find object", "wait 10 min", "undo"),
    *("leave", "enter Tomb", "formation Bodo", "hurt Goblin 1"),
]


def everything_public(game):
    log, mode = PublicLog(), PlayerMode(game.session)
    log.follow(game.session.history)
    typed = [
        (mode.read(line), mode.complete(line)) for line in ("go ", "go 3", "go bz9", "door c5", "enter ")
    ]
    beats = beats_of(tell_step(game.session.history.steps()[-1]))
    return (
        players_view(game.state),
        public(game),
        log.blocks,
        typed,
        [(b, b.seconds, b.view, b.ways) for b in beats],
    )


def two_evenings(seed, length=25):
    random, games = Random(seed), [delve(text, "go 2") for text in (PLAIN, SECRETIVE)]
    for _ in range(length):
        line = random.choice(LINES)
        one, other = (isinstance(game.session.submit(line), Done) for game in games)
        assert one == other, line
        assert everything_public(games[0]) == everything_public(games[1]), line
    return games


@pytest.mark.parametrize("seed", range(6))
def test_view_json_log_and_export_are_the_same(seed):
    one, other = (as_html(players_document("x", game.session.history)) for game in two_evenings(seed))
    assert one == other
    assert 'class="way" d="M' in one and "Ghoul" not in one


def picture(app):
    return [list(strip) for strip in app.screen._compositor.render_strips()]


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_both_screens_are_the_same_to_the_colour(size, tmp_path):
    pictures = []
    for number, game in enumerate(two_evenings(1, 8)):
        Session.create(
            save := tmp_path / f"{number}.toml", game.session.header, game.session.history.entries
        ).close()
        watch = Watch(Feed(save))
        async with watch.run_test(size=size) as pilot:
            await pilot.pause()
            pictures.append([picture(watch)])
        async with console(game.session, size) as gm:
            await gm.press("f9")
            await gm.pilot.pause()
            pictures[-1].append(picture(gm.app))
    assert pictures[0] == pictures[1]


def test_a_hidden_member_of_the_party_shows_nothing_by_its_torch_or_its_eyes():
    lines = ("add Borin", "hide Borin", "place Borin p2", "wait 1 round")
    plain, secretive = (delve(HALL, party="Vorok", torch=False) for _ in range(2))
    plain.do(*lines[:2], "remove Borin", lines[3])
    secretive.do(*lines[:3], "light Borin force", "undo", lines[3])
    assert seen_in_row(secretive) == seen_in_row(plain)
    lit = delve(HALL, "hide Bodo", "light Bodo force", "wait 1 round", torch=False)
    assert seen_in_row(lit)[-1] < "h"


def test_where_the_seen_part_lies_in_the_plan_does_not_reach_the_players():
    rows = ["########", "#@...+.#", "########"]
    shifted = ["#" * 28] * 4 + ["#" * 20 + row for row in rows]
    logs = []
    for game in (delve(plan(*rows), "go e2", "door f2 open"), delve(plan(*shifted), "go y6", "door z6 open")):
        log = PublicLog()
        log.follow(game.session.history)
        logs.append(
            (log.blocks, view_on_own_grid(game.state).party, draw_scene(view_on_own_grid(game.state)))
        )
    assert logs[0] == logs[1]
