"""Each item is made and then used. Mana, gold, times and effects are the rulebook's."""

import pytest

from content.rulebook import RULEBOOK
from engine.creatures.load import carried
from engine.magic.powers import ALCHEMY
from tests.magic.support import game, items, survives_the_save
from tests.magic.test_every_spell import ROUND, SHIFT, hp, lasts, says

DAY = 144 * SHIFT


def then(line, check):
    return lambda played, log: check(played, played.do(line))


def shows(key, value):
    def check(played, log):
        assert played["Alba"][key] == value

    return check


def refuses(line, words):
    def check(played, log):
        assert words in played.refuses(line)

    return check


def lightens(played, log):
    before = carried(played.state, played.creature("Alba"))
    played.do("give Alba 3 torches")
    assert carried(played.state, played.creature("Alba")) == before
    assert "worn" in {thing["place"] for thing in played["Alba"]["things"]}


# Alba: STR +0, DEX +3, CON +2, 30 of 40 hp, defence 4, a dagger. A weapon or armour to work on is bought.
# The mana, the gold, the time, the rest of `use`, and what comes of it:
ITEMS = {
    "antigravitační cloumák": (10, 25, 2 * SHIFT, "", lasts("Alba", "levitating", SHIFT)),
    "čarovná rtuť": (4, 24, SHIFT, "", says("rolls towards gold")),
    "éterický olej": (7, 33, 3 * SHIFT, "dice 2", then("attack Ork Alba magic dice 17 1", hp("Alba", 30))),
    "lektvar chladných vod": (5, 12, SHIFT, "", then("hurt Alba 10 by fire", hp("Alba", 25))),
    "lektvar mlhovina": (5, 11, 3 * ROUND, "", lasts("Alba", "mist", 4 * SHIFT)),
    "lektvar obří síly": (25, 35, 2 * ROUND, "", shows("attack", 2 + 2)),
    "lektvar rudého kříže": (5, 10, SHIFT, "dice 6", hp("Alba", 38)),
    "lektvar vlády nad lykantropy": (8, 21, 2 * SHIFT, "Ork dice 60 2", lasts("Ork", "charmed", 2 * SHIFT)),
    "lektvar zmenšování": (4, 12, SHIFT, "", lasts("Alba", "tiny", 6 * SHIFT, defence=4)),
    "metamorfóza": (13, 50, 4 * SHIFT, "Ork", lasts("Alba", "shapeshifted", 3 * SHIFT, attack=3, defence=-1)),
    "pavoučí lektvar": (3, 15, SHIFT, "", lasts("Alba", "walks on walls", 2 * SHIFT)),
    "rychlost": (9, 29, 3 * ROUND, "", lasts("Alba", "hasted", 5 * ROUND)),
    "ochrana před ďábly": (50, 75, DAY, "", lasts("Alba", "warded from devils", 2 * SHIFT)),
    "ochrana před nemrtvými": (6, 20, 10 * ROUND, "", refuses("attack Kostlivec Alba", "come to blows")),
    "ochrana před neviděnými": (10, 60, SHIFT, "", lasts("Alba", "warded from the unseen", 3 * SHIFT)),
    "ochrana před démony": (10, 60, DAY, "", lasts("Alba", "warded from demons", 4 * SHIFT)),
    "ochrana před kouzly": (12, 19, 10 * ROUND, "", lasts("Alba", "warded from spells", 3 * SHIFT, mana=12)),
    "detekční hůlka": (40, 170, 4 * DAY, "", says("11 of 12 left")),
    "lakmusový papírek": (2, 5, SHIFT, "", says("parts with: litmus paper")),
    "píšťalka": (30, 25, 4 * DAY, "", says("7 of 8 left")),
    "čarovné brnění": (90, 30 + 20, 7 * DAY, "", shows("defence", 4 + 3)),
    "hvězdice-bumerang": (5, 10.6, DAY, "", then("attack Alba Ork dice 1 11", says("flies back"))),
    "kouzelný luk": (30, 120 + 16, 7 * DAY, "", shows("attack", 6 + 3)),
    "kouzelný štít": (95, 30 + 5, DAY, "", then("attack Ork Alba", says("+ 2 shield"))),
    "meč noci": (185, 75 + 24, 7 * DAY, "", then("attack Alba Kostlivec dice 1 1", hp("Kostlivec", 30))),
    "ohnivý meč": (80, 80 + 40, 7 * DAY, "", then("cast Alba světlo mana 4", says("mana 4 → 0"))),
    "plášť": (80, 10 + 10, 2 * DAY, "", then("attack Ork Alba behind", says("+ 1 screaming cloak"))),
    "prsten černé vodoměrky": (95, 201, 3 * DAY, "", says("walks fully laden on water")),
    "prsten knížete D'Raguly": (70, 426, 6 * DAY, "", then("attack Alba Ork", says("+ 1 ring of Prince"))),
    "prsten uhranutí": (280, 200, 7 * DAY, "", then("cast Alba hypnóza Ork", says("mana 12 → 8"))),
    "sluneční prsten": (225, 250, 5 * DAY, "", then("cast Alba modré blesky Ork dice 5", hp("Ork", 11))),
    "ebenová hůlka": (75, 130, 7 * DAY, "", then("cast Zora modré blesky Alba dice 1 1", says("mana 0 → 3"))),
    "elfí boty": (20, 88, 3 * DAY, "", then("thief Alba move silently", says(f"against {18 + 3} %"))),
    "kostka štěstí": (7, 80, 7 * DAY, "dice 4", lasts("Alba", "dazzling", 2 * DAY, cha=11)),
    "létající koště": (176, 10.1, 2 * DAY, "", lasts("Alba", "flying", None)),
    "pytel beztíže": (40, 150, 2 * DAY, "", lightens),
    "černá zhouba": (0, 48, 5 * SHIFT, "Ork dice 3 6", lasts("Ork", "immobile", 8 * SHIFT)),
    "jablečná vůně": (0, 70.02, 24 * SHIFT, "Ork dice 5 6", hp("Ork", 9)),
    "kurare": (0, 300, DAY, "Ork dice 2 12", hp("Ork", 4)),
    "Melenova pomsta": (1, 60, 10 * SHIFT, "Ork", then("wait 1 shift dice 6 6", hp("Ork", 10))),
    "bomba": (0, 70, 24 * SHIFT, "Ork", then("wait 1 round dice 3", hp("Ork", 10))),
    "ohnivá hlína": (0, 40, 8 * ROUND, "Ork dice 5 1 6", hp("Ork", 5)),
    "zubaté ostří": (0, 10, DAY, "", shows("damage", 3)),
}


@pytest.fixture(scope="module")
def ready():
    lines = ("edit Alba mana 300", "give Alba 500 zl", "hurt Alba 10")
    return game("add Alba", "add Zora", "add Ork", "add Kostlivec", *lines)


def test_an_alchemist_makes_these_items_and_no_others():
    made = {item.name for item in RULEBOOK[ALCHEMY].values() if item.making}
    assert len(made) == 43
    assert {RULEBOOK.find(ALCHEMY, name).name for name in ITEMS} == made


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_costs_and_does_what_the_rulebook_says(ready, name):
    mana, gold, time, rest, check = ITEMS[name]
    start = ready.state
    try:
        ready.do(f'make Alba "{name}" {"mana 12" if name == "ochrana před kouzly" else ""} dice 85')
        assert ready["Alba"]["mana"] == 300 - mana
        assert ready.sheet("Alba").coins == round(100 * (500 - gold))
        assert ready.state.clock - start.clock == time
        assert RULEBOOK.find(ALCHEMY, name).name in items(ready, "Alba")
        check(ready, ready.do(f'use Alba "{name}" {rest}'))
    finally:
        while ready.state is not start:
            ready.do("undo")


def test_all_of_them_survive_the_save(ready):
    assert survives_the_save(ready)
