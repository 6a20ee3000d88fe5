"""Times Hanpan, and prints a Markdown table for each group of rows. Start it through tools/bench.

A group is a module in groups/, with a docstring, TARGETS to build, and measure(bench), which yields its rows.
"""
import argparse
import importlib
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'programs'))

import figures  # noqa: E402
from workbench import Bench  # noqa: E402
from terminal import ROOT  # noqa: E402

USUAL = ['host', 'crowd', 'tls', 'rules', 'window', 'frames', 'screens', 'paths', 'recovery', 'dice']
ON_REQUEST = ['peers', 'dodge', 'build']
GROUPS = {name: importlib.import_module(f'groups.{name}') for name in USUAL + ON_REQUEST}


def read_command_line():
    listed = [f'  {name:<10}{"* " if name in ON_REQUEST else "  "}{group.__doc__.splitlines()[0]}'
              for name, group in GROUPS.items()]
    parser = argparse.ArgumentParser('tools/bench', formatter_class=argparse.RawDescriptionHelpFormatter,
                                     epilog='\n'.join(['groups (* only when asked for):', *listed]))
    parser.add_argument('groups', nargs='*', metavar='GROUP', help='time only these')
    parser.add_argument('--peers', metavar='COMMAND', help='times other programs: see docs/performance.md')
    parser.add_argument('--no-build', action='store_true', help='time what build/bin holds')
    asked = parser.parse_args()
    asked.groups = asked.groups or (['peers'] if asked.peers else []) + USUAL
    for name in asked.groups:
        if name not in GROUPS:
            parser.error(f'there is no group {name}: choose from {", ".join(GROUPS)}')
    if 'peers' in asked.groups and not asked.peers:
        parser.error('the group peers needs --peers COMMAND')
    return asked


def build(targets):
    for words in ['--preset', 'release', '--log-level', 'WARNING'], ['--build', 'build', '--target', *targets]:
        if subprocess.run(['cmake', *words], cwd=ROOT, stdout=sys.stderr).returncode != 0:
            sys.exit('tools/bench: the build failed')


def main():
    asked = read_command_line()
    targets = sorted({target for name in asked.groups for target in GROUPS[name].TARGETS})
    if targets and not asked.no_build:
        build(targets)
    for name in asked.groups:
        began = time.monotonic()
        with Bench(asked.peers) as bench:
            rows = list(GROUPS[name].measure(bench))
        print(f'### {GROUPS[name].__doc__.splitlines()[0].rstrip(".")}\n\n{figures.table(rows)}\n', flush=True)
        print(f'({name} took {time.monotonic() - began:.0f} s)\n', file=sys.stderr)


main()
