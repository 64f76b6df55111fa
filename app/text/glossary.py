"""The tables that each subject fills with its words, and the ways to look them up."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from app.text.language import _, current, either, ngettext
from content.effect_lines.reading import read_effect
from content.effect_lines.writing import write_effect
from content.keys import spellings
from engine.core.charts import CHARTS, Row, Rulebook
from engine.core.effects import CONDITIONS, unnumbered
from engine.core.purposes import PURPOSES
from engine.core.refusal import Details, Refusal
from engine.core.sheets import CHARACTERS, MONSTERS
from engine.core.state import DAY, HOUR, MINUTE, ROUND, State
from engine.core.terms import EFFECT

MESSAGES: dict[str, str] = {}
"""The sentence for each code of a refusal or notice."""
RULES: dict[str, str] = {}
"""The name of the rule for the first part of such a code."""
TERMS: dict[str, str] = {}
"""The words for modifiers, causes of damage and the like."""

_USUAL_CHARTS = ("conditions", "weapons", "moves", "shields", "armours")
_LONGEST_USAGE = 90
"""With the refusal before it, that fills two rows of a small terminal."""


def row_name(row: Row) -> str:
    return either(row.name, row.cs)


def name_of(book: Rulebook, key: str) -> str:
    """A key of the book in the user's language. Anything else, such as a GM's label, stays as it is."""
    if current() == "en":
        return key
    if (alike := unnumbered(key)) != key and alike in book[CONDITIONS]:
        return name_of(book, alike) + key.removeprefix(alike)
    others = (name for name in CHARTS if name not in (*_USUAL_CHARTS, CHARACTERS.name, MONSTERS.name))
    for name in (*_USUAL_CHARTS, *others):
        row = book[CHARTS[name]].get(key)
        if row and row.cs:
            return str(row.cs)
    return _own_words(key) or key


def _own_words(key: str) -> str:
    """The words of a term, or of a roll's purpose."""
    if (purpose := PURPOSES.get(key)) and purpose.cs:
        return either(purpose.english or key, purpose.cs)
    return _(TERMS[key]) if key in TERMS else ""


def term(book: Rulebook, rule: str) -> str:
    return _own_words(rule) or name_of(book, rule.removeprefix(EFFECT))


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


def label(state: State, who: int) -> str:
    return state[who].label if who in state.creatures else "?"


_DETAILS: Mapping[str, Callable[[State, int | str], str]] = {
    "who": lambda state, who: label(state, int(who)),
    "target": lambda state, who: label(state, int(who)),
    "effect": lambda state, line: write_effect(
        read_effect(str(line), state.book), state.book, current() == "cs"
    ),
    "term": lambda state, rule: term(state.book, str(rule)),
    **dict.fromkeys(("item", "under", "needed", "part"), lambda state, key: name_of(state.book, str(key))),
}


def _advice(code: str, details: Details) -> str:
    """What to type instead."""
    if details.get("nearest"):
        return _("Did you mean “{nearest}”?").format(nearest=details["nearest"])
    if details.get("choices"):
        return _("For example: {choices}.").format(choices=details["choices"])
    if usage := str(details.get("usage", "")):
        if len(usage) > _LONGEST_USAGE:
            return _("“help {verb}” shows what it takes.").format(verb=details["verb"])
        return _("It takes: {usage}").format(usage=usage)
    return _("“help” lists them all.") if code == "command.unknown" else ""


def sentence(state: State, code: str, details: Details) -> str:
    """A refusal or notice in words: where it arose, what is wrong, and by which rule."""
    words = {key: _DETAILS[key](state, v) if key in _DETAILS else str(v) for key, v in details.items()}
    text = _(MESSAGES.get(code, code)).format_map(defaultdict(str, words))
    if advice := _advice(code, details):
        text += (" " if text.endswith((".", "?", "!")) else ". ") + advice
    if place := [
        str(details[key]) for key in ("file", "row", "key") if key in details and not code.startswith("save.")
    ]:
        text = ": ".join([*place, text])
    rule = RULES.get(code.partition(".")[0])
    return f"{text} ({_(rule)})" if rule else text


def explain(state: State, refusal: Refusal) -> str:
    return sentence(state, refusal.code, refusal.details)
