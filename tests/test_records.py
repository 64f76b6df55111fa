"""Record classes are built on first use, so a mistake in one would otherwise wait for the table."""

import pickle
import subprocess
import sys

import attrs
import pytest

from engine.dice import Dice
from engine.events import EVENTS
from engine.records import evolve, frozen
from engine.state import PARTS, Effect
from engine.table import Command


def descendants(cls):
    return [found for child in cls.__subclasses__() for found in (child, *descendants(child))]


def test_every_event_and_command_can_be_built():
    assert all(attrs.has(cls) for cls in [*EVENTS.values(), *descendants(Command)])


def test_every_part_has_a_blank():
    assert all(part() == part() for part in PARTS.values())


def test_a_record_is_frozen_and_compared_by_value_from_its_first_use():
    @frozen
    class Rope:
        fathoms: int = 10

    @frozen
    class Ladder(Rope):
        rungs: int = 0

    assert (repr(Ladder(3, 9)), Rope() == Rope(10), Rope() == Ladder()) == (
        "Ladder(fathoms=3, rungs=9)",
        True,
        False,
    )
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Rope().fathoms = 5


def test_evolve_copies_and_refuses_a_field_that_is_not_there():
    burning = Effect(name="burning", left=20)
    assert (evolve(burning, left=10), burning.left) == (Effect(name="burning", left=10), 20)
    with pytest.raises(TypeError):
        evolve(burning, right=10)


def test_a_record_is_whole_when_it_is_the_first_of_its_class_to_reach_a_process():
    sent = pickle.dumps(Effect(name="burning", tick=Dice.parse("1k6")))
    code = (
        "import pickle, sys; sent = sys.stdin.buffer.read(); print(pickle.loads(sent) == pickle.loads(sent))"
    )
    assert subprocess.run([sys.executable, "-c", code], input=sent, capture_output=True).stdout == b"True\n"
