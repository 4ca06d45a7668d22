"""A cell with a margin around it, painted large and then seen as a camera or a screen would show it."""

import math
from random import Random

import cv2
import numpy as np
from glyphs import Pixels
from numpy.typing import NDArray

# These agree with src/photo/cells.rs.
SIDE = 40
MARGIN = 0.125
MIDDLE = slice(9, 31)
INKIEST = 16
FAINTEST_SCALE = 0.6
UNIT = 64

CELL = 96
LARGE = round(CELL * (1 + 2 * MARGIN))

Point = tuple[float, float]


def place(point: Point) -> tuple[int, int]:
    """The pixel of a point. The cell reaches from 0 to 1."""
    return round((point[0] + MARGIN) * CELL), round((point[1] + MARGIN) * CELL)


class Canvas:
    """Darkness is 0 for the paper and 1 for the grid's usual ink."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.noise = np.random.default_rng(random.getrandbits(64))
        self.darkness = np.zeros((LARGE, LARGE), np.float32)

    def paint(self, mask: Pixels, darkness: float) -> None:
        """Covers what is there."""
        self.darkness += mask * (darkness - self.darkness)

    def fill(self, corner: Point, opposite: Point, darkness: float) -> None:
        """A rectangle."""
        cv2.rectangle(self.darkness, place(corner), place(opposite), darkness, -1)

    def line(self, points: list[Point], width: float, darkness: float) -> None:
        """A line with round ends."""
        path = np.array([place(point) for point in points])
        cv2.polylines(self.darkness, [path], False, darkness, max(1, round(width * CELL)))

    def circle(self, centre: Point, radius: float, darkness: float, outline: float | None = None) -> None:
        """A disc, or a ring with an outline of some width."""
        width = -1 if outline is None else max(1, round(outline * CELL))
        cv2.circle(self.darkness, place(centre), round(radius * CELL), darkness, width)

    def mask(self, glyph: Pixels, centre: Point, height: float, stretch: float = 1, lean: float = 0) -> Pixels:
        """A glyph in its place, no wider than the cell. `lean` says how far it may be slanted and turned."""
        scale = height * CELL / glyph.shape[0]
        size = (max(1, round(min(glyph.shape[1] * scale * stretch, 0.92 * CELL))), max(1, round(height * CELL)))
        sized = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        turn, slant = self.random.gauss(0, lean / 2), self.random.gauss(-lean / 3, lean)
        linear = np.array([[1, slant - turn], [turn, 1]])
        shift = np.array(place(centre)) - linear @ np.array(size) / 2
        return np.asarray(cv2.warpAffine(sized, np.column_stack([linear, shift]), (LARGE, LARGE)))

    def clouds(self, grain: int) -> Pixels:
        """Smooth noise with about so many patches to a side."""
        patches = self.noise.standard_normal((grain, grain), np.float32)
        return np.asarray(cv2.resize(patches, (LARGE, LARGE), interpolation=cv2.INTER_CUBIC))

    def cast_shadow(self, depth: float) -> None:
        """Darkens one side of a line, and lowers the contrast there."""
        angle, softness = self.random.uniform(0, math.tau), self.random.choice([2, 5, 12, 40])
        across = np.arange(LARGE, dtype=np.float32) - self.random.uniform(0, LARGE)
        shade = depth / 2 * (1 + np.tanh((across * math.cos(angle) + across[:, None] * math.sin(angle)) / softness))
        self.darkness += shade * (self.random.uniform(1.2, 3) - self.darkness)

    def seen(self, blur: float, grain: float) -> NDArray[np.int8]:
        """The network's input. `blur` is in cells, and `grain` is the share of noise."""
        random, image = self.random, cv2.GaussianBlur(self.darkness, (0, 0), max(blur * CELL, 0.3))
        if grain and random.random() < 0.15:
            shake = np.zeros((11, 11), np.float32)
            dx, dy = random.randint(-5, 5), random.randint(-5, 5)
            cv2.line(shake, (5 - dx, 5 - dy), (5 + dx, 5 + dy), 1)
            image = cv2.filter2D(image, -1, shake / shake.sum())
        # Blur makes all print paler, and the reader measures ink against the rest of the grid.
        usual_ink = math.erf(0.03 / math.hypot(blur, 0.01))
        side = random.choice([22, 26, 32, 40, 48, 60, 60, 60])
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA) / usual_ink
        image += self.noise.standard_normal(image.shape, np.float32) * grain
        if random.random() < 0.3:
            image += (image - cv2.GaussianBlur(image, (0, 0), 1.5)) * random.uniform(0, 1.2)
        if random.random() < 0.4:
            levels = np.clip(70 + image * 70, 0, 255).astype(np.uint8)
            _, jpeg = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 90)])
            image = (cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE).astype(np.float32) - 70) / 70
        return normalised(cv2.resize(image, (SIDE, SIDE), interpolation=cv2.INTER_LINEAR))


def normalised(image: Pixels) -> NDArray[np.int8]:
    """As the reader scales a cell: its paper is 0, and its ink is `UNIT` unless that is faint."""
    ink = image - np.median(image[MIDDLE, MIDDLE])
    middle = ink[MIDDLE, MIDDLE].ravel()
    peak = float(middle[np.argsort(np.abs(middle))[-INKIEST:]].mean())
    scale = max(abs(peak), FAINTEST_SCALE) * (1 if peak > -0.3 else -1)
    return np.asarray(np.clip(ink / scale * UNIT, -127, 127).round(), np.int8)
