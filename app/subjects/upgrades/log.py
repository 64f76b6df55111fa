"""Things as formats 1 and 2 counted them."""

from collections.abc import Mapping

from app.log.story import Story, tells, untold
from app.subjects.belongings.log import tell_gain, tell_left_behind, tell_loot, tell_loss
from app.text.figures import money
from app.text.language import _
from engine.core.things import GROUND, Thing
from engine.upgrades import things as old

untold(old.ShotsLeft, old.WornListed, old.ArmsLaidAside, old.MarkPut, old.MarkDropped)


def _things(story: Story, items: Mapping[str, int]) -> list[Thing]:
    worths = story.after.part(old.OldCounts).worths
    return [Thing(kind=kind, count=count, worth=worths.get(kind)) for kind, count in items.items()]


@tells(old.CountedLootFound)
def _loot_found(story: Story, event: old.CountedLootFound) -> None:
    tell_loot(story, _things(story, event.items), event.coins)


@tells(old.CountedLootTaken)
def _loot_taken(story: Story, event: old.CountedLootTaken) -> None:
    if event.left_behind:
        tell_left_behind(story, _things(story, event.items), event.coins)


@tells(old.CountChanged)
def _count_changed(story: Story, event: old.CountChanged) -> None:
    thing = Thing(kind=event.item, count=abs(event.change))
    if event.who != GROUND and event.change < 0:
        tell_loss(story, event.who, thing, "eaten" if event.eaten else "")
    elif event.who != GROUND and not event.eaten:
        tell_gain(story, event.who, thing)


@tells(old.Valued)
def _valued(story: Story, event: old.Valued) -> None:
    story.detail(_("{item} is worth {price}"), "dim", item=story.item(event.item), price=money(event.coppers))
