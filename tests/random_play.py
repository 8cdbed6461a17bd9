"""Random commands for a fight, legal and not."""

from dataclasses import replace

from rules.board.cells import Cell, Facing
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Effect, Stat
from rules.combat.attack.command import Attack
from rules.combat.damage.hazards import SORTS, FaceHazard
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.magic.casting import Cast
from rules.combat.magic.divination import Divine
from rules.combat.manoeuvres.aim import TakeAim
from rules.combat.manoeuvres.contests import Contest, StartContest
from rules.combat.manoeuvres.finishing_blow import FinishOff
from rules.combat.manoeuvres.give_benny import GiveBenny
from rules.combat.manoeuvres.hands import Draw, Drop, PickUp
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.improvise import Improvise
from rules.combat.manoeuvres.pull import Pull
from rules.combat.manoeuvres.stabilise import Stabilise
from rules.combat.manoeuvres.stances import Stance, TakeStance
from rules.combat.monsters.breath import Breathe
from rules.combat.monsters.burrowing import Burrow, Emerge
from rules.combat.monsters.curing import Cure
from rules.combat.monsters.frighten import Frighten
from rules.combat.monsters.splitting import SplitSwarm
from rules.combat.monsters.swimming import Swim
from rules.combat.movement.move import Move, MoveTogether
from rules.combat.movement.run import Run
from rules.combat.orders.order import Order
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.encounters import SetLight
from rules.combat.setup.placing import Arrange
from rules.combat.setup.spoils import Loot
from rules.combat.timed import AddEffect, ChangeEffect
from rules.combat.turns.bennies import Declare, Settle, Unshake, Withdraw
from rules.combat.turns.turn import BeginTurn, BeginTurns, EndTurn
from rules.core.options import CHOICES, Options
from rules.derived.scene import Scene
from rules.engine.actions import find_action
from rules.engine.manner import Called, Flurry, Manner
from rules.engine.play import Answer
from rules.sheet.condition import SetCondition
from rules.sheet.marks import MarkItem
from rules.shop.trade import Give, Stow
from rules.state.character import Place
from rules.state.encounter import DARKNESS, Stage, Trigger
from rules.state.hazards import Hazard
from tests.helpers import Fight, ours, theirs

GROUND = ".......\n..#....\n.......\n.....o.\n.~~....\n......."


CATALOGUE = Catalogue()
FIGHTING_EDGES = [
    edge.id
    for edge in CATALOGUE.edges.values()
    if edge.group != "ability" and (edge.coded or (edge.group == "combat" and edge.effects))
]
PARAMETERS = {
    "immunity": "cutting", "weakness": "magic,+4", "fast-regeneration": "blunt", "flight": "9", "fear": "gruesome,-2",
    "poison": "knockout,-1",
}  # fmt: skip
ABILITIES = [
    *(edge.id for edge in CATALOGUE.edges.values() if edge.group == "ability"),
    *(f"{ability}:{given}" for ability, given in PARAMETERS.items()),
    *("poison:lethal", "poison:paralysing"),
]
CASTER = {"powers": list(CATALOGUE.powers), "xp": 20, "tweaks": {"power-points": 90}}


def gifted(character, chance):
    """Anybody may have any Edge or ability here."""
    build = replace(
        character.build, edges=(*character.build.edges, *chance.sample(FIGHTING_EDGES, 8), *chance.sample(ABILITIES, 3))
    )
    return replace(character, build=build)


def crowded_fight(chance):
    fight = Fight(
        None,
        ground=GROUND,
        helgi=ours("warrior", "C4", edges=["quick", "luck"]),
        gunnar=ours("warrior", "D4", gear=["battle-axe", "small-shield", "dagger"], hindrances=["bad-luck"]),
        ragna=ours("warrior", "E5", gear=[{"item": "javelin", "count": 3}, "medium-shield"]),
        orm=ours("archer", "A6", edges=["level-headed"]),
        groa=ours(
            "swordsman",
            "D5",
            edges=["arcane-background:magic"],
            skills={"spellcasting": "d10"},
            gear=["rune-pouch"],
            **CASTER,
        ),
        volva=theirs(
            "thrall", "D2", edges=["arcane-background:miracles"], skills={"faith": "d10"}, gear=["staff"], **CASTER
        ),
        karl=ours("thrall", "B4", gear=["spear"], leader="helgi"),
        ketil=theirs("warrior", "C3"),
        ulf=theirs("raider", "D3"),
        kol=theirs("raider", "E3", gear=[{"item": "javelin", "count": 2}, "large-shield"]),
        grim=theirs("archer", "G1"),
        wolf=theirs("brute", "B3", gear=["bite"]),
    )
    options = Options(**{option: chance.choice(values) for option, values in CHOICES.items()})
    characters = {who: gifted(character, chance) for who, character in fight.campaign.characters.items()}
    return replace(fight.campaign, characters=characters, options=options, seed=chance.getrandbits(32))


def all_items(campaign):
    def within(items):
        return [found for item in items for found in (item, *within(item.stuck))]

    carried = [item for character in campaign.characters.values() for item in character.items]
    return within(carried + [lying.item for lying in campaign.encounters["fight"].ground])


def random_command(campaign, chance):
    scene = Scene(campaign, "fight")
    if campaign.questions and chance.random() < 0.6:
        typed = chance.choice([None] * 6 + ["1, 1", "=9", "3", "junk"])
        return Answer(chance.choice(list(campaign.questions)), typed, decline=chance.random() < 0.2)
    if scene.encounter.stage is Stage.PREPARING and chance.random() < 0.7:
        return RollInitiative("fight", fear=chance.random() < 0.5)
    everyone = list(scene.encounter.figures.values())
    figure = chance.choice(scene.yet_to_act * 6 + everyone)
    who, ids = figure.id, ("fight", figure.id)
    target = chance.choice(scene.foes_beside(figure) * 8 + everyone).id
    item = chance.choice(
        [*campaign.characters[who].items * 6, *(it.item for it in scene.encounter.ground), *all_items(campaign)[:3]]
    ).id
    path = [figure.cell]
    for _ in range(chance.randrange(4)):
        path.append(path[-1].toward(chance.choice(list(Facing))))
    manner = Manner(
        **{flag: chance.random() < 0.12 for flag in ("throw", "wild", "nonlethal", "touch", "drop")},
        called=chance.choice([None] * 14 + [*Called]),
        flurry=chance.choice([None] * 7 + [*Flurry]),
        actions=chance.choice([1, 1, 1, 2, 3]),
    )
    anyone, power = chance.choice(everyone), chance.choice(list(CATALOGUE.powers.values()))
    way, choice = chance.randrange(max(1, len(power.workings))), "block" if power.id == "warriors-gift" else "fighting"
    cast = Cast(*ids, power.id, way, chance.choice([(), (target,), (target, anyone.id)]), anyone.cell, choice, manner)
    effect = next((it.id for it in campaign.characters[anyone.id].timed), 0)
    hazard = chance.choice(list(Hazard))
    weighted = [
        (
            24,
            Attack(
                *ids, target, chance.choice([None, None, None, item, 0]), manner, (chance.choice([target, anyone.id]),)
            ),
        ),
        (14, Move(*ids, tuple(path[1:]), chance.choice([None, *Facing]))),
        (8, BeginTurn(*ids)),
        (5, EndPhase("fight")),
        (4, Hook(*ids, target, chance.random() < 0.5, manner)),
        (4, Pull(*ids, chance.choice([who, target]))),
        (12, StartContest(*ids, target, chance.choice(list(Contest)), manner)),
        (90 if campaign.characters[who].build.powers else 0.5, cast),
        (3 if campaign.characters[who].build.powers else 0.1, Divine(who, "?")),
        (4, chance.choice([TakeAim, FinishOff, Stabilise, GiveBenny])(*ids, anyone.id)),
        (0.5, Frighten(*ids)),
        (1, FaceHazard((who, target), hazard, 0, chance.choice(SORTS.get(hazard, ("",))), encounter="fight")),
        (12 if scene.profile(who).level("breath") else 0.2, Breathe(*ids, target)),
        (12 if scene.profile(who).level("burrowing") else 0.2, chance.choice([Burrow(*ids), Emerge(*ids, (target,))])),
        (4 if scene.profile(who).level("swarm") else 0.2, SplitSwarm(*ids)),
        (1, chance.choice([Swim(*ids), Cure(*ids, target), MarkItem(who, item, ("fire",))])),
        (0.5, Improvise(*ids, "small-improvised-weapon")),
        (0.5, SetLight("fight", chance.choice(list(DARKNESS)))),
        (1, FaceFate((anyone.id,), "fight")),
        (
            1,
            AddEffect(
                *ids, "omen", (Effect((chance.choice(list(Stat)),), chance.randint(-3, 3)),), chance.randrange(3)
            ),
        ),
        (3, ChangeEffect("fight", anyone.id, effect, chance.choice([None, True, True, False]))),
        (3, Draw(*ids, item)),
        (3, PickUp(*ids, item)),
        (2, Run(*ids)),
        (2, Unshake(*ids)),
        (2, Declare(*ids, "if need be", chance.choice([None, *Trigger]))),
        (2, SetCondition(who, chance.choice(["wounds", "bennies", "shaken", "out", "fatigue"]), chance.randrange(3))),
        (1, Drop(*ids, item)),
        (7, TakeStance(*ids, chance.choice(list(Stance)))),
        (1, EndTurn(*ids)),
        (1, Settle(*ids)),
        (1, Withdraw(*ids, 0, chance.random() < 0.5)),
        (1, BeginTurns("fight")),
        (1, MoveTogether("fight", (who, target), Cell(chance.randint(-1, 1), chance.randint(-1, 1)))),
        (1, Arrange(*ids, path[-1], hidden=chance.random() < 0.2)),
        (1, Stow(who, item, chance.choice(list(Place)))),
        (1, Give(who, item, target)),
        (1, Loot(*ids, (item,))),
        (0.3, FinishFight("fight")),
    ]
    commands, weights = [command for _, command in weighted], [weight for weight, _ in weighted]
    command, *more = chance.choices(commands, weights, k=chance.choice([1, 1, 2, 3]))
    if not find_action(command) or chance.random() < 0.7:
        return command
    ordered = tuple(it for it in (command, *more) if find_action(it))
    way, facing = chance.choice([None, None, tuple(path[1:])]), chance.choice([None] * 20 + [*Facing])
    return Order(*ids, ordered, way, facing, runs=chance.random() < 0.1)
