"""`installation` and `installation_repositories`: the App was given repositories, or lost them."""

from typing import Any

from sqlalchemy import Connection

from bot.service.db.database import put
from bot.service.db.tables import installations
from bot.service.enrolment import forget_installation
from bot.service.handlers.repository import remove_repositories
from bot.service.jobs.installations import LIST_INSTALLATIONS
from bot.service.notices import Delivery, Envelope, Handler, Installation, Repository
from bot.service.queue.jobs import submit
from bot.settings import ServiceSettings


class _Payload(Envelope):
    installation: Installation
    repositories: list[Repository] | None = None
    repositories_added: list[Repository] | None = None
    repositories_removed: list[Repository] | None = None

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        changed = self.repositories_removed if self.action == "removed" else self.repositories_added
        return {"repositories": changed or self.repositories or []}


def _sort(connection: Connection, delivery: Delivery) -> str:
    notice = delivery.notice
    if delivery.settings.credentials.is_app and notice.action in ("suspend", "unsuspend"):
        # Deliveries can come out of order, so GitHub has the last word.
        submit(connection, LIST_INSTALLATIONS)
        put(connection, installations, id=notice.installation_id, suspended=notice.action == "suspend")
    return "noted"


def _remove(connection: Connection, delivery: Delivery) -> bool:
    if not (delivery.notice.installation_id and delivery.settings.credentials.is_app):
        return remove_repositories(connection, delivery)
    forget_installation(connection, delivery.notice.installation_id)
    return True


INSTALLATION = Handler(
    "installation",
    _Payload,
    _sort,
    actions={"created", "deleted", "suspend", "unsuspend", "new_permissions_accepted"},
    remove=_remove,
    removals={"deleted"},
    invitations={"created"},
)
INSTALLATION_REPOSITORIES = Handler(
    "installation_repositories",
    _Payload,
    actions={"added", "removed"},
    remove=remove_repositories,
    removals={"removed"},
    invitations={"added"},
)
