"""The forecast, over the console."""

from typing import TYPE_CHECKING

from app.widgets.forecast import Forecast
from engine.odds.fights import Matchup

if TYPE_CHECKING:
    from app.console.console import Console


def show(console: "Console", plan: Matchup, fights: int) -> None:
    console.push_screen(Forecast(plan, fights))
