"""The players' initiative is the die and the modifiers that they know of, though the real one acts."""

import pytest

from app.audience.own_commands import allow
from app.audience.own_view import own_figures, party_view
from app.audience.questions import for_one_player, for_players
from app.audience.view import players_view
from app.session.questions import prompt_of
from tests.support import CAST, Game, players_log

OWN_INITIATIVE = ["extended", "house,+own-initiative", "house,+initiative-once"]


@pytest.fixture
def with_ring(tmp_path):
    """Make a game in which Vorok wears an unidentified ring with these modifiers."""

    def game(rules, mods):
        ring = tmp_path / "ring.toml"
        ring.write_text(f'[[alchemy]]\nname = "odd ring"\nkind = "ring"\ntraits = {{ mods = {{ {mods} }} }}')
        wearing = ('give Vorok odd ring as "dull ring"', "use Vorok dull ring")
        return Game(rules, "add Vorok", "add Ork", *wearing, files=(CAST, ring))

    return game


def voroks_numbers(game):
    """All that any face tells of his initiative and his actions."""
    view = players_view(game.state)
    own = own_figures(party_view(game.state), game.creature("Vorok").id)
    turn = next(turn for turn in view.order if turn.name == "Vorok")
    rolls = [line.text for line in players_log(game.session.history) if "initiative, Vorok" in line.text]
    return view.party[0].numbers, turn.initiative, turn.budget, own["initiative"], own["actions"], rolls


@pytest.mark.parametrize("rules", OWN_INITIATIVE)
@pytest.mark.parametrize("mods", ["initiative = 7", "initiative = -7", "initiative = -2, dex = 6"])
def test_no_number_tells_the_modifier_in_any_round(with_ring, rules, mods):
    magic, plain = with_ring(rules, mods), with_ring(rules, "tracking = 1")
    rounds = ["round"] * 3 if "once" in rules else ["round dice 1 3", "round dice 6 3", "round dice 2 3"]
    for line in ("fight dice 2 3", *rounds[:2], "take Vorok dull ring force", rounds[2]):
        magic.do(line)
        plain.do(line)
        assert voroks_numbers(magic) == voroks_numbers(plain), line
    assert voroks_numbers(plain)[-1]


@pytest.mark.parametrize("rules", OWN_INITIATIVE)
def test_nor_that_of_a_secret_effect(rules):
    cursed, plain = (Game(rules, "add Vorok", "add Ork") for _ in range(2))
    cursed.do("secret set Vorok cursed initiative -7")
    for line in ("fight dice 2 3", "round" if "once" in rules else "round dice 4 3"):
        cursed.do(line)
        plain.do(line)
        assert cursed["Vorok"]["initiative"] < plain["Vorok"]["initiative"]
        assert voroks_numbers(cursed) == voroks_numbers(plain), line


def test_its_bearer_acts_sooner_and_may_use_the_actions_that_the_players_do_not_count(with_ring):
    game = with_ring("extended", "initiative = 7")
    game.do("edit Ork hp 200", "fight dice 2 5")
    first = players_view(game.state).order[0]
    assert (first.name, first.initiative, first.budget.whole, game["Vorok"]["actions"]) == ("Vorok", 2, 2, 4)
    game.do("attack Vorok Ork dice 1 5", "attack Vorok Ork dice 1 5")
    while game.json["active"] != "Vorok":
        game.do("next")
    assert game.json["round"] == 1 and players_view(game.state).active.budget.left == 0
    assert allow(party_view(game.state), game.creature("Vorok").id, "attack Ork").commands


def test_it_counts_from_the_round_after_it_is_identified_and_a_number_that_the_gm_sets_is_shown(with_ring):
    game = with_ring("extended", "initiative = 7")
    game.do("fight dice 2 5", "edit Vorok initiative 4")
    assert voroks_numbers(game)[1] == 4
    game.do("identify Vorok", "round dice 2 5")
    assert voroks_numbers(game)[1] == game["Vorok"]["initiative"] == 9


@pytest.mark.parametrize("line", ["fight", "attack Vorok Ork"])
def test_a_roll_is_asked_of_a_player_without_the_unknown_modifiers(with_ring, line):
    def asked(mods, sword):
        game = with_ring("extended", mods)
        game.do(f'give Vorok {sword} as "old sword"', "equip Vorok old sword", "dice real")
        asking = game.session.submit(line, asks=True)
        on_the_phone = for_one_player(game.session.pending, game.creature("Vorok").id)
        return prompt_of(on_the_phone), prompt_of(for_players(game.session, asking))

    assert asked("initiative = 7, str = 4", "long sword +2") == asked("tracking = 1", "long sword")
