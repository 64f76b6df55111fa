"""Reading a rule set, such as `house,+arms,-criticals,basic-defence=-2`."""

import re
from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene
from app.commands.kinds import read_number
from app.text.glossary import row_name
from app.text.language import N_, either
from engine.core.charts import Row, Rulebook
from engine.core.refusal import Refusal
from engine.core.ruleset import PRESETS, RULE_NAMES, SETTINGS, TURN_SYSTEMS, Change, Setting
from engine.core.spelling import nearest


def _rows(book: Rulebook) -> list[Row]:
    return [*book[RULE_NAMES].values(), *book[SETTINGS].values()]


def _read_change(text: str, book: Rulebook) -> tuple[Change, Said]:
    match = re.fullmatch(r"([-+−–]?)(.*?)(?:=(.*))?", text, re.DOTALL)
    assert match
    sign, name, written = match.groups()
    row = book.find(RULE_NAMES, name) or book.find(SETTINGS, name)
    if row is None:
        known = [spelling for row in _rows(book) for spelling in row.spellings]
        raise Refusal(
            "command.unknown_rule", text=name, nearest=nearest(name, known), choices=", ".join(PRESETS)
        )
    is_number = isinstance(row, Setting) and not row.is_option
    if written is None and not is_number:
        sign = "-" if sign not in ("", "+") else "" if row.name in PRESETS else "+"
        return Change(row.name, int(sign != "-")), Said(sign + row.name, sign + row.cs)
    value = read_number(written or "")
    if value is None or not isinstance(row, Setting):
        raise Refusal("command.rule_value" if isinstance(row, Setting) else "command.unknown_rule", text=text)
    return Change(row.name, value), Said(f"{row.name}={value}", f"{row.cs}={value}")


def read_changes(text: str, book: Rulebook) -> tuple[tuple[Change, ...], Said]:
    read = [_read_change(part, book) for part in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split()]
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
