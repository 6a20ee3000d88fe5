"""The purple cards: the town's grand institutions."""

from ..kit.buildings import arch, courses, flag, flat_roof, gable, steps, window, windows
from ..kit.colours import (BLUE, BRICK, CORAL, CREAM, GOLD, INK, LAMP, LEAF, MINT, NAVY, ORANGE, ORCHID, PAPER, PINE,
                           PURPLE, RED, ROAD, SAND, SEATS, SKY, SLATE, STEEL, STONE, TEAL, WHITE, tone)
from ..kit.nature import bush, patch, street, trail
from ..kit.picture import Picture, around, through
from ..kit.props import coin_stack, crate, person
from ..kit.solids import ball, box, cylinder, disc, lathe, shadow


def floodlight(p: Picture, x: float, y: float) -> None:
    with p.at(x, y):
        p.line("M0 0v-32", SLATE, 1.6)
        p.glow(0, -34, 9.5, LAMP, 0.9)
        p.rect(-6, -38, 12, 8, SLATE, 1.2)
        p.line("M-3.5-35.8h8M-3.5-32.3h8", LAMP, 2.5, dashes="0 3.5")


def arena(p: Picture) -> None:
    street(p)
    floodlight(p, -34, -8)
    floodlight(p, -8, -34)
    shadow(p, -3, 0, 32)
    lathe(p, 0, 0, 0, [(31, 0), (33, 10)], PAPER, NAVY, sides=40)
    lathe(p, 0, 0, 10, [(33, 0), (35, 5)], PURPLE, sides=40, top=WHITE)
    for radius, z, colour in ((32.5, 15, CORAL), (28.5, 13.5, GOLD), (25, 12.2, SKY)):
        disc(p, 0, 0, z, radius, tone(colour, -0.15))
        with p.floor(z):
            p.line(through(around(41, radius - 1.6, 0, 369)), PAPER, 1.3, dashes="0 3.6")
    disc(p, 0, 0, 11, 21.5, LEAF)
    with p.floor(11):
        p.line("M-17-11h34v22h-34zM0-11v22M-17-5h5v10h-5M17-5h-5v10h5", WHITE, 0.8)
        p.ring(0, 0, 4, WHITE, 0.8)
    for (x, y), colour in zip(around(4, 34, 135, 240), SEATS):
        flag(p, x, y, 15, colour)
    p.shape("M-8 24v-11q8-5 16 0v11z", GOLD)
    with p.at(24, 24):
        arch(p, 0, 0, 10, 10, INK)


def studio(p: Picture) -> None:
    street(p)
    hall = box(p, -6, -6, 0, 44, 34, 30, "#ece7fa")
    with hall.right():
        for sill in (5, 13, 21):
            window(p, 0, sill, 26, 4.5, BLUE)
    with hall.left():
        p.rect(-19, -27, 38, 23, INK, 2.5)
        for i, colour in enumerate((WHITE, GOLD, SKY, MINT, ORCHID, RED)):
            p.rect(-16.8 + i * 5.6, -25, 5.7, 19, colour)
        p.dot(0, -15.5, 6.4, INK, 0.8)
        p.shape("M-2-19l6 3.5-6 3.5z", WHITE)
    flat_roof(hall, PURPLE)
    with p.at(5, -9, 32):
        p.line("M-4 0l4-19 4 19-6.5-7h5l-4.5-6", RED, 1.3)
        p.line("M-4-23q-2 3 0 6M4-23q2 3 0 6M-7.5-25q-3.5 5 0 10M7.5-25q3.5 5 0 10", ORANGE, 1.2)
        p.dot(0, -20, 2, RED)
    with p.at(-16, -2, 32):
        p.line("M0 0v-7", SLATE, 2.6)
        with p.moved(-1, -10, 1, -35):
            p.oval(0, 1.2, 10, 5.6, tone(STEEL, -0.2))
            p.oval(0, 0, 10, 4.4, WHITE)
            p.line("M-5 0l5-8 5 8", SLATE, 0.8)
            p.dot(0, -8, 1.4, RED)
    with p.at(27, 20):
        shadow(p, 0, 0, 5)
        p.line("M-5 0l5-10 5 0M0-10v11M0-10l5 10", SLATE, 1.2)
        p.shape("M-5-14l-6-3.5v7z", SLATE)
        p.rect(-6, -18, 13, 8, INK, 1.5)
        p.dot(4, -15, 1.1, RED)
    bush(p, 29, -22)
    person(p, -4, 29, RED, scale=1.2)


def exchange(p: Picture) -> None:
    street(p)
    box(p, -4, -6, 0, 48, 44, 4, STONE)
    hall = box(p, -4, -11, 4, 40, 28, 21, SAND)
    with hall.right():
        for x in (-8, 0, 8):
            arch(p, x, 5, 4.5, 11, NAVY)
    with hall.left():
        arch(p, 0, 0, 10, 14)
    for x in range(-21, 14, 11):
        cylinder(p, x, 11, 4, 2.2, 19, WHITE)
    lintel = box(p, -4, -6, 23, 42, 39, 3, PAPER)
    gable(lintel, 10, PURPLE, along_y=True, eave=1)
    steps(p, -4, 16, 30, 2, STONE)
    with p.moved(4, -46):
        p.dot(0, 0, 15.5, PURPLE)
        p.dot(0, 0, 13.7, PAPER)
        for turn, colour in ((0, CORAL), (180, BLUE)):
            with p.moved(0, 0, 1, turn):
                p.shape("M-9-7h10v-4l9 6.5-9 6.5v-4h-10z", colour)
    coin_stack(p, 30, 10, 5)
    coin_stack(p, 26, 26, 3)
    bush(p, -31, 28)


def gazette(p: Picture) -> None:
    street(p)
    office = box(p, -14, -6, 0, 38, 30, 31, BRICK)
    for wall in office.walls():
        with wall:
            for sill in (4, 13, 22):
                windows(p, 3, 9, sill, 4.6, 5.5, LAMP)
    flat_roof(office, PAPER)
    with p.at(-14, -6, 35):
        ball(p, 0, -4, 7, SKY)
        p.shape("M-5-8q5-3 4 1t-2 5q-3-2-2-6M2-4q5-2 3 2t-3-2", LEAF)
    for x, y, count in ((-18, 27, 3), (-2, 29, 2)):
        for z in range(count):
            box(p, x + z % 2, y, z * 3, 11, 9, 2.6, WHITE)
        with p.floor(count * 3 - 0.4):
            p.line(f"M{x - 5} {y}h11M{x} {y - 4.5}v9", RED, 0.8)
    person(p, 26, 28, PURPLE, scale=1.3)
    shadow(p, 26, -2, 10)
    with p.at(28, -2), p.moved(0, 0, 1, 7):
        p.rect(-18, -37, 40, 39, tone(STEEL, -0.15), 1.5)
        p.rect(-20, -39, 40, 39, WHITE, 1.5)
        p.rect(-16, -35, 32, 6, INK, 1)
        p.rect(-16, -25, 16, 13, SKY)
        p.shape("M-16-12l5-8 4 5 3-3 4 6z", PINE)
        p.line("M4-24h12M4-20h12M4-16h12M4-12.5h8M-16-8h32M-16-4.5h24", SLATE, 1.4)


def customs(p: Picture) -> None:
    street(p)
    patch(p, 0, 20, 79, 22, ROAD, 0)
    trail(p, "M-36 20h72", PAPER, 0.8)
    hall = box(p, -10, -18, 0, 46, 26, 20, PAPER)
    for wall, places in zip(hall.walls(), ((-17, -9, 9, 17), (-6, 6))):
        with wall:
            for x in places:
                arch(p, x, 5, 4.6, 10, NAVY)
    flat_roof(hall, NAVY)
    porch = box(p, -10, -9, 0, 17, 12, 36, CREAM)
    with porch.left():
        arch(p, 0, 0, 8, 12)
        p.dot(0, -25, 7.4, NAVY)
        p.line("M0-29.5v9.5M-2.6-27.5h5.2M-4.4-24q.5 4 4.4 4t4.4-4", GOLD, 1.4)
    lathe(p, -10, -9, 36, [(13.5, 0), (0, 12)], TEAL, sides=4)
    ball(p, -1, -57.5, 1.8, GOLD)
    crate(p, 27, -24, 0, 10)
    crate(p, 28, -12, 0, 8)
    cargo = box(p, -20, 22, 2, 22, 12, 13, ORANGE)
    cab = box(p, -4, 22, 2, 9, 12, 10, SKY)
    with cab.right():
        window(p, 0, 5, 8, 3.5, NAVY)
    with cargo.left():
        courses(p, 22, 13)
        p.line("M-5 0h.01M15 0h.01", INK, 5)
    box(p, 22, 6, 0, 5, 5, 10, GOLD)
    p.line("M16 6L-15 8", WHITE, 3.4)
    p.line("M13 6.2L-15 8", RED, 3.2, dashes="1.5 7.4")
    person(p, 34, 6, NAVY, scale=1.3)


PICTURES = (arena, studio, exchange, gazette, customs)
