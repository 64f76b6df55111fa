"""The public log. It holds the commands in effect, so whatever is undone or amended leaves nothing."""

from app.log.blocks import Block
from app.log.public_story import Telling, tell_publicly
from app.text.lines import Line
from engine.core.history import History, Step
from engine.secrecy.deaths import recalled_backwards

MOST_BLOCKS = 400


def tell_step(step: Step) -> Telling:
    """Each line that it played is told by itself, so one that is secret hides no other."""
    told = [tell_publicly(part.before, part.events, part.after) for _mark, part in step.parts()]
    return Telling(
        tuple(line for each in told for line in each.lines),
        next((each.throws for each in reversed(told) if each.throws), ()),
        any(each.is_page for each in told),
    )


class PublicLog:
    """For a screen that follows a history. Only its latest blocks are told, and each of them once."""

    def __init__(self, most: int = MOST_BLOCKS) -> None:
        self._most = most
        self._latest: list[Telling] = []
        self._told: dict[int, tuple[Step, bool, Telling]] = {}

    def follow(self, history: History) -> None:
        told, self._told, self._latest = self._told, {}, []
        for step, recalled in recalled_backwards(history.moments[-1].latest_steps()):
            was = told.get(step.number)
            if not was or was[0] is not step or was[1] != (recalled is not step):
                was = step, recalled is not step, tell_step(recalled)
            self._told[step.number] = was
            self._latest += [was[2]] if was[2].lines else []
            if len(self._latest) == self._most:
                break

    @property
    def blocks(self) -> tuple[Block, ...]:
        """Without numbers, in which a secret would leave a gap."""
        return tuple(Block(told.lines) for told in reversed(self._latest))

    @property
    def last_roll(self) -> Telling:
        """The latest command in which public dice fell."""
        return next((told for told in self._latest if told.throws), Telling())

    @property
    def page(self) -> tuple[Line, ...]:
        """What the GM has shown them, until they are told anything else."""
        return self._latest[0].lines if self._latest and self._latest[0].is_page else ()
