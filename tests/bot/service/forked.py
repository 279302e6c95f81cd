"""Starting `buildmedic` by forking a process that has already imported it, which saves seconds each time."""

import multiprocessing
import os

from bot.cli import main, serve, worker  # noqa: F401
from classifiers.signatures.builtin import builtin_catalogue

builtin_catalogue()
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["pytest", __name__])


class Forked:
    """As much of `subprocess.Popen` as the harness uses."""

    def __init__(self, arguments, environment, folder, out, err):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, environment, folder, out, err))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(arguments, environment, folder, out, err):
    os.environ.clear(), os.environ.update(environment), os.chdir(folder)
    for descriptor, path in ((1, out), (2, err)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    main(list(arguments))
