"""Things and coins changing hands."""

from app.log.story import Story, tells, untold
from app.subjects.characters.words import counted, goods, money
from app.text.language import _
from engine.adventuring.provisions import Consumed
from engine.belongings.inventory import AmmoChanged, WeaponsChanged, WornListed, owned
from engine.belongings.loot import LootFound, LootTaken
from engine.belongings.transfers import CoinsChanged, ItemsChanged

untold(WornListed)


def _items(story: Story, event: ItemsChanged | WeaponsChanged | AmmoChanged) -> None:
    left = owned(story.after, story.after[event.who]).get(event.item, 0)
    story.say(
        _("{who} gets: {item}") if event.change > 0 else _("{who} parts with: {item}"),
        who=story.name(event.who),
        item=counted(story.after.book, event.item, abs(event.change)),
    )
    if left not in (0, event.change):
        story.add(_(" (now {amount})"), "dim", amount=left)


tells(ItemsChanged)(_items)
tells(WeaponsChanged)(_items)
tells(AmmoChanged)(_items)


@tells(CoinsChanged)
def _coins(story: Story, event: CoinsChanged) -> None:
    template = _("{who} gets: {item}") if event.change > 0 else _("{who} pays {item}")
    story.say(template, who=story.name(event.who), item=money(abs(event.change)))
    story.add(_(" (now {amount})"), "dim", amount=money(story.after[event.who].sheet.coins))


@tells(Consumed)
def _consumed(story: Story, event: Consumed) -> None:
    item = counted(story.after.book, event.item, event.count)
    left = story.after[event.who].sheet.items.get(event.item, 0)
    story.detail(_("{who} uses up: {item}"), "dim", who=story.name(event.who), item=item)
    story.add(_(" (now {amount})"), "dim", amount=left)


@tells(LootFound)
def _loot_found(story: Story, event: LootFound) -> None:
    if found := goods(story.after.book, event.items, event.coins):
        story.say(_("Loot: {goods}"), "good", goods=found)
        story.add(_(". “loot” and a name shares it out."), "dim")


@tells(LootTaken)
def _loot_taken(story: Story, event: LootTaken) -> None:
    if event.left_behind:
        story.say(_("Left behind: {goods}"), goods=goods(story.after.book, event.items, event.coins))
