"""Worked cases: `== RULES: title` starts one, `!` marks a refusal, `? NAME: KEY VALUE` checks the state."""

import pytest

from tests.support import EXAMPLES, Game


def cases():
    for path in sorted(EXAMPLES.glob("*.txt")):
        for block in ("\n" + path.read_text(encoding="utf-8")).split("\n== ")[1:]:
            title, *lines = (line.partition("#")[0].strip() for line in block.splitlines())
            yield pytest.param(title.partition(":")[0], list(filter(None, lines)), id=title)


def check(game, line):
    name, _, pairs = line.partition(":")
    for key, wanted in map(str.split, pairs.split(",")):
        if key in ("has", "lacks"):
            assert (wanted in game[name]["conditions"]) == (key == "has"), line
        else:
            assert str(game[name][key]) == wanted, line


@pytest.mark.parametrize(("rules", "lines"), list(cases()))
def test_example(rules, lines):
    game = Game(rules)
    for line in lines:
        if line.startswith("?"):
            check(game, line[2:])
        elif line.startswith("!"):
            game.refuses(line[2:])
        else:
            game.do(line)
    assert game.reloaded().state == game.state
