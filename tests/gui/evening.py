"""A campaign evening in Russian, from an empty file. Every die is typed, so it always ends the same."""

from contextlib import closing

from pypdf import PdfReader

from models.campaign_file import CampaignFile
from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from rules.state.character import Role

TROLL = (
    "Тролль. Ловкость к6, Ум к4, Дух к6, Сила к10, Выносливость к6 "
    "Навыки: Драка к8 Шаг 6, Блок 6, Стойкость 5 Снаряжение: Дубинка"
)


def make_hero(gm, name, attributes, skills):
    gm.menu("add-hero", "blank")
    gm.type("name", name, enter=True)
    for attribute, sides in attributes.items():
        gm.set_die(attribute, sides)
    for skill, sides in skills.items():
        gm.pick("add-skill", skill)
        if sides > 4:
            gm.set_die(gm.campaign.catalogue.skill_id(skill), sides)


def buy(gm, *names, how="buy"):
    for name in names:
        gm.type("search", name)
        gm.click(how)


def play_the_evening(gm):
    gm.click("new-campaign")
    gm.file(gm.folder / "Сага.skjald")
    make_hero(gm, "Хельги", {"agility": 8, "strength": 8, "vigor": 6}, {"Драка": 8})
    make_hero(gm, "Рагна", {"agility": 6, "smarts": 8, "spirit": 6, "strength": 6}, {"Драка": 6})
    make_hero(gm, "Гуннар", {"agility": 6, "strength": 10, "vigor": 6}, {"Драка": 6})

    gm.click("go:shop")
    buy(gm, "Двуручный топор")
    buy(gm, "Кольчуга", how="borrow-and-buy")
    gm.click(f"buyer:{gm.id_of('Хельги')}")
    buy(gm, "Длинный меч", "Средний щит")

    gm.click("go:party")
    gm.menu("add-foe", "paste")
    gm.type("pasted", TROLL)
    gm.qtbot.waitUntil(gm.find("ok").isEnabled)
    gm.click("ok")

    gm.click("go:board")
    gm.click("new-encounter")
    gm.click("ok")
    gm.cell("C5", "E5", "G5")
    gm.person("bench", "Тролль")
    gm.cell("C3")
    gm.click("tool:play")
    gm.click("forecast")
    gm.qtbot.waitUntil(lambda: gm.find("progress").value() > 0, timeout=120_000)
    gm.click("cancel")
    gm.ambush("party")
    gm.cell("Хельги", "Тролль")
    gm.faces("7, 2", "1, 2")
    assert not gm.sheet_of("Тролль 1").character.out
    gm.click("correct")  # the player had thrown 7 and 5
    gm.type("old-faces:1", "7, 5", enter=True)
    gm.click("ok")
    assert gm.sheet_of("Тролль 1").character.out
    gm.click("finish")
    gm.click("post-round")
    gm.click("ok")

    gm.click("go:party")
    gm.menu("party-menu", "award-xp:3")
    gm.menu("party-menu", "award-xp:2")
    gm.person("heroes", "Рагна")
    gm.click("advance")
    gm.type("search", "Смелость")
    gm.click("ok")
    gm.menu("party-menu", "print-all")
    gm.click("ok")
    gm.file(gm.folder / "Партия.pdf")


def check_the_evening(folder):
    with closing(CampaignFile(folder / "Сага.skjald")) as file:
        campaign = file.campaign
    helgi, ragna, gunnar = campaign.cast(Role.HERO)
    (loan,), (fight,) = campaign.loans.values(), campaign.encounters.values()
    assert (loan.borrower, loan.owed, ragna.build.advances[0].edge, helgi.bennies) == (gunnar.id, 100, "brave", 4)
    assert (fight.stage, fight.posts, [it.out for it in campaign.cast(Role.COPY)]) == ("finished", 1, [True])
    assert [problem for who in campaign.characters for problem in problems_of(profile_of(campaign, who))] == []
    pages = [page.extract_text() for page in PdfReader(folder / "Партия.pdf").pages]
    assert [
        hero.name in page and "Стойкость" in page for hero, page in zip((helgi, ragna, gunnar), pages, strict=True)
    ] == [True] * 3
