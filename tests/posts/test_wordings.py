"""Many ways to word an order, each on a line of `wordings.txt`, under `== SCENE HERO`:

    the rolls | the post's words | what is played

The rolls are traits, `soak` and `damage`; `F`, `S` and `T` are Fighting, Shooting and Throwing with damage. They all
fail. What is played is the actions and the cells that he moves to, or `?` for a doubt and `-` for talk.
"""

from functools import cache

import pytest

from models.exchange.fights.replay import replay
from models.exchange.posts.drafts.draft import Status
from models.exchange.posts.drafts.reader import drafts
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.actions import action_of
from tests.posts.corpus import HERE, Post, fight_of

SHORT = {"F": "fighting damage", "S": "shooting damage", "T": "throwing damage"}


@cache
def scene_called(name):
    *_, played = replay(fight_of(Post("", name, "", ""), []))
    return Scene(played.campaign, played.encounter)


def wordings():
    for line in (HERE / "wordings.txt").read_text("utf-8").splitlines():
        if line.startswith("=="):
            place = line.split()[1:]
        elif line and not line.startswith("#"):
            rolls, words, played = line.split(" | ")
            yield *place, rolls, words.replace("\\n", "\n"), played


def post_by(scene, who, words, rolls="-", time="21:42"):
    hero, lines = scene.profile(who), []
    for roll in " ".join(SHORT.get(it, it) for it in rolls.split() if it != "-").split():
        if roll == "damage":
            lines.append("2D6E100: (1 + 2) = 3 # damage")
        else:
            sides = hero.ask(roll, "vigor" if roll == "soak" else roll).dice[0]
            lines += [f"1D{sides}E100: 2 # {roll}", "1D6E100: 1 # wild"]
    block = ["Результаты бросков:", *(f"{at}) {line}" for at, line in enumerate(lines, 1))] * bool(lines)
    return "\n".join([f"{hero.name} {hero.character.player[0]}", f"14.03.2026 {time}", "  =", words, *block])


def gist(scene, draft, *, facing=False):
    if draft.status is not Status.PLAYED:
        return {Status.UNSURE: "?", Status.TALK: "-", Status.SEEN: "seen"}[draft.status]
    gear = {0: "fists"} | {item.id: item.gear for item in scene.profile(draft.who).character.items}
    words = []
    for command in draft.commands:
        verb, manner = action_of(command).verb, getattr(command, "manner", None)
        if verb == "move":
            words += [*map(str, command.path[-1:]), *[f"face:{command.facing}"] * bool(facing and command.facing)]
            continue
        details = [getattr(command, "power", None), *command.aimed_at, gear.get(getattr(command, "weapon", None))]
        details += [name for name in ("throw", "wild", "nonlethal") if getattr(manner, name, False)]
        details += [manner and manner.called, getattr(command, "contest", False) and "contest"]
        details += [str(command.kind)] if verb == "declare" else []
        words.append(":".join([verb, *filter(None, details)]))
    rolled = [event.roll.ask.name for event in draft.events if event.roll and event.roll.ask.roller == draft.who]
    return " ".join(words + [bought for bought in ("soak", "again") if any(bought in name for name in rolled)])


@pytest.mark.parametrize(("place", "who", "rolls", "words", "played"), list(wordings()))
def test_wording(place, who, rolls, words, played):
    scene = scene_called(place)
    (draft,) = drafts(post_by(scene, who, words, rolls), scene, AppDice())
    assert gist(scene, draft, facing="face:" in played) == played, draft.reasons
