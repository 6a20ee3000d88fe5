"""An SVG under construction, painted back to front.

In the world x runs down to the right, y down to the left and z up. Flat shapes use SVG's own axes. Both share
one origin, so `with p.at(...)` places solids and flat shapes alike.
"""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from math import cos, radians, sin

from .colours import Colour

Point = tuple[float, float]
Spot = tuple[float, float, float]
Scope = AbstractContextManager[None]


def numbers(*values: float, digits: int = 1) -> str:
    # The nudge keeps a value on a rounding boundary from depending on the last bit of the platform's sine.
    return " ".join(f"{round(value + 1e-7, digits) + 0.0:g}" for value in values)


def project(x: float, y: float, z: float) -> Point:
    return x - y, (x + y) / 2 - z


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(numbers(*point) for point in points)


def around(count: int, radius: float, start: float = 0, sweep: float = 360) -> list[Point]:
    """Points spaced evenly on a circle; angles are in degrees."""
    angles = (radians(start + sweep * step / count) for step in range(count))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def starburst(count: int, outer: float, inner: float, start: float = 0) -> list[Point]:
    """The outline of a star with `count` tips."""
    tips, notches = around(count, outer, start), around(count, inner, start + 180 / count)
    return [point for pair in zip(tips, notches) for point in pair]


def far_to_near(points: Iterable[Point]) -> list[Point]:
    return sorted(points, key=lambda point: round(point[0] + point[1], 3))


class Picture:
    def __init__(self, size: tuple[int, int], origin: tuple[int, int]) -> None:
        self._size = size
        self._origin = origin
        self._elements: list[str] = []
        self._glows: list[Colour] = []

    def svg(self) -> str:
        (width, height), (x, y) = self._size, self._origin
        head = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="{-x} {-y} {width} {height}" stroke-width=".3" stroke-linejoin="round" '
                'stroke-linecap="round">')
        glows = [f'<radialGradient id="g{colour[1:]}"><stop stop-color="{colour}"/>'
                 f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
                 for colour in self._glows]
        return "\n".join([head, *glows, "".join(self._elements), "</svg>\n"])

    def _add(self, element: str, opacity: float = 1) -> None:
        self._elements.append(f'<{element} opacity="{opacity:.2g}"/>' if opacity < 1 else f"<{element}/>")

    def shape(self, path: str, fill: Colour, opacity: float = 1) -> None:
        self._add(f'path d="{path}" fill="{fill}"', opacity)

    def line(self, path: str, colour: Colour, width: float = 1, opacity: float = 1, dashes: str = "") -> None:
        dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
        self._add(f'path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3g}"{dashed}', opacity)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: Colour, opacity: float = 1) -> None:
        self._add(f'ellipse cx="{numbers(x)}" cy="{numbers(y)}" rx="{numbers(rx)}" ry="{numbers(ry)}" fill="{fill}"',
                  opacity)

    def dot(self, x: float, y: float, radius: float, fill: Colour, opacity: float = 1) -> None:
        self._add(f'circle cx="{numbers(x)}" cy="{numbers(y)}" r="{numbers(radius)}" fill="{fill}"', opacity)

    def ring(self, x: float, y: float, radius: float, colour: Colour, width: float = 1, opacity: float = 1) -> None:
        self._add(f'circle cx="{numbers(x)}" cy="{numbers(y)}" r="{numbers(radius)}" fill="none" stroke="{colour}" '
                  f'stroke-width="{width:.3g}"', opacity)

    def rect(self, x: float, y: float, width: float, height: float, fill: Colour, corner: float = 0,
             opacity: float = 1) -> None:
        rounded = f' rx="{numbers(corner)}"' if corner else ""
        self._add(f'rect x="{numbers(x)}" y="{numbers(y)}" width="{numbers(width)}" height="{numbers(height)}"'
                  f'{rounded} fill="{fill}"', opacity)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 0.7, squash: float = 1) -> None:
        if colour not in self._glows:
            self._glows.append(colour)
        self.oval(x, y, radius, radius * squash, f"url(#g{colour[1:]})", opacity)

    def polygon(self, spots: Iterable[Spot], fill: Colour) -> None:
        """A face in the world. Its hairline outline closes the seams between neighbours."""
        self._add(f'path d="{through(project(*spot) for spot in spots)}z" fill="{fill}" stroke="{fill}"')

    def rod(self, spots: Iterable[Spot], colour: Colour, width: float = 1, opacity: float = 1) -> None:
        self.line(through(project(*spot) for spot in spots), colour, width, opacity)

    @contextmanager
    def transformed(self, across: Point, down: Point, origin: Point) -> Iterator[None]:
        self._elements.append(f'<g transform="matrix({numbers(*across, *down, digits=3)} {numbers(*origin)})">')
        yield
        self._elements.append("</g>")

    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0, mirror: bool = False) -> Scope:
        """Shifts the origin across the page, turning clockwise by degrees."""
        c, s, side = scale * cos(radians(turn)), scale * sin(radians(turn)), -1 if mirror else 1
        return self.transformed((c * side, s * side), (-s, c), (x, y))

    def at(self, x: float, y: float, z: float = 0, scale: float = 1, mirror: bool = False) -> Scope:
        """Shifts the origin to a spot in the world."""
        return self.moved(*project(x, y, z), scale, mirror=mirror)

    def floor(self, z: float = 0) -> Scope:
        """Lays flat shapes on the ground, in the world's x and y."""
        return self.transformed((1, 0.5), (-1, 0.5), (0, -z))

    def facing_left(self, x: float, y: float, z: float = 0, scale: float = 1) -> Scope:
        """Stands flat shapes on a sunny wall."""
        return self.transformed((scale, scale / 2), (0, scale), project(x, y, z))

    def facing_right(self, x: float, y: float, z: float = 0, scale: float = 1) -> Scope:
        """Stands flat shapes on a shaded wall."""
        return self.transformed((scale, -scale / 2), (0, scale), project(x, y, z))
