"""What the GM is told about the phones: what `seats` has done, and lines that came unseen."""

from app.text.language import N_, _
from app.text.lines import Line, text_line
from engine.core.history import History
from engine.seats.messages import MessageSent

MODE_WORDS = {
    "act": N_("Players' commands act at once."),
    "wait": N_("Players' commands wait for your key."),
    "look": N_("The phones only look."),
}
_DONE = {
    **MODE_WORDS,
    "on": N_("The phones are being served."),
    "off": N_("The phones are no longer served."),
    "renew": N_("{who} has a new link, and the old one no longer works."),
    "yes": N_("The player's command is let through."),
    "no": N_("The player's command is turned down."),
}


def confirmation(what: str, name: str) -> str:
    return _(_DONE[what]).format(who=name or _("The table"))


def private_lines(history: History, after: int) -> list[Line]:
    """What players have written to the GM alone since an entry."""
    return [
        text_line(f"{step.after[event.who].label}: {event.text}", "warning")
        for step in history.steps()
        if step.number > after
        for event in step.events
        if isinstance(event, MessageSent) and event.manner == "confide"
    ]
