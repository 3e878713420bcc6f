"""Painting a `Drawing` with Pillow."""

import math
from collections.abc import Iterable
from io import BytesIO

from PIL import Image, ImageDraw

from quidbot.core.drawing import Box, Drawing, Label, Line, Oval, Point, Polygon, Shape
from quidbot.render.lettering import set_line

_SCALE = 2  # Pillow does not smooth edges, so paint large and shrink.
_BEFORE = {"left": 0, "centre": 0.5, "right": 1}  # How much of a label lies left of its point.
_BASELINE = 0.346  # How far below its middle DejaVu stands, in ems. Other fonts stand with it.


def paint(drawing: Drawing) -> bytes:
    width, height = drawing.size
    image = Image.new("RGB", (width * _SCALE, height * _SCALE), drawing.background)
    canvas = ImageDraw.Draw(image, "RGBA")
    for shape in drawing.shapes:
        _paint_shape(canvas, shape)
    output = BytesIO()
    image.reduce(_SCALE).save(output, "PNG", compress_level=1)
    return output.getvalue()


def _paint_shape(canvas: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Box(corner, opposite, fill, outline, width, radius):
            box = _scaled([corner, opposite])
            canvas.rounded_rectangle(box, radius * _SCALE, fill, outline, _pixels(width))
        case Oval((x, y), (across, down), fill, outline, width):
            box = _scaled([(x - across, y - down), (x + across, y + down)])
            canvas.ellipse(box, fill, outline, _pixels(width))
        case Polygon(points, fill, outline, width):
            canvas.polygon(_scaled(points), fill)
            if outline:
                canvas.line(_scaled(points + points[:2]), outline, _pixels(width), joint="curve")
        case Line():
            _paint_line(canvas, shape)
        case Label():
            _paint_label(canvas, shape)


def _paint_line(canvas: ImageDraw.ImageDraw, line: Line) -> None:
    points = _scaled(line.points)
    if line.arrow:
        (x0, y0), (x, y) = points[-2:]
        heading, length = math.atan2(y - y0, x - x0), _pixels(4 * line.width + 4)

        def behind(turn: float, reach: float = length) -> Point:
            return x - reach * math.cos(heading + turn), y - reach * math.sin(heading + turn)

        canvas.polygon([(x, y), behind(0.45), behind(-0.45)], line.colour)
        points[-1] = behind(0, length * 0.8)
    canvas.line(points, line.colour, _pixels(line.width), joint="curve")


def _paint_label(canvas: ImageDraw.ImageDraw, label: Label) -> None:
    [(x, y)], size, before = _scaled([label.at]), _pixels(label.size), _BEFORE[label.align]
    beyond = canvas.im.size[0] - x
    to_edge = {"left": beyond, "centre": 2 * min(x, beyond), "right": x}[label.align]
    room = label.room * _SCALE if label.room else to_edge
    runs = set_line(label.text, size, room, bold=label.bold)
    x -= before * sum(run.width for run in runs)
    for run in runs:
        canvas.text((round(x), round(y + _BASELINE * size)), run.text, label.colour, run.face, "ls")
        x += run.width


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _pixels(length: float) -> int:
    return max(1, round(length * _SCALE))
