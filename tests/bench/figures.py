"""Rows, their goals, and the Markdown that they are printed as."""
import math
from dataclasses import dataclass


@dataclass
class Beside:
    """A yardstick, from the same run and in the unit of its row."""
    name: str
    figure: float


FRAME = Beside('a frame', 1000 / 60)


@dataclass
class Under:
    limit: float

    def judge(self, row):
        return f'under {spell(self.limit, row.unit)}', row.figure / self.limit


@dataclass
class Over:
    limit: float

    def judge(self, row):
        return f'over {spell(self.limit, row.unit)}', self.limit / row.figure


@dataclass
class RatioUnder:
    """The figure is less than this many times its yardstick."""
    limit: float

    def judge(self, row):
        return f'under {spell(self.limit)}×', row.figure / row.beside.figure / self.limit


@dataclass
class Row:
    what: str
    figure: float
    unit: str
    beside: Beside | None = None
    goal: Under | Over | RatioUnder | None = None

    def cells(self):
        cells = {'what': self.what, 'Hanpan': spell(self.figure, self.unit)}
        if self.beside:
            cells['beside'] = f'{self.beside.name}: {spell(self.beside.figure, self.unit)}'
            cells['ratio'] = f'{spell(self.figure / self.beside.figure)}×'
        if self.goal:
            goal, share_of_limit = self.goal.judge(self)
            excess = math.ceil(100 * share_of_limit - 100)
            cells['goal'] = f'{goal}: ' + ('met' if excess <= 0 else f'**missed** by {excess}%')
        return cells


def spell(figure, unit=''):
    """With three digits, or all those before the point."""
    places = max(0, 2 - math.floor(math.log10(figure))) if figure > 0 else 0
    digits = f'{figure:,.{places}f}'
    return f'{digits.rstrip("0").rstrip(".") if places else digits} {unit}'.strip().replace(' %', '%')


def table(rows):
    rows = [row.cells() for row in rows]
    columns = [name for name in ('what', 'Hanpan', 'beside', 'ratio', 'goal') if any(name in row for row in rows)]
    lines = [columns, ['---'] * len(columns), *([row.get(name, '') for name in columns] for row in rows)]
    return '\n'.join(f'| {" | ".join(cells)} |' for cells in lines)
