"""Initiative as the players add it up: without unidentified things and secret effects.

A creature acts by its real initiative. When that is rolled, the part that the players do not know of is
noted in its tally, so their number stays the same whatever becomes of the thing, and carries over as theirs.
"""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from engine.core.answers import TableAnswers
from engine.core.events import Event, Rolled
from engine.core.state import Creature, State, Tally
from engine.core.table import Table
from engine.core.terms import Terms
from engine.secrecy.secrets import secret_effects
from engine.secrecy.things import has_secret_things, with_things_as_known
from engine.turns.budget import Tallied, plus, turn_system
from engine.turns.order import initiative_rolled, initiative_set
from engine.turns.points import UNCOUNTED
from engine.turns.rounds import LAST_INITIATIVE

_UNKNOWN = "unknown "
"""In a tally, before another key: how much of that count the players do not know of."""
_UNKNOWN_INITIATIVE = _UNKNOWN + LAST_INITIATIVE


def _has_secrets(state: State, creature: Creature) -> bool:
    is_marked = any(_UNKNOWN_INITIATIVE in tally for tally in (creature.tally, *creature.past))
    return is_marked or has_secret_things(state, creature.id) or bool(secret_effects(state, creature.id))


def _known_tally(tally: Tally) -> Tally:
    counts = {what: amount for what, amount in tally.items() if not what.startswith(_UNKNOWN)}
    return {what: amount - tally.get(_UNKNOWN + what, 0) for what, amount in counts.items()}


def _as_known(state: State, creature: Creature) -> Creature:
    place, secret = creature.place, secret_effects(state, creature.id)
    if place:
        place = evolve(place, initiative=place.initiative - creature.tally.get(_UNKNOWN_INITIATIVE, 0))
    return evolve(
        creature,
        place=place,
        tally=_known_tally(creature.tally),
        past=tuple(map(_known_tally, creature.past)),
        effects=tuple(effect for effect in creature.effects if effect not in secret),
    )


def _trial_roll(state: State, who: int) -> Table:
    """Roll a creature's initiative on a table of its own. The die is the same every time."""
    table = Table(state, TableAnswers(Random(0)))
    turn_system(state).roll_initiative(table, [state[who]])
    return table


def _trial_roll_as_known(state: State, who: int) -> Table:
    state = with_things_as_known(state)
    return _trial_roll(evolve(state, creatures={**state.creatures, who: _as_known(state, state[who])}), who)


def _terms(trial: Table) -> Terms:
    return next((event.terms for event in trial.events if isinstance(event, Rolled)), ())


def _counts(creature: Creature) -> Tally:
    return {**creature.tally, LAST_INITIATIVE: creature.place.initiative if creature.place else 0}


@initiative_rolled.add()
def _note_the_unknown(table: Table, before: State, creatures: Sequence[Creature]) -> None:
    for who in (creature.id for creature in creatures if _has_secrets(before, creature)):
        real, known = _trial_roll(before, who), _trial_roll_as_known(before, who)
        real_counts, known_counts = _counts(real[who]), _counts(known[who])
        for what in sorted({*real_counts, *known_counts}):
            unknown = real_counts.get(what, 0) - known_counts.get(what, 0)
            if unknown or (what == LAST_INITIATIVE and _terms(real) != _terms(known)):
                table.emit(Tallied(who, _UNKNOWN + what, unknown))


@initiative_set.add()
def _show_the_gms_number(table: Table, who: int) -> None:
    """The players may have heard the number, and would tell the unknown part by the difference."""
    if unknown := table[who].tally.get(_UNKNOWN_INITIATIVE):
        table.emit(Tallied(who, _UNKNOWN_INITIATIVE, -unknown))


def notes_unknown_initiative(event: Event, who: int) -> bool:
    """Whether the event says that the players add this creature's initiative up differently."""
    return isinstance(event, Tallied) and (event.who, event.what) == (who, _UNKNOWN_INITIATIVE)


def known_initiative_terms(state: State, who: int) -> Terms:
    """The modifiers that the players add to the initiative that a creature is about to roll."""
    return _terms(_trial_roll_as_known(state, who))


def with_initiative_as_known(state: State) -> State:
    """The state with the initiative and actions that the players count. Its order of turns is not real.

    Whoever has the turn may act in it, even with no action left by their count.
    """
    if not state.fight:
        return state
    known = {who: _as_known(state, c) for who, c in state.creatures.items() if _has_secrets(state, c)}
    if not known:
        return state
    state = evolve(state, creatures={**state.creatures, **known})
    if (active := known.get(state.active)) and not turn_system(state).has_turn(state, active):
        return state.change(active.id, tally=plus(active.tally, UNCOUNTED))
    return state
