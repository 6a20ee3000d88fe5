"""`serve` as a service: its key, its log, its password, and whom it lets in from where."""
import hashlib
import json
import signal
import socket
import ssl
import subprocess
import tempfile
import unittest
from pathlib import Path

import wire
from internet import SERVER, SERVER_V6, Internet, Service
from terminal import CLI, CONTROL, ROOT, TerminalTest

UNIT = ROOT / 'packaging/hanpan-server.service'
TOWN = {'game': 'town', 'seats': 2}
# Says hello in the clear, as `join` would refuse to, and prints the answer.
PLAIN_HELLO = '''
import socket, sys
link = socket.create_connection((sys.argv[1], 47846))
link.sendall(b'{"t":"hello","protocol":1,"watch":true}\\n')
print(link.makefile().readline())
'''


class OnLoopback(TerminalTest):
    def service(self, *flags, **keywords):
        return Service(self, '--bind', '127.0.0.1', '--port', 0, *flags, **keywords)

    def test_any_tls_client_can_check_the_fingerprint_and_play(self):
        listening = self.service().listening
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        link = context.wrap_socket(socket.create_connection(('127.0.0.1', listening['tls_port'])))
        guest = wire.Peer(self, link)
        self.assertEqual(hashlib.sha256(link.getpeercert(binary_form=True)).hexdigest(), listening['fingerprint'])
        guest.send(t='hello', protocol=1, open=TOWN)
        self.assertEqual(guest.receive('welcome')['seat'], 0)

    def test_the_key_is_made_once_for_its_owner_alone_and_a_damaged_one_is_left_as_it_is(self):
        service = self.service()
        first, key = service.listening['fingerprint'], service.folder / 'server/key.pem'
        self.assertEqual(key.stat().st_mode & 0o777, 0o600)
        service.stop()
        service.start()
        self.assertEqual(service.listening['fingerprint'], first)
        service.stop()
        key.write_text(damaged := key.read_text()[:200])
        self.assertIn(str(key), service.launch().finish(1).stderr)
        self.assertEqual(key.read_text(), damaged)

    def test_a_tls_port_that_was_asked_for_does_not_give_way(self):
        taken = self.service().listening['tls_port']
        self.assertIn(str(taken), self.run_cli('serve', '--bind', '127.0.0.1', '--tls-port', taken, status=1).stderr)

    def test_a_password_comes_from_a_file_or_the_environment_and_no_secret_is_logged(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), 'password')
        file.write_bytes('\ufeffopen sesame\r\n'.encode())
        service = self.service('--password-file', file)
        opening = ('open', service.invitation, '--game', 'town', '--json')
        self.assertIn('asks for a password', self.run_cli(*opening, status=1).stderr)
        self.assertIn("not the server's password", self.run_cli(*opening, status=1, HANPAN_PASSWORD='sesame').stderr)
        opener = self.start(*opening, HANPAN_PASSWORD='open sesame')
        welcome = opener.sends('welcome')
        self.assertEqual(opener.sends('invitation')['line'], f'{service.invitation}/{welcome["room"]}')
        log = service.stop().text
        self.assertIn('wrong_password', log)
        for secret in 'sesame', welcome['room'], welcome['token'], welcome['table']:
            self.assertNotIn(secret, log)

    def test_a_password_that_is_empty_or_missing_does_not_leave_the_server_open(self):
        self.run_cli('serve', '--password-file', '/dev/null', status=2)
        self.run_cli('serve', '--password-file', 'nowhere', status=2)
        self.run_cli('serve', HANPAN_PASSWORD=' ', status=2)

    def test_a_password_on_the_command_line_is_refused_and_not_printed(self):
        for command in ['serve'], ['open', '127.0.0.1', '--game', 'town']:
            for cause, words in [('--password', ['--password', 'sesame']), ('--password', ['--password=sesame']),
                                 ('--password', ['--password sesame']), ('--password', ['--password', '--sesame']),
                                 ('--pass', ['--pass', 'open', 'sesame']), ('-p', ['-psesame']),
                                 ('no flag', ['sesame']), ('no flag', ['HANPAN_PASSWORD=sesame']),
                                 ('--password-file', ['--password-file', 'sesame'])]:
                with self.subTest([*command, *words]):
                    said = self.run_cli(*command, *words, status=2).stderr
                    self.assertIn(cause, said)
                    self.assertNotIn('sesame', said)
        for words in ['--password', 'sesame', 'serve'], ['join', '127.0.0.1', '--password=sesame']:
            self.assertNotIn('sesame', self.run_cli(*words, status=2).stderr)

    def test_the_log_has_a_line_for_each_event_and_a_name_cannot_forge_one(self):
        server = self.start('serve', '--bind', '127.0.0.1', '--port', 0)
        port = int(server.says(r'port (\d+)')[1])
        wire.guest(self, port, name='a\nb', open=TOWN).receive('error')
        guest = wire.guest(self, port, name='" why=x {} %s \\', open=TOWN)
        guest.receive('welcome')
        guest.send(t='leave')
        server.says('freed')
        server.process.send_signal(signal.SIGTERM)
        log = [line for line in server.finish().lines if line[0].isdigit()]
        self.assertEqual([line.split()[1] for line in log], ['refused', 'opened', 'joined', 'left', 'freed', 'stopped'])
        self.assertTrue(log[2].endswith(r' address=127.0.0.1 name="\" why=x {} %s \\"'), log[2])
        self.assertNotRegex(server.text, CONTROL)

    def test_a_log_that_nobody_reads_holds_up_neither_a_table_nor_the_stop(self):
        unread, printed_to = socket.socketpair()
        with unread, printed_to, unread.makefile() as lines:
            printed_to.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
            server = self.start('serve', '--bind', '127.0.0.1', '--port', 0, '--json', stdout=printed_to)
            port = json.loads(lines.readline())['port']
            for _ in range(100):
                guest = wire.guest(self, port, open=TOWN)
                guest.receive('welcome')
                guest.hang_up()
            guest = wire.guest(self, port, open=TOWN)
            guest.receive('welcome')
            server.process.send_signal(signal.SIGTERM)
            self.assertEqual(guest.receive('error')['code'], 'host_left')
            # It is still stopping, and a second one does not cut that short.
            server.process.send_signal(signal.SIGTERM)
            server.finish()

    def test_a_server_is_not_listed_but_answers_for_a_code(self):
        service = self.service()
        room = wire.guest(self, service.listening['port'], open=TOWN).receive('welcome')['room']
        self.assertEqual(self.run_cli('find', '--seconds', 0.3, '--json').messages('table'), [])
        self.assertEqual(self.start('join', room, '--json').sends('welcome')['room'], room)

    def test_programs_play_a_real_time_game_through_a_restart(self):
        service = Service(self, '--bind', '127.0.0.1')
        playing = ('--bot', 'random', '--json')
        opener = self.start('open', service.invitation, '--game', 'dodge', '--seats', 2, '--option', 'difficulty=hard',
                            *playing)
        guest = self.start('join', opener.sends('invitation')['line'], *playing)
        guest.sends('state')
        service.stop()
        service.start()
        for player in opener, guest:
            self.assertEqual(player.finish().messages('welcome')[-1]['match'], 2)


class AcrossTheInternet(TerminalTest):
    def setUp(self):
        self.internet = self.enterContext(Internet())

    def answer_to(self, computer, address):
        answer = json.loads(computer.run('python3', '-c', PLAIN_HELLO, address))
        return answer.get('why', answer['t'])

    def test_a_server_takes_only_tls_from_public_addresses_over_either_ip(self):
        service = Service(self, wrap=self.internet.server.command)
        neighbour = self.internet.public_computer()
        for address in SERVER, SERVER_V6:
            self.assertEqual(self.answer_to(neighbour, address), 'tls_needed')
        self.assertEqual(self.answer_to(self.internet.server, '::1'), 'room_needed')

        line = self.start('open', service.invitation, '--game', 'town', '--json',
                          wrap=neighbour.command).sends('invitation')['line']
        self.start('join', line.replace(SERVER, f'[{SERVER_V6}]'), '--json', wrap=neighbour.command).sends('welcome')
        service.logs('joined', address='2001:db8::2')

    def test_a_players_table_takes_plain_guests_from_its_own_subnets_and_no_further(self):
        here, neighbour = self.internet.server, self.internet.public_computer()
        self.start('host', '--game', 'town', '--json', wrap=here.command).sends('listening')
        for address in SERVER, SERVER_V6:
            self.start('join', address, '--watch', '--json', wrap=neighbour.command).sends('welcome')

        far = self.internet.computer()
        self.internet.backbone.plug(far, '198.51.100.7/24')
        for computer in here, far:
            computer.run('ip', 'route', 'add', 'default', 'dev', 'wan')
        self.assertEqual(self.answer_to(far, SERVER), 'tls_needed')
        self.assertIn('nothing was sent', self.run_cli('join', SERVER, status=1, wrap=far.command).stderr)


class SystemdUnit(unittest.TestCase):
    def test_systemd_finds_nothing_wrong_with_it(self):
        unit = Path(self.enterContext(tempfile.TemporaryDirectory()), UNIT.name)
        unit.write_text(UNIT.read_text().replace('/usr/bin/hanpan-cli', f'"{CLI}"'))
        verdict = subprocess.run(['systemd-analyze', 'verify', unit], capture_output=True, text=True, check=True)
        self.assertNotIn(UNIT.name, verdict.stderr)

    def test_it_is_confined(self):
        subprocess.run(['systemd-analyze', 'security', '--offline=true', '--threshold=15', UNIT],
                       stdout=subprocess.DEVNULL, check=True)
