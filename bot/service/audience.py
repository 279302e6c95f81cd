"""Whom the service serves. Anyone can install a public App, so an App serves no stranger unless told to."""

import hashlib
import time

from sqlalchemy import Connection, delete, func, select

from bot.service.db.database import put
from bot.service.db.state import get_state
from bot.service.db.tables import forgotten, repositories, served_owners
from bot.service.enrolment import forget_repository
from bot.settings import ServiceSettings

NOT_SERVED = "the owner is not in BUILDMEDIC_ALLOWED_OWNERS"


def is_named(settings: ServiceSettings, name: str) -> bool:
    """Say whether the settings alone allow this owner, or the owner of this `owner/name`."""
    return settings.allows(name) and bool(settings.allowed_owners or not settings.credentials.is_app)


def serves(connection: Connection, settings: ServiceSettings, name: str) -> bool | None:
    """None means that it depends on whose App this is, which no worker has asked GitHub yet."""
    if is_named(settings, name):
        return True
    if not settings.credentials.is_app:
        return False
    owner = name.partition("/")[0].lower()
    if not settings.allowed_owners and connection.scalar(select(served_owners).filter_by(login=owner)):
        return True
    own = get_state(connection, "app_owner")
    return None if own is None else own in (owner, "*")


def is_forgotten(connection: Connection, repository_id: int) -> bool:
    return connection.scalar(select(forgotten).filter_by(repository_id=repository_id)) is not None


def forget_by_name(connection: Connection, name: str) -> bool:
    """Delete a repository's data and keep it from coming back. Returns whether there was one of that name."""
    ids = connection.scalars(
        select(repositories.c.id).where(func.lower(repositories.c.name) == name.lower())
    ).all()
    for repository_id in ids:
        forget_repository(connection, repository_id)
        put(connection, forgotten, repository_id=repository_id, name_hash=_hash(name), at=time.time())
    return bool(ids)


def restore_by_name(connection: Connection, name: str) -> bool:
    """Let a forgotten repository come back. Returns whether one of that name was forgotten."""
    return connection.execute(delete(forgotten).filter_by(name_hash=_hash(name))).rowcount > 0


def restore(connection: Connection, repository_id: int, invited_at: float) -> None:
    """Let a repository come back if it was given to us anew after it was forgotten."""
    connection.execute(
        delete(forgotten).filter_by(repository_id=repository_id).where(forgotten.c.at < invited_at)
    )


def _hash(name: str) -> str:
    return hashlib.sha256(name.lower().encode()).hexdigest()
