"""The saga's people and places."""

from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play, less
from rules.engine.steps import Step, Steps, stored_step
from rules.events.saga import SubjectDeleted, SubjectSet
from rules.state.saga import Subject


@stored_step("set-subject")
class SetSubject(Step):
    """One whose id is 0 is new."""

    subject: Subject

    def run(self, play: Play) -> Steps:
        subject, subjects = self.subject, play.campaign.subjects
        if subject.id and subject.id not in subjects:
            raise Refusal(No.IMPOSSIBLE, "gone")
        if not (name := " ".join(subject.name.split())):
            raise Refusal(No.IMPOSSIBLE, "no-name")
        others = tuple(dict.fromkeys(filter(None, map(str.strip, subject.other_names))))
        subject = replace(subject, id=subject.id or play.new_id(), name=name, other_names=others)
        play.campaign = replace(play.campaign, subjects={**subjects, subject.id: subject})
        play.tell(SubjectSet(name=name))
        return ()


@stored_step("delete-subject")
class DeleteSubject(Step):
    subject: int

    def run(self, play: Play) -> Steps:
        if not (subject := play.campaign.subjects.get(self.subject)):
            raise Refusal(No.IMPOSSIBLE, "gone")
        play.campaign = replace(play.campaign, subjects=less(play.campaign.subjects, subject.id))
        play.tell(SubjectDeleted(name=subject.name))
        return ()
