import re
from pathlib import Path

from bot.github import grants
from bot.service.handlers.events import HANDLERS

ROOT = Path(__file__).parents[3]


def test_the_service_handles_exactly_the_events_that_it_asks_for():
    always_sent = {"ping", "installation", "installation_repositories"}

    assert grants.WEBHOOK_EVENTS.keys() | always_sent == HANDLERS.keys()


def test_the_apps_page_lists_exactly_the_manifests_permissions_and_events():
    page = (ROOT / "docs/guides/github-app.md").read_text(encoding="utf-8")

    def column(heading):
        rows = re.search(rf"\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page)[1]
        return [row.split("|")[1].strip() for row in rows.splitlines()]

    assert column("Permission") == list(map(grants.permission_name, grants.PERMISSIONS))
    assert column("Event") == [name for name, _ in grants.APP_EVENTS.values()]


def test_every_page_that_lists_a_webhooks_events_lists_them_all():
    lists = {
        (path.name, found)
        for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
        for found in re.findall(
            r"Issues, Issue comments[\w ,]*? and \w+", " ".join(path.read_text("utf-8").split())
        )
    }

    assert lists and lists == {(name, grants.ALL_WEBHOOK_EVENTS) for name, _ in lists}
