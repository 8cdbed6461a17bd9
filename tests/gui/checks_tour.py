"""The tour's way through checks, parleys and tasks."""

from tests.gui.test_checks import answer, last_check, paste
from tests.models.posts.test_answers import post, rolled


def checks_tour(gm):
    """Yields the name of each place once it is in sight, and leaves no roll awaited."""
    desk = gm.window.desk
    gm.click("go:party")
    for way in ("each", "together", "band", "opposed"):
        gm.menu("party-menu", "check")
        gm.click(f"way:{way}")
        yield f"check-{way}"
    gm.menu("party-menu", "notice-all")
    answer(gm, "ragna", "1, 1", "keep")
    answer(gm, "gunnar", "6+6+3, 2")
    answer(gm, "helgi", "2, 3")
    yield "check-awaited"
    gm.click("go:saga")
    gm.click("post-awaited")
    yield "check-post"
    names = [gm.campaign.characters[who].name for who in ("orm", "helgi")]
    paste(gm, post(names[0], "…", *rolled("", 8, 5, 2)) + post(names[1], "…", *rolled("", 4, 3, 5)))
    yield "check-answers"
    gm.click("close-answers")
    gm.click(f"close-check:{last_check(gm).id}")
    desk.asked_for.emit("saga", next(iter(gm.campaign.subjects.values())))
    gm.settle()
    gm.click("parley")
    yield "parley"
    for opener, entry in (("call-menu", "dramatic-task"), ("more", "social-conflict")):
        gm.menu(opener, entry)
        yield entry
        gm.menu(opener, entry)
        gm.type("title", "Ravenfjord")
        gm.click("ok")
        task = max(gm.campaign.tasks)
        gm.click(f"next-round:{task}")
        yield f"{entry}-round"
        gm.click(f"next-round:{task}")
        gm.click("ok")
        answer(gm, gm.campaign.tasks[task].who, "2, 6+5")
        yield f"{entry}-score"
        gm.click(f"close-task:{task}")
