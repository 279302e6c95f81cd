"""`ping` and `meta`: a repository's own webhook was added, or deleted."""

from typing import Any

from bot.service.handlers.repository import remove_repositories
from bot.service.notices import Envelope, Handler, Ignored
from bot.settings import ServiceSettings


class _Payload(Envelope):
    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        if self.repository is None:
            raise Ignored("no repository is named" if self.action else "pong")
        return {}


PING = Handler("ping", _Payload, invitations={""})
META = Handler("meta", _Payload, actions={"deleted"}, remove=remove_repositories, removals={"deleted"})
