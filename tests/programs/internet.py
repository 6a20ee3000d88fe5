"""A small internet of Linux namespaces: a server with a public address, and homes behind routers that masquerade."""
import functools
import signal
import tempfile
from pathlib import Path

from lan import Lan

SERVER, SERVER_V6 = '203.0.113.1', '2001:db8::1'


class Internet(Lan):
    def __init__(self):
        super().__init__()
        self.server = self.computer()
        self.backbone = self.network({self.server: f'{SERVER}/24'}, 'wan')
        self.server.run('ip', 'address', 'add', f'{SERVER_V6}/64', 'dev', 'wan', 'nodad')
        self.last_number = 1

    def public_computer(self):
        """It has `address`, and an IPv6 address in the server's subnet."""
        computer = self.computer()
        self.last_number += 1
        computer.address = f'203.0.113.{self.last_number}'
        self.backbone.plug(computer, f'{computer.address}/24')
        computer.run('ip', 'address', 'add', f'2001:db8::{self.last_number}/64', 'dev', 'wan', 'nodad')
        return computer

    def home(self):
        """A laptop that has the same private address as every other home's. Its `address` is its router's."""
        router, laptop = self.public_computer(), self.computer()
        self.network({router: '192.168.0.1/24', laptop: '192.168.0.2/24'}, 'lan')
        laptop.run('ip', 'route', 'add', 'default', 'via', '192.168.0.1')
        router.run('tee', '/proc/sys/net/ipv4/ip_forward', stdin='1')
        router.run('nft', '--file', '-', stdin='''
            add table ip home
            add chain ip home out { type nat hook postrouting priority srcnat; }
            add rule ip home out oifname "wan" masquerade
        ''')
        laptop.address = router.address
        return laptop


class Service:
    """`hanpan-cli serve`, with files that outlast it."""

    def __init__(self, test, *flags, **keywords):
        home = tempfile.TemporaryDirectory()
        test.addCleanup(home.cleanup)
        self.folder = Path(home.name, 'hanpan')
        self.launch = functools.partial(test.start, 'serve', '--json', *flags, XDG_DATA_HOME=home.name, **keywords)
        self.start()

    def start(self):
        self.program = self.launch()
        self.listening = self.program.sends('listening')
        self.invitation = self.listening['invitation']

    def stop(self):
        self.program.process.send_signal(signal.SIGTERM)
        return self.program.finish()

    def logs(self, event, **fields):
        """Waits for the next such line."""
        return self.program.sends('log', lambda line: line['event'] == event and fields.items() <= line.items())

    def count(self, event, **fields):
        return sum(line['event'] == event and fields.items() <= line.items() for line in self.program.messages('log'))
