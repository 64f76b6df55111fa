"""Text is read aloud only where the GM plainly marked it so."""

import pytest

from content.dungeons.document import read_adventure
from content.rulebook import RULEBOOK
from engine.core.refusal import Refusal


def room(text):
    rows, remarks = read_adventure(f"# Tomb\n\n## 1. Hall\n\n{text}\n", RULEBOOK, "?", "attack")
    (dungeon,) = rows["dungeon"]
    return dungeon["room"][0], [remark.code for remark in remarks]


def test_lines_after_a_quotation_with_no_blank_between_are_the_gms():
    hall, _codes = room("> Cold ashes.\nCreatures: 3 goblins (hidden)\nThe key is under the bed.")
    assert (hall["read"], hall["notes"]) == ("Cold ashes.", "The key is under the bed.")
    assert hall["creatures"] == [{"name": "goblin", "count": 3, "hidden": True}]


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- trapped\n> Creatures: orc -->",
        "%% trapped %%",
        "%%\ntrapped\n\nCreatures: orc\n%%",
        "<!-- trapped",
    ],
)
def test_a_comment_adds_nothing(comment):
    assert room(f"> A bare hall. {comment}") == ({"number": 1, "name": "Hall", "read": "A bare hall."}, [])


@pytest.mark.parametrize(
    "secret",
    [
        *(
            "### GM only\n\n> trapped",
            "### Pro PJ\n> trapped",
            "**Pro PJ:**\n\n> trapped",
            "DM notes:\n> trapped",
        ),
        *(
            "> [!secret]\n> trapped",
            "> [!warning]- Hm\n>\n> trapped",
            "> **GM:** trapped",
            "> Poznámka: trapped",
        ),
        *(
            "> Ghoul, trapped (Žvt 2, ÚČ 4/+1, OČ 3)",
            "> Trap: trapped, dex 7 -/k6",
            ">! trapped",
            "> It is ||trapped||",
        ),
    ],
)
def test_what_is_marked_as_the_gms_stays_so(secret):
    hall, codes = room(f"> A bare hall.\n\n{secret}")
    assert hall["read"] == "A bare hall." and "import.kept_from_players" not in codes


@pytest.mark.parametrize(
    "doubtful",
    ["\ntrapped", "\n\n### The chest\n\n> trapped", "\n>\n> > trapped", "\n\n- The chest\n  > trapped"],
)
def test_what_is_in_doubt_stays_the_gms_with_a_warning(doubtful):
    hall, codes = room(f"> A bare hall.{doubtful}")
    assert (hall["read"], codes) == ("A bare hall.", ["import.kept_from_players"]) and "trapped" in hall[
        "notes"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "> A bare\n> hall.",
        "### Read aloud\n\n> A bare hall.",
        "> [!read]\n> A bare hall.",
        "### Popis\n> A bare hall.",
    ],
)
def test_what_is_plainly_for_the_players_is_read(text):
    assert room(text)[0]["read"] == "A bare hall."


@pytest.mark.parametrize(
    ("words", "lit", "codes"),
    [
        *((words, False, []) for words in ("unlit", "pitch black", "úplná tma", "a torch that has gone out")),
        *((words, True, []) for words in ("yes", "ano", "two torches", "denní světlo")),
        ("see room 4", False, ["import.dark"]),
    ],
)
def test_light(words, lit, codes):
    hall, said = room(f"Light: {words}")
    assert (hall["lit"], said) == (lit, codes)


def test_an_adventure_is_no_longer_than_any_import():
    with pytest.raises(Refusal, match="too_long"):
        room("x\n" * 30_000)
