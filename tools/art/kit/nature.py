"""Plots of land and sea, and what grows on them."""

from collections.abc import Sequence
from math import cos, radians, sin
from random import Random

from .colours import (BARK, FOAM, GOLD, GRASS, LAMP, LEAF, ORANGE, PAVING, PINE, RED, SAND, SNOW, SOIL, STONE, WATER,
                      WHITE, WOOD, Colour, tone)
from .picture import Picture, Point, around, far_to_near, numbers, project
from .solids import ball, disc, lathe, loft, prism, rounded, shadow


def scatter(count: int, reach: float, seed: int = 1) -> list[Point]:
    """The same loose handful of points every time."""
    lots = Random(seed)
    return far_to_near(((lots.random() * 2 - 1) * reach, (lots.random() * 2 - 1) * reach) for _ in range(count))


def slab(p: Picture, top: Colour, side: Colour, width: float = 80, depth: float = 80) -> None:
    outline = rounded(width, depth, 7)
    prism(p, outline, -6, 4.2, side)
    prism(p, outline, -1.8, 1.8, tone(top, -0.14))
    p.polygon([(x, y, 0) for x, y in outline], top)


def land(p: Picture, top: Colour = GRASS, side: Colour = SOIL) -> None:
    slab(p, top, side)
    marks = "".join(f"M{numbers(*project(x, y, 0))}l-.8-1.4m2 1.4l.5-1.7" for x, y in scatter(30, 35))
    p.line(marks, tone(top, -0.1), 0.6)


def street(p: Picture, top: Colour = PAVING) -> None:
    slab(p, top, tone(STONE, -0.15))
    with p.floor():
        p.line("".join(f"M{at} -39v78M-39 {at}h78" for at in range(-30, 31, 10)), tone(top, -0.07), 0.6)


def sea(p: Picture, water: Colour = WATER) -> None:
    slab(p, water, tone(water, -0.3))
    p.line("".join(f"M{numbers(*project(x - 2, y + 2, 0))}q2 1.4 4 0q2 1.4 4 0" for x, y in scatter(18, 33, 5)),
           FOAM, 0.7, 0.7)


def patch(p: Picture, x: float, y: float, width: float, depth: float, colour: Colour, corner: float = 3) -> None:
    with p.floor():
        p.rect(x - width / 2, y - depth / 2, width, depth, colour, corner)


def trail(p: Picture, path: str, colour: Colour, width: float = 7) -> None:
    with p.floor():
        p.line(path, colour, width)


def crown(p: Picture, puffs: Sequence[tuple[float, float, float]], colour: Colour) -> None:
    """Balls that merge into one mass: leaves, smoke or wool."""
    for shift, size, light in ((0, 1, -0.22), (0.14, 0.8, 0), (0.36, 0.38, 0.22)):
        for x, y, radius in puffs:
            p.dot(x - radius * shift, y - radius * shift, radius * size, tone(colour, light))


def tree(p: Picture, x: float, y: float, scale: float = 1, leaf: Colour = LEAF, fruit: Colour | None = None,
         z: float = 0) -> None:
    with p.at(x, y, z, scale):
        shadow(p, 0, 0, 5.5)
        p.shape("M-2.2 .4q1.2-3 .9-10h2.6q-.3 7 .9 10q-2.2 1.2-4.4 0", BARK)
        crown(p, [(0, -18, 6.5), (-5, -12.5, 5.2), (5, -12.5, 5.2), (0, -11.5, 5)], leaf)
        if fruit:
            for u, v in ((-5.5, -12), (-1.5, -19.5), (3.5, -16.5), (0, -11), (6, -11)):
                ball(p, u, v, 1.8, fruit)


def pine(p: Picture, x: float, y: float, scale: float = 1, leaf: Colour = PINE, snowy: bool = False) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 5)
        p.line("M0 0v-6", BARK, 2.4)
        for z, radius in ((6, 6.2), (12, 4.9), (18, 3.4)):
            lathe(p, 0, 0, z, [(radius, 0), (0, 10)], leaf, sides=7)
            if snowy:
                lathe(p, 0, 0, z + 3, [(radius * 0.72, 0), (0, 7)], SNOW, sides=7)


def palm(p: Picture, x: float, y: float, scale: float = 1, z: float = 0, mirror: bool = False) -> None:
    with p.at(x, y, z, scale, mirror):
        shadow(p, 0, 0, 3)
        p.line("M0 0q-1-12 4-22", WOOD, 2.8)
        p.line("M0 0q-1-12 4-22", BARK, 1.6, 0.5, dashes=".1 3.2")
        for turn, flip, light in ((-50, False, -0.15), (45, True, 0), (25, False, -0.25), (-25, True, -0.12),
                                  (-12, False, 0), (8, True, 0.15)):
            with p.moved(4, -22, 1, turn, flip):
                p.shape("M0 0q7-7 14 3l-3-1.5-1 1-2-2-1.5 1z", tone(LEAF, light))
        p.dot(3, -20.5, 1.5, BARK)
        p.dot(5.6, -20.3, 1.5, BARK)


def bush(p: Picture, x: float, y: float, scale: float = 1, leaf: Colour = LEAF, bloom: Colour | None = None) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 3.6)
        crown(p, [(0, -4.5, 3.8), (-3.3, -2.3, 3), (3.3, -2.3, 3)], leaf)
        if bloom:
            for u, v in ((-3.5, -3), (0, -6), (3, -2.5)):
                ball(p, u, v, 1.5, bloom)


def flower(p: Picture, x: float, y: float, colour: Colour, scale: float = 1, z: float = 0) -> None:
    with p.at(x, y, z, scale):
        p.line("M0 0v-5M0 0l2-2", PINE, 0.8)
        p.line("".join(f"M{numbers(u, v - 6)}h.01" for u, v in around(5, 1.6, -90)), colour, 2.3)
        p.dot(0, -6, 1, BARK if colour == GOLD else LAMP)


def rock(p: Picture, x: float, y: float, radius: float, height: float, colour: Colour = STONE, z: float = 0,
         top: Colour | None = None, taper: float = 0.55) -> None:
    lots = Random(round(x * 7 + y * 13 + radius))
    outline = [(u * size, v * size) for u, v in around(7, radius, lots.random() * 50)
               for size in [0.85 + lots.random() * 0.25]]
    levels = ((1, 0, 0), (0.5 + taper * 0.6, 0.55, 0.3), (taper, 1, 0))
    loft(p, [[(x + u * size, y + v * size, z + height * (rise + (lots.random() - 0.5) * rough)) for u, v in outline]
             for size, rise, rough in levels], [colour], top)


def crystal(p: Picture, x: float, y: float, scale: float, colour: Colour, z: float = 0) -> None:
    with p.at(x, y, z, scale):
        for shift, size, turn in ((-2, 0.65, -28), (2, 0.75, 24), (0, 1, -3)):
            with p.moved(shift, 0, size, turn):
                lathe(p, 0, 0, 0, [(1.6, 0), (2.5, 11), (0, 16)], colour, sides=5)


def smoke(p: Picture, x: float, y: float, z: float, scale: float = 1, colour: Colour = WHITE) -> None:
    with p.at(x, y, z, scale):
        for u, v, radius in ((0, -2, 1.8), (2, -6, 2.7), (6, -10, 3.6)):
            p.dot(u, v, radius, colour, 0.85)


def flame(p: Picture, x: float, y: float, z: float, scale: float = 1) -> None:
    with p.at(x, y, z, scale):
        for size, colour in ((1, RED), (0.76, ORANGE), (0.45, LAMP)):
            with p.moved(0, 0, size):
                p.shape("M0 1c-6 0-6-5-4-9l1.5 2q-1-5 3-8q0 4 2.5 6l1-2c2.5 5 2 11-4 11", colour)


def sparkle(p: Picture, x: float, y: float, size: float = 3, colour: Colour = LAMP) -> None:
    with p.moved(x, y, size / 4):
        p.shape("M0-4q.6 3.4 4 4q-3.4 .6-4 4q-.6-3.4-4-4q3.4-.6 4-4", colour)


def coral(p: Picture, x: float, y: float, scale: float, colour: Colour, z: float = 0) -> None:
    def branch(u: float, v: float, lean: float, length: float) -> str:
        tip = u + length * sin(radians(lean)), v - length * cos(radians(lean))
        forks = (branch(*tip, lean * 0.8 + turn, length * size) for turn, size in ((-30, 0.72), (32, 0.66)))
        return f"M{numbers(u, v)}Q{numbers(tip[0], (v + tip[1]) / 2, *tip)}" + ("".join(forks) if length > 3.8 else "")

    fan = branch(0, 0, -48, 6) + branch(0, 0, 2, 8.5) + branch(0, 0, 52, 6)
    with p.at(x, y, z, scale):
        p.line(fan, tone(colour, -0.2), 1.9)
        with p.moved(-0.25, -0.2):
            p.line(fan, colour, 1.25)


def shoal(p: Picture, x: float, y: float, radius: float, height: float = 3) -> None:
    """A sandbank ringed by surf."""
    disc(p, x, y, 0, radius + 3.5, FOAM, 0.45)
    disc(p, x, y, 0, radius + 1.2, FOAM)
    lathe(p, x, y, 0, [(radius, 0), (radius * 0.82, height)], SAND)


def cloud(p: Picture, x: float, y: float, scale: float = 1) -> None:
    with p.moved(x, y, scale):
        p.shape("M-10 4a4 4 0 0 1 0-8a7 7 0 0 1 13-2a5 5 0 0 1 7 3a3.5 3.5 0 0 1 1 7z", WHITE)
        p.line("M-10 3h21", "#dcd9f2", 2)
