"""What was found in the campaign's evenings, as it comes in."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from app.campaign.answers import outcome_of_search
from app.campaign.finding import Found, Progress, Search
from app.session.computation import computed
from app.text.glossary import explain
from app.text.language import _
from app.widgets.picker import Item, Picker
from app.widgets.styles import styled
from engine.core.spelling import printable
from saves.chain import chain_of

if TYPE_CHECKING:
    from app.console.console import Console

_MOST_LISTED = 200


class Finds(Picker[Found]):
    """Closing it stops the search."""

    DEFAULT_CSS = "Finds > .frame { width: 120; }"

    def __init__(self, console: "Console", text: str) -> None:
        super().__init__(
            _("Find: {text}").format(text=text), keys=_("Enter opens the review there · Esc stops")
        )
        self.owner, self.text = console, text
        self.filter.placeholder = _("type to narrow")

    def on_mount(self) -> None:
        self.run_worker(self._search(), exit_on_error=False)

    def candidates(self, typed: str) -> list[Item[Found]]:
        return super().candidates(typed)[:_MOST_LISTED]

    async def _search(self) -> None:
        session, notices = self.owner.session, []
        chain = chain_of(session.evening)

        def steps() -> Iterator[Progress]:
            yield from Search(session.state, self.text).through(chain)

        search = steps()
        while step := await self._next_step(search):
            notices += [printable(explain(session.state, step.fault))] if step.fault else []
            if step.found:
                self.items = [*self.items, *(Item(found.place, found, found.text) for found in step.found)]
                self.relist(self.options.highlighted or 0)
            progress = _("Searched {done} of {all} evenings…").format(done=step.done, all=len(chain.evenings))
            self.remark.update(styled(progress, "dim"))
        if len(self.items) > _MOST_LISTED:
            notices.insert(0, _("The first {n} are listed; typing narrows them.").format(n=_MOST_LISTED))
        self.remark.update(
            styled(" ".join([outcome_of_search(len(self.items)), *notices]).strip(), "warning")
        )

    async def _next_step(self, search: Iterator[Progress]) -> Progress | None:
        with self.owner.notifying_errors("find"):
            return await computed(lambda: next(search, None))
        return None

    def choose(self, item: Item[Found]) -> None:
        if item.value.evening:
            self.run_worker(self.owner.review(item.value.evening.path, item.value.entry), exit_on_error=False)


def show(console: "Console", text: str) -> None:
    console.push_screen(Finds(console, text))
