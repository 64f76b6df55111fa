"""Merging like runs of a command changes nothing: with small dice, every roll can be tried."""

from collections import Counter
from fractions import Fraction

import pytest
from pytest import approx

from engine.combat import resolving
from engine.core.answers import Question
from engine.core.hooks import MODULES
from engine.core.ruleset import PRESETS, TURN_SYSTEMS
from engine.core.terms import Factor
from engine.odds import exact, ways
from engine.odds.attempts import attempt_at
from engine.odds.trial import Trial
from tests.odds.oracle import FILES
from tests.support import Game

FIGURES = ("hit", "mean_damage", "takedown")
EVERY_MODULE = ",".join(f"+{name}" for name in MODULES if name not in TURN_SYSTEMS)


def few_branches(question: Question, negligible=0):
    """A low, a middling and a high total, the last with two sixes on an open die."""
    dice = question.dice
    if dice.open:
        return (2, 0.5), (9, 0.3), (16, 0.2)
    return (dice.count, 0.6), (dice.count * dice.sides, 0.4)


def every_roll(state, attempt, branches_of=few_branches, totals=(), chance=1.0):
    trial = Trial(state, attempt, totals)
    if trial.question:
        branches = branches_of(trial.question)
        return sum(
            (every_roll(state, attempt, branches_of, (*totals, n), chance * p) for n, p in branches),
            Counter(),
        )
    outcome, down = trial.outcome(0), any(trial[who].status != "up" for who in attempt.targets)
    figures = {"hit": outcome.hit, "mean_damage": outcome.damage, "takedown": down}
    return Counter({key: chance * value for key, value in figures.items()})


@pytest.mark.parametrize(
    ("rules", "setup", "line"),
    [
        ("house", ("fight dice 1 6",), "attack Medvěd Vorok"),
        ("house", ("fight dice 1 6", "walk Medvěd", "round dice 1 6"), "attack Medvěd Borin, Vorok run"),
        ("house", ("feint Ork 1 Vorok",), "attack Ork Vorok"),
        ("extended", ("fight",), "attack Ork 1 Vorok counter force"),
        ("extended", (), "attack Ork Vorok backstep"),
        ("tactical", ("fight",), "attack Ork Borin force"),
        ("house", (), "attack Medvěd Vorok dice - 3 9"),
        ("house", ("add Ork x2", "fight dice 1 6"), "attack Ork Vorok, Mira"),
        ("tactical", (), "attack Ork Vorok"),
        ("house", ("add giant spider x2", "hurt Mira 4"), "attack giant spider Mira"),
        ("house", ("hurt Mira 4",), "attack Medvěd Mira flat"),
        ("house", ("map 9 9", "place Vorok e5", "place Ork c5", "fight"), "attack Ork Vorok walk"),
        ("house", (), "use Saň oheň Vorok, Borin, Mira"),
        ("house", ("give Mira apple scent",), "use Mira apple scent Ork 1, Ork 2, Vorok"),
    ],
)
def test_merging_gives_what_trying_every_roll_does(monkeypatch, rules, setup, line):
    monkeypatch.setattr(ways, "branches", few_branches)
    cast = ("add Vorok", "add Borin", "add Mira", "add Ork x2", "add Medvěd", "add Saň")
    game = Game(rules, *cast, *setup, files=FILES)
    reading = game.session.read(line)
    attempt = attempt_at(game.state, reading.order, reading.force, reading.dice or ())
    found, wanted = exact.exact_odds(game.state, attempt), every_roll(game.state, attempt)
    assert wanted["mean_damage"] > 0
    for key in FIGURES:
        assert getattr(found, key) == approx(wanted[key], abs=1e-4)


def every_face(question: Question, negligible=0):
    """Each face of an open die, alone and after sixes; of any other dice, the ends and the middle."""
    dice = question.dice
    high = dice.count * dice.sides
    totals = (1, 2, 3, 4, 5, 7, 11, 14, 17) if dice.open else (dice.count, (dice.count + high) // 2, high)
    return tuple((total, 1 / len(totals)) for total in totals)


def merged_and_unmerged(monkeypatch, rules, line):
    monkeypatch.setattr(ways, "branches", every_face)
    game = Game(rules, "add Vorok, Borin, Lira, Ork", files=FILES)
    attempt = attempt_at(game.state, game.session.read(line).order)
    found, wanted = exact.exact_odds(game.state, attempt), every_roll(game.state, attempt, every_face)
    return [getattr(found, key) for key in FIGURES], approx([wanted[key] for key in FIGURES], abs=1e-4)


@pytest.mark.parametrize("line", ["attack Ork Vorok", "attack Ork Borin", "attack Lira Borin"])
@pytest.mark.parametrize("rules", [*PRESETS, *(f"basic,{system},{EVERY_MODULE}" for system in TURN_SYSTEMS)])
def test_no_rule_uses_more_of_an_opposed_roll_than_the_lead_and_the_sixes(monkeypatch, rules, line):
    """If a new rule fails this, add what it looks at to `engine.odds.merging.gist`."""
    found, wanted = merged_and_unmerged(monkeypatch, rules, line)
    assert found == wanted


def test_a_rule_that_doubles_the_damage_of_a_natural_five_fails_that_test(monkeypatch):
    usual = resolving.damage_factors

    def with_the_trial_rule(state, blow):
        return [*usual(state, blow), Factor("five", Fraction(2 if blow.attack_rolls[-1].natural == 5 else 1))]

    monkeypatch.setattr(resolving, "damage_factors", with_the_trial_rule)
    found, wanted = merged_and_unmerged(monkeypatch, "tactical", "attack Ork Vorok")
    assert found != wanted
