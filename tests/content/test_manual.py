"""The manual's page on content files stays true."""

import re
from pathlib import Path

import pytest

from content.files import load_text
from content.rulebook import RULEBOOK
from content.values import fields_of
from engine.core.abilities import Ability
from engine.core.sheets import Attack, Character, Monster
from engine.core.state import State
from engine.encounters.prepared import Encounter, Group

PAGE = (Path(__file__).parents[2] / "docs/content.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), ids=lambda text: text[:14]
)
def test_each_example_loads(example):
    assert all(event.rows for event in load_text(example, State(book=RULEBOOK)))


@pytest.mark.parametrize("kind", [Character, Monster, Attack, Ability, Encounter, Group])
def test_every_key_is_described(kind):
    assert [key for key in fields_of(kind) if f"`{key}`" not in PAGE] == []
