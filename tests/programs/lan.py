"""Computers and networks made of Linux namespaces, for tests of what crosses a LAN.

    with Lan() as lan:
        anna, ben = lan.computer(), lan.computer()
        lan.network({anna: '192.168.7.2/24', ben: '192.168.7.3/24'})
        subprocess.run(ben.command('hanpan-cli', 'find'))

Needs tools/offline, which makes this process root of a network of its own. Computers share the files, and so reach an
X server through /tmp/.X11-unix. They have no default route, as on a hotspot with no internet.
"""
import contextlib
import itertools
import json
import subprocess
import time


class Computer:
    """A network namespace. It lasts as long as the process that holds it, which ends when this one does."""

    def __init__(self):
        self.holder = subprocess.Popen(['unshare', '--net', 'sh', '-c', 'echo made && exec cat'],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout.readline() == b'made\n', 'no network namespace: run this through tools/offline'
        self.run('ip', 'link', 'set', 'lo', 'up')

    def command(self, *words):
        """The command line that runs `words` on this computer, as the same process."""
        return ['nsenter', f'--net=/proc/{self.holder.pid}/ns/net', *map(str, words)]

    def run(self, *words, stdin=None):
        return subprocess.run(self.command(*words), input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout

    def wait_for_link(self, interface):
        """The kernel may take a second to notice a carrier, and drops what is sent until then."""
        deadline = time.monotonic() + 30
        while json.loads(self.run('ip', '-json', 'link', 'show', 'dev', interface))[0]['operstate'] != 'UP':
            assert time.monotonic() < deadline, f'{interface} does not come up'
            time.sleep(0.05)

    def switch_off(self):
        self.holder.communicate()


class Network:
    """A bridge on a router of its own, with a veth pair to each computer."""

    def __init__(self, router, interface):
        self.router, self.interface, self.ports = router, interface, {}
        router.run('ip', 'link', 'add', 'name', 'switch', 'type', 'bridge')
        router.run('ip', 'link', 'set', 'switch', 'up')

    def plug(self, computer, address):
        """`address` comes with its prefix length: '192.168.7.2/24'."""
        port = self.ports[computer] = f'port{len(self.ports)}'
        self.router.run('ip', 'link', 'add', 'name', port, 'type', 'veth',
                        'peer', 'name', self.interface, 'netns', computer.holder.pid)
        self.router.run('ip', 'link', 'set', port, 'master', 'switch', 'up')
        computer.run('ip', 'address', 'add', address, 'broadcast', '+', 'dev', self.interface)
        computer.run('ip', 'link', 'set', self.interface, 'up')
        computer.wait_for_link(self.interface)
        self.router.wait_for_link(port)

    def drop_broadcasts(self):
        """As many guest and campus networks do. ARP still passes, so a typed address works."""
        self._drop('ether type ip ether daddr ff:ff:ff:ff:ff:ff')

    def cut_off(self, computer):
        """As when Wi-Fi drops: nothing passes either way, and nobody is told."""
        self._drop(f'iifname "{self.ports[computer]}"')
        self._drop(f'oifname "{self.ports[computer]}"')

    def split(self, one_side, other_side):
        """Each side still hears itself."""
        for here, there in itertools.chain(itertools.product(one_side, other_side),
                                           itertools.product(other_side, one_side)):
            self._drop(f'iifname "{self.ports[here]}" oifname "{self.ports[there]}"')

    def mend(self):
        self.router.run('nft', 'flush', 'ruleset')

    def _drop(self, frames):
        self.router.run('nft', '--file', '-', stdin=f'''
            add table bridge router
            add chain bridge router passing {{ type filter hook forward priority 0; }}
            add rule bridge router passing {frames} drop
        ''')


class Lan(contextlib.ExitStack):
    """Makes computers and networks, and removes them at the end of its `with` block."""

    def __init__(self):
        super().__init__()
        self.numbers = itertools.count()

    def computer(self):
        computer = Computer()
        self.callback(computer.switch_off)
        return computer

    def network(self, addresses, interface=None):
        """Joins the computers that are the keys of `addresses`. Each gets an interface of that name."""
        network = Network(self.computer(), interface or f'eth{next(self.numbers)}')
        for computer, address in addresses.items():
            network.plug(computer, address)
        return network
