"""The rules alone: random play on one core."""
import os
import statistics

from figures import Over, Row

TARGETS = ['hanpan-cli']


def measure(bench):
    # `sim` would take every processor, and two that share a core slow each other down.
    processors = os.sched_getaffinity(0)
    bench.addCleanup(os.sched_setaffinity, 0, processors)
    os.sched_setaffinity(0, {min(processors)})
    for game, seats, games, goal in ('town', 4, 30_000, 10), ('football', 2, 20_000, 5), ('marble', 4, 20_000, 5):
        sim = 'sim', '--game', game, '--players', ','.join(['random'] * seats), '--games', games, '--seed', 1, '--json'
        moves = bench.run_cli(*sim).messages('summary')[0]['moves']
        cpu_ms = statistics.median(bench.cpu_ms(*sim) for _ in range(3))
        yield Row(f'{game} for {seats}, moves a second', moves / cpu_ms / 1000, 'M', goal=Over(goal))
