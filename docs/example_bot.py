"""python3 example_bot.py ADDRESS [PORT [ROOM]]: sits at a table, and plays football, town or marble at random."""
import json
import random
import socket
import sys


def play(address: str, port: str = '47846', room: str = '') -> None:
    with socket.create_connection((address, int(port))) as link:
        def send(**message: object) -> None:
            link.sendall(json.dumps(message).encode() + b'\n')

        send(t='hello', protocol=1, name='Example', room=room)
        for line in link.makefile(encoding='utf-8'):
            match message := json.loads(line):
                case {'t': 'ping'}:
                    send(t='pong', n=message['n'])
                case {'t': 'welcome'}:
                    send(t='ready')
                case {'t': 'error', 'closing': True}:
                    sys.exit(f"Refused: {message['code']}")
                case {'t': 'state', 'outcome': {'winners': winners}}:
                    print('The winning seats:', winners)
                    return
                case {'t': 'state', 'legal': [_, *_]}:  # Your own judgement of message['view'] goes here.
                    send(t='act', ask=message['ask'], action=random.choice(message['legal']))
    sys.exit('The host has gone.')


play(*sys.argv[1:])
