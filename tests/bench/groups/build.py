"""A clean build of both programs, without ccache."""
import os
import subprocess
import tempfile
import time

from figures import Row, Under
from terminal import ROOT
from workbench import cpu_ms_of_children

TARGETS = []


def measure(_):
    with tempfile.TemporaryDirectory(prefix='build-', dir=ROOT) as folder:
        began, used = time.monotonic(), cpu_ms_of_children()
        for words in ['--preset', 'release', '-B', folder, '-DHANPAN_TESTS=OFF'], ['--build', folder]:
            subprocess.run(['cmake', *words], cwd=ROOT, env=os.environ | {'CCACHE_DISABLE': '1'},
                           stdout=subprocess.DEVNULL, check=True)
        yield Row(f'on {len(os.sched_getaffinity(0))} cores', time.monotonic() - began, 's', goal=Under(300))
        yield Row('CPU', (cpu_ms_of_children() - used) / 1000, 's')
