"""A paper sheet as a player character."""

import re
from collections.abc import Iterator

from content.importing.belongings import Belongings
from content.importing.draft import Draft, Reader, is_blank
from content.importing.entries import Entry, as_name, is_name
from content.importing.fighting import read_rate
from content.importing.figures import OF_ANY_SHEET, counted
from content.importing.identity import read_identity
from content.importing.labels import LISTS, SCORES
from content.importing.life import read_life
from content.importing.scores import read_score, spread_scores
from content.importing.words import parts
from content.keys import spellings
from engine.characters.ranger import DOGS, USUAL_BREED
from engine.characters.thief import SKILLS
from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold, stems
from engine.magic.powers import SPELLS

_REQUIRED = ("race", "class", *SCORES, "hp")
_WORKED_OUT = (
    "attack",
    "defence",
    "damage",
    "parry",
    "quality",
    "weapon_strength",
    "base_attack",
    "base_defence",
)
_OF_GEAR = (*_WORKED_OUT, "str", "weight", "price", "length", "ranges")
_SKILL = re.compile(r"(\D{1,60}?)[ :=(-]{1,3}(\d{1,3}) ?%?\)?")
_HEADINGS = 4
"""How many lines at the top may hold the name, race and class."""


def _take_identity(draft: Draft, entry: Entry, text: str, wanted: tuple[str, ...]) -> str:
    """Returns what is left of the text."""
    found = read_identity(text, draft.book, tuple(key for key in wanted if key not in draft.table))
    stated = {"gender": draft.table["gender"]} if "gender" in draft.table else {}
    if not draft.put(found.table | stated):
        return text
    return found.rest


def _read_who(draft: Draft, entry: Entry) -> None:
    if draft.put({entry.key: entry.value}):
        return
    rest = _take_identity(draft, entry, entry.value, ("race", "class", "level"))
    if rest == entry.value:
        draft.keep(entry, "import.unread")
    elif rest:
        draft.keep(
            entry, "import.partly", value=" ".join(w for w in entry.value.split() if w not in rest.split())
        )


def _read_headings(draft: Draft, entries: list[Entry]) -> Iterator[Entry]:
    """Takes the name, and what the lines above the figures say that no label does. Yields the others."""
    labelled = {entry.key for entry in entries if not is_blank(entry)}
    wanted = tuple(key for key in ("race", "class", "level") if key not in labelled)
    if draft.name:
        draft.name = _take_identity(draft, entries[0], draft.name, wanted) or draft.name
    loose = 0
    for entry in entries:
        is_heading = not entry.key and not entry.label and loose < _HEADINGS and len(entry.value) < 200
        loose += not entry.key if entry.key not in LISTS else _HEADINGS
        if not is_heading and (entry.key != "name" or draft.name or is_blank(entry)):
            yield entry
            continue
        rest = entry._replace(values=(_take_identity(draft, entry, as_name(entry)[:200], wanted),))
        if not draft.name and (entry.key or ("name" not in labelled and is_name(rest))):
            draft.name, draft.line = rest.value or as_name(entry), entry.line
        elif rest.value:
            yield entry


def _split_off_gear(entries: list[Entry], belongings: Belongings) -> Iterator[Entry]:
    """A sheet on one line has its gear after the last figure: `životy 21, šavle, 12 zl`."""
    for entry in entries:
        figure, _comma, rest = entry.value[: limits.LINE_LENGTH].partition(", ")
        is_figure = (
            entry.key in (*SCORES, "hp", "level", "xp", "mana") and len(entry.value) <= limits.LINE_LENGTH
        )
        if is_figure and rest and belongings.knows_all(rest.partition(",")[0]):
            yield entry._replace(values=(figure,))
            yield Entry(entry.line, (rest,), key="items")
        else:
            yield entry


def _listed(entries: list[Entry], belongings: Belongings) -> Iterator[Entry]:
    """Loose lines under a list's label are its items. Figures on a line of gear are the gear's."""
    heading, gear_line = None, 0
    for entry in entries:
        if entry.line == gear_line and entry.key in _OF_GEAR:
            entry = entry._replace(key="attack")
        elif entry.key in (*LISTS, "coins"):
            heading = (
                entry if is_blank(entry) or entry.key in ("items", "spells", "skills", "weapons") else None
            )
        elif entry.key:
            heading = None
        elif len(entry.value) <= limits.LINE_LENGTH:
            is_prose = (
                entry.value.endswith((".", "!")) and len(entry.value.split()) > 3 and "," not in entry.value
            )
            if heading and not is_prose:
                entry = heading._replace(line=entry.line, values=(str(entry),), meant="")
            elif (skill := _SKILL.fullmatch(str(entry))) and belongings.book.find(SKILLS, skill[1]):
                entry = Entry(entry.line, (str(entry),), key="skills")
            elif belongings.knows_all(str(entry)):
                entry = Entry(entry.line, (str(entry),), key="items")
        gear_line = entry.line if entry.key in ("weapons", "weapon", "armour", "shield") else gear_line
        yield entry


def _read_spells(draft: Draft, entry: Entry) -> None:
    for name in parts(entry.value):
        bare = name.partition("(")[0].strip(" .")
        if draft.book.find(SPELLS, bare):
            draft.table.setdefault("spells", []).append(bare)
            if "(" in name:
                draft.keep(Entry(entry.line, (name,)), "import.partly", value=bare)
        elif not re.fullmatch("(?i)žádn[áé]|nic|none", bare):
            if 0 < len(bare) <= limits.NAME_LENGTH:
                draft.table.setdefault("spells", []).append(bare)
            (draft.remark if name.strip(" .") == bare else draft.keep)(
                Entry(entry.line, (name,)), "import.unknown_spell"
            )


def _read_dog(draft: Draft, entry: Entry) -> None:
    """`Brok (lovecký)`, `lovecký pes Brok`, or either part alone."""
    words, breeds = (
        re.findall(r"[^\W\d]+", entry.value),
        [d for d in draft.book[DOGS].values() if d.name in draft.book[MONSTERS]],
    )
    of_breeds = {stem: dog for dog in breeds for name in dog.spellings for stem in stems(name)[:1]}
    breed = next((of_breeds[stems(word)[0]] for word in words if stems(word)[0] in of_breeds), None)
    name = next(
        (
            w
            for w in words
            if w[0].isupper() and stems(w)[0] not in of_breeds and fold(w) not in ("pes", "dog")
        ),
        "",
    )
    if not (name or breed) or not (breed or re.search(r"(?i)\b(?:pes|fena|dog)\b", str(entry))):
        draft.keep(entry, "import.unread")
        return
    draft.table |= {"dog": name or (breed.cs if breed else ""), "breed": breed.name if breed else USUAL_BREED}
    if re.search(r"\d", entry.value):
        draft.keep(entry, "import.partly", value=draft.table["dog"])
    if not breed:
        draft.keep(entry, "import.usual_breed")


def _read_skills(draft: Draft, entry: Entry) -> None:
    for text in parts(entry.value):
        match = _SKILL.fullmatch(text)
        skill = draft.book.find(SKILLS, match[1]) if match else None
        if (
            not match
            or not skill
            or not draft.put({"skills": draft.table.get("skills", {}) | {skill.name: match[2]}})
        ):
            draft.keep(Entry(entry.line, (text,)), "import.unread")


_READERS: dict[str, Reader] = {
    **OF_ANY_SHEET,
    **dict.fromkeys(SCORES, read_score),
    **dict.fromkeys(("race", "class"), _read_who),
    **dict.fromkeys(_WORKED_OUT, lambda draft, entry: draft.keep(entry, "import.worked_out")),
    "level": counted(r"\. ?\w+|st|nd|rd|th"),
    "hp": read_life,
    "height": counted("coul[uy]?|cm"),
    "attacks_per_round": read_rate,
    "spells": _read_spells,
    "skills": _read_skills,
    "dog": _read_dog,
}


def read_character(draft: Draft, entries: list[Entry]) -> None:
    entries = list(_read_headings(draft, list(spread_scores(draft, entries))))
    belongings = Belongings(draft, {entry.key for entry in entries})
    entries = list(_split_off_gear(entries, belongings))
    readers = dict.fromkeys(LISTS, belongings.read) | dict.fromkeys(
        ("coins", "treasure"), belongings.read_coins
    )
    draft.read(_listed(entries, belongings), readers | _READERS, many={*LISTS, *_WORKED_OUT, "coins"})
    if lacking := [key for key in _REQUIRED if key not in draft.table]:
        written = {entry.key for entry in entries if not is_blank(entry)}
        unread = [key for key in lacking if key in written]
        names = ", ".join(" / ".join(spellings(key)[:2]) for key in unread or lacking)
        raise Refusal("import.sheet_unread" if unread else "import.sheet_lacks", text=names)
    if "level" not in draft.table:
        draft.remark_on_all("import.no_level")
