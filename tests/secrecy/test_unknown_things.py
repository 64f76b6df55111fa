"""An unidentified thing works, and the players cannot tell it from an ordinary one of its looks."""

from random import Random

import pytest

from app.audience.own_offers import offers_for
from app.audience.own_sheet import own_sheet
from app.audience.own_view import own_figures, party_view
from app.campaign.recap import recap_of
from app.commands.requests import Done
from app.export.for_players import players_document
from app.export.html import as_html
from tests.secrecy.test_no_trace import RULES, Evening
from tests.support import Game, players_log

MAGIC = ['long sword +2 as "old sword"', 'chain mail +1 as "old mail"', 'ring of bewitching as "dull ring"']
PLAIN = ['long sword as "old sword"', 'chain mail as "old mail"', 'trinket as "dull ring"']
LINES = [
    *("equip Vorok old sword", "equip Vorok old mail", "unequip Vorok old mail", "equip Vorok dagger"),
    *("give Lira old sword from Vorok", "give Vorok old sword from Lira", "give purse dull ring from Vorok"),
    *("give Vorok dull ring from purse", "drop Vorok old mail", "loot Vorok", "camp for 2 h", "camp", "next"),
    *("attack Vorok Ork 1 with old sword for 1 force", "attack Ork 1 Vorok for 1 force", "fight", "end"),
]


def seen_by_vorok(evening):
    game = evening.game
    view, who = party_view(game.state), game.creature("Vorok").id
    faces = own_sheet(game.state, who), own_figures(view, who), offers_for(view, who)
    return evening.seen(), faces, evening.player_mode.sheet(who), evening.player_mode.complete("equip Vorok ")


@pytest.mark.parametrize("rules", RULES[:3])
def test_two_evenings_that_differ_only_in_what_the_things_really_are(rules):
    random, evenings = (
        Random(rules),
        [Evening(rules, f"give Vorok {', '.join(each)}") for each in (MAGIC, PLAIN)],
    )
    for moment in range(40):
        line = random.choice(LINES)
        for evening in evenings:
            evening.moment = moment
        one, other = (isinstance(evening.session.submit(line), Done) for evening in evenings)
        assert one == other, line
        assert seen_by_vorok(evenings[0]) == seen_by_vorok(evenings[1]), line
    pages = [
        (as_html(players_document("x", e.session.history)), recap_of(e.session).public) for e in evenings
    ]
    assert pages[0] == pages[1] and "old sword" in pages[0][0]


def told(game):
    return "\n".join(map(str, players_log(game.session.history)))


def test_its_magic_works_and_is_left_out_of_the_players_sums_until_it_is_identified():
    game = Game("basic", "add Vorok", "add Ork", f"give Vorok {MAGIC[0]}", "equip Vorok old sword")
    assert "magic" in game.do("attack Vorok Ork dice 5 1")
    assert "magic" not in told(game) and "long sword" not in told(game)
    game.do("identify Vorok old sword", "attack Vorok Ork dice 5 1")
    assert "“old sword” is long sword +2" in told(game) and "magic" in told(game)
    assert "already" in game.refuses("identify Vorok")


def test_unknown_armour_is_left_out_of_the_players_defence_roll():
    games = [
        Game("basic", "add Vorok", "add Ork", f"give Vorok {each[1]}", "equip Vorok old mail")
        for each in (MAGIC, PLAIN)
    ]
    for game in games:
        game.do("attack Ork Vorok dice 1 5")
    assert told(games[0]) == told(games[1]) and "defence" in told(games[0])


def test_an_unknown_potion_is_drunk_under_its_guise():
    game = Game("basic", "add Vorok", "hurt Vorok 20", 'dej Vorok red cross jako "kalný lektvar"')
    before = game["Vorok"]["hp"]
    game.do("use Vorok kalný lektvar")
    assert game["Vorok"]["hp"] > before
    assert "kalný lektvar" in told(game) and "red cross" not in told(game)


@pytest.mark.parametrize(
    "secret", ["give Vorok cursed coin", "give Vorok 5 zl", "take Vorok 1 zl, rope", "give purse rope"]
)
@pytest.mark.parametrize("reveal", ["reveal Vorok", "identify Vorok"])
def test_what_is_given_or_taken_in_secret_is_not_on_the_sheet_until_it_is_revealed(secret, reveal):
    plain, secretive, open_ = (Evening("basic", "give Vorok 3 zl, rope") for _ in range(3))
    secretive.game.do(f"secret {secret}")
    assert seen_by_vorok(secretive) == seen_by_vorok(plain)
    assert "Unknown things" in secretive.game.do("secrets")
    secretive.game.do("identify purse" if "purse" in secret else reveal)
    open_.game.do(secret)
    assert seen_by_vorok(secretive)[1] == seen_by_vorok(open_)[1]
