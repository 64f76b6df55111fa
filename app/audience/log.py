"""The public log. It holds the commands in effect, so whatever is undone or amended leaves nothing."""

from app.log.blocks import Block
from app.log.public_story import Telling, tell_publicly
from engine.core.history import History, Step
from engine.secrecy.deaths import recalled_backwards

MOST_BLOCKS = 400


def tell_step(step: Step) -> Telling:
    """Each line that it played is told by itself, so one that is secret hides no other."""
    told = [tell_publicly(part.before, part.events, part.after) for _mark, part in step.parts()]
    return Telling(
        tuple(line for each in told for line in each.lines),
        any(each.is_page for each in told),
        tuple(passage for each in told for passage in each.passages),
    )


class PublicLog:
    """For a screen that follows a history. Only its latest blocks are told, and each of them once."""

    def __init__(self, most: int = MOST_BLOCKS) -> None:
        self._most = most
        self.latest: list[Telling] = []
        """The latest first. A walk may be among them, which has no lines."""
        self._told: dict[int, tuple[Step, bool, Telling]] = {}

    def follow(self, history: History) -> None:
        told, self._told, self.latest = self._told, {}, []
        for step, recalled in recalled_backwards(history.moments[-1].latest_steps()):
            was = told.get(step.number)
            if not was or was[0] is not step or was[1] != (recalled is not step):
                was = step, recalled is not step, tell_step(recalled)
            self._told[step.number] = was
            self.latest += [was[2]] if was[2].passages else []
            if len(self.latest) == self._most:
                break

    def telling(self, number: int) -> Telling | None:
        """That of the command with this number, if it is among the latest in effect."""
        return self._told[number][2] if number in self._told else None

    @property
    def blocks(self) -> tuple[Block, ...]:
        """Without numbers, in which a secret would leave a gap."""
        return tuple(Block(told.lines) for told in reversed(self.latest) if told.lines)
