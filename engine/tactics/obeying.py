"""The deeds that a creature's habits call for."""

from collections.abc import Iterator

from engine.board.board import spreading
from engine.board.hexes import Hex
from engine.core import effects
from engine.core.habits import Habit
from engine.core.state import Does
from engine.creatures.editing import SetCondition
from engine.dungeon.memory import layout_if_any
from engine.magic.powers import Power
from engine.tactics import prospects
from engine.tactics.escaping import has_vanished, landing
from engine.tactics.habits import holding, means_named, named_by
from engine.tactics.means import Means
from engine.tactics.situation import Intent, Situation
from engine.tactics.targets import Interest, interests


def _in_the_room(seen: Situation, room: int) -> Hex | None:
    layout, feet = layout_if_any(seen.view), seen.feet
    start = layout.plan.numbers.get(room) if layout and layout.plan else None
    if not (start and feet):
        return None
    return next((at for at in spreading(start, feet.board.is_floor) if at not in feet.others), None)


def _uses(seen: Situation, habit: Habit, means: Means) -> Iterator[Intent]:
    row, whom = means.row, named_by(seen.view, habit, [*seen.foes, *seen.friends])
    if isinstance(row, Power) and row.does("teleport"):
        at = _in_the_room(seen, habit.room) or landing(seen, means)
        yield from [] if has_vanished(seen.me) else [Intent(means.command(seen.who, (), at=at), "habit")]
    elif (
        prospects.may_harm(means)
        and not (whom and whom.side == seen.me.side)
        and prospects.is_for_foes(means)
    ):
        wanted = [Interest(whom, 1, "habit")] if whom else interests(seen)
        found = sorted(prospects.harmful(seen, wanted, [means]), key=lambda each: -each.worth)
        yield from (Intent(each.command, "habit") for each in found)
    elif not any((whom or seen.me).has(outcome.condition) for outcome in getattr(row, "effects", ())):
        yield Intent(prospects.as_a_help(seen, means, whom or seen.me), "habit")


def habitual(seen: Situation) -> Iterator[Intent]:
    """What the rules refuse is passed over, as any intent is."""
    for habit in holding(seen.me):
        if habit.order == "surrender":
            surrender = SetCondition((seen.who,), effects.usual(seen.view, Does.BEATEN).name)
            yield Intent(surrender, "habit", cites=habit.text)
        elif habit.deed and (means := means_named(habit, seen.profile(seen.me).means)):
            yield from (intent._replace(cites=habit.text) for intent in _uses(seen, habit, means))
