"""Choosing what to print, with a preview, for a printer or a PDF."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo, QPrintPreviewWidget
from PySide6.QtWidgets import QRadioButton, QWidget

from gui.desk import Desk
from gui.language import LANGUAGE_NAMES, language, speaking, tr
from gui.printing.blank import blank_sheet
from gui.printing.blocks import title
from gui.printing.cards import foe_cards, ious
from gui.printing.pages import PAPERS, Document, draw_document, pdf_of
from gui.printing.reference import reference_sheet
from gui.printing.saga import saga_pages
from gui.printing.sheet import sheets
from gui.printing.summary import rules_summary
from gui.widgets.basics import STRETCH, button, column, frame, grown, row, styled, text
from gui.widgets.dialogs import Dialog, form, save_file
from gui.widgets.inputs import Choice, check_box
from gui.widgets.unavailable import enable_if
from rules.state.character import Role
from rules.state.encounter import Side

_PREVIEW_DPI = 330
_A_PLAYERS = ("sheet", "blank", "ious", "rules", "reference")


def _documents(
    desk: Desk, encounter: str, *, notes: bool = True
) -> dict[str, tuple[str, Callable[[], Document] | None]]:
    """By name: its words, and how to make it if there is anything to print."""
    campaign, chosen = desk.campaign, desk.chosen
    heroes = [hero.id for hero in campaign.cast(Role.HERO)]
    has_foes = encounter and any(it.side is Side.FOES for it in campaign.encounters[encounter].figures.values())
    saga, has_saga = partial(saga_pages, campaign, desk.picture), campaign.saga or campaign.subjects
    documents: dict[str, tuple[str, Callable[[], Document] | None]] = {
        "sheet": (
            tr("The chosen sheet"),
            partial(sheets, campaign, [chosen.character.id], desk.picture, notes=notes) if chosen else None,
        ),
        "party": (
            tr("The whole party"),
            partial(sheets, campaign, heroes, desk.picture, notes=notes) if heroes else None,
        ),
        "blank": (tr("A blank sheet"), partial(blank_sheet, campaign)),
        "foes": (tr("Cards of the foes"), partial(foe_cards, campaign, encounter) if has_foes else None),
        "ious": (tr("IOUs"), partial(ious, campaign) if campaign.loans else None),
        "saga": (tr("The saga"), partial(saga, for_players=True) if has_saga else None),
        "secrets": (tr("The saga with its secrets"), partial(saga, for_players=False) if has_saga else None),
        "rules": (tr("House rules"), partial(rules_summary, campaign.options)),
        "reference": (tr("Play reference"), partial(reference_sheet, campaign.options)),
    }
    return {key: it for key, it in documents.items() if key in _A_PLAYERS or not desk.for_player}


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, what: str, encounter: str = "") -> None:
        super().__init__(parent, tr("Print", "title"))
        self._desk = desk
        encounters = [(it.id, it.name) for it in desk.campaign.encounters.values()][::-1] or [("", "—")]
        self._encounter = Choice(encounters, encounter, "encounter").on_change(self._show)
        self._kinds = {
            key: styled(QRadioButton(words), name=f"print:{key}") for key, (words, _) in _documents(desk, "").items()
        }
        self._kinds["blank" if what == "sheet" and not desk.chosen else what].setChecked(True)
        for kind in self._kinds.values():
            kind.clicked.connect(self._show)
        imperial = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        paper = desk.settings.get("paper") or ("letter" if imperial else "a4")
        self._paper = Choice([(key, key.capitalize()) for key in PAPERS], paper, "paper").on_change(self._show)
        self._language = Choice(LANGUAGE_NAMES.items(), language(), "tongue").on_change(self._show)
        self._notes = check_box(tr("With the notes"), True, self._show, "with-notes")
        self._proof = QPrinter()
        self._proof.setOutputFormat(QPrinter.OutputFormat.PdfFormat)  # so that the preview needs no printer
        self._proof.setResolution(_PREVIEW_DPI)
        self._preview = styled(QPrintPreviewWidget(self._proof), name="preview")
        self._preview.setAccessibleName(tr("Preview"))
        self._preview.paintRequested.connect(self._draw)
        self._preview.fitToWidth()
        self._pages, self._why = text("", "muted", name="pages"), text("", tone="blood", wrap=True, name="why")
        self._fields = form(
            (tr("Paper"), self._paper), (tr("Language"), self._language), (tr("Encounter"), self._encounter)
        )
        side = frame(
            column(*self._kinds.values(), 8, self._fields, self._notes, self._pages, self._why, STRETCH, gap=8),
            width=270,
        )
        self._pdf = button(tr("Save as PDF") + "…", self._save, "main", glyph="file", name="ok")
        self.lay_out(
            [grown(row(side, grown(self._preview), gap=16))],
            button(tr("Close"), self.reject, name="cancel"),
            button(tr("To a printer") + "…", self._ask_printer, glyph="print", name="printer"),
            self._pdf,
        )
        self.fit_to(1080, 700)
        self._show()

    @property
    def _kind(self) -> str:
        return next(key for key, kind in self._kinds.items() if kind.isChecked())

    def _show(self, _changed: object = None) -> None:
        for key, (_, make) in _documents(self._desk, self._encounter.value).items():
            possible = make or (key == "foes" and self._encounter.value)
            enable_if(self._kinds[key], possible, tr("The campaign has none of this yet."))
        self._fields.setRowVisible(self._encounter, self._kind == "foes")
        self._notes.setVisible(self._kind in ("sheet", "party"))
        self._desk.settings.set("paper", self._paper.value)
        self._set_paper(self._proof)
        self._preview.updatePreview()
        self._pages.setText(tr("%n page(s)", count=self._preview.pageCount()))

    def _set_paper(self, printer: QPrinter) -> None:
        printer.setPageSize(QPageSize(PAPERS[self._paper.value]))
        printer.setFullPage(True)

    def _document(self) -> Document:
        words, make = _documents(self._desk, self._encounter.value, notes=self._notes.isChecked())[self._kind]
        return make() if make else Document(words, [lambda flow: flow.add(title(tr("There is nothing to print.")))])

    def _draw(self, printer: QPrinter) -> bool:
        with speaking(self._language.value):
            return draw_document(self._document(), printer)

    def _save(self) -> None:
        with speaking(self._language.value):
            document = self._document()
            pdf = pdf_of(document, self._paper.value)
        self.accept()
        save_file(self.parentWidget() or self, self._desk, tr("Save as PDF"), document.title, ".pdf", lambda: pdf)

    def _ask_printer(self) -> None:
        if not QPrinterInfo.availablePrinterNames():  # Windows would show no dialog, and say nothing
            self._offer_pdf(tr("No printer is set up on this computer. Save a PDF, and print that elsewhere."))
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._document().title)
        self._set_paper(printer)
        dialog = QPrintDialog(printer, self)
        dialog.accepted.connect(lambda: self._send(printer))
        dialog.finished.connect(dialog.deleteLater)
        dialog.setModal(True)
        dialog.show()

    def _send(self, printer: QPrinter) -> None:
        if self._draw(printer):
            self.accept()
        else:
            self._offer_pdf(tr("The printer did not take the pages. Save a PDF, and print that."))

    def _offer_pdf(self, why: str) -> None:
        self._why.setText(why)
        self._pdf.setFocus()
        self._pdf.setDefault(True)
