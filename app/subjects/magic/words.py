"""Words for magic."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "mana.too_little": N_("{who} has {left} mana, and needs {cost}."),
        "mana.below_cost": N_("{item} costs at least {cost} mana."),
        "mana.left_over": N_("Only {cost} of the {offered} mana has any effect, so only that is paid."),
        "mana.may_meditate": N_("{who} has slept, and can “meditate” to regain mana."),
        "mana.by_training": N_("{who} gets new mana only with the next level."),
        "mana.full": N_("Nobody here has mana to regain."),
        "mana.not_slept": N_("{who} can meditate only after a night's sleep."),
        "magic.not_a_time": N_(
            "“{text}” is not a time such as “3 rounds” or “1-5 shifts”, of ten years at most."
        ),
        "magic.not_on_a_place": N_(
            "“{text}” needs a creature; a place can only get or lose a plain condition."
        ),
        "magic.cannot_attack": N_("{who} cannot attack while this magic lasts."),
        "magic.cannot_cast": N_("{who} cannot cast while this magic lasts."),
        "magic.warned": N_("{who} cannot be ambushed from behind: {item}."),
        "magic.kept_off": N_("{who} and {target} cannot come to blows: {item}."),
        "magic.returns": N_("{item} flies back → {who}."),
        "magic.too_far": N_("{item} reaches {limit} fm, not {distance}."),
        "magic.too_near": N_("{item} needs a target at least {limit} fm away, not {distance}."),
        "magic.wrong_kind": N_("{item} works only on an ordinary {needed}, which {target} is not."),
        "magic.too_dull": N_("{item} needs INT {least} or more, and {target} has less."),
        "magic.too_laden": N_("{item} lifts {limit} mn of load, and {target} carries more."),
        "magic.no_hex": N_("{item} is not aimed at a hex."),
        "magic.no_target": N_("{item} takes no target."),
        "magic.needs_target": N_("{item} needs a target."),
        "magic.too_many": N_("{item} takes no more targets than {most}."),
        "magic.stopped": N_("The spell does not reach {target}: {item}."),
        "magic.misses": N_("{item} → {target}: a miss."),
        "magic.immune": N_("{item} → {target}: no effect, as it is not vulnerable to {letter}."),
        "magic.too_strong": N_("{target} is too much for {item}."),
        "magic.resisted": N_("{target} resists: {item}."),
        "magic.rebounds": N_("{item} rebounds → {who}."),
        "magic.blocked": N_("Something solid is there, and {who} stays put."),
        "magic.unlike": N_(
            "{who} can take only a living shape within one size class, which {target} is not."
        ),
        "magic.realigned": N_(
            "{who} changes alignment: good to lawful evil, evil to lawful good, neutral to either."
        ),
        "magic.no_fresh_poison": N_("{who} has not succumbed to a poison in this round or the last."),
        "magic.poison_holds": N_("{who}: the poison is too strong even so."),
        "magic.spoiled": N_("{who} is interrupted, and the mana is lost: {item}."),
        "magic.goes_on": N_("{who} goes on: {item}. Rounds to go: {left}."),
        "magic.nothing_to_break": N_(
            "{who} is under no psychic spell that the console knows of. For another, add “mana N”."
        ),
        "magic.knows_too_many": N_(
            "{who} has more spells ({count}) than the table allows at this level ({most})."
        ),
        "magic.known": N_("{who} already knows {item}."),
        "magic.other_class": N_("{item} is a spell of another class: {needed}."),
        "magic.not_on_sheet": N_("{who} does not have {item} on the sheet."),
        "magic.which_spell": N_("Which spell? {who} is not casting any."),
        "magic.unknown": N_("{who} does not know {item}; “learn” adds it."),
        "magic.needs_hands": N_("{who} cannot cast this bound or gagged."),
        "magic.needs_mana": N_("“{item}” is not in the book, so add what it costs: “mana N”."),
        "magic.not_in_fight": N_("That takes too long for a fight."),
        "magic.no_uses": N_("{who} has no use of {item} left today ({uses}× a day)."),
        "magic.not_wizard": N_("{who} is not a wizard."),
        "magic.familiar_level": N_("{who} needs level {level} for a familiar."),
        "magic.summoned_before": N_("{who} may summon each familiar once, and {most} in a lifetime."),
        "magic.cannot_turn": N_("{who} is not yet able to turn this away: {item}."),
        "magic.turned_too_soon": N_("{who} must wait a shift after a failed turning."),
    }
)

TERMS.update(
    {
        "talk": N_("talks"),
        "item": N_("uses an item"),
        "base chance": N_("base chance"),
        "distance": N_("distance"),
        "bound or gagged": N_("bound or gagged"),
    }
)
