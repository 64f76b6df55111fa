"""What a correction would change: each command's story, and how everybody stands in the end."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from app.log.entries import Change, changes, line_of_step, tell_fate, tell_step
from app.session.amending import Proposal
from app.text.glossary import label, name_of, term
from app.text.language import _, ngettext
from app.text.lines import Line, Span, heading, spans, text_line
from app.views.sections import sheet_lines
from engine.core.history import History
from engine.core.state import Creature, State


def difference(history: History, proposal: Proposal) -> list[Line]:
    """What matters most comes first: the outcome, and the commands that are lost."""
    changed = list(changes(history, proposal.entry, proposal.moment))
    outcome = list(_outcome(history.state, proposal.moment.state))
    lines = [
        heading(_("In the end")),
        *(outcome or [text_line(_("The sheets and the turn stay as they are."), "dim")]),
    ]
    if lost := [change for change in changed if change.revision.fate == "lost"]:
        count = ngettext("{n} later command is lost", "{n} later commands are lost", len(lost))
        lines += [heading(count.format(n=len(lost))), *map(tell_fate, lost)]
    lines.append(heading(_("Entry by entry")))
    for change in changed:
        story = list(_differing(tell_step(change.old), tell_step(change.new) if change.new else []))
        if story or change.revision.line or not change.new:
            lines += [_title(change, proposal.fresh.get(change.old.number, 0)), *story]
    return lines


def _title(change: Change, fresh: int) -> Line:
    old, new = change.old, change.new
    title = [Span(f"{old.number}  {line_of_step(old)}", "strong")]
    if new is None:
        title.append(Span(" → " + (_("lost") if change.revision.fate == "lost" else _("cancelled")), "bad"))
    elif new.line != old.line:
        title.append(Span(f" → {line_of_step(new)}", "strong"))
    if fresh:
        rolls = ngettext("{n} new roll", "{n} new rolls", fresh).format(n=fresh)
        title.append(Span(f" ({rolls})", "warning"))
    return Line(tuple(title))


def _differing(old: list[Line], new: list[Line]) -> Iterator[Line]:
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            yield from (
                Line((Span("− ", "bad"), Span(line.text, "dim")), "detail") for line in old[start:end]
            )
            yield from (Line((Span("+ ", "good"), *line.spans), "detail") for line in new[new_start:new_end])


def _standing(state: State, creature: Creature) -> str:
    words = [_("{hp} hp").format(hp=f"{creature.hp}/{creature.max_hp}")]
    if creature.shadow:
        words.append(_("{n} shadow").format(n=creature.shadow))
    if creature.status != "up":
        words.append(term(state.book, creature.status))
    return ", ".join([*words, *(name_of(state.book, each.name, creature) for each in creature.conditions)])


def _turn(state: State) -> str:
    if not state.fight:
        return _("no fight")
    turn = f", {label(state, state.fight.active)}" if state.fight.active else ""
    return _("Round {number}").format(number=state.fight.round) + turn


def _shift(name: Span, was: str, now: str) -> Line:
    return Line(spans("{name}: {was} → {now}", name=name, was=Span(was, "dim"), now=now))


def _rest_of_sheet(state: State, creature: Creature) -> list[Line]:
    return [
        line for line in sheet_lines(state, creature) if f"{creature.hp}/{creature.max_hp}" not in line.text
    ]


def _outcome(old: State, new: State) -> Iterator[Line]:
    before, after = (
        {creature.label: creature for creature in state.creatures.values()} for state in (old, new)
    )
    for creature in (before | after).values():
        name, was, now = (
            Span(creature.label, creature.side),
            before.get(creature.label),
            after.get(creature.label),
        )
        standings = [_standing(state, c) if c else _("not there") for state, c in ((old, was), (new, now))]
        sheet = list(_differing(_rest_of_sheet(old, was), _rest_of_sheet(new, now))) if was and now else []
        if standings[0] != standings[1]:
            yield _shift(name, *standings)
        elif sheet:
            yield Line((name, Span(":")))
        yield from sheet
    if _turn(old) != _turn(new):
        yield _shift(Span(_("Round and turn")), _turn(old), _turn(new))
