"""A stat block as a monster."""

import re
from collections.abc import Iterator

from content.importing.counts import Counted, count_alone, singular, split_count
from content.importing.draft import Draft, Reader, is_blank
from content.importing.entries import Entry
from content.importing.fighting import read_attacks, read_defence, read_detail, read_rate, read_routine
from content.importing.figures import OF_ANY_SHEET, as_written, counted
from content.importing.labels import SCORES
from content.importing.life import read_life
from content.importing.scores import read_score, spread_scores
from content.importing.treasure import read_treasure
from content.importing.words import COUNT, HP, RATE, plain
from engine.core import limits
from engine.core.habits import read_habits
from engine.core.refusal import Refusal
from engine.core.spelling import fold

_DATE = re.compile(r"\d{1,2}[.-] ?(\d{1,2}\.( ?\d{2,4})?|[^\W\d]{1,4}\.?)|\d{1,4}([/-]\d{1,4}){2}( [\d:]+)?")
"""What a spreadsheet makes of 1/2."""
_HP_AFTER_NAME = re.compile(rf"(?:,| -)? \(?(\d{{1,6}} ?{HP})\)?$")
_LAST = ("weapon", "damage", "parry", "routine")
"""They add to the attacks."""
_STAND_INS = (
    ("attack", "base_attack", ""),
    ("attack", "damage", "ut"),
    ("defence", "base_defence", ""),
    ("defence", "dex", "obr"),
    ("viability", "level", ""),
)
"""A key, and the key and label that give its figure in a block that lacks it."""
_NEEDED = {
    "import.no_viability": {"viability", "hp"},
    "import.no_attack": {"attacks"},
    "import.no_defence": {"defence"},
}
_STANDS_FOR = {
    "attack": "import.as_attack",
    "defence": "import.as_defence",
    "viability": "import.as_viability",
}


def _unless_a_date(read: Reader) -> Reader:
    return lambda draft, entry: (
        draft.keep(entry, "import.date") if _DATE.fullmatch(entry.value) else read(draft, entry)
    )


def _take_count(draft: Draft, entry: Entry, found: Counted | None) -> None:
    if found is None or not 0 < found.number <= limits.CREATURES:
        draft.keep(entry, "import.bad_count", limit=limits.CREATURES)
    elif found.dice:
        draft.dice = found.dice
    elif found.vague:
        draft.keep(entry, "import.vague_count")
    else:
        draft.count = found.number


def _read_habits(draft: Draft, entry: Entry) -> None:
    """Those that the tactician cannot obey stay a note."""
    try:
        read_habits(entry.value)
    except Refusal:
        draft.keep(entry, "import.habits")
    else:
        draft.table["habits"] = entry.value


_READERS: dict[str, Reader] = {
    **OF_ANY_SHEET,
    **dict.fromkeys(SCORES, read_score),
    **dict.fromkeys(("morale", "str_bonus", "dex_bonus"), counted()),
    **dict.fromkeys(("weapon", "damage", "parry"), read_detail),
    **dict.fromkeys(("treasure", "coins"), read_treasure),
    "viability": _unless_a_date(read_life),
    "hp": read_life,
    "attack": _unless_a_date(read_attacks),
    "defence": read_defence,
    "routine": read_routine,
    "attacks_per_round": read_rate,
    "magical": as_written,
    "habits": _read_habits,
    "count": lambda draft, entry: _take_count(draft, entry, count_alone(entry.value)),
}


def _is_rate(entry: Entry, attacks: int) -> bool:
    """`Útoky: 2` beside an attack number says how often."""
    text = plain(entry.value)
    plural = fold(entry.label) in ("utoky", "attacks") and attacks > 1
    return bool(RATE.fullmatch(text) or (plural and re.fullmatch(rf"({COUNT}|3/2)(( za| per|/) ?.*)?", text)))


def _meant(draft: Draft, entries: list[Entry]) -> Iterator[Entry]:
    """With the keys that the rest of the block shows them to have."""
    keys = [entry.key for entry in entries if not is_blank(entry)]
    present, attacks = set(keys), keys.count("attack")
    for entry in entries:
        if entry.key == "attack" and _is_rate(entry, attacks):
            entry = entry._replace(key="attacks_per_round")
        elif fold(entry.label) == "pocet" and count_alone(entry.value):
            entry = entry._replace(key="count")
        for key, stand_in, label in _STAND_INS:
            fits = (
                entry.key == stand_in and label in ("", fold(entry.label).strip(".")) and not is_blank(entry)
            )
            if fits and key not in present and not (label and ("str" in present or entry.value[0] in "+-")):
                draft.remark(entry, _STANDS_FOR[key], value=entry.value[:100])
                entry = entry._replace(key=key)
                present.add(key)
        yield entry


def read_monster(draft: Draft, entries: list[Entry]) -> None:
    if hp := _HP_AFTER_NAME.search(plain(draft.name)):
        entries = [Entry(draft.line, (draft.name[hp.start(1) : hp.end(1)],), key="hp"), *entries]
        draft.name = draft.name[: hp.start()]
    found = split_count(draft.name)
    if found.name != draft.name and fold(found.name):
        _take_count(draft, Entry(draft.line, (draft.name,)), found)
        draft.name = singular(found.name, draft.book) if found.number > 1 or found.vague else found.name
    entries = list(_meant(draft, list(spread_scores(draft, entries))))
    draft.read(sorted(entries, key=lambda entry: entry.key in _LAST), _READERS, many=("attack", "coins"))
    lacking = [code for code, keys in _NEEDED.items() if not keys & draft.table.keys()]
    if len(lacking) == len(_NEEDED):
        has_figures = any(
            re.search(r"\d", text) for text in (draft.name, *(entry.value for entry in entries))
        )
        raise Refusal("import.no_figures_read" if has_figures else "import.no_numbers")
    for code in lacking:
        draft.remark_on_all(code)
    if "hp" in draft.table and "viability" not in draft.table:
        draft.remark_on_all("import.only_hp")
    if draft.dice or draft.count > 1:
        draft.remark_on_all("import.count", count=str(draft.dice) if draft.dice else draft.count)
