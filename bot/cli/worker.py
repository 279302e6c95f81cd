"""`buildmedic worker`"""

import click

from bot.cli.service_setup import database_or_exit, settings_or_exit
from bot.service.queue.processes import StopSignal
from bot.service.queue.worker import Worker


@click.command("worker")
def command() -> None:
    """Run one worker process, beside `buildmedic serve --workers 0` or to add to its workers.

    It takes the same BUILDMEDIC_ settings as `serve`. SIGTERM lets it finish the jobs in hand.
    """
    stop = StopSignal()
    settings = settings_or_exit()
    with database_or_exit(settings, create=True) as database:
        Worker(database, settings).run(stop)
