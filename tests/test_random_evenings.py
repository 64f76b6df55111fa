"""Seeded random evenings in the demo dungeon, with every verb that writes, and undo, amend and resuming."""

from collections import Counter
from random import Random

import pytest

from app.audience.log import PublicLog
from app.audience.view import players_view
from app.campaign.recap import recap_of
from app.cli.demo import dungeon_session
from app.commands.requests import Done, Refused, Show
from app.commands.verb_table import verbs_in
from app.export.chronicle import chronicle
from app.export.html import as_html
from app.export.markdown import as_markdown
from app.export.text import as_text
from app.log.entries import tell_entry
from app.session.opening import next_evening
from app.session.session import Session
from app.session.setup import Setup
from app.text import language
from app.views.sections import sheet_lines
from app.views.table import TableViews
from engine.belongings.coins import CoinsChanged, Purse, PurseChanged
from engine.belongings.loot import Hoard, LootFound, LootTaken
from engine.board.board import Board
from engine.core import limits
from engine.core.things import GROUND, PURSE, ThingMoved, held_by, kit_of
from engine.creatures.absence import off_the_table
from engine.creatures.editing import SheetChanged
from engine.creatures.roster import Joined, Removed
from tests.test_random_fights import LINES as FIGHTING
from tests.test_random_fights import WORDS, check

EVENING = (
    """
go {room}|go {room}|go {room}|go {room}|go {compass}|go down|go {room} only {c}|enter|enter {room}|leave|read
room|formation {c}|search|listen|notice party|door|door {c} open|try {c} open object|try {c} disarm|sense {c}
discover|discover treasure|spring {c}|disarm|light {c}|douse|explore 1 shift|travel road 1 h|camp for 2 days
auto|auto|auto enemies|auto all|auto enemies {onoff}|order {a} {order}|plan|again {c}|morale enemies|finish
working|fight|fight|next|end|share|loot {c}|loot purse|split|xp party 900 because brave|train party
check {a} dex 7 because ice
meanwhile listen {c}|lodge 2 days|spare|death|rules {setting}|wait 1 day
give {c} {thing}|give purse 9 zl|drop {c} {thing}|identify {c}
secret give {c} {thing}|secret take {c} {thing}
give {c} {thing} from {a}|give purse {thing} from {c}|give {c} {thing} as "odd"|use {c} {thing}|reveal {c}
give {c} 9999999 zl|give {c} 99999 torches|give {c} 2 rubies worth 9 zl
take {c} {thing}|buy {c} {thing} -20%|inventory
sell {c} {thing} +10%|equip {c} {thing}|unequip {c} {thing}|use {c} healing potion|cast {c} blue bolts {a}
add Kupec neutral hp 6
add Kupec|dismiss Kupec|remember {a}|people|note {a} lies|pin {room}|strike {room}|notes
remind in 1 h {room}
record clue {room}|record show|say hush|secret hurt {a} 2|lurk next|open {a}|close {a}
secrets|roll 2k6|accept|watch {c}|shop|show off|camp watch {c}|side {a} follower|smother {a}|flee {a} afoot
trap {c} dex 7 -/k6|riddle {c} 7|fall {c} 15|meet|parley|chase {a} {c}|refill
contest {a} {c} str|dismiss enemies|rearm party
encounter goblin ambush|map 8 8|wall {hex}
floor {hex}|place {a} {hex}|hurt {c} 99|heal party 99 force|look dog
create|intimidate {c}|mend {c}|track {c} meadow|dog {c}|meditate {c}|learn {c} lock|forget {c} lock|tables
make {c} healing potion|assay {c} {thing}|summon {c} raven|repel {c} undead|telepathy {c}|telekinesis {c} 9
pyrokinesis {c} 5|intend {a} x|unpack {a}|talk {a}|task {a}|rest|ask party {onoff}|dice party console
effect odd {effect}|effect blue bolts {effect}|trap {a} {effect}|check {a} str 7 then prone else k6
grapple {a} {b}|grapple {c} {a}|tie {a}|escape {a}|release {a} {b}|trip {a} {b}|shove {a} {b}|wrest {a} {b}
climb {c} 12|swim {c} 30|jump {a} 2|conceal {a}|question {a}|use {c} oil on {hex} force|ignite {hex} force
whisper {c} psst|declare {c} I wait|confide {c} I pocket it
""".replace("\n", "|")
    .strip("|")
    .split("|")
)
ONLY_SCREENS_OR_FILES = """
bestiary new import keep prepare armour odds forecast recap find summary load saveas help quit players menu
palette cursor zoom swap fold force scroll seats
""".split()
MORE_WORDS = {
    "room": "|".join(map(str, range(1, 14))),
    "compass": "north|south|east|west",
    "onoff": "on|off|off",
    "order": "fight|shoot|hold|flee|none",
    "setting": "+hunger|+hold-deaths|+neutrals-act|-hold-deaths|basic|tactical|house",
    "thing": "detecting wand|odd|shield|10 silver arrows|bomb|sabre|"
    "torch|rope|dagger +1|ruby|5 zl|chain mail +2|ration",
    "effect": "dex 7 half/2k6 fire, radius 2|con 6 -/asleep 2 shifts|defence +1|heal k6|push 2 and disarm",
    "hex": "c3|d4|e5|f3|h4|k4",
}
LINES = (*EVENING, *FIGHTING[:: len(FIGHTING) // 25])


class Words(dict):
    def __init__(self, random, state):
        self.random, self.state = random, state

    def __missing__(self, key):
        creatures = [c for c in self.state.creatures.values() if key != "c" or c.side == "party"]
        if key in "abc":
            return f'"{self.random.choice([c.label for c in creatures] or ["Nobody"])}"'
        return self.random.choice((WORDS | MORE_WORDS)[key].split("|"))


def test_every_verb_has_a_line_here_or_among_the_random_fights():
    words = {word for line in (*EVENING, *FIGHTING) for word in line.split()[:1]}
    words |= {word for key in ("way", "task", "fate") for word in WORDS[key].split("|")}
    assert {verb.name for verb in verbs_in()} - words == {*ONLY_SCREENS_OR_FILES, "undo", "redo", "amend"}


def play(session, line):
    outcome = session.submit(line)
    return (
        session.serve(outcome.otherwise, line) if isinstance(outcome, Show) and outcome.otherwise else outcome
    )


def everybody(state):
    return {c.id: c for c in (*off_the_table(state), *state.creatures.values())}.values()


def stock(state):
    """How many there are of each kind of thing, and of coppers, wherever they are."""
    hoard, counts = state.part(Hoard), Counter()
    for kit in (*map(kit_of, everybody(state)), held_by(state, PURSE), held_by(state, GROUND)):
        for thing in kit:
            counts[thing.kind] += thing.count
    coins = [
        *(c.sheet.coins for c in everybody(state)),
        state.part(Purse).coins,
        hoard.coins,
        hoard.unseen_coins,
    ]
    return counts + Counter({"": sum(coins)})


def said_change(event, state):
    """By how much an event says that the stock changes."""
    match event:
        case ThingMoved(thing, by, who):
            return {thing.kind: thing.count * (bool(who) - bool(by))}
        case CoinsChanged(change=change) | PurseChanged(change=change):
            return {"": change}
        case LootFound(foes, coins):
            return {"": coins - sum(state[who].sheet.coins for who in foes)}
        case LootTaken(coins):
            return {"": -coins}
    return {}


def check_the_books(step):
    """Only a sheet that joins, is rewritten or leaves for good needs no event for each piece."""
    state = step.before
    for event in step.events:
        before, expected, state = state, stock(state), event.apply(state)
        expected.update(said_change(event, before))
        if not isinstance(event, Joined | SheetChanged | Removed):
            assert stock(state) == +expected, event
    if step.line.split()[0] in ("drop", "unequip", "identify", "rearm", "away", "back", "split"):
        assert stock(step.after) == stock(step.before) or "force" in step.line or step.before.fight, step.line


def check_places_and_limits(state):
    kits = (*map(kit_of, everybody(state)), held_by(state, PURSE), held_by(state, GROUND))
    ids = [thing.id for kit in kits for thing in kit]
    assert len(ids) == len(set(ids))
    assert all(0 < kit.count(thing.kind) <= limits.PIECES for kit in kits[:-1] for thing in kit)
    assert all(0 <= c.sheet.coins <= limits.NUMBER for c in everybody(state))
    hexes = [t.at for who, t in state.part(Board).tokens.items() if stands_there(state[who])]
    assert len(hexes) == len(set(hexes))


def stands_there(creature):
    return creature.present and creature.status == "up"


def look_at(session, log):
    state = session.state
    check_places_and_limits(state)
    if session.history.entries[-1].kind == "do":
        check_the_books(next(session.history.moments[-1].latest_steps()))
    check(state, by_the_rules=False)
    log.follow(session.history)
    assert TableViews()(state).round == players_view(state).round
    assert all(sheet_lines(state, creature) for creature in state.creatures.values())


def play_an_evening(session, random, length):
    accepted, log = Counter(), PublicLog()
    for _ in range(length):
        line, before, chance = (
            random.choice(LINES).format_map(Words(random, session.state)),
            session.state,
            random.random(),
        )
        if chance < 0.06:
            number = max(1, len(session.history) - random.randrange(8))
            line = f"amend {number} {random.choice(['cancel', line])}"
        if not isinstance(outcome := play(session, line), Done):
            assert session.state is before, line
            assert not isinstance(outcome, Refused) or outcome.code not in (
                "command.unknown",
                "save.bad_value",
            ), line
            continue
        accepted[line.split()[0]] += 1
        look_at(session, log)
        after = session.state
        if chance < 0.2 and not session.history.entries[-1].aside:
            play(session, "undo")
            assert session.state == before, line
            play(session, "redo")
            assert session.state == after, line
        if random.random() < 0.03:
            session.close()
            session = Session.open(session.path)
            assert session.state == after, line
    assert len(accepted) >= length / 8, accepted
    return session


@pytest.mark.parametrize("seed", range(6))
def test_two_random_evenings(tmp_path, seed):
    language.use(language.LANGUAGES[seed % 2])
    random, first, second = Random(seed), tmp_path / "first.toml", tmp_path / "second.toml"
    play_an_evening(dungeon_session(first, seed), random, 120).close()
    opened = Session.open(second, next_evening(Setup(seed=seed), first, second))
    with play_an_evening(opened, random, 60) as session:
        history = session.history
        told = [str(line) for number in range(1, len(history) + 1) for line in tell_entry(history, number)]
        assert [line for line in told if "{" in line] == []
        assert recap_of(session).public
    for players in (False, True):
        document = chronicle(second, players=players)
        assert {section.evening for section in document.sections} == {1, 2}
        assert all(write(document) for write in (as_text, as_markdown, as_html))
