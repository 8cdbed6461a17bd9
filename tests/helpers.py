"""Short ways to set up heroes and fights."""

from pathlib import Path

from models.exchange.characters.reader import CharacterShape, newcomer_from
from models.exchange.fights.reader import ENCOUNTER, fight_from
from models.exchange.fights.replay import play_step, played_json
from models.exchange.fights.steps.base import Names
from models.exchange.fights.steps.reader import read_step
from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.dice.sources import AppDice, Listed
from rules.engine.play import perform
from rules.sheet.roster import Admit
from rules.state.campaign import Campaign

CASES = Path(__file__).parent / "cases"
SIXES = dict.fromkeys(("agility", "smarts", "spirit", "strength", "vigor"), "d6")


class Party:
    """A campaign, and commands played on it."""

    def __init__(self, **heroes):
        self.campaign = Campaign()
        for who, keys in heroes.items():
            shape = CharacterShape.model_validate({"name": who, "attributes": SIXES, **keys})
            self.do(Admit(newcomer_from(shape, Path(), self.campaign.catalogue), who))

    def do(self, command, dice=None, *, overrule=False, source=None):
        """`dice` maps "roller.roll" to faces. Returns the codes of what was told."""
        listed = Listed({tuple(key.split(".")): faces for key, faces in (dice or {}).items()})
        outcome = perform(self.campaign, command, source or (listed if dice else AppDice()), overrule=overrule)
        listed.check_used_up()
        self.campaign, self.events = outcome.campaign, outcome.events
        return [event.code for event in outcome.events]

    def __getitem__(self, who):
        return profile_of(self.campaign, who)

    def item(self, who, gear):
        return next(item for item in self[who].character.items if item.gear == gear)


def hero(**keys):
    return Party(orm=keys)["orm"]


def faults(**keys):
    return sorted({problem.fault.value for problem in problems_of(hero(**keys))})


def ours(like, at, facing="n", **keys):
    return {"like": f"figures/{like}.toml", "side": "party", "at": at, "facing": facing, **keys}


def theirs(like, at, facing="s", **keys):
    return {**ours(like, at, facing, **keys), "side": "foes"}


class Fight(Party):
    """A fight played a step of the fight file at a time."""

    def __init__(self, first="party", options=None, ground="", **fighters):
        self.campaign = fight_from(
            {"fighters": fighters, "options": options or {}, "map": ground}, CASES / "fight.toml", Campaign()
        ).campaign
        self._names = Names(CASES, {who: who for who in fighters}, self.scene.terrain)
        if first:
            self.step("initiative", first=first)

    @property
    def scene(self):
        return Scene(self.campaign, ENCOUNTER)

    def step(self, do, who=None, target=None, dice=None, **keys):
        """Returns the step's JSON. `dice` maps a roll of `who`, or "roller.roll", to faces."""
        keys |= {key: value for key, value in (("who", who), ("target", target)) if value}
        for key, faces in (dice or {}).items():
            roller, _, roll = key.rpartition(".")
            keys.setdefault("rolls", {}).setdefault(roller or who, {})[roll] = faces
        rolls = keys.pop("rolls", {})
        played = play_step(self.campaign, ENCOUNTER, read_step({"do": do, "dice": rolls, **keys}, 1, self._names))
        self.campaign, self.events = played.campaign, played.events
        self.last = played_json(played)
        return self.last

    def ok(self, *arguments, **keys):
        """A step that must be allowed. Returns the totals of its rolls by "roller.roll"."""
        result = self.step(*arguments, **keys)
        assert result["refused"] is None
        return {f"{roller}.{name}": total for roller, rolls in result["rolls"].items() for name, total in rolls.items()}

    def refused(self, *arguments, **keys):
        return self.step(*arguments, **keys)["refused"]

    def state(self, who, *keys):
        values = tuple(self.last["fighters"][who][key] for key in keys)
        return values if len(values) > 1 else values[0]
