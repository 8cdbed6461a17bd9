"""A read-only view of one encounter: who stands where, and who may act."""

from collections.abc import Collection, Mapping

from rules.board.cell_sets import NO_CELLS, CellSet
from rules.board.cells import Cell
from rules.board.sight import views_of
from rules.board.terrain import cells_between
from rules.board.ways import ways_of
from rules.catalogue.entries import Stat
from rules.core.refusal import No, Refusal
from rules.core.sums import NOTHING, Part
from rules.core.values import lazy, replace
from rules.derived.profiles import Profiles, profiles_of
from rules.dice.roll import Ask
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.encounter import DARKNESS, FIRELIGHT, Encounter, Figure, Side, Stage

JOKER = Part(2, "joker", 19)
JOKER_ROLL = 1
_COMMAND_RADIUS = 5
_COLD = ("undead", "construct", "elemental", "ethereal")  # to Infravision


def in_the_dark(darkness: int, darksight: int) -> int:
    """The penalty that is left to one with this much `Stat.DARKSIGHT`."""
    return (darkness, darkness // 2, 0)[min(max(0, darksight), 2)]


_Found = dict[Collection[Cell], list[str]]
"""Who stands on these cells. Scenes share it until somebody moves, hides or falls."""


class Scene:
    """A change to a figure or a character gives a new scene. Its `campaign` and `encounter` are put together only
    when they are asked for, so the rules of a blow read `figures` and `characters`."""

    def __init__(self, campaign: Campaign, encounter_id: str) -> None:
        self._begin_with(campaign, campaign.encounters[encounter_id])

    def _begin_with(self, campaign: Campaign, encounter: Encounter) -> None:
        self._set_up(campaign, encounter, encounter.figures, profiles_of(campaign), {})
        self.campaign, self.encounter = campaign, encounter

    def _set_up(
        self, base: Campaign, fight: Encounter, figures: Mapping[str, Figure], profiles: Profiles, found: _Found
    ) -> None:
        self._found = found
        self.base, self._fight = base, fight  # up to date, but for their characters and figures
        self.figures, self.characters = figures, profiles.characters
        self._profiles, self.profile = profiles, profiles.__getitem__
        self.id, self.round, self.terrain = fight.id, fight.round, fight.terrain
        self.options, self.questions, self.is_running = base.options, base.questions, fight.stage is Stage.RUNNING

    @lazy
    def encounter(self) -> Encounter:
        return self._fight if self.figures is self._fight.figures else replace(self._fight, figures=self.figures)

    @lazy
    def campaign(self) -> Campaign:
        encounters = self.base.encounters
        if self.encounter is not self._fight:
            encounters = {**encounters, self.id: self.encounter}
        return replace(self.base, characters=self.characters, encounters=encounters)

    def with_figure(self, figure: Figure) -> "Scene":
        scene, was = self.with_figures({**self.figures, figure.id: figure}), self.figures.get(figure.id)
        if was and was.cell == figure.cell and was.hidden == figure.hidden:
            scene._found = self._found
        return scene

    def with_figures(self, figures: Mapping[str, Figure]) -> "Scene":
        scene = object.__new__(Scene)
        scene._set_up(self.base, self._fight, figures, self._profiles, {})
        return scene

    def with_character(self, character: Character) -> "Scene":
        scene, was = object.__new__(Scene), self.characters.get(character.id)
        found = self._found if was and was.out == character.out else {}
        scene._set_up(self.base, self._fight, self.figures, self._profiles.with_character(character), found)
        return scene

    def figure(self, who: str) -> Figure:
        try:
            return self.figures[who]
        except KeyError:
            raise Refusal(No.NO_TARGET, "gone") from None

    def name(self, who: str) -> str:
        return self.characters[who].name

    def is_out(self, who: str) -> bool:
        return self.characters[who].out

    # Who stands where

    @lazy
    def not_out(self) -> list[Figure]:
        """In file order, the hidden included."""
        characters = self.characters
        return [it for who, it in self.figures.items() if not characters[who].out]

    @lazy
    def standing(self) -> list[Figure]:
        """In file order. One who is out of the fight, or still hidden, blocks nothing and counts for nothing."""
        characters = self.characters
        return [it for who, it in self.figures.items() if not (it.hidden or characters[who].out)]

    @lazy
    def occupants(self) -> dict[Cell, Figure]:
        return {figure.cell: figure for figure in self.standing}

    def beside(self, cell: Cell) -> list[Figure]:
        return self.standing_on(ways_of(self.terrain).beside(cell))

    def standing_on(self, cells: frozenset[Cell] | tuple[Cell, ...], but_for: Side | None = None) -> list[Figure]:
        figures, there = self.figures, []
        if (ids := self._found.get(cells)) is None:
            ids = self._found[cells] = [
                who for who, it in figures.items() if it.cell in cells and not (it.hidden or self.characters[who].out)
            ]
        for who in ids:
            if figures[who].side is not but_for:
                there.append(figures[who])
        return there

    def foes_beside(self, figure: Figure) -> list[Figure]:
        return self.standing_on(ways_of(self.terrain).beside(figure.cell), but_for=figure.side)

    def what_blocks_a_blow(self, start: Cell, end: Cell) -> str | None:
        """The code of the refusal, if anything does."""
        if end in ways_of(self.terrain).beside(start):
            return None
        if start.distance(end) == 1:
            return "round-a-corner"
        if not self.terrain.in_sight(start, end):
            return "wall-in-the-way"
        return "figure-in-the-way" if any(cell in self.occupants for cell in cells_between(start, end)) else None

    def nearest_free(self, figure: Figure) -> Cell:
        """His own cell, or if somebody else is on it, the nearest where he can stand."""
        here = figure.cell
        if all(other.id == figure.id for other in self.standing_on((here,))):
            return here
        taken = {other.cell for other in self.standing if other.id != figure.id}
        cells = (Cell(x, y) for y in range(self.terrain.height) for x in range(self.terrain.width))
        nearest = sorted(
            (cell for cell in cells if self.terrain.can_stand(cell) and cell not in taken), key=here.distance
        )
        return next((cell for cell in nearest if self.terrain.in_sight(here, cell)), here)

    def holder_of(self, who: str) -> str | None:
        """Who has him in a grapple."""
        figure = self.figure(who)
        return (
            figure.held_by
            if figure.held_by and any(it.id == figure.held_by for it in self.beside(figure.cell))
            else None
        )

    def light_of(self, who: str) -> int:
        """How many cells around him his torch or his power lights."""
        return self.profile(who).setting(Stat.LIGHT)

    @lazy
    def lit(self) -> CellSet:
        """By fires, and by what figures carry. A fallen man's torch burns on. By day nothing counts as lit."""
        if not self._fight.darkness:
            return NO_CELLS
        figures = self.figures.values()
        carried = [(it.cell, radius) for it in figures if not it.hidden and (radius := self.light_of(it.id)) > 0]
        lit = NO_CELLS
        for cell, radius in (*carried, *((it, FIRELIGHT) for it in self._fight.fires if it in self.terrain)):
            lit |= views_of(self.terrain).of(cell, radius)
        return lit

    def is_warm(self, who: str) -> bool:
        return not self.profile(who).abilities.each(*_COLD)

    def darkness_for(self, who: str, cell: Cell | None = None) -> int:
        """His penalty, for whatever is on this cell. Of several ways to see in the dark, the best counts."""
        if not (darkness := self._fight.darkness) or (cell and cell in self.lit):
            return 0
        seer = self.profile(who)
        sight = max(seer.setting(Stat.DARKSIGHT), self._night_sight(who, cell) if seer.abilities else 0)
        return in_the_dark(darkness, sight)

    def _night_sight(self, who: str, cell: Cell | None) -> int:
        """As `Stat.DARKSIGHT`."""
        seer, distance = self.profile(who), self.figure(who).cell.distance(cell) if cell else 0
        if (eyes := seer.abilities.one("darkvision")) and distance <= (eyes.given.number or distance):
            return 2
        if seer.level("low-light-vision") and self._fight.darkness < DARKNESS["pitch"]:
            return 2
        seen = self.occupants.get(cell) if cell else None
        return int(bool(seer.level("infravision") and seen and self.is_warm(seen.id)))

    @lazy
    def _commanders(self) -> list[Figure]:
        return [figure for figure in self.standing if "command" in self.profile(figure.id).effects.levels]

    def leaders_of(self, who: str) -> list[str]:
        """Those whose commands reach him. Extras follow any leader of their side; Wild Cards only their own."""
        figure, follows_any = self.figure(who), not self.profile(who).build.wild_card
        return [
            leader.id
            for leader in self._commanders
            if leader.side is figure.side
            and leader.id != who
            and (follows_any or figure.leader == leader.id)
            and leader.cell.distance(figure.cell)
            <= _COMMAND_RADIUS * (1 + self.profile(leader.id).level("command-presence"))
        ]

    def leadership(self, who: str, edge: str, value: int) -> Part:
        """What a Leadership Edge gives him, if one of his leaders has it. Several leaders do not add."""
        if not self._profiles.anyone_has(edge, self.figures):
            return NOTHING
        led = any(self.profile(leader).level(edge) for leader in self.leaders_of(who))
        return Part(value, self.base.catalogue.edge_name(edge)) if led else NOTHING

    # Who may act

    def roller_for(self, who: str) -> str:
        """Whose initiative he goes by (house rule 15)."""
        figure = self.figure(who)
        if figure.side is Side.FOES:
            return Side.FOES.value
        leader = self.figures.get(figure.leader or "")
        follows = leader and leader.side is Side.PARTY and not leader.leader
        return leader.id if leader and follows and not self.profile(who).build.wild_card else who

    def has_joker(self, who: str) -> bool:
        return self._fight.joker is not None and self._fight.joker == self.roller_for(who)

    def won_initiative(self, who: str) -> bool:
        rolls = self._fight.initiative
        roll = rolls.get(self.roller_for(who))
        return roll is None or (roll != JOKER_ROLL and roll >= rolls[Side.FOES])

    def in_phase(self, who: str) -> bool:
        """Whether this is a phase in which he may act (house rules 16 and 19)."""
        encounter, figure = self._fight, self.figure(who)
        if figure.side is not encounter.phase and not (encounter.joker or figure.on_hold):
            return False
        if not self.is_running or self.characters[who].out or self.round < figure.first_round:
            return False
        if (encounter.joker and self.has_joker(who)) or (figure.on_hold and not self.characters[who].shaken):
            return True
        late = encounter.round == 1 and figure.side is Side.PARTY and not self.won_initiative(who)
        return figure.side is encounter.phase and not late

    def has_begun(self, who: str) -> bool:
        return self.is_running and self.figure(who).turn.round == self.round

    def begins_with_rolls(self, who: str) -> bool:
        """Whether his turn has yet to start, and will start with a soak, a Spirit roll or Regeneration."""
        hits, character = self.figure(who).hits, self.characters[who]
        rolls = hits or character.shaken or (character.wounds and self.profile(who).regenerates)
        return bool(rolls) and not self.has_begun(who)

    def has_acted(self, who: str) -> bool:
        turn = self.figure(who).turn
        return (turn.over or len(turn.done) >= turn.declared) and self.has_begun(who)

    @lazy
    def yet_to_act(self) -> list[Figure]:
        return [figure for figure in self.standing if self.in_phase(figure.id) and not self.has_acted(figure.id)]

    @lazy
    def all_yet_to_act(self) -> list[Figure]:
        """For the GM: with the hidden, who come last."""
        hidden = (it for it in self.not_out if it.hidden and self.in_phase(it.id) and not self.has_acted(it.id))
        return [*self.yet_to_act, *(it for it in hidden if not it.has_fled)]

    @lazy
    def is_decided(self) -> bool:
        """Whether all of one side have fallen or fled."""
        return len({it.side for it in self.not_out if not it.has_fled}) < len(Side)

    def ask(self, who: str, name: str, trait: str, *parts: Part) -> Ask:
        """A trait roll made in this fight."""
        joker = (JOKER,) if self.has_joker(who) and JOKER not in parts else ()
        return self.profile(who).ask(name, trait, *parts, *joker)
