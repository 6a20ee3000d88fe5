"""The flowering and starlit towns of the third side."""

from ..kit.buildings import arch, gable, turret, window, windows
from ..kit.colours import (BARK, FOAM, GOLD, INK, LAMP, MINT, NAVY, PAPER, PAVING, PINE, PINK, RED, SKY, SLATE, STEEL,
                           WATER, WHITE, Colour, tone)
from ..kit.nature import bush, cloud, crown, land, patch, pine, rock, scatter, sparkle, trail
from ..kit.picture import Picture, around, far_to_near, project, starburst, through
from ..kit.props import star
from ..kit.solids import ball, box, cylinder, disc, dome, facet, lathe, prism, shadow


def rose(p: Picture, x: float, y: float, radius: float, colour: Colour) -> None:
    with p.moved(x, y, radius / 10):
        p.shape("M-4 4q-10-2-13 6q9 4 13-6M4 4q10-2 13 6q-9 4-13-6", PINE)
        for u, v in around(5, 5, -90):
            p.dot(u, v, 5.6, tone(colour, -0.18))
        p.dot(-0.4, -0.6, 7.2, colour)
        p.line("M0-.5q2-1.5 0-2.5t-3 2 3.5 3.5 4.5-5M-6 1q2 5 7 5", tone(colour, -0.35), 1)


def rosewick(p: Picture) -> None:
    land(p)
    patch(p, -4, 20, 11, 38, PAVING, 0)
    turret(p, 17, -17, 7, 32, PAPER, "#e2456b")
    manor = box(p, -8, -8, 0, 36, 24, 21, "#ffe6e4")
    with manor.right():
        windows(p, 2, 10, 7, 4.5, 8, LAMP)
    gable(manor, 14, "#e2456b")
    with manor.left():
        arch(p, 4, 0, 8, 13)
        for x in (-12, -4, 13):
            window(p, x, 7, 4, 7, LAMP)
    rose(p, -8, -34, 9, "#ffd3e0")
    for x, y, colour in ((-28, 18, RED), (30, -6, PINK), (22, 22, RED)):
        bush(p, x, y, 1.9)
        rose(p, *project(x, y, 11), 8, colour)
    with p.facing_left(-4, 30):
        p.line("M-7 0v-11a7 7 0 0 1 14 0v11", PINE, 3)
        p.line("M-7-2v-9a7 7 0 0 1 14 0v11", PINK, 2.6, dashes="0 4.6")


def lilac_tree(p: Picture, x: float, y: float, scale: float) -> None:
    florets = [(0, -11, 1.8), (-1.3, -8, 2.1), (1.3, -7.5, 2.1), (-2, -4, 2.4), (2, -4, 2.4), (0, -1.5, 2.6)]
    with p.at(x, y, 0, scale):
        bush(p, 0, 0, 1.7)
        for u, v, turn, colour in ((0, -11, 0, "#a877e6"), (-5, -6, -28, "#c79bf5"), (5, -6, 26, "#9466d8")):
            with p.moved(u, v, 1, turn):
                crown(p, florets, colour)


def lilac(p: Picture) -> None:
    land(p, "#a6d586")
    trail(p, "M12 12q14 4 18 20", "#e9dcf7", 9)
    lilac_tree(p, -28, 2, 1.6)
    lilac_tree(p, 2, -28, 1.6)
    shadow(p, 2, 2, 16)
    cylinder(p, 2, 2, 0, 15, 3, PAPER, "#8f6bc9")
    with p.at(2, 2):
        for x, y in far_to_near(around(6, 12, 15)):
            cylinder(p, x, y, 3, 1.6, 19, WHITE)
    cylinder(p, 2, 2, 22, 14, 3, WHITE)
    lathe(p, 2, 2, 25, [(13, 0), (13, 5), (9, 12), (3, 17), (0, 25)], "#b58af0", "#a174e2")
    ball(p, 0, -48, 2, GOLD)
    lilac_tree(p, -18, 28, 1.1)
    lilac_tree(p, 29, -14, 1.1)
    p.line("".join(through([project(x + 18, y + 18, 0)]) + "h1" for x, y in scatter(16, 16, 3)), "#a877e6", 1.2)


def runestone(p: Picture, x: float, y: float, z: float, rune: str) -> None:
    with p.at(x, y, z):
        shadow(p, 0, 0, 5)
        p.shape("M-6 1l-.5-16 4-5 6 1 3 5v14l-4 2z", tone(SLATE, -0.2))
        p.shape("M-6 1l-.5-16 4-5 5 2v20z", tone(SLATE, 0.1))
        p.glow(-2, -9, 8, MINT)
        p.line(rune, "#b9fff0", 1.1)


def runefall(p: Picture) -> None:
    land(p, "#74bd86", SLATE)
    disc(p, 10, 10, 0, 23, STEEL)
    disc(p, 10, 10, 0, 21, WATER)
    for x, y, radius, height in ((-12, -12, 19, 33), (-25, 10, 13, 23), (10, -25, 13, 25)):
        rock(p, x, y, radius, height, "#9089ad", top="#74bd86", taper=0.8)
    p.shape("M-4-50h8q6 6 6 16l2 40h-24l2-40q0-10 6-16", SKY)
    p.line("M-6-38l-1 22M0-44v14M5-36l1 26M-1-24v24M-8-10v12", FOAM, 1.4)
    crown(p, [(-12, 6, 4), (12, 6, 4), (-5, 7, 5), (4, 8, 5)], WHITE)
    p.line("M-16 17q16 7 32 0", FOAM, 0.9)
    runestone(p, -25, 10, 22, "M-2-10q2 0 1 2t-3-1 2-4 3.5 4")
    runestone(p, 10, -25, 24, "M-2-15l3 5-3 5-3-5zM-2-10h.01")
    runestone(p, -10, 31, 0, "M-5-12q1.5-2 3 0t3 0M-5-8q1.5-2 3 0t3 0")
    runestone(p, 32, -6, 0, "M0-14a4 4 0 1 0 0 8a6 6 0 0 1 0-8")


def starhold(p: Picture) -> None:
    land(p, "#6f78c4", NAVY)
    bastions = starburst(5, 37, 23, 45)
    prism(p, bastions, 0, 8, "#e3def5", GOLD)
    facet(p, [(x * 0.88, y * 0.88, 8) for x, y in bastions], "#8f8fdb")
    cylinder(p, 0, 0, 8, 15, 17, PAPER)
    for x, y in ((-13, 2), (0, 6), (13, 2)):
        arch(p, x, 4 - y, 4.6, 9, NAVY if x else BARK)
    cylinder(p, 0, 0, 25, 16.5, 2, GOLD)
    dome(p, 0, 0, 27, 14.5, 19, "#4f5fc4")
    with p.moved(4, -36, 1, -32):
        p.oval(0, 0, 4.5, 6, INK)
        p.rect(-1, -3, 16, 6, GOLD, 1)
        p.rect(13, -4.4, 11, 8.8, LAMP, 1)
        p.oval(24, 0, 1.8, 4.4, SKY)
    p.glow(-22, -48, 16, LAMP)
    star(p, -22, -48, 11)
    star(p, 42, -36, 5)
    star(p, -42, -28, 4)
    sparkle(p, 4, -56, 3)


def moonspire(p: Picture) -> None:
    land(p, "#7d74c0", NAVY)
    wall, roof = "#f4f1ff", "#5a4fc0"
    p.glow(-23, -46, 18, LAMP, 0.5)
    p.shape("M-22-61a15 15 0 1 0 12 23a12.5 12.5 0 0 1-12-23", GOLD)
    for x, y, scale in ((8, -28, 1.1), (-22, 6, 0.85), (-28, 24, 1), (28, -24, 0.85)):
        pine(p, x, y, scale, "#454c9e")
    with p.at(18, 12):
        rock(p, 0, 0, 18, 6, "#a79fd6", taper=0.85)
        turret(p, 5, -5, 4.2, 26, wall, roof, 6)
        turret(p, 0, 0, 5.6, 54, wall, roof, 6)
        turret(p, -2, 8, 4.2, 15, wall, roof, 6)
    cloud(p, -20, 16, 0.9)
    cloud(p, 33, 17, 0.9)
    for x, y, size in ((26, -52, 4), (46, -34, 2.5), (-46, -36, 3)):
        sparkle(p, x, y, size, WHITE)


PICTURES = (rosewick, lilac, runefall, starhold, moonspire)
