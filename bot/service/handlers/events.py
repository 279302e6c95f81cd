"""The list of handlers, and reading a delivery with the right one."""

from pydantic import ValidationError

from bot.service.handlers import installation, issue_comment, issues, push, repository, webhook, workflow_run
from bot.service.notices import Ignored, Malformed, Notice
from bot.settings import ServiceSettings
from classifiers.text.markdown import printable

HANDLERS = {
    handler.event: handler
    for handler in (
        issues.ISSUES,
        issue_comment.ISSUE_COMMENT,
        workflow_run.WORKFLOW_RUN,
        push.PUSH,
        repository.REPOSITORY,
        installation.INSTALLATION,
        installation.INSTALLATION_REPOSITORIES,
        webhook.PING,
        webhook.META,
    )
}


def read_notice(event: str, data: object, settings: ServiceSettings) -> Notice:
    """Raises `Malformed` or `Ignored`."""
    if not isinstance(data, dict):
        raise Malformed("the payload is not a JSON object")
    handler = HANDLERS.get(event)
    if handler is None:
        raise Ignored("buildmedic does not use this event")
    try:
        payload = handler.payload.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Malformed(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
    if handler.actions and not payload.action:
        raise Malformed("action: this event needs the field")
    if handler.actions and payload.action not in handler.actions:
        raise Ignored("buildmedic does not use this action")
    shared = {
        "event": event,
        "action": payload.action if handler.actions else "",
        "sender": printable(payload.sender.login[:300]) if payload.sender else "",
        "installation_id": payload.installation.id if payload.installation else None,
        "repositories": [payload.repository] if payload.repository else [],
    }
    return Notice.model_validate(shared | payload.details(settings))
