"""A creature's sheet as the players may see it on the console."""

from collections.abc import Iterator

from app.audience.own_sheet import OwnSheet, own_sheet
from app.audience.rows import badges_of
from app.audience.view import Figure
from app.text.glossary import key_name, signed, term
from app.text.language import _
from app.text.lines import Line, Span, entry, heading, text_line
from engine.core.sheets import Character
from engine.core.state import State


def public_sheet(state: State, figure: Figure, who: int) -> list[Line]:
    """A character of the party has the sheet that its player's phone shows."""
    book, badges = state.book, [Line((badge,)) for badge in badges_of(figure)]
    if not (known := figure.numbers):
        return [*badges, Line((Span(_("Its numbers are closed."), "dim"),))]
    has_a_seat = figure.side == "party" and isinstance(state[who].sheet, Character)
    return [
        entry(term(book, "hp"), f"{known.hp}/{known.max_hp}"),
        *([entry(term(book, "shadow"), str(known.shadow))] if known.shadow else []),
        *([entry(key_name("mana"), str(known.mana))] if known.mana else []),
        *badges,
        entry(term(book, "attack"), f"{known.attack_now}/{signed(known.damage)}"),
        entry(term(book, "defence"), str(known.defence_now)),
        *(_as_lines(own_sheet(state, who)) if has_a_seat else ()),
    ]


def _as_lines(sheet: OwnSheet) -> Iterator[Line]:
    yield text_line(sheet.calling, "dim")
    for title, facts in sheet.parts.items():
        yield heading(title)
        yield from (entry(fact.name, fact.value) for fact in facts)
