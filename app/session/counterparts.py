"""Who is who after a correction, which may renumber, rename or leave out creatures."""

from attrs import define, evolve, fields

from app.commands.grammar import quoted, tokenize
from app.commands.parser import read_line
from engine.core.events import Event
from engine.core.history import Step
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import State
from engine.creatures.roster import Joined


@define
class Counterparts:
    ids: dict[int, int]
    """For each creature of the session as it was played, its id in the corrected one."""

    @classmethod
    def at(cls, state: State) -> "Counterparts":
        return cls({who: who for who in range(state.last_id + 1)})

    def pair(self, old: tuple[Event, ...], new: tuple[Event, ...]) -> None:
        """Those who join in the two versions of one command: by name, and the rest in order."""
        arrivals = [event for event in new if isinstance(event, Joined)]
        unpaired = []
        for joined in (event for event in old if isinstance(event, Joined)):
            if namesake := next((a for a in arrivals if a.sheet.name == joined.sheet.name), None):
                self.ids[joined.who] = namesake.who
                arrivals.remove(namesake)
            else:
                unpaired.append(joined.who)
        self.ids.update(zip(unpaired, (arrival.who for arrival in arrivals), strict=False))

    def with_arrivals(self, step: Step, state: State) -> dict[int, int]:
        """Also those who are yet to join in a step, now that it starts from `state`."""
        shift = state.last_id - step.before.last_id
        return self.ids | {who: who + shift for who in range(step.before.last_id + 1, step.after.last_id + 1)}

    def respell(self, line: str, old: State, new: State) -> str:
        """A line that was spelled out in one state, naming the same creatures in the other."""
        names = self._names(old, new)
        changing = [token for token in tokenize(line) if names.get(token.text, token.text) != token.text]
        if not changing or not _names_somebody(line, old):
            return line
        for token in reversed(changing):
            if not names[token.text]:
                raise Refusal("history.gone", name=token.text)
            length = len(token.text) + (2 + token.text.count('"') if token.quoted else 0)
            line = line[: token.start] + quoted(names[token.text]) + line[token.start + length :]
        return line

    def _names(self, old: State, new: State) -> dict[str, str]:
        """What each label and kind has become; empty for those that are gone."""
        kinds: dict[str, str] = {}
        labels: dict[str, str] = {}
        for creature in old.creatures.values():
            now = new.creatures.get(self.ids.get(creature.id, 0))
            kinds[creature.sheet.name] = kinds.get(creature.sheet.name) or (now.sheet.name if now else "")
            labels[creature.label] = now.label if now else ""
        return kinds | labels

    def recast(self, event: Event, step: Step, state: State) -> Event:
        """An event of a step that cannot be decided again, about the same creatures in `state`."""
        ids = self.with_arrivals(step, state)

        def counterpart(who: int) -> int:
            if who in step.before.creatures and ids.get(who) not in state.creatures:
                raise Refusal("history.gone", name=step.before[who].label)
            return ids.get(who, who)

        changes: dict[str, object] = {}
        for name in creature_fields(type(event)):
            value = getattr(event, name)
            changes[name] = tuple(map(counterpart, value)) if isinstance(value, tuple) else counterpart(value)
        return evolve(event, **changes)  # type: ignore[misc]


def creature_fields(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.type in (Who, tuple[Who, ...])]


def _names_somebody(line: str, state: State) -> bool:
    """In `add Ork` and `note Ork`, the word is not a creature at the table."""
    return read_line(line, evolve(state, creatures={}, fight=None)).refusal is not None
