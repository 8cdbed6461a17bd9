"""A stretch of a fight, or a hero, as a forum post, in no markup yet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from gui.language import later, local, tr
from gui.posts.prompts import Prompt, prompts_of
from gui.posts.story import Story, Teller
from gui.posts.text_map import map_key, map_rows
from gui.wording.character_text import sheet_facts, standing_of
from gui.wording.numbers import loan_text
from gui.wording.sight import or_unseen
from gui.wording.terms import FACINGS, term
from rules.core.facts import Named
from rules.derived.marks import marks_of
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.history.players_view import players_scene
from rules.history.posting import AboutThePost
from rules.history.record import Recorded
from rules.history.turns import is_posting
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Figure, Side

STRETCHES = {
    "new": later("Since the last post"),
    "phase": later("The last phase"),
    "round": later("The last round"),
    "all": later("The whole fight"),
}


@dataclass(frozen=True, slots=True)
class Post:
    title: str
    story: Story = field(default_factory=Story)
    map_rows: Sequence[str] = ()
    states: Sequence[str] = ()
    prompts: Sequence[Prompt] = ()
    facts: Mapping[str, str] = field(default_factory=dict)  # each under its heading


def hero_post(campaign: Campaign, who: str) -> Post:
    profile = profile_of(campaign, who)
    character = profile.character
    facts = {
        **sheet_facts(profile),
        tr("IOUs"): " ".join(loan_text(campaign, loan) for loan in campaign.loans_of(who)),
        tr("Shield's Durability"): str(profile.durability_left(profile.shield)) if profile.shield else "",
        tr("Wounds"): str(character.wounds or ""),
        tr("Fatigue"): str(character.fatigue or ""),
        tr("Bennies"): str(character.bennies),
    }
    title = " · ".join(filter(None, (profile.name, character.concept, standing_of(profile))))
    return Post(title, facts={heading: words for heading, words in facts.items() if words})


def start_of(record: Sequence[Recorded], stretch: str) -> int:
    """The first entry of a stretch. A phase or round that has only just opened has nothing to tell yet."""

    def period(recorded: Recorded) -> object:
        fight = recorded.before.encounters[recorded.entry.encounter or ""]
        return {"phase": (fight.round, fight.phase), "round": fight.round, "all": None}[stretch]

    if stretch == "new":
        return max((at + 1 for at, it in enumerate(record) if is_posting(it)), default=0)
    played = [it for it in record if it.entry.command and not isinstance(it.entry.command, AboutThePost)]
    return next((at for at, it in enumerate(record) if played and period(it) == period(played[-1])), 0)


def post_of(record: Sequence[Recorded], scene: Scene, stretch: str = "all", *, for_players: bool = True) -> Post:
    """`scene` is how the fight stands, with the GM's words for the post to come."""
    marks = marks_of(scene.encounter.figures, scene.campaign.characters)
    scene = players_scene(scene) if for_players else scene
    called, figures = _by_first_names(scene), list(scene.encounter.figures.values())
    story = Teller(called, for_players).story(record, start_of(record, stretch), scene.encounter.own_words)
    states = [
        f"({marks[figure.id]}) {_state(scene, figure, whole=not for_players or figure.side is Side.PARTY)}"
        for figure in sorted(figures, key=lambda figure: figure.side is Side.FOES)
    ]
    prompts = list(prompts_of(scene, called))
    drawn = map_rows(scene, figures, marks)
    return Post(scene.encounter.name, story, drawn, [*map_key(drawn), *states], prompts)


def _by_first_names(scene: Scene) -> Callable[[Named], Named]:
    """A hero goes by his first name, unless another figure has it too."""
    characters = [scene.campaign.characters[who] for who in scene.encounter.figures]
    first = {it.named: it.name.partition(" ")[0] for it in characters}
    short = {
        it.named: Named(it.id, first[it.named])
        for it in characters
        if it.role is Role.HERO and it.build.wild_card and list(first.values()).count(first[it.named]) == 1
    }
    return lambda named: short.get(named) or or_unseen(named)


def _state(scene: Scene, figure: Figure, *, whole: bool) -> str:
    profile = scene.profile(figure.id)
    character, shield = profile.character, profile.shield
    if character.out:
        return f"{character.name}, {figure.cell}: {tr('out of the fight')}"
    notes = {
        tr("facing {facing}", facing=term(FACINGS, figure.facing)): True,
        tr("shaken"): character.shaken,
        tr("lying down"): figure.prone,
        tr("wounds: {number}", number=character.wounds): character.wounds,
        tr("wounds waiting: {number}", number=figure.pending): figure.pending,
        tr("Fatigue: {number}", number=character.fatigue): character.fatigue,
        tr("shield's Durability: {number}", number=profile.durability_left(shield) if shield else 0): shield,
        tr("stuck in it: {number}", number=len(shield.stuck) if shield else 0): shield and shield.stuck,
        tr("Bennies: {number}", number=character.bennies): whole and character.build.wild_card,
        ", ".join(local(effect.name) for effect in character.timed): whole and character.timed,
    }
    return f"{character.name}, {figure.cell}: {'; '.join(note for note, applies in notes.items() if applies)}"
