"""Rolls, checks, and the remarks of rules."""

from app.commands.in_czech import in_czech
from app.log.respelling import as_read, respells
from app.log.story import Story, tells
from app.text.figures import number, outcome_of, roll_sum, rules_name, sum_of
from app.text.glossary import key_name, sentence
from app.text.language import _
from app.text.lines import Span
from engine.core.events import Checked, Chose, Noticed, Overruled, Rolled, Skipped
from engine.core.purposes import purpose_named
from engine.core.rolling import Explained, RealDiceSet
from engine.core.ruleset import RowsLoaded, RulesSet, SettingChanged, TablesKept
from engine.core.terms import total

_PART_OF_THE_WORKING = ("arms.least_defence", "situations.helpless")

respells("cs", in_czech)


@tells(Rolled)
def _rolled(story: Story, event: Rolled) -> None:
    purpose, sum_ = story.term(event.purpose), roll_sum(story.after, event)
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


@tells(Checked)
def _checked(story: Story, event: Checked) -> None:
    needed = number(total(event.against)) + (" %" if event.percent else "")
    reasons = f" ({sum_of(story.after.book, event.against, first=True)})" if len(event.against) > 1 else ""
    outcome = outcome_of(event.success, event.fatal)
    if not purpose_named(event.purpose).is_an_attempt:
        outcome = Span(_("yes"), "warning") if event.success else Span(_("nothing"), "dim")
    story.add(
        _(" against {needed}{reasons}: {outcome}"),
        needed=needed,
        reasons=Span(reasons, "dim"),
        outcome=outcome,
    )


@tells(Chose)
def _chose(story: Story, event: Chose) -> None:
    story.say(_("{who} chooses: {option}"), "dim", who=story.name(event.who), option=story.term(event.option))


@tells(Noticed)
def _noticed(story: Story, event: Noticed) -> None:
    details = event.details
    if event.code == "tactics.line_left_out":
        details = {"text": as_read(story.before, str(details["text"]))}
    text = sentence(story.after, event.code, details)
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


@tells(RealDiceSet)
def _real_dice(story: Story, event: RealDiceSet) -> None:
    who = story.name(event.who) if event.who else Span(story.term(event.side))
    story.say(_("Real dice: {who}") if event.real else _("The console rolls: {who}"), who=who)


@tells(RulesSet)
def _rules_set(story: Story, event: RulesSet) -> None:
    story.say(_("Rules: {rules}"), rules=rules_name(story.after))


@tells(SettingChanged)
def _setting_changed(story: Story, event: SettingChanged) -> None:
    story.say(_("Setting: {name} = {value}"), name=story.item(event.name), value=event.value)


@tells(RowsLoaded)
def _rows_loaded(story: Story, event: RowsLoaded) -> None:
    names = [story.item(str(row["name"])) for row in event.rows]
    listed = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    # People stand in the chart of monsters too, and rings and cloaks in that of alchemy.
    chart = {"monster": _("creatures"), "alchemy": _("things")}.get(event.chart) or key_name(event.chart)
    story.say(_("Loaded ({chart}): {names}"), chart=chart, names=listed)


@tells(TablesKept)
def _tables_kept(story: Story, event: TablesKept) -> None:
    story.say(_("The built-in tables are brought up to date"))


@tells(Explained)
def _explained(story: Story, event: Explained) -> None:
    main = next((at for at, line in enumerate(story.lines) if line.kind == "main"), None)
    story.add(" – {reason}", to=main, reason=event.text)
