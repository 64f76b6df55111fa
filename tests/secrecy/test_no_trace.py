"""Two sessions with the same public dice that differ only in secrets look the same to the players."""

from collections import Counter
from random import Random

import pytest

from app.audience.as_json import players_json
from app.audience.programme import Programme
from app.audience.view import players_view
from app.commands.requests import Asking, Done, Refused
from app.console.player_mode import PlayerMode
from app.session.questions import prompt_of
from engine.core.answers import Answer, TableAnswers, Unanswered
from engine.turns.hidden_turns import hidden_has_the_turn
from tests.support import Game, all_that_is_played, players_log

RULES = ["basic", "extended", "house", "tactical", "house,+own-initiative"]
OPENING = ["add Vorok, Lira, Mira", "add Ork x2", "map 12 8"]
PUBLIC = [
    *["attack {a} {b}", "attack {active} {b}", "attack {active} {b} force", "next"] * 4,
    *["fight", "round"] * 2,
    *(
        "end",
        "wait 3 rounds",
        "wait 20 min force",
        "rest {a} force",
        "add Ork",
        "add Vlk x2",
        "add Zlobr neutral",
    ),
    *("hurt {a} k6", "heal {a} k6", "set {a} prone for 2 rounds", "set {a} burning", "stand {a}"),
    *("roll 2k6", "say Hark", "open {a}", "close {a}", "remove {a}", "hide {a}", "contest {a} {b} str"),
    *("place {a} {hex}", "move {active} to {hex}", "ram {a} {b} force", "aid {a} {b}", "flee {a}"),
    *(
        "trap {a} con 7 1-6/2-12",
        "give {a} torch",
        "light {a}",
        "search {a}",
        "listen {a}",
        "sleep {a} force",
        "loot",
    ),
    *("cast Mira modré blesky {b} force", "cast Mira protoplazma {b} force", "cast Mira rychlost {b} force"),
    *("hold {a}", "hold {active}", "wait 5 min", "rest", "sleep"),
    *("use {a} bomb {b} force", "use {a} healing potion force"),
]
WITH_GROUPS = [
    "hurt enemies 1",
    "hurt Ork 1",
    "attack Ork {a}",
    "set all slowed for 1 rounds",
    "hurt hidden 1",
]
"""Behind the player_mode, these mean those in sight."""
SECRET = [
    *("add Ork x2 hidden", "secret add Vlk", "add Zlobr hidden neutral", "add Ork hidden ally"),
    *("add Vlk hidden party", "hold {hidden}", "step {hidden}"),
    *("add Upir hp 20 attack 9 hidden", "note Upir waits", "secret roll k100", "secret hurt {hidden} 2"),
    *(
        "hurt {hidden} k10",
        "set {hidden} burning",
        "set {hidden} asleep for 7 rounds",
        "place {hidden} {hex}",
    ),
    *("remove {hidden}", "open {hidden}", "edit {hidden} bleeding 1", "group {hidden} 2", "move {hidden}"),
    *(
        "trap {hidden} dex 7 1-6/2-12",
        "give {hidden} torch",
        "light {hidden} force",
        "use {hidden} healing potion force",
    ),
    *(
        "secret set {a} Upir for 5 rounds",
        "intend {a} Upir",
        "edit {a} notes Upir",
        "contest {hidden} {a} dex",
    ),
    *("say Upir; undo", "hurt {a} 3; undo", "add Ork; undo", "reveal {hidden}; undo; redo; undo"),
]
PROBES = ["", "attack ", "hurt ", "hurt U", "hurt Upir 1", "hurt Ork 3 1", "clear Vorok ", "add U", "a vor z"]


class PublicDice(TableAnswers):
    """A roll depends on the public moment and on who rolls for what, so secret rolls move no other."""

    def __init__(self, moment, usual):
        super().__init__(usual.random, usual.rolls, usual.choices, usual.asks)
        self.moment, self.made = moment, Counter()

    def roll(self, question, state):
        if self.rolled >= len(self.rolls) and self.asks(question, state):
            raise Unanswered(question, state)
        self.rolled += 1
        key = question.purpose, str(question.dice), question.side, question.who and state[question.who].label
        self.made[key] += 1
        when = state.fight.round if question.purpose == "initiative" else self.moment
        faces = question.dice.throw(Random(f"{when}{key}{self.made[key] if question.who else 0}"))
        return Answer(sum(faces), faces)


class Evening:
    def __init__(self, rules, *lines):
        self.game, self.moment = Game(rules, *OPENING, *lines), 0
        self.session, self.programme = self.game.session, Programme()
        self.player_mode = PlayerMode(self.session)
        usual = self.session.answers
        self.session.answers = lambda: PublicDice(self.moment, usual())

    def fill(self, template, random, hidden=()):
        view = players_view(self.game.state)
        names = [figure.name for figure in view.figures] or ["Vorok"]
        return template.format(
            a=f'"{random.choice(names)}"',
            b=f'"{random.choice(names)}"',
            active=f'"{view.active.name if view.active else names[0]}"',
            hidden=f'"{random.choice(hidden or ["nobody"])}"',
            hex=f"{random.choice('abcdef')}{random.randint(1, 5)}",
        )

    def keep_a_secret(self, random, once_seen):
        lurking = [
            c.label for c in self.game.state.creatures.values() if c.hidden and c.label not in once_seen
        ]
        for line in self.fill(random.choice(SECRET), random, lurking).split("; "):
            if not isinstance(self.session.submit(line), Done):
                break

    def play(self, line):
        """The GM plays out a hidden turn only before a line that passes the turn on."""
        while line == "next" and hidden_has_the_turn(self.game.state):
            self.game.do("next")
        return isinstance(self.session.submit(line), Done)

    def play_in_player_mode(self, line):
        heard, outcome = [self.player_mode.read(line)], self.player_mode.submit(line)
        while isinstance(outcome, Asking):
            heard += [prompt_of(outcome), outcome.lines]
            outcome = self.player_mode.answer(outcome, "")
        if isinstance(outcome, Refused):
            return [*heard, outcome.code, outcome.message, outcome.forceable]
        return [*heard, outcome.lines if isinstance(outcome, Done) else outcome]

    def seen(self):
        self.programme.follow(self.session.history)
        view = players_view(self.game.state)
        return view, players_json(view), self.programme.log.blocks, all_that_is_played(self.programme)

    def probed(self):
        return [(self.player_mode.read(line), self.player_mode.complete(line)) for line in PROBES]


def two_evenings(rules, seed, templates, *lines):
    """Yields both before each public line, with that line."""
    random, plain, secretive, once_seen = Random(seed), Evening(rules, *lines), Evening(rules, *lines), set()
    for plain.moment in range(40):
        secretive.moment = plain.moment
        once_seen |= {figure.name for figure in players_view(plain.game.state).figures}
        for _ in range(random.randint(0, 2)):
            secretive.keep_a_secret(random, once_seen)
            assert secretive.seen() == plain.seen(), secretive.session.history.entries[-1].line
        line = plain.fill("fight" if plain.moment == 3 else random.choice(templates), random)
        yield plain, secretive, line
        assert secretive.seen() == plain.seen(), line
    assert len(secretive.session.history) > len(plain.session.history) + 10
    assert players_log(secretive.game.reloaded()) == players_log(plain.session.history) != []


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", RULES)
def test_the_players_screen(rules, seed):
    for plain, secretive, line in two_evenings(rules, seed, PUBLIC):
        assert secretive.play(line) == plain.play(line), line


@pytest.mark.parametrize("seed", range(1))
@pytest.mark.parametrize("rules", RULES)
def test_the_console_behind_its_curtain(rules, seed):
    for plain, secretive, line in two_evenings(rules, seed, PUBLIC + WITH_GROUPS, "dice real"):
        assert secretive.play_in_player_mode(line) == plain.play_in_player_mode(line), line
        if plain.moment % 20 == 19:
            assert secretive.probed() == plain.probed()


AUTO = ["auto", "auto enemies", "auto all", "auto {active}"]


@pytest.mark.parametrize("rules", RULES)
def test_auto_is_refused_alike_whoever_hides(rules):
    for plain, secretive, line in two_evenings(rules, 0, PUBLIC + AUTO * 5):
        assert secretive.play_in_player_mode(line) == plain.play_in_player_mode(line), line


def fights_with_a_hidden_goblin(rules, seed):
    """Yield both evenings after each turn that `auto` has played. The goblin lurks in the thick of it."""
    random = Random(seed)
    hexes = random.sample([f"{column}{row}" for column in "bcdefgh" for row in range(2, 7)], 6)
    placing = [
        f"place {who} {at}"
        for who, at in zip(("Vorok", "Lira", "Mira", "Ork 1", "Ork 2"), hexes, strict=False)
    ]
    plain = Evening(rules, *placing)
    secretive = Evening(rules, *placing, "add goblin hidden", f"place goblin {hexes[-1]}")
    for moment, line in enumerate(["fight", *["auto"] * 25]):
        plain.moment = secretive.moment = moment
        line = line if players_view(plain.game.state).active or not moment else "next"
        assert secretive.play_in_player_mode(line) == plain.play_in_player_mode(line)
        yield plain, secretive


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", RULES)
def test_those_in_sight_play_as_if_nobody_hid_among_them(rules, seed):
    for plain, secretive in fights_with_a_hidden_goblin(rules, seed):
        assert secretive.seen() == plain.seen()
