"""Boats, jetties and what comes out of the sea."""

from .colours import BARK, FOAM, INK, PAPER, TIMBER, WHITE, WOOD, Colour, tone
from .picture import Picture
from .props import posts
from .solids import ball, box, facet, loft


def hull(p: Picture, length: float, beam: float, height: float, colour: Colour, deck: Colour = TIMBER) -> None:
    """Floats at the origin with its bow towards +x."""
    plan = [(-1, -0.7), (-0.5, -1), (0.25, -1), (0.7, -0.62), (1, 0), (0.7, 0.62), (0.25, 1), (-0.5, 1), (-1, 0.7)]

    def ring(size: float, rise: float) -> list[tuple[float, float, float]]:
        return [(u * length / 2 * size, v * beam / 2 * size, height * rise * (1 + 0.45 * max(u, 0) ** 2))
                for u, v in plan]

    wake = ring(0.98, 0)
    p.rod([*wake, wake[0]], FOAM, 2, 0.8)
    loft(p, [ring(0.84, 0), ring(0.97, 0.72)], [colour])
    loft(p, [ring(0.97, 0.72), ring(1, 1)], [PAPER])
    facet(p, [(x * 0.93, y * 0.82, z) for x, y, z in ring(1, 1)], tone(deck, -0.15))


def sailboat(p: Picture, x: float, y: float, colour: Colour, scale: float = 1) -> None:
    with p.at(x, y, 0, scale):
        hull(p, 24, 10, 4, colour)
        with p.facing_left(1, 0, 4):
            p.line("M0 0v-24", BARK, 1)
            p.shape("M-1-3v-20q-9 8-11 20z", WHITE)
            p.shape("M1-3v-17q7 6 9 16z", colour)


def jetty(p: Picture, x: float, y: float, width: float, depth: float, z: float = 4) -> None:
    deck = box(p, x, y, z, width, depth, 1.6, WOOD)
    for u, v in deck.outline(-0.5)[1:]:
        p.rod([(u, v, 0), (u, v, z - 1)], BARK, 2)
    with p.floor(deck.top):
        planks = range(int(-depth / 2) + 3, int(depth / 2), 4)
        p.line("".join(f"M{x - width / 2:g} {y + at:g}h{width:g}" for at in planks), BARK, 0.5, 0.45)
    posts(p, deck.outline(-0.5), deck.top, 3, BARK, 2)


def fish(p: Picture, x: float, y: float, scale: float, colour: Colour, turn: float = 0) -> None:
    with p.moved(x, y, scale, turn):
        p.shape("M4 0l6-4.5-1.5 4.5 1.5 4.5zM-3-3l4-3.5 2 5z", tone(colour, -0.25))
        p.shape("M-9 0q6-9 15 0q-9 9-15 0", colour)
        p.shape("M-9 0q7 2.5 15 0q-9 9-15 0", tone(colour, 0.6))
        p.dot(-5.4, -0.9, 0.9, INK)


def clam(p: Picture, x: float, y: float, z: float, scale: float, shell: Colour) -> None:
    """Wide open, to show its pearl."""
    with p.at(x, y, z, scale):
        fan = "M-5-4l-9-8q-2-6 3-7q0-5 6-4q5-4 10 0q6-1 6 4q5 1 3 7l-9 8z"
        p.line(fan, tone(shell, -0.25), 2)
        p.shape(fan, tone(shell, 0.35))
        p.line("M-3-5l-8-13M-1-5l-4-17M1-5l4-17M3-5l8-13", shell, 1)
        p.shape("M-14-4q2 8 14 8t14-8z", tone(shell, -0.2))
        p.oval(0, -4, 14, 4.2, tone(shell, 0.65))
        p.oval(0.6, -3.4, 8, 2.2, shell)
        ball(p, 0, -8, 5.4, WHITE)
