"""A pasted spell's or item's effect: from its `Účinek:`, or else from its trap and its description."""

import re
from collections.abc import Iterator

from attrs import evolve

from content.effect_lines.reading import read_effect
from content.effect_lines.writing import write_effect
from content.importing.draft import Draft, shortened
from content.importing.entries import Entry
from content.importing.prose import AMOUNT, Finding, amount_of, harm_in, read_prose
from content.importing.words import COUNT, MANA, number, plain
from content.values import EFFECT
from engine.core.outcomes import EffectLine, Outcome
from engine.core.refusal import Refusal

_LABELS = ("ucinek", "efekt", "effect")
_NO_TRAP = re.compile(r"zadna|neni|ne|none|no|0|-")
_ROLL = re.compile(r"[a-z. +]{3,30}?[ ~:,/-]{1,3}\d{1,3}\b")
DICE_FOR_MANA = re.compile(
    rf"({COUNT}) ?{MANA} (?:za|na|per|for) (?:kazd\w+ |each |every )?(?=\S*[kd]\d)({AMOUNT})(.*)"
)
"""`5 magů za každých 1k6+2 zranění`."""


def is_an_effect(entry: Entry) -> bool:
    return plain(entry.label) in _LABELS


def _read(draft: Draft, text: str) -> EffectLine:
    """Pasted text has `½` as `1/2`."""
    return read_effect(re.sub(r"(?<=\d)([ ~:,-]+)1/2(?![\dkd+-])", r"\1½", text), draft.book)


def _of_the_trap(draft: Draft, entry: Entry) -> EffectLine:
    """`Odl ~ 9 ~ 0`: the attributes, the danger, and what luck is worth."""
    if _NO_TRAP.fullmatch(plain(entry.value).strip(" .")):
        return EffectLine()
    roll = _ROLL.match(plain(entry.value))
    for text in (entry.value, *([entry.value[: roll.end()]] if roll else [])):
        try:
            line = _read(draft, text)
        except Refusal:
            continue
        if line.trap and line.danger:
            if text != entry.value:
                draft.keep(entry, "import.partly", value=text)
            return line
    draft.keep(entry, "import.unread")
    return EffectLine()


def _of_the_cost(entry: Entry | None, described: str) -> Iterator[Finding]:
    if entry and (match := DICE_FOR_MANA.match(plain(entry.value))):
        heals = re.search(r"lec|heal", match[3])
        outcome = Outcome(
            do="heal" if heals else "damage", amount=amount_of(match[2]), per_mana=number(match[1])
        )
        if heals or re.search(r"zran|damage|zivot|hp", match[3]):
            yield Finding(evolve(outcome, harm="" if heals else harm_in(described)), str(entry))


def _merged(first: Outcome, second: Outcome) -> Outcome:
    """Two accounts of one outcome. The first has the last word on the dice."""
    if second.if_lucky and not first.if_lucky:
        return evolve(
            first, lucky=first.lucky or second.amount, lucky_lasts=first.lucky_lasts or second.lasts
        )
    keys = ("harm", "frost", "per_mana", "lasts")
    if first.do == "push":
        return second
    return evolve(first, **{key: getattr(first, key) or getattr(second, key) for key in keys})


def _are_one(first: Outcome, second: Outcome, from_the_trap: bool) -> bool:
    if (first.do, first.condition, first.mods, first.sets) != (
        second.do,
        second.condition,
        second.mods,
        second.sets,
    ):
        return False
    return from_the_trap or first.if_lucky != second.if_lucky or first.amount == second.amount


def _joined(line: EffectLine, findings: list[Finding], halves: bool) -> EffectLine:
    outcomes = [evolve(o, harm=o.harm or line.harm) if o.do == "damage" else o for o in line.outcomes]
    for found in sorted((each.outcome for each in findings), key=lambda outcome: outcome.if_lucky):
        same = (n for n, known in enumerate(outcomes) if _are_one(known, found, n < len(line.outcomes)))
        if (at := next(same, None)) is not None:
            outcomes[at] = _merged(outcomes[at], found)
        else:
            outcomes.append(found)
    if not line.trap:  # With no roll, nobody is lucky.
        outcomes = [evolve(o, lucky=None, lucky_lasts="") for o in outcomes if not o.if_lucky]
    elif (halves or line.halves) and not any(outcome.reaches_the_lucky for outcome in outcomes):
        outcomes = [evolve(outcome, halved=True) for outcome in outcomes]
    return evolve(line, outcomes=tuple(outcomes), halves=line.halves and not outcomes)


def _written_out(draft: Draft, entries: list[Entry]) -> EffectLine | None:
    """An `Účinek:` that is no effect line is a description like any other."""
    for entry in filter(is_an_effect, entries):
        try:
            line = _read(draft, entry.value)
        except Refusal as refusal:
            if not read_prose(entry.value, draft.book).findings:
                draft.remark(entry, refusal.code, **refusal.details)
        else:
            draft.notes.pop(entry.value, None)
            return line
    return None


def read_effects(draft: Draft, entries: list[Entry]) -> bool:
    """Put the effect into the draft, and say from which words. Return whether nothing is left to the GM."""
    by_key = {entry.key: entry for entry in reversed(entries)}
    trap = _of_the_trap(draft, by_key["trap"]) if "trap" in by_key and by_key["trap"].value else EffectLine()
    if line := _written_out(draft, entries):
        if trap.trap and not line.trap:
            found = [
                Finding(evolve(o, harm=o.harm or line.harm) if o.do == "damage" else o, "")
                for o in line.outcomes
            ]
            line = _joined(evolve(trap, outcomes=(), radius=line.radius, cone=line.cone), found, trap.halves)
        draft.table[EFFECT] = write_effect(line, draft.book)
        return not draft.notes
    described = " ".join(entry.value for entry in entries if entry.key == "notes")
    prose = read_prose(described, draft.book)
    findings = [*prose.findings, *_of_the_cost(by_key.get("mana"), described)]
    line = _joined(trap, findings, prose.halves)
    if prose.radius and not draft.table.keys() & {"radius", "cone"}:
        line = evolve(line, radius=prose.radius)
    if line.trap:
        draft.table |= {"trap": list(line.trap), "danger": line.danger} | (
            {"rebounds": True} if line.rebounds else {}
        )
    if (text := write_effect(line, draft.book)) and line.outcomes:
        draft.table[EFFECT] = text
    if line.outcomes and text:
        sources = [str(by_key["trap"])] if trap.trap else []
        words = " · ".join(dict.fromkeys([*sources, *(shortened(finding.words) for finding in findings)]))
        draft.remark_on_all("import.effect", effect=text, text=words)
    elif not draft.book.find(draft.chart, draft.name):
        draft.remark_on_all("import.no_effect")
    return bool(line.outcomes and text) and prose.whole
