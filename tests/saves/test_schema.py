"""Nothing that a save depends on changes unnoticed."""

import json
import re

import pytest

from engine.adventuring.carry_over import PartCarried
from engine.core.hooks import Module, gather, stage
from engine.core.state import PARTS
from tests import schema
from tests.fights import table


def test_the_stored_schema_is_as_written_down():
    """If you have only added to it, run `python -m tests.generate`. Anything else needs a migration."""
    assert schema.text().splitlines() == schema.SNAPSHOT.read_text(encoding="utf-8").splitlines()


def test_every_part_has_a_blank():
    assert all(part() == part() for part in PARTS.values())


def test_a_part_with_an_unknown_field_is_damage():
    event = PartCarried(1, "bleeding", json.dumps({"die": 2}))
    with pytest.raises(ExceptionGroup, match="Bleeding"):
        event.apply(table("house", "Vorok").state)


def test_two_owners_of_a_stage_are_an_error(monkeypatch):
    monkeypatch.setattr("engine.core.hooks.MODULES", {})
    monkeypatch.setattr("engine.core.hooks._HOOKS", [])
    reach = stage(lambda state: 1)
    reach.replace(Module("pikes"))(lambda state: 2)
    with pytest.raises(TypeError, match="pikes and whips both replace"):
        reach.replace(Module("whips"))


def test_a_rule_from_a_file_that_is_not_listed_is_an_error(monkeypatch):
    monkeypatch.setattr("engine.core.hooks._HOOKS", [])
    terms = gather(lambda state: [])
    terms.add()(lambda state: [1])
    with pytest.raises(TypeError, match=re.escape("engine/rules.py does not list")):
        terms(table("house", "").state)
