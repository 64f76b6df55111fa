"""Rolls and announcements. A roll is secret unless its purpose says who sees it."""

from itertools import takewhile

from attrs import evolve

from app.log.passages import Throw
from app.log.public_story import PlayersStory, shows
from app.log.sight import BORROWED, known_terms
from app.subjects.belongings.public import if_of_the_party
from app.text.figures import faces, number, outcome_of, roll_sum
from app.text.language import _
from app.text.lines import Span
from engine.adventuring.checks import Contested
from engine.combat.blow import Missed, Struck
from engine.core.dice import Dice
from engine.core.events import Checked, Rolled
from engine.core.purposes import purpose_named
from engine.core.terms import total
from engine.creatures.health import Healed, Hurt
from engine.secrecy.deaths import DeathHeld
from engine.secrecy.initiative import known_initiative_terms, notes_unknown_initiative
from engine.secrecy.secrets import Announced, Opened, is_secret
from engine.secrecy.things import Identified, as_it_appears
from engine.turns.order import Placed
from engine.turns.rounds import RoundBegan

_OF_THE_HEADLINE = ("attack", "defence", "damage", "location", "shot")


def show_roll(story: PlayersStory, event: Rolled, in_full: bool) -> None:
    rolled = evolve(event, terms=known_terms(story.after, event.who, event.terms), typed=False)
    dice = str(Dice(event.dice.count, event.dice.sides, open=event.dice.open))
    sum_ = roll_sum(story.after, rolled) if in_full else (Span(f"{dice} ", "dim"), faces(rolled))
    who = story.name(event.who) if event.who else Span(story.term(event.side) if event.side else "")
    purpose = story.term(event.purpose)
    if event.purpose == "roll":
        story.say(_("Roll: {sum}"), sum=sum_)
    elif who.text and (story.headline is None or event.purpose not in _OF_THE_HEADLINE):
        story.detail("{purpose}, {who}: {sum}", purpose=purpose, who=who, sum=sum_)
    else:
        story.detail("{purpose} {sum}", purpose=purpose, sum=sum_)
    shown = event.faces or (event.natural,)
    story.throws.append(Throw(who, purpose, dice, shown, rolled.total if in_full else None))


def _betrays_its_roller(story: PlayersStory, event: Rolled) -> bool:
    """From the attack die, the defence and the damage, anybody could work out the attack number."""
    outcome = next((e for e in story.events[story.at :] if isinstance(e, Struck | Missed)), None)
    return event.purpose == "attack" and isinstance(outcome, Struck) and story.knows(outcome.target)


def _trial(story: PlayersStory, event: Rolled) -> None:
    if event.purpose == "contest":
        contest = next((e for e in story.events[story.at :] if isinstance(e, Contested)), None)
        story.names((contest.who, contest.target) if contest else ())
    if story.knows(event.who):
        show_roll(story, event, in_full=not any(term.rule in BORROWED for term in event.terms))
    elif event.who and not _betrays_its_roller(story, event):
        show_roll(story, event, in_full=False)


def _amount(story: PlayersStory, event: Rolled) -> None:
    change = next((e for e in story.events[story.at :] if isinstance(e, Hurt | Healed)), None)
    if not change or not story.sees(change.who) or is_secret(story.after, change.who, change.cause):
        return
    roller = event.who or change.by
    if story.knows(change.who) and (not roller or story.knows(roller)):
        show_roll(story, event, in_full=True)


def _initiative(story: PlayersStory, event: Rolled) -> None:
    """Only a round's own: whether a latecomer has to roll depends on who is hiding."""
    if not any(isinstance(earlier, RoundBegan) for earlier in story.events[: story.at]):
        return
    later = story.events[story.at :]
    rolls = len(list(takewhile(lambda e: isinstance(e, Rolled), later)))
    places = takewhile(lambda e: isinstance(e, Placed), later[rolls:])
    placed = [who for e in places if isinstance(e, Placed) for who in e.who if story.sees(who)]
    if event.side:
        if any(story.after[who].side == event.side for who in placed):
            show_roll(story, event, in_full=True)
    elif story.knows(event.who):
        if any(notes_unknown_initiative(each, event.who) for each in later):
            event = evolve(event, terms=known_initiative_terms(story.before, event.who))
        show_roll(story, event, in_full=True)


@shows(Rolled)
def _rolled(story: PlayersStory, event: Rolled) -> None:
    if story.muted or not event.dice.count:
        return
    if event.purpose == "roll":
        show_roll(story, event, in_full=True)
    elif event.purpose == "initiative":
        _initiative(story, event)
    elif purpose_named(event.purpose).seen == "trial":
        _trial(story, event)
    elif purpose_named(event.purpose).seen == "amount":
        _amount(story, event)


@shows(Checked)
def _checked(story: PlayersStory, event: Checked) -> None:
    """A character's chance in percent is on the sheet; a danger is the GM's number."""
    if not story.told_previous:
        return
    outcome = outcome_of(event.success, event.fatal)
    if event.percent and story.knows(event.who):
        needed = number(total(known_terms(story.after, event.who, event.against))) + " %"
        story.add(_(" against {needed}{reasons}: {outcome}"), needed=needed, reasons="", outcome=outcome)
    else:
        story.add(": {outcome}", outcome=outcome)


@shows(Announced)
def _announced(story: PlayersStory, event: Announced) -> None:
    story.say("» {text}", "strong", text=event.text)


@shows(Opened)
def _opened(story: PlayersStory, event: Opened) -> None:
    if event.open:
        creature = story.after[event.who]
        hp = f"{creature.hp}/{creature.max_hp}"
        story.say(_("{who} has {hp} hp"), who=story.name(event.who), hp=hp)


@shows(DeathHeld)
def _death_shown(story: PlayersStory, event: DeathHeld) -> None:
    if not event.held and not story.end[event.who].hp:
        story.say(_("{who} DIES"), "bad", who=story.name(event.who))


@shows(Identified)
def _identified(story: PlayersStory, event: Identified) -> None:
    """A thing that is only noticed keeps its guise."""
    thing = as_it_appears(story.after.book, event.thing) if event.thing.veiled else event.thing
    if_of_the_party(story, evolve(event, thing=evolve(thing, veiled=event.thing.veiled)))
