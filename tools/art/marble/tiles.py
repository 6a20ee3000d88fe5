"""The wonders and the special tiles: single objects that stand on the board."""

from itertools import product
from math import sin

from ..kit.boats import clam, fish
from ..kit.buildings import big_top, lighthouse, steps, tiled_roof
from ..kit.colours import (BARK, BLUE, CORAL, FOAM, GLASS, GOLD, GRASS, INK, LAMP, MINT, NAVY, ORANGE, ORCHID, PAPER,
                           PINK, RED, SHADOW, SKY, SLATE, STEEL, STONE, TEAL, WATER, WHITE, WOOD, tone)
from ..kit.nature import bush, coral, crystal, palm, rock, shoal, sparkle
from ..kit.picture import Picture, around, through
from ..kit.props import coin, coin_stack, die, lantern, person, posts
from ..kit.solids import Block, ball, box, cylinder, disc, lathe, shadow


def spring(p: Picture) -> None:
    shadow(p, -2, 0, 22)
    lathe(p, 0, 0, 0, [(23, 0), (25, 8)], STEEL)
    disc(p, 0, 0, 8, 21.5, BLUE)
    disc(p, 1, 1, 8, 20, WATER)
    disc(p, 0, 0, 8, 8, FOAM, 0.7)
    lathe(p, 0, 0, 8, [(5, 0), (3, 6), (3, 15), (13, 22)], STEEL)
    disc(p, 0, 0, 30, 11, WATER)
    p.glow(0, -50, 26, GLASS)
    for mirror in (False, True):
        with p.moved(0, 0, mirror=mirror):
            for colour, width in ((SKY, 4), (FOAM, 1.6)):
                p.line("M0-31q0-36 10-32q7 3 8 16M16-28q7 3 8 20M6-23q2 5 2 21", colour, width)
            p.dot(19, -40, 2, SKY)
    p.line("M0-32v-36", SKY, 5)
    p.line("M0-32v-36", FOAM, 2.4)
    bush(p, -2, 26, 1.3, bloom=PINK)
    bush(p, 26, 0, 1.1, bloom=WHITE)
    sparkle(p, -28, -58, 6)
    sparkle(p, 29, -52, 4)


def isle(p: Picture) -> None:
    cylinder(p, 0, 0, -2, 24, 2, "#2fc4cf")
    shoal(p, 0, 0, 19, 5)
    coral(p, -3, -3, 2.9, "#ff6f7d", 5)
    coral(p, -7, 13, 1.3, GOLD, 3)
    coral(p, 14, -6, 1.4, ORCHID, 3)
    clam(p, 12, 12, 3, 0.7, PINK)
    fish(p, -35, -50, 1, ORANGE, 15)
    for x, y, radius in ((28, -58, 3), (34, -66, 2), (-24, -64, 2.2)):
        p.ring(x, y, radius, SKY, 1.2)


def grotto(p: Picture) -> None:
    shadow(p, -3, -1, 22)
    rock(p, -3, -3, 25, 44, "#8478ab", top=GRASS, taper=0.42)
    rock(p, 17, -10, 10, 20, "#74699c")
    p.shape("M-18 11q-2-36 16-39q18 3 17 39q-16 5-33 0", "#251c47")
    p.glow(-1, -2, 20, ORCHID, 0.9)
    p.shape("M-11-22l2 8 3-12 3 7 3-9 4 10 3-6z", "#8478ab")
    p.oval(-1, 11, 17, 4.5, SKY)
    crystal(p, 8, 9, 1.3, "#8ff0ff")
    crystal(p, -4, 21, 1.35, ORCHID)
    crystal(p, 21, -2, 1.1, PINK)
    crystal(p, -2, -4, 1.2, ORCHID, 43)
    sparkle(p, -26, -48, 5)


def beacon(p: Picture) -> None:
    shadow(p, 0, 0, 20)
    rock(p, 0, 0, 21, 9, STONE, top=GRASS, taper=0.8)
    for mirror in (False, True):
        with p.moved(0, -58, mirror=mirror):
            for reach in (46, 34, 22):
                p.shape(through([(0, 0), (reach, -reach / 4), (reach, reach / 4)]), GOLD, 0.3)
    with p.at(0, 0, 7):
        lighthouse(p, 1.22)
    rock(p, 17, 6, 6, 7)


def start(p: Picture) -> None:
    shadow(p, 0, 0, 18)
    cylinder(p, 0, 0, 0, 20, 4, STONE)
    cylinder(p, 0, 0, 4, 15, 4, TEAL)
    p.line("M-6-8v-60", WOOD, 3.4)
    ball(p, -6, -70, 4, GOLD)
    hem = [(-4 + i * 8, -65 + 3 * sin(i * 1.3)) for i in range(6)]
    p.line(through(hem + [(x, y + 28) for x, y in reversed(hem)]) + "z", SLATE, 1.6)
    for column, row in product(range(5), range(4)):
        edges = [(x, y + row * 7) for x, y in hem[column:column + 2]]
        p.shape(through(edges + [(x, y + 7.1) for x, y in reversed(edges)]), INK if (column + row) % 2 else WHITE)
    coin_stack(p, 17, 3, 4, 6)
    coin(p, -17, -4, 10)


def island(p: Picture) -> None:
    cylinder(p, 0, 0, -2, 24, 2, WATER)
    shoal(p, 0, 0, 18, 6)
    palm(p, -7, -1, 2.15, 6)
    person(p, 10, 1, RED, 6, 1.5)
    with p.at(6, 19, 1), p.moved(0, 0, 1, -25):
        p.rect(-6, -3, 10, 6, MINT, 2.4)
        p.rect(3, -1.3, 5, 2.6, MINT)
        p.rect(7, -1.3, 2, 2.6, BARK)
        p.rect(-4, -1, 6, 2, PAPER)
    p.shape("M20 8q1-7 8-10q-1 5 1 9z", SLATE)


def festival(p: Picture) -> None:
    for x, y, radius, colour in ((-30, -58, 15, PINK), (31, -60, 13, SKY)):
        with p.moved(x, y):
            p.line("".join(through([(u * 0.45, v * 0.45), (u, v)]) for u, v in around(10, radius)), colour, 2.2)
            p.dot(0, 0, 2.4, WHITE)
    big_top(p, 0, 0, 1.55)
    lantern(p, -12, 22, 18, ORANGE, 1.4)
    lantern(p, 22, -12, 18, ORANGE, 1.4)


def portal(p: Picture) -> None:
    shadow(p, 0, 0, 20)
    cylinder(p, 0, 0, 0, 22, 4, "#8d86a3")
    disc(p, 0, 0, 4, 15, ORCHID, 0.7)
    p.glow(0, -37, 41, ORCHID, 0.7)
    with p.transformed((0.88, 0), (0, 1), (0, -37)):
        p.ring(3, 0, 29, NAVY, 9)
        p.dot(0, 0, 27, "#5b34b8")
        p.glow(0, 0, 26, SKY, 1)
        for turn in range(0, 360, 72):
            with p.moved(0, 0, 1, turn):
                p.shape("M0 0q14-14 25 6q-1-28-25-6", "#e9c8ff", 0.85)
        p.glow(0, 0, 11, WHITE, 1)
        p.ring(0, 0, 29, "#aaa3c4", 8)
        p.line("".join(through([(u * 25, v * 25), (u * 33, v * 33)]) for u, v in around(10, 1)), SLATE, 0.8)
        for u, v in around(10, 29, 18):
            sparkle(p, u, v, 3.2, "#b9fff0")
    crystal(p, -3, 21, 0.9, ORCHID)
    crystal(p, 21, -3, 0.9, SKY)


def shrine(p: Picture) -> None:
    shadow(p, 0, 0, 20)
    box(p, 0, 0, 0, 34, 34, 5, STONE, casts_shadow=False)
    steps(p, 0, 17, 14, 2, STONE)
    posts(p, [(-13, 13), (13, -13)], 5, 42, RED, 4.6)
    cylinder(p, 0, 0, 5, 9, 2, RED)
    p.glow(0, -21, 22, GOLD, 0.9)
    die(p, 0, -17, 13, 12, GOLD)
    tiled_roof(Block(p, 0, 0, 46, 30, 28, 0, RED), 17, "#3a7f8c")
    ball(p, 0, -67, 3, GOLD)


def tax(p: Picture) -> None:
    shadow(p, 0, 0, 20)
    sack = "#c9955a"
    p.shape("M-8-46c-30 18-30 54 8 54s38-36 8-54l8-15q-6 3-9-2q-7 5-13 0q-4 5-10 2z", tone(sack, -0.22))
    p.shape("M-8-46c-30 18-28 50 4 50s32-30 8-50l3-17q-7 5-13 0q-4 5-10 2z", sack)
    p.line("M-10-46q10 3 20 0M6-45l9 8M6-45l12 2", RED, 3)
    p.dot(-3, -17, 14, PAPER)
    p.shape("M-12-10l-2-14 6.5 5 4.5-8 4.5 8 6.5-5-2 14z", RED)
    coin_stack(p, 22, -2, 5, 6.5)
    coin_stack(p, 17, 10, 2, 6)
    coin(p, -25, 0, 8)


def fate(p: Picture) -> None:
    shadow(p, 0, 0, 17)
    p.glow(0, -36, 42, ORCHID, 0.5)
    for turn, colour in ((-24, TEAL), (24, CORAL), (0, "#5b3fb5")):
        with p.moved(turn * 0.2, 2, 1, turn):
            p.rect(-19.8, -64.8, 39.6, 59.6, SHADOW, 5.5, 0.35)
            p.rect(-19, -64, 38, 58, PAPER, 5)
            p.rect(-16, -61, 32, 52, colour, 3)
            p.line("M-13-58h26v46h-26z", GOLD, 0.8)
    p.glow(0, -33, 15, LAMP, 0.6)
    sparkle(p, 0, -33, 17, GOLD)
    sparkle(p, 0, -33, 8, WHITE)
    for x, y, size in ((-8, -49, 3), (8, -17, 3), (-33, -68, 5), (34, -68, 6)):
        sparkle(p, x, y, size)


PICTURES = (spring, isle, grotto, beacon, start, island, festival, portal, shrine, tax, fate)
