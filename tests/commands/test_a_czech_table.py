"""What a Czech GM types in the scenes of `tests/material/barrow.md`."""

from functools import cache

import pytest

from app.audience.own_view import party_view
from app.commands.parser import read_line
from app.text.language import speaking
from tests.material import HERE, own_game
from tests.support import Game

SCENES = {
    "village": ("go Olšinky", "add starosta", "add Lejb", "add Běta", "give Pipin 3 rubíny po 50 zl"),
    "fight": (
        "add Vlk x3",
        "add Zlobr",
        "add Morven",
        "give Pipin hořící větev",
        "give Ylvael hůlka blesků",
        "fight",
    ),
    "guardroom": ("rules house", "enter Mohyla", "light Radovan", "go 2"),
    "prison": ("enter Mohyla 3", "light Radovan"),
    "spoils": (
        "add Vlk x3",
        "set Vlk 2 asleep",
        "give Ylvael 4 short swords",
        "drop Ylvael short swords",
        "drop Hromdal battle axe",
    ),
    "oil": ("rules house", "enter Mohyla", "light Radovan", "go 2", "Pipin hodí olej na k3"),
}
LINES = {
    "village": """
dej Pipin dýka od Hromdala = give Pipin dagger from Hromdal
dej Pipin dýka od Hromdala, křesadlo = give Pipin dagger, tinderbox from Hromdal
dej Pipin Hromdalovu dýku = give Pipin dagger from Hromdal
dej Pipin 5 zl od starosty = give Pipin 5 zl from Starosta
dej Hromdal šípy od Radovana = give Hromdal 30 arrows from Radovan
Ylvael dá Pipinovi svitek = give Pipin protection from the undead x1 from Ylvael
Hromdal podá Pipinovi lektvar = give Pipin "potion of the red cross" from Hromdal
Pipin si půjčí od Hromdala lano = give Pipin "lano 20 sáhů" from Hromdal
Pipin půjčí Hromdalovi lano = give Hromdal "lano s kotvičkou" from Pipin
seber Hromdal sekeru = take Hromdal battle axe +2
prodej Pipin rubíny = sell Pipin 3 "rubíny"
prodej Pipin rubín = sell Pipin 1 "rubíny"
prodej Pipin rubíny Lejbovi = sell Pipin 3 "rubíny"
Pipin prodá všechny rubíny = sell Pipin 3 "rubíny"
Lejb koupí od Pipina rubíny = sell Pipin 3 "rubíny"
Pipin dá Hromdalovi všechny rubíny = give Hromdal 3 "rubíny" from Pipin
Pipin zahodí dýky = drop Pipin 3 daggers
Pipin zahodí dýku = drop Pipin 1 dagger
prodej Pipin láhve oleje = sell Pipin 3 oil
prodej Pipin láhev oleje = sell Pipin 1 oil
zahoď Hromdal pochodně = drop Hromdal 4 torches
zahoď Hromdal lektvary = drop Hromdal 2 "potion of the red cross"
kup Hromdal mapu za 8 zl = buy Hromdal "mapa hvozdu" for 8 zl
Hromdal koupí od Lejba mapu hvozdu = buy Hromdal "mapa hvozdu"
Lejb prodá Pipinovi mapu = buy Pipin "mapa hvozdu"
Ylvael si koupí dva lektvary = buy Ylvael 2 "potion of the red cross"
kup Pipin lano od Lejba = buy Pipin rope
smlouvej Pipin Lejb = contest Pipin Kupec cha
Pipin smlouvá s Lejbem = contest Pipin Kupec cha
Ylvael přesvědčí Bětu = contest Ylvael Hostinská cha
Pipin lže starostovi = contest Pipin Starosta cha against int
porovnej Pipin charisma Lejb inteligence = contest Pipin Kupec cha against int
porovnej Pipinovo charisma s Lejbovou inteligencí = contest Pipin Kupec cha against int
Hromdal se přetahuje s Lejbem = contest Hromdal Kupec str
Pipin okrade Lejba = try Pipin pick pockets on Kupec
okraď Pipin Lejba = try Pipin pick pockets on Kupec
Pipin zkusí okrást Lejba = try Pipin pick pockets on Kupec
Pipin vybere Lejbovi kapsy = try Pipin pick pockets on Kupec
družina přespí v hospodě = lodge party 1 day
družina jde na cestu = go Cesta
Radovan dnes chybí = away Radovan
dnes chybí Radovan = away Radovan
Radovan je zpátky = back Radovan
Radovan jde s družinou = back Radovan
Běta se přidá k družině = side Hostinská follower
Radovan a Hromdal hlídají = watch Radovan, Hromdal
hlídku drží Pipin = watch Pipin
pravidla procento-hluku 0 = rules noise-percent=0
pravidla hluk ne = rules noise-percent=0
pravidla domácí, kritická ne, štíty ano = rules house,-criticals,+shields
účinek opasek obří síly síla 21 = effect opasek str = 21
účinek opasku síla 21 = effect opasek str = 21
Ylvael koupí svěcenou vodu se slevou 10% = buy Ylvael holy water -10%
kup Ylvael svěcenou vodu s 10 % slevou = buy Ylvael holy water -10%
Pipin prodá rubín s přirážkou 20 procent = sell Pipin 1 "rubíny" +20%
Pipin udeří Lejba pěstí = attack Pipin Kupec with unarmed
""",
    "fight": """
útok Pipin vlk 1 s větví = attack Pipin Vlk 1 with "hořící větev"
Pipin mává hořící větví na vlka 2 = attack Pipin Vlk 2 with "hořící větev"
Pipin se ožene pochodní po vlkovi 2 = attack Pipin Vlk 2 with torch
Ylvael použije hůlku na Morvena = use Ylvael "hůlka blesků" Morven
použij Ylvael hůlku na Morvena = use Ylvael "hůlka blesků" Morven
Ylvael vystřelí z hůlky na Morvena = use Ylvael "hůlka blesků" Morven
Ylvael přečte svitek = use Ylvael "protection from the undead"
Ylvael hodí ohnivou kouli na Morvena = cast Ylvael ohnivá koule Morven
Radovan schová luk = unequip Radovan long bow
Radovan pošle Broka na vlka 1 = attack Brok Vlk 1
Pipin sváže vlka 3 lanem = tie Pipin Vlk 3
zlobr se dá na útěk = flee Zlobr
zlobr zpanikaří = flee Zlobr
Zlobr panics = flee Zlobr
zlobr se vzdá = set Zlobr surrendered
útok Radovan zlobr lukem stříbrným šípem = attack Radovan Zlobr with long bow silver arrow
útok Radovan zlobr s lukem se stříbrným šípem = attack Radovan Zlobr with long bow silver arrow
Radovan střelí stříbrným šípem z luku na zlobra = attack Radovan Zlobr with long bow silver arrow
Radovan střelí na zlobra se stříbrným šípem = attack Radovan Zlobr with silver arrow
Hromdal omráčí Morvena = attack Hromdal Morven flat
Hromdal šplhá na římsu 8 sáhů = climb Hromdal 8
Hromdal spadl z římsy 8 sáhů = fall Hromdal 8
""",
    "guardroom": """
porovnej Pipin Kroupa charisma proti inteligenci = contest Pipin Hejtman cha against int
Pipin blafuje na Kroupu = contest Pipin Hejtman cha against int
Pipin se plíží = try Pipin move silently
Pipin jde napřed do 3 = go 3 only Pipin
Pipin zneškodní past = try Pipin disarm mechanism
Pipin odemkne dveře = try Pipin open object
Pipin odemkne zámek paklíčem = try Pipin open object
Pipin hledá tajné dveře = search Pipin objects
Pipin prohledá místnost = search Pipin
prohledáme místnost = search
Pipin otevře truhlu = discover treasure
uprav Kroupa bojovnost 3 = edit Hejtman morale 3
Pipin prohledá hejtmana = loot
Radovan obere lapky = loot Radovan
Pipin najde past = discover trap
Hromdal vykopne dveře = door Hromdal
Hromdal chytí lapku 2 pod krkem = grapple Hromdal Lapka 2
""",
    "prison": """
objev tajné dveře = discover v5
Pipin najde tajné dveře = discover v5
Anežka jde s družinou = side Anežka follower
Anežka zůstane doma = dismiss Anežka
Radovan zůstane doma = away Radovan
""",
    "spoils": """
Hromdal sebere meče = give Hromdal 4 short swords
Hromdal sebere dva meče = give Hromdal 2 short swords
Hromdal vezme meč a křesadlo = give Hromdal short sword, tinderbox
Pipin zvedne sekeru ze země = give Pipin battle axe +2
dej Hromdal meč = give Hromdal short sword
Pipin sváže spícího vlka = tie Pipin Vlk 2
Pipin ties the sleeping Vlk = tie Pipin Vlk 2
""",
    "oil": """
Radovan zapálí olej = light Radovan k3
Radovan zapálí slámu = light Radovan "slámu"
Radovan zapálí pochodeň = light Radovan torch
""",
}


def game_at(scene):
    return own_game("basic", f"import {HERE / 'barrow.md'}", *SCENES[scene])


@cache
def state_at(scene):
    return game_at(scene).state


@pytest.mark.parametrize(
    ("scene", "said", "plain"),
    [(scene, *line.split(" = ", 1)) for scene, text in LINES.items() for line in text.strip().splitlines()],
)
def test_a_line(scene, said, plain):
    state = state_at(scene)
    reading, meant = read_line(said, state), read_line(plain, state)
    assert (reading.refusal, meant.refusal) == (None, None)
    assert reading.order == meant.order, reading.english
    assert read_line(reading.english, state).order == meant.order


@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("Hromdal jde s Pipinem", "Pipinem"),
        ("Hromdal utíká s družinou", "družinou"),
        ("Radovan vyléčí Broka", "Broka"),
        ("Hromdal se mračí", "mračí"),
        ("Pipin máčí vlka 1", "máčí"),
        ("útok Radovan vlk 1 s větví", "větví"),
        ("porovnej Pipinovi Morvena krásu", "krásu"),
    ],
)
def test_a_refusal_quotes_what_was_typed_and_guesses_nothing(line, quoted):
    details = read_line(line, state_at("fight")).refusal.details
    assert (details["text"], details.get("nearest", "")) == (quoted, "")


def test_no_thing_is_silently_named_after_somebody():
    game = game_at("village")
    assert "put it in quotes" in game.refuses("dej Pipin lano pro Hromdala")
    assert "is a new thing" in game.do("dej Pipin dopis od starosty")
    assert "is a new thing" not in game.do('dej Pipin "lano pro Hromdala"', "dej Pipin dopis od krále")
    assert {"dopis od starosty", "lano pro Hromdala"} <= {*game.sheet("Pipin Šťouravý").items}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Hromdal sebere meče", "command.ambiguous"),
        ("dej Hromdal meče", "command.ambiguous"),
        ("Radovan podá Ylvael lektvar", "belongings.lacks"),
        ("Radovan vypije lektvar", "belongings.lacks"),
        ("použij Radovan lektvar na Ylvael", "belongings.lacks"),
        ("Hromdal leze na římsu", "command.missing"),
    ],
)
def test_what_a_line_leaves_open_is_not_made_up(line, code):
    assert read_line(line, state_at("fight")).refusal.code == code


@pytest.mark.parametrize("line", ["Pipin smlouvá s Lejbem", "Pipin okrade Lejba", "kup Pipin lano od Lejba"])
def test_a_person_of_the_place_is_offered_to_be_added(line):
    game = own_game("basic", f"import {HERE / 'barrow.md'}", "go Olšinky")
    assert read_line(line, party_view(game.state)).alternatives == ()
    assert "not at the table yet" in game.refuses(line)
    (adding,) = read_line(line, game.state).alternatives
    game.do(adding.english)
    assert read_line(line, game.state).refusal is None


def test_ammunition_is_shot_only_from_a_weapon_that_takes_it():
    game = own_game("basic", "add Zlobr", "equip Pipin sling", "give Pipin 5 silver arrows")
    assert "no weapon that shoots" in game.refuses("útok Pipin zlobr se stříbrným šípem")
    game.do("give Pipin short bow")
    assert "from that weapon" in game.refuses("útok Pipin zlobr prakem stříbrným šípem")
    assert "short bow, silver arrow" in game.do("Pipin střelí na zlobra se stříbrným šípem")
    assert "short bow, silver arrow" in game.do("útok Pipin zlobr lukem stříbrným šípem")


def test_oil_is_echoed_in_czech():
    with speaking("cs"):
        assert read_line("zapal olej", state_at("oil")).shown == 'zapal "olej"'


def test_a_thing_named_after_a_kind_of_creature_stays_one():
    game = Game("basic", "add Vorok", "add Ork", "give Vorok ork dagger")
    assert "ork dagger" in game.sheet("Vorok").items


@pytest.mark.parametrize(
    ("language", "given", "taken", "left"),
    [
        ("en", "3 ruby", "ruby", 2),
        ("en", "3 ruby", "all ruby", 0),
        ("en", "3 pearls", "pearls", 0),
        ("en", "3 pearls", '"pearls"', 2),
        ("en", "3 short sword", "short swords", 0),
        ("cs", "3 perly", "perly", 0),
        ("cs", "3 perly", "perlu", 2),
        ("cs", "3 šavle", "šavle", 2),
    ],
)
def test_a_plural_with_no_count_is_all_of_them(language, given, taken, left):
    def pieces():
        return sum(thing["count"] for thing in game["Mira"]["things"])

    game = Game("basic", "add Mira")
    before = pieces()
    with speaking(language):
        game.do(f"give Mira {given}", f"take Mira {taken}")
    assert pieces() - before == left


@pytest.mark.parametrize(
    "earlier", [(), ("účinek opasek pj",), ("účinek opasek obr 7 nic/k6",), ("účinek opasek síla -4",)]
)
@pytest.mark.parametrize("answer", ["síla 21", "síla +3"])
def test_a_worn_thing_does_what_was_said_last(earlier, answer):
    game = own_game("basic", *earlier, f"účinek opasek obří síly {answer}")
    assert "+ 5 STR" in game.do("check Hromdal str dice 1")


def test_a_contest_of_one_attribute_against_another():
    game = own_game("basic", "add Zlobr")
    log = game.do("contest Hromdal Ylvael cha against int dice 5 1")
    assert "CHA × INT" in log and "Ylvael z Jitřního hvozdu wins" in log
    assert game.reloaded().state == game.state
