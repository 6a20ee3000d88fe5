"""Town's rarer questions in the real window, put by a scripted host."""
import json

from desktop import DesktopTest
from wire import scripted_host

ONE_OF_EACH = dict.fromkeys(['paddy', 'pasture', 'bakery', 'teahouse', 'cornershop', 'pinewood', 'dairy', 'joinery',
                             'quarry', 'grillhouse', 'orchard', 'fruitstall', 'flowerfield', 'florist'], 1)


class TownWindowTest(DesktopTest):
    def ask(self, position):
        """Returns the window, once it shows the position, and the host."""
        request = dict(game='town', seats=3, options={'deck': 'harbor'}, set=position)
        answer = json.loads(self.run_cli('step', given=json.dumps(request).encode()).text)
        window, host = scripted_host(self, '--animations', 'off', game='town', names=('Ann', 'Ben', 'Cem'),
                                     opens_window=True)
        host.send(t='state', version=0, ask=1, view=answer['state'], events=[], legal=answer['legal'][0], outcome=None)
        host.send(t='ping', n=1)
        host.receive('pong')
        return window, host

    def test_keys_pass_over_the_exchanges_cards_and_rivals_without_picking_them(self):
        window, host = self.ask({'/phase': 'exchange', '/dice': [6], '/players/0/cards': ONE_OF_EACH,
                                 '/players/1/cards': {'orchard': 1}, '/players/2/cards': {'quarry': 1}})
        mine, rivals = len(ONE_OF_EACH), 2
        window.press('Tab', 'space')
        window.click(2, 2)
        window.press(*['Tab'] * (mine + 1), 'space')
        window.press(*['Tab'] * rivals, 'Return', 'Return')
        self.assertEqual(host.receive('act')['action'], {'a': 'swap', 'give': 'paddy', 'with': 1, 'take': 'orchard'})
