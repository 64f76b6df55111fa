"""`--help` in the user's language."""

from copy import copy

import click

from app.text.language import _


class Program(click.Command):
    """Its help and its options' are marked with `N_`, and translated only when shown."""

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_("[OPTIONS]"), *map(_, super().collect_usage_pieces(ctx)[1:])]

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        """Click keeps it, in the language of its first use."""
        if option := super().get_help_option(ctx):
            option.help = _("Show this message and exit.")
        return option

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_help_text(self._translated(), ctx, formatter)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_options(self._translated(), ctx, formatter)

    def get_short_help_str(self, limit: int = 45) -> str:
        return click.Command.get_short_help_str(self._translated(), limit)

    def _translated(self) -> "Program":
        program = copy(self)
        program.help, program.params = self.help and _(self.help), list(map(copy, self.params))
        for option in program.params:
            if isinstance(option, click.Option):
                option.help = option.help and _(option.help)
        return program
