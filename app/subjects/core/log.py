"""Rolls, checks, and the remarks of rules."""

from collections.abc import Iterable

from app.log.story import Story, tells
from app.text.glossary import sentence, signed, term
from app.text.language import _
from app.text.lines import Span
from engine.adventuring.checks import Contested
from engine.characters.deeds import Tried
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.events import Checked, Chose, Noticed, Overruled, Rolled, Skipped
from engine.core.rolling import Noted, RealDiceSet
from engine.core.terms import Factors, Term, total

TYPED = "✎"
"""Marks a roll of real dice."""
_PART_OF_THE_WORKING = ("arms.least_defence", "situations.helpless")


def sum_of(book: Rulebook, terms: Iterable[Term], first: bool = False) -> str:
    """Such as ` + 7 weapon − 1 wounds`; with `first`, nothing stands before it."""
    text = "".join(f" {'−' if value < 0 else '+'} {abs(value)} {term(book, rule)}" for rule, value in terms)
    return text.removeprefix(" + ").replace(" − ", "−", text.startswith(" − ")) if first else text


def product_of(book: Rulebook, factors: Factors) -> str:
    return "".join(f" × {value} {term(book, rule)}" for rule, value in factors)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def faces(rolled: Rolled) -> Span:
    shown = " ".join(map(str, rolled.faces or (rolled.natural,)))
    return Span(f"[{shown}]{TYPED}", "typed") if rolled.typed else Span(f"[{shown}]", "die")


def working(book: Rulebook, rolled: Rolled) -> tuple[Span, ...]:
    """Such as `13 = k6+ [3] + 7 weapon + 3 STR`."""
    dice = rolled.dice
    bonus = f" {signed(dice.bonus)[0]} {abs(dice.bonus)}" if dice.bonus else ""
    return (
        Span(number(rolled.total), "strong"),
        Span(f" = {Dice(dice.count, dice.sides, open=dice.open)} ", "dim"),
        faces(rolled),
        Span(bonus + sum_of(book, rolled.terms), "dim"),
    )


@tells(Rolled)
def _rolled(story: Story, event: Rolled) -> None:
    purpose, sum_ = story.term(event.purpose), working(story.after.book, event)
    if event.purpose == "roll":
        story.say(_("Roll: {sum}"), sum=sum_)
    elif event.side:
        story.detail("{purpose}, {side}: {sum}", purpose=purpose, side=story.term(event.side), sum=sum_)
    elif event.who and (
        story.headline is None or event.purpose not in ("attack", "defence", "damage", "location")
    ):
        story.detail("{purpose}, {who}: {sum}", purpose=purpose, who=story.name(event.who), sum=sum_)
    else:
        story.detail("{purpose} {sum}", purpose=purpose, sum=sum_)


def outcome_of(check: Checked | Tried) -> Span:
    if check.success:
        return Span(_("success"), "good")
    return Span(_("FATAL FAILURE") if check.fatal else _("failure"), "bad")


@tells(Checked)
def _checked(story: Story, event: Checked) -> None:
    needed = number(total(event.against)) + (" %" if event.percent else "")
    reasons = f" ({sum_of(story.after.book, event.against, first=True)})" if len(event.against) > 1 else ""
    story.add(
        _(" against {needed}{reasons}: {outcome}"),
        needed=needed,
        reasons=Span(reasons, "dim"),
        outcome=outcome_of(event),
    )


@tells(Chose)
def _chose(story: Story, event: Chose) -> None:
    story.say(_("{who} chooses: {option}"), "dim", who=story.name(event.who), option=story.term(event.option))


@tells(Noticed)
def _noticed(story: Story, event: Noticed) -> None:
    text = sentence(story.after, event.code, event.details)
    if event.code in _PART_OF_THE_WORKING:
        story.detail("{text}", "dim", text=text)
    else:
        story.say("{text}", "warning", text=text)


@tells(Overruled)
def _overruled(story: Story, event: Overruled) -> None:
    story.say(
        _("GM's ruling, despite: {text}"), "warning", text=sentence(story.after, event.code, event.details)
    )


@tells(Skipped)
def _skipped(story: Story, event: Skipped) -> None:
    text = sentence(story.after, event.code, event.details)
    story.say(_("{who} is left out: {text}"), "warning", who=story.name(event.who), text=text)


@tells(Contested)
def _contested(story: Story, event: Contested) -> None:
    story.say(
        _("Contest of {attribute}, {who} and {target}: {winner} wins")
        if event.winner
        else _("Contest of {attribute}, {who} and {target}: a draw"),
        attribute=story.term(event.attribute),
        who=story.name(event.who),
        target=story.name(event.target),
        winner=story.name(event.winner),
    )


@tells(Noted)
def _noted(story: Story, event: Noted) -> None:
    story.say(_("Note: {text}"), text=event.text)


@tells(RealDiceSet)
def _real_dice(story: Story, event: RealDiceSet) -> None:
    who = story.name(event.who) if event.who else Span(story.term(event.side))
    story.say(_("Real dice: {who}") if event.real else _("The console rolls: {who}"), who=who)
