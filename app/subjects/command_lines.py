"""Commands as the lines that a GM would type for them, in English."""

from collections.abc import Iterable, Iterator
from functools import cache

from app.commands.creatures import GROUPS
from app.commands.grammar import quoted
from app.commands.kinds import said_in_quotes
from app.commands.plain_lines import keywords_of
from app.commands.verb_table import VERBS
from engine.alchemy.using import Throw, UseItem
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.equipping import Equip
from engine.combat.flight import Disengage, Flee
from engine.combat.manoeuvres import Feint, Sneak
from engine.combat.missiles import Reload
from engine.core.events import Rolled
from engine.core.history import Step
from engine.core.spelling import fold
from engine.core.state import State
from engine.core.table import Command
from engine.creatures.editing import SetCondition
from engine.dungeon.doors import WorkDoor
from engine.house import lunge, shooting
from engine.house.bleeding import FirstAid
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.magic.abilities import UseAbility
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.places.parting import Apart
from engine.places.road import TravelHere
from engine.places.visiting import Visit
from engine.stunts.performing import Perform
from engine.tactics.morale import RollMorale
from engine.tactics.orders import Orders
from engine.turns.moves import Move, Stand
from engine.turns.rounds import NextTurn
from engine.turns.tasks import Task

_NAMES_A_LINE = 25
"""So many of the longest names still fit in a line."""
_ONE_AND_ANOTHER = {Feint: "feint", Sneak: "sneak", FirstAid: "aid"}
_ALONE = {Reload: "reload", Disengage: "disengage", shooting.Aim: "aim"}
_HARMS = {"D": "silver", "C": "magic"}


@cache
def _keywords() -> frozenset[str]:
    return frozenset().union(*map(keywords_of, VERBS), *(word.folded for word in GROUPS))


def _word(name: str) -> str:
    return said_in_quotes(name).english if fold(name) in _keywords() else quoted(name)


def _name(state: State, who: int) -> str:
    """In quotes wherever it could be read together with the next word as somebody else."""
    label = state[who].label
    longer = (fold(creature.label).split() for creature in state.creatures.values())
    start = fold(label)[:1]
    if not label.isalpha() or any(w[1:] and w[0][:1] == start and not w[1].isdigit() for w in longer):
        return said_in_quotes(label).english
    return _word(label)


def names(state: State, whos: Iterable[int]) -> str:
    return ", ".join(_name(state, who) for who in whos)


def for_each(state: State, template: str, whos: list[int]) -> list[str]:
    """The template with these names in it, in as many lines as that takes."""
    starts = range(0, len(whos), _NAMES_A_LINE)
    return [template.format(names(state, whos[start : start + _NAMES_A_LINE])) for start in starts]


def _given(**words: object) -> Iterator[str]:
    """Each keyword whose value is given: alone if that is True, and otherwise with it."""
    for word, value in words.items():
        if value is not None and value is not False and value != "":
            yield word.rstrip("_") if value is True else f"{word.rstrip('_')} {value}"


def _manner(manner: Manner) -> Iterator[str]:
    arms = " ".join(_word(name) for name in (manner.weapon, manner.ammunition) if name)
    yield from _given(with_=arms, range=manner.range, throw=manner.throw)
    yield from _given(flat=manner.flat, sharp=manner.flat is False, cover=manner.cover, at=manner.part)
    yield from _given(behind=manner.behind, ambush=manner.ambush, guided=manner.guided, for_=manner.damage)
    yield from (
        _HARMS.get(manner.harm, ""),
        manner.stance or "",
        f"{manner.modifier:+}" if manner.modifier else "",
    )
    yield from (manner.gait, *_given(to=manner.to))


def _aim(state: State, aim: Aim) -> Iterator[str]:
    yield names(state, aim.targets)
    yield from (*_given(range=aim.distance, to=aim.at, behind=aim.behind), *aim.ways)


def _words(state: State, command: Command) -> Iterable[str]:
    def one(who: int) -> str:
        return _name(state, who)

    match command:
        case MakeAttack(actors, targets, manner):
            return "attack", names(state, actors), names(state, targets), *_manner(manner)
        case Bash(actor, target, manner):
            return "bash", one(actor), one(target), *_manner(manner)
        case Ram(actor, target, gait, response, behind, to):
            return "ram", one(actor), one(target), gait, response or "", *_given(behind=behind, to=to)
        case Move(actors, way, to):
            return way, names(state, actors), *_given(to=to)
        case Cast(actor, spell, aim, mana, source):
            what = said_in_quotes(spell.name).english if spell else ""
            return (
                "cast",
                one(actor),
                what,
                *_aim(state, aim),
                *_given(mana=mana, with_=source and _word(source.name)),
            )
        case UseAbility(actor, row, aim) | UseItem(actor, row, aim) | Throw(actor, row, aim):
            # The flask of a throw is recognised only without quotes.
            thing = row.name if isinstance(command, Throw) else said_in_quotes(row.name).english
            return "use", one(actor), thing, *_aim(state, aim)
        case Perform(actor, stunt, aim, fathoms):
            return stunt.name, one(actor), names(state, aim.targets), str(fathoms or ""), *_given(to=aim.at)
        case Equip(actor, item):
            return "equip", one(actor), _word(item.name)
        case lunge.Declare(actor, points):
            return "lunge" if points >= 0 else "guard", one(actor), str(abs(points))
        case Feint(actor, target) | Sneak(actor, target) | FirstAid(actor, target):
            return _ONE_AND_ANOTHER[type(command)], one(actor), one(target)
        case Reload(actor) | Disengage(actor) | shooting.Aim(actor):
            return _ALONE[type(command)], one(actor)
        case Flee(actors) | Stand(actors):
            return (
                "flee" if isinstance(command, Flee) else "stand",
                names(state, actors),
                *_given(afoot=getattr(command, "afoot", False)),
            )
        case RollMorale(targets):
            return "morale", names(state, targets)
        case SetCondition(targets, name):
            return "set", names(state, targets), _word(name)
        case WorkDoor(actor, how, at):
            return "door", one(actor), str(at or ""), how
        case Task(actor, task):
            return task, one(actor)
        case Apart(Visit(place), only):
            return "go", _word(place), *(("only", names(state, only)) if only else ())
        case TravelHere():
            return ("travel",)
        case NextTurn():
            return ("next",)
    raise TypeError(f"no line is known for {command}")


def line_of(state: State, command: Command) -> str:
    """For the commands that `options` lists, that the tactician plays and that `again` repeats."""
    return " ".join(filter(None, _words(state, command)))


def played_lines(step: Step) -> list[str]:
    """What a GM could have typed in place of the step, each line with its dice. Empty for a plain step.

    Whoever plays by itself is stopped from it meanwhile, or its turns would be played twice.
    """
    lines, by_the_tactician = [], False
    for mark, part in step.parts():
        if mark:
            rolls = [str(e.natural) for e in part.events if isinstance(e, Rolled) and e.dice.count]
            lines.append(" ".join([mark.line, "dice", *rolls]) if rolls else mark.line)
            by_the_tactician |= bool(mark.who)

    def switched(state: State, template: str) -> list[str]:
        automatic = [c.id for c in state.creatures.values() if c.part(Orders).automatic]
        return for_each(state, template, automatic) if by_the_tactician else []

    return [*switched(step.before, "auto {} off"), *lines, *switched(step.after, "auto {} on")]
