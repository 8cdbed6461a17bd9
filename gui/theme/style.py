"""Putting a theme on the application. A widget picks its style with the `look` property."""

from dataclasses import asdict
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from gui.theme import fonts, palette
from gui.theme.palette import RAIL_TEXT, Palette
from resources import ROOT

# Windows and macOS give these a font of their own, whatever that of the application is.
_WITH_SYSTEM_FONTS = ("QAbstractItemView", "QHeaderView", "QListView", "QMenu", "QTipLabel")


def apply_theme(theme: Palette) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    palette.use(theme)
    if not app.styleSheet():  # each of these goes through every widget
        fonts.load_fonts()
        app.setStyle("Fusion")
        app.setFont(fonts.sans(13))
    role = QPalette.ColorRole
    shades = {
        theme.window: (role.Window, role.AlternateBase),
        theme.panel: (role.Base, role.Button),
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.HighlightedText),
        theme.muted: (role.PlaceholderText,),
        theme.ice_tint: (role.Highlight,),
        theme.ice: (role.Link, role.LinkVisited, role.Accent),
    }
    qt_palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for color, roles in shades.items():
        for each in roles:
            qt_palette.setColor(each, QColor(color))
    app.setPalette(qt_palette)
    sheet = Template((ROOT / "theme" / "style.qss").read_text("utf-8"))
    marks = (ROOT / "theme").as_posix()
    app.setStyleSheet(sheet.substitute(asdict(theme), serif=fonts.SERIF, rail_text=RAIL_TEXT, marks=marks))
    for kind in _WITH_SYSTEM_FONTS:
        if app.font(kind) != app.font():  # type: ignore[call-overload]  # the stubs say bytes
            app.setFont(app.font(), kind)  # type: ignore[arg-type]
