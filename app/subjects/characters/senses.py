"""What a creature's special sense finds, for the GM to pass on."""

from collections.abc import Mapping

from app.text.glossary import row_name
from app.text.language import _, either
from app.text.lines import Line, Span, plain, spans
from engine.characters.senses import escapes, sense_of, sense_range, strangers
from engine.core.refusal import Refusal
from engine.core.state import Creature, State
from engine.creatures.attributes import size


def sensed(state: State, creature: Creature, walls: Mapping[str, int]) -> list[Line]:
    if not (sense := sense_of(state, creature)):
        raise Refusal("classes.no_sense", who=creature.id)
    reach = sense_range(state, creature, sense, walls)
    heading = f"{creature.label}, {row_name(sense)}: " + _("{n} fm").format(n=reach)
    lines = [plain(heading, "strong"), plain(either(sense.text, sense.text_cs), "dim")]
    for other, distance in strangers(state, creature) if reach else ():
        if escapes(state, sense, other):
            verdict = Span(_("escapes this sense"), "dim")
        elif distance is not None and distance > reach:
            verdict = Span(_("too far"), "dim")
        else:
            found = _("found if within reach, size {size}") if distance is None else _("found, size {size}")
            verdict = Span(found.format(size=size(state, other)), "good")
        lines.append(Line(spans("{who}: {verdict}", who=Span(other.label, other.side), verdict=verdict)))
    return lines
