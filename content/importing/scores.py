"""The five attributes, each written as a score, a bonus or both: `16`, `+2`, `16 (+2)`."""

import re
from collections.abc import Iterator

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.figures import signed
from content.importing.labels import SCORES
from engine.core.sheets import CHARACTERS
from engine.core.state import State
from engine.creatures.attributes import bonus_for

_BONUS = r"(?P<bonus>[+-] ?\d{1,2}|[±]?0)"
_SCORE = r"(?P<score>\d{1,9})(?:[.,]0+)?"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_SCORE} ?[(/\[,]? ?(?<!\d){_BONUS} ?[)\]]?\.?",
        rf"{_SCORE} ?[(/] ?(?P<bonus>\d)\)?",
        rf"{_SCORE} ?-(?P<bonus>\d)",
        rf"{_SCORE}(?P<bonus>\+\d)",
        rf"\(?{_BONUS}\)? ?[(/] ?{_SCORE}\)?",
    )
]
_LOWEST_PLAIN_SCORE = 6
"""A monster's STR or DEX below this, with no sign, might as well be a bonus."""


def _figures(text: str) -> tuple[int | None, int | None, bool]:
    """The score, the bonus, and whether they are all that the text says."""
    if match := next(filter(None, (form.fullmatch(text) for form in _FORMS)), None):
        bonus = int(re.sub("[ ±]", "", match["bonus"]))
        return int(match["score"]), -abs(bonus) if "-" in text else bonus, True
    value = None if re.match(r"1/[24]\b", text) else signed(text)
    if value is None:
        return None, None, False
    return (None, value.number, value.whole) if text[0] in "+-" else (value.number, None, value.whole)


def read_score(draft: Draft, entry: Entry) -> None:
    """A monster keeps only the bonuses of its STR and DEX; all else is kept as a score."""
    state, (score, bonus, whole) = State(book=draft.book), _figures(entry.value)
    if score == 0 and bonus is None and draft.chart is CHARACTERS:
        score, bonus = None, 0
    key, value, code = entry.key, score, ""
    if score is not None and bonus is not None and bonus != bonus_for(state, score):
        code = "import.other_bonus"
    if key in ("str", "dex") and draft.chart is not CHARACTERS:
        key, value = f"{key}_bonus", bonus
        if bonus is None and score is not None:
            value = bonus_for(state, score) if score else 0
            code = "import.score_as_bonus" if 0 < score < _LOWEST_PLAIN_SCORE else ""
    elif score is None and bonus is not None:
        value = next((each for each in range(1, 1000) if bonus_for(state, each) == bonus), None)
        code = "import.bonus_as_score"
    if value is None or (score or 0) > 999 or not draft.put({key: value}):
        draft.keep(entry, "import.unread")
    elif code or not whole:
        draft.keep(entry, code or "import.partly", value=f"{value:+}" if key != entry.key else value)


def spread_scores(draft: Draft, entries: list[Entry]) -> Iterator[Entry]:
    """`Atributy: 13/13/16/2/7` is five entries, in the order of the rulebook."""
    for entry in entries:
        values = re.findall(r"\d+(?: ?\([+-]?\d+\))?", entry.value) if entry.key == "attributes" else []
        if len(values) == len(SCORES) and not re.search(r"[^\d ,;/()+-]|(?<!\()[+-]", entry.value):
            draft.remark(entry, "import.in_order")
            for key, value in zip(SCORES, values, strict=True):
                yield entry._replace(key=key, values=(value,))
        else:
            yield entry._replace(key="") if entry.key == "attributes" else entry
