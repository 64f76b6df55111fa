"""Words for combat."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update(
    {
        "range": N_("rule: reach and range"),
        "cover": N_("rule: cover"),
        "flat": N_("rule: the flat of the blade"),
        "behind": N_("rule: attack from behind"),
        "flight": N_("rule: flight"),
        "fire": N_("rule: oil"),
    }
)

MESSAGES.update(
    {
        "attack.crowded": N_("No more than {limit} attackers of its size fit around {target} in one round."),
        "attack.dead": N_("{target} is already dead."),
        "attack.gone": N_("{target} is not here."),
        "attack.needs_gait": N_("A hex to attack from needs a gait as well: step, walk or run."),
        "attack.self": N_("{who} cannot be both attacker and target."),
        "attack.too_many_targets": N_("{who} does not have enough attacks for {targets} targets."),
        "behind.needs_two": N_("{target} must be busy with at least two other foes."),
        "behind.on_the_way": N_("{who} is still working round to the foe's back."),
        "behind.out_of_reach": N_("{target} is circling out of reach this round."),
        "behind.unprepared": N_("{who} needs two rounds to get behind the foe. Start with “sneak”."),
        "cover.total": N_("{target} is in total cover."),
        "defence.exposed": N_("{who} cannot defend actively: {term}."),
        "defence.no_room": N_("{who} has no room to step back."),
        "feint.same_round": N_("{who} has spent this round on the feint."),
        "feint.unfit": N_("A feint works only on a humanoid with a weapon, which {target} is not."),
        "fire.no_oil": N_("There is no oil on {who}."),
        "fire.none": N_("Nothing burns on the floor. “ignite” lights spilt oil."),
        "flat.missile": N_("A missile cannot strike with the flat."),
        "flight.fleeing": N_("{who} is fleeing."),
        "flight.too_close": N_(
            "To flee, {who} must start the round {distance} fathoms away after two rounds left alone, or keep ahead unhurt for three rounds."
        ),
        "range.no_ammo": N_("{who} is out of ammunition: {item}."),
        "range.not_thrown": N_("This cannot be thrown: {item}."),
        "range.slow_shot": N_("{who} can shoot this only once in two rounds: {item}."),
        "range.too_far": N_("Too far: {item} reaches {limit}, and the target is at {distance}."),
        "range.too_near": N_("Too near: {item} needs at least {limit}, and the target is at {distance}."),
    }
)

TERMS.update(
    {
        "disengages": N_("disengages"),
        "attack number": N_("attack number"),
        "defence number": N_("defence number"),
        "weapon": N_("weapon"),
        "racial weapon": N_("racial weapon"),
        "armour": N_("armour"),
        "shield": N_("shield"),
        "parry": N_("parry"),
        "no parry": N_("no parry"),
        "minimum": N_("minimum"),
        "sheet": N_("on the sheet"),
        "size": N_("size"),
        "ranger": N_("ranger against an animal"),
        "behind": N_("from behind"),
        "unseen foe": N_("unseen foe"),
        "immobile": N_("immobile"),
        "helpless": N_("helpless"),
        "fleeing": N_("fleeing"),
        "cover": N_("cover"),
        "short range": N_("short range"),
        "medium range": N_("medium range"),
        "long range": N_("long range"),
        "maximum range": N_("maximum range"),
        "margin": N_("margin"),
        "backstab": N_("backstab"),
        "senseless": N_("level of a senseless target"),
        "splash": N_("the contents hit"),
        "no effect": N_("no effect"),
        "by the table": N_("as the table worked it out"),
        "blow": N_("blow"),
        "defend": N_("defend"),
        "always": N_("always defend"),
        "never": N_("never"),
        "skill": N_("uses a skill"),
        "task": N_("is busy"),
    }
)
