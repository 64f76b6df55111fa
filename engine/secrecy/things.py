"""Things that the players have not identified, and what was given or taken in secret."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.alchemy.using import ItemUsed
from engine.belongings.coins import CoinsChanged, Purse, PurseChanged
from engine.belongings.inventory import meant
from engine.belongings.lots import Lot
from engine.core.charts import CHARTS, Rulebook
from engine.core.events import Event
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.core.things import GROUND, PURSE, Kit, Thing, ThingMoved, held_by, holders, with_kit
from engine.creatures import handling
from engine.creatures.gear import ordinary
from engine.creatures.roster import has_more_to_reveal, revealing
from engine.magic.powers import ALCHEMY
from engine.secrecy.secrets import done_in_secret


@frozen
class Unnoticed(Part):
    """What a member of the party, or the common purse, has lost or gained without the players knowing."""

    tag = "unnoticed"
    lost: tuple[Thing, ...] = ()
    coins: int = 0
    """Gained, or lost if it is negative."""


def unnoticed_of(state: State, holder: int) -> Unnoticed:
    return (
        state[holder].part(Unnoticed)
        if holder > 0
        else state.part(Unnoticed)
        if holder == PURSE
        else Unnoticed()
    )


@frozen
class UnnoticedSet(Event):
    tag = "unnoticed"
    who: Who
    lost: tuple[Thing, ...] = ()
    coins: int = 0

    def apply(self, state: State) -> State:
        part = Unnoticed(self.lost, self.coins)
        return state.with_part(part) if self.who == PURSE else state.set_part(self.who, part)


@frozen
class Identified(Event):
    """The players learn what a thing is, or that it is there. `thing` is as it was before."""

    tag = "identified"
    who: Who
    thing: Thing


def _is_the_partys(state: State, holder: int) -> bool:
    return holder == PURSE or (holder in state.creatures and state[holder].side == "party")


def _note(table: Table, holder: int, lost: tuple[Thing, ...] = (), coins: int = 0) -> None:
    so_far = unnoticed_of(table.state, holder)
    table.emit(UnnoticedSet(holder, (*so_far.lost, *lost), so_far.coins + coins))


@done_in_secret.add()
def _keep_off_the_sheets(table: Table, before: State) -> None:
    """Whoever uses a thing up in secret knows that it is gone."""
    events = [] if any(isinstance(event, ItemUsed) for event in table.events) else list(table.events)
    for event in events:
        if isinstance(event, CoinsChanged | PurseChanged):
            if _is_the_partys(table.state, holder := getattr(event, "who", PURSE)):
                _note(table, holder, coins=event.change)
        elif isinstance(event, ThingMoved) and event.by != event.who and event.reason in ("", "dropped"):
            _hide_the_move(table, before, event)


def _hide_the_move(table: Table, before: State, move: ThingMoved) -> None:
    if _is_the_partys(before, move.by) and _is_the_partys(table.state, move.by):
        was = held_by(before, move.by).get(move.out_of or move.thing.id)
        if was and not was.veiled:
            _note(table, move.by, lost=(evolve(was, count=move.thing.count),))
    if _is_the_partys(table.state, move.who) and (gift := held_by(table.state, move.who).get(move.thing.id)):
        handling.alter(table, move.who, gift, count=min(gift.count, move.thing.count), veiled=True)


def has_unnoticed(state: State, holder: int) -> bool:
    return unnoticed_of(state, holder) != Unnoticed() or any(thing.veiled for thing in held_by(state, holder))


@has_more_to_reveal.add()
def _has_unnoticed(state: State, who: int) -> Iterator[bool]:
    yield has_unnoticed(state, who)


@revealing.add()
def _let_it_notice(table: Table, who: int) -> None:
    """Its sheet shows what it really has. A guise stays until `identify`."""
    for thing in held_by(table.state, who):
        if thing.veiled:
            handling.alter(table, who, thing, count=thing.count, veiled=False)
            table.emit(Identified(who, evolve(thing, veiled=True)))
    if unnoticed_of(table.state, who) != Unnoticed():
        table.emit(UnnoticedSet(who))


@frozen
class Identify(Command):
    """With no things named, the players learn all about the targets' things."""

    targets: tuple[int, ...]
    things: tuple[Coins | Lot, ...] = ()

    def run(self, table: Table) -> None:
        for who in self.targets:
            for thing in self._unknown(table.state, who):
                table.emit(Identified(who, evolve(thing, veiled=False)))
                handling.alter(table, who, thing, count=thing.count, guise="", veiled=False)
            if not self.things:
                _let_it_notice(table, who)
        if not table.events:
            raise Refusal("secrecy.nothing_unknown")

    def _unknown(self, state: State, who: int) -> list[Thing]:
        unknown = [thing for thing in held_by(state, who) if thing.guise or thing.veiled]
        named = [thing for lot in self.things if isinstance(lot, Lot) for thing in meant(unknown, lot)]
        return [thing for thing in unknown if thing in named or not self.things]


def _apparent_kind(book: Rulebook, thing: Thing) -> str:
    """Arms look like ordinary ones of their kind, and anything else like what the players call it."""
    item = book[ALCHEMY].get(ordinary(book, thing.kind))
    if (
        thing.spot in ("pack", "worn", "arms")
        and not thing.laid_aside_from
        and not _is_arms(book, thing.kind)
    ):
        return thing.guise
    return item.base if item and item.base else ordinary(book, thing.kind)


def _is_arms(book: Rulebook, kind: str) -> bool:
    return any(chart.enchant and kind in book[chart] for chart in CHARTS.values())


def as_it_appears(book: Rulebook, thing: Thing) -> Thing:
    """An unidentified thing as the players know it. Its guise is then its own name too."""
    if not thing.guise or thing.is_known_by_guise_alone:
        return thing
    return Thing(
        id=thing.id,
        kind=_apparent_kind(book, thing),
        count=thing.count,
        spot="pack" if thing.spot == "worn" else thing.spot,
        name=thing.guise,
        guise=thing.guise,
        protection=thing.protection,
        poison=thing.poison,
        laid_aside_from=thing.laid_aside_from,
        unlisted=thing.unlisted,
    )


def _known_kit(state: State, holder: int) -> Kit:
    kit = held_by(state, holder)
    known = Kit(tuple(as_it_appears(state.book, thing) for thing in kit if not thing.veiled), kit.counted)
    for thing in unnoticed_of(state, holder).lost:
        is_taken = thing.spot not in ("pack", "belt", "quiver", "piece", "worn") and thing.spot in known.kinds
        known = known.with_thing(as_it_appears(state.book, evolve(thing, spot="pack") if is_taken else thing))
    return known


def has_secret_things(state: State, holder: int) -> bool:
    return held_by(state, holder).has_secrets or unnoticed_of(state, holder) != Unnoticed()


def with_things_as_known(state: State) -> State:
    """The state with everybody's things and coins as the players believe them to be."""
    for holder in holders(state):
        if holder == GROUND or not has_secret_things(state, holder):
            continue
        coins, state = unnoticed_of(state, holder).coins, with_kit(state, holder, _known_kit(state, holder))
        if holder == PURSE:
            state = state.with_part(Purse(max(0, state.part(Purse).coins - coins)))
        else:
            sheet = state[holder].sheet
            state = state.change(holder, sheet=evolve(sheet, coins=Coins(max(0, sheet.coins - coins))))
        state = UnnoticedSet(holder).apply(state)
    return state
