"""Creatures coming and going, their wounds and their conditions, as the players see them."""

from attrs import evolve

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.log.sight import cause_shown, effect_shown, effect_words, in_sight, wounds_in_words
from app.text.language import _
from app.text.lines import Span
from engine.combat.blow import Struck
from engine.core.effects import EffectBegan, EffectEnded, effects_of
from engine.creatures.editing import HealthSet
from engine.creatures.health import Healed, Hurt, ShadowCleared, StatusChanged
from engine.creatures.roster import AwayChanged, Hidden, Joined, Relabelled, Removed, Revealed, SideChanged
from engine.secrecy.secrets import is_secret

shown_if_open(HealthSet, ShadowCleared)
shows(Relabelled)(as_to_the_gm)
shows(SideChanged)(as_to_the_gm)
shows(StatusChanged)(as_to_the_gm)


def _appeared(story: PlayersStory, event: Joined | Revealed) -> None:
    """In the same words, whether it has just come or has been hiding."""
    story.say(_("{who} appears"), who=story.name(event.who))


def _vanished(story: PlayersStory, event: Removed | Hidden) -> None:
    if in_sight(story.before, event.who) and story.before[event.who].present:
        story.say(_("{who} is no longer in sight"), "dim", who=story.name(event.who))


shows(Joined)(_appeared)
shows(Revealed)(_appeared)
shows(Removed)(_vanished)
shows(Hidden)(_vanished)


@shows(AwayChanged)
def _away(story: PlayersStory, event: AwayChanged) -> None:
    if story.after[event.who].side == "party":
        as_to_the_gm(story, event)
    else:
        template = _("{who} is no longer in sight") if event.away else _("{who} appears")
        story.say(template, who=story.name(event.who))


def _cause(story: PlayersStory, event: Hurt | Healed) -> str:
    return (
        event.cause
        if cause_shown(story.after, event.cause) and not is_secret(story.after, event.who, event.cause)
        else "gm"
    )


def _look(story: PlayersStory, who: int) -> Span | None:
    """Nothing for one that falls, which has a line of its own."""
    creature, later = story.after[who], story.events[story.at + 1 : story.at + 4]
    falls = any(isinstance(e, StatusChanged) and e.who == who and e.status != "up" for e in later)
    return None if falls or creature.status != "up" else wounds_in_words(story.after, creature)


@shows(Hurt)
def _hurt(story: PlayersStory, event: Hurt) -> None:
    who, look, cause = story.name(event.who), _look(story, event.who), _cause(story, event)
    if story.knows(event.who):
        as_to_the_gm(story, evolve(event, cause=cause, factors=()))
    elif isinstance(story.previous, Struck) and story.headline is not None:
        if look:
            story.add(" – {look}", to=story.headline, look=look)
    elif event.amount:
        story.say(_("{who} is hurt"), who=who)
        story.add("{cause}", "dim", cause="" if cause == "gm" else f" ({story.term(cause)})")
        if look:
            story.add(" – {look}", look=look)


@shows(Healed)
def _healed(story: PlayersStory, event: Healed) -> None:
    if story.knows(event.who):
        as_to_the_gm(story, evolve(event, cause=_cause(story, event)))
    elif (look := _look(story, event.who)) and look != wounds_in_words(story.before, story.before[event.who]):
        story.say(_("{who} looks better – {look}"), who=story.name(event.who), look=look)


@shows(EffectBegan)
def _effect_began(story: PlayersStory, event: EffectBegan) -> None:
    """Whether it is secret is settled only after it has begun."""
    owner = story.owner(event.who)
    if effect_shown(story.end, event.who, event.effect):
        what = Span(effect_words(story.after, event.who, event.effect), "warning")
        story.say("{who}: {what}", who=owner, what=what)


@shows(EffectEnded)
def _effect_ended(story: PlayersStory, event: EffectEnded) -> None:
    held = effects_of(story.before, event.who)
    if any(effect.name == event.name and effect_shown(story.before, event.who, effect) for effect in held):
        story.say(
            _("{who}: “{what}” ends"), who=story.owner(event.who), what=story.item(event.name, event.who)
        )
