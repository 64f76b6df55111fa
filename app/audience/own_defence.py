"""The ways in which a player may have their character meet an attack."""

from app.audience.own_buttons import Choice
from app.subjects.command_lines import names
from app.text.language import _
from engine.combat.defending import Consulted
from engine.core.state import State
from engine.tactics.means import means_of


def ways_to_defend(view: State, who: int) -> list[tuple[Choice, bool]]:
    """How the character meets an attack, each way with whether it is the present one.

    It may be set any time.
    """
    now, name = view[who].part(Consulted), names(view, [who])
    ways = [
        (Choice(_("As is usual"), f"ask {name} off", _("I defend unless that costs my attack")), Consulted()),
        (Choice(_("Ask me"), f"ask {name} on", _("each time that I am attacked")), Consulted(asked=True)),
    ]
    if any(means.kind == "spell" for means in means_of(view, view[who])):
        ways += [
            (
                Choice(_("Defence first"), f"ask {name} always", _("even if I lose my spell")),
                Consulted(habit="always"),
            ),
            (
                Choice(_("Spell first"), f"ask {name} never", _("I keep it, and do not defend")),
                Consulted(habit="never"),
            ),
        ]
    return [(choice, way == now) for choice, way in ways]
