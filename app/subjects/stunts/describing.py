"""What a spell, an item or a stunt does: as its line, and in words."""

from collections.abc import Iterator

from app.text.glossary import term
from app.text.language import _, current
from content.effect_lines.writing import write_effect, write_sides
from engine.core.charts import Rulebook
from engine.core.outcomes import EffectLine
from engine.magic.effect_lines import Holder, line_of_holder
from engine.magic.powers import Item, Power, Spell


def effect_text(book: Rulebook, holder: Holder) -> str:
    """Its line in the user's language. Empty if it has no effect, or one that a line cannot say."""
    return write_effect(line_of_holder(holder), book, current() == "cs")


def _sentences(book: Rulebook, line: EffectLine) -> Iterator[str]:
    lucky, unlucky = write_sides(line, book, current() == "cs")
    if line.radius:
        yield _("It catches everybody within {n} fm.").format(n=line.radius)
    if line.cone:
        yield _("It catches everybody in a cone.")
    if not line.trap:
        yield _("No saving roll: {outcome}.").format(outcome=unlucky or _("nothing"))
        return
    yield _(
        "The target rolls k10 + {attribute} against {danger}. Success: {lucky}. Failure: {unlucky}."
    ).format(
        attribute=" + ".join(term(book, save) for save in line.trap),
        danger=line.danger,
        lucky=lucky or _("nothing"),
        unlucky=unlucky or _("nothing"),
    )
    if line.rebounds:
        yield _("A success turns it back on its user.")


def in_words(book: Rulebook, line: EffectLine) -> str:
    return " ".join(_sentences(book, line))


def power_in_words(book: Rulebook, power: Power) -> str:
    """With how far it reaches and what it costs."""
    line = line_of_holder(power)
    if isinstance(power, Item) and power.kind in ("ring", "worn", "gear") and not power.effects:
        return _("While it is worn or in hand: {outcome}.").format(
            outcome=effect_text(book, power) or _("nothing")
        )
    notes = [
        in_words(book, line),
        _("By touch.") if power.range is None else _("Range {n} fm.").format(n=power.range),
    ]
    if isinstance(power, Spell):
        notes.append(
            _("Its mana is not known.") if power.cost_unknown else _("Mana: {n}.").format(n=power.mana)
        )
    elif isinstance(power, Item) and power.charges:
        notes.append(_("Uses: {n}.").format(n=power.charges))
    return " ".join(notes)
