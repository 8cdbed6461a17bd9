"""The pictures of entries, people and places."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from gui.language import tr
from gui.theme.icons import smooth_painter
from gui.widgets.basics import button, grown
from gui.widgets.dialogs import Dialog

PICTURE_PIXELS = 1600


class Picture(QAbstractButton):
    """Whole, and never stretched. A click on a small one shows it large."""

    def __init__(self, image: QImage, height: int = 0) -> None:
        super().__init__()
        self._image = image
        self.setObjectName("picture")
        self.setAccessibleName(tr("Picture"))
        if height:
            self.setFixedHeight(height)
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.clicked.connect(self._show_large)

    def sizeHint(self) -> QSize:
        return self._image.size().scaled(3 * self.height(), self.height(), Qt.AspectRatioMode.KeepAspectRatio)

    def minimumSizeHint(self) -> QSize:
        return QSize(24, 24)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        sharp = self._image.scaled(
            size * self.devicePixelRatioF(),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        with smooth_painter(self) as painter:
            painter.drawImage(QRectF((self.width() - size.width()) / 2, 0, size.width(), size.height()), sharp)

    def _show_large(self) -> None:
        dialog, large = Dialog(self, tr("Picture")), Picture(self._image)
        large.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        dialog.lay_out([grown(large)], button(tr("Close"), dialog.reject, name="cancel"))
        dialog.fit_to(1100, 760)
        dialog.open()
