"""The host beside its peers, with their clients."""
import json
import os
import subprocess

from figures import Beside, RatioUnder, Row
from terminal import CLI
from workbench import medians

TARGETS = ['hanpan-cli']
ROWS = [('CPU a move, 50 tables', 'cpu_us_per_move', 'µs', 2), ('move to new state, p50', 'p50_us', 'µs', 1.5),
        ('move to new state, p99', 'p99_us', 'µs', 2), ('memory under that load', 'rss_loaded_mb', 'MB', 5),
        ('start', 'start_ms', 'ms', 10)]


def measure(bench):
    printed = subprocess.run(bench.peers, shell=True, env=os.environ | {'HANPAN_CLI': CLI}, stdout=subprocess.PIPE,
                             text=True, check=True).stdout
    runs = {}
    for line in map(json.loads, printed.splitlines()):
        runs.setdefault(line.pop('peer'), []).append(line)
    hosts = {name: medians(lines) for name, lines in runs.items()}
    hanpan = hosts.pop('hanpan')
    floors = [hosts.pop(name) for name in list(hosts) if 'floor' in name]
    for what, name, unit, times_better in ROWS:
        best = min(hosts, key=lambda peer: hosts[peer][name])
        yield Row(what, hanpan[name], unit, Beside(best, hosts[best][name]), RatioUnder(1 / times_better))
        yield from (Row('', hanpan[name], unit, Beside('the floor', floor[name])) for floor in floors)
