"""The rules alone: random play on one core."""
from figures import Over, Row

TARGETS = ['hanpan-cli']


def measure(bench):
    for game, seats, games, goal in ('town', 4, 30_000, 10), ('football', 2, 20_000, 5), ('marble', 4, 20_000, 5):
        sim = 'sim', '--game', game, '--players', ','.join(['random'] * seats), '--games', games, '--seed', 1, '--json'
        moves = bench.run_cli(*sim).messages('summary')[0]['moves']
        yield Row(f'{game}, moves a second', moves / bench.cpu_ms(*sim) / 1000, 'M', goal=Over(goal))
