from rules.sheet.edits import TakeEdge


def test_a_foe_gets_an_ability_and_its_parameters_are_changed(gm):
    gm.person("foes", "")
    who = gm.find("foes").people[0].character.id
    gm.click("add-ability")
    gm.type("search", "Weakness")
    gm.menu("choose-harms", "silver")
    gm.type("number", "4")
    gm.click("ok")
    assert "Weakness (silver, +4)" in gm.reads()
    gm.click("change:weakness")
    gm.type("harms", "Огонь, his own blade")
    gm.click("ok")
    gm.restart()
    assert gm.campaign.characters[who].build.edges[-1] == "weakness:fire,his own blade,+4"


def test_a_weapon_and_a_power_are_marked_and_stay_so(gm):
    gm.person("heroes", "Orm")
    gm.click(f"mark-arm:{gm.sheet_of('Orm').hands[0].id}")
    gm.menu("choose-harms", "silver")
    gm.click("ok")
    gm.click("mark-power:smite")
    gm.type("harms", "fire")
    gm.click("ok")
    assert "Smite (fire)" in gm.reads()
    gm.restart()
    orm = gm.sheet_of("Orm")
    assert (orm.hands[0].marks, {it.id: it.marks for it in orm.build.powers}["smite"]) == (("silver",), ("fire",))


def test_the_board_shows_abilities_rolls_fear_and_says_why_a_blow_does_nothing(gm):
    for ability in ("ethereal", "fear:-2", "breath"):
        gm.window.desk.do(TakeEdge(gm.id_of("Ketil"), ability))
    gm.ambush("party")
    assert "Ketil strikes fear" in gm.log
    while gm.campaign.questions:
        gm.faces("=12")
    gm.cell("Gunnar")
    gm.point("Ketil")
    assert gm.reads("proof") == "It will do nothing: Ethereal"
    gm.cell("Ketil")
    gm.faces("=30", "=30")
    assert "Ketil is proof against that: Ethereal" in gm.log
    gm.click("end-phase")
    gm.cell("Ketil")
    assert "Fear (−2)" in gm.reads("abilities")
    gm.menu("manoeuvres", "breathe")
    gm.point("Gunnar")
    assert "Gunnar" in gm.reads("victims")
