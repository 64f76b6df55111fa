"""The few concrete things that a player is likely to choose for a character, the best first.

They are made of the same means and prospects as the tactician's plans, and each has been put to the rules.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import evolve, frozen

from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.flight import Disengage, Flee
from engine.core.state import Creature, Does, State
from engine.core.table import Command
from engine.creatures.gear import Weapon
from engine.magic.casting import Cast
from engine.magic.long_work import CASTING, LongWork
from engine.magic.powers import Power, Spell
from engine.stunts.rows import Stunt
from engine.tactics import prospects
from engine.tactics.catching import friends_caught
from engine.tactics.checks import refusal_of
from engine.tactics.closing_in import going
from engine.tactics.knowledge import view_of
from engine.tactics.means import Means, means_of
from engine.tactics.options import cured_by, is_hostile, is_in_place
from engine.tactics.self_care import picking_up, putting_out
from engine.tactics.situation import Intent, Situation
from engine.tactics.spending import mana_said, price_for
from engine.tactics.targets import MOST_CONSIDERED, Interest
from engine.tactics.ways_round import first_steps
from engine.turns.moves import Stand

MOST = 9
_MOST_POWERS = 4
_FEWEST_FOES = 2
_MOST_UNITS = 12
_CHANGE_OF_WEAPON = 0.6
"""What a weapon that is not in hand counts for."""


@frozen(eq=False)
class Course:
    commands: tuple[Command, ...]
    """Any moves, and then the deed; or only a first step towards it."""
    means: Means | None = None
    target: int = 0
    mana: int | None = None
    arrives: bool = True
    """The deed itself is among the commands."""
    worth: float = 0
    instead: tuple[Means, ...] = ()
    """The means that it can be changed to. With none, what changes is its mana."""

    @property
    def cost(self) -> int:
        """The mana of a spell, where the line or the spell's own row says it."""
        spell = self.means.row if self.means else None
        is_fixed = isinstance(spell, Spell) and not (spell.per_viability or spell.buys == "range")
        return self.mana or (spell.mana if isinstance(spell, Spell) and is_fixed else 0)


def _after(items: Sequence[object], item: object, step: int) -> list[int]:
    """The places of the other items, going round from this one."""
    start = items.index(item) if item in items else -1 if step > 0 else 0
    return [(start + step * n) % len(items) for n in range(1, len(items) + (item not in items))]


class Choices:
    def __init__(self, state: State, who: int) -> None:
        self._view, self._who = view_of(state, who), who
        self._seen = Situation(self._view, who)
        self._seen.saves_mana = True
        self._means = means_of(self._view, self._view[who])

    @cached_property
    def _foes(self) -> list[Creature]:
        """The nearest first, and sleepers last."""
        seen = self._seen
        return sorted(
            seen.foes, key=lambda c: (not c.fighting, c.id not in seen.engaged, seen.distance(c) or 0)
        )

    def _way_to(self, deed: Command) -> tuple[tuple[Command, ...], bool]:
        """What leads to the deed, and whether the deed is among it."""
        refusal = refusal_of(self._view, deed)
        commands = first_steps(self._view, deed, refusal) if refusal else (deed,)
        return commands, bool(commands) and type(commands[-1]) is type(deed)

    def _course(
        self, means: Means, target: int, mana: int | None = None, at: Hex | None = None
    ) -> Course | None:
        deed = means.command(self._who, (target,) if target and not at else (), mana=mana, at=at)
        commands, arrives = self._way_to(deed)
        return Course(commands, means, target, mana, arrives) if commands else None

    def _targets(self, means: Means) -> list[int]:
        if means.on_itself:
            return [0]
        friends = [self._who, *(friend.id for friend in self._seen.friends)]
        if isinstance(means.row, Stunt) and means.row.on_the_helpless:
            return [c.id for c in self._view.creatures.values() if c.opposes(self._seen.me) and c.present]
        if isinstance(means.row, Stunt) and (cured := cured_by(means.row)):
            return [c.id for c in self._view.creatures.values() if c.has(*cured)]
        foes = [foe.id for foe in self._foes]
        return foes if prospects.is_for_foes(means) else [*friends, *foes]

    def _may_head_a_row(self, means: Means) -> bool:
        """An antidote may not, nor a cure that no friend needs, such as untying. The arrows reach them."""
        if not isinstance(row := means.row, Power):
            return True
        cured = cured_by(row)
        is_needed = not cured or any(c.has(*cured) for c in (self._seen.me, *self._seen.friends))
        return is_needed and not row.does("antidote")

    def _first_of(self, several: Sequence[Means]) -> Iterator[Course]:
        """One row for all of these, if any can be done now."""
        first = (means for means in several if self._may_head_a_row(means))
        tries = (self._course(means, who) for means in first for who in self._targets(means)[:2])
        if found := next((each for each in tries if each and each.arrives), None):
            yield evolve(found, instead=tuple(several))

    def _blows(self) -> Iterator[Course]:
        """At each foe, with the weapon that fits best."""
        weapons = tuple(means for means in self._means if means.kind in ("blow", "shot"))
        for foe in self._foes[:MOST_CONSIDERED]:
            worth = {
                means: prospects.harm(self._seen, means, foe)[0] * (_CHANGE_OF_WEAPON if means.named else 1)
                for means in weapons
                if prospects.is_for_a_fight(means, self._seen.me)
            }
            found = []
            for means in sorted(worth, key=worth.__getitem__, reverse=True):
                if course := self._course(means, foe.id):
                    found.append(evolve(course, worth=worth[means], instead=weapons))
                    if course.arrives:
                        break
            yield from sorted(found, key=lambda course: not course.arrives)[:1]

    def _powers(self) -> Iterator[Course]:
        """Each spell or thing that is worth something, at its best target."""
        seen, done = self._seen, set[str]()
        wanted = [
            Interest(foe, 1 if foe.fighting else 0.1, "nearest") for foe in self._foes[:MOST_CONSIDERED]
        ]
        every = (*prospects.harmful(seen, wanted), *prospects.helpful(seen))
        for each in sorted(every, key=lambda prospect: -prospect.worth):
            name = each.means.row.name if each.means else ""
            if name in done or (each.means and each.means.kind in ("blow", "shot", "ram")):
                continue
            commands, arrives = self._way_to(each.command)
            if arrives and not friends_caught(self._view, self._who, each.command):
                done.add(name)
                mana = getattr(each.command, "mana", None)
                yield Course(commands, each.means, each.other.id, mana, True, each.worth)

    def _getting_away(self) -> Iterator[Course]:
        seen, feet = self._seen, self._seen.feet
        dangers = [at for foe in seen.foes if (at := seen.hex_of(foe))]
        ways: list[tuple[Command, ...]] = [(Disengage(self._who),)] if seen.engaged and not feet else []
        for move in feet.away_from(dangers) if feet and dangers else ():
            first = going(seen, Intent(move, "hurt"), move.to).command
            ways.append((move,) if first == move else (first, move))
        ways.append((Flee((self._who,)),))
        yield from [Course(way) for way in ways if not refusal_of(self._view, way[0])][:1]

    def _pressing(self) -> Iterator[Course]:
        """What comes before anything else: going on with a spell, getting free, standing up, and the like."""
        me = self._seen.me
        deeds: list[Command] = [Cast(me.id)] if me.part(LongWork).condition == CASTING else []
        escapes = (means for means in self._means if isinstance(means.row, Stunt) and means.row.escapes)
        deeds += [means.command(me.id, ()) for means in escapes if me.under(Does.PINNED)]
        deeds += [Stand((me.id,))] if me.under(Does.ON_THE_GROUND) else []
        deeds += [*putting_out(self._view, me), *picking_up(self._view, me)]
        yield from (Course((deed,)) for deed in deeds if not refusal_of(self._view, deed))

    def _again(self, deed: Command, targets: tuple[int, ...]) -> Iterator[Course]:
        """The last deed; or the same at the nearest foe, if its target has fallen."""
        foes = [foe.id for foe in self._foes if foe.fighting]
        if isinstance(deed, MakeAttack):
            kinds = ("shot",) if deed.manner.throw else ("blow", "shot")
            like = [
                m
                for m in self._means
                if m.kind in kinds
                and (m.row.name == deed.manner.weapon or not (m.named or deed.manner.weapon))
            ]
        else:
            like = [
                m for m in self._means if isinstance(deed, Cast) and m.row == deed.spell and is_hostile(m.row)
            ]
        weapons = tuple(m for m in self._means if m.kind in ("blow", "shot") and isinstance(deed, MakeAttack))
        mana = getattr(deed, "mana", None)
        for means in like[:1]:
            commands, arrives = self._way_to(deed) if targets and set(foes) >= {*targets} else ((), False)
            same = Course(commands, means, targets[0], mana) if arrives else None
            tries = (self._course(means, foe, mana) for foe in foes[:3])
            course = same or next((each for each in tries if each and each.arrives), None)
            if course and not friends_caught(self._view, self._who, course.commands[-1]):
                yield evolve(course, instead=weapons)

    def listed(self, last: Command | None = None, at: tuple[int, ...] = ()) -> list[Course]:
        """`last` is what the character did last, and `at` whom. No area in the list catches a friend."""
        view, me = self._view, self._seen.me
        powers = list(self._powers())[:_MOST_POWERS]
        taken = {course.means.row.name for course in powers if course.means}
        spare = [m for m in self._means if m.row.name not in taken and not m.has_area]
        stunts = [
            m for m in spare if isinstance(m.row, Stunt) and is_in_place(view, m.row) and not m.row.escapes
        ]
        others = [
            *self._first_of([m for m in spare if m.kind in ("spell", "ability") and m.rounds == 1]),
            *self._first_of([m for m in spare if m.kind in ("item", "flask") and _is_wanted(m, me)]),
            *self._first_of([*(m for m in self._means if m.kind == "ram"), *stunts]),
            *self._getting_away(),
        ]
        first = [*self._pressing(), *(self._again(last, at) if last else ())]
        blows = [each for each in self._blows() if not any(_is_like(each, other) for other in first)]
        powers = [each for each in powers if not any(_is_like(each, other) for other in first)]
        powers = powers[: MOST - len([*first, *others, *blows[:_FEWEST_FOES]])]
        blows = sorted(blows, key=lambda each: not each.arrives)[
            : max(_FEWEST_FOES, MOST - len([*first, *powers, *others]))
        ]
        best = sorted([*powers, *blows], key=lambda each: (not each.arrives, -round(each.worth, 2)))
        return [*first, *best, *others][:MOST]

    def at_another(self, course: Course, step: int) -> Course:
        """The same deed at the next target that it can be done to."""
        if not (means := course.means):
            return course
        targets = self._targets(means)
        tries = (self._course(means, targets[n], course.mana) for n in _after(targets, course.target, step))
        return evolve(next(filter(None, tries), course), instead=course.instead)

    def in_another_way(self, course: Course, step: int) -> Course:
        """With the next weapon, stunt or spell that would do; or with more or less mana."""
        if not (means := course.means):
            return course
        if course.instead:
            others = (course.instead[n] for n in _after(course.instead, means, step))
            tries = (
                self._course(other, who)
                for other in others
                for who in sorted(self._targets(other), key=lambda who: who != course.target)[:1]
            )
            return evolve(next(filter(None, tries), course), instead=course.instead)
        targets = (course.target,) if course.target else ()
        prices = (price_for(self._seen, means, targets, n, thrifty=False) for n in range(1, _MOST_UNITS + 1))
        amounts = list(dict.fromkeys(mana_said(means, cost) for cost in prices if cost))
        *moves, deed = course.commands
        if not isinstance(deed, Cast) or len(amounts) < 2:
            return course
        mana = amounts[_after(amounts, course.mana, step)[0]]
        return evolve(course, commands=(*moves, evolve(deed, mana=mana)), mana=mana)


def _is_wanted(means: Means, user: Creature) -> bool:
    """A healing potion is not, by one who is unhurt."""
    return not (isinstance(means.row, Power) and means.row.does("heal") and user.hp == user.max_hp)


def _is_like(one: Course, other: Course) -> bool:
    """Two blows at the same foe, or two uses of the same spell."""
    if not (one.means and other.means):
        return False
    if isinstance(one.means.row, Weapon) and isinstance(other.means.row, Weapon):
        return one.target == other.target
    return one.means.row == other.means.row
