"""The desert and fire towns of the last side."""

from ..kit.buildings import arch, awning, battlements, cottage, courses, flag, turret, windows
from ..kit.colours import (BASALT, BRICK, CORAL, CREAM, GOLD, GRASS, INK, LAMP, NAVY, ORANGE, PAPER, RED, SAND, TEAL,
                           WATER, WOOD, tone)
from ..kit.nature import flame, land, palm, rock
from ..kit.picture import Picture, starburst, through
from ..kit.props import coin_stack
from ..kit.solids import box, cone, cylinder, disc, facet, lathe, shadow


def dunemar(p: Picture) -> None:
    land(p, SAND, "#d59a55")
    for x, y, scale in ((-24, -18, 1.4), (28, -17, 1.3)):
        with p.moved(x, y, scale):
            p.shape("M-26 10q14-6 24-24q12 14 28 22q-24 10-52 2", "#fbd07c")
            p.shape("M-2-14q12 14 28 22l-20 4.5q-12-8-2-14t-6-12.5", "#d8964c")
    for x, y, size, height in ((-8, -10, 17, 32), (8, -10, 15, 18), (-8, 6, 17, 16)):
        home = box(p, x, y, 0, size, 16, height, "#eba06a")
        battlements(home)
        for wall in home.walls():
            with wall:
                windows(p, 2, 6.5, height - 8, 2.2, 4, NAVY, CREAM)
    with home.left():
        arch(p, 0, 0, 5, 7, TEAL)
    awning(p, 8, -2, 10, 15, RED, 6, 5)
    flag(p, -8, -10, 32, TEAL, 15)
    disc(p, 24, 14, 0, 12, GRASS)
    disc(p, 24, 14, 0, 9.5, WATER)
    palm(p, 30, -2, 1.05)
    with p.at(-4, 28, 0, 1.1):
        shadow(p, 0, 0, 6)
        p.line("M-4 0v-8M-1 1v-8M5 0v-8M7 1v-9", tone(WOOD, -0.15), 1.4)
        p.shape("M-6-9q1-10 5-5q4-7 8 0q3 7-3 7.5h-7z", WOOD)
        p.line("M-5-9q-5 0-4.5-8h-3", WOOD, 2.8)
        p.rect(-2, -14, 5, 6, RED, 1)


def sunreach(p: Picture) -> None:
    land(p, "#d9b04f", "#a8643a")
    p.glow(0, -40, 24, GOLD, 0.8)
    with p.moved(0, -41):
        p.shape(through(starburst(12, 21, 13)), ORANGE)
        p.dot(0, 0, 13, GOLD)
        p.dot(0, 0, 10, LAMP)
    for tier, size in enumerate((50, 39, 28, 17)):
        for wall in box(p, 0, 0, tier * 8, size, size, 8, CREAM).walls():
            with wall:
                p.line(f"M{2 - size / 2:g} -5.5h{size - 3}", BRICK, 1.4, dashes="1.5 3.5")
    facet(p, [(5, 8.5, 32), (5, 8.5, 24), (5, 25, 0), (5, 33, 0)], BRICK)
    p.polygon([(-5, 8.5, 32), (5, 8.5, 32), (5, 33, 0), (-5, 33, 0)], CORAL)
    for step in range(1, 12):
        p.rod([(x, 33 - step * 24.5 / 12, step * 32 / 12) for x in (-4, 4)], CREAM, 0.7)
    cylinder(p, 0, 0, 32, 4, 3, BRICK, GOLD)
    for x, y in ((-18, 33), (33, -18)):
        shadow(p, x, y, 4)
        lathe(p, x, y, 0, [(3.6, 0), (2.4, 15)], PAPER, sides=4)
        cone(p, x, y, 15, 2.6, 5, GOLD, sides=4)


def ember(p: Picture) -> None:
    land(p, "#b08672", "#5f4650")
    p.glow(0, -42, 22, ORANGE, 0.8)
    lathe(p, -8, -8, 0, [(27, 0), (15, 15), (8, 31)], "#5f4658", sides=9, top=ORANGE)
    disc(p, -8, -8, 31, 5.5, LAMP)
    flame(p, -8, -8, 32, 1.4)
    for colour, width in ((RED, 6), (ORANGE, 3.8), (LAMP, 1.2)):
        p.line("M2-33q-3 12 3 20t-2 22 2 20M-7-35l-5 12", colour, width)
    p.glow(4, 27, 20, ORANGE, 0.8, 0.5)
    disc(p, 29, 25, 0, 8, ORANGE)
    disc(p, 29, 25, 0, 4.5, LAMP)
    cottage(p, -16, 25, RED, "#bda59f", scale=1.1)
    cottage(p, 27, -14, ORANGE, "#bda59f", scale=1.05)
    rock(p, 10, 33, 4, 5, BASALT)
    for x, y, radius in ((-16, -50, 1.8), (17, -54, 2.2), (24, -42, 1.4), (-24, -38, 1.2)):
        p.dot(x, y, radius, GOLD)


def dragon(p: Picture) -> None:
    hide, dark = "#e0433b", "#a82c3a"
    p.shape("M-2-15l3-23 14 8z", dark)
    p.line("M8-4q20 8 22-6", hide, 4.5)
    p.shape("M26-9l5-9 4 10z", GOLD)
    p.oval(2, -9, 13, 10, hide)
    p.line("M-4-12q-8-6-7-17", hide, 8.5)
    p.line("M-13-25q-1 14 9 22", LAMP, 3.4)
    p.line("M-6-6l-2 7h-3M8-6l1 7h-4", dark, 4)
    p.shape("M3-14l8-25 26 6q-8 2-7 10q-8-2-10 6q-8-3-17 3", ORANGE)
    p.line("M3-14l8-25 26 6M11-39l19 16M11-39l9 22", dark, 1.5)
    p.shape("M-11-35l7-8-2 10zM-15-35l3-8 1 8z", PAPER)
    p.shape("M-6-32q-4-7-12-3l-9 3q-2 3 1 4l7 .5-6 3q12 4 19-2z", hide)
    p.dot(-15, -32, 1.8, LAMP)
    p.dot(-15.4, -32, 0.9, INK)
    with p.moved(-29, -25, 1, -112):
        flame(p, 0, 0, 0, 1.1)


def drakon(p: Picture) -> None:
    land(p, "#a58490", "#5f4650")
    rock(p, -26, 12, 10, 22, BASALT, taper=0.15)
    rock(p, 12, -28, 10, 20, BASALT, taper=0.15)
    keep = box(p, 2, 2, 0, 34, 34, 19, "#8d86a3")
    battlements(keep)
    with keep.left():
        courses(p, 34, 19, 4)
        arch(p, 0, 0, 13, 15, INK)
        arch(p, 0, 0, 10, 13.5, ORANGE)
        p.line("M-2.5 0v-13M2.5 0v-13M-5-5h10M-5-9h10", INK, 0.8)
    with keep.right():
        for x in (-8, 8):
            p.shape(f"M{x - 3}-16h6v11l-3-2.5-3 2.5z", RED)
    with p.at(2, 2, 18, 1.04):
        dragon(p)
    turret(p, -20, 26, 5, 13, "#8d86a3", INK)
    for x, y, count in ((30, 12, 3), (18, 30, 2), (30, 27, 1)):
        coin_stack(p, x, y, count)


PICTURES = (dunemar, sunreach, ember, drakon)
