"""Things and coins changing hands."""

from itertools import takewhile

from attrs import evolve

from app.log.story import Story, routine, tells
from app.subjects.belongings.names import counted, goods, with_worth
from app.text.figures import money
from app.text.language import _
from app.text.lines import Routine
from engine.belongings.coins import CoinsChanged, Purse, PurseChanged
from engine.belongings.loot import LootFound, LootTaken
from engine.combat.equipping import Equipped
from engine.core.events import Event
from engine.core.things import GROUND, PURSE, Thing, ThingMoved, held_by
from engine.creatures.supplies import EQUIPMENT


def _say_how_many(story: Story, holder: int, thing: Thing, gained: bool) -> None:
    """What the holder has now, unless the line has said it already."""
    now = held_by(story.after, holder).count(thing.kind)
    if (holder == PURSE or now not in (0, thing.count if gained else 0)) and not (thing.name or thing.guise):
        story.add(_(" (now {amount})"), "dim", amount=now)


def tell_gain(story: Story, holder: int, thing: Thing) -> None:
    item = with_worth(story.after.book, thing)
    if holder == PURSE:
        story.say(_("Into the common purse: {item}"), item=item)
    else:
        story.say(_("{who} gets: {item}"), who=story.name(holder), item=item)
    _say_how_many(story, holder, thing, gained=True)


def tell_loss(story: Story, holder: int, thing: Thing, reason: str) -> None:
    item = counted(story.after.book, thing)
    if holder == PURSE:
        story.say(_("From the common purse: {item}"), item=item)
    elif reason == "eaten":
        story.detail(_("{who} uses up: {item}"), "dim", who=story.name(holder), item=item)
        story.add(_(" (now {amount})"), "dim", amount=held_by(story.after, holder).count(thing.kind))
        return
    else:
        template = _("{who} drops: {item}") if reason == "dropped" else _("{who} parts with: {item}")
        story.say(template, who=story.name(holder), item=item)
    _say_how_many(story, holder, thing, gained=False)


def _is_same_move(event: Event | None, move: ThingMoved) -> bool:
    def look(each: ThingMoved) -> tuple[object, ...]:
        return each.by, each.who, each.reason, each.thing.kind, each.thing.name, each.thing.guise

    return isinstance(event, ThingMoved) and look(event) == look(move)


def told_move(story: Story, move: ThingMoved) -> tuple[Thing, int, int] | None:
    """The pieces that a line tells of, with who loses and who gains them. Like moves in a row are one."""
    earlier = story.events[: story.at]
    readied = any(isinstance(e, Equipped) and (e.who, e.item) == (move.who, move.thing.kind) for e in earlier)
    if move.by == move.who or move.reason in ("shot", "found", "left behind") or (readied and not move.by):
        return None
    if _is_same_move(story.following, move):
        return None
    same = takewhile(lambda event: _is_same_move(event, move), reversed(earlier))
    count = move.thing.count + sum(event.thing.count for event in same if isinstance(event, ThingMoved))
    gainer = 0 if move.who == GROUND or (move.reason == "eaten" and move.who != PURSE) else move.who
    return evolve(move.thing, count=count), 0 if move.by == GROUND else move.by, gainer


@tells(ThingMoved)
def _moved(story: Story, event: ThingMoved) -> None:
    if told := told_move(story, event):
        thing, loser, gainer = told
        if loser:
            tell_loss(story, loser, thing, event.reason)
        if gainer:
            tell_gain(story, gainer, thing)


@tells(CoinsChanged)
def _coins(story: Story, event: CoinsChanged) -> None:
    template = _("{who} gets: {item}") if event.change > 0 else _("{who} pays {item}")
    story.say(template, who=story.name(event.who), item=money(abs(event.change)))
    story.add(_(" (now {amount})"), "dim", amount=money(story.after[event.who].sheet.coins))


@tells(PurseChanged)
def _purse(story: Story, event: PurseChanged) -> None:
    template = _("Into the common purse: {item}") if event.change > 0 else _("From the common purse: {item}")
    story.say(template, item=money(abs(event.change)))
    story.add(_(" (now {amount})"), "dim", amount=money(story.after.part(Purse).coins))


def _things_of(story: Story, event: Event) -> list[Thing]:
    """What is found or left behind with an event's coins."""
    moves = takewhile(lambda later: isinstance(later, ThingMoved), story.events[story.at + 1 :])
    found = isinstance(event, LootFound)
    return [
        move.thing
        for move in moves
        if isinstance(move, ThingMoved)
        and move.reason == ("found" if found else "left behind")
        and (not found or (move.who == GROUND and move.thing.spot != "arms"))
    ]


def tell_loot(story: Story, things: list[Thing], coins: int, unseen: bool = False) -> None:
    if found := goods(story.after.book, things, coins):
        template = _("Loot that the players have not seen: {goods}") if unseen else _("Loot: {goods}")
        story.say(template, "good", goods=found)
        story.add(_(". “loot” and a name shares it out."), "dim")


def tell_left_behind(story: Story, things: list[Thing], coins: int) -> None:
    story.say(_("Left behind: {goods}"), goods=goods(story.after.book, things, coins))


@tells(LootFound)
def _loot_found(story: Story, event: LootFound) -> None:
    tell_loot(story, _things_of(story, event), event.coins, event.unseen)


@tells(LootTaken)
def _loot_taken(story: Story, event: LootTaken) -> None:
    if event.left_behind:
        tell_left_behind(story, _things_of(story, event), event.coins)


@routine(ThingMoved)
def _food_and_water(story: Story, event: ThingMoved) -> Routine | None:
    """What is eaten, drunk and filled again. A gift or a purchase of it is no routine."""
    supplies = story.after.book[EQUIPMENT].values()
    kinds = {kind for row in supplies if row.feeds for kind in (row.name, row.leaves)}
    told = told_move(story, event)
    is_traded = any(isinstance(each, CoinsChanged) for each in story.events)
    if not told or told[0].kind not in kinds or all(told[1:]) or is_traded:
        return None
    return Routine(_("Used up") if told[1] else _("Taken on"), story.item(told[0].kind))
