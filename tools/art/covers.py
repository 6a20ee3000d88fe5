"""The dioramas on the home screen, one for each game."""

from .kit.buildings import arch, awning, battlements, cottage, flag, flat_roof, turret, window, windows
from .kit.colours import (BLUE, CORAL, CREAM, GLASS, GOLD, GRASS, INK, LAMP, LEAF, LIME, MINT, NAVY, ORANGE, ORCHID,
                          PAPER, PAVING, PINK, PURPLE, RED, ROAD, SAND, SKIN, SKY, SOIL, TEAL, WHITE, WOOD, Colour,
                          tone)
from .kit.nature import bush, patch, pine, slab, sparkle, tree
from .kit.picture import Picture, around, far_to_near, through
from .kit.props import coin, coin_stack, die, pawn, person, star
from .kit.solids import ball, box, disc, dome, shadow


def lineman(p: Picture, x: float, y: float, colour: Colour, facing_left: bool) -> None:
    with p.at(x, y, 0, 1.15, mirror=facing_left):
        shadow(p, 0, 0, 3.5)
        p.line("M-2.5 0l1-5M2.5 .5l-1-5", PAPER, 2.4)
        p.rect(-4.6, -11, 9.2, 7.4, tone(colour, -0.15), 3)
        p.dot(5, -5.6, 1.4, SKIN)
        ball(p, 1, -13.5, 4.6, colour)
        p.rect(1.6, -14, 4, 4, SKIN, 1.4)
        p.dot(4, -12.9, 0.6, INK)
        p.line("M.5-11.5l6 .5v1.5h-4M-2-16.5q3-2.5 6 0", WHITE, 0.8)


def football(p: Picture) -> None:
    slab(p, "#3fa75c", SOIL, 150, 100)
    for stripe in range(-44, 45, 22):
        patch(p, stripe, 0, 11, 88, "#339650", 0)
    patch(p, -62, 0, 14, 88, CORAL, 0)
    patch(p, 62, 0, 14, 88, SKY, 0)
    with p.floor():
        p.line("M-69-44h138v88h-138z" + "".join(f"M{x} -44v88" for x in (-55, -33, -11, 11, 33, 55)), WHITE, 0.9, 0.85)
        p.line("".join(f"M{x} -16v2M{x} 14v2" for x in range(-51, 55, 4)), WHITE, 0.6, 0.6)
        p.line("M-6 33h34q10 0 14-10l6-14m-7 3l7-3 3 7", GOLD, 2.2)
    shadow(p, -68, 0, 3)
    p.rod([(-68, 0, 0), (-68, 0, 20)], tone(GOLD, -0.15), 3)
    p.rod([(-68, -15, 48), (-68, -15, 20), (-68, 15, 20), (-68, 15, 48)], GOLD, 2.6)
    for x, y in far_to_near([(-38, 2), (-12, -28), (-12, -9), (-12, 10), (-12, 32), (14, -28), (14, -9), (14, 10)]):
        lineman(p, x, y, CORAL if x < 0 else SKY, facing_left=x > 0)
    p.line("M-36-38q28-36 74-30", PAPER, 1.6, 0.7, dashes="1 5")
    with p.moved(68, -58, 1.15, 18):
        p.shape("M-24 0c10-19 38-19 48 0c-10 19-38 19-48 0", "#8d4426")
        p.shape("M-24 0c10-19 38-19 48 0c-12 11-36 11-48 0", "#bb6234")
        p.line("M-15-8.5q-3 8.5 0 17M15-8.5q3 8.5 0 17", PAPER, 2.4)
        p.line("M-8-5h16M-6-7.5v5M-2-8v5.5M2-8v5.5M6-7.5v5", PAPER, 1.4)
    shadow(p, 66, -22, 11)
    die(p, 90, 4, 18, 16, PAPER)


def town(p: Picture) -> None:
    slab(p, GRASS, SOIL, 122, 122)
    for width, colour in ((24, PAVING), (16, ROAD)):
        patch(p, 0, 10, 122, width, colour, 0)
    patch(p, 10, 0, 16, 122, ROAD, 0)
    with p.floor():
        p.line("M-58 10h56M22 10h36M10-58v56M10 22v36", PAPER, 0.8, dashes="4 5")
    tree(p, -48, -48, 1.3)
    office = box(p, -16, -42, 0, 22, 22, 46, SKY)
    for wall in office.walls():
        with wall:
            for sill in range(5, 42, 10):
                windows(p, 3, 6.5, sill, 3.6, 5, LAMP, NAVY)
    flat_roof(office, PAPER)
    cottage(p, -47, -15, CORAL, scale=1.25)
    shop = box(p, -16, -14, 0, 26, 20, 20, CREAM)
    flat_roof(shop, RED)
    with shop.left():
        window(p, -4, 3, 13, 8, GLASS)
        arch(p, 8, 0, 6, 10)
    with shop.right():
        windows(p, 2, 9, 7, 5, 7)
    awning(p, -16, -4, 17, 26, RED)
    tree(p, 30, -48, 1.2, PINK)
    cottage(p, 40, -18, TEAL, scale=1.4)
    tree(p, 53, -44, 1)
    tree(p, -50, 34, 1.1, fruit=RED)
    cottage(p, -20, 42, PURPLE, scale=1.15)
    bush(p, -46, 52)
    box(p, 26, 12, 0, 15, 7, 4.5, GOLD)
    box(p, 25, 12, 4.5, 8, 6, 3.5, GLASS, GOLD)
    person(p, 0, 24, CORAL, scale=1.2)
    for x, y, count in ((44, 32, 5), (32, 44, 3), (48, 47, 2)):
        coin_stack(p, x, y, count, 5.5)
    die(p, -96, -56, 19, -18)
    coin(p, 84, -66, 11)
    coin(p, 108, -44, 7.5)
    sparkle(p, 106, -76, 5)


def marble(p: Picture) -> None:
    slab(p, TEAL, WOOD, 124, 124)
    patch(p, 0, 0, 62, 62, GRASS, 16)
    regions = (LIME, PINK, SKY, PAPER, ORANGE, ORCHID, MINT)
    lane = range(-50, 51, 20)
    for i, (x, y) in enumerate(far_to_near((x, y) for x in lane for y in lane if 50 in (abs(x), abs(y)))):
        box(p, x, y, 0, 18.4, 18.4, 2.5, GOLD if abs(x) == abs(y) else regions[i % 7], casts_shadow=False)
    cottage(p, -50, 10, SKY, z=2.5, scale=0.75)
    turret(p, 30, -50, 4.5, 15, PAPER, MINT, 2.5)
    pine(p, -24, 16)
    turret(p, -4, -4, 8, 44, PAPER, PURPLE)
    flag(p, -4, -4, 64, GOLD)
    keep = box(p, 0, 0, 0, 30, 30, 20, SAND)
    battlements(keep)
    turret(p, -2, -2, 8, 24, PAPER, PURPLE, 22)
    with keep.left():
        arch(p, 0, 0, 10, 14)
    for x, y in ((-15, 15), (15, -15), (15, 15)):
        turret(p, x, y, 5, 25 if x != y else 21, PAPER, CORAL)
    tree(p, 28, -8, 0.7, LEAF)
    cottage(p, 50, -10, ORCHID, z=2.5, scale=0.75)
    pawn(p, -10, 50, 2.5, CORAL, 1.5)
    pawn(p, 50, 30, 2.5, BLUE, 1.5)
    star(p, 0, 46, 7, PAPER)
    die(p, -88, -56, 19, -20, RED, WHITE)
    die(p, 90, -54, 19, 24, BLUE, WHITE, (4, 2, 6))
    for x, y, size in ((-54, -76, 4), (52, -78, 5), (-116, -30, 3), (118, -26, 3)):
        sparkle(p, x, y, size)


def bullet(p: Picture, x: float, y: float, colour: Colour) -> None:
    with p.at(x, y, 6):
        p.glow(0, 0, 9, colour, 0.6)
        p.dot(0, 0, 3.3, colour)
        p.dot(0, 0, 1.8, WHITE)


def runner(p: Picture, x: float, y: float, colour: Colour, heading: float) -> None:
    shadow(p, x, y, 11)
    with p.at(x, y, 13):
        p.line(through([(-heading * 19, -4), (-heading * 29, -5)]) + through([(-heading * 19, 3), (-heading * 34, 3)]),
               colour, 2.2, 0.55)
        ball(p, 0, 0, 14, colour)
        for eye in (heading * 3 - 4, heading * 3 + 4):
            p.oval(eye, -1.5, 3, 3.8, WHITE)
            p.dot(eye + heading, -2, 1.7, INK)
        p.oval(heading * 3, 6, 2.2, 1.8, INK)


def dodge(p: Picture) -> None:
    slab(p, "#3a4790", "#2f3a78", 124, 124)
    with p.floor():
        p.line("".join(f"M{at} -58v116M-58 {at}h116" for at in range(-45, 46, 15)), SKY, 0.5, 0.25)
        p.line("M-58-58h116v116h-116z", SKY, 1.2, 0.8)
    disc(p, -44, -44, 0, 11, PINK, 0.3)
    p.glow(0, -54, 34, "#ff4f8b", 0.6)
    dome(p, -44, -44, 0, 9, 13, "#ff4f8b")
    for radius, count, colour in ((24, 10, "#ff4f8b"), (44, 16, GOLD), (66, 22, "#ff4f8b")):
        for x, y in around(count, radius, 4):
            if x + y > -radius * 0.9:
                bullet(p, x - 44, y - 44, colour)
    runner(p, -26, 42, MINT, -1)
    runner(p, 42, -28, SKY, 1)
    runner(p, 26, 26, CORAL, 1)
    p.ring(68, -6, 18.5, GLASS, 1.2, 0.8)
    for x, y in ((8, 58), (-6, 56), (58, 6), (58, 22), (54, 52)):
        bullet(p, x, y, GOLD)


PICTURES = (football, town, marble, dodge)
