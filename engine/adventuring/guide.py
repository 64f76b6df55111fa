"""Short summaries of the rules, for look-up."""

from engine.book import Chart, Row
from engine.records import frozen


@frozen(kw_only=True)
class Summary(Row):
    commands: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    """The verbs and charts that go with it, by their English names."""


GUIDE = Chart("guide", Summary, "guide")
