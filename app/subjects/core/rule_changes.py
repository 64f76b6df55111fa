"""Reading a rule set, such as `house,+arms,-criticals,basic-defence=-2`."""

import re
from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene
from app.commands.kinds import ON_OFF, read_number
from app.commands.names import Named, by_its_words
from app.text.glossary import row_name
from app.text.language import N_, either
from engine.core.charts import Row, Rulebook
from engine.core.refusal import Refusal
from engine.core.ruleset import PRESETS, RULE_NAMES, SETTINGS, TURN_SYSTEMS, Change, Setting
from engine.core.spelling import fold, nearest


def _rows(book: Rulebook) -> list[Row]:
    return [*book[RULE_NAMES].values(), *book[SETTINGS].values()]


def _row_called(name: str, book: Rulebook) -> Row:
    """By its name, or by a word that no other name has, in any case: `hluk` is `procento-hluku`."""
    if row := book.find(RULE_NAMES, name) or book.find(SETTINGS, name):
        return row
    known = [(spelling, row) for row in _rows(book) for spelling in row.spellings]
    names = [Named(spelling.replace("-", " "), row, row_name(row)) for spelling, row in known]
    if len(found := by_its_words(name.replace("-", " "), names)) == 1:
        return found[0].value
    slip = nearest(name, (spelling for spelling, _row in known), closely=True)
    choices = ", ".join([each.shown for each in found[:6]] or PRESETS)
    raise Refusal("command.unknown_rule", text=name, nearest="" if found else slip, choices=choices)


def _is_a_number(row: Row) -> bool:
    return isinstance(row, Setting) and not row.is_option


def _changes_written(text: str, book: Rulebook) -> list[str]:
    """Each change as one word. A number, `on` or `off` after a name is its value."""
    written: list[str] = []
    switches = {spelling: on for word, on in ON_OFF.words.items() for spelling in word.folded}
    for word in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        is_a_value = fold(word) in switches or re.fullmatch(r"[-+]?\d+", fold(word))
        if not (is_a_value and written and re.fullmatch(r"\w[^=]*", written[-1])):
            written.append(word)
        elif fold(word) not in switches:
            written[-1] += f"={word}"
        elif not switches[fold(word)]:
            written[-1] = ("{}=0" if _is_a_number(_row_called(written[-1], book)) else "-{}").format(
                written[-1]
            )
    return written


def _read_change(text: str, book: Rulebook) -> tuple[Change, Said]:
    match = re.fullmatch(r"([-+−–]?)(.*?)(?:=(.*))?", text, re.DOTALL)
    assert match
    sign, name, written = match.groups()
    row = _row_called(name, book)
    if written is None and not _is_a_number(row):
        sign = "-" if sign not in ("", "+") else "" if row.name in PRESETS else "+"
        return Change(row.name, int(sign != "-")), Said(sign + row.name, sign + row.cs)
    value = read_number(written or "")
    if value is None or not isinstance(row, Setting):
        raise Refusal("command.rule_value" if isinstance(row, Setting) else "command.unknown_rule", text=text)
    return Change(row.name, value), Said(f"{row.name}={value}", f"{row.cs}={value}")


def read_changes(text: str, book: Rulebook) -> tuple[tuple[Change, ...], Said]:
    read = [_read_change(part, book) for part in _changes_written(text, book)]
    return tuple(change for change, _ in read), Said(*(",".join(said[i] for _, said in read) for i in (0, 1)))


@frozen
class RuleChanges(Kind):
    label: str = N_("changes")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = next(
            (i for i in range(at, len(scene.tokens)) if scene.word(i) in scene.keywords), len(scene.tokens)
        )
        changes, said = read_changes(scene.phrase(at, end), scene.state.book)
        return Match(changes, end, said) if changes else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        for row in _rows(scene.state.book):
            if isinstance(row, Setting) and not row.is_option:
                text = f"{row_name(row)}={row.value}"
            elif row.name in PRESETS or row.name in TURN_SYSTEMS:
                text = row_name(row)
            else:
                on = row.value if isinstance(row, Setting) else row.name in scene.state.rules
                text = ("-" if on else "+") + row_name(row)
            yield Offer(text, either(row.text, row.text_cs), row.spellings)
