"""Whole games between real programs, while they are killed and stalled and their links drop and stutter.

SOAK_GAMES, SOAK_SEED and SOAK_AT_ONCE choose how many games, the first seed, and how many run side by side. A seed
fixes the table and what is done to it; the dice and the timing are real.
"""
import collections
import concurrent.futures
import contextlib
import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from terminal import CLI, PATIENCE, TerminalTest


class Proxy:
    """Stands between one guest and the first host. It says some actions twice, and can drop or hold the link."""

    def __init__(self, port, chance):
        self.host_port, self.chance = port, chance
        self.door = socket.create_server(('127.0.0.1', 0))
        self.address = f'127.0.0.1:{self.door.getsockname()[1]}'
        self.links, self.held_until = [], 0
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                guest = self.door.accept()[0]
                try:
                    host = socket.create_connection(('127.0.0.1', self.host_port))
                except OSError:
                    guest.close()
                    continue
                self.links += guest, host
                for ends in (guest, host), (host, guest):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, sink):
        with contextlib.suppress(OSError), source:
            while data := source.recv(1 << 16):
                time.sleep(max(0, self.held_until - time.monotonic()))
                is_doubled = data.startswith(b'{"t":"act"') and data.endswith(b'\n') and self.chance.random() < 0.05
                sink.sendall(data * 2 if is_doubled else data)
        self._shut(sink)

    def _shut(self, link):
        with contextlib.suppress(OSError):
            link.shutdown(socket.SHUT_RDWR)

    def drop(self):
        for link in self.links:
            self._shut(link)

    def close(self):
        self.drop()
        self._shut(self.door)
        self.door.close()


class Computer:
    """One player's home, and the program that is started in it again and again."""

    def __init__(self, home):
        self.home, self.log, self.process = home, home.with_suffix('.log'), None
        self.was_gone = False

    def start(self, *words):
        with self.log.open('ab') as log:
            log.write(b'\n')  # A killed program may have left half a line.
            self.process = subprocess.Popen([CLI, *map(str, words), '--bot', 'easy', '--pace', '8', '--json'],
                                            env={'XDG_DATA_HOME': self.home, 'LANG': 'en_US.UTF-8'},
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def messages(self):
        for line in self.log.read_text().splitlines():
            with contextlib.suppress(ValueError):
                yield json.loads(line)

    def wait_for(self, kind):
        wait_until(lambda: f'"t":"{kind}"' in self.log.read_text(), kind)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def resume(self):
        self.start('host', '--resume', next(self.home.glob('hanpan/games/*')), '--bind', '127.0.0.1', '--port', 0)

    @property
    def is_running(self):
        return self.process.poll() is None

    @property
    def is_host(self):
        welcomes = [line for line in self.log.read_text().splitlines() if '"t":"welcome"' in line]
        return '"owner":true' in welcomes[-1]


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f'hung: no {what}'
        time.sleep(0.03)


class Evening(contextlib.ExitStack):
    """One game, and all that goes wrong in it."""

    def __init__(self, seed):
        super().__init__()
        self.chance, self.done = random.Random(seed), collections.Counter()
        self.game, seats = self.chance.choice([('football', 2), ('town', 2), ('town', 3), ('town', 3), ('town', 4)])
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.computers = [Computer(folder / str(seat)) for seat in range(seats)]
        self.proxies = []

    def sit_down(self):
        host, *guests = self.computers
        host.start('host', '--game', self.game, '--seats', len(self.computers), '--bind', '127.0.0.1', '--port', 0)
        self.callback(host.kill)
        host.wait_for('listening')
        for guest in guests:
            self.proxies.append(Proxy(next(host.messages())['port'], random.Random(self.chance.random())))
            self.callback(self.proxies[-1].close)
            guest.start('join', self.proxies[-1].address)
            self.callback(guest.kill)
        for computer in self.computers:
            computer.wait_for('state')

    def drop(self):
        self.chance.choice(self.proxies).drop()

    def hold(self):
        self.chance.choice(self.proxies).held_until = time.monotonic() + self.chance.uniform(0.1, 2.5)

    def stall(self, computer=None, seconds=None):
        computer = computer or self.chance.choice(self.computers)
        computer.process.send_signal(signal.SIGSTOP)
        time.sleep(seconds or self.chance.uniform(0.1, 2))
        computer.process.send_signal(signal.SIGCONT)

    def silence_host(self):
        host = self.host()
        host.was_gone = True
        self.stall(host, 6.2)

    def kill(self, computer=None):
        computer = computer or self.chance.choice(self.computers)
        computer.was_gone = True
        computer.kill()
        time.sleep(self.chance.uniform(0, 1))
        computer.resume()

    def kill_host(self):
        self.kill(self.host())

    def host(self):
        return next((computer for computer in self.computers if computer.is_host), self.computers[0])

    def play(self):
        mishaps = [self.drop, self.hold, self.stall, self.silence_host, self.kill, self.kill_host]
        for mishap in self.chance.choices(mishaps, [4, 2, 2, 0.5, 2, 4], k=4):
            time.sleep(self.chance.uniform(0.02, 0.25))
            if all(computer.is_running for computer in self.computers):
                mishap()
                self.done[mishap.__name__] += 1
        wait_until(lambda: any(computer.process.poll() == 0 for computer in self.computers), 'result')
        deadline = time.monotonic() + 3
        wait_until(lambda: time.monotonic() > deadline or not any(pc.is_running for pc in self.computers), 'end')

    def judge(self):
        tables, endings, views, last_roster = set(), [], {}, None
        for computer in self.computers:
            record, seen = None, -1
            for message in computer.messages():
                if message['t'] == 'lobby':
                    record, roster = message['record'], message
                    tables.add(record['table'])
                elif message['t'] == 'state':
                    view = {key: value for key, value in message['view'].items() if key != 'pick'}
                    moment = record['epoch'], record['computers'][0]['key'], message['ask'], message['version']
                    assert views.setdefault(moment, view) == view, f'forked: two views at {moment}'
                    # Only a host that was gone can have seen a move that the others did not.
                    assert message['version'] >= seen or computer.was_gone, f'lost: back from version {seen}'
                    self.done['steps back'] += message['version'] < seen
                    seen = message['version']
                    if message['outcome']:
                        endings.append(view)
                        last_roster = roster
        assert len(tables) == 1, 'forked: two tables'
        assert all(ending == endings[0] for ending in endings), 'forked: two results'
        # Whoever was away at the end has nobody left to ask, since the programs exit with the result.
        present = sum(seat['online'] for seat in last_roster['seats'])
        assert len(endings) >= min(present, len(self.computers) - 1), 'lost: the result did not reach everyone'
        self.done['missed the result'] += len(self.computers) - len(endings)
        for computer in self.computers:
            complaints = [line for line in computer.log.read_text().splitlines() if line.startswith('hanpan-cli:')]
            assert all('is over' in line for line in complaints), complaints
            assert computer.process.poll() in (None, 0, 1), 'crashed'


def evening(seed):
    with Evening(seed) as game:
        try:
            game.sit_down()
            game.play()
            game.judge()
        except AssertionError as failure:
            kept = Path(tempfile.mkdtemp(prefix=f'soak-{seed}-'))
            for computer in filter(lambda one: one.log.exists(), game.computers):
                (kept / computer.log.name).write_bytes(computer.log.read_bytes())
            return collections.Counter({f'FAILED seed {seed}: {failure}; logs in {kept}': 1})
        return game.done + collections.Counter(games=1)


class Soak(TerminalTest):
    def test_no_game_is_lost_hung_or_forked(self):
        games, first = int(os.environ.get('SOAK_GAMES', 12)), int(os.environ.get('SOAK_SEED', 0))
        with concurrent.futures.ThreadPoolExecutor(int(os.environ.get('SOAK_AT_ONCE', 4))) as pool:
            tally = sum(pool.map(evening, range(first, first + games)), collections.Counter())
        print(dict(tally), file=sys.stderr)
        self.assertEqual(tally['games'], games)
