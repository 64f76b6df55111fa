"""The effect line: what it reads as, and that it is written back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.effect_lines.reading import read_effect
from content.effect_lines.writing import write_effect
from content.rulebook import RULEBOOK
from engine.core.abilities import Ability
from engine.core.refusal import Refusal
from engine.magic.effect_lines import line_of_holder, trap_of, with_line
from engine.magic.powers import ALCHEMY, SPELLS, Spell


def tidied(text, czech=False):
    return write_effect(read_effect(text, RULEBOOK), RULEBOOK, czech)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("dex ~ 7 ~ half/k6+2 fire per 5 mana, radius 2",) * 2,
        (
            "Obr~7~polovina/1k6 + 2 ohněm za každých 5 magů, poloměr 2 sáhy",
            "dex ~ 7 ~ half/k6+2 fire per 5 mana, radius 2",
        ),
        ("Odl ~ 6 ~ nic/spí 2 směny", "con ~ 6 ~ -/asleep 2 shifts"),
        ("odl 6 usne na 1k6 kol", "con ~ 6 ~ -/asleep k6 rounds"),
        ("heal k6 and attack +1 3 rounds",) * 2,
        ("léčí 2-7 životů a útok +1 a obrana −2 3 kola", "heal k6+1 and attack +1 and defence -2 3 rounds"),
        ("Obr ~ 7 ~ ½", "dex ~ 7 ~ half"),
        ("Obr ~ 7 ~ ½/2k6", "dex ~ 7 ~ half/2k6"),
        ("Obr ~ 7 ~ ½ 2k6", "dex ~ 7 ~ half/2k6"),
        ("Obr ~ 7 ~ polovina/plné", "dex ~ 7 ~ half"),
        ("Obr ~ 7 ~ polovina/plné 3k6 blesk", "dex ~ 7 ~ half/3k6 lightning"),
        ("Odl ~ 9 ~ 0", "con ~ 9"),
        ("Odl ~ 9 ~ 0/smrt", "con ~ 9 ~ -/death"),
        ("Odl ~ 9 ~ !", "con ~ 9 ~ !"),
        ("int + roz – 6 – 1-6/2-12", "int+roz ~ 6 ~ k6/2k6"),
        ("dex 7 1/2", "dex ~ 7 ~ 1/2"),
        ("con 5 slowed 1 round/asleep 1 shift", "con ~ 5 ~ slowed 1 round/asleep 1 shift"),
        ("str -2 3 rounds",) * 2,
        ("charisma = 1 2 směny", "cha = 1 2 shifts"),
        ("+20 % schování ve stínu", "hide in shadows +20"),
        ("2k6 fire and k6 lightning, cone 6", "2k6 fire and k6 lightning, cone, range 6"),
        ("k6, prone", "k6 and prone"),
        ('"stone skin" 3 rounds', '"stone skin" 3 rounds'),
        ("2k6, 6 magů, dosah 10", "2k6, range 10, 6 mana"),
    ],
)
def test_a_line(typed, written):
    assert tidied(typed) == written


def test_in_czech():
    line = "dex 7 half/k6+2 fire per 5 mana and prone 2 rounds, radius 2"
    assert tidied(line, czech=True) == "Obr ~ 7 ~ polovina/k6+2 oheň za 5 magů a leží 2 kola, poloměr 2"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("dex 7 half/2k6 fier", "fier"),
        ("dex seven 2k6", "seven"),
        ("aslep 2 shifts", "aslep"),
        ("asleep 2 shifs", "shifs"),
        ("2k6, radius wide", "wide"),
        ("attack more", "more"),
        ("heal lots", "lots"),
    ],
)
def test_a_word_that_is_not_understood_is_named(typed, word):
    with pytest.raises(Refusal) as raised:
        read_effect(typed, RULEBOOK)
    assert (raised.value.code, raised.value.details["text"]) == ("effect.unknown_word", word)


DICE = st.sampled_from(["k6", "2k6+1", "3", "k10-1", "k6+k4", "2k6x10"])
TIME = st.sampled_from(["", " 1 round", " 3 rounds", " k6 shifts", " 2 days"])
PART = st.one_of(
    st.tuples(
        DICE, st.sampled_from(["", " fire", " poison", " silver"]), st.sampled_from(["", " per 3 mana"])
    ),
    st.tuples(st.just("heal "), DICE),
    st.tuples(st.sampled_from(["asleep", "prone", "knocked out", "oiled", '"glowing"']), TIME),
    st.tuples(st.sampled_from(["attack +1", "defence -2", "str -3", "cha = 1", "climb walls +10"]), TIME),
    st.tuples(st.sampled_from(["death", "push 2", "disarm", "fall 5", "cure blinded"])),
).map("".join)
OUTCOME = st.lists(PART, min_size=1, max_size=3).map(" and ".join)
LUCKY = st.one_of(st.sampled_from(["-", "half", "!"]), OUTCOME)
ROLL = st.one_of(st.just(""), st.builds("{} ~ 7 ~ {}/".format, st.sampled_from(["dex", "int+roz"]), LUCKY))
LINES = st.tuples(ROLL, OUTCOME, st.sampled_from(["", ", radius 2", ", cone"])).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(LINES, st.booleans())
def test_a_line_comes_back_the_same(text, czech):
    line = read_effect(text, RULEBOOK)
    written = write_effect(line, RULEBOOK, czech)
    assert read_effect(written, RULEBOOK) == line
    assert line_of_holder(with_line(Spell(name="x", range=5), line)) == line
    if not line.rebounds:
        assert line_of_holder(with_line(Ability(name="x", range=5), line)) == line
        assert line_of_holder(trap_of(line)).outcomes == line.outcomes


WORDS = 'dex Odl ~ / - + ½ ! , 7 0 99999999999 k6 2k6+ k0 x ( ) = % " half nic'
WORDS += " a and per mana heal asleep attack rounds radius cone by é"


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(
    st.one_of(
        st.text(max_size=30),
        st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(WORDS.split()))),
    )
)
def test_any_text_is_read_or_refused(text):
    try:
        line = read_effect(text, RULEBOOK)
    except Refusal as refusal:
        assert refusal.code.partition(".")[0] in ("effect", "dice", "content", "tactics")
    else:
        assert read_effect(write_effect(line, RULEBOOK), RULEBOOK).trap == line.trap


def test_the_line_of_a_built_in_row_reads_as_that_row():
    rows = [row for chart in (SPELLS, ALCHEMY) for row in RULEBOOK[chart].values()]
    said = {row.name: line for row in rows if (line := write_effect(line_of_holder(row), RULEBOOK))}
    assert said["blue bolts"] == "k6 lightning per 2 mana"
    assert said["protoplasm"] == "dex ~ 8 ~ -/slowed 2-7 rounds, by physical spell"
    assert "magic shield" not in said
    assert all(read_effect(line, RULEBOOK).outcomes for line in said.values())
