"""What the tactician does with what a creature has, and how each style fights."""

import pytest

from engine.board.board import token_of
from engine.combat.positions import distance_between
from engine.tactics.styles import style_of
from tests.fights import load
from tests.support import Game
from tests.tactics.tables import ALL_RULES, bare, fight, plan


def on_a_map(**places):
    return "map 16 10", *(f"place {who.replace('_', ' ')} {at}" for who, at in places.items())


def apart(game, one, other):
    return distance_between(game.state, game.creature(one).id, game.creature(other).id)


@pytest.mark.parametrize(
    ("monster", "style"),
    [
        ("skeleton", "mindless"),
        ("ooze", "mindless"),
        ("wolf", "beast"),
        ("orc", "soldier"),
        ("imp", "cunning"),
    ],
)
def test_int_and_kind_decide_the_style_unless_the_sheet_does(monster, style):
    game = Game("house", f"add {monster}", files=())
    assert style_of(game.state, game.state[1]) == style
    game.do(f"edit {monster} tactic beast")
    assert style_of(game.state, game.state[1]) == "beast"


@pytest.mark.parametrize(
    ("style", "target"), [("mindless", "Vorok"), ("soldier", "Vorok"), ("beast", "Bodo"), ("cunning", "Mira")]
)
def test_each_style_has_its_own_target(style, target):
    """All three are within one move. Vorok is the nearest, Bodo has the fewest hp, and Mira casts."""
    places = on_a_map(Ork="h5", Vorok="i5", Bodo="f5", Mira="h7")
    game = fight("basic", "add Vorok, Bodo, Mira, Ork", *places, f"edit Ork tactic {style}", "hurt Bodo 5")
    assert plan(game)[-1] == f"attack Ork {target}"


@pytest.mark.parametrize("rules", ALL_RULES)
def test_it_finds_the_way_round_a_wall(rules):
    game = fight(rules, "add Vorok, Ork", *on_a_map(Ork="j2", Vorok="f2"), "wall h1-h9", "set Vorok immobile")
    game.do("auto all")
    assert any(line.startswith("attack Ork Vorok") for line in bare(game))


def test_a_walk_is_part_of_the_attack_and_a_run_needs_its_run_up():
    game = fight("house,-ramming", "add Vorok, Ork", *on_a_map(Ork="h5 west", Vorok="e5 east"))
    assert plan(game) == ["sidestep Ork to f5", "attack Ork Vorok"]
    game.do("sidestep Ork")
    assert plan(game) == ["attack Ork Vorok walk to f5"]
    game.do("place Ork l5 west", "move Ork to j5", "round dice 1 6", "sidestep Ork")
    assert plan(game) == ["attack Ork Vorok run to f5"]
    assert game.do("plan") == "Ork runs to f5 and attacks Vorok: nearest"


def test_an_archer_shoots_from_afar_and_draws_a_blade_when_hemmed_in():
    game = fight("basic", "add Vorok, goblin archer", *on_a_map(goblin_archer="a1", Vorok="h1"))
    assert plan(game) == ['attack "Goblin archer" Vorok']
    game.do("place Vorok b1", "wall a2")
    assert plan(game) == ['attack "Goblin archer" Vorok with dagger']


def test_it_reloads_stands_up_and_changes_weapons():
    game = fight("house", "add Lira, Ork", "equip Lira heavy crossbow", "edit Ork max hp 99", first="party")
    game.do("heal Ork 99", "attack Lira Ork", "round dice 6 1")
    assert plan(game) == ["reload Lira"]
    game.do("set Lira prone")
    assert plan(game)[0] == "stand Lira"
    game = fight("house,-ramming", "add Lira, Ork", "edit Lira ammo dlouhý luk 0", first="party")
    assert plan(game) == ['equip Lira "short sword"']


def test_a_whole_routine_is_one_line():
    game = fight("basic", "add Vorok, troll", "edit Vorok max hp 99", "heal Vorok 99")
    assert game.do("auto").count("→ Vorok") == 3
    assert bare(game) == ["attack Troll Vorok"]


def test_no_blow_is_wasted_on_what_it_cannot_hurt():
    """Ordinary weapons do nothing to a werewolf."""
    game = fight(
        "basic", "add Ork, Vorok", "add werewolf ally", *on_a_map(Ork="h5", werewolf="i5", Vorok="e5")
    )
    assert plan(game) == ["move Ork to f5", "attack Ork Vorok"]
    game.do("remove Vorok")
    assert game.do("plan") == "Ork waits: can hurt none of its foes"


def test_a_breath_takes_several_foes_and_no_friend():
    places = on_a_map(young_dragon="n5", Vorok="h4", Borin="h5", Lira="h6", Ork="a10")
    game = fight("basic", "add Vorok, Borin, Lira, young dragon, Ork", *places)
    assert "uses breath on" in game.do("plan")
    assert all(name in game.do("plan") for name in ("Vorok", "Borin", "Lira"))
    game.do("place Ork j5")
    assert "breath" not in game.do("plan")


def test_a_cone_and_a_radius_strike_everybody_there(tmp_path):
    game = Game("basic", "add Vorok, Borin, Lira, Ork")
    load(
        game,
        tmp_path,
        """[[monster]]
        name = "Saň"
        abilities = [
          { name = "oheň", unlucky = "2", range = 4, cone = true },
          { name = "koule", unlucky = "1", range = 9, radius = 1 },
          { name = "dupot", unlucky = "3", range = 0, radius = 1 },
        ]""",
    )
    game.do("add Saň", *on_a_map(Saň="c5", Vorok="e5", Ork="g5", Borin="h5", Lira="c4"))

    def losses(line):
        before = {name: game[name]["hp"] for name in ("Vorok", "Borin", "Lira", "Ork", "Saň")}
        game.do(line)
        return {name: hp - game[name]["hp"] for name, hp in before.items() if game[name]["hp"] != hp}

    assert losses("use Saň oheň Vorok") == losses("use Saň oheň to f5") == {"Vorok": 2, "Ork": 2}
    assert losses("use Saň koule Borin") == {"Borin": 1, "Ork": 1}
    assert losses("use Saň dupot") == {"Lira": 3}
    assert losses("use Saň oheň to a5") == {}


def test_spells_harm_help_and_heal():
    game = fight("basic", "add Mira, Ork", first="party")
    assert plan(game)[0].startswith('cast Mira "blue bolts" Ork mana')
    game.do("forget Mira blue bolts", "forget Mira protoplasm", "add Vorok")
    assert plan(game, "Mira") == ['cast Mira "haste" Vorok mana 6']
    game = fight("basic", "add Lira, Bodo, Zlobr", "hurt Bodo 8", "edit Zlobr defence 12", first="party")
    assert plan(game)[0].startswith('cast Lira "heal ')
    game.do("auto", "round dice 6 1")
    assert plan(game) == ["cast Lira"]


def test_potions_first_aid_and_poison():
    game = fight("house", "add Borin, Zlobr", "hurt Borin 9", "give Borin healing potion", first="party")
    assert plan(game) == ['use Borin "potion of the red cross"']
    game = fight("house", "add Borin, Bodo, Zlobr", first="party")
    game.do("edit Bodo bleeding 2")
    assert plan(game) == ["aid Borin Bodo"]
    game = fight(
        "basic", "add Bodo, Ork", "edit Ork max hp 60", "heal Ork 60", "give Bodo curare", first="party"
    )
    assert plan(game) == ['use Bodo "curare"']  # The orc could fell him in two rounds.
    game.do("edit Bodo max hp 40", "heal Bodo 40")
    assert plan(game) == ["attack Bodo Ork"]
    game.do("order Bodo fight")
    assert plan(game) == ['use Bodo "curare"']


def test_a_heavy_creature_rams_and_the_unopposed_lunge():
    """Zlobr weighs three k20."""
    game = fight("house", "add Vorok, Zlobr", *on_a_map(Zlobr="h5 west", Vorok="e5 east"))
    assert plan(game) == ["ram Zlobr Vorok walk to f5"]
    game = fight("house", "add Vorok, Ork x2", "attack Ork 2 Vorok for 0")
    game.do("attack Ork 2 Vorok for 0", "round dice 1 6")
    assert plan(game) == ['lunge "Ork 1" 1', 'attack "Ork 1" Vorok']


def test_the_cunning_get_behind_a_foe():
    game = fight("basic", "add Vorok, Ork", *on_a_map(Vorok="h5 east", Ork="h4"), "edit Ork tactic cunning")
    assert plan(game) == ["move Ork to g5", "attack Ork Vorok"]
    assert game.do("plan").endswith("gets behind")


def test_a_soldier_keeps_to_its_foe_and_otherwise_shields_its_archers():
    places = on_a_map(Ork="h5", goblin_archer="e5", Vorok="f5", Bodo="i5")
    game = fight(
        "basic", "add Vorok, Bodo, Ork, goblin archer", *places, "edit Bodo max hp 30", "heal Bodo 30"
    )
    assert game.do("plan").endswith("attacks Vorok: shields Goblin archer")
    game.do("attack Ork Bodo for 0", "round dice 1 6")
    assert game.do("plan") == "Ork attacks Bodo: keeps to its foe"


def test_soldiers_advance_abreast():
    game = fight(
        "house", "add Vorok, Ork x2", *on_a_map(Vorok="a5", Ork_1="p5", Ork_2="p6"), "edit Ork 1 mobility 5"
    )
    game.do("auto enemies")
    assert apart(game, "Ork 1", "Ork 2") == 1


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_hurt_beast_runs_unless_it_is_ordered_to_fight(rules):
    """The wolf has 12 hp."""
    game = fight(rules, "add Vorok, Vlk", "hurt Vlk 7")
    assert game.do("plan").endswith("a wounded beast")
    game.do("order Vlk fight")
    assert "Vorok" in plan(game)[-1]
    game.do("order Vlk none", "rules beast-flight=0")
    assert "Vorok" in plan(game)[-1]


def test_a_side_rolls_on_morale_at_half_its_hp_and_then_flees_or_yields():
    """An orc's morale is 7 and its mobility 11; Vorok's is more."""
    game = fight("basic", "add Vorok, Ork x2", "hurt Ork 2 9")
    assert plan(game) == ['attack "Ork 1" Vorok']
    game.do("hurt Ork 2 7")
    assert plan(game) == ['morale "Ork 1"']
    game.do("morale Ork 1 dice 7")
    assert plan(game) == ['attack "Ork 1" Vorok']
    game.do("undo", "morale Ork 1 dice 8")
    assert plan(game) == ['flee "Ork 1"']
    game.do("attack Vorok Ork 1 for 0")
    assert plan(game) == ['set "Ork 1" surrendered']
    game.do("undo", "undo", "rules morale-losses=0")
    assert plan(game) == ['attack "Ork 1" Vorok']


def test_the_fallen_are_left_alone_unless_ordered():
    game = fight("basic", "add Vorok, Mira, Ork", "hurt Mira 11")
    assert plan(game) == ["attack Ork Vorok"]
    game.do("order Ork target Mira")
    assert plan(game) == ["attack Ork Mira"]


def test_the_hidden_wait_and_are_not_known_of():
    game = fight("basic", "add Vorok", "add Ork hidden")
    game.do("auto")
    assert (bare(game), game.state[2].hidden) == (["next"], True)
    for unseen in ("hide Vorok", "set Vorok invisible"):
        assert fight("house", "add Vorok, Ork", unseen).do("plan") == "Ork waits: knows of no foe"


def test_it_goes_elsewhere_when_it_bumps_into_the_invisible():
    places = on_a_map(Ork="h5", Vorok="b5", Bodo="f5")
    game = fight("basic", "add Vorok, Bodo, Ork", *places, "set Bodo invisible")
    assert plan(game) == ["move Ork to f5"]
    game.do("auto")
    assert str(token_of(game.state, game.creature("Ork").id).at) == "g5"


def test_orders():
    places = on_a_map(bandit_chief="h5", Vorok="d5", Ork="o5")
    game = fight("basic", "add Vorok, bandit chief, Ork", *places, "order Ork hold")
    game.do("order Ork hold", "order bandit chief shoot")
    assert plan(game, "Ork") == ["next"]
    assert plan(game)[-1] == 'attack "Bandit chief" Vorok with "light crossbow"'
    game.do("order Ork guard bandit chief")
    assert plan(game, "Ork") == ["move Ork to m5"]
    game.do("order Ork flee")
    assert plan(game, "Ork") == ["move Ork to p5"]  # The map's edge.
    assert "target" in game.refuses("order Ork guard")
    assert "itself" in game.refuses("order Ork target Ork")
    assert "name another" in game.refuses("order Ork hold Vorok")
    game.do("end", "fight dice 1 6")
    assert plan(game, "Ork")[0].startswith("move Ork")


def test_a_gms_own_spell_is_played_with_no_new_code(tmp_path):
    game = Game("basic", "add Vorok")
    load(
        game,
        tmp_path,
        """[[spells]]
        name = "ledový hrot"
        mana = 2
        range = 20
        effects = [{ do = "damage", amount = "3k6" }]
        [[monster]]
        name = "Mrazík"
        mana = 4
        spells = ["ledový hrot"]""",
    )
    game.do("add Mrazík", "fight dice 1 6")
    assert plan(game) == ['cast Mrazík "ledový hrot" Vorok']
