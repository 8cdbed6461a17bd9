from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from gui.language import set_language
from gui.wording.log import plain_log
from gui.wording.refusals import refusal_text
from rules.combat.manoeuvres.improvise import Improvise
from rules.combat.orders.order import CarriesOut
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import perform
from tests.random_play import all_items, crowded_fight, random_command

COMMANDS = 300


def stock(campaign):
    return sum((Counter({item.gear: item.count}) for item in all_items(campaign)), Counter())


def check_the_board(campaign):
    scene = Scene(campaign, "fight")
    settled = [figure.cell for figure in scene.standing if not campaign.question_holding(figure.id)]
    assert len(set(settled)) == len(settled)
    assert all(scene.terrain.can_stand(figure.cell) for figure in scene.standing)
    ids = [item.id for item in all_items(campaign)]
    assert len(set(ids)) == len(ids)
    for who, character in campaign.characters.items():
        profile = scene.profile(who)
        assert character.bennies >= 0
        assert 0 <= character.wounds <= 3
        assert len({item.place for item in profile.hands}) == len(profile.hands)
        assert not profile.shield or profile.durability_left(profile.shield) > 0


@pytest.mark.parametrize("seed", range(25))
def test_random_commands_never_crash_and_make_or_lose_nothing(seed):
    chance = Random(seed)
    set_language(("en", "ru")[seed % 2])
    campaign = crowded_fight(chance)
    expected, allowed = stock(campaign), 0
    for _ in range(COMMANDS):
        command = random_command(campaign, chance)
        before = (
            deepcopy((campaign.characters, campaign.encounters, campaign.questions)) if chance.random() < 0.1 else None
        )
        try:
            outcome = perform(campaign, command, AtTheTable(campaign), overrule=chance.random() < 0.05)
        except Refusal as refusal:
            why = refusal_text(refusal)
            assert "{" not in why
            assert before in (None, (campaign.characters, campaign.encounters, campaign.questions))
            continue
        campaign, allowed = outcome.campaign, allowed + 1
        assert "{" not in "".join(plain_log(outcome.events))
        codes = Counter(event.code for event in outcome.events)
        expected["arrow"] -= codes["attacks-shot"] - codes["overruled:no-ammo"]
        played = [command, *(event.command for event in outcome.events if isinstance(event, CarriesOut))]
        expected["small-improvised-weapon"] += sum(isinstance(it, Improvise) for it in played)
        assert stock(campaign) == expected
        check_the_board(campaign)
    assert allowed > COMMANDS / 20
