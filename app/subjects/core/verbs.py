"""The session itself: dice, rules, undo, files and help."""

from functools import partial
from pathlib import Path
from typing import Literal

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import Kind, Match, Option, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import Amount, Either, OneOf, Text
from app.commands.reference import describe_verbs
from app.commands.requests import Answered, OpenSession, Outcome, Reached, Request, Show
from app.commands.rows import Rows
from app.subjects.core.rule_changes import RuleChanges
from app.subjects.creatures.roster_verbs import SIDE
from app.text.figures import rules_name
from app.text.glossary import key_name, name_of, sentence
from app.text.language import N_, _
from app.text.lines import text_line
from content.files import load_file
from content.rulebook import newest, outdated
from engine.core.dice import Dice
from engine.core.history import Entry
from engine.core.refusal import Refusal
from engine.core.rolling import Roll, SetRealDice
from engine.core.ruleset import Change, ChangeRules, Record, TablesKept
from engine.core.state import SIDES, Side, State
from engine.core.table import Command, Remarked
from engine.places.offers import DICE_IN_A_TEXT, RollOn
from engine.places.rows import TABLES, RandomTable


@frozen
class SaveAs(Request):
    path: str

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return session.move_to(Path(self.path).expanduser())


@frozen
class Load(Request):
    writes = True
    path: str

    def serve(self, session: OpenSession, line: str) -> Outcome:
        def read(reached: Reached) -> Record:
            return Record(tuple(load_file(Path(self.path).expanduser(), session.state)))

        return session.work_out(line, read, lambda record: session.perform(record, line))


@frozen
class UndoOrRedo(Request):
    writes = True
    kind: Literal["undo", "redo"]

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return session.commit(Entry(line=line, kind=self.kind))


@frozen
class NameRules(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        return Answered([text_line(_("Rules: {rules}").format(rules=rules_name(session.state)))])


@frozen
class ListVerbs(Request):
    about: str = ""

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return Answered(describe_verbs(session.state.book, self.about))


@frozen
class ListOutdated(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        book = session.state.book
        rows = outdated(book).items()
        lines = [
            text_line(f"{key_name(chart)}: {', '.join(name_of(book, n) for n in names)}")
            for chart, names in rows
        ]
        return Answered(
            [text_line(sentence(session.state, "tables.outdated" if rows else "tables.newest", {})), *lines]
        )


def _tables(state: State, update: bool = False) -> object:
    if update and not outdated(state.book):
        raise Refusal("tables.newest")
    return Record((TablesKept(newest(state.book)),)) if update else ListOutdated()


def _rules(changes: tuple[Change, ...] = ()) -> object:
    return ChangeRules(changes) if changes else Show("settings", otherwise=NameRules())


def _dice(real: bool, who: Side | tuple[int, ...] | None = None) -> SetRealDice:
    if isinstance(who, tuple):
        return SetRealDice(real, (), who)
    return SetRealDice(real, (who,) if who else SIDES)


@frozen(eq=False)
class _DiceOrTable(Either):
    label: str = N_("dice")
    kinds: tuple[Kind, ...] = (Rows(N_("table"), (TABLES,)), Amount(N_("dice")))

    def read(self, scene: Scene, at: int) -> Match | None:
        tables, dice = self.kinds
        return (
            dice.read(scene, at)
            if scene.word(at)[:1] in "0123456789(" or DICE_IN_A_TEXT.match(scene.word(at))
            else tables.read(scene, at) or dice.read(scene, at)
        )

    def complain(self, scene: Scene, at: int) -> None:
        self.kinds[1].complain(scene, at)


def _roll(dice: Dice | RandomTable) -> Command:
    if isinstance(dice, RandomTable):
        return RollOn(dice)
    return Remarked(Roll(dice), "dice.k66", {}) if dice == Dice(1, 66) else Roll(dice)


_FILE = Slot("path", Text(N_("file")))
_ROLLER = OneOf(
    N_("who rolls"), {Word("real", "skutečné", "ručně"): True, Word("console", "konzole", "auto"): False}
)

TOPIC = Topic(
    N_("The session"),
    200,
    (
        Verb(
            Word("undo", "zpět", "z"),
            N_("Take back the last command"),
            partial(UndoOrRedo, "undo"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("redo", "znovu", "y"),
            N_("Bring it back, with the same dice"),
            partial(UndoOrRedo, "redo"),
            rolls=False,
            users="table",
            under="undo",
        ),
        Verb(
            Word("roll", "hoď", "r", "hod"),
            N_("Roll any dice, or a table of the adventure"),
            _roll,
            (Slot("dice", _DiceOrTable()),),
            (),
            N_("roll 2k6+1"),
            users="table",
        ),
        Verb(
            Word("dice", "kostky"),
            N_("Say who rolls real dice, and for whom the console rolls"),
            _dice,
            (Slot("who", Either(N_("who"), (SIDE, Creatures())), optional=True), Slot("real", _ROLLER)),
            example=N_("dice party real"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("rules", "pravidla"),
            N_("Change the rules in force; alone, open the settings"),
            _rules,
            (Slot("changes", RuleChanges(), optional=True),),
            example=N_("rules house,+arms,-criticals"),
            users="table",
        ),
        Verb(
            Word("tables", "tabulky"),
            N_("List the built-in figures that have changed since this session began, or take the new ones"),
            _tables,
            options=(Option("update", Word("update", "aktualizuj")),),
            sees_state=True,
            rolls=False,
        ),
        Verb(Word("load", "načti"), N_("Load creatures or tables from a file"), Load, (_FILE,), rolls=False),
        Verb(
            Word("saveas", "uložjako"),
            N_("Copy the session to a new file and carry on there"),
            SaveAs,
            (_FILE,),
            rolls=False,
        ),
        Verb(
            Word("help", "nápověda", "?", "pomoc"),
            N_("List the commands and keys"),
            lambda about="": Show("help", {"about": about}, ListVerbs(about)),
            (Slot("about", Text(N_("command")), optional=True),),
            example=N_("help attack"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("quit", "ukonči", "exit"),
            N_("Leave the console; everything is already saved"),
            partial(Show, "quit"),
            rolls=False,
            users="table",
        ),
    ),
)
