"""Made-up cells of newspapers and apps, with all that gets in the way of reading them."""

import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from canvas import Canvas, Point
from glyphs import handwritten, random_font, typeset
from numpy.typing import NDArray

UNKNOWN = -1
SIDES: list[Point] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONALS: list[Point] = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


class Label(NamedTuple):
    """What a cell shows. An empty one has the digit 0."""

    digit: int
    is_written: int
    has_drawing: int


def random_cell(seed: int) -> tuple[NDArray[np.int8], Label]:
    """The network's input, and what it should answer."""
    random = Random(seed)
    canvas = Canvas(random)
    is_screen = random.random() < 0.3
    digit = 0 if random.random() < 0.33 else random.randint(1, 9)
    is_written = not is_screen and random.random() < 0.55
    has_drawing = random.random() < 0.12

    rule_lines(canvas, is_screen)
    if is_screen:
        highlight(canvas, digit)
    else:
        soil(canvas)
    if has_drawing:
        random.choice([cage, cage, path, path, edge_marks])(canvas)
    if is_written and random.random() < (0.15 if digit else 0.85):
        written_marks(canvas, has_digit=digit > 0)
    elif is_screen and not digit and random.random() < 0.75:
        printed_marks(canvas)
    if digit:
        (write_digit if is_written else print_digit)(canvas, digit)

    if not is_screen and random.random() < 0.2:
        canvas.cast_shadow(random.uniform(0.03, 0.4))
    is_legible_in_blur = not is_written and not has_drawing
    most_blur = 0.015 if is_screen else 0.065 if is_legible_in_blur and random.random() < 0.45 else 0.03
    pixels = canvas.seen(random.uniform(0, most_blur), 0 if is_screen else random.uniform(0.005, 0.09))
    return pixels, Label(digit, is_written if digit else UNKNOWN, has_drawing)


def near(random: Random, point: Point, spread: float) -> Point:
    """A point that is a little off."""
    return random.gauss(point[0], spread), random.gauss(point[1], spread)


def rule_lines(canvas: Canvas, is_screen: bool) -> None:
    """The lines around the cell, and the tints and the text beyond them."""
    random = canvas.random
    # Some apps show tiles with gaps between them, which may be lighter than the tiles.
    is_tiled = is_screen and random.random() < 0.25
    thin = (random.uniform(0.005, 0.045), random.uniform(0.08, 0.4 if is_screen and random.random() < 0.6 else 1.1))
    thick = (random.uniform(0.025, 0.11), random.uniform(0.5, 1.4))
    if is_tiled:
        gap = random.choice([-1, 1]) * random.uniform(0.05, 0.8)
        thin, thick = (random.uniform(0.03, 0.12), gap), (random.uniform(0.1, 0.2), gap)
    overhang = -0.2 if is_screen and random.random() < 0.08 else 0.2
    styles = [thick if random.random() < 0.33 else thin for _ in SIDES]

    for dx, dy in SIDES:
        if random.random() < 0.15:
            canvas.fill((dx, dy), (dx + 1, dy + 1), random.uniform(-0.4, 0.5))
        if random.random() < 0.15:
            beyond = near(random, (0.5 + dx * 0.85, 0.5 + dy * 0.85), 0.04)
            canvas.paint(canvas.mask(handwritten(random, random.randint(1, 9)), beyond, 0.55), random.uniform(0.3, 1))
    for (dx, dy), (width, darkness) in sorted(zip(SIDES, styles, strict=True), key=lambda side: side[1]):
        x, y = near(random, (0.5 + dx / 2, 0.5 + dy / 2), 0.018)
        reach = 0.5 + (overhang if (width, darkness) == thin else 0.2)
        ends = [near(random, (x + dy * way * reach, y + dx * way * reach), 0.006) for way in (-1, 1)]
        if random.random() < 0.95:
            canvas.line(ends, width, darkness)
    if is_tiled:
        for corner in [(0, 0), (0, 1), (1, 0), (1, 1)]:
            canvas.circle(corner, thin[0] * 1.1, thin[1])


def highlight(canvas: Canvas, digit: int) -> None:
    """The frame or the disc with which an app marks a cell."""
    random, kind = canvas.random, canvas.random.random()
    if kind < 0.08:
        low = random.uniform(0.01, 0.08)
        frame = [(low, low), (1 - low, low), (1 - low, 1 - low), (low, 1 - low), (low, low)]
        canvas.line(frame, random.uniform(0.03, 0.13), random.uniform(0.2, 1))
    elif kind < 0.2 and digit:
        canvas.darkness += random.uniform(0, 1.1)
        canvas.circle((0.5, 0.5), random.uniform(0.38, 0.48), random.uniform(0, 0.25))
    elif kind < 0.3:
        canvas.circle((0.5, 0.5), random.uniform(0.38, 0.48), random.uniform(0.05, 0.3))


def soil(canvas: Canvas) -> None:
    """Uneven paper, print that shows through, erased digits, creases and specks."""
    random = canvas.random
    canvas.darkness += canvas.clouds(random.choice([2, 3, 6, 15])) * random.uniform(0, 0.06)
    if random.random() < 0.2:
        glyph = typeset(random_font(random), random.choice("23456789aeRSnk"))[:, ::-1].copy()
        mask = canvas.mask(glyph, near(random, (0.5, 0.5), 0.25), random.uniform(0.25, 0.9))
        canvas.darkness += cv2.GaussianBlur(mask, (0, 0), 2) * random.uniform(0.03, 0.2)
    if random.random() < 0.2:
        glyph = handwritten(random, random.randint(1, 9))
        mask = canvas.mask(glyph, near(random, (0.5, 0.45), 0.12), random.uniform(0.3, 0.8), lean=0.15)
        canvas.darkness += cv2.GaussianBlur(mask, (0, 0), 1.2) * random.uniform(0.03, 0.16)
    if random.random() < 0.06:
        start = near(random, (0.5, 0.5), 0.3)
        angle = random.uniform(0, math.pi)
        ends = [(start[0] + way * math.cos(angle), start[1] + way * math.sin(angle)) for way in (-2, 2)]
        canvas.line(ends, random.uniform(0.01, 0.08), random.uniform(-0.2, 0.15))
    while random.random() < 0.12:
        canvas.circle((random.random(), random.random()), random.uniform(0.01, 0.05), random.uniform(0.2, 1))


def print_digit(canvas: Canvas, digit: int) -> None:
    """A clue, or an entry in an app."""
    random = canvas.random
    centre, height = near(random, (0.5, 0.5), 0.04), random.triangular(0.33, 0.84, 0.56)
    mask = canvas.mask(typeset(random_font(random), str(digit)), centre, height, random.uniform(0.75, 1.15), 0.025)
    if random.random() < 0.2:
        mask = cv2.dilate(mask, np.ones((random.randint(2, 3),) * 2))
    if random.random() < 0.2:
        mask *= np.clip(1 + canvas.clouds(20) * 0.2, 0, 1)
    canvas.paint(mask, random.triangular(0.45, 1.25, 1))


def write_digit(canvas: Canvas, digit: int) -> None:
    """A player's digit, in pen or pencil."""
    random = canvas.random
    centre, height = near(random, (0.5, 0.5), 0.06), random.triangular(0.45, 0.98, 0.7)
    mask = canvas.mask(handwritten(random, digit), centre, height, random.uniform(0.75, 1.25), 0.13)
    pressure = np.clip(0.9 + canvas.clouds(random.choice([4, 10])) * random.uniform(0, 0.25), 0.3, 1)
    canvas.paint(mask * pressure, random.uniform(0.33, 1.3))


def written_marks(canvas: Canvas, has_digit: bool) -> None:
    """Small digits, in a row or in the corners."""
    random = canvas.random
    count, darkness = random.choice([1, 1, 2, 2, 2, 3, 3, 4]), random.uniform(0.3, 1.2)
    if has_digit or count == 1 or random.random() < 0.3:
        height = random.uniform(0.16, 0.27 if has_digit else 0.38)
        spots = [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8), *([] if has_digit else [(0.5, 0.22), (0.25, 0.3)])]
        centres = random.sample(spots, min(count, 2) if has_digit else count)
    else:
        height = random.uniform(0.2, 0.58 if count == 2 else 0.46)
        pitch = min(height * random.uniform(0.65, 0.95), 0.9 / count)
        x, y = random.gauss(0.5, 0.05), random.uniform(height / 2 + 0.04, 0.58)
        centres = [(x + (index - (count - 1) / 2) * pitch, y) for index in range(count)]
    for centre in centres:
        glyph = handwritten(random, random.randint(1, 9))
        mask = canvas.mask(glyph, near(random, centre, 0.025), height, random.uniform(0.7, 1), 0.12)
        # The pen is as thick for a small digit as for a large one.
        canvas.paint(cv2.dilate(mask, np.ones((random.randint(1, 3),) * 2)), darkness)


def printed_marks(canvas: Canvas) -> None:
    """An app's candidates: three by three, in a row, or in the corners."""
    random = canvas.random
    font, darkness, height = random_font(random), random.uniform(0.35, 1.1), random.uniform(0.13, 0.27)
    digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
    kind, pitch = random.random(), random.uniform(0.25, 0.33)
    if kind < 0.65:
        centres = [(0.5 + ((digit - 1) % 3 - 1) * pitch, 0.5 + ((digit - 1) // 3 - 1) * pitch) for digit in digits]
    elif kind < 0.85:
        height = min(height * (1.3 if len(digits) > 1 else 1), 1.15 / len(digits))
        y = random.choice([0.5, 0.5, 0.2])
        centres = [(0.5 + (index - (len(digits) - 1) / 2) * height * 0.78, y) for index in range(len(digits))]
    else:
        centres = [(0.5 + dx * pitch, 0.5 + dy * pitch) for dx, dy in DIAGONALS + SIDES]
    for digit, centre in zip(digits, centres, strict=False):
        if random.random() < 0.05:
            canvas.circle(centre, 0.16, random.uniform(0.15, 0.4))
        canvas.paint(canvas.mask(typeset(font, str(digit)), centre, height), darkness)


def cage(canvas: Canvas) -> None:
    """The dashes of a killer's cage along some sides, and perhaps its sum."""
    random = canvas.random
    inset, dash = random.uniform(0.06, 0.14), random.uniform(0.04, 0.13)
    width, darkness = random.uniform(0.01, 0.03), random.uniform(0.5, 1.2)
    has_sum = random.random() < 0.45
    # A killer whose cages are tinted has only the sums.
    closed = [] if has_sum and random.random() < 0.2 else random.sample(SIDES, random.randint(2, 3))
    for dx, dy in closed:
        low = inset if (-abs(dy), -abs(dx)) in closed else -0.2
        high = 1 - inset if (abs(dy), abs(dx)) in closed else 1.2
        level = 0.5 + (dx + dy) * (0.5 - inset)
        for start in np.arange(low, high, dash * random.uniform(1.6, 2.1)):
            ends = [float(start), min(float(start) + dash, high)]
            canvas.line([(level, end) if dx else (end, level) for end in ends], width, darkness)
    if has_sum:
        glyph = typeset(random_font(random), str(random.randint(3 if closed else 10, 29)))
        height = random.uniform(0.14, 0.24)
        half = height * glyph.shape[1] / glyph.shape[0] / 2
        canvas.fill((0.05, 0.05), (0.1 + 2 * half, 0.1 + height), 0)
        canvas.paint(canvas.mask(glyph, (0.07 + half, 0.07 + height / 2), height), darkness)


def path(canvas: Canvas) -> None:
    """Part of a thermometer, an arrow, a diagonal or another line."""
    random = canvas.random
    is_broad = random.random() < 0.55
    width = random.uniform(0.1, 0.36) if is_broad else random.uniform(0.02, 0.07)
    darkness = random.uniform(0.14, 0.5) if is_broad else random.uniform(0.3, 0.9)
    ways = random.sample(SIDES + SIDES + DIAGONALS, random.choice([1, 2, 2]))
    if random.random() < 0.4:
        ways = [ways[0], (-ways[0][0], -ways[0][1])]
    for dx, dy in ways:
        canvas.line([(0.5, 0.5), (0.5 + dx, 0.5 + dy)], width, darkness)
    if len(ways) == 1 and random.random() < 0.6:
        radius = random.uniform(0.33, 0.43)
        canvas.circle((0.5, 0.5), radius, darkness if is_broad else 0)
        canvas.circle((0.5, 0.5), radius, darkness, min(width, 0.05))


def edge_marks(canvas: Canvas) -> None:
    """Dots, letters and signs on the cell's sides."""
    random = canvas.random
    size, darkness = random.uniform(0.09, 0.16), random.uniform(0.7, 1.2)
    for dx, dy in random.sample(SIDES, random.choice([1, 1, 2, 3])):
        centre, kind = (0.5 + dx / 2, 0.5 + dy / 2), random.random()
        canvas.circle(centre, size, darkness if kind < 0.3 else 0)
        if kind < 0.65:
            canvas.circle(centre, size, darkness, random.uniform(0.015, 0.035))
        else:
            glyph = typeset(random_font(random), random.choice("XV<>"))
            canvas.paint(canvas.mask(glyph, centre, size * 2), darkness)
