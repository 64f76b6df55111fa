"""New characters, new levels, and the gifts of classes."""

from app.log.story import Story, tells, untold
from app.text.figures import money, outcome_of
from app.text.glossary import duration, signed
from app.text.language import _
from app.text.lines import Span
from engine.characters.advancing import Levelled
from engine.characters.creating import ATTRIBUTES, Created, Drafted
from engine.characters.deeds import Tried
from engine.characters.experience import XpEarned, XpGained, XpKeptBack
from engine.characters.falling import Fell
from engine.characters.psychic import PowerUsed, PowerWoke
from engine.characters.ranger import DogJoined
from engine.characters.warrior import Practised, SelfHealed
from engine.core.sheets import Character
from engine.core.state import ROUND
from engine.creatures.attributes import score

untold(Drafted, Practised, SelfHealed)


@tells(Created)
def _created(story: Story, event: Created) -> None:
    creature = story.after[event.who]
    sheet = creature.sheet
    assert isinstance(sheet, Character)
    scores = ", ".join(f"{story.term(each)} {score(story.after, creature, each)}" for each in ATTRIBUTES)
    story.detail(
        "{race} {profession}: {scores}",
        race=story.item(sheet.race, event.who),
        profession=story.item(sheet.profession, event.who),
        scores=scores,
    )
    looks = [story.item(sheet.alignment), f"{sheet.height} cm", f"{sheet.weight} mn", money(sheet.coins)]
    story.detail("{looks}", looks=", ".join(filter(None, looks)))


@tells(Levelled)
def _levelled(story: Story, event: Levelled) -> None:
    template = _("{who} reaches level {level}: +{hp} hp, {most} in all")
    story.say(
        template,
        "good",
        who=story.name(event.who),
        level=event.level,
        hp=event.hp,
        most=story.after[event.who].max_hp,
    )
    if event.branch:
        story.add(_(", and is now: {profession}"), "good", profession=story.item(event.branch, event.who))


def tell_attempt(story: Story, event: Tried) -> None:
    story.say("{who}", who=story.names(event.who))
    if event.targets:
        story.add(" → {targets}", targets=story.names(event.targets))
    story.add(", {deed}", deed=story.term(event.deed))


untold(DogJoined)


@tells(Tried)
def _tried(story: Story, event: Tried) -> None:
    tell_attempt(story, event)
    story.add(": {outcome}", outcome=outcome_of(event.success, event.fatal))


@tells(Fell)
def _fell(story: Story, event: Fell) -> None:
    story.say(_("{who} falls {fathoms} fm"), "bad", who=story.name(event.who), fathoms=event.fathoms)
    if event.times > 1:
        story.add(_(", damage × {level} for its level"), "dim", level=event.times)


@tells(PowerWoke)
def _power_woke(story: Story, event: PowerWoke) -> None:
    story.say(
        _("{who} has a psychic power: {power}"),
        "good",
        who=story.name(event.who),
        power=story.item(event.power),
    )


@tells(PowerUsed)
def _power_used(story: Story, event: PowerUsed) -> None:
    who = story.name(event.who)
    if event.power == "telekinesis":
        story.say(
            _("{who} can move {weight} mn from up to {reach} fm away"),
            who=who,
            weight=event.given,
            reach=event.reach,
        )
    elif event.power == "pyrokinesis":
        template = _("{who} kindles a fire {distance} fm away; time to catch: {time}")
        story.say(template, who=who, distance=event.given, time=duration(event.reach * ROUND))
    else:
        story.say(_("{who} reaches minds up to {reach} fm away"), who=who, reach=event.reach)
        if event.target:
            story.add(" → {target}", target=story.name(event.target))
        if event.given:
            near = event.given <= event.reach
            story.add(
                ": {outcome}", outcome=Span(_("success"), "good") if near else Span(_("too far"), "bad")
            )


@tells(XpEarned)
def _xp_earned(story: Story, event: XpEarned) -> None:
    if foes := [foe for foe in event.foes if foe in story.after.creatures]:
        story.say(_("Beaten, for {xp} xp: {foes}"), xp=event.amount, foes=story.names(foes))


@tells(XpKeptBack)
def _xp_kept_back(story: Story, event: XpKeptBack) -> None:
    story.say(_("Beaten unseen, for {xp} xp: {foe}"), xp=event.amount, foe=story.name(event.who))


@tells(XpGained)
def _xp_gained(story: Story, event: XpGained) -> None:
    values = {"amount": signed(event.amount), "xp": str(story.after[event.who].sheet.xp)}
    story.say(_("{who}: {amount} xp, {xp} in all"), who=story.name(event.who), **values)
