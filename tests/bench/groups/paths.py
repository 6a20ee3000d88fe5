"""Other paths, at ten times their usual size."""
import json
import statistics
import time

import saves
import wire
from figures import Beside, Row
from workbench import SERVE, cpu_ms_so_far

TARGETS = ['hanpan-cli']
TURN = [{'action': {'a': 'roll', 'dice': 1}, 'dice': [5]}, {'action': {'a': 'pass'}}]


def step(bench, *requests):
    given = bench.folder() / 'requests'
    given.write_text(''.join(json.dumps({'game': 'town', 'seats': 2} | request) + '\n' for request in requests))
    return bench.cpu_ms('step', given=given)


def turns(count):
    return [{'seat': turn % 2} | move for turn in range(count) for move in TURN]


def step_requests(bench, count):
    return step(bench, *[{'set': {'/players/0/coins': 9}, 'moves': turns(1)}] * count)


def step_moves(bench, count):
    return step(bench, {'moves': turns(count // len(TURN))})


def replay(bench, moves):
    return bench.cpu_ms('replay', *saves.write_games(bench.folder(), 1, moves))


def resume(bench, moves):
    host = bench.start('host', '--resume', *saves.write_games(bench.folder(), 1, moves), '--bind', '127.0.0.1',
                       '--port', 0, '--json')
    host.sends('listening')
    return cpu_ms_so_far(host.process.pid)


def server_with(bench, tables):
    data = bench.folder()
    saves.write_games(data, tables, 100, keeper='server')
    return bench.listen(*SERVE, '--tables', 2 * tables, XDG_DATA_HOME=str(data))


def restart(bench, tables):
    return server_with(bench, tables).start_ms


def rejoin(bench, tables):
    port = server_with(bench, tables).listening['port']
    times = []
    for _ in range(50):
        guest = wire.guest(bench, port, open={'game': 'town', 'seats': 2, 'bots': 1})
        token = guest.receive('welcome')['token']
        guest.send(t='ready')
        guest.receive('state')
        guest.hang_up()
        began = time.perf_counter()
        wire.guest(bench, port, token=token).receive('state')
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def change_host(bench, guests):
    bot = '--bot', 'easy', '--pace', 200, '--json'
    host = bench.host('town', '--seats', 3, *bot)
    others = []
    for number in range(guests):
        others.append(bench.start('join', host.address, *(bot if number < 2 else ['--watch', '--json'])))
        others[-1].sends('welcome')
    version = others[-1].sends('state')['version']
    for guest in others:
        guest.sends('state', lambda state: state['version'] > version + 1)
    began = time.perf_counter()
    host.process.kill()
    for guest in others:
        guest.sends('welcome')
        guest.sends('state')
    return (time.perf_counter() - began) * 1000


PATHS = [('`step`, CPU for {} requests', step_requests, 1000),
         ('`step`, CPU for a request of {} moves', step_moves, 1000),
         ('`replay`, CPU for {} moves', replay, 300),
         ('`host --resume`, CPU for {} moves', resume, 300),
         ('`serve`, starting with {} unfinished games', restart, 200),
         ('a rejoin by token among {} tables', rejoin, 200),
         ('a change of host with {} guests', change_host, 2)]


def measure(bench):
    for what, path, usual in PATHS:
        figures = []
        for size in usual, 10 * usual:
            figures.append(path(bench, size))
            bench.doCleanups()
        yield Row(what.format(f'{10 * usual:,}'), figures[1], 'ms', Beside(f'{usual:,}', figures[0]))
