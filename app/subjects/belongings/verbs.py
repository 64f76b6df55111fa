"""Things, money and loot."""

from collections.abc import Callable

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.subjects.belongings.kinds import FROM, PURSE_WORD, Holders, Money, Percent, Things
from app.subjects.belongings.log import goods
from app.subjects.belongings.sheet import belongings
from app.text.language import N_, _
from app.text.lines import Line, Span, heading, text_line
from engine.belongings.loot import Hoard, Split, TakeLoot, can_be_searched, unsearched_treasure
from engine.belongings.trading import Buy, Give, Sell, Take
from engine.belongings.transfers import Purse
from engine.core.refusal import Refusal
from engine.core.table import Command
from engine.creatures.roster import sharers


@frozen
class ListLoot(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        state, hoard = session.state, session.state.part(Hoard)
        found = goods(state, hoard.items, hoard.coins)
        lines = [text_line(_("Loot: {goods}").format(goods=found))] if found else []
        for foe in filter(can_be_searched, state.creatures.values()):
            carried = goods(state, foe.sheet.items, foe.sheet.coins)
            if own := ", ".join(filter(None, [carried, unsearched_treasure(state, foe)])):
                lines.append(text_line(_("Still on {who}: {goods}").format(who=foe.label, goods=own)))
        if not lines:
            raise Refusal("belongings.no_loot")
        return Answered(lines)


@frozen
class ListBelongings(Request):
    targets: tuple[int, ...] = ()

    def serve(self, session: OpenSession, line: str) -> Outcome:
        state, lines = session.state, []
        for creature in [state[who] for who in self.targets] or sharers(state):
            lines += [Line((Span(creature.label, creature.side),), "heading")]
            lines += belongings(state, creature, with_arms=True) or [text_line("–", "dim")]
        if (purse := state.part(Purse)) != Purse() and not self.targets:
            lines += [heading(_("The common purse")), text_line(goods(state, purse.items, purse.coins))]
        if not lines:
            raise Refusal("roster.empty")
        return Answered(lines)


def _loot(carrier: int = 0, leave: bool = False) -> object:
    return TakeLoot(0 if leave else carrier) if carrier or leave else ListLoot()


def _among(command: Callable[..., Command]) -> Callable[..., Command]:
    return lambda holders, **said: command(holders, **said)


_HOLDERS, _PERCENT = Slot("holders", Holders()), Option("percent", kind=Percent())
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
            _among(Give),
            (_HOLDERS, _WARES),
            (
                Option("giver", FROM, Holders(many=False)),
                _WEIGHT,
                Option("worth", Word("worth", "hodnota"), Money()),
            ),
            N_("give Vorok 3 torches, rope, 5 zl"),
        ),
        Verb(
            Word("take", "seber", "uber"),
            N_("Take coins or things away"),
            _among(Take),
            (_HOLDERS, _HELD),
            example=N_("take Vorok dagger"),
        ),
        Verb(
            Word("buy", "kup", "koupit"),
            N_("Buy at the listed price, or at yours"),
            _among(Buy),
            (_HOLDERS, _WARES),
            (_PRICE, _WEIGHT, _PERCENT),
            N_("buy party backpack, 5 rations"),
        ),
        Verb(
            Word("sell", "prodej", "prodat"),
            N_("Sell at half the listed price, or at yours"),
            _among(Sell),
            (_HOLDERS, _HELD),
            (_PRICE, _PERCENT),
            N_("sell Vorok dagger for 8 st"),
        ),
        Verb(
            Word("split", "rozděl", "rozdělit"),
            N_("Split a sum, or the loot's coins, in equal shares"),
            Split,
            (Slot("coins", Money(), optional=True),),
            (Option("targets", Word("among", "mezi"), Creatures()), Option("from_purse", PURSE_WORD)),
            N_("split 30 zl"),
        ),
        Verb(
            Word("loot", "kořist"),
            N_("List the loot; with a name, split its coins and have that one carry the rest"),
            _loot,
            (Slot("carrier", Holders(many=False), optional=True),),
            (Option("leave", Word("leave", "nech")),),
            N_("loot Vorok"),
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
