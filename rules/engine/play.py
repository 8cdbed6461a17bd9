"""The one door into the rules: `perform` plays a command on a campaign."""

from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from random import Random
from typing import Protocol, TypeVar

from rules.catalogue.catalogue import Catalogue
from rules.core.facts import Fact, Named, named
from rules.core.refusal import No, Refusal
from rules.core.values import lazy, replace
from rules.derived.marks import marks_of
from rules.derived.off_board import OffBoard
from rules.derived.profile import Profile
from rules.derived.profiles import profiles_of
from rules.derived.scene import Scene
from rules.dice.faces import read_begun, read_typed
from rules.dice.roll import Ask, Begun, Faces, Offer, Roll
from rules.dice.sources import Source
from rules.engine.at_the_table import Nobody
from rules.engine.entry import Entry, Outcome
from rules.engine.fog import has_fog, with_explored
from rules.engine.steps import RollStep, Step, Steps, stored_step, waiting_steps
from rules.events.rulings import Overruled
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.encounter import Encounter, Figure
from rules.state.event import Event
from rules.state.question import Question

K = TypeVar("K")
V = TypeVar("V")


def less(mapping: Mapping[K, V], key: K) -> dict[K, V]:
    return {other: value for other, value in mapping.items() if other != key}


class Past(Protocol):
    """What a command had the first time, when it is played again. None means that it needs a new one."""

    def old_id(self) -> int | None: ...

    def old_roll(self, ask: Ask) -> Roll | Begun | None: ...


def perform(
    campaign: Campaign, command: Step, source: Source, *, overrule: bool = False, past: Past | None = None
) -> Outcome:
    """Play a command as far as the source can answer its rolls, or raise `Refusal`."""
    return Play(campaign, source, overrule=overrule, past=past).perform(command)


def trial(scene: Scene, *, overrule: bool = False) -> "Play":
    """For trying something in this fight: no die is thrown, and nothing is kept."""
    play = Play(scene.campaign, Nobody(), overrule=overrule)
    play.enter(scene.encounter.id)
    return play


class Play:
    """The workbench of one command: the campaign so far, and what has been told."""

    def __init__(self, campaign: Campaign, source: Source, *, overrule: bool = False, past: Past | None = None) -> None:
        self._campaign, self._characters = campaign, campaign.characters
        self._scene: Scene | None = None  # where there is one, it is ahead of `_campaign`
        self.ids: list[int] = []
        self._past = past
        self.events: list[Event] = []
        self.moments: list[Campaign] = []  # as each event was told
        self._encounter_id: str | None = None
        self.fight_touched: str | None = None
        self._source = source
        self.overrule = overrule

    # Reading

    @property
    def campaign(self) -> Campaign:
        return self._scene.campaign if self._scene else self._campaign

    @campaign.setter
    def campaign(self, campaign: Campaign) -> None:
        self._campaign, self._characters = campaign, campaign.characters
        if self._scene:
            self._scene = None
            del self.scene

    @property
    def encounter_id(self) -> str | None:
        return self._encounter_id

    @encounter_id.setter
    def encounter_id(self, encounter_id: str | None) -> None:
        self.campaign, self._encounter_id = self.campaign, encounter_id

    @property
    def catalogue(self) -> Catalogue:
        return self._campaign.catalogue

    def character(self, who: str) -> Character:
        try:
            return self._characters[who]
        except KeyError:
            raise Refusal(No.IMPOSSIBLE, "gone") from None

    def profile(self, who: str) -> Profile:
        return self._scene.profile(who) if self._scene else profiles_of(self._campaign)[who]

    def name(self, who: str) -> str:
        return self.character(who).name

    def named(self, who: str) -> Named:
        return named(who, self.character(who).name)

    def check_free(self, who: str) -> None:
        """Nobody acts, or is acted on, while a question about him is open."""
        if self._campaign.questions and self._campaign.question_holding(who):
            raise Refusal(No.WAITING, "waiting", who=self.name(who))

    def enter(self, encounter_id: str) -> Scene:
        """Say which encounter this command is about."""
        if encounter_id not in self._campaign.encounters:
            raise Refusal(No.IMPOSSIBLE, "gone")
        if encounter_id != self._encounter_id:
            self.encounter_id = encounter_id
        return self.scene

    @lazy
    def scene(self) -> Scene:
        """The encounter that was entered, or else everyone off the board."""
        self._scene = Scene(self._campaign, self._encounter_id) if self._encounter_id else OffBoard(self._campaign)
        return self._scene

    def _go_on_to(self, scene: Scene) -> None:
        self.scene = self._scene = scene
        self._characters = scene.characters

    # Changing

    def new_id(self) -> int:
        given = self._past and self._past.old_id()
        if not given:
            given = self.campaign.next_id
            self.campaign = replace(self.campaign, next_id=given + 1)
        self.ids.append(given)
        return given

    def put(self, character: Character) -> None:
        if character.timed and not character.shaken and any(it.while_shaken for it in character.timed):
            character = replace(character, timed=tuple(it for it in character.timed if not it.while_shaken))
        if self._scene and self._encounter_id:
            self._go_on_to(self._scene.with_character(character))
            return
        self.campaign = replace(self.campaign, characters={**self.campaign.characters, character.id: character})
        if not self.encounter_id and (fight := self.campaign.fight_of(character.id)):
            self.fight_touched = fight.id

    def put_encounter(self, encounter: Encounter) -> None:
        earlier = self.campaign.encounters.get(encounter.id)
        if not earlier or len(earlier.figures) != len(encounter.figures):
            marks = marks_of({**(earlier.figures if earlier else {}), **encounter.figures}, self.campaign.characters)
            figures = {who: it if it.mark else replace(it, mark=marks[who]) for who, it in encounter.figures.items()}
            encounter = replace(encounter, figures=figures)
        self.campaign = replace(self.campaign, encounters={**self.campaign.encounters, encounter.id: encounter})

    def put_figure(self, figure: Figure) -> None:
        """Off the board, nothing is kept of a figure."""
        if not self._encounter_id:
            return
        scene = self.scene
        if figure.id in scene.figures:
            self._go_on_to(scene.with_figure(figure))
        else:
            self.put_encounter(scene.with_figure(figure).encounter)

    def spend_benny(self, who: str) -> None:
        character = self.character(who)
        if character.bennies < 1:
            raise Refusal(No.NO_BENNY, "no-benny", who=character.name)
        self.put(replace(character, bennies=character.bennies - 1))

    # Telling

    def tell(self, event: Event) -> None:
        self.events.append(event)
        self.moments.append(self.campaign)

    def tell_roll(self, step: RollStep, roll: Roll) -> None:
        self.tell(replace(step.about, roll=roll, against=step.against))

    def forbid(self, kind: No, code: str, /, **facts: Fact | Decimal) -> None:
        """Refuse, unless the GM overrules the rules this once. Then the record says so."""
        refusal = Refusal(kind, code, **facts)
        if not self.overrule:
            refusal.can_be_overruled = True
            raise refusal
        self.tell(Overruled(why=refusal.why))

    # Running

    def perform(self, command: Step) -> Outcome:
        before = self.campaign
        self.follow([command])
        after, encounter = self.campaign, self.encounter_id or self.fight_touched
        answered = before.questions[command.question].step.ask.key if isinstance(command, Answer) else None
        asked = tuple(it.step.ask.key for key, it in after.questions.items() if key not in before.questions)
        entry = Entry(command, tuple(self.events), encounter, self.overrule, tuple(self.ids), asked, answered)
        if encounter and has_fog(after, encounter):
            return Outcome(before, with_explored((before, *self.moments, after), encounter), entry, tuple(self.moments))
        return Outcome(before, after, entry)

    def follow(self, steps: Steps) -> None:
        """Play a chain of steps. If one cannot get its roll, the rest of the chain waits with it."""
        chain = list(steps)
        while chain:
            step = chain.pop(0)
            more = self._try(step) if isinstance(step, RollStep) else step.run(self)
            if isinstance(more, RollStep):
                self._leave_open(more, tuple(chain))
                return
            chain[:0] = more

    def _try(self, step: RollStep) -> Steps | RollStep:
        """The steps that follow from the roll, or else the step as it must wait."""
        ask = step.ask
        if ask.offer:
            wanted = self.accepts(ask)
            if ask.offer is Offer.BENNY and not self.character(ask.roller).bennies:
                if wanted:
                    raise Refusal(No.NO_BENNY, "no-benny", who=self.name(ask.roller))
                wanted = False
            if not wanted:
                return step if wanted is None else self.turn_down(step)
        roll = self._source.roll(ask, partial(self.throw, ask))
        if isinstance(roll, Begun):
            return replace(step, begun=roll.faces)
        return self.take(step, roll) if roll else step

    def accepts(self, ask: Ask) -> bool | None:
        return self._source.accepts(ask)

    def turn_down(self, step: RollStep) -> Steps:
        return step.resolve(self, step.best) if step.best else step.declined(self)

    def take(self, step: RollStep, roll: Roll) -> Steps:
        if step.ask.offer is Offer.BENNY:
            self.spend_benny(step.ask.roller)
        roll = step.counted(roll)
        self.tell_roll(step, roll)
        best = step.standing(self, step.best, roll) if step.best else roll
        again = step.second_try(self, best)
        return [replace(step, ask=again, best=best, begun=())] if again else step.resolve(self, best)

    def might_pay_to_reroll(self, ask: Ask) -> bool:
        """False where it is known that no Benny would be spent on it, so that the offer need not be worked out."""
        return True

    def throw(self, ask: Ask, begun: Faces = ()) -> Roll:
        """The app's dice: a function of seed, roller and counter, so that undo and repeat give the same roll."""
        if self._past and (old := self._past.old_roll(ask)):
            if isinstance(old, Roll):
                return old
            begun = old.faces
        count = self.campaign.throws.get(ask.roller, 0)
        self.campaign = replace(self.campaign, throws={**self.campaign.throws, ask.roller: count + 1})
        return ask.rolled(Random(f"{self.campaign.seed}/{ask.roller}/{count}"), begun)

    def wait_behind(self, question: Question, step: Step) -> None:
        """Play this step when a question that is already open has been answered."""
        waiting = tuple(dict.fromkeys((*question.waiting, *step.involves(self))))
        question = replace(question, waiting=waiting, then=(*question.then, step))
        self.campaign = replace(self.campaign, questions={**self.campaign.questions, question.id: question})

    def _leave_open(self, step: RollStep, then: tuple[Step, ...]) -> None:
        waiting = tuple(dict.fromkeys(who for each in (step, *then) for who in each.involves(self)))
        question = Question(self.new_id(), self.encounter_id, waiting, step, then)
        self.campaign = replace(self.campaign, questions={**self.campaign.questions, question.id: question})


@stored_step("answer")
class Answer(Step):
    """Settle an open question: with typed faces, with the app's dice, or by turning the offer down."""

    question: int
    typed: str | None = None
    decline: bool = False
    throw_rest: bool = False  # what is typed may be a part, and the app throws what it lacks
    from_source: bool = False  # ask the source once more, as when a post has brought the dice

    def run(self, play: Play) -> Steps:
        question = play.campaign.questions.get(self.question)
        if not question or (self.decline and not question.step.ask.offer):
            raise Refusal(No.IMPOSSIBLE, "gone")
        play.campaign = replace(play.campaign, questions=less(play.campaign.questions, question.id))
        play.encounter_id = question.encounter
        step, then = waiting_steps(question)
        step = replace(step, about=step.about.with_figures(play.campaign.as_called_now))
        if self.decline:
            return [*play.turn_down(step), *then]
        if self.from_source:
            return [step, *then]
        if self.typed is None:
            roll = play.throw(step.ask, step.begun)
        elif self.throw_rest:
            roll = play.throw(step.ask, read_begun(step.ask, self.typed))
        else:
            roll = read_typed(step.ask, self.typed)
        return [*play.take(step, roll), *then]
