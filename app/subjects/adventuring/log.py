"""What happens between fights."""

from app.log.story import Story, tells, untold
from app.text.figures import money, number, outcome_of
from app.text.glossary import duration
from app.text.language import _, ngettext
from app.text.lines import Span
from engine.adventuring.camping import Camped, Disarmed, Rearmed
from engine.adventuring.carry_over import Carried, ClockCarried, PartCarried
from engine.adventuring.chases import FATHOMS_A_STEP, Chased
from engine.adventuring.checks import AttributeChecked, Contested
from engine.adventuring.journeys import Explored, Strained, Travelled
from engine.adventuring.light import EmbersKept
from engine.adventuring.meeting import Reacted
from engine.adventuring.provisions import Lodged
from engine.adventuring.traps import TrapFaced
from engine.core.state import ROUND
from engine.turns.clock import TimeShared

untold(Carried, ClockCarried, PartCarried, EmbersKept, Strained)


@tells(TrapFaced)
def _trap(story: Story, event: TrapFaced) -> None:
    if event.name == "riddle":
        outcome = _("solved") if event.lucky else _("not solved")
    else:
        outcome = _("lucky") if event.lucky else _("UNLUCKY")
    story.say(
        "{who}, {trap}: {outcome}",
        who=story.name(event.who),
        trap=story.term(event.name),
        outcome=Span(outcome, "good" if event.lucky else "bad"),
    )


@tells(Explored)
def _explored(story: Story, event: Explored) -> None:
    template = _("The party explores {fathoms} fm in {time}: {light}")
    story.say(template, fathoms=event.fathoms, time=duration(event.seconds), light=story.item(event.light))


@tells(Travelled)
def _travelled(story: Story, event: Travelled) -> None:
    template = ngettext(
        "The party travels {n} mile in {time}", "The party travels {n} miles in {time}", event.miles
    )
    story.say(template, n=event.miles, time=duration(event.seconds))
    story.add(": {terrain}, {pace}", "dim", terrain=story.item(event.terrain), pace=story.item(event.pace))


@tells(Camped)
def _camped(story: Story, event: Camped) -> None:
    story.say(_("The party rests in armour") if event.armoured else _("The party rests out of armour"))
    if event.until >= 0:
        story.add(_(", {time} so far"), time=duration(event.seconds))


@tells(Disarmed)
def _disarmed(story: Story, event: Disarmed) -> None:
    story.detail(_("{who} lays weapons and armour aside"), who=story.name(event.who))


@tells(Rearmed)
def _rearmed(story: Story, event: Rearmed) -> None:
    story.say(_("{who} has weapons and armour again"), who=story.name(event.who))


@tells(Reacted)
def _reacted(story: Story, event: Reacted) -> None:
    story.add(_(" against morale {morale}"), morale=event.morale)
    outcome = Span(_("ATTACK"), "bad") if event.attacks else Span(_("no attack"), "good")
    story.say(_("Reaction, {who}: {outcome}"), who=story.names(event.who), outcome=outcome)


@tells(Chased)
def _chased(story: Story, event: Chased) -> None:
    template = {
        "": _("{who} → {target}: lead {lead}, up to {fathoms} fm"),
        "caught": _("{who} → {target}: CAUGHT"),
        "winded": _("{who} → {target}: CAUGHT, for the quarry is out of breath"),
        "outrun": _("{who} → {target}: ESCAPE, for the pursuers are out of breath"),
    }[event.ending]
    who, target = story.names(event.pursuers), story.names(event.quarry)
    story.say(template, who=who, target=target, lead=event.lead, fathoms=event.lead * FATHOMS_A_STEP)
    story.add(" ({time})", "dim", time=duration(event.rounds * ROUND))


@tells(Contested)
def _contested(story: Story, event: Contested) -> None:
    attributes = " × ".join(story.term(each) for each in (event.attribute, event.against) if each)
    story.say(
        _("Contest of {attribute}, {who} and {target}: {winner} wins")
        if event.winner
        else _("Contest of {attribute}, {who} and {target}: a draw"),
        attribute=attributes,
        who=story.name(event.who),
        target=story.name(event.target),
        winner=story.name(event.winner),
    )


@tells(AttributeChecked)
def _attribute_checked(story: Story, event: AttributeChecked) -> None:
    result = (
        outcome_of(event.outcome == "success", False)
        if event.outcome
        else Span(number(event.total), "strong")
    )
    story.say(
        "{who}, {attribute}: {result}",
        who=story.name(event.who),
        attribute=story.term(event.attribute),
        result=result,
    )


@tells(Lodged)
def _lodged(story: Story, event: Lodged) -> None:
    template = _("At an inn for {time}, for {bill}: {who}")
    story.say(template, time=duration(event.seconds), bill=money(event.bill), who=story.names(event.who))


@tells(TimeShared)
def _time_shared(story: Story, event: TimeShared) -> None:
    if not any(isinstance(earlier, TimeShared) for earlier in story.events[: story.at]):
        story.say(_("Meanwhile:"), "dim")
