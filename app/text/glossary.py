"""The tables that each subject fills with its words, and the ways to look them up."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

from app.text.agreement import Name, for_gender
from app.text.language import _, current, either, ngettext
from content.effect_lines.reading import read_effect
from content.effect_lines.writing import write_effect
from content.genders import gender_of
from content.keys import spellings
from engine.core.charts import CHARTS, Row, Rulebook
from engine.core.effects import CONDITIONS, unnumbered
from engine.core.purposes import PURPOSES
from engine.core.refusal import Details, Refusal
from engine.core.sheets import CHARACTERS, MONSTERS, Character, Gender
from engine.core.spelling import fold
from engine.core.state import DAY, HOUR, MINUTE, ROUND, Creature, State
from engine.core.terms import EFFECT
from engine.creatures.attributes import CLASSES

MESSAGES: dict[str, str] = {}
"""The sentence for each code of a refusal or notice."""
RULES: dict[str, str] = {}
"""The name of the rule for the first part of such a code."""
TERMS: dict[str, str] = {}
"""The words for modifiers, causes of damage and the like."""

_USUAL_CHARTS = ("conditions", "weapons", "moves", "shields", "armours")
_SUGGESTED_AS_TYPED = ("command.unknown", "command.unexpected", "command.unknown_creature")
"""Refusals that suggest a verb, a keyword or a creature, each as the user would type it already."""
_LONGEST_USAGE = 90
"""With the refusal before it, that fills two rows of a small terminal."""


def row_name(row: Row, of: Creature | Gender | None = None) -> str:
    """A row's name in the user's language, in the form that agrees with the creature that it is said of."""
    gender = gender_of(of) if isinstance(of, Creature) else of or "male"
    return either(row.english, for_gender((row.cs or row.name, *row.cs_forms), gender))


@lru_cache(maxsize=8)
def _attacks_and_abilities(book: Rulebook) -> Mapping[str, str]:
    """The Czech names of those that the book's monsters have."""
    sheets = book[MONSTERS].values()
    abilities = {each.name: each.cs for sheet in sheets for each in sheet.abilities if each.cs}
    return abilities | {each.name: each.cs for sheet in sheets for each in sheet.attacks if each.cs}


def name_of(book: Rulebook, key: str, of: Creature | Gender | None = None) -> str:
    """A key of the book as `row_name` gives it. Anything else, such as a GM's label, stays as it is."""
    if current() == "en":
        return book[CLASSES][key].english if key in book[CLASSES] else key
    if (alike := unnumbered(key)) != key and alike in book[CONDITIONS]:
        return name_of(book, alike, of) + key.removeprefix(alike)
    others = (name for name in CHARTS if name not in (*_USUAL_CHARTS, CHARACTERS.name, MONSTERS.name))
    for name in (*_USUAL_CHARTS, *others):
        row = book[CHARTS[name]].get(key)
        if row and (row.cs or row.cs_forms):
            return row_name(row, of)
    return _own_words(key) or _attacks_and_abilities(book).get(key, key)


def calling(book: Rulebook, character: Creature) -> str:
    """A character's race, class and level, such as `elfka čarodějka 6`."""
    sheet = character.sheet
    assert isinstance(sheet, Character)
    race, profession = (name_of(book, key, character) for key in (sheet.race, sheet.profession))
    return f"{race} {profession} {sheet.level}"


def _own_words(key: str) -> str:
    """The words of a term, or of a roll's purpose."""
    if (purpose := PURPOSES.get(key)) and purpose.cs:
        return either(purpose.english or key, purpose.cs)
    return _(TERMS[key]) if key in TERMS else ""


def term(book: Rulebook, rule: str, of: Creature | None = None) -> str:
    return _own_words(rule) or name_of(book, rule.removeprefix(EFFECT), of)


def key_name(key: str) -> str:
    """A key of a sheet in the user's language."""
    english, *others = spellings(key)
    return either(english.replace("_", " "), others[0] if others else "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def decimal(number: float, places: int = 1) -> str:
    text = f"{number:.{places}f}"
    return either(text, text.replace(".", ","))


def duration(seconds: int) -> str:
    """In the units that the table would use."""
    if seconds <= MINUTE or (seconds < 5 * MINUTE and seconds % MINUTE):
        rounds = -(-seconds // ROUND)
        return ngettext("{n} round", "{n} rounds", rounds).format(n=rounds)
    seconds += -seconds % MINUTE
    days, hours, minutes = seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE
    parts = [ngettext("{n} day", "{n} days", days).format(n=days) if days else ""]
    parts += [f"{hours} h" if hours else "", f"{minutes} min" if minutes else ""]
    return " ".join(filter(None, parts))


def clock(seconds: int) -> str:
    time = f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}"
    return _("day {day}, {time}").format(day=seconds // DAY + 1, time=time)


def named(creature: Creature) -> Name:
    """A creature's label, for a text whose words may agree with it."""
    return Name.of(creature.label, gender_of(creature))


def label(state: State, who: int) -> str:
    return named(state[who]) if who in state.creatures else "?"


_DETAILS: Mapping[str, Callable[[State, int | str], str]] = {
    "who": lambda state, who: label(state, int(who)),
    "target": lambda state, who: label(state, int(who)),
    "effect": lambda state, line: write_effect(
        read_effect(str(line), state.book), state.book, current() == "cs"
    ),
    **dict.fromkeys(("under", "needed", "part"), lambda state, key: name_of(state.book, str(key))),
}
_SAID_OF_WHO = {"item": name_of, "term": term}
"""Details whose words agree with the creature that is the detail `who`."""


def _in_words(state: State, details: Details, key: str) -> str:
    if key in _SAID_OF_WHO:
        who = details.get("who")
        creature = state.creatures.get(who) if isinstance(who, int) else None
        return _SAID_OF_WHO[key](state.book, str(details[key]), creature)
    return _DETAILS[key](state, details[key]) if key in _DETAILS else str(details[key])


def _suggested(book: Rulebook, code: str, spelling: str) -> str:
    """A name or a key that is offered for a mistake. Czech readers get it in Czech."""
    if current() == "en" or code in _SUGGESTED_AS_TYPED:
        return spelling
    if code == "content.unknown_key":
        return key_name(spelling) if spellings(spelling)[1:] else spelling
    rows = (book.find(chart, spelling) for chart in CHARTS.values())
    row = next((row for row in rows if row and row.cs and fold(row.name) == fold(spelling)), None)
    if row:
        return str(row.cs)
    return key_name(spelling) if spellings(spelling)[1:] else name_of(book, spelling)


def _advice(book: Rulebook, code: str, details: Details) -> str:
    """What to type instead."""
    if details.get("nearest"):
        return _("Did you mean “{nearest}”?").format(nearest=_suggested(book, code, str(details["nearest"])))
    if details.get("choices"):
        choices = (_suggested(book, code, each) for each in str(details["choices"]).split(", "))
        return _("For example: {choices}.").format(choices=", ".join(choices))
    if usage := str(details.get("usage", "")):
        if len(usage) > _LONGEST_USAGE:
            return _("“help {verb}” shows what it takes.").format(verb=details["verb"])
        return _("It takes: {usage}").format(usage=usage)
    return _("“help” lists them all.") if code == "command.unknown" else ""


def _place(details: Details) -> list[str]:
    """The file, row and key of a mistake. A file's key is given as the file spells it."""
    place = {key: str(details[key]) for key in ("file", "row", "key") if key in details}
    if place.keys() == {"key"} and current() == "cs" and spellings(place["key"])[1:]:
        return [key_name(place["key"])]
    return list(place.values())


def sentence(state: State, code: str, details: Details) -> str:
    """A refusal or notice in words: where it arose, what is wrong, and by which rule."""
    words = {key: _in_words(state, details, key) for key in details}
    text = _(MESSAGES.get(code, code)).format_map(defaultdict(str, words))
    if advice := _advice(state.book, code, details):
        text += (" " if text.endswith((".", "?", "!")) else ". ") + advice
    if not code.startswith("save."):
        text = ": ".join([*_place(details), text])
    rule = RULES.get(code.partition(".")[0])
    return f"{text} ({_(rule)})" if rule else text


def explain(state: State, refusal: Refusal) -> str:
    return sentence(state, refusal.code, refusal.details)
