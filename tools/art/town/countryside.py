"""The blue cards: fields, woods and fishing boats."""

from itertools import product

from ..kit.boats import fish, hull
from ..kit.buildings import courses, flag, flat_roof, gable, window, windows
from ..kit.colours import (BARK, BLUE, CREAM, FOAM, GOLD, GRASS, INK, LAMP, LEAF, NAVY, ORANGE, ORCHID, PAPER, PINE,
                           PINK, RED, SAND, SLATE, SOIL, STEEL, STONE, STRAW, TEAL, TIMBER, WATER, WHITE, WOOD, tone)
from ..kit.nature import flower, land, patch, pine, rock, sea, smoke, trail, tree
from ..kit.picture import Picture, far_to_near
from ..kit.props import fence, log_pile, person, produce, railway
from ..kit.solids import ball, box, cone, cylinder, disc, lathe, loft, shadow


def paddy(p: Picture) -> None:
    land(p)
    rows = range(-12, 13, 8)
    for x, y, z, ripe in ((-19, -19, 8, True), (19, -19, 4, True), (-19, 19, 4, False), (19, 19, 1, False)):
        box(p, x, y, 0, 36, 36, z + 1, SOIL, GRASS, casts_shadow=False)
        with p.at(x, y, z + 1):
            patch(p, 0, 0, 31, 31, "#c99a3e" if ripe else "#7fd0dc")
            for u, v in far_to_near(product(rows, rows)):
                with p.at(u, v):
                    if ripe:
                        p.line("M0 0q0-5-3-7M0 0v-9M0 0q0-5 3-7", STRAW, 1.3)
                        p.line("M-3-7l-1.5 1.5M0-9l2 .5M3-7l1.5 1.5", LAMP, 1.9)
                    else:
                        p.line("M0 0l-2-3.5M0 0v-5M0 0l2-3.5", LEAF, 1.1)
    with p.at(-4, -4, 8, 1.25):
        p.line("M0 0v-24M-13-18l26-2", BARK, 1.5)
        p.shape("M-10-20.5l20-1.5v5l-6 .5 1 9h-10l1-8.5-6 .5z", RED)
        p.rect(0, -13.5, 3, 3, GOLD)
        ball(p, 0, -25, 4.2, CREAM)
        p.line("M-1.6-24.6h.01M1.4-24.6h.01", INK, 1.1)
        cone(p, 0, 0, 30.5, 6, 7, STRAW)
    with p.at(24, 24, 1):
        p.line("M-1 0v-7M1.5 0v-7", INK, 0.6)
        p.shape("M-4-10q6-4 11 4q-9 2-11-4", WHITE)
        p.line("M-3-10q-2-2 0-4t-1.5-3", WHITE, 1.7)
        p.shape("M-5-18l-4 1.5 4 .3z", ORANGE)


def cow(p: Picture, x: float, y: float, scale: float, mirror: bool = False) -> None:
    with p.at(x, y, 0, scale, mirror):
        shadow(p, -1, 0, 6)
        p.line("M-4 0v-5M6-1v-5", STEEL, 2.2)
        p.line("M-1.5 1v-6M8 0v-5", WHITE, 2.3)
        p.line("M9.5-11q3 1 2.5 6", INK, 0.8)
        p.rect(-6, -13, 16, 10, WHITE, 4.5)
        p.shape("M0-13h5q0 5-3 4.5t-2-4.5M9.9-9q-5 0-3.5 5.6q3.8-1 3.5-5.6", INK)
        p.line("M-9-15l-.8-3M-4-15l.8-3", STRAW, 1.3)
        p.oval(-6.5, -14, 6.4, 1.3, INK)
        p.rect(-10.3, -16, 7.6, 9, PAPER, 3)
        p.oval(-6.5, -8, 4.2, 2.7, PINK)
        p.line("M-8.3-12.3h.01M-4.8-12.3h.01", INK, 1.3)


def pasture(p: Picture) -> None:
    land(p)
    fence(p, (-36, -10), (-36, 35), 6)
    barn = box(p, -14, -20, 0, 26, 26, 17, RED)
    with barn.right():
        courses(p, 26, 17)
        windows(p, 2, 11, 6, 4, 4, INK)
    gable(barn, 13, SLATE, along_y=True)
    with barn.left():
        p.line("M-6 0v-13h12v13zl12-13M6 0l-12-13", WHITE, 1.2)
        window(p, 0, 18, 4, 4, INK)
    fence(p, (2, -36), (36, -36), 5)
    shadow(p, 18, -23, 7)
    lathe(p, 18, -23, 0, [(7, 0), (7, 5), (4.5, 11), (0, 15)], STRAW)
    cow(p, -16, 22, 1.15, mirror=True)
    cow(p, 22, 10, 1.5)
    for x, y in ((8, 33), (33, -14), (31, 32)):
        flower(p, x, y, WHITE, 0.7)


def pinewood(p: Picture) -> None:
    land(p, "#82c06a")
    trail(p, "M34 16q-22 2-26-12", SAND)
    for x, y, scale in ((-27, -13, 1.4), (-6, -29, 1.55), (-28, 8, 1.4), (12, -27, 1.3), (-6, -1, 1.7), (-26, 28, 1.1),
                        (29, -22, 1.15)):
        pine(p, x, y, scale, PINE if x + y < -10 else "#36a064")
    log_pile(p, 10, 32, 16)
    cylinder(p, 29, 6, 0, 4, 4, BARK, TIMBER)
    with p.at(29, 6, 4):
        p.line("M1-3l8-7", WOOD, 1.5)
        p.shape("M-1-5l2.5-2 3 6q-3 2-6 0z", STEEL)


def quarry(p: Picture) -> None:
    land(p, "#dcc9a6")
    rock(p, -6, -26, 13, 34, "#948da0", top=GRASS)
    rock(p, -19, -15, 18, 38, "#a59eac", top=GRASS, taper=0.45)
    for x, y, width, depth, height in ((1, -20, 24, 20, 17), (-21, 0, 20, 20, 15), (-4, -3, 14, 14, 8),
                                       (22, -26, 18, 18, 10), (-27, 18, 14, 14, 7)):
        cut = box(p, x, y, 0, width, depth, height, STONE, PAPER)
        with cut.left():
            courses(p, width, height, 5)
    p.rod([(26, -28, 10), (26, -28, 44)], ORANGE, 2.6)
    p.rod([(26, -34, 38), (26, -28, 46), (26, 0, 38)], INK, 0.6)
    p.rod([(26, -35, 38), (26, 0, 38)], GOLD, 2.6)
    p.rod([(26, -2, 38), (26, -2, 18)], INK, 0.7)
    shadow(p, 26, -2, 5)
    box(p, 26, -2, 11, 9, 9, 7, STEEL)
    railway(p, -17, 38, 24)
    loft(p, [[(14 + u * size, 24 + v * size, z) for u, v in ((-9, -6), (9, -6), (9, 6), (-9, 6))]
             for size, z in ((0.8, 3), (1, 12))], [ORANGE], BARK)
    for x in (10, 17):
        rock(p, x, 24, 4.6, 6, STEEL, 12)
        with p.facing_left(x, 29.5, 2.5):
            p.dot(0, 0, 2.6, INK)
            p.dot(0, 0, 1, STEEL)


def orchard(p: Picture) -> None:
    land(p)
    for x, y, scale in ((-26, -6, 1.5), (-6, -26, 1.55), (-22, 24, 1.35), (24, -22, 1.35), (8, 8, 1.75)):
        disc(p, x, y, 0, 8, SOIL, 0.6)
        tree(p, x, y, scale, "#66b84a" if x + y > -10 else tone(LEAF, -0.08), RED)
    p.rod([(22, 4, 0), (17, 4, 21)], TIMBER, 1.2)
    p.rod([(22, -1, 0), (17, -1, 21)], TIMBER, 1.2)
    for rung in range(1, 5):
        p.rod([(22 - rung, 4, rung * 4.2), (22 - rung, -1, rung * 4.2)], TIMBER, 1)
    produce(p, 14, 30, 0, RED)
    produce(p, 30, 20, 0, RED)


def flowerfield(p: Picture) -> None:
    land(p)
    shadow(p, -22, -22, 9)
    lathe(p, -22, -22, 0, [(8, 0), (5.5, 22)], PAPER, sides=8)
    cone(p, -22, -22, 22, 7, 10, RED)
    for turn in range(20, 360, 90):
        with p.moved(-2, -43, 1, turn):
            p.rect(0, -19, 5, 14, TIMBER)
            p.line("M0 0v-19h5v14h-5M0-10h5M0-14.5h5", BARK, 0.7)
    for y, colour in ((-28, ORCHID), (-13, GOLD), (2, RED), (16, WHITE), (30, "#f566a4")):
        first = -32 if y > 0 else 0
        trail(p, f"M{first} {y}H32", LEAF, 9)
        for x in range(first, 33, 8):
            flower(p, x, y + 1, colour, 1.55)


def skiff(p: Picture) -> None:
    sea(p)
    rock(p, -16, -29, 7, 10)
    rock(p, -4, -32, 4, 5)
    with p.at(-10, 10):
        hull(p, 52, 22, 8, RED)
        box(p, 9, 0, 8, 4, 17, 1, WOOD)
        cylinder(p, -17, 0, 8, 3.4, 5, BLUE, NAVY)
        person(p, -3, 0, GOLD, 8, 2)
        cone(p, -3, 0, 30, 6.5, 6, STRAW)
    p.line("M-19-19q22-36 54-24", BARK, 1.4)
    p.line("M35-43l7 19", WHITE, 0.7)
    p.oval(44, 3, 10, 3.6, FOAM, 0.8)
    p.oval(44, 2.6, 6.5, 2, WATER)
    fish(p, 44, -13, 1.35, ORANGE, 78)
    for x, y in ((33, -6), (55, -5), (57, -11)):
        p.dot(x, y, 1.2, FOAM)


def trawler(p: Picture) -> None:
    sea(p, "#2f96d6")
    with p.at(0, 0):
        hull(p, 76, 28, 12, NAVY)
    cabin = box(p, -18, 0, 12, 22, 17, 13, WHITE)
    for wall, count in zip(cabin.walls(), (3, 2)):
        with wall:
            windows(p, count, 6.5, 6, 4.4, 4.4, BLUE)
    flat_roof(cabin, RED)
    cylinder(p, -21, 0, 27, 3.5, 10, GOLD, INK)
    smoke(p, -21, 0, 38, 0.9)
    p.rod([(6, 0, 12), (6, 0, 54)], PAPER, 2)
    p.rod([(6, 0, 26), (24, -24, 42)], ORANGE, 2)
    p.rod([(36, 0, 17), (6, 0, 52), (24, -24, 42), (24, -24, 34)], SLATE, 0.6)
    flag(p, 6, 0, 54, RED, 7)
    for x, y in ((14, 5), (22, 0)):
        box(p, x, y, 13, 7, 7, 4, ORANGE, FOAM)
    with p.at(24, -24, 34):
        p.shape("M0 0c-16 14-11 24 0 24s16-10 0-24", TEAL)
        for x, y, turn in ((-2, 11, -40), (3, 15, 200), (-2, 19, 10)):
            fish(p, x, y, 0.7, STEEL, turn)
        p.line("M0 0q-9 14-4 23M0 0q9 14 4 23M0 0v24M-7 9q7 3 14 0M-10 17q10 4 20 0", PAPER, 0.5)
    with p.facing_left(-8, 14, 7):
        p.ring(0, 0, 3, WHITE, 2)
        p.line("M-3 0h.01M3 0h.01M0-3h.01M0 3h.01", RED, 2)


PICTURES = (paddy, pasture, pinewood, quarry, orchard, flowerfield, skiff, trawler)
