"""`python -m tests.benchmarks.strength [FIGHTS]`: the cunning against the same monsters played simply."""

import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from attrs import evolve

from content.rulebook import RULEBOOK
from engine.board.board import ChangeWalls, PlaceTokens, SizeMap, token_of
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.positions import distance_between
from engine.core.answers import TableAnswers
from engine.core.refusal import Refusal
from engine.core.ruleset import PRESETS
from engine.core.sheets import MONSTERS
from engine.core.state import State
from engine.creatures import gear
from engine.creatures.roster import Add
from engine.rules import decide
from engine.tactics.footwork import Footwork
from engine.tactics.tactician import act
from engine.tactics.turns import MOST_ROUNDS, is_decided, sides_standing
from engine.turns.moves import Stand
from engine.turns.rounds import BeginFight, NextTurn

GROUPS = (
    ("orc", "orc", "orc archer", "orc chief"),
    ("goblin", "goblin", "goblin", "goblin archer", "goblin shaman"),
    ("mercenary", "mercenary", "crossbowman", "dark wizard"),
    ("bandit", "bandit", "bandit archer", "bandit chief", "war dog"),
    ("ogre", "orc", "orc", "goblin archer", "hell hound"),
)


def after(state, dice, command):
    return decide(state, command, dice).state


def mirror(rules, number, dice, rival, group=(), book=RULEBOOK):
    """Two fights in a row have the same map and monsters, with the sides and the ends of the map swapped."""
    random, state = Random(number // 2), State(book=book, rules=PRESETS[rules])
    walls = {Hex(random.randint(5, 10), random.randrange(10)) for _ in range(random.randint(0, 10))}
    cunning = ("party", "enemy")[number % 2]
    state = after(after(state, dice, SizeMap(16, 10)), dice, ChangeWalls(tuple(sorted(walls)), built=True))
    for place, name in enumerate(group or GROUPS[number // 2 % len(GROUPS)]):
        sheet = book[MONSTERS][name]
        hp = sheet.hp or sum(sheet.viability.hp.throw(random)) + sheet.viability.bonus
        back = bool(sheet.attacks[0].ranges or sheet.spells)
        for side, column, facing in (("party", 3 - back, 0), ("enemy", 12 + back, 3)):
            tactic = "cunning" if side == cunning else rival
            state = after(state, dice, Add(evolve(sheet, hp=hp, morale=None, tactic=tactic), side=side))
            state = after(state, dice, PlaceTokens((state.last_id,), Hex(column, 2 + place), facing))
    return after(state, dice, BeginFight()), cunning


def walk_and_strike(state, who):
    """At the nearest foe with any weapon that reaches, as part of a move if need be; or else towards it."""
    actor = state[who]
    foe = min(state.foes_of(actor) or [actor], key=lambda foe: distance_between(state, who, foe.id))
    yield Stand((who,))
    for gait in ("", "step", "walk"):
        for weapon in ("", *(weapon.name for weapon in gear.weapons(state, actor)[1:])):
            yield MakeAttack((who,), (foe.id,), Manner(weapon=weapon, gait=gait))
    feet = Footwork(state, actor, token_of(state, who))
    yield from feet.along(feet.path(token_of(state, foe.id).at, (1, 1)).hexes)


def simply(state, dice):
    for command in walk_and_strike(state, state.active):
        with suppress(Refusal):
            return after(state, dice, command)
    return after(state, dice, NextTurn())


def cunning_wins(rules, number, rival):
    dice = TableAnswers(Random(f"strength {number}"))
    state, cunning = mirror(rules, number, dice, rival)
    while not is_decided(state) and state.round <= MOST_ROUNDS:
        if not state.active:
            state = after(state, dice, NextTurn())
        elif rival or state[state.active].side == cunning:
            state = act(state, state.active, partial(after, state, dice))[1]
        else:
            state = simply(state, dice)
    return sides_standing(state) == {cunning}


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 1_000
    print(f"| The cunning win, against | {' | '.join(PRESETS)} | All | Target |\n|{'---|' * 7}")
    for title, rival, target in (("Walk to the nearest and strike", None, 70), ("`mindless`", "mindless", 0)):
        each, wins = fights // len(PRESETS), Counter()
        for rules in PRESETS:
            wins[rules] = sum(cunning_wins(rules, number, rival) for number in range(each))
        share = 100 * wins.total() / (each * len(PRESETS))
        verdict = f"≥ {target} %, {'met' if share >= target else 'missed'}" if target else ""
        cells = " | ".join(f"{100 * wins[rules] / each:.0f} %" for rules in PRESETS)
        print(f"| {title} | {cells} | {share:.1f} % | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
