"""serve, host and join: how they start, stop and fail."""
import json
import signal
import socket
import subprocess
import time

import wire
from terminal import CONTROL, HANGUL, TerminalTest

FOOTBALL = {'game': 'football', 'seats': 2, 'options': {'minutes': 3}}


class Serving(TerminalTest):
    def serve(self, *words):
        server = self.start('serve', '--bind', '127.0.0.1', '--port', 0, '--json', *words)
        server.port = server.sends('listening')['port']
        return server

    def test_join_picks_a_servers_table_by_its_code(self):
        server = self.serve()
        rooms = [wire.guest(self, server.port, open=FOOTBALL).receive('welcome')['room'] for _ in range(2)]
        guest = self.start('join', f'127.0.0.1:{server.port}', '--room', rooms[1].lower(), '--json')
        self.assertEqual(guest.sends('welcome')['room'], rooms[1])

    def test_a_server_holds_no_more_tables_than_it_is_told(self):
        server = self.serve('--tables', 1)
        answers = [wire.guest(self, server.port, open=FOOTBALL).receive()['t'] for _ in range(2)]
        self.assertEqual(answers, ['welcome', 'error'])

    def test_a_port_that_is_taken_gives_way_to_the_next(self):
        first = self.serve('--port', 47846)
        self.assertEqual((first.port, self.serve('--port', 47846).port), (47846, 47847))

    def test_an_address_that_is_not_this_computers_is_a_failure(self):
        for command in ['serve'], ['host', '--game', 'football']:
            self.assertIn('192.168.7.2', self.run_cli(*command, '--bind', '192.168.7.2', status=1).stderr)

    def test_a_signal_stops_each_command_cleanly(self):
        for stop in signal.SIGINT, signal.SIGTERM:
            server, host = self.serve(), self.host('football', stdin=subprocess.PIPE)
            guest = self.start('join', host.address, stdin=subprocess.PIPE)
            host.says('Type a number')
            guest.says('At the table')
            for program in server, guest, host:
                program.process.send_signal(stop)
                program.finish()


class Hosting(TerminalTest):
    def test_a_host_shows_its_address_its_code_and_who_is_missing(self):
        host = self.host('football')
        host.says(f'or at: {host.address}$')
        room = host.says(r'code is (\w+)\.')[1]
        host.says('At the table: tester, an open seat')
        host.says('Waiting for 1 more player')
        self.assertEqual(wire.guest(self, host.port).receive('welcome')['room'], room)

    def test_bots_take_the_last_seats_and_keep_the_hosts_pace(self):
        start = time.monotonic()
        host = self.host('football', '--bots', 1, '--bot', 'easy', '--pace', 150, '--json')
        self.assertEqual([seat['kind'] for seat in host.sends('lobby')['seats']], ['human', 'bot'])
        host.sends('state', lambda state: state['ask'] > 4)
        self.assertGreater(time.monotonic() - start, 4 * 0.150)

    def test_a_guest_that_reads_late_still_gets_the_last_state_of_a_host_that_has_exited(self):
        host = self.host('football', '--bots', 1, '--json', stdin=subprocess.PIPE)
        spectator = wire.guest(self, host.port, watch=True)
        spectator.receive('state')
        host.process.stdin.close()
        last = host.finish().messages('state')[-1]
        states = [message for message in map(json.loads, spectator.lines) if message['t'] == 'state']
        self.assertEqual((states[-1]['version'], states[-1]['outcome']), (last['version'], last['outcome']))

    def test_a_table_outlives_the_pipe_that_its_host_prints_to(self):
        reader = subprocess.Popen(['head', '-n', '1'], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        host = self.start('host', '--game', 'football', '--bind', '127.0.0.1', '--port', 0, '--bot', 'easy', '--json',
                          stdout=reader.stdin)
        port = json.loads(reader.communicate()[0])['port']
        guest = self.run_cli('join', f'127.0.0.1:{port}', '--bot', 'easy', '--json')
        self.assertIsNotNone(guest.messages('state')[-1]['outcome'])
        self.assertIn('output', host.finish(1).stderr)


class Joining(TerminalTest):
    def opening(self, **request):
        answer, = self.run_cli('step', given=json.dumps({'game': 'football'} | request).encode()).messages()
        return {'t': 'state', 'version': 0, 'ask': 1, 'view': answer['state'], 'events': [],
                'legal': answer['legal'][0], 'outcome': None}

    def test_each_way_of_not_getting_a_seat_has_its_own_line(self):
        host = self.host('football', '--bots', 1, stdin=subprocess.PIPE)
        with socket.socket() as closed:
            closed.bind(('127.0.0.1', 0))
            attempts = [[host.address], [host.address, '--room', 'ZZZZZ'], [f'127.0.0.1:{closed.getsockname()[1]}'],
                        ['127.0.0.1:99999']]
            causes = {self.run_cli('join', *words, status=1).stderr for words in attempts}
        self.assertEqual(len(causes), len(attempts), causes)
        self.assertRegex(self.run_cli('join', host.address, '--lang', 'ko', status=1).stderr, HANGUL)

    def test_an_address_connects_however_it_is_typed(self):
        host = self.host('football')
        wide = host.address.translate({code: code + 0xfee0 for code in range(0x21, 0x7f)})
        for typed in f' {host.address} ', f'LOCALHOST:{host.port}', wide:
            self.start('join', typed, '--watch', '--json').sends('welcome')

    def test_a_host_that_is_lost_before_the_game_is_one_line_and_a_failure(self):
        for loss in signal.SIGKILL, signal.SIGTERM:
            host = self.host('town', '--seats', 3, stdin=subprocess.PIPE)
            guest = self.start('join', host.address, '--bot', 'easy', '--json')
            guest.sends('lobby')
            host.process.send_signal(loss)
            guest.finish(1)

    def test_no_text_from_a_host_drives_the_terminal_or_starts_a_line(self):
        nasty = 'a\x1b[2J\x07\x9b\u202e\r\nFORGED'
        for flags in [], ['--json']:
            guest, host = wire.scripted_host(self, *flags, names=(nasty, nasty))
            host.send(t='chat', name=nasty, text=nasty)
            host.send(**self.opening() | {'legal': [], 'outcome': {'winners': [0]}})
            self.assertIn('FORGED', guest.finish().text)
            self.assertNotRegex(guest.text, CONTROL)
            self.assertNotIn('\nFORGED', guest.text)

    def test_a_game_code_or_position_that_makes_no_sense_is_a_failure(self):
        for welcome in {'game': 'chess'}, {'room': 'a\x1b[2J\nb'}:
            guest, host = wire.scripted_host(self, **welcome)
            self.assertIn('version', guest.finish(1).stderr)
            self.assertEqual(guest.lines, [])
        opening = self.opening()
        for view in {}, opening['view'] | {'offense': 1}:
            guest, host = wire.scripted_host(self, '--bot', 'random')
            host.send(**opening | {'view': view})
            guest.finish(1)

    def test_a_bot_answers_a_question_once_however_many_states_repeat_it(self):
        guest, host = wire.scripted_host(self, '--bot', 'random', '--json')
        opening = self.opening()
        host.send(**opening)
        self.assertEqual(host.receive('act')['ask'], 1)
        host.send(**opening | {'version': 1})
        guest.sends('state', lambda state: state['version'] == 1)
        host.send(**opening | {'version': 2, 'ask': 2})
        self.assertEqual(host.receive('act')['ask'], 2)
