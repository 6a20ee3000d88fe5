"""The pictures that face the player squarely: the icon, the splash, the trophy and the Professor."""

from collections.abc import Sequence

from .kit.colours import BARK, GOLD, INK, LAMP, NAVY, ORANGE, PAPER, PINE, RED, SEATS, WHITE, WOOD, tone
from .kit.nature import sparkle
from .kit.picture import Picture, Point, around, through
from .kit.props import coin, die, pawn, star


def icon(p: Picture) -> None:
    p.rect(-62, -62, 124, 124, "#252d52", 28)
    p.rect(-62, -62, 124, 119, NAVY, 28)
    p.glow(0, -2, 58, GOLD, 0.35)
    p.glow(3, 43, 36, INK, 0.9, squash=0.25)
    die(p, 0, -2, 45, 14, GOLD, INK, (1, 3, 2))
    seat_marks(p, ((-42, -41), (43, -42), (-43, 41.5), (43, 39)))


def seat_marks(p: Picture, places: Sequence[Point]) -> None:
    """The first four seats' shapes, each in its colour."""
    outlines = (around(32, 9), around(4, 11), around(3, 12.5, -90), around(6, 10, 30))
    for (x, y), outline, colour in zip(places, outlines, SEATS):
        p.shape(through((x + u, y + v) for u, v in outline), colour)


def splash(p: Picture) -> None:
    """The die in mid-throw over a table for four. It has no ground of its own, and no words."""
    p.glow(0, -12, 136, GOLD, 0.3)
    for drop, radius, colour in ((12, 176, tone(WOOD, -0.4)), (0, 176, WOOD), (0, 163, tone(PINE, -0.3)), (3, 158, PINE)):
        p.oval(0, 62 + drop, radius, radius * 0.29, colour)
    p.glow(4, 66, 66, INK, 0.7, squash=0.26)
    for (x, y), colour in zip(((-132, 66), (-72, 94), (72, 94), (132, 66)), SEATS):
        with p.moved(x, y):
            pawn(p, 0, 0, 0, colour, 3.1)
    p.line("M-168-34q34-66 96-54M-150-22q26-44 70-42", PAPER, 3, 0.4, dashes="1 10")
    die(p, 0, -38, 76, 14, GOLD, INK, (1, 3, 2))
    with p.moved(0, 0, 1.35):
        seat_marks(p, ((-146, -6), (-88, -82), (86, -76), (148, -14)))
    die(p, 126, -42, 21, -22, PAPER)
    coin(p, -108, -14, 13)
    for x, y, size in ((64, -118, 9), (-62, -124, 5), (176, -76, 6), (-186, -72, 6), (86, 8, 5)):
        sparkle(p, x, y, size)


def trophy(p: Picture) -> None:
    brass = "#dc9422"
    p.glow(0, -10, 55, GOLD, 0.4)
    for i, (x, y) in enumerate(((-62, -40), (58, -46), (-70, 2), (68, -4), (-50, 30), (54, 28), (-44, -56), (70, -26))):
        with p.moved(x, y, 1, i * 50 + 20):
            p.rect(-4, -1.8, 8, 3.6, SEATS[i % 4], 1)
    for mirror in (False, True):
        with p.moved(0, 0, mirror=mirror):
            p.line("M28-39h13c9 0 6 30-21 36", GOLD if mirror else brass, 6)
    p.shape("M-6 8h12q-2 18 12 24v4h-36v-4q14-6 12-24", GOLD)
    p.shape("M1 8h5q-2 18 12 24v4h-12q-6-12-5-28", brass)
    p.shape("M-32-48h64c0 38-12 58-32 60c-20-2-32-22-32-60", GOLD)
    p.shape("M18-48h14c0 38-12 58-32 60c13-8 18-30 18-60", "#eda52b")
    p.line("M-24-36q1 19 8 30", WHITE, 3.5, 0.65)
    p.rect(-10, 11, 20, 5, LAMP, 2.5)
    p.oval(0, -48, 35, 7.5, LAMP)
    p.oval(0, -48.5, 29, 4.6, "#b9741c")
    star(p, 0, -18, 14, PAPER)
    p.rect(-25, 35, 50, 20, tone(BARK, 0.1), 3)
    p.rect(13, 35, 12, 20, tone(BARK, -0.15), 3)
    p.rect(-31, 53, 62, 7, tone(BARK, 0.2), 3)
    p.rect(-14, 40, 28, 9, GOLD, 2)
    for x, y, size in ((31, -52, 8), (-40, 12, 5), (42, 10, 4)):
        sparkle(p, x, y, size, WHITE)


def professor(p: Picture) -> None:
    feathers, gown = "#b57b4c", "#7659c9"
    p.line("M42 14l13-42", PAPER, 2.4)
    p.dot(55, -28, 2.8, RED)
    p.oval(0, 16, 38, 38, gown)
    p.oval(0, 24, 23, 29, "#f6e0b8")
    p.line("M-13 34q4 5 8 0M5 34q4 5 8 0M-4 42q4 5 8 0", feathers, 1.8)
    with p.moved(-44, 26, 1, -12):
        p.rect(-10, -13, 20, 26, RED, 2)
        p.rect(-8, 9, 18, 2.6, PAPER)
        p.rect(-5, -8, 11, 4, GOLD, 1)
    p.shape("M-30 4q-16 6-12 20q12 4 16-10M30 8q10 2 15-3q8 14-13 25z", tone(feathers, -0.15))
    p.oval(0, -12, 37, 29, feathers)
    for mirror in (False, True):
        with p.moved(0, 0, mirror=mirror):
            p.shape("M22-32q12 0 21-9q2 16-8 24z", tone(feathers, -0.15))
            p.line("M13 51l-5 5M13 51v6M13 51l5 5", ORANGE, 3.6)
            p.dot(15.5, -9, 17.5, "#f6e0b8")
            p.dot(16, -9, 12.5, WHITE)
            p.dot(13.5, -7.5, 6.4, ORANGE)
            p.dot(13.5, -7.5, 4.2, INK)
            p.dot(12, -9.3, 1.5, WHITE)
            p.ring(16, -9, 13, INK, 3)
            p.shape("M3-18q10-13 31-13l-4 3 5 1q-18 0-30 12z", PAPER)
            p.shape("M0 21l13-6q3 6 0 12z", RED)
    p.line("M-3-10q3-3 6 0", INK, 2.6)
    p.shape("M-6 1q6-6 12 0l-6 13z", GOLD)
    p.shape("M0-2q3 0 6 3l-6 13z", ORANGE)
    p.dot(0, 21, 3.4, tone(RED, -0.2))
    p.shape("M-22-44h44v11q-22 7-44 0z", tone(gown, -0.45))
    p.shape("M0-58l42 12-42 12-42-12z", tone(gown, -0.12))
    p.line("M0-58l42 12-42 12-42-12z", tone(gown, 0.4), 1.4)
    p.line("M0-46l-35 3q-10 1-12 12", GOLD, 1.7)
    p.shape("M-47-33l4 12h-8z", GOLD)
    p.oval(0, -46, 3.4, 2, GOLD)
