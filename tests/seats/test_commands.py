"""What a seat may do, and what it may not."""

import pytest

from app.audience.own_defence import ways_to_defend
from app.audience.own_offers import offers_for
from app.audience.own_view import party_view
from app.commands.verb_table import VERBS
from tests.seats.serving import FIGHT, served
from tests.support import Game, Talk, owned, players_log


async def test_an_attack_is_an_ordinary_entry_marked_with_its_seat():
    game = Game("basic", *FIGHT, "dice enemies real")
    async with served(game) as phones:
        assert (await phones.command("Vorok", "attack Ork dice 4"))["ok"]
        game.session.answer(game.session.pending.asking, "5")  # 14 against 7, less 1
    assert game["Ork"]["hp"] == 16 - 6
    assert game.reloaded().entries[-1].seat == "Vorok"
    game.session.amend(5, "attack Vorok Ork dice 1 5", "amend")
    assert game["Ork"]["hp"] == 16 - 3
    game.do("undo", "undo")
    assert game["Ork"]["hp"] == 16


FORBIDDEN = [
    *(f"attack Ork {words}" for words in ("force", "for 9", "+3", "behind", "range 1", "cover 2", "ambush")),
    *(f"attack Ork {words}" for words in ("passive", "silver", "magic", "dice =30", "dice 4 1", "dice 0")),
    *("attack Ork with halapartna", "attack Lira Ork", "attack Vorok, Lira Ork", "attack Ork Vorok"),
    *("attack Vorok Lira", "odds attack Ork", "secret attack Ork", "lurk next", "meanwhile hold"),
    *("give Vorok 100 zl", "give Lira 1 zl", "give Vorok dýka from Lira", "give Vorok 1 zl from purse"),
    *("give Lira 99 zl from Vorok", "give Lira k6 zl from Vorok", "give Lira dýka from Vorok worth 900 zl"),
    *("equip plátová", "equip halapartna", "use healing potion", "cast modré blesky Ork", "light torch"),
    *("cast Vorok doom Ork mana 1", "flee range 90", "douse", "douse Lira", "hurt Ork 9", "heal Vorok 1"),
    *("undo", "end", "auto", "seats", "secrets", "saveas x", "whisper Lira hi", "declare", "", "nonsense"),
]


async def test_all_else_is_refused_and_changes_nothing():
    game = Game("basic", "add Vorok, Lira, Mira", "give party 9 zl", "give purse 9 zl", *FIGHT[1:])
    async with served(game) as phones:
        for line in FORBIDDEN:
            reply = await phones.command("Vorok", line)
            assert (reply["ok"], len(game.session.history), game.session.pending) == (False, 5, None), line
        assert await phones.command("Lira", "attack Ork") == {"ok": False, "message": "It is not your turn."}
        assert not (await phones.command("", "attack Vorok Ork"))["ok"]
        assert (await phones.command("Vorok", "give Lira 2 zl from Vorok"))["ok"]
    assert (game["Vorok"]["coins"], game["Lira"]["coins"]) == (700, 1100)


async def test_a_spell_that_harms_is_neither_offered_nor_allowed_at_a_friend():
    game = Game("basic", "add Mira, Vorok", "add Ork")
    groups = offers_for(party_view(game.state), game.creature("Mira").id).groups
    assert [c.text for group in groups if group.title == "blue bolts" for c in group.choices] == ["Ork"]
    async with served(game) as phones:
        assert not (await phones.command("Mira", "cast blue bolts Vorok"))["ok"]
        assert (await phones.command("Mira", "cast blue bolts Ork"))["ok"]


def test_a_seat_is_allowed_only_options_that_the_verb_has():
    for verb in VERBS:
        assert set(verb.seat_options) - {"turning"} <= {option.name for option in verb.options}, verb.name


@pytest.mark.parametrize("rules", ["basic", "house", "tactical"])
@pytest.mark.parametrize("fight", [[], ["fight", "auto all off"]])
async def test_whatever_is_offered_is_accepted(rules, fight):
    things = 'give Mira healing potion, 2 torches, tinderbox, shield, club, 3 zl, "from the king"'
    places = ["map 9 5", "place Mira b2", "place Vorok b3", "place Ork 1 c2", "place Ork 2 e4"]
    game = Game(rules, "add Mira, Vorok", "add Ork x2", things, *places, *fight[:1])
    who = game.creature("Mira").id
    while fight and game.state.active != who:
        game.do("next")
    offers = offers_for(party_view(game.state), who)
    lines = [choice.line for group in offers.groups for choice in group.possible]
    lines += [f"{group.line} to {group.hexes[-1]}" for group in offers.groups if group.hexes]
    lines += [f"give Vorok 1 {thing.line} from Mira" for thing in offers.gifts.things[:-2]]
    assert {"attack", "cast", "use", "equip", "give", "move", "light"} <= {line.split()[0] for line in lines}
    async with served(game) as phones:
        for line in lines:
            assert phones.seats.seating.command("Mira", line).ok, line
            game.session.cancel() if game.session.pending else game.do("undo")


async def test_an_attack_brings_its_move_into_reach():
    game = Game("basic", *FIGHT, "map 9 5", "place Vorok a1", "place Ork d1", "add Vlk hidden")
    async with served(game) as phones:
        assert 'data-line="attack Vorok Ork"' in await phones.get("Vorok")
        reply = await phones.command("Vorok", "attack Ork dice 5")
    assert game["Vorok"]["hex"] == "b1"  # A long sword reaches 2 fathoms.
    assert "Vorok → Ork" in reply["message"]


async def test_a_request_sent_twice_acts_once():
    game = Game("basic", "add Vorok, Lira", "give Vorok 9 zl")
    line = "give Lira 1 zl from Vorok"
    async with served(game) as phones:
        first, again = [await phones.command("Vorok", line, id="a", given=0) for _ in range(2)]
        assert first == again and first["ok"]
        assert not (await phones.command("Vorok", line, id="second tap", given=0))["ok"]
    async with served(game) as phones:
        assert not (await phones.command("Vorok", line, id="a", given=0))["ok"]
    assert game["Lira"]["coins"] == 100


async def test_a_defence_is_asked_of_its_own_phone_and_the_first_answer_counts():
    game = Game("basic", *FIGHT, "dice party real")
    async with served(game) as phones:
        talk = Talk(game.session, "attack Ork Lira force")
        question = (await phones.state("Lira"))["question"]
        assert question["text"].startswith("Lira, defence: k6")
        assert (await phones.state("Vorok"))["question"] is None
        assert not (await phones.post("Vorok", "/answer", question=question["id"], text="1"))["ok"]
        assert not (await phones.answer("Lira", "=20"))["ok"]
        assert not (await phones.answer("Lira", "0"))["ok"]
        talk.answer("5")
        assert not (await phones.post("Lira", "/answer", question=question["id"], text="1"))["ok"]
    rolls = [e for e in game.session.history.entries[-1].events if getattr(e, "purpose", "") == "defence"]
    assert [roll.natural for roll in rolls] == [5]


@pytest.mark.parametrize("line", ["secret check Lira dex 5", "secret attack Ork Lira force", "search Lira"])
async def test_a_secret_roll_is_asked_of_no_phone(line):
    game = Game("basic", *FIGHT[:2], "dice party real")
    async with served(game) as phones:
        page = await phones.get("Lira")
        game.session.submit(line, asks=True)
        assert game.session.pending
        assert await phones.get("Lira") == page


async def test_the_fatal_blow_is_the_gms_and_a_held_death_does_not_show():
    game = Game("basic", "rules +hold-deaths", "add Lira", "hurt Lira 10", "add Obr hp 50 attack 40")
    game.do("fight dice 1 6")
    async with served(game) as phones:
        talk = Talk(game.session, "auto")
        assert "KILL" in talk.prompt
        assert (await phones.state("Lira"))["question"] is None
        talk.answer("1")
        assert game["Lira"]["status"] == "dead"
        state = await phones.state("Lira")
        assert (state["you"]["hp"], state["you"]["status"], state["creatures"][0]["status"]) == (
            1,
            "out",
            "out",
        )
        for name in ("Lira", ""):
            assert not {"dead", "DIES"} & set(
                (await phones.get(name)).replace("<", " ").replace(">", " ").split()
            )


async def test_a_command_waits_for_an_open_question_and_is_checked_again():
    game = Game("basic", *FIGHT, "dice enemies real")
    async with served(game) as phones:
        talk = Talk(game.session, "hurt Vorok k6+40")
        assert (await phones.command("Vorok", "attack Ork"))["ok"]
        assert not (await phones.command("Vorok", "attack Ork"))["ok"]
        assert game.session.pending.asking is talk.outcome
        talk.answer("1")
        phones.seats.changed()
        assert "It is not your turn." in await phones.get("Vorok")
    assert game["Ork"]["hp"] == 16


async def test_the_three_modes():
    game = Game("basic", *FIGHT)
    async with served(game) as phones:
        phones.seats.manage("wait")
        for ruling, active in (("no", "Vorok"), ("yes", "Lira")):
            assert (await phones.command("Vorok", "next"))["ok"]
            assert (phones.seats.waiting, game.json["active"]) == ([("Vorok", "next")], "Vorok")
            phones.seats.manage(ruling)
            assert (phones.seats.waiting, game.json["active"]) == ([], active)
        phones.seats.manage("look")
        assert not (await phones.command("Lira", "next"))["ok"]
        assert "data-line" not in await phones.get("Lira")
    async with served(game) as phones:
        assert phones.seats.mode == "look"


async def test_lines_to_and_from_the_gm():
    game = Game("basic", *FIGHT, "whisper Lira The well is poisoned")
    async with served(game) as phones:
        assert (await phones.command("Lira", 'declare Vorok <b>"sings"</b> force'))["ok"]
        assert (await phones.command("Lira", "confide I pocket the ring"))["ok"]
        own, others = await phones.get("Lira"), [await phones.get(name) for name in ("Vorok", "")]
    assert players_log(game.session.history)[-1].text == 'Lira: “Vorok <b>"sings"</b> force”'
    assert "poisoned" in own and "pocket" in own
    for page in others:
        assert "&lt;b&gt;&#34;sings" in page and "poisoned" not in page and "pocket" not in page


async def test_in_a_dungeon_the_gm_moves_the_party_and_the_unseen_is_rock(tmp_path):
    plan = "#########\n#1@.S.2.#\n#...#...#\n#########"
    (tmp_path / "d.toml").write_text(f'[[dungeon]]\nname = "Crypt"\nplan = """\n{plan}\n"""\n')
    game = Game("basic", "add Vorok", f"load {tmp_path / 'd.toml'}", "light Vorok", "enter Crypt")
    async with served(game) as phones:
        assert (await phones.command("Vorok", "move to b2"))["message"].startswith("Outside a fight")
        game.do("add Ork", "fight dice 6 1")
        replies = [(await phones.command("Vorok", f"move to {at}"))["message"] for at in ("e2", "e3", "g2")]
        assert (
            len({reply.replace(at, "") for reply, at in zip(replies, ("e2", "e3", "g2"), strict=True)}) == 1
        )
        assert (await phones.command("Vorok", "move to b2"))["ok"]


def offered(game, name):
    groups = offers_for(party_view(game.state), game.creature(name).id).groups
    return [choice.line for group in groups for choice in group.choices]


async def test_between_fights_no_blow_takes_a_character_through_a_dungeon(tmp_path):
    plan = "#########\n#1@.....#\n#.......#\n#########"
    (tmp_path / "d.toml").write_text(f'[[dungeon]]\nname = "Crypt"\nplan = """\n{plan}\n"""\n')
    game = Game("house", "add Vorok", f"load {tmp_path / 'd.toml'}", "light Vorok", "enter Crypt")
    game.do("add Ork", "place Ork g2")
    start = game["Vorok"]["hex"]
    assert not any(line.startswith("ram") for line in offered(game, "Vorok"))
    async with served(game) as phones:
        for line in ("ram Ork", "attack Ork"):
            await phones.command("Vorok", line)
            assert game["Vorok"]["hex"] == start, line


async def test_no_change_of_gear_loses_a_thing():
    game = Game("basic", "add Vorok", "give Vorok plátová")
    before = owned(game.state, game.creature("Vorok"))
    worn = game.sheet("Vorok")
    async with served(game) as phones:
        for line in (*offered(game, "Vorok"), f'unequip "{worn.shield}"', f'unequip "{worn.armour}"'):
            if "equip" in line and (await phones.command("Vorok", line))["ok"]:
                assert owned(game.state, game.creature("Vorok")) == before, line
                game.do("undo")


async def test_the_shield_that_a_character_came_with_is_taken_off_and_put_on_again():
    game = Game("basic", "add Borin")
    async with served(game) as phones:
        for verb, held in (("unequip", ""), ("equip", "shield")):
            line = next(each for each in offered(game, "Borin") if each.startswith(verb) and "shield" in each)
            assert (await phones.command("Borin", line))["ok"]
            assert (game.sheet("Borin").shield, game["Borin"]["items"]) == (held, {"shield": 1})


async def test_one_who_has_fallen_only_writes():
    game = Game("basic", "add Vorok, Lira", "give Vorok club, 1 zl", "hurt Vorok 29")
    assert offered(game, "Vorok") == []
    async with served(game) as phones:
        assert "data-fallen" in await phones.get("Vorok") and "data-fallen" not in await phones.get("Lira")
        for line in ("equip club", "give Lira 1 zl from Vorok"):
            assert "cannot act now" in (await phones.command("Vorok", line))["message"]
        assert (await phones.command("Vorok", "declare Help!"))["ok"]


async def test_lines_to_a_busy_gm_wait_in_their_order_and_the_phone_says_so():
    game = Game("basic", *FIGHT)
    async with served(game) as phones:
        game.host.busy = True
        sent = [(await phones.command("Lira", f"declare {text}"))["ok"] for text in "aabcdef"]
        assert sent == [True, False, True, True, True, True, False]
        assert "The GM is busy" in await phones.get("Lira")
        game.host.busy = False
        phones.seats.changed()
        assert "The GM is busy" not in await phones.get("Lira")
    assert [line.text for line in players_log(game.session.history)[-5:]] == [f"Lira: “{c}”" for c in "abcde"]


async def test_a_notice_goes_when_time_passes():
    game = Game("basic", "add Vorok, Lira", "give Vorok 1 zl")
    async with served(game) as phones:
        phones.seats.manage("wait")
        await phones.command("Vorok", "give Lira 1 zl from Vorok")
        phones.seats.manage("no")
        assert "not let that through" in await phones.get("Vorok")
        game.do("wait 10 min")
        assert "not let that through" not in await phones.get("Vorok")


async def test_a_phone_is_never_sent_to_help():
    async with served(Game("basic", *FIGHT)) as phones:
        for line in ("", "xyzzy", "attack Ork xyzzy", "cast", "give Lira"):
            assert "help" not in (await phones.command("Vorok", line))["message"], line


def test_the_weapon_in_hand_comes_first_and_a_move_says_what_it_is():
    game = Game("house", "add Vorok", "give Vorok dagger", "add Ork", "map 9 5", "place Vorok a1")
    game.do("place Ork e1", "fight dice 6 1")
    groups = offers_for(party_view(game.state), game.creature("Vorok").id).groups
    assert [group.title for group in groups[:2]] == ["long sword", "dagger, thrown"]
    assert all(group.text for group in groups if group.hexes)


def groups_of(game, name):
    offers = offers_for(party_view(game.state), game.creature(name).id)
    return {group.title: group for group in offers.groups}


@pytest.mark.parametrize(
    ("rules", "attack", "move", "forfeits"),
    [("house", "2 actions", "2 actions", True), ("basic", "1 action", "your move", False)],
)
def test_each_offer_says_what_it_costs(rules, attack, move, forfeits):
    game = Game(rules, "add Mira", "add Ork", "map 9 5", "place Mira b3", "place Ork d3", "fight dice 6 1")
    groups = groups_of(game, "Mira")
    assert groups["blue bolts"].choices[0].cost == groups["dagger, thrown"].choices[0].cost == (attack, False)
    assert groups["move"].cost == (move, forfeits)
    assert [choice.text for choice in groups["move"].with_attack] == ["Attack: Ork"] * forfeits


def test_a_thing_shows_its_charges_and_a_friend_out_of_reach_its_reason():
    things = "give Mira 2 healing potions, detecting wand"
    game = Game("house", "add Mira, Vorok", things, "map 9 5", "place Mira b3", "place Vorok g3")
    groups = groups_of(game, "Mira")
    potion = groups["potion of the red cross"]
    assert (groups["detecting wand"].hint, potion.hint, potion.own.text) == ("12/12", "×2", "Myself")
    assert [(each.text, "not 5" in each.reason) for each in potion.barred] == [("Vorok", True)]
    assert "Lunge" not in groups


async def test_what_hangs_on_a_foes_kind_is_left_to_the_real_rules():
    game = Game("basic", "add Lira", "add Vlk, Ork")
    choices = groups_of(game, "Lira")["speak with animals"].choices
    assert [choice.text for choice in choices] == ["Ork", "Vlk"]
    async with served(game) as phones:
        assert [(await phones.command("Lira", choice.line))["ok"] for choice in choices] == [False, True]


async def test_a_player_chooses_how_to_defend_out_of_turn_and_for_nobody_else():
    game = Game("house", *FIGHT)
    async with served(game) as phones:
        assert (await phones.command("Mira", "ask Mira never"))["ok"]
        assert not (await phones.command("Mira", "ask Vorok on"))["ok"]
    ways = ways_to_defend(party_view(game.state), game.creature("Mira").id)
    assert [choice.text for choice, is_chosen in ways if is_chosen] == ["Spell first"]


async def test_a_player_may_name_both_the_weapon_and_its_ammunition():
    game = Game("basic", "add Lira", "give Lira 5 silver arrows", "add Ork")
    async with served(game) as phones:
        assert (await phones.command("Lira", "útok Ork lukem stříbrným šípem"))["ok"]
    assert game["Lira"]["items"]["silver arrow"] == 4
