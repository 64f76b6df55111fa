"""Making and training characters, and the gifts of their classes and races."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from attrs import evolve, frozen

from app.commands.creatures import ACTOR, SHARERS, TARGETS, Creatures, actor_of
from app.commands.grammar import Kind, Match, Option, Said, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import ATTRIBUTE, MODIFIER, Count, Number, Text
from app.commands.names import match_name
from app.commands.reasons import BECAUSE, with_reason
from app.commands.requests import Answered, OpenSession, Outcome, Request, Show
from app.commands.rows import Rows, row_names, said_row
from app.commands.times import Duration
from app.subjects.belongings.kinds import Money
from app.subjects.creatures.roster_verbs import minding_names
from app.text.glossary import row_name
from app.text.language import N_, _, current, either
from app.text.lines import Line, Span, spans, text_line
from content.genders import is_feminine_form
from engine.characters.advancing import Train, as_trained, lacking_figures
from engine.characters.classes import ALIGNMENTS
from engine.characters.creating import ATTRIBUTES, Create
from engine.characters.experience import Award, Share
from engine.characters.psychic import UsePower
from engine.characters.ranger import TRAILS, FindDog, Track
from engine.characters.senses import escapes, sense_of, sense_range, strangers
from engine.characters.thief import SKILLS, Skill, UseSkill, has_skill
from engine.characters.warrior import HealSelf, Intimidate
from engine.core.limits import NUMBER
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Character
from engine.core.spelling import fold, printable
from engine.core.state import Creature, State
from engine.core.table import Command
from engine.creatures.attributes import CLASSES, RACES, size
from engine.creatures.levels import HIGHEST_LEVEL
from engine.turns.budget import Act
from engine.turns.tasks import Task


def sensed(state: State, creature: Creature, walls: Mapping[str, int]) -> list[Line]:
    if not (sense := sense_of(state, creature)):
        raise Refusal("classes.no_sense", who=creature.id)
    reach = sense_range(state, creature, sense, walls)
    heading = f"{creature.label}, {row_name(sense)}: " + _("{n} fm").format(n=reach)
    lines = [text_line(heading, "strong"), text_line(either(sense.text, sense.text_cs), "dim")]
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


@frozen
class NewName(Kind):
    """Its words run up to a race, a class or a keyword."""

    label: str = N_("name")

    def read(self, scene: Scene, at: int) -> Match | None:
        book, end = scene.state.book, max(at + 1, scene.run_end(at))
        known = (
            i for i in range(at + 1, end) if scene.word(i) in (*book.spelled(RACES), *book.spelled(CLASSES))
        )
        end = next(known, end)
        name = printable(scene.phrase(at, end))
        return Match(name, end, Said(quoted(name)))


@frozen(eq=False)
class RaceOrClass(Rows):
    """The value is its key. A feminine form, such as `elfka`, also adds `gender` to the line's values."""

    def read(self, scene: Scene, at: int) -> Match | None:
        if not (match := super().read(scene, at)):
            return None
        row, typed = match.value, scene.phrase(at, match.end)
        if fold(typed) in map(fold, row.spellings) and is_feminine_form(typed, row):
            scene.values["gender"] = "female"
            return Match(row.name, match.end, Said(quoted(typed)))
        return match._replace(value=row.name)


@frozen
class Sense(Request):
    actor: int
    walls: dict[str, int]

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return Answered(sensed(session.state, session.state[self.actor], self.walls))


def _create(name: str | None = None, **given: Any) -> object:
    if name is None:
        return Show("create")
    scores = {attribute: given.pop(attribute) for attribute in ATTRIBUTES if attribute in given}
    return minding_names(Create(name=name, scores=scores, **given), name)


def _train(targets: tuple[int, ...], price: Coins | None = None, branch: str = "", **figures: int) -> Train:
    return Train(targets, price, branch, figures)


def _training_form(state: State, order: object) -> Show | None:
    """For one character whose next level is past the tables' end."""
    if not isinstance(order, Train) or order.figures or len(order.targets) > 1 or state.fight:
        return None
    creature = state[order.targets[0]]
    if not isinstance(creature.sheet, Character) or not lacking_figures(
        state, as_trained(creature, order.branch)
    ):
        return None
    return Show("training", {"order": order})


def _telepathy(actor: int, target: int = 0, given: int = 0, **walls: int) -> UsePower:
    return UsePower("telepathy", actor, given, target, walls)


def _number(name: str, czech: str, label: str, high: int, *others: str) -> Option:
    return Option(name, Word(name, czech, *others), Number(label, 1, high))


_MODIFIER = Option("modifier", kind=MODIFIER)
_FATHOMS = Number(N_("distance in fathoms"), 1, 1000)
_WALLS = tuple(
    _number(name, czech, N_("thickness in inches"), 100_000)
    for name, czech in (("wood", "dřevo"), ("stone", "kámen"), ("metal", "kov"))
)


@frozen
class _AnySkill(Kind):
    """The whole name of a thief's skill that the actor has. Anything else is the GM's own words."""

    label: str = N_("text")

    def read(self, scene: Scene, at: int) -> Match | None:
        actor = actor_of(scene)
        own = [
            row for row in scene.state.book[SKILLS].values() if actor and has_skill(scene.state, actor, row)
        ]
        if (match := match_name(scene, at, row_names(own), loosest=0)) and (
            match[1] == len(scene.tokens)
            or re.match(r"[-+\d]", after := scene.word(match[1]))
            or after in scene.keywords
        ):
            return Match(match[0].value, match[1], said_row(match[0].value))
        return Text().read(scene, at)


def _skill(actor: int, skill: Skill | str = "", **how: int) -> Command:
    return (
        UseSkill(actor, skill, **how) if isinstance(skill, Skill) else Task(actor, "skill", Act.LONG, skill)
    )


_TRY = Verb(
    Word("try", "zkus", "thief", "zloděj"),
    N_("Roll a thief's skill, such as picking a lock; a number is the fathoms to climb or creep"),
    UseSkill,
    (ACTOR, Slot("skill", Rows(N_("thief's skill"), (SKILLS,)))),
    (
        _MODIFIER,
        Option("fathoms", kind=_FATHOMS),
        Option("target", Word("on", "na"), Creatures(many=False)),
    ),
    N_("try Bodo climb 25"),
    users="table",
)

TOPIC = Topic(
    N_("Characters"),
    100,
    (
        Verb(
            Word("create", "vytvoř", "stvoř"),
            N_("Make a character, rolling what you do not type; alone, step by step"),
            _create,
            (Slot("name", NewName(), optional=True),),
            (
                Option("race", kind=RaceOrClass(N_("race"), (RACES,))),
                Option("profession", kind=RaceOrClass(N_("class"), (CLASSES,))),
                *(
                    Option(key, word, Number(N_("attribute"), 1, 999))
                    for word, key in ATTRIBUTE.words.items()
                ),
                _number("level", "úroveň", N_("level"), HIGHEST_LEVEL),
                _number("hp", "životy", N_("hp"), 1_000_000),
                Option(
                    "alignment",
                    Word("alignment", "přesvědčení"),
                    Rows(N_("alignment"), (ALIGNMENTS,), as_key=True),
                ),
                _number("height", "výška", N_("height"), 10_000),
                _number("weight", "váha", N_("weight"), 1_000_000),
                Option("coins", Word("coins", "peníze"), Money()),
            ),
            N_("create Dorn dwarf warrior str 17"),
            users="table",
        ),
        Verb(
            Word("train", "výcvik", "level", "levelup", "úroveň", "postup", "trénuj", "cvič"),
            N_("Pay for training, and go up a level"),
            _train,
            (TARGETS,),
            (
                Option("price", Word("for", "za"), Money()),
                Option("branch", Word("as", "jako"), Rows(N_("class"), (CLASSES,), as_key=True)),
                Option("xp", Word("xp", "zt"), Number(N_("experience"))),
                Option("training", Word("costs", "stojí"), Number(N_("sum of money"))),
                Option("mana", Word("mana", "magy"), Number(N_("mana"))),
                Option("spells", Word("spells", "kouzla"), Number(N_("number"))),
            ),
            N_("train Vorok"),
            form=_training_form,
            users="table",
        ),
        Verb(
            Word("intimidate", "zastraš", "zastrašení"),
            N_("A warrior scares dull foes off"),
            Intimidate,
            (ACTOR, Slot("targets", Creatures(N_("target")), optional=True)),
            (_MODIFIER,),
            N_("intimidate Vorok"),
            users="table",
        ),
        Verb(
            Word("mend", "samoléčba", "selfheal"),
            N_("A warrior tends its own wounds for a shift"),
            HealSelf,
            (ACTOR, Slot("amount", Number(N_("hp"), 1, rolled=True), optional=True)),
            example=N_("mend Vorok"),
            users="seat",
        ),
        Verb(
            Word("track", "stopuj", "stopování"),
            N_("A ranger looks for a trail, or keeps to it"),
            Track,
            (ACTOR, Slot("trail", Rows(N_("terrain"), (TRAILS,)))),
            (
                Option("age", Word("age", "stáří"), Duration()),
                Option("count", kind=Count()),
                Option("again", Word("again", "dál", "znovu")),
                _MODIFIER,
            ),
            N_("track Lira meadow age 2 days x3"),
            users="table",
        ),
        Verb(
            Word("dog", "pes"),
            N_("A ranger rolls for a dog"),
            lambda actor: FindDog(actor, current() == "cs"),
            (ACTOR,),
            example=N_("dog Lira"),
            users="table",
        ),
        Verb(
            Word("telekinesis", "telekineze"),
            N_("A ranger moves a thing of so many mn by will"),
            partial(UsePower, "telekinesis"),
            (ACTOR, Slot("given", Number(N_("weight"), 1))),
            example=N_("telekinesis Lira 30"),
            users="table",
        ),
        Verb(
            Word("pyrokinesis", "pyrokineze"),
            N_("A ranger kindles a fire so many fathoms away"),
            partial(UsePower, "pyrokinesis"),
            (ACTOR, Slot("given", _FATHOMS)),
            example=N_("pyrokinesis Lira 15"),
            users="table",
            under="telekinesis",
        ),
        Verb(
            Word("telepathy", "telepatie"),
            N_("A ranger reaches for another mind"),
            _telepathy,
            (ACTOR, Slot("target", Creatures(N_("target"), many=False), optional=True)),
            (Option("given", Word("range", "vzdálenost"), _FATHOMS), *_WALLS),
            N_("telepathy Lira Ork range 80 stone 50"),
            users="table",
            under="telekinesis",
        ),
        _TRY,
        evolve(
            _TRY,
            word=Word("skill", "dovednost"),
            summary=N_("Use a skill: a long action"),
            make=_skill,
            slots=(ACTOR, Slot("skill", _AnySkill(), optional=True)),
            example=N_("skill Bodo picks the lock"),
            under="try",
        ),
        Verb(
            Word("sense", "vyciť", "smysl"),
            N_("Tell how far smell, infravision or ultrahearing reaches, and whom it finds"),
            lambda actor, **walls: Sense(actor, walls),
            (ACTOR,),
            _WALLS,
            N_("sense Bodo wood 30"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("share", "rozdej"),
            N_("Share out the experience that fights have earned; with “secret”, that for hidden foes too"),
            Share,
            (Slot("targets", SHARERS, optional=True),),
            (Option("secret", Word("secret", "tajné")),),
            example=N_("share"),
            users="table",
        ),
        Verb(
            Word("xp", "zt", "zkušenost"),
            N_("Give experience to each"),
            with_reason(Award),
            (Slot("targets", SHARERS), Slot("amount", Number(N_("experience"), -NUMBER, rolled=True))),
            (BECAUSE,),
            example=N_("xp party 50"),
            users="table",
        ),
    ),
)
