"""`workflow_run`: a run has ended. Its job finds out whether the repository's settings watch it."""

from typing import Any

from sqlalchemy import Connection

from bot.evidence.watched import run_from_json
from bot.history.runs.store import RUN_JSON
from bot.service.jobs.runs import WATCH
from bot.service.notices import Delivery, Envelope, Handler, Ignored, Malformed, Repository
from bot.service.queue.jobs import submit
from bot.service.runs import note_run
from bot.settings import ServiceSettings


class _Home(Repository):
    default_branch: str = "main"


class _Payload(Envelope):
    repository: _Home
    workflow_run: dict[str, Any]
    workflow: dict[str, Any] | None = None

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        if not settings.has_credentials:
            raise Ignored("a run's logs cannot be read without credentials")
        workflow = self.workflow or {}
        try:
            run = run_from_json(
                self.workflow_run, self.repository.id, self.repository.default_branch, workflow
            )
        except ValueError:
            raise Malformed("workflow_run: it is not a run") from None
        if run is None:
            raise Ignored("no job of this run can have failed or passed")
        return {"data": {"run": RUN_JSON.dump_python(run, mode="json", exclude_defaults=True)}}


def _sort(connection: Connection, delivery: Delivery) -> str:
    repository_id = delivery.notice.repositories[0].id
    if not note_run(connection, repository_id, RUN_JSON.validate_python(delivery.notice.data["run"])):
        return "ignored"
    submit(connection, WATCH, repository_id, delivery=delivery.guid)
    return "queued"


WORKFLOW_RUN = Handler("workflow_run", _Payload, _sort, actions={"completed"})
