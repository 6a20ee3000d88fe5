"""People, furniture and game pieces that several pictures share."""

from collections.abc import Sequence
from math import cos, radians, sin

from .colours import BARK, GOLD, INK, LAMP, PAPER, SEATS, SKIN, SLATE, TIMBER, WHITE, WOOD, Colour, tone
from .picture import Picture, Point, Spot, around, project, starburst, through
from .solids import ball, box, cylinder, disc, lathe, shadow

PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 4: [(-1, -1), (1, 1), (-1, 1), (1, -1)]}
PIPS |= {3: PIPS[2] + PIPS[1], 5: PIPS[4] + PIPS[1], 6: PIPS[4] + [(-1, 0), (1, 0)]}


def die(p: Picture, x: float, y: float, size: float, turn: float, colour: Colour = PAPER, pips: Colour = INK,
        faces: tuple[int, int, int] = (5, 3, 1)) -> None:
    """A rounded cube in mid-tumble, `size` from its centre to a corner. `faces` are its top, left and right."""
    with p.moved(x, y, size / 20, turn):
        corners = through(around(6, 16, 30)) + "z"
        p.line(corners, tone(colour, -0.2), 7)
        p.shape(corners, tone(colour, -0.2))
        for face, angle, light in zip(faces, (0, -120, 120), (0.3, 0, -0.12)):
            c, s = cos(radians(angle)), sin(radians(angle))
            with p.transformed((0.866 * c - 0.5 * s, 0.866 * s + 0.5 * c), (-0.866 * c - 0.5 * s, 0.5 * c - 0.866 * s),
                               (10.2 * s, -10.2 * c)):
                p.rect(-9.6, -9.6, 19.2, 19.2, tone(colour, light), 4.5)
                for u, v in PIPS[face]:
                    p.dot(u * 4.8, v * 4.8, 3.4 if face == 1 else 2.1, pips)


def star(p: Picture, x: float, y: float, radius: float, colour: Colour = GOLD) -> None:
    with p.moved(x, y):
        outline = starburst(5, radius, radius * 0.48, -90)
        p.shape(through(outline), colour)
        p.shape("".join(through([(0, 0), *outline[i:i + 2]]) for i in range(0, 10, 2)), tone(colour, -0.16))


def coin(p: Picture, x: float, y: float, radius: float) -> None:
    """A brass coin on edge, with the square hole of a yeopjeon."""
    with p.moved(x, y, radius / 10):
        p.dot(1.6, 0.6, 10, "#c9831f")
        p.dot(0, 0, 10, GOLD)
        p.ring(0, 0, 7.6, "#e39d26", 1.1)
        p.rect(-2.7, -2.7, 5.4, 5.4, "#a9661c", 0.6)
        p.line("M-8.3-3a9 9 0 0 1 5-5.3", WHITE, 1.1, 0.8)


def coin_stack(p: Picture, x: float, y: float, count: int, radius: float = 4.5) -> None:
    shadow(p, x, y, radius)
    for i in range(count):
        cylinder(p, x + i % 2 * 0.5, y, i * 2, radius, 2, "#eda52b" if i % 2 else GOLD, GOLD)
    disc(p, x + (count - 1) % 2 * 0.5, y, count * 2, radius * 0.62, "#eda52b")


def person(p: Picture, x: float, y: float, shirt: Colour, z: float = 0, scale: float = 1) -> None:
    with p.at(x, y, z, scale):
        shadow(p, 0, 0, 2)
        p.line("M-.9 0v-3M.9 0v-3", SLATE, 1.4)
        p.rect(-2.3, -7.4, 4.6, 5.4, shirt, 1.8)
        p.dot(0, -9.4, 2.4, INK)
        p.oval(-0.3, -8.7, 1.9, 1.7, SKIN)


def pawn(p: Picture, x: float, y: float, z: float, colour: Colour, scale: float = 1) -> None:
    with p.at(x, y, z, scale):
        shadow(p, 0, 0, 4)
        lathe(p, 0, 0, 0, [(4, 0), (4, 1.5), (2.2, 5), (1.4, 11)], colour)
        ball(p, 0, -13.5, 4.4, colour)


def fence(p: Picture, start: Point, end: Point, posts: int, colour: Colour = PAPER, z: float = 0) -> None:
    for rail in (2, 4.5):
        p.rod([(*start, z + rail), (*end, z + rail)], tone(colour, -0.12), 0.9)
    for i in range(posts):
        x, y = (a + (b - a) * i / (posts - 1) for a, b in zip(start, end))
        p.rod([(x, y, z), (x, y, z + 6)], colour, 1.4)


def posts(p: Picture, feet: Sequence[Point], z: float, height: float, colour: Colour = BARK,
          width: float = 1.5) -> None:
    for x, y in feet:
        p.rod([(x, y, z), (x, y, z + height)], colour, width)


def crate(p: Picture, x: float, y: float, z: float = 0, size: float = 8, colour: Colour = TIMBER) -> None:
    for wall in box(p, x, y, z, size, size, size, colour).walls():
        with wall, p.moved(0, 0, size / 8):
            p.line("M-3.3-.7h6.6v-6.6h-6.6zl6.6-6.6", tone(colour, -0.38), 0.7)


def barrel(p: Picture, x: float, y: float, colour: Colour = WOOD, scale: float = 1, z: float = 0) -> None:
    with p.at(x, y, z, scale):
        shadow(p, 0, 0, 3.4)
        lathe(p, 0, 0, 0, [(2.5, 0), (3.3, 3), (3.3, 5.5), (2.4, 8)], colour, sides=10, top=tone(colour, -0.3))


def log(p: Picture, x: float, y: float, z: float, length: float, radius: float = 2.8) -> None:
    """Lies along y, with its sawn end at (x, y)."""
    p.rod([(x, y - length, z + radius), (x, y, z + radius)], BARK, radius * 2.1)
    p.rod([(x, y - length, z + radius * 1.5), (x, y, z + radius * 1.5)], tone(BARK, 0.2), radius * 0.7)
    with p.at(x, y, z + radius):
        p.dot(0, 0, radius * 0.88, TIMBER)
        p.ring(0, 0, radius * 0.42, WOOD, 0.5)


def log_pile(p: Picture, x: float, y: float, length: float) -> None:
    shadow(p, x + 2, y - length / 2, length * 0.55)
    for across, z in ((-5, 0), (0, 0), (5, 0), (-2.5, 4.6), (2.5, 4.6), (0, 9.2)):
        log(p, x + across, y, z, length)


def lantern(p: Picture, x: float, y: float, z: float, colour: Colour, scale: float = 1) -> None:
    with p.at(x, y, z, scale):
        p.glow(0, 0, 6, LAMP)
        p.rect(-1.3, -3.3, 2.6, 6.6, BARK)
        p.oval(0, 0, 2.8, 2.7, colour)
        p.oval(-0.3, 0, 1.2, 2.1, LAMP, 0.7)


def bunting(p: Picture, start: Spot, end: Spot, count: int) -> None:
    (x0, y0), (x1, y1) = project(*start), project(*end)
    shares = [i / (count + 1) for i in range(count + 2)]
    cord = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t + 14 * t * (1 - t)) for t in shares]
    p.line(through(cord), PAPER, 0.5)
    for i, (x, y) in enumerate(cord[1:-1]):
        p.shape(through([(x - 1.9, y), (x + 1.9, y), (x, y + 4.4)]), (*SEATS, GOLD)[i % 5])


def parasol(p: Picture, x: float, y: float, colour: Colour) -> None:
    shadow(p, x, y, 6)
    posts(p, [(x, y)], 0, 4, SLATE)
    cylinder(p, x, y, 4, 4, 1, PAPER)
    posts(p, [(x, y)], 5, 10, SLATE, 0.9)
    lathe(p, x, y, 15, [(8.5, 0), (5, 3.5), (0, 5.5)], colour, PAPER, sides=10)


def produce(p: Picture, x: float, y: float, z: float, fruit: Colour) -> None:
    """A tray heaped with fruit."""
    box(p, x, y, z, 11, 11, 4, TIMBER, BARK)
    for u, v, rise in ((-2.5, -2.5, 5.5), (2.5, -2.5, 5.5), (-2.5, 2.5, 5.5), (2.5, 2.5, 5.5), (0, 0, 9)):
        ball(p, *project(x + u, y + v, z + rise), 3, fruit)


def stool(p: Picture, x: float, y: float, colour: Colour) -> None:
    shadow(p, x, y, 3)
    lathe(p, x, y, 0, [(2.9, 0), (2.2, 5)], colour, sides=8)


def railway(p: Picture, start: int, end: int, y: int) -> None:
    """A track that runs along x."""
    with p.floor():
        p.line("".join(f"M{x} {y - 6}v12" for x in range(start + 3, end, 6)), BARK, 2)
        p.line(f"M{start} {y - 4}H{end}M{start} {y + 4}H{end}", SLATE, 1.1)
