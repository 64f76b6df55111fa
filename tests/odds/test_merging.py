"""Merging like runs of a command changes nothing: with small dice, every roll can be tried."""

from collections import Counter

import pytest
from pytest import approx

from engine.core.answers import Question
from engine.odds import exact
from engine.odds.attempts import attempt_at
from engine.odds.trial import Trial
from tests.odds.oracle import FILES
from tests.support import Game


def few_branches(question: Question, negligible=0):
    """A low, a middling and a high total, the last with two sixes on an open die."""
    dice = question.dice
    if dice.open:
        return (2, 0.5), (9, 0.3), (16, 0.2)
    return (dice.count, 0.6), (dice.count * dice.sides, 0.4)


def every_roll(state, attempt, totals=(), chance=1.0):
    trial = Trial(state, attempt, totals)
    if trial.question:
        branches = few_branches(trial.question)
        return sum((every_roll(state, attempt, (*totals, n), chance * p) for n, p in branches), Counter())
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
        ("house", (), "use Saň oheň Vorok, Borin, Mira"),
        ("house", ("give Mira apple scent",), "use Mira apple scent Ork 1, Ork 2, Vorok"),
    ],
)
def test_merging_gives_what_trying_every_roll_does(monkeypatch, rules, setup, line):
    monkeypatch.setattr(exact, "branches", few_branches)
    cast = ("add Vorok", "add Borin", "add Mira", "add Ork x2", "add Medvěd", "add Saň")
    game = Game(rules, *cast, *setup, files=FILES)
    reading = game.session.read(line)
    attempt = attempt_at(game.state, reading.order, reading.force, reading.dice or ())
    found, wanted = exact.exact_odds(game.state, attempt), every_roll(game.state, attempt)
    assert wanted["mean_damage"] > 0
    for key in ("hit", "mean_damage", "takedown"):
        assert getattr(found, key) == approx(wanted[key], abs=1e-4)
