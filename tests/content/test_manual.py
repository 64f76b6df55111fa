"""The manual's page on content files stays true."""

import re
from pathlib import Path

import pytest

from content.files import load_text
from content.rulebook import RULEBOOK
from engine.core.state import State

PAGE = (Path(__file__).parents[2] / "docs/content.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), ids=lambda text: text[:14]
)
def test_each_example_loads(example):
    assert all(event.rows for event in load_text(example, State(book=RULEBOOK)))
