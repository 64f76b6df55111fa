"""Shops, offers, pictures and watches. `go`, `roll`, `travel` and `camp` know of places too."""

from pathlib import Path

from attrs import frozen

from app.commands.creatures import ANY_TARGETS
from app.commands.grammar import Match, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import Text
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.commands.rows import Rows
from app.text.language import N_, current
from app.views.places import shop_lines
from content.pictures import picture_at
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.places.documents import ShowPicture
from engine.places.offers import Accept
from engine.places.road import SetWatches
from engine.places.rows import SHOPS, Shop
from engine.places.visiting import shops_here


@frozen
class ShowShop(Request):
    shop: Shop | None = None

    def serve(self, session: OpenSession, line: str) -> Outcome:
        if not (shops := [self.shop] if self.shop else shops_here(session.state)):
            raise Refusal("places.no_shop")
        return Answered([line for shop in shops for line in shop_lines(shop)])


_OFF = Word("off", "vypni", "ne", "konec")


@frozen
class _PictureOrOff(Text):
    def read(self, scene: Scene, at: int) -> Match | None:
        match = super().read(scene, at)
        return match._replace(said=_OFF.said) if match and fold(match.value) in _OFF.folded else match


def _show(path: str) -> ShowPicture:
    if fold(path) in _OFF.folded:
        return ShowPicture()
    file = Path(path).expanduser().absolute()
    return ShowPicture(str(file), picture_at(file, file.name).name)


ADVENTURE = Word("adventure", "dobrodružství")
WATCH = Word("watch", "hlídka", "hlídky", "watches")

TOPIC = Topic(
    N_("Places"),
    123,
    (
        Verb(
            Word("shop", "obchod"),
            N_("The wares and prices here, which “buy” and “sell” go by"),
            ShowShop,
            (Slot("shop", Rows(N_("shop"), (SHOPS,)), optional=True),),
            rolls=False,
        ),
        Verb(
            Word("accept", "přijmi"),
            N_("Bring in the creatures or things that a table or a room's prose has offered"),
            lambda: Accept(current() == "cs"),
        ),
        Verb(
            Word("show", "ukaž"),
            N_("Put a picture on the television and the phones, or take it “off”"),
            _show,
            (Slot("path", _PictureOrOff(N_("file"))),),
            example=N_("show off"),
            rolls=False,
        ),
        Verb(
            WATCH,
            N_("Say who keeps watch at night, in order; alone, nobody"),
            SetWatches,
            (ANY_TARGETS,),
            example=N_("watch Vorok, Lira"),
            rolls=False,
            users="table",
            under="camp",
        ),
    ),
)
