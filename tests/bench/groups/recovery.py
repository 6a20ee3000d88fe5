"""Recovery: until everyone affected has a state again."""
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from figures import Row
from partition_test import Partition

TARGETS = ['hanpan-cli']
RUNS = 3


def host_killed(table, players, _):
    players[0].process.kill()
    return players[1:]


def host_silent(table, players, _):
    table.wifi.cut_off(table.computers[0])
    return players[1:]


def network_returns(table, players, run):
    table.wifi.cut_off(table.computers[1])
    time.sleep(6 + run)  # A shorter outage may pass without a new connection.
    table.wifi.mend()
    return players[1:2]


def seconds_after(mishap, run):
    table = Partition()
    try:
        affected = mishap(table, table.sit_down(3), run)
        began = time.monotonic()
        for player in affected:
            player.sends('welcome')
            player.sends('state')
        return time.monotonic() - began
    finally:
        table.doCleanups()


def measure(_):
    for what, mishap in [('the host is killed', host_killed), ('the host falls silent', host_silent),
                         ("a guest's network returns, after 6 to 8 s", network_returns)]:
        # Side by side, since a run is nearly all waiting.
        with ThreadPoolExecutor(RUNS) as runs:
            seconds = list(runs.map(seconds_after, [mishap] * RUNS, range(RUNS)))
        yield Row(f'{what}, median', statistics.median(seconds), 's')
        yield Row(f'{what}, worst', max(seconds), 's')
