"""Oil and fire on the map: naming what is lit, and telling of it."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.creatures import Creatures, actor_of
from app.commands.grammar import Kind, Match, Offer, Said, Scene, Word
from app.commands.kinds import HexName, said_in_quotes
from app.log.public_story import as_to_the_gm, shows
from app.log.story import Story, tells, untold
from app.text.glossary import MESSAGES
from app.text.language import N_, _
from engine.board.board import Board, token_of
from engine.board.hexes import Hex
from engine.combat.fire import FireLit, OilSpilt, PatchesCleared, oiled_hexes
from engine.core.limits import NAME_LENGTH
from engine.core.spelling import fold, nearest, printable

_AT = Word("at", "na", "on", "v", "in")
_OIL = ("oil", "the oil", "olej")

MESSAGES.update(
    {
        "fire.in_the_way": N_("{who} can get at {target} only through the fire at {text}."),
        "fire.kindled": N_("{who} sets fire to it."),
        "fire.nothing_there": N_("No oil lies on {text}. Say what burns there: “ignite straw at {text}”."),
        "fire.too_far": N_("{who} is not next to {text}, and has no torch to throw there."),
        "fire.torch_thrown": N_("{who} throws a burning torch to {text}."),
    }
)


@frozen
class Fuel(Kind):
    """Creatures, or words for scenery and any hexes.

    The value holds the creatures, the hexes and the words.
    """

    label: str = N_("who, hex or scenery")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = next(
            (n for n in range(at, len(scene.tokens)) if scene.word(n) in scene.keywords), len(scene.tokens)
        )
        start, hexes = end, list[Hex]()
        while start > at and scene.state.part(Board).columns:
            if place := HexName().read(scene, start - 1):
                hexes.insert(0, place.value)
            elif scene.word(start - 1) != ",":
                break
            start -= 1
        is_oiled = bool(hexes) and hexes[0] in oiled_hexes(scene.state)
        if not is_oiled and at < end and (creatures := Creatures().read(scene, at)) and creatures.end == end:
            return creatures._replace(value=(creatures.value,))
        words = printable(scene.phrase(at, start - (start > at and scene.word(start - 1) in _AT.folded)))
        labels = (creature.label for creature in scene.state.creatures.values())
        if words and not scene.tokens[at].quoted and nearest(words, labels, closely=True):
            Creatures().complain(scene, at)
        what = "" if fold(words) in _OIL else words[:NAME_LENGTH]
        english, czech = (
            " ".join([*(said_in_quotes(what or oil)[:1] if words else ()), *map(str, hexes)])
            for oil in ("oil", "olej")
        )
        return Match(((), tuple(hexes), what), end, Said(english, czech)) if english else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [*(Offer(str(at)) for at in oiled_hexes(scene.state)), *Creatures().offers(scene)]


@frozen
class FuelAtHand(Fuel):
    """Creatures, hexes, the nearest oil, or scenery in quotes. Other words may be a slip for a light."""

    def read(self, scene: Scene, at: int) -> Match | None:
        match = Fuel.read(self, scene, at)
        if not match or any(match.value[:2]):
            return match
        if match.value[2]:
            return match if scene.tokens[at].quoted else None
        actor = actor_of(scene)
        own, oil = token_of(scene.state, actor.id) if actor else None, oiled_hexes(scene.state)
        if not (own and oil):
            return match
        nearest_oil = min(oil, key=own.at.distance)
        return Match(((), (nearest_oil,), ""), match.end, Said(str(nearest_oil)))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(str(at)) for at in oiled_hexes(scene.state)]


@tells(OilSpilt)
def _spilt(story: Story, event: OilSpilt) -> None:
    story.say(_("{who} throws oil on the floor"), who=story.name(event.who))
    story.add_hex(" ({at})", event.at)


@tells(FireLit)
def _lit(story: Story, event: FireLit) -> None:
    story.say(_("On fire: {what}"), "warning", what=event.what or story.item("oil"))
    for at in event.hexes:
        story.add_hex(" {at}", at)


untold(PatchesCleared)
shows(OilSpilt)(as_to_the_gm)
shows(FireLit)(as_to_the_gm)
