from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage

from rules.derived.problems import problems_of
from rules.dice.die import Die
from tests.models.test_stat_blocks import GUARD, TROLL


def test_a_note_is_one_change_and_is_kept_on_quitting(gm):
    gm.person("heroes", "Helgi")
    gm.type("notes", "Owes Ketil a blow")
    gm.restart()
    assert gm.sheet_of("Helgi").character.notes == "Owes Ketil a blow"
    gm.click("undo")
    assert gm.sheet_of("Helgi").character.notes == ""
    assert not gm.find("undo").isEnabled()


def test_a_half_typed_name_goes_to_the_hero_it_was_typed_for(gm):
    gm.type("name", "Ragnhild")
    gm.person("heroes", "Gunnar")
    assert [gm.campaign.characters[who].name for who in ("ragna", "gunnar")] == ["Ragnhild", "Gunnar"]
    assert gm.find("name").text() == "Gunnar"


def test_dice_are_set_from_the_keyboard_and_the_focus_stays(gm):
    gm.find("trait:notice").setFocus()
    gm.key(Qt.Key.Key_Right)
    gm.key(Qt.Key.Key_Right)
    assert gm.sheet_of("Ragna").traits.die("notice") == Die(8)
    gm.click("allow:points")
    assert not gm.all("problems")
    gm.set_die("persuasion", 4)
    assert not gm.all("trait:persuasion")


def test_an_advance_is_taken_and_corrected(gm):
    for _ in range(2):
        gm.menu("party-menu", "award-xp:3")
    gm.click("advance")
    gm.type("search", "Block")
    assert "the rank of Seasoned" in gm.reads("lacks")
    gm.click("kind:skills")
    gm.choose("trait-1", "notice")
    gm.choose("trait-2", "notice")
    assert "must differ" in gm.reads("fault")
    gm.choose("trait-2", "persuasion")
    gm.click("ok")
    assert "Notice d6, Persuasion d6" in gm.reads()
    gm.click("advance:0")
    gm.click("kind:attribute")
    gm.choose("trait-1", "strength")
    gm.click("ok")
    assert (gm.reads("load"), gm.sheet_of("Ragna").traits.die("notice")) == ("0", Die(4))


def test_a_caster_with_trappings_and_a_new_topic(gm):
    gm.menu("add-hero", "blank")
    gm.pick("add-edge", "Чудеса")
    gm.pick("powers", "Smite")
    gm.type("trappings:smite", "Thor's thunder", enter=True)
    gm.click("add-skill")
    gm.type("topic", "Ships")
    gm.click("ok")
    gm.pick("add-hindrance", "Greedy", "major")
    gm.click("more-funds")
    made = gm.sheet_of("New hero")
    assert (made.build.powers[0].trappings, made.power_points, made.funds) == ("Thor's thunder", 10, 1400)
    assert "Knowledge (Ships)" in gm.reads()


def test_rolls_from_the_sheet_and_the_dice_box(gm):
    gm.click("roll:common-knowledge")
    gm.faces("5, 2")
    assert "Skald +2" in gm.reads("result:ragna")
    gm.click("reroll:ragna")
    assert gm.sheet_of("Ragna").character.bennies == 2
    gm.person("heroes", "Helgi")
    gm.click("roll:spirit")
    assert gm.reads("offer:0") == "Brave +2: against fear"
    gm.click("offer:0")
    gm.click("ok")
    assert "Brave +2" in gm.reads()
    gm.menu("untrained", "roll:tracking")
    assert "untrained −2" in gm.reads().lower()
    gm.type("dice-box", "Сила+к3", enter=True)
    assert int(gm.reads("last-roll")) >= 2
    gm.type("dice-box", "1000000d6", enter=True)
    assert "1 to 100 dice" in gm.reads("notice")


def test_wounds_are_tended_and_heal_with_time(gm):
    gm.click("wounds", QPoint(48, 10))
    assert gm.reads("pace") == "2"
    gm.menu("character-menu", "injure")
    gm.choose("kind", "scar")
    gm.click("ok")
    assert gm.reads("charisma") == "−2"
    gm.menu("character-menu", "tend")
    gm.click("ok")
    gm.faces("5, 1")
    assert gm.sheet_of("Ragna").character.wounds == 2
    gm.menu("party-menu", "five-days")
    gm.faces("6+5, 1")
    assert (gm.reads("pace"), gm.reads("charisma")) == ("5", "0")


def test_random_heroes_ready_foes_and_free_form_foes(gm):
    gm.menu("add-hero", "random:skald")
    assert gm.window.desk.chosen.traits.has("skald")
    assert not problems_of(gm.window.desk.chosen)
    gm.menu("add-foe", "ready")
    gm.type("search", "Bear")
    gm.click("ok")
    gm.click("beyond:vigor")
    gm.click("beyond:vigor")
    gm.click("tweaks")
    gm.type("armor", "2")
    gm.click("ok")
    assert gm.reads("toughness") == "13 (2)"
    assert not gm.all("problems")


def test_a_hero_travels_with_his_portrait_and_a_deletion_shows_his_loans(gm):
    picture = QImage(900, 1200, QImage.Format.Format_RGB32)
    picture.fill(QColor("teal"))
    picture.save(str(gm.folder / "face.jpg"))
    gm.click("portrait")
    gm.file(gm.folder / "face.jpg")
    portrait = gm.sheet_of("Ragna").character.portrait
    gm.menu("character-menu", "export")
    exported = gm.file(gm.folder / "ragna.toml")
    gm.menu("character-menu", "delete")
    assert "Gunnar owes 100" in gm.reads()
    gm.click("ok")
    gm.click("import")
    gm.file(exported)
    gm.click("ok")
    (loan,) = gm.campaign.loans.values()
    assert (loan.lender, gm.sheet_of("Ragna").funds, gm.sheet_of("Ragna").character.portrait) == (
        gm.id_of("Ragna"),
        190,
        portrait,
    )
    gm.menu("character-menu", "duplicate")
    assert gm.find("name").text() == "Ragna Þórsdóttir (copy)"
    before = gm.campaign
    gm.click("import")
    gm.file(gm.folder / "face.jpg")
    assert ("face.jpg: it is not a text file" in gm.reads("notice"), gm.campaign) == (True, before)


def test_stat_blocks_are_pasted_previewed_and_added_as_one_change(gm, qtbot):
    before = gm.campaign
    gm.menu("add-foe", "paste")
    assert (gm.find("ok").isEnabled(), "five attributes" in gm.reads("why")) == (False, True)
    QGuiApplication.clipboard().setText(TROLL + GUARD)
    gm.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: len(gm.all("foe")) == 2)
    assert ("Only text, in the notes: 3" in gm.reads(), "so Parry is 10" in gm.reads()) == (True, True)
    gm.click("ok")
    assert (gm.sheet_of("Fell troll").toughness.total, gm.find("name").text()) == (12, "Страж ворот")
    gm.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert gm.campaign == before
