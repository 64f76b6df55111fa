"""The players' view in the form that the console's panes draw."""

import re
from collections.abc import Mapping

from app.audience.view import Figure, PlayersView, Turn
from app.text.glossary import clock
from app.text.language import _
from app.text.lines import Line, Span, text_line
from app.views.map import MapView, TokenView, tags
from app.views.table import CreatureRow, TableView, TurnRow, budget_text, figures


def kind_of(name: str) -> str:
    """Twins fold by their names, since those that came together may not have been seen together."""
    return re.sub(r" \d+$", "", name)


def is_down(figure: Figure) -> bool:
    return figure.status != "up" or figure.away or figure.gone


def strength(figure: Figure) -> float:
    """The share of its bar that is filled: what neither wounds nor shadow damage have taken."""
    known = figure.numbers
    return max(0, known.hp - known.shadow) / known.max_hp if known and figure.status == "up" else 0


def badges_of(figure: Figure) -> tuple[Span, ...]:
    return (
        *([figure.health] if not figure.numbers or figure.status != "up" else []),
        *([Span(_("bleeding"), "bad")] if figure.bleeding else []),
        *(Span(words, "warning") for words in figure.condition_words),
        *([Span(_("away"), "dim")] if figure.away else []),
    )


def _creature_row(figure: Figure, who: int) -> CreatureRow:
    kind, known = kind_of(figure.name), figure.numbers
    row = CreatureRow(
        who,
        figure.name,
        figure.side,
        (kind, figure.side),
        kind,
        "",
        None,
        is_down(figure),
        "",
        badges_of(figure),
    )
    if not known:
        return row
    shadow = [Span(f"{_('shadow')} {known.shadow}", "warning")] if known.shadow else []
    mana = [Span(f"{_('mana')} {known.mana}", "dim")] if known.mana is not None else []
    return row._replace(
        health=f"{known.hp}/{known.max_hp}",
        share=strength(figure),
        numbers=figures(known.attack_now, known.damage, known.defence_now),
        badges=(*row.badges, *shadow, *mana),
    )


def _turn_row(turn: Turn, who: int) -> TurnRow:
    kind, initiative = kind_of(turn.name), "" if turn.initiative is None else str(turn.initiative)
    left = budget_text(turn.budget) if turn.budget else ""
    return TurnRow(who, turn.name, turn.side, (kind, turn.side), kind, initiative, left, not turn.to_come)


def _map(view: PlayersView, ids: Mapping[str, int]) -> MapView | None:
    if not view.ground:
        return None
    placed = [(figure, figure.token) for figure in view.figures if figure.token]
    tag_of = tags(figure.name for figure, _token in placed)
    tokens = (TokenView(ids[f.name], *token, tag_of[f.name], f.side, f.status != "up") for f, token in placed)
    return view.ground._replace(tokens=tuple(tokens))


def as_table(view: PlayersView, ids: Mapping[str, int]) -> TableView:
    """The panes tell creatures apart by the numbers in `ids`, which they never draw."""
    notes: tuple[Line, ...] = tuple(text_line(words, "warning") for words in view.effects)
    return TableView(
        party=tuple(_creature_row(figure, ids[figure.name]) for figure in view.party),
        others=tuple(_creature_row(figure, ids[figure.name]) for figure in view.others),
        order=tuple(_turn_row(turn, ids[turn.name]) for turn in view.order),
        round=view.round,
        active=ids[view.active.name] if view.active else 0,
        status=clock(view.clock),
        notes=notes,
        map=_map(view, ids),
    )
