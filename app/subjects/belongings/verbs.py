"""Things, money and loot."""

from collections.abc import Callable

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, SHARERS
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.subjects.belongings.kinds import FROM, PURSE_WORD, WORTH, Goods, Holders, Money, Percent
from app.subjects.belongings.names import goods
from app.subjects.belongings.sheet import belongings
from app.text.language import N_, _
from app.text.lines import Line, Span, heading, text_line
from engine.belongings.coins import Purse
from engine.belongings.loot import (
    Hoard,
    Split,
    TakeLoot,
    arms_of,
    can_be_searched,
    pockets,
    unsearched_treasure,
)
from engine.belongings.trading import Buy, Drop, Give, Sell, Take
from engine.core.refusal import Refusal
from engine.core.table import Command
from engine.core.things import GROUND, PURSE, held_by
from engine.creatures.roster import sharers


@frozen
class ListLoot(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        state, book = session.state, session.state.book
        hoard, ground = state.part(Hoard), held_by(state, GROUND)
        foes = list(filter(can_be_searched, state.creatures.values()))
        lists = [(_("Loot: {goods}"), "", goods(book, ground.at("pack"), hoard.coins))]
        for foe in foes:
            carried = [goods(book, pockets(foe), foe.sheet.coins), unsearched_treasure(state, foe)]
            lists.append((_("Still on {who}: {goods}"), foe.label, ", ".join(filter(None, carried))))
        arms = [*ground.at("arms"), *(thing for foe in foes for thing in arms_of(foe))]
        unseen = goods(book, ground.at("unseen"), hoard.unseen_coins)
        lists.append((_("Loot that the players have not seen: {goods}"), "", unseen))
        lists.append((_("Arms of the beaten, to be given by name: {goods}"), "", goods(book, arms)))
        if not (
            lines := [text_line(text.format(who=who, goods=found)) for text, who, found in lists if found]
        ):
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
        if not self.targets and (purse := goods(state.book, held_by(state, PURSE), state.part(Purse).coins)):
            lines += [heading(_("The common purse")), text_line(purse)]
        if not lines:
            raise Refusal("roster.empty")
        return Answered(lines)


def _loot(carrier: int = 0, leave: bool = False) -> object:
    return TakeLoot(0 if leave else carrier) if carrier or leave else ListLoot()


def _among(command: Callable[..., Command]) -> Callable[..., Command]:
    return lambda holders, **said: command(holders, **said)


_HOLDERS, _PERCENT = Slot("holders", Holders()), Option("percent", kind=Percent())
_HELD = Slot("things", Goods(held=True))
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
            (_HOLDERS, Slot("things", Goods())),
            (
                Option("giver", FROM, Holders(many=False)),
                _WEIGHT,
                Option("worth", WORTH, Money()),
            ),
            N_("give Vorok 3 torches, rope, 5 zl"),
            users="seat",
            seat_options=("giver",),
        ),
        Verb(
            Word("take", "seber", "uber"),
            N_("Take coins or things away"),
            _among(Take),
            (_HOLDERS, _HELD),
            example=N_("take Vorok dagger"),
            users="table",
        ),
        Verb(
            Word("drop", "zahoď", "zahodit"),
            N_("Leave coins or things on the ground, among the loot"),
            _among(Drop),
            (_HOLDERS, _HELD),
            example=N_("drop Vorok rope"),
            users="table",
            under="take",
        ),
        Verb(
            Word("buy", "kup", "koupit"),
            N_("Buy at the listed price, or at yours"),
            _among(Buy),
            (_HOLDERS, Slot("things", Goods(bought=True))),
            (_PRICE, _WEIGHT, _PERCENT),
            N_("buy party backpack, 5 rations"),
            users="table",
        ),
        Verb(
            Word("sell", "prodej", "prodat"),
            N_("Sell at half the listed price, or at yours"),
            _among(Sell),
            (_HOLDERS, _HELD),
            (_PRICE, _PERCENT),
            N_("sell Vorok dagger for 8 st"),
            users="table",
            under="buy",
        ),
        Verb(
            Word("split", "rozděl", "rozdělit"),
            N_("Split a sum, or the loot's coins, in equal shares"),
            Split,
            (Slot("coins", Money(), optional=True),),
            (Option("targets", Word("among", "mezi"), SHARERS), Option("from_purse", PURSE_WORD)),
            N_("split 30 zl"),
            users="table",
        ),
        Verb(
            Word("loot", "kořist"),
            N_("List the loot; with a name, split its coins and have that one carry the rest"),
            _loot,
            (Slot("carrier", Holders(many=False), optional=True),),
            (Option("leave", Word("leave", "nech")),),
            N_("loot Vorok"),
            users="table",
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
