"""The landmarks that win the game."""

from ..kit.boats import jetty, sailboat
from ..kit.buildings import arch, awning, big_top, flag, flat_roof, gable, lighthouse, window, windows
from ..kit.colours import (BARK, BLUE, BRICK, CORAL, CREAM, FOAM, GLASS, GOLD, INK, LAMP, LEAF, NAVY, ORCHID, PAPER,
                           PAVING, PINK, PURPLE, RED, ROAD, SAND, SEATS, SHADOW, SKY, SLATE, SNOW, STEEL, STONE, TEAL,
                           WHITE, tone)
from ..kit.nature import crown, land, patch, sea, smoke, street, trail, tree
from ..kit.picture import Picture, around, through
from ..kit.props import barrel, crate, person
from ..kit.solids import ball, box, cone, cylinder, disc, dome, facet, lathe, prism, shadow


def station(p: Picture) -> None:
    land(p)
    box(p, 0, -10, 0, 70, 36, 2, PAVING)
    hall = box(p, -2, -16, 2, 56, 20, 17, BRICK)
    with hall.left():
        for x in (-22, -14, 14, 22):
            arch(p, x, 3, 5, 10, LAMP)
    with hall.right():
        arch(p, 0, 3, 8, 11, LAMP)
    gable(hall, 9, TEAL)
    clock = box(p, -2, -9, 2, 16, 12, 36, CREAM)
    with clock.left():
        arch(p, 0, 0, 9, 13)
        p.dot(0, -27, 6.5, BARK)
        p.dot(0, -27, 5.4, WHITE)
        p.line("M0-31v4l3 1.5", INK, 1)
    dome(p, -2, -9, 38, 7.5, 10, TEAL)
    flag(p, -2, -9, 47, GOLD, 7)
    patch(p, 0, 24, 79, 16, STONE, 0)
    with p.floor():
        p.line("".join(f"M{x} 18v12" for x in range(-36, 37, 6)), BARK, 2)
        p.line("M-39 20h78M-39 28h78", SLATE, 1.1)
    for x, length, height, colour in ((-21, 26, 11, GOLD), (1, 12, 15, RED), (17, 20, 8, NAVY)):
        car = box(p, x, 24, 2.5, length, 10, height, colour)
        with car.left():
            if colour != NAVY:
                windows(p, length // 7, 7.5, height - 6.5, 4.6, 4)
            for u in (-length / 3, length / 3):
                p.dot(u, 0, 3, INK)
                p.dot(u, 0, 1.3, GOLD)
        prism(p, car.outline(0.6), car.top, 1.2, SLATE)
    with car.right():
        p.dot(0, -4.5, 2.4, LAMP)
    lathe(p, 22, 24, 11.5, [(2, 0), (2, 4), (3.2, 8)], NAVY, sides=8, top=INK)
    smoke(p, 22, 24, 20)


def arcade(p: Picture) -> None:
    street(p)
    for x, colour, cloth in ((-24, "#ffc9b5", RED), (0, None, None), (24, "#bfe9d9", TEAL)):
        if colour is None or cloth is None:
            glass_gallery(p)
            continue
        wing = box(p, x, -8, 0, 22, 38, 25, colour)
        with wing.left():
            window(p, 0, 1.5, 16, 9, LAMP)
            windows(p, 2, 9, 17.5, 5, 5)
        with wing.right():
            for sill in (4, 16):
                windows(p, 4, 8.5, sill, 5, 6)
        flat_roof(wing, cloth)
        awning(p, x, 11, 15, 22, cloth, 5, 5)
    person(p, -16, 28, PURPLE, scale=1.2)
    for x, y, colour in ((14, 30, ORCHID), (28, 27, CORAL)):
        bag = box(p, x, y, 0, 10, 5, 10, colour, tone(colour, -0.5))
        with bag.left():
            p.line("M-2.5-8v-4a2.5 2.5 0 0 1 5 0v4", PAPER, 1)


def glass_gallery(p: Picture) -> None:
    hall = box(p, 0, -7, 0, 26, 42, 28, CREAM)
    vault = [(-u, 28 + v) for u, v in around(9, 13, 0, 202.5)]
    for (x0, z0), (x1, z1) in zip(vault, vault[1:]):
        facet(p, [(x0, -28, z0), (x1, -28, z1), (x1, 14, z1), (x0, 14, z0)], SKY)
    for y in range(-28, 14, 7):
        p.rod([(x, y, z) for x, z in vault[2:]], WHITE, 0.8)
    with hall.left():
        arch(p, 0, 0, 26, 41, GOLD)
        arch(p, 0, 0, 20, 38, GLASS)
        p.line("M-10-26h20M0-26v-12M0-26l-7-9M0-26l7-9M-10-17h20", WHITE, 0.9)
        arch(p, 0, 0, 11, 15, NAVY)


def fair(p: Picture) -> None:
    land(p)
    trail(p, "M34 30q-30-6-36-32", SAND, 10)
    with p.at(-10, -4):
        shadow(p, 0, 0, 14)
        with p.moved(0, -32):
            p.line("".join(through([(0, 0), tip]) for tip in around(10, 23)), WHITE, 1)
            p.ring(0, 0, 23, "#ee6a9f", 2.2)
            p.ring(0, 0, 14, GOLD, 1.2)
            p.line("M-13 32l13-32 13 32M-8 20h16", PURPLE, 2.6)
            ball(p, 0, 0, 3.8, GOLD)
            for i, (x, y) in enumerate(around(10, 23)):
                p.rect(x - 3.8, y - 1.5, 7.6, 8, (*SEATS, GOLD)[i % 5], 2.8)
                p.rect(x - 2.6, y + 0.6, 5.2, 2.4, WHITE, 0.8)
    big_top(p, 23, -16, 0.85)
    kiosk = box(p, -18, 27, 0, 12, 10, 11, SKY)
    with kiosk.left():
        window(p, 0, 4, 7, 4, LAMP)
    cone(p, -18, 27, 11, 9.5, 8, GOLD, PAPER)
    person(p, 20, 24, BLUE, scale=1.1)
    for x, y, colour in ((-5, 2, RED), (2, 0, GOLD), (5, 6, ORCHID)):
        p.line(through([(-1.5, 16), (x, y)]), WHITE, 0.4)
        ball(p, x, y, 3, colour, 1.15)


def tower(p: Picture) -> None:
    land(p)
    tree(p, -28, 6, 0.9)
    tree(p, 8, -28, 0.9, PINK)
    lathe(p, 6, 6, 0, [(27, 0), (21, 6), (14, 9)], "#72b957", top=PAVING)
    cylinder(p, 6, 6, 9, 9, 4, PAPER, STEEL)
    lathe(p, 6, 6, 13, [(5, 0), (3.2, 23), (9.5, 28)], WHITE)
    for z, radius, height, colour in ((41, 10, 4, BLUE), (45, 11, 1.5, WHITE), (46.5, 8, 3, SKY), (49.5, 8.6, 1.2, GOLD)):
        cylinder(p, 6, 6, z, radius, height, colour)
    for i in range(4):
        lathe(p, 6, 6, 51 + i * 4.6, [(2.6 - i * 0.6, 0), (2 - i * 0.6, 4.6)], WHITE if i % 2 else RED, sides=6)
    for x, y, leaf in ((-26, 28, PINK), (29, -22, LEAF), (-6, 32, LEAF), (32, 4, LEAF)):
        tree(p, x, y, 0.8, leaf)
    for x, y in ((-30, -34), (30, -28)):
        crown(p, [(x - 6, y + 1, 3.4), (x + 6, y + 1, 3.4), (x, y - 1, 5)], WHITE)


def pier(p: Picture) -> None:
    sea(p)
    box(p, 0, -27, 0.01, 72, 22, 5.6, STONE, PAVING)
    with p.at(-14, -26, 5.6):
        lighthouse(p, 0.66)
    crate(p, 14, -30, 5.6)
    crate(p, 23, -29, 5.6)
    barrel(p, 31, -24, BLUE, z=5.6)
    sailboat(p, -20, 20, BLUE, 1.15)
    jetty(p, 12, 8, 17, 48)
    person(p, 12, 22, RED, 5.6, 1.1)
    with p.at(31, 12):
        disc(p, 0, 0, 0, 4.4, FOAM)
        lathe(p, 0, 0, 0, [(3.2, 0), (3.2, 2), (1, 9)], RED, sides=8, top=LAMP)


def airfield(p: Picture) -> None:
    land(p)
    patch(p, 0, 16, 78, 28, ROAD, 1)
    with p.floor():
        p.line("M-32 16h54", WHITE, 1.2, dashes="6 6")
        p.line("".join(f"M28 {y}h8" for y in range(6, 27, 5)), WHITE, 1.8)
    shadow(p, -20, -24, 6)
    cylinder(p, -20, -24, 0, 4.5, 22, PAPER)
    lathe(p, -20, -24, 22, [(6, 0), (8, 7)], SKY, BLUE)
    lathe(p, -20, -24, 29, [(9, 0), (3, 4)], RED)
    hangar = box(p, 18, -22, 0, 28, 22, 11, PAPER)
    gable(hangar, 6, RED, along_y=True, eave=1)
    with hangar.left():
        p.rect(-10, -9, 20, 9, NAVY)
    wings = "M8-3l-14-27h-6l5 27v6l-5 27h6l14-27zM-19-2l-7-10h-4l3 12-3 12h4l7-10z"
    with p.at(2, 14):
        with p.floor():
            p.shape(wings + "M-26-4h52q8 4 0 8h-52z", SHADOW, 0.16)
        for y in (-14, 14):
            p.rod([(-2, y, 11), (6, y, 11)], BLUE, 5)
        with p.floor(14):
            p.line(wings, tone(STEEL, -0.2), 1.2)
            p.shape(wings, SNOW)
        with p.facing_left(0, 1, 17):
            p.shape("M-17-3l-9-14h-5l3 16z", RED)
            p.shape("M-30-4q10-2 46-2q13 1 15 7q-2 4-15 4h-26q-12-1-20-9", WHITE)
            p.shape("M-22 2h52q-3 3-14 3h-26q-7-.5-12-3", BLUE)
            p.line("M-15-1.5h31", NAVY, 2, dashes="0 4")
            p.shape("M20-4q5 .5 7.5 3h-7.5z", NAVY)


PICTURES = (station, arcade, fair, tower, pier, airfield)
