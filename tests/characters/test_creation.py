import pytest

from app.commands.requests import Done
from app.session.session import Session
from app.session.setup import Setup
from content.rulebook import RULEBOOK
from engine.characters.classes import CLASS_TRAITS, RACE_TRAITS
from engine.characters.creating import ATTRIBUTES, attribute_range
from engine.creatures.attributes import score
from tests.console.driving import console
from tests.support import Game, Talk


def scores(game, name):
    return [score(game.state, game.creature(name), attribute) for attribute in ATTRIBUTES]


def test_main_attributes_take_the_class_range_and_the_correction_and_the_rest_the_races_range():
    game = Game("basic", "create Dorn dwarf warrior dice 3 2 4 6 1 5 1 100")
    sheet = game.sheet("Dorn")
    assert scores(game, "Dorn") == [12 + 3 + 1, 6 + 2, 12 + 4 + 3, 7 + 6, 6 + 1]
    assert (sheet.hp, sheet.alignment, sheet.height, sheet.weight) == (10 + 4, "neutral", 110, 2000)
    assert game.reloaded().state == game.state


def test_what_is_typed_is_not_rolled():
    line = (
        "vytvoř Stará Bára elf kouzelník sil 7 obr 12 odl 6 int 20 chr 16 přesvědčení ZmD výška 150 váha 1100"
    )
    game = Game("basic")
    assert "k6" not in game.do(line + " peníze 3 zl 5 st")
    sheet = game.sheet("Stará Bára")
    assert (sheet.hp, sheet.alignment, sheet.coins) == (6 - 2, "chaotic good", 350)


def test_a_score_outside_the_range_warns_and_stands():
    game = Game("basic")
    assert "outside this race's and class's 3–8" in game.do("create Bo hobbit thief str 12")
    assert scores(game, "Bo")[0] == 12


def test_each_later_level_adds_a_die_and_at_least_one_hp():
    game = Game("basic", "create Iva elf wizard str 7 dex 12 con 6 int 20 cha 16 level 3 dice 1 6")
    assert (game["Iva"]["max_hp"], game.sheet("Iva").xp) == (4 + 1 + 4, 1250)


@pytest.mark.parametrize(
    ("race", "column"),
    [
        ("hobbit", "LG LG CG CG CG N N CE CE LE"),
        ("kuduk", "LG LG CG CG CG N N CE CE LE"),
        ("dwarf", "LG LG CG CG N N N CE CE LE"),
        ("elf", "LG LG LG CG CG CG N N CE CE"),
        ("human", "LG LG CG CG N N CE CE LE LE"),
        ("barbarian", "LG CG CG N N N CE CE LE LE"),
        ("kroll", "CG CG N N N CE CE CE LE LE"),
    ],
)
def test_alignment_follows_the_races_column(race, column):
    game = Game("basic", *(f"create P{face} {race} thief dice - - - - - {face}" for face in range(1, 11)))
    initials = [
        "".join(word[0] for word in c.sheet.alignment.upper().split()) for c in game.state.creatures.values()
    ]
    assert initials == column.split()


def test_every_race_and_class_rolls_within_its_ranges():
    game = Game("basic")
    assert (len(RULEBOOK[RACE_TRAITS]), len(RULEBOOK[CLASS_TRAITS])) == (7, 5)
    assert attribute_range(RULEBOOK, "kroll", "wizard", "int") == (8, 13)
    assert attribute_range(RULEBOOK, "human", "warrior", "cha") == (2, 17)
    for race in RULEBOOK[RACE_TRAITS]:
        for profession in RULEBOOK[CLASS_TRAITS]:
            game.do(f"create {race}-{profession} {race} {profession}")
            for attribute, value in zip(ATTRIBUTES, scores(game, f"{race}-{profession}"), strict=True):
                low, high = attribute_range(RULEBOOK, race, profession, attribute)
                assert low <= value <= high


def test_race_class_and_real_dice_are_asked_for():
    game = Game("basic", "dice party real")
    talk = Talk(game.session, "create Grum")
    assert talk.prompt.startswith("Grum: 1 human")
    talk.answer("kroll")
    talk.answer("war")
    assert talk.prompt == "Grum, STR: k6+12 + 3 race"
    for reply in ("6", *[""] * 7):
        outcome = talk.answer(reply)
    assert isinstance(outcome, Done)
    assert scores(game, "Grum")[0] == 21


def test_a_taken_name_is_refused():
    assert "already" in Game("basic", "add Vorok").refuses("create vorok elf thief")


async def test_the_guided_screen_makes_the_character(tmp_path):
    with Session.open(tmp_path / "save.toml", Setup("basic", 1)) as session:
        async with console(session) as gm:
            await gm.enter("create", "dwarf", "warrior")
            assert "rolled: 14–19" in gm.text
            await gm.enter("Dorn [/]", "strong")
            await gm.press("ctrl+s")
            assert "“strong”" in gm.text
            gm.app.focused.value = "17"
            await gm.press("ctrl+s")
            sheet = session.state[1].sheet
            assert (sheet.name, sheet.race, sheet.strength) == ("Dorn [/]", "dwarf", 17)


def test_training_costs_money_and_adds_the_class_die():
    game = Game("basic", "add Borin", "give Borin 5 zl", "hurt Borin 3", "xp Borin 449")
    assert "takes 450" in game.refuses("train Borin")
    assert "level 2" in game.do("xp Borin 1")
    game.do("train Borin dice 4")
    sheet = game.sheet("Borin")
    assert (sheet.level, sheet.coins, sheet.hp, game["Borin"]["hp"]) == (2, 300, 13 + 4 + 3, 17)
    game.do("xp Borin 450")
    assert "this takes 4 zl" in game.refuses("train Borin")
    game.do("train Borin for 0")
    assert game.reloaded().state == game.state


def test_above_level_five_the_sheet_gives_the_experience():
    game = Game("basic", "add Vorok", "edit Vorok level 5", "xp Vorok 8000", "give Vorok 20 zl")
    assert "no figure for level 6" in game.refuses("train Vorok")
    game.do("edit Vorok next_xp 7400")
    assert "last price is used: 13 zl" in game.do("train Vorok")
    assert "no figure for level 7" in game.refuses("train Vorok")


def test_of_a_party_those_who_are_ready_train():
    game = Game("basic", "add Borin, Bodo", "give party 9 zl", "xp party 500", "train party")
    assert [game.sheet(name).level for name in ("Borin", "Bodo")] == [2, 2]
