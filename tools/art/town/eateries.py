"""The red cards: places to eat and drink."""

from ..kit.boats import clam, jetty
from ..kit.buildings import awning, courses, flat_roof, hanok, steps, storefront, tiled_roof, vault, window
from ..kit.colours import (BARK, BLUE, BRICK, CREAM, FOAM, GOLD, INK, LAMP, LIME, ORANGE, PAPER, PINK, PURPLE, RED, SKY,
                           SLATE, STEEL, STONE, STRAW, TEAL, TIMBER, WHITE, WOOD, tone)
from ..kit.nature import flame, land, sea, smoke, street, tree
from ..kit.picture import Picture, around
from ..kit.props import barrel, lantern, person, stool
from ..kit.solids import ball, box, cone, cylinder, disc, lathe, shadow


def teahouse(p: Picture) -> None:
    land(p)
    tree(p, -30, 22, 1.1, PINK)
    box(p, -8, -14, 0, 46, 32, 3, STONE)
    tiled_roof(hanok(p, -8, -14, 38, 24, 3), 15)
    steps(p, -8, 2, 12, 1, STONE)
    for x, y in ((26, -24), (29, -14)):
        barrel(p, x, y, BARK, 1.15)
    shadow(p, 22, 22, 13)
    cylinder(p, 22, 22, 0, 14, 2.5, WOOD)
    celadon = "#8fd3bd"
    with p.at(23, 19, 3, 1.15):
        p.ring(10, -9, 5, tone(celadon, -0.25), 2.2)
        p.line("M-8-5q-6-1-6.5-7l-2-1.5", celadon, 3.2)
        ball(p, 0, -8, 11, celadon, 0.85)
        p.oval(0, -15.5, 5.5, 2.2, TEAL)
        p.dot(0, -17.6, 1.8, PAPER)
        p.line("M-7-6q7 4 14 0", WHITE, 1.2, dashes=".1 2.6")
    lathe(p, 20, 32, 2.5, [(1.8, 0), (3.2, 4)], WHITE, top=LIME)


def grillhouse(p: Picture) -> None:
    street(p)
    shop = storefront(p, BRICK, INK, LAMP)
    flat_roof(shop, SLATE)
    with p.at(-7, -8, 38), p.moved(0, 0, 1, -14):
        p.line("M-22 0h44", PAPER, 4.5)
        p.line("M-23-2.5h.01M-23 2.5h.01M23-2.5h.01M23 2.5h.01", PAPER, 6)
        p.rect(-15, -11, 30, 22, "#96371f", 9)
        p.rect(-15, -11, 28, 18, "#d2602f", 8)
        p.line("M-8-6l3 8M-2-7l3 9M4-6l3 8", "#7c2c1c", 1.6)
    lantern(p, -27, 12, 14, RED)
    lantern(p, -10, 12, 14, RED)
    for x, y in ((-18, 26), (2, 30), (31, 2)):
        stool(p, x, y, RED)
    with p.at(27, 26):
        shadow(p, 0, 0, 9)
        cylinder(p, 0, 0, 0, 7, 7, SLATE)
        cylinder(p, 0, 0, 7, 12, 1.5, STEEL)
        disc(p, 0, 0, 8.5, 9.6, INK)
        disc(p, 0, 0, 8.5, 8, ORANGE)
        with p.floor(8.5):
            p.line("M-7-4h14M-8 0h16M-7 4h14", INK, 0.9)
            p.line("M-4-3v7M1-1v7", "#96371f", 3.4)
        flame(p, 0, -7, 8.5, 1.05)


def oysterbar(p: Picture) -> None:
    sea(p)
    jetty(p, -4, -4, 60, 58)
    hut = box(p, -12, -16, 5.6, 36, 24, 17, WHITE)
    with hut.left():
        courses(p, 36, 18)
        window(p, 0, 4, 28, 10, LAMP, TEAL)
    with hut.right():
        p.ring(0, -10, 4, RED, 2.6)
        p.line("M-4-10h.01M4-10h.01M0-14h.01M0-6h.01", WHITE, 2.6)
    flat_roof(hut, TEAL)
    awning(p, -12, -4, 22, 36, TEAL, 4)
    clam(p, -7, -11, 27.5, 1, "#a79fc4")
    with p.at(0, 0, 5.6):
        for x in (-24, -13):
            stool(p, x, 10, RED)
        barrel(p, 18, -20)
        cylinder(p, 11, 12, 0, 2, 5, BARK)
        cylinder(p, 11, 12, 5, 10, 1.5, FOAM)
        for u, v in around(5, 6):
            with p.at(11 + u, 12 + v, 7):
                p.oval(0, 0, 4, 2.4, SLATE)
                p.oval(0, -0.4, 2.8, 1.5, CREAM)
        ball(p, -1, 3.5, 2, GOLD)


def dumpling(p: Picture, x: float, y: float, z: float, scale: float) -> None:
    with p.at(x, y, z, scale):
        p.shape("M-2-10c-12 5-10 12 2 12s14-7 2-12l1-2.5h-6z", "#e3cdb4")
        p.shape("M-2-10c-12 5-9 11 1 10.5s11-6 2.5-10.5l.5-2.5h-5z", WHITE)
        p.line("M-1.5-9l-3.5 4M0-9v4.5M1.5-9l3 4", "#d5b99a", 0.8)


def steamers(p: Picture, x: float, y: float, radius: float, count: int) -> None:
    shadow(p, x, y, radius)
    for tier in range(count):
        cylinder(p, x, y, tier * 5.5, radius - 0.3, 4, STRAW)
        cylinder(p, x, y, tier * 5.5 + 4, radius, 1.5, WOOD, TIMBER)
    disc(p, x, y, count * 5.5, radius - 1.4, WOOD)


def dumplings(p: Picture) -> None:
    street(p)
    hall = hanok(p, -12, -16, 38, 24, pillars=RED)
    tiled_roof(hall, 13, "#c9483c", 5)
    steamers(p, 27, -18, 7, 4)
    cone(p, 27, -18, 22, 7, 5, STRAW)
    smoke(p, 27, -18, 28)
    steamers(p, -20, 24, 7, 2)
    dumpling(p, -20, 24, 11, 0.75)
    steamers(p, 21, 21, 15, 2)
    for x, y in ((13, 22), (22, 13), (25, 25)):
        dumpling(p, x, y, 11.5, 1.05)


def streetcart(p: Picture) -> None:
    street(p, "#b9b7c4")
    p.glow(-10, 8, 52, LAMP, 0.7, 0.5)
    tent = box(p, -4, -9, 0, 52, 30, 29, ORANGE)
    with tent.right():
        p.rect(-15, -7, 30, 7, BLUE)
        window(p, 0, 12, 20, 13, LAMP, PAPER)
    with tent.left():
        p.rect(-23, -27, 46, 27, "#ffd77d")
    person(p, -8, 7, PURPLE, 5, 1.6)
    vault(tent, 11, "#f4602e", PAPER)
    awning(p, -4, 6, 29.5, 52, RED, 2, 11)
    cart = box(p, -4, 12, 3, 44, 13, 9, BLUE, STEEL)
    with cart.left():
        for x in (-13, 13):
            p.dot(x, -1.5, 5, INK)
            p.dot(x, -1.5, 3.2, STEEL)
            p.dot(x, -1.5, 1, INK)
    box(p, -14, 12, 12, 17, 9, 1.5, SLATE, RED)
    with p.floor(13.5):
        p.line("M-20 10l3 1M-15 14l3-1M-12 10h3M-19 14h2", CREAM, 1.3)
    cylinder(p, 6, 12, 12, 5, 3.5, STEEL, STRAW)
    for lean in (-4, 0, 4):
        p.rod([(6, 12, 15), (6 + lean, 12, 24)], TIMBER, 1.8)
    lantern(p, 25, 7, 20, RED, 1.3)
    for x, y, colour in ((-22, 30, RED), (-2, 31, GOLD), (18, 30, RED), (31, 14, SKY)):
        stool(p, x, y, colour)


PICTURES = (teahouse, grillhouse, oysterbar, dumplings, streetcart)
