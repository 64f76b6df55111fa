"""`python -m tests.benchmarks.keys`: the keys for a round, pressed in the console, with the GM's own
material.

The players choose as people do. The GM takes what they choose from the list where it is there or a few
arrows away, and otherwise types it as a whole sentence. Every key counts, those of refused lines too.
"""

import asyncio
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from app.commands.parser import read_line
from app.console import single_keys
from engine.board.board import Board
from engine.core.answers import Choice
from engine.core.rolling import RealDice
from engine.core.sheets import Monster
from engine.creatures import gear
from engine.magic.mana import mana
from engine.tactics.situation import stands
from engine.tactics.turns import is_decided
from tests.console.driving import console
from tests.material import fights

FIGHTS, ROUNDS, MOST_ARROWS = 4, 5, 6
NEW_TARGET, MOVES, IMPROVISES = 0.5, 0.2, 0.1
SPELLS = {
    "blue bolts": ("modré blesky", (3, 5, 7, 9)),
    "Černý blesk": ("černý blesk", (6,)),
    "Spánek": ("spánek", (4,)),
    "Ohnivá koule": ("ohnivou kouli", (5, 10, 15)),
}
STUNTS = ("chytí {foe}", "podrazí {foe}", "odstrčí {foe}", "odzbrojí {foe}", "se schová", "zastraší {foe}")


class Gm:
    def __init__(self, screen, seed):
        self.screen, self.random, self.counts, self.foes = screen, Random(seed), Counter(), {}
        self.guide = screen.app.main_screen.guide

    @property
    def state(self):
        return self.screen.app.session.state

    async def press(self, *keys):
        self.counts["keys"] += len(keys)
        await self.screen.press(*keys)
        while self.guide.session.scheduler.running:
            await asyncio.sleep(0.02)

    async def answer(self):
        """Real dice, and the players' decisions."""
        while asking := self.guide.gm_question:
            if isinstance(asking.question, Choice):
                await self.press(self.random.choice("112"))
                continue
            dice = asking.question.dice
            if dice.count == 1 and dice.sides <= 10:
                await self.press(str(self.random.randint(1, dice.sides) % 10))
            else:
                await self.press(*str(sum(dice.throw(self.random))), "enter")
            await asyncio.sleep(single_keys.PAUSE + 0.05 if self.screen.line else 0)
        await asyncio.sleep(single_keys.HABIT if self.state.part(RealDice).sides else 0)

    async def type(self, line):
        """A refusal's first way out is taken, unless that is to force it."""
        self.counts.update(lines=1, keys=len(line), misread=bool(read_line(line, self.state).refusal))
        before = self.state
        await self.screen.type(line)
        await self.press("enter")
        if self.state is before and not self.guide.gm_question:
            self.counts["refused"] += 1
            way = next((way for way in self.guide.ways_out if not way[-1].endswith(" force")), None)
            await self.press("1" if way else "escape")

    def _arrows(self, at, fits):
        """The keys that make this row what is wanted, if a few do."""
        choices = self.guide.choices
        kept, choices.at = choices.courses[at], at
        found = None
        for tabs in range(MOST_ARROWS):
            aimed = choices.highlighted
            for rights in range(MOST_ARROWS - tabs):
                if fits(choices.highlighted) and not found:
                    found = ["down"] * at + ["tab"] * tabs + ["right"] * rights + ["enter"]
                choices.change_way(1)
            choices.courses[at] = aimed
            choices.change_target(1)
        choices.courses[at], choices.at = kept, 0
        return found

    async def choose(self, is_its_row, fits, sentence):
        courses = list(enumerate(self.guide.choices.courses))
        digits = ([str(at + 1)] for at, course in courses if fits(course))
        arrows = (self._arrows(at, fits) for at, course in courses if course.means and is_its_row(course))
        keys = next(digits, None) or next(filter(None, arrows), None)
        await (self.press(*keys) if keys else self.type(sentence))

    async def _cast(self, hero, name, foe):
        spell = self.random.choice(
            [s for s, (_, costs) in SPELLS.items() if costs[0] <= mana(self.state, hero)]
        )
        said, costs = SPELLS[spell]
        cost = self.random.choice([each for each in costs if each <= mana(self.state, hero)])
        await self.choose(
            lambda course: course.means.row.name == spell,
            lambda c: c.means and (c.means.row.name, c.target, c.cost) == (spell, foe.id, cost),
            f"{name} sešle {said} na {foe.label}" + f" za {cost} magů" * (len(costs) > 1),
        )

    async def _strike(self, name, foe, weapon):
        def is_a_blow(course):
            return course.means and course.means.kind in ("blow", "shot")

        await self.choose(
            lambda course: is_a_blow(course) and course.target == foe.id,
            lambda c: is_a_blow(c) and c.target == foe.id and (not weapon or c.means.row.name == weapon.name),
            f"{name} útočí na {foe.label}" + (f" s {weapon.cs or weapon.name}" if weapon else ""),
        )

    async def play_a_character(self, hero):
        state, random, name = self.state, self.random, hero.label.split()[0]
        foes = [c for c in state.creatures.values() if c.opposes(hero) and stands(c)]
        if self.foes.get(hero.id) not in [c.id for c in foes] or random.random() < NEW_TARGET:
            self.foes[hero.id] = random.choice(foes).id
        foe, mood, token = state[self.foes[hero.id]], random.random(), state.part(Board).tokens.get(hero.id)
        if mood < IMPROVISES:
            await self.type(f"{name} {random.choice(STUNTS).format(foe=foe.label)}")
        elif mood < IMPROVISES + MOVES / 2 and token:
            free = [at for at in token.at.neighbours() if state.part(Board).is_floor(at)]
            await self.type(f"{name} jde na {random.choice(free)}")
        elif mood < IMPROVISES + MOVES:
            await self._strike(name, foe, random.choice(gear.weapons(state, hero)[1:]))
        elif "blue bolts" in hero.sheet.spells and mana(state, hero) >= 3:
            await self._cast(hero, name, foe)
        else:
            await self._strike(name, foe, None)

    async def play(self):
        while self.state.round <= ROUNDS and not is_decided(self.state):
            turn, actor = (self.state.round, self.state.active), self.state.creatures.get(self.state.active)
            if self.guide.choices:
                await self.play_a_character(actor)
                await self.answer()
                if turn == (self.state.round, self.state.active) and not is_decided(self.state):
                    await self.press("f4")
            else:
                await self.press("ctrl+g" if actor and isinstance(actor.sheet, Monster) else "enter")
            await self.answer()
        self.counts["rounds"] += min(ROUNDS, self.state.round)


async def count(game, seed):
    async with console(game.session, (120, 35)) as screen:
        gm = Gm(screen, seed)
        await gm.play()
        return gm.counts


def main():
    print("| Fight | Keys a round | Target | Lines typed | Refused for wording | Refused by a rule |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_STATE_HOME=folder, XDG_CACHE_HOME=folder)
        for title, game, target in (
            ("Wolves, `basic`, real dice", fights.wolves, 40),
            ("Guardroom, `house`, map", fights.guardroom, 25),
            ("Boss, `house`, map, real dice", lambda seed: fights.boss(Path(folder), seed), 40),
        ):
            counts = sum((asyncio.run(count(game(seed), seed)) for seed in range(FIGHTS)), Counter())
            keys = counts["keys"] / counts["rounds"]
            print(
                f"| {title} | {keys:.0f} | ≤ {target}, {'met' if keys <= target else 'missed'} | "
                f"{counts['lines']} "
                f"| {counts['misread']} | {counts['refused'] - counts['misread']} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
