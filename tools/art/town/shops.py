"""The green cards: shops and workshops."""

from itertools import product

from ..kit.buildings import arch, awning, courses, flat_roof, gable, storefront, vault, window, windows
from ..kit.colours import (BARK, BLUE, BRICK, CREAM, FOAM, GLASS, GOLD, INK, LAMP, LEAF, LIME, NAVY, ORANGE, ORCHID,
                           PAPER, PINE, PINK, PURPLE, RED, SAND, SEATS, SKY, SLATE, STEEL, STRAW, TEAL, TIMBER, WHITE,
                           WOOD, tone)
from ..kit.nature import crown, flower, land, smoke, street
from ..kit.picture import Picture, around, through
from ..kit.props import barrel, crate, log_pile, parasol, person, posts, produce
from ..kit.solids import ball, box, cylinder, lathe, prism, shadow


def loaf(p: Picture, scale: float, turn: float) -> None:
    with p.moved(0, 0, scale, turn):
        p.rect(-24, -15, 48, 18, "#b96a2c", 9)
        p.rect(-24, -16, 46, 15, "#e8a049", 7.5)
        p.line("M-14-13q4 2 4 7M-4-13.5q4 2 4 7.5M6-13.5q4 2 4 7.5", CREAM, 2.8)


def bakery(p: Picture) -> None:
    street(p)
    shop = storefront(p, CREAM, ORANGE, LAMP)
    for x in (-23, -14, -5):
        with p.facing_left(x, 9, 4.5):
            loaf(p, 0.17, 0)
    flat_roof(shop, BARK)
    box(p, 11, -19, 27, 6, 6, 11, BRICK, INK)
    smoke(p, 11, -19, 39)
    shadow(p, -8, -6, 12, 27)
    with p.at(-9, -5, 30):
        loaf(p, 1.05, 12)
    box(p, -14, 28, 0, 28, 10, 6, BARK, PAPER)
    for x in (-22, -14, -6):
        with p.at(x, 28, 6.5):
            loaf(p, 0.27, -25)
    for x, y in ((28, -18), (29, -6)):
        barrel(p, x, y, PAPER, 1.2)
    person(p, 28, 25, WHITE, scale=1.4)
    with p.at(28, 25, 16):
        crown(p, [(-2, -2, 2.3), (2, -2, 2.3), (0, -3.5, 2.5), (0, 0, 2)], WHITE)


def cornershop(p: Picture) -> None:
    street(p)
    shop = storefront(p, PAPER, LEAF)
    with shop.left():
        for i, sill in product(range(6), (3.5, 9)):
            p.rect(-19.5 + i * 4.4, -sill - 4, 3.2, 4, (*SEATS, GOLD)[(i + int(sill)) % 5], 0.6)
    gable(shop, 11, BLUE, eave=1)
    sign = box(p, -7, 8, 26, 30, 2, 10, GOLD)
    with sign.left():
        p.shape("M-4-5l-6-3v6zM4-5l6-3v6z", RED)
        p.dot(0, -5, 4.2, RED)
        p.line("M-2-3q4 0 3-4", WHITE, 1.2)
    machine = box(p, 26, -12, 0, 11, 8, 18, RED)
    with machine.left():
        window(p, 0, 7, 6.5, 7, FOAM)
        p.rect(-3, -4, 6, 2, INK)
    freezer = box(p, -22, 24, 0, 15, 8, 7, WHITE, SKY)
    with freezer.left():
        p.rect(-7.5, -4.5, 15, 2, PINK)
    produce(p, -4, 26, 0, ORANGE)
    parasol(p, 30, 29, GOLD)


def dairy(p: Picture) -> None:
    land(p)
    shadow(p, 18, -22, 10)
    lathe(p, 18, -22, 0, [(9, 0), (9, 10)], WHITE)
    lathe(p, 18, -22, 10, [(9, 0), (9, 10)], SKY)
    lathe(p, 18, -22, 20, [(9, 0), (9, 5), (4.6, 15), (4.6, 20)], WHITE)
    cylinder(p, 18, -22, 40, 5.4, 3, BLUE)
    shed = box(p, -17, -6, 0, 30, 34, 19, WHITE)
    with shed.right():
        windows(p, 3, 10, 6, 5, 6, GLASS, BLUE)
    gable(shed, 13, BLUE, along_y=True)
    with shed.left():
        p.shape("M-15-16q8-1 6 5t-6 3M15-3q-7 1-6-4t6-3M-3-24q3-4 6 0t-2 5-4-5", INK)
        arch(p, 0, 0, 10, 14, WOOD)
    for x, y in ((-26, 24), (-16, 27)):
        shadow(p, x, y, 3.4)
        lathe(p, x, y, 0, [(3.4, 0), (3.4, 7), (2, 9.5), (2.6, 11.5)], STEEL, sides=10)
    shadow(p, 20, 17, 13)
    prism(p, [(19, 17), *((19 + u, 17 + v) for u, v in around(14, 14, 92, 300))], 0, 10, GOLD, "#ffd45c")
    for x, y, radius in ((-7, 6, 2.2), (9, 4, 2.6), (14, 9, 1.5), (-2, 2, 1.4), (-5, 17, 1.7), (12, 17, 2)):
        p.oval(x, y, radius, radius * 0.7, "#dd9526")


def joinery(p: Picture) -> None:
    land(p, "#c4d077")
    shed = box(p, -12, -15, 0, 42, 30, 20, WOOD)
    for wall, length in zip(shed.walls(), (42, 30)):
        with wall:
            courses(p, length, 20)
    gable(shed, 13, PINE)
    with shed.left():
        p.rect(-16, -15, 18, 15, tone(BARK, -0.4))
        window(p, 12, 6, 7, 7, LAMP, TIMBER)
    log_pile(p, 26, -10, 20)
    bench = box(p, -10, 24, 0, 40, 11, 7, BARK, TIMBER)
    with p.facing_left(-16, 24, bench.top):
        teeth = zip(around(9, 14, 180, 180), around(9, 17.5, 196, 180))
        p.shape(through([*(point for tooth in teeth for point in tooth), (14, 0)]), SLATE)
        arch(p, 0, 0, 26, 13, STEEL)
        arch(p, 0, 0, 8, 4, RED)
    box(p, 6, 24, 7, 16, 7, 2, STRAW)
    shadow(p, 27, 18, 6)
    posts(p, [(23, 14), (31, 14), (23, 22), (31, 22)], 0, 7, BRICK, 1.8)
    box(p, 27, 18, 7, 10, 10, 1.6, ORANGE)
    posts(p, [(23, 14), (27, 14), (31, 14)], 9, 9, BRICK, 1.6)
    box(p, 27, 14, 16, 10, 1.6, 3.4, ORANGE)


def fruitstall(p: Picture) -> None:
    street(p)
    posts(p, [(-31, -16), (23, -16)], 0, 36)
    box(p, -4, -5, 0, 56, 16, 10, WOOD)
    for z, y, fruits in ((10, -4, (ORANGE, PURPLE, LIME, RED)), (4, 11, (RED, GOLD, ORANGE, PURPLE))):
        if z < 10:
            box(p, -4, 11, 0, 56, 16, z, WOOD)
        for i, fruit in enumerate(fruits):
            produce(p, -24 + i * 13.4, y, z, fruit)
    posts(p, [(-31, -2), (23, -2)], 10, 21)
    awning(p, -4, -17, 37, 58, LEAF, 15, 9)
    for x, y in ((-12, 31), (32, -6)):
        shadow(p, x, y, 5)
        with p.at(x, y, 5):
            ball(p, 0, 0, 6.6, LEAF)
            p.line("M-1-6q-6 6-1 12M0-6v12.2M1-6q6 6 1 12", tone(PINE, -0.3), 1.1)
    shadow(p, 29, 29, 6)
    with p.at(29, 29, 12):
        for radius, colour in ((14, PINE), (12.4, PAPER), (11.2, RED)):
            p.shape(through(around(13, radius, 0, 195)), colour)
        p.line("M-6 3v1M-2 6v1M2.5 6v1M6 3v1M0 2v1", INK, 1.1)


def florist(p: Picture) -> None:
    street(p)
    shop = storefront(p, "#ffe3ea", "#ee6a9f")
    flat_roof(shop, TEAL)
    lathe(p, -5, -6, 27, [(5, 0), (7, 6)], BRICK, top=BARK)
    for x, y, colour, scale in ((-9, -1, GOLD, 2.2), (0, -10, ORCHID, 2.2), (-5, -6, RED, 2.7)):
        flower(p, x, y, colour, scale, 31)
    for x, y, colour in ((29, -22, GOLD), (-27, 26, RED), (29, -4, ORCHID), (-12, 28, GOLD), (3, 30, WHITE),
                         (31, 15, RED), (22, 31, PURPLE)):
        shadow(p, x, y, 3.5)
        lathe(p, x, y, 0, [(2.6, 0), (3.8, 5)], BRICK, sides=8, top=LEAF)
        for u, v, size in ((-2.5, 1, 0.95), (1.5, -2, 0.95), (1, 1, 1.1)):
            flower(p, x + u, y + v, colour, size, 4)


def warehouse(p: Picture) -> None:
    street(p, "#cfcdd0")
    for x in (-20, 8):
        shed = box(p, x, -12, 0, 28, 38, 21, SAND)
        vault(shed, 10, BLUE, GLASS, along_y=True)
        with shed.left():
            p.rect(-10, -17, 20, 17, GOLD)
            p.rect(-8.5, -15.5, 17, 15.5, INK if x > 0 else PAPER)
            courses(p, 17, 16, 2.5)
            p.dot(0, -23.5, 2.2, NAVY)
    with shed.right():
        windows(p, 4, 8.5, 12, 5, 4)
    for x, y, z in ((-28, 22, 0), (-17, 22, 0), (-23, 22, 10), (-15, 33, 0), (31, -20, 0)):
        crate(p, x, y, z, 10)
    truck = box(p, 26, 24, 2, 14, 9, 6, ORANGE)
    posts(p, [(22, 20), (30, 20), (22, 28), (30, 28)], 8, 8, INK, 0.9)
    box(p, 26, 24, 16, 10, 9, 1, ORANGE)
    with truck.left():
        p.line("M-4 0h.01M4 0h.01", INK, 5)
        p.line("M-8-17v16h-9", SLATE, 1.4)
    crate(p, 12, 24, 4, 9)


PICTURES = (bakery, cornershop, dairy, joinery, fruitstall, florist, warehouse)
