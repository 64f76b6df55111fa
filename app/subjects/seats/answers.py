"""What the GM is told once `seats` has done something."""

from app.text.language import N_, _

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
