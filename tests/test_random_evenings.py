"""Seeded random evenings in the demo dungeon, with every verb that writes, and undo, amend and resuming."""

from collections import Counter
from random import Random

import pytest

from app.audience.log import PublicLog
from app.audience.view import players_view
from app.campaign.recap import recap_of
from app.cli.demo import dungeon_session
from app.commands.requests import Done, Refused, Show
from app.commands.verb_table import VERBS
from app.export.chronicle import chronicle
from app.log.entries import tell_entry
from app.session.opening import next_evening
from app.session.session import Session
from app.session.setup import Setup
from app.text import language
from app.views.sections import sheet_lines
from app.views.table import TableViews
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
give {c} {thing}|give purse 9 zl
give {c} 2 rubies worth 9 zl|take {c} {thing}|buy {c} {thing} -20%|inventory
sell {c} {thing} +10%|equip {c} {thing}|unequip {c} {thing}|use {c} healing potion|cast {c} blue bolts {a}
add Kupec neutral hp 6
add Kupec|dismiss Kupec|remember {a}|people|note {a} lies|pin {room}|strike {room}|notes
remind in 1 h {room}
record clue {room}|record show|say hush|secret hurt {a} 2|lurk next|open {a}|close {a}
secrets|roll 2k6
trap {c} dex 7 -/k6|riddle {c} 7|fall {c} 15|meet|parley|chase {a} {c}|refill
contest {a} {c} str|dismiss enemies|rearm party
encounter goblin ambush|map 8 8|wall {hex}
floor {hex}|place {a} {hex}|hurt {c} 99|heal party 99 force|look dog
create|intimidate {c}|mend {c}|track {c} meadow|dog {c}|meditate {c}|learn {c} lock|forget {c} lock|tables
make {c} healing potion|assay {c} {thing}|summon {c} raven|repel {c} undead|telepathy {c}|telekinesis {c} 9
pyrokinesis {c} 5|intend {a} x|unpack {a}|talk {a}|task {a}|rest|ask party {onoff}|dice party console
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
    "thing": "torch|rope|dagger +1|ruby|5 zl|chain mail +2|ration",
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
    assert {verb.name for verb in VERBS} - words == {*ONLY_SCREENS_OR_FILES, "undo", "redo", "amend"}


def play(session, line):
    outcome = session.submit(line)
    return (
        session.serve(outcome.otherwise, line) if isinstance(outcome, Show) and outcome.otherwise else outcome
    )


def look_at(session, log):
    state = session.state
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
        if chance < 0.2:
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
    assert {section.evening for section in chronicle(second, players=bool(seed % 2)).sections} == {1, 2}
