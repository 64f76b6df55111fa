"""A command's events as the players take them, where some things are unidentified or were given in secret."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from engine.alchemy.using import ItemUsed, ItemWorn
from engine.characters.creating import ATTRIBUTES
from engine.combat.blow import Attacked, Struck
from engine.combat.equipping import Equipped
from engine.combat.missiles import LoadChanged
from engine.core.events import Event, Noticed, Rolled
from engine.core.state import State
from engine.core.terms import EFFECT, Term
from engine.core.things import Thing, ThingMoved, held_by, holders, kit_of
from engine.creatures import gear
from engine.creatures.attributes import bonus
from engine.creatures.health import Healed, Hurt
from engine.magic.casting import SpellCast
from engine.magic.mana import ManaChanged
from engine.secrecy.things import as_it_appears, has_secret_things, with_things_as_known

_NAMES_A_THING: dict[type[Event], str] = {
    LoadChanged: "weapon",
    ItemUsed: "item",
    ItemWorn: "item",
    ManaChanged: "item",
    SpellCast: "source",
}
"""The field that holds a kind of thing of the event's `who`."""


def involves_secret_things(before: State, events: Sequence[Event], after: State) -> bool:
    held = (has_secret_things(state, holder) for state in (before, after) for holder in holders(state))
    return any(held) or any(isinstance(event, ThingMoved) and event.thing.guise for event in events)


def _piece(state: State, later: Sequence[Event], who: int, kind: str) -> Thing | None:
    """The piece of this kind that is about to be moved or changed, or else the one that is in use."""
    for move in later:
        if isinstance(move, ThingMoved) and who in (move.by, move.who) and move.thing.kind == kind:
            return move.thing
    return gear.wielded(state[who], kind) if who in state.creatures else None


def _looks_like(state: State, kind: str, guise: str) -> str:
    return as_it_appears(state.book, Thing(kind=kind, guise=guise)).kind


def _known_terms(state: State, rolled: Rolled, weapon_is_unknown: bool) -> Iterator[Term]:
    """The players add a roll up without the magic that they do not know of."""
    real, known_state = state[rolled.who], with_things_as_known(state)
    known = known_state[rolled.who]
    unknown = {EFFECT + gear.ordinary(state.book, t.kind) for t in kit_of(real) if t.guise or t.veiled}
    for term in rolled.terms:
        value = term.value
        if term.rule == "magic" and rolled.purpose == "defence":
            value = gear.magic_defence(known_state, known)
        elif (term.rule == "magic" and weapon_is_unknown) or term.rule in unknown:
            continue
        elif term.rule in ATTRIBUTES:
            value += bonus(known_state, known, term.rule) - bonus(state, real, term.rule)
        if value or not term.value:
            yield Term(term.rule, value)


def under_guises(state: State, events: Sequence[Event]) -> tuple[Event, ...]:
    """Return an event for each of these, to be told but never applied."""
    told, guises, weapon_is_unknown = list[Event](), dict[str, str](), False
    for at, event in enumerate(events):
        shown = event
        if field := _NAMES_A_THING.get(type(event)):
            kind, who = getattr(event, field), getattr(event, "who")  # noqa: B009
            piece = _piece(state, events[at:], who, kind)
            if piece and (piece.guise or piece.veiled):
                guises[kind] = piece.guise or gear.ordinary(state.book, kind)
                shown = _disguised(event, field, guises[kind])
        elif isinstance(event, Attacked):
            weapon_is_unknown = bool(event.guise)
            if event.guise:
                shown = evolve(event, weapon=_looks_like(state, event.weapon, event.guise), name=event.guise)
        elif isinstance(event, Equipped) and event.guise:
            shown = evolve(event, item=_looks_like(state, event.item, event.guise), name=event.guise)
        elif isinstance(event, ThingMoved):
            was = held_by(state, event.by).get(event.out_of or event.thing.id) if event.by else None
            is_veiled = bool(was and was.veiled and not event.who)
            shown = evolve(event, thing=evolve(as_it_appears(state.book, event.thing), veiled=is_veiled))
        elif isinstance(event, Rolled) and event.who in state.creatures:
            if kit_of(state[event.who]).has_secrets:
                shown = evolve(event, terms=tuple(_known_terms(state, event, weapon_is_unknown)))
        elif isinstance(event, Struck) and any(
            kit_of(state[who]).has_secrets for who in (event.who, event.target)
        ):
            shown = evolve(event, terms=(), factors=())
        elif isinstance(event, Hurt | Healed) and event.cause in guises:
            shown = evolve(event, cause="")
        told.append(shown)
        state = event.apply(state)
    return tuple(told)


def _disguised(event: Event, field: str, guise: str) -> Event:
    """The mana in an unknown thing is not told of at all."""
    if isinstance(event, ManaChanged):
        return Noticed("")
    return evolve(event, **{field: guise})  # type: ignore[misc]
