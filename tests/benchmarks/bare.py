"""The yardstick: a bare Textual app that updates one cell and writes one line on Enter."""

from textual.app import App
from textual.widgets import DataTable, Footer, Input, RichLog


class Bare(App):
    AUTO_FOCUS = "Input"
    count = 0

    def compose(self):
        yield DataTable()
        yield RichLog()
        yield Input()
        yield Footer()

    def on_mount(self):
        table = self.query_one(DataTable)
        table.add_columns("name", "hp")
        table.add_rows((f"Row {n}", 0) for n in range(12))

    def on_input_submitted(self, event):
        self.count += 1
        self.query_one(DataTable).update_cell_at((0, 1), self.count)
        self.query_one(RichLog).write(f"done-{self.count}.")
        event.input.clear()


if __name__ == "__main__":
    Bare().run()
