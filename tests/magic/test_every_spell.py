"""Each spell is cast once. Costs, dice and times are the rulebook's."""

import pytest

from content.rulebook import RULEBOOK
from engine.magic.powers import SPELLS
from tests.magic.support import effect, game, items, seconds, survives_the_save

ROUND, SHIFT = 10, 600


def lasts(name, condition, time, **mods):
    def check(played, log):
        assert seconds(played, name, condition) == time
        assert effect(played, name, condition).mods.items() >= mods.items()

    return check


def hp(name, left):
    def check(played, log):
        assert played[name]["hp"] == left

    return check


def says(words):
    def check(played, log):
        assert words in log

    return check


def lacks(name, condition):
    def check(played, log):
        assert effect(played, name, condition) is None

    return check


def has_two_fruits(played, log):
    assert played.sheet("Zora").items == {"dangerous fruit": 2}
    assert "dangerous fruit" in items(played, "Zora")


# Ork: viability 2, 16 hp, INT 6 (-2), DEX +0, 5/3. Zora is three levels above it.
WIZARD = {
    "dým": ("mana 3 dice 1", 3, lasts(None, "smoke", 6 * SHIFT, wall=6)),
    "hyperprostor": ("blocked dice 1 4", 4, hp("Zora", 16)),
    "hypnóza": ("Ork dice 1 10 3", 4, lasts("Ork", "hypnotised", 3 * SHIFT)),
    "levitace": ("Vorok mana 5 dice 1", 5, lasts("Vorok", "levitating", 3 * SHIFT)),
    "magický štít": ("mana 5 dice 1", 5, lasts("Zora", "magic shield", 4 * ROUND)),
    "mágův velký mix": ("Ork dice 1 10", 5, hp("Ork", 0)),
    "Melenina krása": ("Vorok mana 12 dice 1 5", 12, lasts("Vorok", "dazzling", 2 * ROUND, cha=21 - 6)),
    "metamorfóza": ("Ork mana 22 dice 1", 22, lasts("Zora", "shapeshifted", 2 * SHIFT, attack=5, defence=2)),
    "modré blesky": ("Ork mana 7 dice 1 13", 7, hp("Ork", 3)),
    "Montyho čardáš": ("Ork mana 9 dice 1 9", 9, lasts("Ork", "dancing", 3 * ROUND)),
    "najdi neviděné": ("Ork mana 13 dice 1", 13, lasts("Ork", "made visible", 2 * ROUND)),
    "nebezpečné ovoce": ("mana 6 dice 1 1", 6, has_two_fruits),
    "neviditelnost": ("Vorok dice 1", 7, lasts("Vorok", "invisible", None)),
    "oheň": ("Ork range 6 dice 1 4 2", 12, hp("Ork", 11)),
    "ohnivý déšť": ("Ork, Zlobr dice 1 2 18", 35, hp("Zlobr", 14)),
    "protoplazma": ("Ork dice 1 7 6", 3, lasts("Ork", "slowed", 7 * ROUND)),
    "rychlost": ("Vorok mana 6 dice 1", 6, lasts("Vorok", "hasted", 3 * ROUND)),
    "sugesce": ("Ork dice 1 7", 9, lasts("Ork", "under suggestion", SHIFT)),
    "světlo": ("mana 6 dice 1 5", 6, lasts("Zora", "light", 5 * SHIFT, radius=3)),
    "ticho": ("mana 6 dice 1 2", 6, lasts("Zora", "silence", 2 * SHIFT, radius=2)),
    "tma": ("mana 8 dice 1 1", 8, lasts("Zora", "darkness", SHIFT, radius=2)),
    "vodní dech": ("Vorok mana 6 dice 1", 6, lasts("Vorok", "breathes water", 2 * SHIFT)),
    "zaklep": ("range 20 dice 1", 6, says("Opens any lock")),
    "zamkni": ("dice 1 12", 4, lasts(None, "magic lock", 12 * SHIFT)),
    "zelené blesky": ("Zlobr mana 7 dice 1 80 24", 7, hp("Zlobr", 8)),
    "Zenerova karta": ("Ork dice 1 1 5 3", 7, lasts("Ork", "entranced", 3 * ROUND)),
    "zlom kouzlo": ("Bodo dice 1 60", 6 + 4, lacks("Bodo", "hypnotised")),
}
RANGER = {
    "mluv se zvířaty": ("Vlk mana 7", 7, lasts("Hron", "speaks with animals", 3 * ROUND)),
    "najdi stopy": ("", 3, lasts("Hron", "keen tracker", 6 * SHIFT, tracking=25)),
    "najdi zvíře": ("range 2500 dice 60", 3, says("against 60 %")),
    "neutralizuj jed": ("Vorok dice 2", 6, hp("Vorok", 18 + 12 - 2)),
    "uzdrav lehká zranění": ("Vorok dice 6", 3, hp("Vorok", 18 + 7)),
    "uzdrav nemocného": ("Vorok", 12, lacks("Vorok", "lycanthropy")),
    "uzdrav těžká zranění": ("Vorok dice 9", 5, hp("Vorok", 18 + 11)),
    "zmam osobu": ("Ork dice 60", 10, lasts("Ork", "charmed", 72 * SHIFT)),
}


@pytest.fixture(scope="module")
def ready():
    names = ("Zora", "Hron", "Mira", "Bodo", "Vorok", "Ork", "Zlobr", "Vlk")
    return game(
        *(f"add {name}" for name in names),
        "cast Mira hypnóza Bodo force dice 1 1 3",
        "set Vorok lycanthropy",
        "trap Vorok con 7 1-6/2-12 dice 1 12",
    )


def test_the_book_has_these_spells_and_no_others():
    assert (len(WIZARD), len(RANGER)) == (27, 8)
    schools = {spell.cs: spell.school for spell in RULEBOOK[SPELLS].values()}
    assert schools == dict.fromkeys(WIZARD, "wizard") | dict.fromkeys(RANGER, "ranger")


@pytest.mark.parametrize("name", [*WIZARD, *RANGER])
def test_a_spell_costs_and_does_what_the_rulebook_says(ready, name):
    caster, full = ("Zora", 200) if name in WIZARD else ("Hron", 15)
    rest, cost, check = (WIZARD | RANGER)[name]
    log = ready.do(f"cast {caster} {name} {rest}")
    try:
        assert ready[caster]["mana"] == full - cost
        check(ready, log)
    finally:
        ready.do("undo")


def test_all_of_them_survive_the_save(ready):
    assert survives_the_save(ready)
