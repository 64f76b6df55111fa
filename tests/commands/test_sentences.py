"""Sentences as they are said at the table mean their plain lines."""

import pytest

from app.commands.parser import read_line
from app.text.language import speaking
from tests.material import own_game
from tests.support import Game


@pytest.fixture(scope="module")
def state():
    lines = "add Vorok, Lira, Bodo, Mira", "add Zlobr", "add Vlk x3", "hurt Vlk 3 99", "map 16 10"
    return Game("basic", *lines, "give Lira healing potion", "give Vorok dagger", "give Bodo oil").state


SENTENCES = """
Vorok útočí na zlobra = attack Vorok Zlobr
Vorok útočí na zlobra dýkou = attack Vorok Zlobr with dagger
Vorok attacks Zlobr with his dagger = attack Vorok Zlobr with dagger
útok Vorok na zlobra dýkou = attack Vorok Zlobr with dagger
Vorok dýkou bodne zlobra. = attack Vorok Zlobr with dagger
Vorok sekne druhého vlka zezadu = attack Vorok Vlk 2 behind
Vorok a Bodo útočí na vlka 1 = attack Vorok, Bodo Vlk 1
vlci útočí na Liru = attack Vlk 1, Vlk 2 Lira
zlobr zaútočil na Voroka dice 4 2 = attack Zlobr Vorok dice 4 2
útok na zlobra Vorok = attack Vorok Zlobr
Vorok zraní zlobra za 5 = attack Vorok Zlobr for 5
Bodo hodí dýku na zlobra = attack Bodo Zlobr with dagger throw
Mira sešle modré blesky na zlobra = cast Mira blue bolts Zlobr
Mira casts blue bolts at Zlobr = cast Mira blue bolts Zlobr
Mira sešle na zlobra modré blesky za 5 magů = cast Mira blue bolts Zlobr mana 5
Lira vypije lektvar = use Lira healing potion
Lira drinks a healing potion = use Lira healing potion
Bodo koupí 2 pochodně = buy Bodo 2 torches
Bodo si koupí lano a dvě pochodně = buy Bodo rope, 2 torches
kup Bodovi dvě pochodně = buy Bodo 2 torches
Vorok takes 3 damage = hurt Vorok 3
Vorok ztrácí tři životy = hurt Vorok 3
Vorok -3 = hurt Vorok 3
Vlk 1 -2k6 = hurt Vlk 1 2k6
Lira +2 = heal Lira 2
zraň Voroka za 3 = hurt Vorok 3
zraň Voroka o 3 životy = hurt Vorok 3
zraň Voroka ohněm za 3 = hurt Vorok 3 by fire
vyleč Liru o 2 = heal Lira 2
heal Lira by 2 = heal Lira 2
uber Vorokovi 3 životy = hurt Vorok 3
přidej Liře 2 životy = heal Lira 2
ověř Voroka na sílu proti 7 = check Vorok str 7
Bodo si hodí na obratnost proti 6 = check Bodo dex 6
zt družině 50 = xp party 50
dej družině 50 zt = xp party 50
prodej Vorokovu dýku = sell Vorok dagger
sell Vorok's dagger = sell Vorok dagger
dej 5 zl Liře = give Lira 5 zl
give 5 gp to Lira = give Lira 5 zl
Vorok dá Liře dýku = give Lira dagger from Vorok
Vorok gives his dagger to Lira = give Lira dagger from Vorok
Vorok zaplatí 2 zl = take Vorok 2 zl
přidej 3 vlci = add Vlk x3
přidej tři vlky = add Vlk x3
přidej dva vlky a zlobra = add 2 Vlk, Zlobr
add three goblins = add goblin x3
ubytuj 1 noc = lodge 1 day
lodge 2 nights = lodge 2 days
čekej hodinu = wait 1 h
čekej půl hodiny = wait 30 min
čekej dvě a půl hodiny = wait 150 min
wait half an hour = wait 30 min
wait for two hours = wait 2 h
čekej do rána = wait 22 h
wait until noon = wait 4 h
čekej do večera = wait 10 h
táboř do rána = camp for 22 h
past Vorok Obr ~ 7 ~ nic/2k6 = trap Vorok dex 7 0/2k6
hoď olej na l4 = use Bodo oil to l4
Vorok chytí zlobra = grapple Vorok Zlobr
Vorok šplhá 8 sáhů = climb Vorok 8
Vorok jde na d4 = move Vorok d4
Voroka napadne zlobr = attack Zlobr Vorok
na Voroka útočí zlobr = attack Zlobr Vorok
Vorok is attacked by Zlobr = attack Zlobr Vorok
Vorok zaútočí na zlobra s bonusem +2 = attack Vorok Zlobr +2
Lira střílí na zlobra na 20 sáhů = attack Lira Zlobr with long bow range 20
Vorok zaplatí Liře 10 zl = give Lira 10 zl from Vorok
Lira vezme Vorokovi dýku = give Lira dagger from Vorok
Lira si koupí lano za 2 zlaté = buy Lira rope for 2 zl
give Lira 25 xp for the lock = xp Lira 25 because the lock
Lira už není zpomalená = clear Lira slowed
zraň zlobra za 5 ohněm = hurt Zlobr 5 by fire
uplyne čtvrt hodiny = wait 15 min
počkej hodinu a půl = wait 90 min
cestujeme tři dny lesem = travel forest 3 days
Mira na sebe sešle neviditelnost = cast Mira invisibility Mira
Vorok dostal za 7 = hurt Vorok 7
Mira hází past na inteligenci 7 = check Mira int 7
dej všem 150 zk = xp party 150
každý dostane 25 zl = give party 25 zl
rozděl sto zlatých mezi družinu = split 100 zl
zlobr skočí na Voroka = attack Zlobr Vorok
zlobr usnul = set Zlobr asleep
odpočíváme 8 hodin = wait 8 h
Vorok leží = set Vorok prone
Zlobr se vzdává = set Zlobr surrendered
Vorok říká ahoj, zlobře = talk Vorok ahoj, zlobře
secret Vorok -3 = secret hurt Vorok 3
sešli modré blesky na zlobra = cast Mira blue bolts Zlobr
"""
PAIRS = [line.split(" = ") for line in SENTENCES.strip().splitlines()]


@pytest.mark.parametrize(("sentence", "plain"), PAIRS)
def test_a_sentence(state, sentence, plain):
    reading, meant = read_line(sentence, state), read_line(plain, state)
    assert (reading.refusal, meant.refusal, meant.is_a_sentence) == (None, None, False)
    assert (reading.order, reading.dice) == (meant.order, meant.dice), reading.english
    assert read_line(reading.english, state).order == meant.order


def test_a_weapon_is_the_actors_own():
    game = own_game("basic", "add Zlobr", "map 16 10", "place Hromdal c3", "place Zlobr h3")
    assert read_line("Hromdal sekne zlobra sekerou", game.state).english.endswith('with "battle axe +2"')
    assert read_line("Hromdal jde k zlobrovi", game.state).english.endswith(" g3")
    assert read_line("Pipin hodí dýku po zlobrovi", game.state).english.endswith("with dagger throw")


def test_a_count_in_dice():
    game = Game("basic", "přidej 1k6+1 vlků dice 2", "add 2d4 goblins dice 2")
    assert [creature["name"] for creature in game.json["creatures"]] == [
        "Vlk 1",
        "Vlk 2",
        "Vlk 3",
        "Goblin 1",
        "Goblin 2",
    ]


def test_a_list():
    game = Game(
        "basic", "add Mira", "nauč Mira světlo, tma", "nauč Miru dým a zamkni", "set Mira prone, slowed"
    )
    assert {"light", "darkness", "smoke", "lock"} <= {*game.sheet("Mira").spells}
    assert game["Mira"]["conditions"] == ["prone", "slowed"]


def test_two_readings_are_both_named():
    game = Game("basic", "add Vorok", "add Vlk x2")
    assert 'attack Vorok "Vlk 1" | attack Vorok "Vlk 2"' in game.refuses("Vorok útočí na vlka")
    game.do("hurt Vlk 1 99", "Vorok útočí na vlka")


@pytest.mark.parametrize(
    "line",
    [
        "Vorok zpívá",
        "Vorok útočí na draka",
        "Vorok neútočí na zlobra",
        "zraň Voroka",
        "na zlobra útočí",
        "Vorok 3",
        "Vorok dostane 7",
        "heal Lira by 2 or 3",
    ],
)
def test_what_is_unclear_is_refused(state, line):
    assert read_line(line, state).refusal


@pytest.mark.parametrize(
    "line",
    [
        "give Vorok three wishes",
        "note Vorok útočí na zlobra",
        "say Vorok -3",
        "add 3 lapkové hp 5",
        "use Vorok rope on the door",
    ],
)
def test_a_plain_line_keeps_its_meaning(state, line):
    reading = read_line(line, state)
    assert (reading.refusal, reading.is_a_sentence) == (None, False)


def test_long_names_in_any_case():
    game = own_game(
        "basic",
        "add Hejtman Kroupa hp 30",
        "Hromdalovi dej 5 zl",
        "Ylvael sešle černý blesk na Kroupu dice 1 9",
    )
    game.do("uber Pipinovi 3 životy")
    assert (game["Hejtman Kroupa"]["hp"], game["Pipin Šťouravý"]["hp"]) == (21, 15)


def test_with_nobody_named_those_who_can_do_it():
    game = Game("basic", "add Vorok, Bodo", "set Bodo unconscious", "přidej Běta neutrální")
    assert "Vorok" in game.do("hledej") and game["Běta"]["side"] == "neutral"
    game.do("clear Bodo unconscious")
    assert "Bodo" in game.do("zkus schovávání")


def test_a_suggestion_is_in_the_gms_language():
    with speaking("cs"):
        assert "„kyj“" in Game("basic", "add Vorok").refuses("vyzbroj Vorok clup")


def test_k66_says_what_it_rolled():
    assert "66 sides" in Game("basic").do("roll k66")


def test_a_verb_alone_still_asks_for_what_is_missing(state):
    assert read_line("go", state).missing
