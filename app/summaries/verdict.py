"""A fight in a few plain sentences: who decided it, its turning point, and how near it was."""

from collections.abc import Iterator, Sequence

from app.summaries.counting import Figures, figures
from app.text.glossary import named
from app.text.language import _
from app.text.lines import Line, Span, listed, spans
from engine.core.history import Step
from engine.core.state import Creature, Side, State
from engine.tactics.situation import stands
from engine.tactics.turns import sides_standing

_CLOSE, _FELT = 1 / 3, 2 / 3
"""The shares of hp below which the worst-off winner made it close, or felt it."""


def _name(creature: Creature) -> Span:
    return Span(named(creature), creature.side)


def _strength(state: State, cast: Sequence[Creature]) -> float:
    """The share of these creatures' hp that is still in the fight. One yet to come counts whole."""
    now = (state.creatures.get(c.id, c if c.id > state.last_id else None) for c in cast)
    left = sum(c.max_hp if c.id > state.last_id else c.hp * stands(c) for c in now if c)
    return left / max(1, sum(c.max_hp for c in cast))


def _who_decided(counted: Figures, winners: Sequence[Creature]) -> Iterator[Line]:
    def harm(creature: Creature) -> int:
        return counted.records[creature.id].dealt + counted.records[creature.id].shadow_dealt

    if harm(best := max(winners, key=harm)):
        template = _("{who} did the most: {damage} of the side's {whole} damage. Foes felled: {felled}.")
        whole, felled = sum(map(harm, winners)), counted.records[best.id].felled
        yield Line(spans(template, who=_name(best), damage=harm(best), whole=whole, felled=felled))


def _turning_point(lines: Sequence[Step], losers: Sequence[Creature]) -> Iterator[Line]:
    """The one line that took most from the losers."""
    line = max(lines, key=lambda each: _strength(each.before, losers) - _strength(each.after, losers))
    share, counted = _strength(line.before, losers) - _strength(line.after, losers), figures([line])
    hit = [c for c in losers if _strength(line.after, [c]) < _strength(line.before, [c])]
    doers = [
        counted.cast[who] for who, record in counted.records.items() if record.dealt and who in counted.cast
    ]
    if hit:
        what = (*listed(map(_name, doers)), *([Span(" → ")] if doers else []), *listed(map(_name, hit[:4])))
        template = _(
            "It turned in round {round}, entry {entry}: {what}, {share} % of their strength at once."
        )
        yield Line(
            spans(
                template, round=line.before.round or 1, entry=line.number, what=what, share=round(100 * share)
            )
        )


def _how_near(lines: Sequence[Step], winners: Sequence[Creature]) -> Line:
    moments = (line.after.creatures.get(c.id) for line in lines for c in winners)
    worst = min(filter(None, moments), key=lambda c: (c.status == "up", c.hp / c.max_hp))
    share = worst.hp / worst.max_hp
    if worst.status != "up":
        template = _("It cost the winners dear: {who} fell.")
    elif share < _FELT:
        template = (
            _("It was close: {who} was down to {hp} hp.")
            if share < _CLOSE
            else _("The winners felt it: {who} was down to {hp} hp.")
        )
    else:
        template = _("It was never close.")
    return Line(spans(template, who=_name(worst), hp=f"{worst.hp}/{worst.max_hp}"))


def verdict(lines: Sequence[Step], counted: Figures) -> list[Line]:
    """Of a fight's lines. Nothing until one side alone is left standing."""
    fought = [line for line in lines if line.after.fight]
    if not fought or len(standing := sides_standing(fought[-1].after)) != 1:
        return []
    side: Side = standing.pop()
    cast = [
        c
        for c in counted.cast.values()
        if c.side != "neutral" and not c.follows and c.id <= fought[-1].after.last_id
    ]
    winners, losers = [c for c in cast if c.side == side], [c for c in cast if c.side != side]
    if not (winners and losers):
        return []
    won = Line(spans(_("The party won.") if side == "party" else _("The party lost."), "strong"))
    return [won, *_who_decided(counted, winners), *_turning_point(fought, losers), _how_near(fought, winners)]
