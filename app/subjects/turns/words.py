"""Words for turns."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update(
    {
        "actions": N_("rule: actions"),
        "sides": N_("rule: one action a round"),
        "points": N_("rule: extended combat"),
        "moves": N_("rule: moving"),
    }
)

MESSAGES.update(
    {
        "actions.loaded": N_("{who} has nothing to reload: {item}."),
        "actions.no_long": N_("{who} has only a short action left, and this is a long one."),
        "actions.none_left": N_("{who} has no action left this round."),
        "actions.not_in_hand": N_("{who} would first have to change weapons with “equip”: {item}."),
        "actions.one_reload": N_("{who} can reload a medium crossbow only once a round."),
        "actions.one_sidestep": N_("{who} has no sidestep left this round."),
        "actions.unloaded": N_("{who} must first spend a long action on “reload”: {item}."),
        "moves.overloaded": N_("{who} cannot move: mobility is 0."),
        "moves.prone": N_("{who} is prone, and can only crawl or stand up."),
        "points.none_left": N_("{who} has no actions left this round."),
        "points.too_few": N_("{who} has too few actions left for this."),
        "turns.slept_already": N_("{who} has slept through these hours already, and gains nothing more."),
        "sides.one_action": N_("{who} has already acted this round."),
        "sides.one_move": N_("{who} has already moved this round."),
        "sides.parries": N_("{who} has no parry left this round."),
        "time.too_busy": N_(
            "Something would happen in each of more than {rounds} rounds. Wait less, or end it first."
        ),
        "time.too_long": N_("The longest wait is {days} days."),
        "turns.fighting": N_("A fight is already on. “end” ends it."),
        "turns.no_fight": N_("No fight is on. “fight” starts one."),
        "turns.nobody_hidden": N_(
            "An ambush needs somebody hidden. To surprise without one: set party surprised"
        ),
        "turns.out_of_order": N_("{who} acts out of order."),
        "turns.rest_in_fight": N_("Nobody can rest until the fight ends."),
    }
)

TERMS.update(
    {
        "invisible": N_("invisible"),
        "load": N_("load"),
        "casting": N_("casting"),
        "sleep": N_("sleep"),
        "slow weapon": N_("slow weapon"),
        "first strike": N_("first strike"),
        "several attacks": N_("several attacks"),
        "last round": N_("last round"),
        "hold": N_("waits"),
    }
)
