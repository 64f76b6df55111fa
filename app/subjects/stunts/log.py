"""Stunts and new effects in the GM's log, and what the players are told of them."""

from attrs import evolve

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.story import Story, tells
from app.subjects.magic.log import aimed
from app.subjects.stunts.describing import effect_text
from app.text.glossary import MESSAGES, row_name
from app.text.language import N_, _
from engine.core.charts import CHARTS
from engine.magic.outcomes import Talked
from engine.stunts.improvising import EffectSet
from engine.stunts.performing import StuntDecided, StuntTried
from engine.stunts.rows import STUNTS

MESSAGES.update(
    {
        "effect.empty": N_("The effect does nothing. Write it as: dex 7 half/2k6 fire"),
        "effect.ends_early": N_("The effect “{text}” ends too soon. Write it as: dex 7 half/2k6 fire"),
        "effect.misfit": N_("“{text}” means nothing in this effect."),
        "effect.needs_roll": N_("Two outcomes need a roll before them, such as: dex 7 -/2k6"),
        "effect.only_outcomes": N_("“{text}” may have only outcomes here, with no roll and no area."),
        "effect.only_worn": N_("A weapon, armour or shield can change only attack and defence: {item}."),
        "effect.too_many": N_("An effect may have at most {limit} parts."),
        "effect.unknown_word": N_(
            "The word “{text}” is not understood in an effect. A condition of your own goes in quotes."
        ),
        "effect.unsaid": N_("Nothing is known of what this does: {item}. “effect” says it in one line."),
        "stunts.concealed": N_("{who} does not know where {target} is."),
        "stunts.name_taken": N_("“{text}” is a command already. Give the stunt another name."),
        "stunts.no_room": N_("{who} has no room to give way."),
        "stunts.no_weapon": N_("{who} holds no weapon."),
        "stunts.not_helpless": N_("{target} would have to be held, helpless or beaten."),
        "stunts.not_pinned": N_("{who} is neither held nor bound."),
        "stunts.pinned": N_("{who} is held or bound, and can only try to escape."),
        "stunts.pushed": N_("{who} is pushed {fathoms} fm back."),
        "stunts.senseless": N_("{target} cannot speak now."),
        "stunts.two_rolls": N_("A stunt has a contest or a check, not both."),
    }
)


@tells(StuntTried)
def _tried(story: Story, event: StuntTried) -> None:
    stunt = story.after.book[STUNTS].get(event.name)
    who = aimed(story, event.who, event.targets)
    story.open(_("{who}, stunt: {what}"), who=who, what=row_name(stunt) if stunt else event.name)
    if event.fathoms:
        story.add(" " + _("{n} fm"), n=event.fathoms)


@shows(StuntTried, opens=True)
def _tried_in_sight(story: PlayersStory, event: StuntTried) -> None:
    as_to_the_gm(story, evolve(event, targets=story.in_sight(event.targets)))


@tells(StuntDecided)
def _decided(story: Story, event: StuntDecided) -> None:
    if event.success:
        story.add(_(" – SUCCEEDS"), "good", to=story.headline)
    else:
        story.add(_(" – FAILS"), "bad", to=story.headline)


shows(StuntDecided)(as_to_the_gm)


@tells(Talked)
def _talked(story: Story, event: Talked) -> None:
    story.say(_("{who} talks"), who=story.name(event.who))
    if notes := story.after[event.who].sheet.notes:
        story.say("» {text}", "dim", text=notes)


@shows(Talked)
def _talked_in_sight(story: PlayersStory, event: Talked) -> None:
    story.say(_("{who} talks"), who=story.name(event.who))


@tells(EffectSet)
def _effect_set(story: Story, event: EffectSet) -> None:
    book = story.after.book
    row = book[CHARTS[event.chart]][event.name]
    story.say("{name}: {effect}", name=row_name(row), effect=effect_text(book, row) or _("left to the GM"))
