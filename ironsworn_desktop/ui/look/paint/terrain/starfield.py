"""A star map's sky and its frame. All of it is vectors, so it is sharp at any zoom and on paper."""

from cmath import rect, tau
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from ironsworn_desktop.campaign.terrain import Hue, Nebula, River, Starfield
from ironsworn_desktop.ui.look.map_colours import SkyColours, sky_colours
from ironsworn_desktop.ui.look.paint.shapes import stroke, translucent
from ironsworn_desktop.ui.look.paint.terrain.paths import area, banks, curved, points_of, straight
from ironsworn_desktop.ui.look.theme import Colours, Type, mix

_BRIGHT = 3.4  # the size from which a star has rays
_TITLE_SIZE = 76
_GLOW_DISCS = 10


class StarfieldArt:
    def __init__(self, field: Starfield, title: str) -> None:
        self._field = field
        self.rect = QRectF(0, 0, field.width, field.height)
        left, top, right, bottom = field.window
        self._window = QRectF(
            QPointF(left * field.width, top * field.height),
            QPointF(right * field.width, bottom * field.height),
        )
        self._veils = [[area((ring,)) for ring in nebula.veils] for nebula in field.nebulae]
        self._dust = [area((ring,)) for nebula in field.nebulae for ring in nebula.dust]
        self._rifts = _joined(field.rifts)
        self._title = _spaced_capitals(
            title, QPointF(self.rect.center().x(), self._window.top() / 2 + 2), field.width * 0.6
        )

    def paint(self, painter: QPainter, exposed: QRectF, colours: Colours) -> None:
        """Paint the part of the map that `exposed` covers, in map units."""
        sky = sky_colours(colours)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        # The cut lies under the frame, where no sliver of it can show.
        painter.setClipRect(self._window.adjusted(-8, -8, 8, 8), Qt.ClipOperation.IntersectClip)
        painter.fillRect(self.rect, sky.space)
        if colours.is_dark:  # Light adds up, where ink would darken.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        for nebula, veils in zip(self._field.nebulae, self._veils, strict=True):
            _paint_nebula(painter, nebula, veils, exposed, sky)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        for lane in self._dust:
            painter.fillPath(lane, translucent(sky.space, 0.11))
        self._paint_bearings(painter, sky)
        self._paint_stars(painter, exposed.adjusted(-70, -70, 70, 70), sky)
        self._paint_rifts(painter, sky)
        painter.restore()
        self._paint_frame(painter, sky)
        painter.restore()

    def _paint_bearings(self, painter: QPainter, sky: SkyColours) -> None:
        pole = complex(*self._field.pole)
        for radius in range(600, 3700, 600):
            ring = curved([pole + rect(radius, tau * step / 120) for step in range(121)])
            painter.strokePath(ring, stroke(sky.bearing, 1.6))
            ticks = (
                [pole + rect(radius + far, tau * step / 360) for far in (0, 9 if step % 5 else 20)]
                for step in range(360)
            )
            if radius % 1200 == 0:
                painter.strokePath(straight(*ticks), stroke(sky.bearing, 1.6))

    def _paint_stars(self, painter: QPainter, exposed: QRectF, sky: SkyColours) -> None:
        tints = {hue: mix(sky.star, getattr(sky, hue), 0.2 if hue is Hue.BLUE else 0.55) for hue in Hue}
        painter.setPen(Qt.PenStyle.NoPen)
        for x, y, size, hue in self._field.stars:
            if not exposed.contains(x, y):
                continue
            if size < _BRIGHT:
                painter.setBrush(translucent(tints[hue], min(0.25 + size / 3.5, 1)))
                painter.drawEllipse(QPointF(x, y), size, size)
                continue
            _paint_glow(painter, QPointF(x, y), size * 8, translucent(getattr(sky, hue), 0.5))
            rays = (
                complex(x, y) + rect(size * (0.6 if step % 2 else 4.6), tau * step / 8) for step in range(9)
            )
            painter.fillPath(straight(rays), tints[hue])
            painter.setBrush(sky.star)
            painter.drawEllipse(QPointF(x, y), size * 0.7, size * 0.7)

    def _paint_rifts(self, painter: QPainter, sky: SkyColours) -> None:
        edge = getattr(sky, self._field.nebulae[-1].hue) if self._field.nebulae else sky.violet
        for width, opacity in (
            (110, 0.03),
            (84, 0.04),
            (60, 0.05),
            (40, 0.07),
            (26, 0.1),
            (15, 0.2),
            (8, 0.5),
        ):
            painter.strokePath(self._rifts, stroke(translucent(edge, edge.alphaF() * opacity), width))
        painter.strokePath(self._rifts, stroke(mix(edge, QColor(Qt.GlobalColor.white), 0.75), 3.6))
        painter.fillPath(self._rifts, sky.void)

    def _paint_frame(self, painter: QPainter, sky: SkyColours) -> None:
        window, border = self._window, QPainterPath()
        border.addRect(self.rect)
        border.addPath(_chamfered(window, 26))
        painter.fillPath(border, sky.border)
        letters = (
            mix(sky.trim, QColor(Qt.GlobalColor.white), 0.45) if sky.border.lightness() < 128 else sky.trim
        )
        painter.strokePath(_chamfered(window, 26), stroke(sky.trim, 3))
        painter.strokePath(
            _chamfered(self.rect.adjusted(16, 16, -16, -16), 30), stroke(translucent(sky.trim, 0.7), 1.6)
        )
        painter.strokePath(straight(*_scale_marks(window)), stroke(translucent(letters, 0.7), 1.6))
        painter.fillPath(self._title, letters)
        words, middle = self._title.boundingRect(), complex(self.rect.center().x(), window.top() / 2 + 2)
        for side in (1, -1):
            near, far = middle + side * (words.width() / 2 + 62), middle + side * (window.width() / 2 - 30)
            star = (near + rect(5 if step % 2 else 22, tau * step / 8) for step in range(9))
            painter.fillPath(straight(star), letters)
            rules = (
                [near + side * 44 + drop, far - side * short + drop]
                for drop, short in ((0, 0), (12j, 220), (-12j, 220))
            )
            painter.strokePath(straight(*rules), stroke(translucent(sky.trim, 0.8), 1.6))


def _paint_nebula(
    painter: QPainter, nebula: Nebula, veils: list[QPainterPath], exposed: QRectF, sky: SkyColours
) -> None:
    hue: QColor = getattr(sky, nebula.hue)
    strength = hue.alphaF()
    for x, y, radius in nebula.glows:
        _paint_glow(painter, QPointF(x, y), radius, translucent(hue, 0.16 * strength))
    for veil in veils:
        if veil.controlPointRect().intersects(exposed):
            painter.fillPath(veil, translucent(hue, 0.075 * strength))
    for wisp in nebula.wisps:
        course = points_of(wisp)
        middle = len(course) // 2
        left, right = banks(
            course, [5 * (1 - abs(index - middle) / (middle or 1)) for index in range(len(course))]
        )
        painter.fillPath(curved([*left, *right[::-1]]), translucent(hue, 0.22 * strength))


def _paint_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """A printed gradient loses its transparency, so on paper a glow is a pile of faint discs."""
    painter.setPen(Qt.PenStyle.NoPen)
    if isinstance(painter.device(), QImage):
        glow = QRadialGradient(centre, radius)
        for reach, share in ((0, 1), (0.3, 0.6), (0.65, 0.17), (1, 0)):
            glow.setColorAt(reach, translucent(colour, colour.alphaF() * share))
        painter.setBrush(glow)
        painter.drawEllipse(centre, radius, radius)
        return
    painter.setBrush(translucent(colour, colour.alphaF() / _GLOW_DISCS))
    for disc in range(1, _GLOW_DISCS + 1):
        reach = radius * 0.8 * (disc / _GLOW_DISCS) ** 1.2
        painter.drawEllipse(centre, reach, reach)


def _joined(rifts: tuple[River, ...]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for rift in rifts:
        course, (first, last) = points_of(rift.course), rift.widths
        left, right = banks(
            course, [first + (last - first) * index / (len(course) - 1) for index in range(len(course))]
        )
        path.addPath(straight([*left, *right[::-1], left[0]]))
    return path


def _chamfered(box: QRectF, cut: float) -> QPainterPath:
    corners = [
        complex(*each.toTuple())
        for each in (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
    ]
    points = [corner + cut * way * 1j**turn for turn, corner in enumerate(corners) for way in (1j, 1)]
    return straight([*points, points[0]])


def _scale_marks(window: QRectF) -> Iterator[list[complex]]:
    for step in range(2, round(window.width() / 20) - 1):
        foot = complex(window.left() + step * 20, window.bottom() + 8)
        yield [foot, foot + (8j if step % 5 else 20j)]
    for step in range(2, round(window.height() / 20) - 1):
        for x, way in ((window.left(), -1), (window.right(), 1)):
            foot = complex(x + way * 8, window.top() + step * 20)
            yield [foot, foot + way * (8 if step % 5 else 20)]


def _spaced_capitals(text: str, centre: QPointF, widest: float) -> QPainterPath:
    font, path = Type.TAB.font(_TITLE_SIZE), QPainterPath()
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 16)
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, text.upper())
    bounds = path.boundingRect()
    scale = min(widest / max(bounds.width(), 1), 1)
    onto = QTransform.fromTranslate(centre.x(), centre.y()).scale(scale, scale)
    return onto.translate(-bounds.center().x(), _TITLE_SIZE * 0.35).map(path)
