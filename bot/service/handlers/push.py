"""`push`: the default branch holds the repository's settings and signatures, which may have changed."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection

from bot.service.handlers.repository import expire_files
from bot.service.jobs.read_files import READ_FILES
from bot.service.notices import Delivery, Envelope, Handler, Ignored, Repository
from bot.service.queue.jobs import submit
from bot.settings import ServiceSettings


class _Home(Repository):
    default_branch: str | None = None


class _Commit(BaseModel):
    added: list[str] | None = None
    modified: list[str] | None = None
    removed: list[str] | None = None


class _Payload(Envelope):
    repository: _Home
    ref: str | None = None
    commits: list[_Commit] | None = None

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        if self.ref != f"refs/heads/{self.repository.default_branch}":
            raise Ignored("only the default branch holds settings")
        paths = (path for commit in self.commits or () for _, listed in commit for path in listed or ())
        return {"changes_files": any(path.lower().startswith(".github/buildmedic") for path in paths)}


def _sort(connection: Connection, delivery: Delivery) -> str:
    if delivery.notice.changes_files and delivery.settings.has_credentials:
        submit(connection, READ_FILES, delivery.notice.repositories[0].id, delivery=delivery.guid)
    return expire_files(connection, delivery)


PUSH = Handler("push", _Payload, _sort)
