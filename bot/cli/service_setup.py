"""What `serve`, `worker`, `jobs` and `review` do first."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from bot.cli.errors import UnusableInput
from bot.service.db.database import Database, DatabaseUnavailable, cause_of, open_database
from bot.service.logs import configure_logging
from bot.settings import BadSettings, ServiceSettings, load_settings, misspelt_settings


def settings_or_exit() -> ServiceSettings:
    try:
        settings = load_settings()
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    configure_logging(settings)
    for warning in misspelt_settings():
        logging.getLogger(__name__).warning(warning)
    return settings


def database_or_exit(settings: ServiceSettings, *, create: bool) -> Database:
    try:
        return open_database(settings.database_url, create=create)
    except DatabaseUnavailable as error:
        raise UnusableInput(str(error)) from None


@contextmanager
def connection_or_exit(*, writes: bool) -> Iterator[Connection]:
    with database_or_exit(settings_or_exit(), create=False) as database:
        try:
            with database.write() if writes else database.read() as connection:
                yield connection
        except OperationalError as error:
            raise UnusableInput(f"cannot use the database {database}: {cause_of(error)}") from None
