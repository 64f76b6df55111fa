"""The rulebooks' arithmetic once more, in icepool, to hold the engine's odds against."""

from fractions import Fraction
from math import floor
from pathlib import Path

import icepool
from pytest import approx

from app.commands.requests import Show
from tests.support import CAST

FILES = (CAST, Path(__file__).parent / "foes.toml")
OPEN = icepool.d6.explode(depth=8)
NOTHING = (False, 0, False)


def half_up(number):
    return floor(number + Fraction(1, 2))


def blow(attack, defence, damage=0, factor=1):
    """A die of (hit, damage, critical) for k6+ + attack against k6+ + defence."""

    def outcome(mine, theirs):
        margin = mine + attack - theirs - defence
        if margin <= 0:
            return NOTHING
        return True, half_up(max(1, margin + damage) * factor), mine // 6 - theirs // 6 >= 2

    return icepool.map(outcome, OPEN, OPEN)


def expected(die, down_at, criticals=False):
    """The odds that the issue asks for, to its accuracy, from a die of (hit, damage, critical)."""

    def chance(holds):
        return approx(float(die.map(holds, star=True).probability(True)), abs=0.001)

    return {
        "hit": chance(lambda hit, damage, critical: hit),
        "mean_damage": approx(float(die.marginals[1].mean()), abs=0.05),
        "takedown": chance(lambda hit, damage, critical: damage >= down_at),
        "critical": chance(lambda hit, damage, critical: critical and criticals),
    }


def in_turn(blows, down_at):
    """Blows at one target until it is down. Each is a function of the damage so far."""
    die = icepool.Die([NOTHING])
    for following in blows:

        def add(hit, damage, critical, following=following):
            if damage >= down_at:
                return hit, damage, critical
            return following(damage).map(lambda h, d, c: (hit or h, damage + d, critical or c), star=True)

        die = die.map(add, star=True).simplify()
    return die


def odds(game, line):
    before = game.state
    outcome = game.session.submit("odds " + line)
    if isinstance(outcome, Show):
        outcome = outcome.otherwise.serve(game.session, line)
    assert game.state is before
    assert hasattr(outcome, "data"), outcome
    return outcome.data["odds"]
