"""Seeded random tables under random rule sets."""

from contextlib import suppress
from random import Random

import pytest

from app.commands.requests import Done
from content.rulebook import RULEBOOK
from engine.core.events import Overruled
from engine.core.hooks import MODULES
from engine.core.ruleset import TURN_SYSTEMS
from engine.core.sheets import MONSTERS
from engine.tactics.checks import refusal_of
from engine.tactics.knowledge import view_of
from engine.tactics.turns import MOST_ROUNDS, is_decided
from tests.fights import events, table
from tests.tactics.options import options
from tests.tactics.tables import played

CHARACTERS = ("Vorok", "Lira", "Bodo", "Borin", "Mira")
TWISTS = (
    *(f"set {{a}} {c} for 3 rounds" for c in "prone asleep invisible hasted slowed immobile burning".split()),
    *(f"give {{a}} {thing}" for thing in ("healing potion", "curare", "holy water", "oil", "apple scent")),
    *(f"order {{a}} {order}" for order in ("hold", "shoot", "flee", "fight", "guard {b}", "target {b}")),
    *("hurt {a} 4", "edit {a} bleeding 1", "equip {a} heavy crossbow", "equip {a} pike", "side {a} neutral"),
    *("give {a} potion of haste", "edit {a} tactic cunning", "auto {a} on", "hide {a}"),
)


def random_table(seed):
    random = Random(seed)
    on = {name for name in sorted(MODULES.keys() - TURN_SYSTEMS) if random.random() < 0.5}
    on |= {need for name in on for need in MODULES[name].needs}
    rules = ",".join(["basic", TURN_SYSTEMS[seed % 3], *sorted(f"+{name}" for name in on)])
    monsters = [f'"{name}" x{random.randint(1, 2)}' for name in random.sample(sorted(RULEBOOK[MONSTERS]), 2)]
    game = table(rules, ", ".join([*random.sample(CHARACTERS, 3), *monsters]), seed=seed)
    if seed % 2:
        walls = " ".join(f"{random.choice('def')}{random.randint(1, 7)}" for _ in range(6))
        game.do("map 10 7", f"wall {walls}", "place party b4 east", "place enemies i4 west")
    labels = [f'"{creature.label}"' for creature in game.state.creatures.values()]
    for twist in random.sample(TWISTS, 5):
        game.session.submit(twist.format(a=random.choice(labels), b=random.choice(labels)))
    game.do("fight")
    return game


@pytest.mark.parametrize("seed", range(48))
def test_auto_all_ends_is_never_refused_and_replays(seed):
    game, copy = random_table(seed), random_table(seed)
    if is_decided(game.state):
        assert "nobody in sight" in game.refuses("auto all")
        return
    game.do("auto all")
    assert is_decided(game.state) or game.state.round == MOST_ROUNDS
    assert not events(game, Overruled)
    copy.do(*played(game))
    assert copy.state.creatures == game.state.creatures
    assert game.reloaded().state == game.state


@pytest.mark.parametrize("seed", range(24))
def test_what_a_monster_cannot_know_changes_no_plan(seed):
    """Where the unseen are, what they carry, the mana and things of those in sight, and the coming dice."""
    plans = []
    for variant in (1, 2):
        game, random = random_table(seed), Random(f"{seed} {variant}")
        seen = next(c.label for c in game.state.creatures.values() if c.side != "enemy")
        game.do(*["note dice are used up"] * variant, f"add Rytíř{' hidden' * (seed % 4 < 2)}")
        game.do("set Rytíř invisible", f"hurt Rytíř {variant * 9}", f"edit {seen} mana {variant}")
        game.do(f"give {seen} {('curare', 'black bane')[variant - 1]}")
        with suppress(AssertionError):  # There may be no map, or the hex may be taken.
            game.do(f"place Rytíř {random.choice('cgh')}{random.randint(1, 7)}")
        outcome = game.session.submit("plan enemies")
        plans.append((outcome.data, outcome.lines))
    assert plans[0] == plans[1]


@pytest.mark.parametrize("seed", range(12))
def test_every_option_is_accepted_as_its_line(seed):
    game = random_table(seed)
    for who in game.state.creatures:
        view = view_of(game.state, who)
        found = options(view, who)
        for option in Random(seed).sample(found, min(12, len(found))):
            reading = game.session.read(option.line)
            assert type(reading.order) is type(option.command), option.line
            assert refusal_of(view, reading.order) is None, option.line
    first = options(game.state, game.state.active or 1)[:1]
    assert all(isinstance(game.session.submit(option.line), Done) for option in first)


def test_the_options_are_those_that_the_rules_leave():
    """Under `basic` a move is two fathoms, and Vorok stands in a corner with the orc beside him."""
    game = table("basic", "Vorok, Ork x2", "map 5 5", "place Vorok a1", "place Ork 1 b1", "place Ork 2 e5")
    game.do("fight dice 6 1")
    lines = {option.line for option in options(game.state, 1)}
    assert {line for line in lines if line.startswith("move")} == {
        f"move Vorok to {at}" for at in ("a2", "b2", "a3", "b3")
    }
    assert {'attack Vorok "Ork 1"', 'attack Vorok "Ork 1" with dagger', "flee Vorok", "next"} <= lines
    assert 'attack Vorok "Ork 2"' not in lines
    game.do("attack Vorok Ork 1 for 0")
    assert not any(option.verb == "attack" for option in options(game.state, 1))
