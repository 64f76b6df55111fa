"""Things and coins changing hands."""

from collections.abc import Mapping

from app.log.story import Story, tells, untold
from app.text.figures import money
from app.text.glossary import name_of
from app.text.language import _
from engine.belongings.inventory import AmmoChanged, WeaponsChanged, WornListed, owned
from engine.belongings.loot import MAGIC_WORTH, LootFound, LootTaken
from engine.belongings.transfers import CoinsChanged, ItemsChanged, Purse, PurseChanged
from engine.belongings.worth import Valued, worth_of
from engine.core.charts import Rulebook
from engine.core.state import State


def counted(book: Rulebook, key: str, count: int) -> str:
    """Mana is an amount, so it is given even when it is 1."""
    name = name_of(book, key)
    return name if count == 1 and key != MAGIC_WORTH else f"{name} ×{count}"


def goods(state: State, items: Mapping[str, int], coppers: int = 0) -> str:
    """Such as `3 zl, rope, ruby ×2 (50 zl)`, with what each piece of treasure is worth."""
    things = [
        counted(state.book, name, count) + (f" ({money(worth)})" if worth and not name.endswith(")") else "")
        for name, count in items.items()
        for worth in [worth_of(state, name)]
    ]
    return ", ".join([money(coppers), *things] if coppers else things)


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


@tells(LootFound)
def _loot_found(story: Story, event: LootFound) -> None:
    if found := goods(story.after, event.items, event.coins):
        story.say(_("Loot: {goods}"), "good", goods=found)
        story.add(_(". “loot” and a name shares it out."), "dim")


@tells(LootTaken)
def _loot_taken(story: Story, event: LootTaken) -> None:
    if event.left_behind:
        story.say(_("Left behind: {goods}"), goods=goods(story.after, event.items, event.coins))


@tells(PurseChanged)
def _purse(story: Story, event: PurseChanged) -> None:
    purse, count = story.after.part(Purse), abs(event.change)
    template = _("Into the common purse: {item}") if event.change > 0 else _("From the common purse: {item}")
    story.say(template, item=counted(story.after.book, event.item, count) if event.item else money(count))
    story.add(
        _(" (now {amount})"),
        "dim",
        amount=purse.items.get(event.item, 0) if event.item else money(purse.coins),
    )


@tells(Valued)
def _valued(story: Story, event: Valued) -> None:
    story.detail(_("{item} is worth {price}"), "dim", item=story.item(event.item), price=money(event.coppers))
