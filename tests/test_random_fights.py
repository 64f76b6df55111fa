"""Seeded random fights, under every preset and every valid pair of modules."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.commands.requests import Done
from app.log.entries import tell_entry
from app.text import language
from engine.board.board import Board
from engine.core.events import Overruled
from engine.core.hooks import MODULES
from engine.core.ruleset import PRESETS, TURN_SYSTEMS
from engine.turns.budget import Act, count, turn_system
from engine.turns.points import actions_for
from tests.fights import events, table

HOUSE = sorted(MODULES.keys() - TURN_SYSTEMS)
CHARACTERS = ("Vorok", "Lira", "Bodo", "Borin", "Mira")
MONSTERS = ("Ork x2", "Zlobr", "Vlk", "Medvěd", "Plivák", "Kostra", "Měnivec", "Lučištník", "Ork hidden")
WORDS = {
    "weapon": "dagger|spear|pike|sling|heavy crossbow|medium crossbow|holy water|oil|torch|two sabres",
    "gear": "kite shield|buckler|plate|cuirass|hauberk|halberd|long bow|dagger offhand|axe metal silver",
    "condition": "prone|immobile|asleep|invisible|surprised|hasted|slowed|casting|burning|bleeding|berserk",
    "way": "move|step|walk|walk|run|run|sprint|sidestep|retreat|crawl",
    "manner": "flat|behind|ambush|guided|cover half|at head|step|walk|run|defend|passive|parry|counter"
    "|backstep|throw|range 3|+9|-2|for 3",
    "gait": "walk|run|sprint|",
    "response": "dodge|brace|passive|",
    "facing": "east|northeast|west|southwest",
    "task": "hold|skill|item|stand|reload|aim|turn|flee|disengage|cross|ignite",
    "fate": "remove|hide|reveal|away|back",
    "module": "|".join(sign + name for name in MODULES for sign in "+-"),
}
LINES = (
    *["attack {a} {b}", "attack {a} {b} {manner}", "next"] * 4,
    *["attack {a} {b} {manner} {manner}", "attack {a} {b} with {weapon}", "{task} {a}", "round"] * 2,
    *["{way} {a}", "{way} {a} to {hex}", "ram {a} {b} {gait} {response}", "set {a} {condition} for 2 rounds"]
    * 2,
    *"attack enemies party|attack party {b}|bash {a} {b}|feint {a} {b}|sneak {a} {b}|aid {a} {b}".split("|"),
    *"lunge {a} 1|guard {a} 1|equip {a} {gear}|equip {a} {weapon}|hurt {a} k6|hurt {a} 9 shadow".split("|"),
    *"heal {a} 20|clear {a} {condition}|{fate} {a}|add Ork|group {a} 1|side {a} neutral".split("|"),
    *"edit {a} initiative 7|face {a} {facing}|wait 3 rounds|end|fight|fight|fight ambush|sleep".split("|"),
)


def pairs():
    """The turn systems take turns, so that each module meets each of them."""
    for number, pair in enumerate(combinations(HOUSE, 2)):
        on = {*pair, *(need for name in pair for need in MODULES[name].needs)}
        yield ",".join(["basic", TURN_SYSTEMS[number % 3], *sorted("+" + name for name in on)])


class Words(dict):
    def __init__(self, random, game):
        self.random, self.state = random, game.state

    def __missing__(self, key):
        random, state = self.random, self.state
        if key == "hex":
            return random.choice("abcdef") + random.choice("12345")
        if key not in "ab":
            return random.choice(WORDS[key].split("|"))
        if key == "a" and state.fight and state.fight.active and random.random() < 0.6:
            return f'"{state[state.fight.active].label}"'
        return f'"{random.choice([c.label for c in state.creatures.values()] or ["Vorok"])}"'


def check(state, by_the_rules):
    for creature in state.creatures.values():
        assert 0 <= creature.hp <= creature.max_hp
        assert (creature.status == "dead") == (creature.hp == 0)
        assert all(effect.left is None or effect.left > 0 for effect in creature.effects)
        if state.fight:
            budget = turn_system(state).budget(state, creature)
            assert 0 <= budget.left <= budget.whole
            assert min(budget.attacks, budget.defences or 0) >= 0
        if by_the_rules and "points" in state.rules and creature.place:
            spent = count(creature.tally, Act.ATTACK, Act.DEFENCE, Act.MOVE, Act.SHOT, Act.SHOT, Act.CAST)
            assert spent <= actions_for(creature.place.initiative)
    board = state.part(Board)
    assert all(who in state.creatures and board.is_floor(token.at) for who, token in board.tokens.items())
    assert not state.fight or not state.fight.active or state[state.fight.active].place


def play(rules, seed, length, with_map, lines=LINES):
    random = Random(f"{rules} {seed}")
    game = table(rules, ", ".join(random.sample(CHARACTERS, 3) + random.sample(MONSTERS, 3)), seed=seed)
    if with_map:
        game.do("map 6 5", "wall d1-d2", "place party b3 east", "place enemies e3 west")
    game.do("fight")
    bent_in, accepted = None, Counter()
    for _ in range(length):
        line = random.choice(lines).format_map(Words(random, game)) + " force" * (random.random() < 0.2)
        before = game.state
        if not isinstance(outcome := game.session.submit(line), Done):
            assert outcome.code not in ("command.unknown", "command.crashed", "save.bad_value"), line
            assert game.state is before, line
            continue
        after = game.state
        accepted[line.split()[0]] += 1
        if events(game, Overruled) or line.startswith(("edit", "rules")):
            bent_in = after.clock
        check(after, by_the_rules=bent_in != after.clock)
        if random.random() < 0.1:
            game.do("undo")
            assert game.state == before, line
            game.do("redo")
            assert game.state == after, line
    assert accepted.total() >= length / 4, accepted
    assert accepted["attack"] >= length // 40, accepted
    assert len(accepted) >= 5, accepted
    return game


def check_the_save(game):
    history = game.reloaded()
    assert history.state == game.state
    language.use("cs")
    told = [str(line) for number in range(1, len(history) + 1) for line in tell_entry(history, number)]
    assert told
    assert [line for line in told if "{" in line or "?" in line] == []


@pytest.mark.parametrize("with_map", [False, True], ids=["no map", "map"])
@pytest.mark.parametrize("rules", PRESETS)
def test_a_preset(rules, with_map):
    check_the_save(play(rules, 1, 120, with_map))


@pytest.mark.parametrize(("number", "rules"), list(enumerate(pairs())))
def test_a_pair_of_modules(number, rules):
    check_the_save(play(rules, number, 40, with_map=number % 2))


def test_the_rules_change_in_the_middle_of_a_fight():
    check_the_save(play("tactical", 1, 200, with_map=True, lines=(*LINES, *["rules {module}"] * 8)))
