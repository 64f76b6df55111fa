"""What the screen gives its room to in a fight, and whether it can be read."""

import pytest
from rich.color import Color, ColorSystem

from app.log.blocks import EntryBlocks
from app.widgets import map_drawing
from app.widgets.styles import STYLES, THEME
from tests.console.driving import console
from tests.material import HERE, fights, own_game

GROUNDS = [
    Color.parse(THEME.background),
    *(style.bgcolor for style in (map_drawing._LIT.floor, map_drawing._KNOWN.floor, map_drawing._AIMED)),
]


def luminance(colour, system):
    """As WCAG 2 defines it."""
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in colour.downgrade(system).get_truecolor().normalized
    ]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
@pytest.mark.parametrize(("style", "least"), [("party", 4.5), ("enemy", 4.5), ("neutral", 4.5), ("dim", 3)])
def test_tokens_stand_out_from_every_ground(system, style, least):
    for ground in GROUNDS:
        assert (luminance(STYLES[style].color, system) + 0.05) / (luminance(ground, system) + 0.05) >= least


async def test_every_foe_is_listed_on_the_smallest_screen_and_the_dead_share_a_row(tmp_path):
    game = fights.boss(tmp_path)
    game.do("add Vlk x2", "add Kostlivec x3", "hurt Zombie 1-2 99", "hurt Vlk 99")
    async with console(game.session) as screen:
        pane = screen.app.main_screen.panes.others
        shown = [row.text.plain for row in pane.rows[: pane.size.height]]
    assert [row.split()[0] for row in shown] == ["Morven", "Zombie", "Zlobr", "Kostlivec", "×"]
    assert "Zombie ×2, Vlk ×2" in shown[-1]


async def test_the_log_has_half_of_the_width_and_the_fallen_show_under_a_token():
    game = fights.guardroom()
    game.do("place Kroupa f2", "hurt Kroupa 99", "place Pipin f2")
    async with console(game.session, (120, 35)) as screen:
        assert screen.app.main_screen.panes.dice_log.region.width >= 60
        assert "×Pi" in screen.text


def last_block(game):
    blocks = EntryBlocks(game.session.history)
    return [line.text for line in blocks[len(blocks) - 1].lines]


def test_routine_folds_into_one_line():
    game = own_game("basic", "travel forest 1 day")
    assert "Used up: ration ×4, waterskin ×4" in last_block(game)
    game.do("add Vlk x3", "remove Vlk")
    assert last_block(game) == ["Taken off the table: Vlk 1, Vlk 2, Vlk 3"]
    assert game.do("learn Ylvael tma force").splitlines()[0] == "Ylvael z Jitřního hvozdu: spells +darkness"


async def test_a_rooms_text_is_on_the_screen_once():
    game = own_game("basic", f"import {HERE / 'barrow.md'}", "enter")
    async with console(game.session, (160, 45)) as screen:
        assert screen.text.count("Nízká klenba") == 1
