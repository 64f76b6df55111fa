"""What a creature does next, and why."""

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from itertools import chain
from math import ceil
from typing import TypeVar

from engine.combat.attacking import check_in_hand
from engine.combat.equipping import Equip
from engine.combat.manoeuvres import Sneak, melee_foes
from engine.combat.missiles import Reload
from engine.core.refusal import Refusal
from engine.core.state import Creature, Does, State
from engine.core.table import Command
from engine.creatures import gear
from engine.creatures.gear import Weapon
from engine.dungeon.prowling import is_on_its_way
from engine.house import lunge, shooting
from engine.magic.casting import Cast
from engine.magic.long_work import CASTING, LongWork
from engine.stunts.performing import Perform
from engine.stunts.rows import STUNTS
from engine.tactics import morale, prospects, self_care, thrift, worth
from engine.tactics.checks import can_pay, passes
from engine.tactics.closing_in import advances, strikes
from engine.tactics.doorways import first_door, follows
from engine.tactics.knowledge import view_of
from engine.tactics.obeying import habitual
from engine.tactics.paths import works_from
from engine.tactics.prospects import Prospect
from engine.tactics.rescuing import rescues
from engine.tactics.retreating import reason_to_run, retreats
from engine.tactics.situation import Intent, Reason, Situation
from engine.tactics.targets import MOST_CONSIDERED, Interest, interests
from engine.turns.budget import MOVES, Act, count, having_paid
from engine.turns.moves import Stand
from engine.turns.rounds import NextTurn

T = TypeVar("T")
_PATIENCE = 0.4
"""What can be done only after so many rounds is worth half."""
_DRAWING = 0.3
"""Changing weapons takes a round, and counts for less since it pays in all that follow."""
_SNEAKING_ROUNDS = 3
_LEASH = 3
"""How far from its ward a guard goes to meet a foe."""


def _needs_drawing(seen: Situation, prospect: Prospect) -> bool:
    means = prospect.means
    if not (means and means.named and means.kind in ("blow", "shot")):
        return False
    return not passes(seen.view, check_in_hand, seen.me, means.row, means.kind == "shot")


def _gap(seen: Situation, prospect: Prospect) -> int:
    """As the crow flies, how far it is from where the prospect works."""
    distance = seen.distance(prospect.other)
    return 0 if distance is None else max(0, distance - prospect.span[1], prospect.span[0] - distance)


def _score(seen: Situation, prospect: Prospect, fathoms: int) -> float:
    """Its worth, less for each round that would pass first."""
    rounds, kind = _DRAWING * _needs_drawing(seen, prospect), prospect.means.kind if prospect.means else ""
    if fathoms and seen.feet:
        free = seen.feet.can.charge if kind in ("blow", "ram") else seen.feet.can.free_stride
        rounds += fathoms / 50 + max(0, ceil((fathoms - free) / seen.feet.can.pace))
        rounds += bool(seen.engaged) * (0.15 if fathoms <= free else 2)
    keen = 1_000 if seen.order == "shoot" and prospect.span[1] > 3 else 1
    return keen * prospect.worth * _PATIENCE / (_PATIENCE + rounds)


def _lunges(seen: Situation, prospect: Prospect) -> Iterator[Intent]:
    """For the next round, when its foe is busy with somebody else and nobody is striking at it."""
    me, foe = seen.me, prospect.other
    if (
        lunge.MODULE.name not in seen.view.rules
        or seen.style not in ("soldier", "cunning")
        or seen.profile(me).casts
    ):
        return
    unopposed = (
        me.past and not melee_foes(me, 1) and melee_foes(foe, 1) - {seen.who} and len(seen.engaged) < 2
    )
    if unopposed and not me.part(lunge.Lunge).declared and (most := lunge.limit(seen.view, me)):
        yield Intent(lunge.Declare(seen.who, most), "unopposed")


def _at_the_back(seen: Situation, prospect: Prospect) -> Iterator[Intent]:
    """With no map, a foe's back takes rounds to get to."""
    means, foe = prospect.means, prospect.other
    assert means
    ready = seen.me.effect_that(Does.AT_THE_BACK)
    if ready and ready.other == foe.id:
        yield Intent(means.command(seen.who, (foe.id,), behind=True), "back")
    elif seen.style == "cunning" and not seen.order and len(melee_foes(foe, 1) - {seen.who}) > 1:
        own, target = seen.profile(seen.me), seen.profile(foe)
        plain, behind = (
            worth.of_harm(seen, own.against(means, target, behind=b), foe) for b in (False, True)
        )
        if behind > _SNEAKING_ROUNDS * plain:
            yield Intent(Sneak(seen.who, foe.id), "back")


def _has_time_to_aim(seen: Situation) -> bool:
    is_due = shooting.Aim.needs in seen.view.rules and not seen.me.under(Does.STEADY_AIM) and not seen.engaged
    return (
        is_due and seen.style != "mindless" and can_pay(seen.view, having_paid(seen.me, Act.SHORT), Act.SHOT)
    )


def _is_far_within_range(seen: Situation, prospect: Prospect) -> bool:
    """A step back would not take its target out of range."""
    assert prospect.means and seen.feet
    return (seen.distance(prospect.other) or 0) + seen.feet.can.free_stride <= prospect.means.span[1]


def _from_here(seen: Situation, prospect: Prospect) -> Iterator[Intent]:
    means, feet = prospect.means, seen.feet
    on_the_map = feet and seen.hex_of(prospect.other)
    if means and means.kind == "ram":
        if not on_the_map and not seen.engaged and seen.order != "hold":
            yield Intent(prospect.command, prospect.reason, prospect.about)
        return
    if means and means.kind == "blow":
        yield from _lunges(seen, prospect)
        if not on_the_map:
            yield from _at_the_back(seen, prospect)
        elif feet and seen.order != "hold":
            yield from strikes(seen, feet, prospect, here=True)
            return
    if means and means.kind == "spell" and feet and feet.can.free_ways:
        yield from (
            self_care.keeping_away(seen, feet.can.free_ways) if _is_far_within_range(seen, prospect) else ()
        )
    if means and means.kind == "shot" and _has_time_to_aim(seen):
        yield Intent(shooting.Aim(seen.who), "aims")
    yield Intent(prospect.command, prospect.reason, prospect.about)
    if means and means.row is gear.in_hand(seen.view, seen.me) and getattr(means.row, "reload", "") == "long":
        yield Intent(Reload(seen.who), "unloaded")


def _may_go_for(seen: Situation, prospect: Prospect) -> bool:
    if seen.order == "guard" and seen.ordered_about:
        return (seen.distance(prospect.other, seen.ordered_about) or 0) <= _LEASH
    return seen.order != "hold"


def _pursuits(seen: Situation, found: list[Prospect]) -> Iterator[Intent]:
    """The best first, each with the one that it rates next."""
    queue = [(-_score(seen, each, _gap(seen, each)), n, False) for n, each in enumerate(found)]
    heapify(queue)
    for intent in _in_order(seen, found, queue):
        yield intent._replace(second=found[queue[0][1]].command) if queue else intent


def _in_order(
    seen: Situation, found: list[Prospect], queue: list[tuple[float, int, bool]]
) -> Iterator[Intent]:
    """A path is looked for only when its prospect's turn comes, which may put it back into the queue."""
    feet, content = seen.feet, False
    while queue:
        _rank, n, measured = heappop(queue)
        prospect, goal = found[n], seen.hex_of(found[n].other)
        kind = prospect.means.kind if prospect.means else ""
        if not feet or not goal or works_from(feet.board, feet.at, goal, prospect.span):
            if _needs_drawing(seen, prospect):
                assert prospect.means and isinstance(prospect.means.row, Weapon)
                yield from () if content else [Intent(Equip(seen.who, prospect.means.row), "better weapon")]
            elif seen.can_pay(prospect.act):
                yield from _from_here(seen, prospect)
            # It is where it wants to be, and does not wander off for lack of time.
            content = content or kind in ("blow", "shot")
        elif not content and _may_go_for(seen, prospect):
            path = feet.path(goal, prospect.span)
            if not measured:
                score = _score(seen, prospect, len(path.hexes)) * (1 if path.arrives else 1e-6)
                heappush(queue, (-score, n, True))
                continue
            ready = seen.can_pay(prospect.act) and not _needs_drawing(seen, prospect)
            if (
                ready
                and kind in ("blow", "ram")
                and feet.at.distance(goal) <= feet.can.charge + prospect.span[1]
            ):
                yield from strikes(seen, feet, prospect, here=False)
            if kind != "ram" and path.hexes:
                if first_door(feet, path.hexes) is None:
                    yield from advances(seen, feet, prospect, path.hexes)
                else:
                    yield from follows(seen, feet, path.hexes, prospect.reason, prospect.other.id)
                # One that is on its way to a foe does not turn aside with what is left of its round.
                content = feet.has_moved


def _to_its_ward(seen: Situation) -> Iterator[Intent]:
    ward, feet = seen.ordered_about, seen.feet
    if ward and feet and (goal := seen.hex_of(ward)) and feet.at.distance(goal) > 1:
        yield from follows(seen, feet, feet.path(goal, (1, 1)).hexes, "guards", ward.id)


def _has_gone_for_a_foe(seen: Situation, ward: Creature) -> bool:
    """Whether a guard has moved in this round while a foe threatens its ward, and so does not turn back."""
    has_moved = count(seen.me.tally, *MOVES)
    return bool(has_moved) and any((seen.distance(foe, ward) or 0) <= _LEASH for foe in seen.foes)


def _fights(seen: Situation) -> Iterator[Intent]:
    """Its last word is to end the turn."""
    other = seen.ordered_about
    idle: Reason = "holds" if seen.order == "hold" else "nothing left"
    if other and seen.order == "target":
        found = list(prospects.harmful(seen, [Interest(other, 1, seen.why_ordered)]))
        yield from _pursuits(seen, found)
        if found:
            yield Intent(NextTurn(), "nothing left")
    guarding = other if seen.order == "guard" else None
    goes_back = guarding and not _has_gone_for_a_foe(seen, guarding)
    if guarding and goes_back and (seen.distance(guarding) or 0) > _LEASH + 1:
        yield from _to_its_ward(seen)
    found = list(prospects.helpful(seen))
    for skip in range(0, len(seen.foes), MOST_CONSIDERED):
        if harmful := list(prospects.harmful(seen, interests(seen, skip))):
            found += harmful
            break
    else:
        idle = "cannot hurt" if seen.foes else "no foe"
    spells = [
        each.worth
        for each in found
        if each.means and each.means.kind == "spell" and each.other.opposes(seen.me)
    ]
    hangs_back = not spells and thrift.leaves_the_melee_to_others(seen)
    if hangs_back:
        found = [each for each in found if each.act is not Act.ATTACK or not _gap(seen, each)]
    elif spells and seen.profile(seen.me).casts:  # It stays out of a melee while it has mana for better.
        found = [
            each
            for each in found
            if each.act is not Act.ATTACK or not _gap(seen, each) or each.worth > max(spells)
        ]
    yield from _pursuits(seen, found)
    if (spells or hangs_back) and seen.feet:
        yield from self_care.keeping_away(seen, seen.feet.can.ways)
    yield from self_care.taking_cover(seen)
    if guarding:
        yield from _to_its_ward(seen) if goes_back else ()
        yield Intent(NextTurn(), "guards", guarding.id)
    yield Intent(NextTurn(), idle)


def _at_bay(seen: Situation) -> Iterator[Intent]:
    """One that would run, and can neither do so nor yield, fights for that reason."""
    for intent in _fights(seen):
        yield intent if intent.reason == "nothing left" else intent._replace(reason="at bay")


def intents(view: State, who: int) -> Iterator[Intent]:
    """What it would do, the best first. The rules may refuse any but `next`."""
    me = view[who]
    if me.hidden:
        yield Intent(NextTurn(), "coming" if is_on_its_way(view, who) else "hidden")
    if me.part(LongWork).condition:
        yield from [Intent(Cast(who), "casting")] if me.part(LongWork).condition == CASTING else []
        yield Intent(NextTurn(), "casting")
    if me.under(Does.PINNED):
        yield from (Intent(Perform(who, row), "pinned") for row in view.book[STUNTS].values() if row.escapes)
    if me.under(Does.ON_THE_GROUND):
        yield Intent(Stand((who,)), "prone")
    if me.under(Does.SLIPS_AWAY, Does.CIRCLES):
        yield Intent(NextTurn(), "back")
    seen = Situation(view, who)
    yield from habitual(seen)
    reason = reason_to_run(seen)
    if seen.foes and reason != "losing" and (shaken := morale.due_to_roll(view, me)):
        yield Intent(morale.RollMorale(shaken), "losses")
    fighting = _at_bay(seen) if reason else _fights(seen)
    retreating = retreats(seen, reason) if reason else ()
    for intent in chain(retreating, self_care.before_fighting(seen), rescues(seen), fighting):
        is_by_habit = seen.cites and intent.reason in ("habit", "guards", "holds")
        yield intent._replace(reason="habit", cites=seen.cites) if is_by_habit else intent


def act(state: State, who: int, attempt: Callable[[Command], T]) -> tuple[Intent, T]:
    """Attempt its intents until one is not refused. Planning from its view, it may meet the unseen."""
    for intent in intents(view_of(state, who), who):
        try:
            return intent, attempt(intent.command)
        except Refusal:
            if isinstance(intent.command, NextTurn):
                raise
    raise AssertionError("the last intent is to end the turn")
