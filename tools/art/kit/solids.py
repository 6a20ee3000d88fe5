"""Flat-shaded solids, lit from the upper left."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, hypot, pi, sin

from .colours import SHADOW, Colour, tone
from .picture import Picture, Point, Scope, Spot, around, project, through


def lit(colour: Colour, normal: Spot) -> Colour:
    x, y, z = normal
    return tone(colour, round((0.17 * z + 0.04 * y - 0.25 * x) / hypot(x, y, z), 3))


def facet(p: Picture, spots: Sequence[Spot], colour: Colour) -> None:
    """One face, whose corners go clockwise as seen from outside. Nothing is drawn if it faces away."""
    edges = list(zip(spots, [*spots[1:], spots[0]]))
    x, y, z = (sum((a[i] - b[i]) * (a[j] + b[j]) for a, b in edges) for i, j in ((1, 2), (2, 0), (0, 1)))
    if x + y + z > 1e-6:
        p.polygon(spots, lit(colour, (x, y, z)))


def loft(p: Picture, rings: Sequence[Sequence[Spot]], colours: Sequence[Colour], top: Colour | None = None) -> None:
    """Skins a stack of outlines from the bottom up. Several colours make upright stripes."""
    for low, high in zip(rings, rings[1:]):
        for i in range(len(low)):
            facet(p, [low[i - 1], low[i], high[i], high[i - 1]], colours[i % len(colours)])
    facet(p, rings[-1], top or colours[0])


def prism(p: Picture, outline: Sequence[Point], z: float, height: float, colour: Colour,
          top: Colour | None = None) -> None:
    loft(p, [[(x, y, level) for x, y in outline] for level in (z, z + height)], [colour], top)


def lathe(p: Picture, x: float, y: float, z: float, profile: Sequence[Point], *colours: Colour, sides: int = 16,
          top: Colour | None = None) -> None:
    """Spins (radius, height) pairs about an upright axis."""
    start = 45 if sides == 4 else 10
    rings = [[(x + u, y + v, z + rise) for u, v in around(sides, radius, start)] for radius, rise in profile]
    loft(p, rings, colours, top)


def cylinder(p: Picture, x: float, y: float, z: float, radius: float, height: float, colour: Colour,
             top: Colour | None = None) -> None:
    lathe(p, x, y, z, [(radius, 0), (radius, height)], colour, sides=16 if radius > 4 else 10, top=top)


def cone(p: Picture, x: float, y: float, z: float, radius: float, height: float, *colours: Colour,
         sides: int = 12) -> None:
    lathe(p, x, y, z, [(radius, 0), (0, height)], *colours, sides=sides)


def dome(p: Picture, x: float, y: float, z: float, radius: float, height: float, *colours: Colour) -> None:
    lathe(p, x, y, z, [(radius * cos(pi * i / 8), height * sin(pi * i / 8)) for i in range(5)], *colours)


def disc(p: Picture, x: float, y: float, z: float, radius: float, colour: Colour, opacity: float = 1) -> None:
    p.oval(*project(x, y, z), radius * 2**0.5, radius / 2**0.5, colour, opacity)


def shadow(p: Picture, x: float, y: float, radius: float, z: float = 0) -> None:
    """The soft patch under something round."""
    p.glow(*project(x + radius * 0.15, y - radius * 0.05, z), radius * 1.8, SHADOW, 0.45, squash=0.5)


def ball(p: Picture, x: float, y: float, radius: float, colour: Colour, squash: float = 1) -> None:
    """A sphere, placed on the page."""
    for shift, size, light in ((0, 1, -0.22), (0.11, 0.84, 0), (0.36, 0.33, 0.3)):
        reach = radius * size
        p.oval(x - radius * shift, y - radius * shift * squash, reach, reach * squash, tone(colour, light))


@dataclass(frozen=True)
class Block:
    """A box standing on (x, y, z), `width` along x and `depth` along y."""

    p: Picture
    x: float
    y: float
    z: float
    width: float
    depth: float
    height: float
    colour: Colour

    @property
    def top(self) -> float:
        return self.z + self.height

    def outline(self, margin: float = 0) -> list[Point]:
        w, d = self.width / 2 + margin, self.depth / 2 + margin
        return [(self.x + u, self.y + v) for u, v in ((-w, -d), (w, -d), (w, d), (-w, d))]

    def left(self) -> Scope:
        """Draws on the sunny wall, from the middle of its foot."""
        return self.p.facing_left(self.x, self.y + self.depth / 2, self.z)

    def right(self) -> Scope:
        return self.p.facing_right(self.x + self.width / 2, self.y, self.z)

    def walls(self) -> tuple[Scope, Scope]:
        return self.left(), self.right()


def box(p: Picture, x: float, y: float, z: float, width: float, depth: float, height: float, colour: Colour,
        top: Colour | None = None, casts_shadow: bool = True) -> Block:
    block = Block(p, x, y, z, width, depth, height, colour)
    if z == 0 and casts_shadow:
        (x0, y0), _, (x1, y1), _ = block.outline(0.7)
        for reach in (min(height * 0.2, 3), min(height * 0.4, 6)):
            corners = ((x0, y0), (x1 + reach, y0), (x1 + reach, y1 - reach / 2), (x1, y1), (x0, y1))
            p.shape(through(project(u, v, 0) for u, v in corners), SHADOW, 0.1)
    prism(p, block.outline(), z, height, colour, top)
    return block


def rounded(width: float, depth: float, corner: float) -> list[Point]:
    """The outline of a rectangle with round corners."""
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return [(across * (width / 2 - corner) + u, down * (depth / 2 - corner) + v)
            for quarter, (across, down) in enumerate(signs) for u, v in around(4, corner, quarter * 90, 120)]
