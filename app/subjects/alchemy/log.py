"""Making and using items."""

from app.log.story import TELLERS, Story, tells
from app.subjects.magic.log import aimed
from app.text.glossary import duration
from app.text.language import _
from engine.alchemy.making import MakingBegan, MakingFailed
from engine.alchemy.seeing_mana import ManaSought
from engine.alchemy.using import ItemUsed, ItemWorn
from engine.combat.equipping import Equipped


@tells(ItemUsed)
def _used(story: Story, event: ItemUsed) -> None:
    who = aimed(story, event.who, event.targets)
    story.open(_("{who}, item: {what}"), who=who, what=story.item(event.item))


@tells(MakingBegan)
def _making(story: Story, event: MakingBegan) -> None:
    item, time = story.item(event.item), duration(event.seconds)
    story.open(_("{who} sets to work: {item} ({time})"), who=story.name(event.who), item=item, time=time)


@tells(MakingFailed)
def _making_failed(story: Story, event: MakingFailed) -> None:
    story.say(
        _("{who} botches the work: {item}"), "bad", who=story.name(event.who), item=story.item(event.item)
    )
    if event.fatal:
        story.add(_(" – FATAL FAILURE"), "bad")


@tells(ManaSought)
def _sought(story: Story, event: ManaSought) -> None:
    story.say(
        _("{who} sees about {mana} mana: {what}") if event.seen else _("{who} sees no mana: {what}"),
        who=story.name(event.who),
        what=story.name(event.target) if event.target else story.item(event.thing),
        mana=-(-event.seen // 5) * 5,
    )


@tells(ItemWorn)
def _worn(story: Story, event: ItemWorn) -> None:
    TELLERS[Equipped](story, event)
