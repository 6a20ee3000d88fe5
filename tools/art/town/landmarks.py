"""The landmarks that win the game."""

from ..kit.boats import jetty, sailboat
from ..kit.buildings import arch, awning, big_top, flag, flat_roof, gable, lighthouse, vault, window, windows
from ..kit.colours import (BARK, BLUE, BRICK, CORAL, CREAM, FOAM, GLASS, GOLD, INK, LAMP, LEAF, NAVY, ORCHID, PAPER,
                           PAVING, PINK, PURPLE, RED, ROAD, SAND, SEATS, SHADOW, SKY, SLATE, SNOW, STEEL, STONE, TEAL,
                           WHITE, Colour, tone)
from ..kit.nature import bush, cloud, land, patch, sea, smoke, street, trail, tree
from ..kit.picture import Picture, around, through
from ..kit.props import barrel, bunting, crate, person, posts, railway
from ..kit.solids import ball, box, cone, cylinder, disc, dome, lathe, prism, shadow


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
    railway(p, -39, 39, 24)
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


def boutique(p: Picture, x: float, wall: Colour, cloth: Colour) -> None:
    wing = box(p, x, -8, 0, 22, 38, 25, wall)
    with wing.left():
        window(p, 0, 1.5, 16, 9, LAMP)
        windows(p, 2, 9, 17.5, 5, 5)
    with wing.right():
        for sill in (4, 16):
            windows(p, 4, 8.5, sill, 5, 6)
    flat_roof(wing, cloth)
    awning(p, x, 11, 15, 22, cloth, 5, 5)


def arcade(p: Picture) -> None:
    street(p)
    boutique(p, -24, "#ffc9b5", RED)
    gallery = box(p, 0, -7, 0, 26, 42, 28, CREAM)
    vault(gallery, 13, SKY, WHITE, along_y=True)
    with gallery.left():
        arch(p, 0, 0, 26, 41, GOLD)
        arch(p, 0, 0, 20, 38, GLASS)
        p.line("M-10-26h20M0-26v-12M0-26l-7-9M0-26l7-9M-10-17h20", WHITE, 0.9)
        arch(p, 0, 0, 11, 15, NAVY)
    boutique(p, 24, "#bfe9d9", TEAL)
    person(p, -16, 28, PURPLE, scale=1.2)
    for x, y, colour in ((14, 30, ORCHID), (28, 27, CORAL)):
        bag = box(p, x, y, 0, 10, 5, 10, colour, tone(colour, -0.5))
        with bag.left():
            p.line("M-2.5-8v-4a2.5 2.5 0 0 1 5 0v4", PAPER, 1)


def fair(p: Picture) -> None:
    land(p)
    trail(p, "M34 30q-30-6-36-32", SAND, 10)
    with p.at(-10, -4):
        shadow(p, 0, 0, 10)
        with p.moved(0, -31):
            p.line("".join(through([(0, 0), tip]) for tip in around(10, 23)), WHITE, 1)
            p.ring(0, 0, 23, "#ee6a9f", 2.2)
            p.ring(0, 0, 14, GOLD, 1.2)
            p.line("M-13 31l13-31 13 31M-8 20h16", PURPLE, 2.6)
            ball(p, 0, 0, 3.8, GOLD)
            for i, (x, y) in enumerate(around(10, 23)):
                p.rect(x - 3.8, y - 1.5, 7.6, 8, (*SEATS, GOLD)[i % 5], 2.8)
                p.rect(x - 2.6, y + 0.6, 5.2, 2.4, WHITE, 0.8)
    big_top(p, 23, -16, 0.85)
    kiosk = box(p, -18, 27, 0, 12, 10, 11, SKY)
    with kiosk.left():
        window(p, 0, 4, 7, 4, LAMP)
    cone(p, -18, 27, 11, 9.5, 8, GOLD, PAPER)
    posts(p, [(2, 35), (35, 8)], 0, 15, PAPER, 1.2)
    bunting(p, (2, 35, 15), (35, 8, 15), 9)
    person(p, 29, 31, BLUE)


def tower(p: Picture) -> None:
    land(p)
    for x, y, leaf in ((-24, 4, LEAF), (4, -24, PINK), (-26, 28, PINK), (28, -24, LEAF)):
        tree(p, x, y, 0.9, leaf)
    with p.at(17, 17):
        cylinder(p, 0, 0, 0, 17, 2, PAVING)
        lathe(p, 0, 0, 2, [(11, 0), (11, 5)], PAPER, NAVY, sides=24, top=CORAL)
        lathe(p, 0, 0, 7, [(6.5, 0), (4.6, 10), (3.8, 31), (11, 38)], WHITE)
        decks = ((45, 12, 5, BLUE), (50, 13, 1.6, WHITE), (51.6, 9, 3.4, SKY), (55, 9.6, 1.4, GOLD))
        for z, radius, height, colour in decks:
            cylinder(p, 0, 0, z, radius, height, colour)
        for i in range(4):
            lathe(p, 0, 0, 56.4 + i * 5.5, [(3 - i * 0.6, 0), (2.4 - i * 0.6, 5.5)], RED if i % 2 else WHITE, sides=6)
    bush(p, -6, 32, bloom=PINK)
    bush(p, 33, -5, bloom=WHITE)
    cloud(p, 28, -50, 0.75)
    cloud(p, -26, -45, 0.65)


def pier(p: Picture) -> None:
    sea(p)
    box(p, 0, -27, 0, 72, 22, 5.6, STONE, PAVING, casts_shadow=False)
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
