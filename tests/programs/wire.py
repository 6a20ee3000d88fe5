"""The other end of a connection, for what hanpan-cli itself never says."""
import json
import socket
import time

from terminal import PATIENCE


class Peer:
    def __init__(self, test, connection):
        connection.settimeout(PATIENCE)
        self.connection, self.lines = connection, connection.makefile('rb')
        test.addCleanup(self.hang_up)

    def send(self, **message):
        self.send_together(message)

    def send_together(self, *messages):
        self.connection.sendall(''.join(json.dumps(message) + '\n' for message in messages).encode())

    def receive(self, kind=None):
        """The next message of that kind, or of any. Pings are answered on the way."""
        deadline = time.monotonic() + PATIENCE
        for message in map(json.loads, self.lines):
            # Pings alone would keep the socket from ever timing out.
            assert time.monotonic() < deadline, f'no {kind} came'
            if message['t'] == 'ping':
                self.send(t='pong', n=message['n'])
            elif kind in (None, message['t']):
                return message
        raise AssertionError(f'the connection closed before any {kind}')

    def hang_up(self):
        self.lines.close()
        self.connection.close()


def guest(test, port, name='Wire', **hello):
    peer = Peer(test, socket.create_connection(('127.0.0.1', port)))
    peer.send(t='hello', protocol=1, name=name, **hello)
    return peer


def scripted_host(test, *join_flags, game='football', room='KQFTM', names=('Ann', 'Ben'), opens_window=False,
                  **keywords):
    """Starts `join` or a window, welcomes it to seat 0, and returns it with the host's end."""
    with socket.create_server(('127.0.0.1', 0)) as door:
        door.settimeout(PATIENCE)
        where = (f'127.0.0.1:{door.getsockname()[1]}', *join_flags)
        program = test.open_window('--join', *where) if opens_window else test.start('join', *where, **keywords)
        host = Peer(test, door.accept()[0])
    host.receive('hello')
    seats = [dict(name=name, kind='human', ready=True, online=True) for name in names]
    # In one write, since a guest may hang up on the first line.
    host.send_together(dict(t='welcome', protocol=1, game=game, room=room, seat=0, token='token'),
                       dict(t='lobby', seats=seats))
    return program, host
