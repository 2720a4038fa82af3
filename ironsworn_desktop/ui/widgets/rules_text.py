"""Rules text, whose links lead to moves and tables."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel

from ironsworn_desktop.campaign.markdown import rules_html
from ironsworn_desktop.ui.theme import Type

_SCHEME = "datasworn:"
_STYLE = (
    "<style>p, ul, table { margin-top: 0; margin-bottom: 5px } a { text-decoration: none }"
    "ul { -qt-list-indent: 0; margin-left: 18px } td, th { padding-right: 14px; text-align: left }</style>"
)


class RulesText(QLabel):
    followed = Signal(str)  # a Datasworn id

    def __init__(self, text: str = "", face: Type = Type.ASIDE) -> None:
        super().__init__()
        self._markdown = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        font = face.font()
        font.setFeature(QFont.Tag("lnum"), 1)  # An old-style zero reads as a letter.
        self.setFont(font)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkActivated.connect(lambda link: self.followed.emit(link.removeprefix(_SCHEME)))
        if text:
            self.show_markdown(text)

    def show_markdown(self, text: str) -> None:
        if text != self._markdown:
            self._markdown = text
            self.setText(_STYLE + rules_html(text))
            has_links = _SCHEME in text
            flags = Qt.TextInteractionFlag
            self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_links else Qt.FocusPolicy.NoFocus)
