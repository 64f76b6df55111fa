"""Short summaries of the rules, for look-up."""

from attrs import frozen

from engine.core.charts import Chart, Row


@frozen(kw_only=True)
class Summary(Row):
    commands: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    """The verbs and charts that go with it, by their English names."""


GUIDE = Chart("guide", Summary)
