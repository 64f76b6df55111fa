"""Things and coins changing hands."""

from app.language import _
from app.log.story import Story, tells
from app.words.of_characters import money
from engine.creatures.belongings import CoinsChanged, ItemsChanged


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


@tells(ItemsChanged)
def _items(story: Story, event: ItemsChanged) -> None:
    left = story.after[event.who].sheet.items.get(event.item, 0)
    story.say(
        _("{who} gets: {item}") if event.change > 0 else _("{who} parts with: {item}"),
        who=story.name(event.who),
        item=counted(story.item(event.item), abs(event.change)),
    )
    if left not in (0, event.change):
        story.add(_(" (now {amount})"), "dim", amount=left)


@tells(CoinsChanged)
def _coins(story: Story, event: CoinsChanged) -> None:
    template = _("{who} gets: {item}") if event.change > 0 else _("{who} pays {item}")
    story.say(template, who=story.name(event.who), item=money(abs(event.change)))
    story.add(_(" (now {amount})"), "dim", amount=money(story.after[event.who].sheet.coins))
