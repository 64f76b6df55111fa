"""What a creature may do now. Every entry has been put to the rules themselves."""

from collections.abc import Iterator

from engine.board.board import token_of
from engine.board.routes import routes
from engine.combat.blow import Manner
from engine.combat.equipping import Equip
from engine.combat.flight import Disengage, Flee, engaged_with
from engine.combat.manoeuvres import Feint, Sneak
from engine.combat.missiles import Reload
from engine.core.charts import Row
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Command
from engine.creatures import gear
from engine.house import lunge, shooting
from engine.house.bleeding import FirstAid
from engine.house.movement import takes_gait
from engine.house.shields import Bash
from engine.magic.casting import Cast
from engine.magic.powers import Power
from engine.stunts.rows import Stunt
from engine.tactics.checks import can_pay, refusal_of, ways_allowed
from engine.tactics.means import Means, means_of
from engine.turns.budget import Act
from engine.turns.moves import Move, Stand, reachable
from engine.turns.rounds import NextTurn
from engine.turns.tasks import Task

GAITS = ("step", "walk", "run")
"""Those that an attack may name."""
_FURTHEST_OUTSIDE_A_FIGHT = 12


def is_hostile(row: Row) -> bool:
    """Whether a spell, an item or a stunt is one for foes."""
    if isinstance(row, Stunt) and (row.contest or row.on_the_helpless):
        return True
    return isinstance(row, Power) and bool(row.trap or row.harm or any(o.is_harmful for o in row.effects))


def cured_by(power: Power) -> list[str]:
    """The conditions that it ends, if it does nothing else."""
    is_a_cure = all(outcome.do == "cure" for outcome in power.effects)
    return [name for outcome in power.effects for name in outcome.conditions] if is_a_cure else []


def is_in_place(view: State, stunt: Stunt) -> bool:
    """One that takes a number of fathoms is the GM's to call for."""
    cured = cured_by(stunt)
    return not stunt.harder and (not cured or any(c.has(*cured) for c in view.creatures.values()))


def _uses(view: State, actor: Creature, means: Means) -> Iterator[Command]:
    who = actor.id
    if isinstance(means.row, Stunt) and not is_in_place(view, means.row):
        return
    if means.on_itself:
        yield means.command(who, ())
        return
    strikes = means.kind in ("blow", "shot", "ram", "flask") or (
        means.kind == "stunt" and is_hostile(means.row)
    )
    cured = cured_by(means.row) if isinstance(means.row, Stunt) else []
    moves_in = means.kind == "blow" and token_of(view, who)
    for other in view.creatures.values():
        if other.present and (other.side != actor.side or not strikes) and (not cured or other.has(*cured)):
            yield means.command(who, (other.id,))
            for gait in GAITS if moves_in else ():
                if takes_gait(view, gait):
                    yield means.command(who, (other.id,), gait=gait)


def _manoeuvres(view: State, actor: Creature) -> Iterator[Command]:
    who = actor.id
    for foe in view.foes_of(actor):
        yield from (Bash(who, foe.id, Manner()), Feint(who, foe.id), Sneak(who, foe.id))
    yield from (FirstAid(who, other.id) for other in view.creatures.values() if other.present)
    yield from (Cast(who), Stand((who,)), Reload(who), shooting.Aim(who))
    if isinstance(actor.sheet, Character):
        yield from (Equip(who, weapon) for weapon in gear.weapons(view, actor)[1:])
    for points in range(1, lunge.limit(view, actor) + 1) if actor.fighting and view.fight else ():
        yield from (lunge.Declare(who, points), lunge.Declare(who, -points))
    if view.fight:
        yield from [Disengage(who)] if engaged_with(view, actor) else []
        yield from (Flee((who,)), Task(who, "hold", Act.HOLD))
    if view.active == who:
        yield NextTurn()


def moves_allowed(view: State, actor: Creature) -> Iterator[Move]:
    """One search for each way, rather than a trial for each hex."""
    token = token_of(view, actor.id)
    for way in ways_allowed(view, actor):
        if not can_pay(view, actor, way.act) or refusal_of(view, Move((actor.id,), way.name)):
            continue
        if not token:
            yield Move((actor.id,), way.name)
        elif view.fight:
            hexes = reachable(view, actor.id, way)
            yield from (Move((actor.id,), way.name, at) for at in hexes if at != token.at)
        elif way.name == "move":
            hexes = routes(view, actor.id, _FURTHEST_OUTSIDE_A_FIGHT, None)
            yield from (Move((actor.id,), way.name, at) for at in hexes if at != token.at)


def conceivable(view: State, actor: Creature) -> Iterator[Command]:
    """The deeds that the rules are asked about.

    A spell is at its least mana. Blows at its own side are left out, though no rule forbids them.
    """
    for means in means_of(view, actor):
        yield from _uses(view, actor, means)
    yield from _manoeuvres(view, actor)


def allowed(view: State, who: int) -> list[Command]:
    """The commands that the rules would accept from this creature now, without `force`."""
    deeds = [command for command in conceivable(view, view[who]) if not refusal_of(view, command)]
    return [*deeds, *moves_allowed(view, view[who])]
