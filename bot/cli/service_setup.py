"""What `serve`, `worker` and `jobs` do first."""

import logging

from bot.cli.errors import UnusableInput
from bot.service.db.database import Database, DatabaseUnavailable, open_database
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
