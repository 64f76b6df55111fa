"""The figures.

Vorok attacks with 7 weapon + 3 STR = 10 and damage −1. An orc has 16 hp, defence 2, attack 5 and damage +1.
"""

import icepool
import pytest

from app.summaries.chapters import chapters, encounters
from app.summaries.counting import figures
from app.summaries.in_characters import chart_lines
from app.summaries.luck import mean_and_variance
from app.summaries.summary import encounter_summary, session_summary
from engine.core.dice import Dice
from tests.support import Game

FIRST, SECOND = (10 + 1) - (2 + 5) - 1, (10 + 8) - (2 + 1) - 1
"""The damage of his two blows that stand: attack less defence, and the sword's −1."""


def rows(grid):
    return {
        row[0].text: {heading: cell.text for heading, cell in zip(grid.headings, row, strict=True)}
        for row in grid.rows
    }


@pytest.fixture
def game():
    return Game(
        "basic",
        "add Vorok",
        "add Ork",
        "fight dice 6 1",
        "attack Vorok Ork dice 1 5",
        "attack Ork Vorok dice 1 5",  # 5 + 1 does not beat Vorok's 5 armour + 5
        "round dice 5 2",
        "attack Vorok Ork dice 5 1",
        "undo",
        "attack Vorok Ork dice 8 1",
        "end",
        "hurt Vorok 4",
        "heal Vorok 9",
        "add Vlk",
        "fight dice 2 1",
    )


def test_encounters_run_from_fight_to_end(game):
    found = chapters(game.session.history.steps())
    assert [(c.encounter, c.steps[0].number, c.steps[-1].number) for c in found] == [
        (0, 1, 2),
        (1, 3, 10),
        (0, 11, 13),
        (2, 14, 14),
    ]
    assert [chapter.title for chapter in found[1::2]] == ["Encounter 1: Ork", "Encounter 2: Vlk"]


def test_an_encounter_counts_only_what_stands(game):
    summary = encounter_summary(encounters(game.session.history.steps())[0])
    deeds = rows(summary.deeds)
    assert [deeds["Vorok"][key] for key in ("Hits", "Dealt", "Hardest", "Felled")] == [
        "2/2",
        str(FIRST + SECOND),
        str(SECOND),
        "1",
    ]
    assert [deeds["Ork"][key] for key in ("Hits", "Dealt", "Taken")] == ["0/1", "·", str(FIRST + SECOND)]
    assert [line.text for line in summary.falls] == ["Vorok → Ork: dead (round 2, entry 9)"]
    assert summary.facts == "2 rounds · entries 3–10"
    assert [int(gauge.text) for gauge in summary.chart.lanes[1].gauges] == [
        16,
        16 - FIRST,
        16 - FIRST,
        max(0, 16 - FIRST - SECOND),
    ]
    assert summary.chart.marks == [(0, "1"), (2, "2")]


def test_the_session_counts_what_happens_between_fights_too(game):
    summary = session_summary(game.session.history)
    assert [rows(summary.deeds)["Vorok"][key] for key in ("Taken", "Healed")] == ["4", str(min(9, 4))]
    assert summary.facts.startswith("2 encounters · 3 rounds")


def test_dice_are_set_against_their_expectation(game):
    dice = rows(session_summary(game.session.history).dice)
    assert list(dice["Vorok"].values())[1:] == ["k6+", "3", f"{(1 + 5 + 8) / 3:.1f}", "4.2", "as expected"]
    assert list(dice["enemies"].values())[1:] == ["k6", "3", f"{(1 + 2 + 1) / 3:.1f}", "3.5", "far below"]


@pytest.mark.parametrize("sides", [2, 6, 10])
@pytest.mark.parametrize("open_", [False, True])
def test_expectation_agrees_with_icepool(sides, open_):
    die = icepool.d(sides).explode(depth=50) if open_ else icepool.d(sides)
    assert mean_and_variance(Dice(1, sides, open=open_)) == pytest.approx((die.mean(), die.variance()))


def test_bleeding_is_the_deed_of_who_opened_the_wound():
    game = Game("house", "add Vorok", "add Ork", "attack Ork Vorok dice 13 4")
    blow = (5 + 13) - (5 + 4) + 1
    game.do("hurt Vorok 15", "wait 1 rounds dice 5")
    counted = figures(game.session.history.steps())
    orc = counted.records[2]
    assert (orc.criticals, orc.dealt, orc.felled) == (1, blow + 5, 1)
    assert [(fall.who, fall.by, fall.cause) for fall in counted.falls] == [(1, 2, "bleeding")]


@pytest.mark.parametrize(("rules", "criticals"), [("house", 1), ("basic", 0)])
def test_a_critical_that_kills_counts_where_there_are_criticals(rules, criticals):
    game = Game(rules, "add Vorok", "add Ork", "attack Vorok Ork dice 14 1")
    assert game["Ork"]["status"] == "dead"
    assert figures(game.session.history.steps()).records[1].criticals == criticals


def test_a_long_chart_fits_its_width_and_ends_on_the_last_hp():
    game = Game("basic", "add Obr hp 200 attack 1 defence 1", *["hurt Obr 2"] * 100)
    (line,) = chart_lines(session_summary(game.session.history).chart, "round", 60)
    assert len(line.text) <= 60
    assert line.text.endswith("▁·  200 → 0")
