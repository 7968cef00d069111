"""Smooth shapes and text on pygame, and the colours of every picture."""

import os
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.errors import missing_extra

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting would go to stdout
try:
    import pygame
except ImportError:
    raise missing_extra("a picture", "render") from None

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # left, top, width, height

SIZE = 1024, 576  # multiples of 16, as video codecs like
FINE = 2  # everything is drawn this much larger, and then shrunk to smooth its edges
FAR = 2**15  # pixels; pygame visits every row of a shape, in view or not

NIGHT, GROUND, GRID, PANEL = (11, 17, 28), (20, 31, 48), (34, 49, 71), (24, 33, 49)
INK, FAINT, TRACER = (233, 238, 245), (148, 162, 184), (255, 238, 140)
# After Okabe and Ito's, which people with any common colour blindness can tell apart.
SIDE_COLOURS = ((86, 180, 233), (245, 122, 52), (0, 190, 140), (240, 228, 66), (214, 131, 177))


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The first colour, with a share of the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


@cache
def font(size: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(font.cache_clear)  # a font does not outlive anyone's pygame.quit()
    return pygame.font.Font(None, size * FINE)


def fine(points: ArrayLike) -> list[list[float]]:
    return list((np.asarray(points, float) * FINE).clip(-FAR, FAR).tolist())


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((SIZE[0] * FINE, SIZE[1] * FINE), depth=32)
        self.surface.fill(NIGHT)

    def box(self, box: Box, colour: Colour, corner: int = 0) -> None:
        area = [round(side * FINE) for side in box]
        pygame.draw.rect(self.surface, colour, area, border_radius=corner * FINE)

    def line(self, points: ArrayLike, colour: Colour, width: float = 1) -> None:
        pygame.draw.lines(self.surface, colour, False, fine(points), round(width * FINE))

    def polygon(self, points: ArrayLike, colour: Colour, edge: Colour | None = None) -> None:
        pygame.draw.polygon(self.surface, colour, fine(points))
        if edge:
            pygame.draw.lines(self.surface, edge, True, fine(points), FINE)

    def veil(self, polygons: Iterable[ArrayLike], colour: Colour, alpha: float) -> None:
        """Tints what is under them, and no more where they overlap."""
        outlines = [np.asarray(each) * FINE for each in polygons]
        corners, size = np.vstack(outlines), self.surface.get_size()
        low, high = (np.clip(each, 0, size).round() for each in (corners.min(0), corners.max(0)))
        sheet = pygame.Surface((high - low).tolist(), pygame.SRCALPHA)
        for outline in outlines:
            pygame.draw.polygon(sheet, (*colour, round(255 * alpha)), fine((outline - low) / FINE))
        self.surface.blit(sheet, low.tolist())

    def width(self, text: str, size: int) -> float:
        return font(size).size(printable(text))[0] / FINE

    def text(
        self, at: Iterable[float], text: str, size: int, colour: Colour, room: float = SIZE[0]
    ) -> None:
        """From its left end, centred on a height, with its middle cut out to fit the room."""
        text = whole = printable(text)
        kept = len(whole)
        while kept and self.width(text, size) > room:
            kept -= 1
            text = f"{whole[: kept - kept // 3]}…{whole[len(whole) - kept // 3 :]}"
        left, middle = at
        if self.width(text, size):
            image = font(size).render(text, True, colour)
            self.surface.blit(image, image.get_rect(midleft=(left * FINE, middle * FINE)))

    def label(self, at: Iterable[float], text: str, size: int, colour: Colour, room: float) -> None:
        """Text with a shadow, so that it reads over terrain."""
        left, middle = at
        for right, down in ((1, 1), (-0.5, -0.5)):
            self.text((left + right, middle + down), text, size, NIGHT, room)
        self.text((left, middle), text, size, colour, room)

    def finished(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, SIZE)

    def pixels(self) -> NDArray[np.uint8]:
        """Rows of red, green and blue."""
        rgb = bytearray(pygame.image.tobytes(self.finished(), "RGB"))
        return np.frombuffer(rgb, np.uint8).reshape(SIZE[1], SIZE[0], 3)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:300])


def side_colour(sides: Sequence[str], side: str) -> Colour:
    return SIDE_COLOURS[sides.index(side) % len(SIDE_COLOURS)]
