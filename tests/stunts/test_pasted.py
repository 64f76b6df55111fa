"""Spells, things and tables of levels, as a GM pastes them."""

import pytest

from app.subjects.encounters.importing import import_text, loading
from app.subjects.stunts.describing import effect_text
from content.rulebook import RULEBOOK
from engine.core.state import State
from tests.console.driving import console
from tests.material import HERE, own_game
from tests.support import Game


def blocks(text):
    return import_text(State(book=RULEBOOK), text).blocks


def spell(prose, mana="5 magů", trap="0", casting="1 kolo"):
    lines = (
        f"Kouzlo X\nMagenergie: {mana}\nPast: {trap}\nDosah: 100 sáhů\nVyvolání: {casting}\nTrvání: 3 kola"
    )
    (block,) = blocks(f"{lines}\n{prose}")
    return block.row


def pasted(game, text):
    game.session.perform(loading(import_text(game.state, text)), "import")


@pytest.mark.parametrize(
    ("trap", "prose", "line"),
    [
        ("Obr ~ 11 ~ ½", "Kouzlo ubere 20+2k6 žt, při úspěchu 10+1k6.", "dex ~ 11 ~ k6+10/2k6+20"),
        ("0", "Výbuch zraní každého za 2 - 7 životů.", "k6+1"),
        ("0", "Cíl usne.", "asleep 3 rounds"),
        ("0", "Oběti charisma klesne na jedna.", "cha = 1 3 rounds"),
        ("Obr ~ 7 ~ ½", "Mráz způsobí 3k6 zranění.", "dex ~ 7 ~ half/3k6 frost"),
        ("Odl ~ 7", "Jed ubere 2k6 životů. Při úspěchu jen polovinu.", "con ~ 7 ~ half/2k6 poison"),
        ("0", "Dotyk vyléčí 1k6+2 životů za každé 3 magy.", "heal k6+2 per 3 mana"),
        ("0", "Cíl získá +1 k útoku a obraně na 1k6 kol.", "attack +1 and defence +1 k6 rounds"),
        ("0", "Síla se zvýší o 3 a obratnost klesne o 2.", "str +3 and dex -2 3 rounds"),
        (
            "Sil ~ 8 ~ 0",
            "Náraz zraní cíl za 1k6 životů a srazí ho na zem.",
            "str ~ 8 ~ -/k6 and prone 3 rounds",
        ),
        ("0", "The ray deals 2d6 fire damage.", "2k6 fire"),
        ("0", "Účinek: Odl ~ 6 ~ nic/spí 2 směny", "con ~ 6 ~ -/asleep 2 shifts"),
        ("Obr ~ 7 ~ ½", "Effect: 2k6 lightning", "dex ~ 7 ~ half/2k6 lightning"),
        ("0", "Kouzelník vidí skrz zdi do vzdálenosti 2k6 sáhů.", ""),
        ("Obr ~ 7 ~ 1/2 zranění / plné zranění", "Cíl ztratí 3k6 životů.", "dex ~ 7 ~ half/3k6"),
        ("Sil ~ 6 ~ nic/sražení", "Pěst udeří cíl za 1k6+2 životů.", "str ~ 6 ~ -/prone 3 rounds and k6+2"),
        ("Sil ~ 7 ~ nic/odhození", "Vichr odhodí tvora o 3 sáhy dozadu.", "str ~ 7 ~ -/push 3"),
        ("0", "Za každé 2 vložené magy ubere jiskra 1-6 životů.", "k6 per 2 mana"),
        ("0", "Kouzlo zbaví postiženého slepoty.", "cure blinded"),
        ("0", "Vybuchne a všem do 2 sáhů ubere 3k6 životů.", "3k6, radius 2"),
        ("0", "Za každé 2 magy se obratnost zvedne o 1.", ""),
        ("0", "Kouzelník zjistí, zda tvor ztratil více než 10 životů.", ""),
        ("0", "Na meč s bonusem +1 k útoku nestačí.", ""),
        ("0", "Cíl nemůže usnout a je imunní vůči zpomalení.", ""),
        ("0", "Zraní za 1k6 životů za každou úroveň kouzelníka.", ""),
        ("0", "Pokud cíl promluví, ztratí 2k6 životů.", ""),
    ],
)
def test_prose(trap, prose, line):
    row = spell(prose, trap=trap)
    assert effect_text(RULEBOOK, row) == line
    assert row.judged == (not line)


def test_it_shows_what_it_has_read_and_from_which_words():
    game = Game("basic")
    assert "read as “2k10 lightning”, from: Blesk zraní cíl za 2k10 životů." in game.do(
        f"import {HERE / 'spells.txt'}"
    )


def test_mana_for_range_and_for_arrows():
    game = Game("basic", "add Mira", "add Zlobr", "edit Mira mana 99")
    pasted(
        game,
        "Jiskra\nMagenergie: 3 + 1 mag za každých 20 s vzdálenosti\nDosah: 100 sáhů\nVyvolání: 1 "
        "kolo\nZraní za 1 život.",
    )
    pasted(
        game,
        "Šípy\nMagenergie: 12 magů za jeden šíp\nDosah: 20 sáhů\nVyvolání: 2 akce\nKaždý šíp zraní za "
        "1k6 životů.",
    )
    game.do("cast Mira jiskra Zlobr range 10 force dice 1", "cast Mira jiskra Zlobr range 45 force dice 1")
    assert game["Mira"]["mana"] == 99 - 3 - 5
    assert "2k6" in game.do("cast Mira šípy Zlobr mana 24 force dice 1 7")


def test_two_actions_and_rebounding():
    row = spell("Cíl zemře.", trap="Odl ~ 9 ~ !", casting="2 akce")
    assert (row.actions, row.rebounds, row.trap, row.danger) == (2, True, ("con",), 9)


def test_a_swords_block():
    (block,) = blocks(
        "Meč úsvitu\nDruh: lehká/obouruční\nSíla: 6\nÚtočnost: +2\nObrana: 0\nVáha: 40\nMagenergie "
        "(magy): 900"
    )
    assert (block.row.harm, block.row.two_handed, block.row.heft) == ("C", True, "light")


def test_items():
    text = (
        "Lektvar medvědí síly\nMagenergie: 10 magů\nSuroviny: 30 zl\nVýroba: 1 směna\nTrvání: 2 "
        "směny\nSíla stoupne o 3.\n\n"
        "Hůlka blesků\nDosah: 20 sáhů\nÚčinek: Obr 7 polovina/2k6 blesk, 5 použití\n\n"
        "Amulet ochrany\nCena: 500 zl\nNositel má +2 k obraně."
    )
    read = [(b.row.kind, b.row.charges, effect_text(RULEBOOK, b.row)) for b in blocks(text)]
    assert read == [
        ("potion", 1, "str +3 2 shifts"),
        ("tool", 5, "dex ~ 7 ~ half/2k6 lightning"),
        ("worn", 0, "defence +2"),
    ]


def test_the_party_keeps_its_classes_things_and_dog():
    game = own_game("basic", "add orc")
    assert [game.sheet(c["name"]).profession for c in game.json["creatures"][:2]] == ["bojovník", "čaroděj"]
    assert (game["Brok"]["side"], "dog" in game.do("track Radovan meadow")) == ("party", True)
    assert "1 prsten ochrany +1" in game.do("attack orc Ylvael")
    assert "20 elfí plášť" in game.do("try Pipin hide in shadows")
    game.do("away Radovan")
    assert game["Brok"]["away"]
    assert game.reloaded().state == game.state


def test_a_cloak_does_not_change_the_books_own():
    (block,) = blocks((HERE / "party.txt").read_text("utf-8").split("\n\n")[2].replace("elfí plášť", "plášť"))
    (cloak,) = block.own_items
    assert (cloak.name, cloak.traits.mods) == ("plášť (+20 % schování ve stínu)", {"hide in shadows": 20})


@pytest.mark.parametrize(
    "table",
    [
        "Čaroděj\nÚroveň\tZkušenosti\tMagenergie\n6\t10 500\t30\n7\t21 000\t38",
        "Tabulka úrovní čaroděje\n| Úroveň | Zt | Magy |\n|---|---|---|\n| 6. | 10500 | 30 |\n| 7. | "
        "21000 | 38 |",
        "ČARODĚJ\n6. úroveň: 10.500 zk., 30 magů\n7. úroveň: 21.000 zk., 38 magů",
        "čarodějka\núroveň 6 7\nzkušenosti 10500 21000\nmagy 30 38",
    ],
)
def test_a_table_of_levels(table):
    game = own_game("basic", "edit Ylvael mana 31")
    pasted(game, table)
    assert "21" in game.refuses("train Ylvael")
    (block,) = blocks(table)
    assert (block.row.name, block.row.xp, block.row.mana) == (
        "čaroděj",
        {"6": 10500, "7": 21000},
        {"6": (30,), "7": (38,)},
    )


async def test_the_party_and_its_spells_play_with_three_questions():
    game = Game("basic", files=())
    async with console(game.session, (100, 30)) as gm:
        gm.app.dispatcher.open("paste", text=(HERE / "party.txt").read_text("utf-8"))
        await gm.press("f2")
        assert "What does this do: opasek obří síly?" in gm.text
        await gm.enter("síla = 21")
        gm.app.dispatcher.open("paste", text=(HERE / "spells.txt").read_text("utf-8"))
        await gm.press("f2")
        await gm.enter(
            "add ogre hp 90", "cast Ylvael černý blesk ogre dice 1 9", "cast Ylvael beranidlo ogre dice 1 4"
        )
        assert "What does this do: Beranidlo?" in gm.text
        await gm.enter("2k6 a leží, 5 magů")
        await gm.enter("cast Ylvael rozptyl mana 3 dice 1")
        await gm.press("escape")
        assert game["Ylvael z Jitřního hvozdu"]["mana"] == 31 - 6 - 5
        await gm.enter("cast Ylvael rozptyl mana 3 dice 1", "", "cast Ylvael rozptyl mana 3 dice 1")
        assert "What does" not in gm.text
    ogre = game.json["creatures"][-1]
    assert (ogre["hp"], ogre["conditions"], game["Ylvael z Jitřního hvozdu"]["mana"]) == (
        90 - 9 - 4,
        ["prone"],
        14,
    )
    assert game.do("check Hromdal str dice 1").endswith(": 6")


@pytest.mark.parametrize("kept", [False, True])
async def test_an_improvised_action(kept):
    game = Game("basic", "add Vorok", "add Ork", "fight dice 6 1")
    async with console(game.session, (100, 30)) as gm:
        await gm.enter("nakopni Ork", "síla", "0", "leží", "", "ano" if kept else "")
        await gm.press("enter")
    assert game["Ork"]["conditions"] == ["prone"]
    assert "action" in game.refuses("attack Vorok Ork")
    assert (game.session.read("nakopni Vorok Ork").refusal is None) == kept
