"""A scene that is being set, in two or three lines of the log."""

from itertools import groupby

from app.log.story import Story, tells, untold
from app.text.glossary import key_name, row_name
from app.text.language import _, either
from app.text.lines import Span, listed
from engine.board.board import Board
from engine.core.state import Creature
from engine.encounters.bringing import Gathered, Gathering
from engine.encounters.prepared import ENCOUNTERS
from engine.encounters.treasure import TreasureGuarded

untold(TreasureGuarded)


@tells(Gathering)
def _gathering(story: Story, event: Gathering) -> None:
    if row := story.after.book[ENCOUNTERS].get(event.encounter):
        story.say("{name}", "strong", name=row_name(row))
        if text := either(row.text, row.text_cs):
            story.add(": {text}", text=text)
        if row.notes:
            story.detail("{label} {notes}", label=Span(key_name("notes"), "dim"), notes=row.notes)
    story.open("")


def _group(story: Story, twins: list[Creature]) -> Span:
    first = twins[0]
    notes = [
        _("{hp} hp").format(hp=", ".join(str(twin.hp) for twin in twins)),
        *([_("hidden")] if first.hidden else []),
        *([story.term(first.side)] if first.side != "enemy" else []),
    ]
    name = f"{first.sheet.name} ×{len(twins)}" if twins[1:] else first.label
    return Span(f"{name} ({'; '.join(notes)})", first.side)


@tells(Gathered)
def _gathered(story: Story, event: Gathered) -> None:
    """In place of a line for each creature, die, token and wall."""
    del story.lines[story.headline or 0 :]
    story.headline = None
    if event.who:
        joined = groupby((story.after[who] for who in event.who), lambda c: (c.batch, c.hidden))
        story.say(_("At the table: {who}"), who=listed(_group(story, list(twins)) for _key, twins in joined))
    opening = next(e for e in reversed(story.events[: story.at]) if isinstance(e, Gathering))
    row, board = story.after.book[ENCOUNTERS].get(opening.encounter), story.after.part(Board)
    if row and row.map:
        story.add(" · {columns} × {rows}", "dim", columns=board.columns, rows=board.rows)
