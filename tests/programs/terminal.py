"""Runs hanpan-cli as a person or a script would."""
import functools
import json
import os
import re
import socket
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get('HANPAN_CLI', str(ROOT / 'build/bin/hanpan-cli'))
PATIENCE = 180  # Seconds. Only a hang takes this long, even under sanitizers on a busy machine.
HANGUL = re.compile('[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]')
CONTROL = re.compile('[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e]')
CACHE = tempfile.TemporaryDirectory(prefix='hanpan-cache-')
SHORT_GAME = {'football': ['--option', 'minutes=3'], 'dodge': ['--option', 'difficulty=hard']}

assert [name for _, name in socket.if_nameindex()] == ['lo'], 'these tests broadcast: run them through tools/offline'


class Running:
    """hanpan-cli in the background. `lines` gathers what it prints."""

    def __init__(self, command, environment, stdin, stdout=subprocess.PIPE):
        self.complaints = tempfile.TemporaryFile()
        self.process = subprocess.Popen(command, env=environment, stdin=stdin, stdout=stdout, stderr=self.complaints)
        self.lines, self.looked_at, self.has_ended = [], 0, False
        self.news = threading.Condition()
        self.reader = threading.Thread(target=self._gather)
        self.reader.start()

    def _gather(self):
        for line in self.process.stdout or []:
            with self.news:
                self.lines.append(line.decode().removesuffix('\n'))
                self.news.notify_all()
        with self.news:
            self.has_ended = True
            self.news.notify_all()

    def _next_line(self, wanted):
        with self.news:
            self.news.wait_for(lambda: self.looked_at < len(self.lines) or self.has_ended, PATIENCE)
            assert self.looked_at < len(self.lines), f'no {wanted} after {self.lines[-3:]}; stderr: {self.stderr}'
            self.looked_at += 1
            return self.lines[self.looked_at - 1]

    def says(self, pattern):
        """Waits for the next line that has the pattern, and returns the match."""
        while not (found := re.search(pattern, self._next_line(pattern))):
            pass
        return found

    def sends(self, kind=None, where=lambda message: True):
        """Waits for the next JSON line of that kind."""
        while (message := json.loads(self._next_line(kind))).get('t') != kind or not where(message):
            pass
        return message

    def type(self, text):
        self.process.stdin.write(text.encode())
        self.process.stdin.flush()

    def finish(self, status=0):
        """Waits for the end. A failure says its cause in one line, and success says nothing."""
        self.process.wait(PATIENCE)
        self.reader.join()
        assert self.process.returncode == status, f'status {self.process.returncode}, not {status}: {self.stderr}'
        assert re.fullmatch('' if status == 0 else 'hanpan-cli: .+\n', self.stderr), f'stderr: {self.stderr!r}'
        return self

    @property
    def stderr(self):
        return os.pread(self.complaints.fileno(), 1 << 16, 0).decode()

    @property
    def text(self):
        return '\n'.join(self.lines)

    def messages(self, kind=None):
        return [message for message in map(json.loads, self.lines) if kind in (None, message.get('t'))]

    def close(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        for stream in filter(None, (self.process.stdin, self.process.stdout, self.complaints)):
            stream.close()


class TerminalTest(unittest.TestCase):
    def environment(self, **variables):
        """An English system, and a home folder of the program's own."""
        home = tempfile.TemporaryDirectory(prefix='한판 home ')
        self.addCleanup(home.cleanup)
        kept = {name: value for name, value in os.environ.items() if not name.startswith(('LANG', 'LC_', 'XDG_'))}
        # Mesa finds its cache by the user's id, not by HOME, and complains if it cannot write there.
        return kept | {'HOME': home.name, 'XDG_CACHE_HOME': CACHE.name, 'USER': 'tester', 'LANG': 'en_US.UTF-8'} | variables

    def start(self, *words, wrap=lambda *command: command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
              **variables):
        program = Running(wrap(CLI, *map(str, words)), self.environment(**variables), stdin, stdout)
        self.addCleanup(program.close)
        return program

    def run_cli(self, *words, status=0, given=b'', **keywords):
        with tempfile.TemporaryFile() as stdin:
            stdin.write(given)
            stdin.seek(0)
            return self.start(*words, stdin=stdin, **keywords).finish(status)

    def host(self, game, *words, **keywords):
        """A short game on loopback. The host has `port`, and `address` for `join`."""
        host = self.start('host', '--game', game, *SHORT_GAME.get(game, []), '--bind', '127.0.0.1', '--port', 0,
                          *words, **keywords)
        host.port = host.sends('listening')['port'] if '--json' in words else int(host.says(r'\d+')[0])
        host.address = f'127.0.0.1:{host.port}'
        return host


@functools.cache
def listed_games():
    usage = subprocess.run([CLI, 'sim', '--help'], capture_output=True, text=True, check=True).stdout
    return re.search('One of ([a-z, ]+)\n', usage)[1].split(', ')


@functools.cache
def is_real_time(game):
    opening = subprocess.run([CLI, 'step'], input=json.dumps({'game': game}), capture_output=True, text=True,
                             check=True)
    return not any(json.loads(opening.stdout)['legal'])
