"""Whole games between a packaged Hanpan and this checkout's. tools/packaging/try-linux and try-windows run it.

PACKAGED_CLI and PACKAGED_WINDOW are the commands that start the packaged programs. They take the folder
PACKAGED_ROOT for /, and should save their games in PACKAGED_SAVES below it.
"""
import json
import os
import shlex
from pathlib import Path

from desktop import DesktopTest, repeat
from terminal import TerminalTest, listed_games


def started_by(variable):
    return lambda _, *words: [*shlex.split(os.environ[variable]), *words]


PACKAGED = {'wrap': started_by('PACKAGED_CLI')}
BOT = ('--bot', 'easy', '--json')


class Terminal(TerminalTest):
    def assert_same_end(self, host, guest):
        ends = [program.finish().messages('state')[-1] for program in (host, guest)]
        self.assertIsNotNone(ends[0]['outcome'])
        self.assertEqual(*((end['version'], end['outcome']) for end in ends))

    def test_it_is_a_guest_in_every_game_under_a_korean_name(self):
        for game in listed_games():
            with self.subTest(game):
                host = self.host(game, '--seats', 2, *BOT)
                self.assert_same_end(host, self.start('join', host.address, '--name', '민지 님', *BOT, **PACKAGED))
                self.assertIn('민지 님', json.dumps(host.messages('lobby'), ensure_ascii=False))

    def test_it_hosts_and_is_found_by_its_code(self):
        host = self.host('town', '--seats', 2, *BOT, **PACKAGED)
        self.assert_same_end(host, self.start('join', host.sends('welcome')['room'], *BOT))

    def test_a_second_host_takes_the_next_port(self):
        hosts = (self.start('host', '--game', 'town', '--bind', '127.0.0.1', *BOT, **PACKAGED) for _ in range(2))
        first, second = (host.sends('listening')['port'] for host in hosts)
        self.assertGreater(second, first)

    def test_a_person_types_korean_and_reads_it_back(self):
        game = self.run_cli('host', '--game', 'football', '--option', 'minutes=3', '--bots', 1, '--port', 0, '--bind',
                            '127.0.0.1', '--lang', 'ko', given='1\r\n/say 안녕하세요\r\n'.encode(), **PACKAGED)
        self.assertIn('안녕하세요', game.text)
        self.assertNotIn('\r', game.text)

    def test_a_game_whose_host_was_killed_goes_on_from_its_file(self):
        root = Path(os.environ['PACKAGED_ROOT'])
        saves = root / os.environ['PACKAGED_SAVES'].lstrip('/')
        before = set(saves.glob('*'))
        host = self.host('town', '--seats', 2, '--bots', 1, '--pace', 50, *BOT, **PACKAGED)
        host.sends('state', where=lambda state: state['version'] >= 5)
        host.close()
        (file,) = set(saves.glob('*')) - before
        with file.open('a') as torn:
            torn.write('{"t":"sta')

        self.run_cli('host', '--resume', '/' / file.relative_to(root), '--bind', '127.0.0.1', '--pace', 0, *BOT,
                     **PACKAGED)
        states = self.run_cli('replay', file, '--json').messages('state')
        self.assertLess(states[0]['version'], 5)
        self.assertIsNotNone(states[-1]['outcome'])


class Window(DesktopTest):
    def test_it_plays_a_game_with_enter_alone(self):
        host = self.host('football', '--seats', 2, *BOT)
        window = self.open_window('--join', host.address, '--animations', 'off', wrap=started_by('PACKAGED_WINDOW'))
        repeat(lambda: window.press('Return'), until=lambda: host.has_ended)
        self.assertIsNotNone(host.finish().messages('state')[-1]['outcome'])
        self.assertFalse(any(seat.get('stand_in') for lobby in host.messages('lobby') for seat in lobby['seats']))
