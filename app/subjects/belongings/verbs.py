"""Things, money and loot."""

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, TARGETS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.subjects.belongings.kinds import FROM, Money, Things
from app.subjects.belongings.log import goods
from app.subjects.belongings.sheet import belongings
from app.text.language import N_, _
from app.text.lines import Line, Span, text_line
from engine.belongings.loot import Hoard, Split, TakeLoot
from engine.belongings.trading import Buy, Give, Sell, Take
from engine.core.refusal import Refusal
from engine.creatures.roster import sharers


@frozen
class ListLoot(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        hoard = session.state.part(Hoard)
        if not (found := goods(session.state.book, hoard.items, hoard.coins)):
            raise Refusal("belongings.no_loot")
        return Answered([text_line(_("Loot: {goods}").format(goods=found))])


@frozen
class ListBelongings(Request):
    targets: tuple[int, ...] = ()

    def serve(self, session: OpenSession, line: str) -> Outcome:
        state, lines = session.state, []
        for creature in [state[who] for who in self.targets] or sharers(state):
            lines += [Line((Span(creature.label, creature.side),), "heading")]
            lines += belongings(state, creature, with_arms=True) or [text_line("–", "dim")]
        if not lines:
            raise Refusal("roster.empty")
        return Answered(lines)


def _loot(carrier: int = 0, leave: bool = False) -> object:
    return TakeLoot(0 if leave else carrier) if carrier or leave else ListLoot()


_WARES, _HELD = Slot("things", Things()), Slot("things", Things(held=True))
_PRICE = Option("price", Word("for", "za"), Money())
_WEIGHT = Option("weight", Word("weight", "váha"), Number(N_("weight"), 0, 1_000_000))

TOPIC = Topic(
    N_("Belongings"),
    105,
    (
        Verb(
            Word("give", "dej", "předej"),
            N_("Give coins, known things or anything else"),
            Give,
            (TARGETS, _WARES),
            (Option("giver", FROM, Creatures(many=False)), _WEIGHT),
            "give Vorok 3 torches, rope, 5 zl",
        ),
        Verb(
            Word("take", "seber", "uber"),
            N_("Take coins or things away"),
            Take,
            (TARGETS, _HELD),
            example="take Vorok dagger",
        ),
        Verb(
            Word("buy", "kup", "koupit"),
            N_("Buy at the listed price, or at yours"),
            Buy,
            (TARGETS, _WARES),
            (_PRICE, _WEIGHT),
            "buy party backpack, 5 rations",
        ),
        Verb(
            Word("sell", "prodej", "prodat"),
            N_("Sell at half the listed price, or at yours"),
            Sell,
            (TARGETS, _HELD),
            (_PRICE,),
            "sell Vorok dagger for 8 st",
        ),
        Verb(
            Word("split", "rozděl", "rozdělit"),
            N_("Split a sum, or the loot's coins, in equal shares"),
            Split,
            (Slot("coins", Money(), optional=True),),
            (Option("targets", Word("among", "mezi"), Creatures()),),
            "split 30 zl",
        ),
        Verb(
            Word("loot", "kořist"),
            N_("List the loot; with a name, split its coins and have that one carry the rest"),
            _loot,
            (Slot("carrier", Creatures(many=False), optional=True),),
            (Option("leave", Word("leave", "nech")),),
            "loot Vorok",
        ),
        Verb(
            Word("inventory", "inventář", "i", "inv", "věci"),
            N_("List what the party owns"),
            ListBelongings,
            (ANY_TARGETS,),
            rolls=False,
        ),
    ),
)
