from random import Random

from attrs import evolve
from click.testing import CliRunner

from app.cli.run import program
from app.session.opening import read_save
from app.session.state_json import state_json
from content.rulebook import RULEBOOK
from engine.adventuring.carry_over import carry_over
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.state import PARTS, State
from engine.creatures.absence import Absentees
from engine.creatures.labels import Labels
from tests.support import CAST, Game

EVENING = """\
rules +arms,sidesteps=2
add Vorok, Lira, Mira
dice Lira real
add Vlk ally
add Ork x2
map 10x10
place Vorok B2
give Vorok 3 torches, tinderbox, 5 zl
give Lira idol weight 50
hurt Vorok 7
mend Vorok 1
explore 1 shift
light Vorok
set Lira blessed attack +1 for 2 h
edit Mira bleeding 2
away Lira
"""


def run(path, text="", *options):
    return CliRunner().invoke(program, [str(path), *map(str, options)], input=text)


def kept(holder):
    return {kind: part for kind, part in holder.parts.items() if part != kind() and kind is not Labels}


def test_everything_is_carried_and_the_enemies_leave_the_table(tmp_path):
    old, new = tmp_path / "old.toml", tmp_path / "new.toml"
    assert run(old, EVENING, "--load", CAST, "--seed", 1).exit_code == 0
    untouched = old.read_bytes()
    assert run(new, "", "--from", old).exit_code == 0
    (old_header, was, _), (header, now, _) = read_save(old), read_save(new)
    party = [c for c in was.state.creatures.values() if c.side == "party"]
    assert [evolve(c, parts=kept(c)) for c in now.state.creatures.values()] == [
        evolve(c, parts=kept(c)) for c in party
    ]
    assert (now.state.clock, now.state.rules, now.state.book) == (
        was.state.clock,
        was.state.rules,
        was.state.book,
    )
    parts = kept(now.state)
    enemies = [c.id for c in was.state.creatures.values() if c.side != "party"]
    assert list(parts.pop(Absentees).by_id) == enemies
    assert parts == kept(was.state)
    assert (header.seed != old_header.seed, old.read_bytes()) == (True, untouched)
    assert "Ork joins" in run(new, "add Ork").output


def test_an_existing_file_is_never_written_over(tmp_path):
    old = tmp_path / "old.toml"
    run(old, "add Vorok", "--load", CAST)
    before, refused = old.read_bytes(), run(old, "", "--from", old).exception
    assert (refused.code, old.read_bytes()) == ("carrying.exists", before)


def test_a_missing_old_save_makes_no_new_one(tmp_path):
    assert isinstance(run(tmp_path / "new.toml", "", "--from", tmp_path / "gone.toml").exception, Refusal)
    assert not (tmp_path / "new.toml").exists()


def test_a_fight_is_ended_and_its_experience_kept():
    game = Game("house", "add Vorok", "add Ork x2", "fight", "hurt Ork 1 99")
    state = replay(State(book=RULEBOOK), carry_over(game.state, Random(1)))
    assert (state.fight, state.clock, len(state.creatures)) == (None, 8 * 3600 + 600, 1)
    assert [part.xp for part in state.parts.values() if hasattr(part, "xp")] == [30]


def test_the_tags_of_parts_in_format_1_are_still_known():
    released = """bleeding blocked board consulted embers hoard labels labour laid-aside last-rest lunge
    mended night own-rows pace pursuit real-dice secrecy spoils strain unloaded"""
    assert set(released.split()) <= PARTS.keys()


def test_mana_spells_and_worn_magic_are_carried():
    game = Game(
        "house", "add Mira", "add Ork", "cast Mira modré blesky Ork dice 1 1", "give Mira elven boots"
    )
    game.do("use Mira elven boots")
    state = replay(State(book=RULEBOOK), carry_over(game.state, Random(1)))
    assert state_json(state, 0)["creatures"][0]["mana"] == 18 - 3
    assert state[1].effects == game.creature("Mira").effects
