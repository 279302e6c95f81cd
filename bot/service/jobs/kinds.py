"""The list of job kinds."""

from bot.service.jobs import (
    catch_up,
    history,
    index,
    installations,
    reactions,
    read_files,
    redeliver,
    reindex,
    runs,
    sweep,
    triage,
)
from bot.settings import ServiceSettings

KINDS = {
    kind.name: kind
    for kind in (
        triage.TRIAGE,
        triage.PREVIEW,
        index.INDEX,
        history.HISTORY,
        reindex.REINDEX,
        runs.WATCH,
        runs.TALLY,
        read_files.READ_FILES,
        reactions.REACTIONS,
        catch_up.CATCH_UP,
        sweep.SWEEP,
        installations.LIST_INSTALLATIONS,
        installations.LIST_REPOSITORIES,
        redeliver.REDELIVER,
    )
}


def runnable_kinds(settings: ServiceSettings) -> list[str]:
    return [name for name, kind in KINDS.items() if settings.has_credentials or not kind.needs_credentials]
