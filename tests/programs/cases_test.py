#!/usr/bin/env python3
"""Runs every game's tests/engine/GAME/cases.jsonl through `hanpan-cli step`.

A case is a request with a `name`, and an `expect` that maps JSON pointers in the answer to their right values.
"""
import json
import os
import pathlib
import subprocess
import unittest

ENGINE_TESTS = pathlib.Path(__file__).parent.parent / 'engine'


def value_at(answer, pointer):
    for key in pointer.split('/')[1:]:
        answer = answer[int(key)] if isinstance(answer, list) else answer.get(key)
    return answer


class Cases(unittest.TestCase):
    def test_every_case_has_its_right_outcome(self):
        requests = [line for file in sorted(ENGINE_TESTS.glob('*/cases.jsonl'))
                    for line in file.read_text(encoding='utf-8').splitlines()]
        self.assertTrue(requests)
        step = subprocess.run([os.environ['HANPAN_CLI'], 'step'], input='\n'.join(requests) + '\n',
                              capture_output=True, encoding='utf-8', check=True)
        for request, answer in zip(requests, step.stdout.splitlines(), strict=True):
            case = json.loads(request)
            for pointer, right in ({'/error': None} | case['expect']).items():
                with self.subTest(game=case['game'], case=case['name'], pointer=pointer):
                    self.assertEqual(value_at(json.loads(answer), pointer), right)


if __name__ == '__main__':
    unittest.main()
