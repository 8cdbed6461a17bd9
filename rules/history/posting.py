"""The commands of the post's dialog. They change nothing in the fight."""

from rules.core.values import replace, value
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rulings import Posted, WordsKept
from rules.state.encounter import OwnWords


@value()
class AboutThePost(Step):
    encounter: str
    words: OwnWords | None = None


@stored_step("keep-words")
class KeepWords(AboutThePost):
    """What the GM has written for a post that he has not copied yet."""

    def run(self, play: Play) -> Steps:
        play.put_encounter(replace(play.enter(self.encounter).encounter, own_words=self.words))
        play.tell(WordsKept())
        return ()


@stored_step("mark-posted")
class MarkPosted(AboutThePost):
    """The next post starts here."""

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        play.put_encounter(replace(encounter, posts=encounter.posts + 1, own_words=None))
        play.tell(Posted(number=encounter.posts + 1, words=self.words))
        return ()
