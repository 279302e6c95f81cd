"""Whom the service serves. Anyone can install a public App, so an App serves no stranger unless told to."""

import hashlib
import time

from sqlalchemy import Connection, delete, func, select, update

from bot.github.client import Client
from bot.service.db.database import put
from bot.service.db.state import get_state
from bot.service.db.tables import forgotten, index_entries, issues, repositories, served_owners
from bot.service.enrolment import forget_repository
from bot.settings import ServiceSettings

NOT_SERVED = "the owner is not in BUILDMEDIC_ALLOWED_OWNERS"


def by_settings(settings: ServiceSettings, name: str) -> bool | None:
    """Say whether we serve this owner, or the owner of this `owner/name`. None leaves it to an App's default."""
    return None if settings.credentials.is_app and not settings.allowed_owners else settings.allows(name)


def app_owner(client: Client) -> str:
    """An enterprise has no login. Its App can be installed only inside it, and so serves everyone."""
    owner = client.get("/app").get("owner") or {}
    return str(owner.get("login") or ("*" if "slug" in owner else "")).lower()


def serves(connection: Connection, settings: ServiceSettings, name: str) -> bool | None:
    """None means that it depends on whose App this is, which no worker has asked GitHub yet."""
    if (verdict := by_settings(settings, name)) is not None:
        return verdict
    owner = name.partition("/")[0].lower()
    if connection.scalar(select(served_owners).filter_by(login=owner)):
        return True
    own = get_state(connection, "app_owner")
    return None if own is None else own in (owner, "*")


def turn_away(connection: Connection, repository_id: int) -> None:
    """Stop watching a repository. What we did there stays, in case its owner was left out by mistake."""
    triaged = select(issues).filter_by(repository_id=repository_id).where(issues.c.checked_at.is_not(None))
    indexed = select(index_entries).filter_by(repository_id=repository_id)
    if connection.scalar(select(triaged.exists() | indexed.exists())):
        connection.execute(update(repositories).filter_by(id=repository_id).values(watched_since=None))
    else:
        forget_repository(connection, repository_id)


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
