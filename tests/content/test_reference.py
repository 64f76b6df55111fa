"""The reference is whole and current, and its examples go as they say."""

import json
import re
from typing import get_args

import pytest

from content.keys import spellings
from content.values import fields_of
from engine.core.outcomes import Do, Outcome, Traits
from engine.core.state import Does
from engine.rules import CHARTS
from tests import reference
from tests.reference import MEANINGS, OF_AN_EFFECT
from tests.support import Game

EXAMPLES = reference.examples()
CLASSES = [*(chart.row for chart in CHARTS.values()), *reference.parts()]


def test_the_page_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run `python -m tests.generate`"


def test_everything_has_a_meaning():
    keys = {
        (reference.owner(c, k).__name__, k)
        for c in CLASSES
        for k in fields_of(c)
        if not reference.meaning(c, k)
    }
    assert keys == set(), "give the field a docstring, or a line in tests/reference_meanings.toml"
    assert set(MEANINGS["charts"]) == set(CHARTS)
    assert set(MEANINGS["effects"]) == set(OF_AN_EFFECT) == set(get_args(Do))
    assert set(reference.docstrings(Does)) == {deed.name for deed in Does}


def test_no_meaning_is_of_a_key_that_is_gone():
    classes = {reference.section_of(base): base for cls in CLASSES for base in cls.__mro__[:-1]}
    sections = MEANINGS.keys() - {"charts", "parts", "effects"}
    assert [
        (name, key) for name in sections for key in MEANINGS[name] if key not in fields_of(classes[name])
    ] == []


def test_every_key_and_effect_has_a_czech_spelling():
    words = {*CHARTS, *get_args(Do), *(key for cls in CLASSES for key in fields_of(cls))}
    assert {word for word in words if len(spellings(word)) < 2} == set()


def test_every_key_of_an_effect_is_asked_for_some_kind():
    assert set(" ".join(["do on faces when unless halved if_lucky", *OF_AN_EFFECT.values()]).split()) == set(
        fields_of(Outcome)
    )


def test_every_effect_and_trait_has_an_example_that_uses_it():
    files = {heading: file for heading, file, _lines in EXAMPLES}
    assert len(EXAMPLES) == reference.EXAMPLES.count("```toml")
    assert [
        do for do in get_args(Do) if f'do = "{do}"' not in files[reference.example_of("Effect", do)]
    ] == []
    assert [
        key for key in fields_of(Traits) if f" {key} = " not in files[reference.example_of("Trait", key)]
    ] == []


@pytest.mark.parametrize(("heading", "file", "lines"), EXAMPLES, ids=[each[0] for each in EXAMPLES])
def test_an_example_goes_as_it_says(heading, file, lines, tmp_path):
    cast, own = tmp_path / "cast.toml", tmp_path / "own.toml"
    cast.write_text(EXAMPLES[0][1], encoding="utf-8")
    own.write_text(file, encoding="utf-8")
    game = Game("basic", "add Zora", "add Vorok", "add Orc", f"load {own}", files=[cast])
    assert "\n  " in lines, "it states no result"
    for step in lines.split("› ")[1:]:
        typed, *results = [line.partition("  #")[0].strip() for line in step.splitlines()]
        is_refused = any(result.startswith("refused: ") for result in results)
        said = game.refuses(typed) if is_refused else game.do(typed)
        for result in results:
            if figure := re.fullmatch(r"(\w+)\.(\w+) = (.+)", result):
                assert game[figure[1]][figure[2]] == json.loads(figure[3]), f"{result}\n{said}"
            else:
                assert re.fullmatch("(?:log|refused): (.+)", result)[1] in said
    assert game.reloaded().state == game.state
