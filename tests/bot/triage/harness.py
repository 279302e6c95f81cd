"""Real triage against the fake GitHub, for the tests of several areas."""

from bot.github.client import GitHub
from bot.history.recall import NO_HISTORY
from bot.settings import load_credentials
from bot.triage.job import Job
from bot.triage.run import Triager
from bot.triage.store import TransientStore
from tests.helpers import ACME_LINE, fenced, signature_yaml

SETTINGS = ".github/buildmedic.yml"
SIGNATURES = ".github/buildmedic/acme.yml"

# Two failures that ACME_FILE knows, with different categories and fixes.
OLD_SDK = fenced(ACME_LINE)
NO_LICENCE = fenced("acme_check: licence server refused seat 12")
ACME_FILE = signature_yaml(
    {},
    {
        "id": "acme.licence",
        "title": "No Acme licence is free",
        "category": "permissions",
        "match": {"text": "acme_check: licence server refused"},
        "fix": "Release a seat with `acme logout`.",
        "examples": {"match": ["acme_check: licence server refused seat 1"]},
    },
)


def connect(github, kind="token", hooks=None, **options):
    settings = {
        name.removeprefix("BUILDMEDIC_").lower(): value for name, value in github.environment(kind).items()
    }
    return GitHub(load_credentials(settings), hooks, **options)


class Bot:
    """As "actions" it has no database, so it forgets each issue between events."""

    def __init__(self, github, kind="app", store=None, dry_run=False, history=NO_HISTORY, **options):
        self.kind = kind
        self.login = {"app": github.app_login, "token": github.login, "actions": github.actions_login}[kind]
        self.connection = connect(github, kind, **options)
        self.store, self.dry_run = store or TransientStore(), dry_run
        self.history = history
        self.restart()

    def restart(self):
        self.triager = Triager(self.dry_run)

    def opened(self, issue, **fields):
        return self.changed(issue, enrol=True, **fields)

    def changed(self, issue, **fields):
        repository = issue.repository
        if self.kind == "actions":
            self.store.records.clear()
            fields.setdefault("enrol_since", repository.workflow_created_at)
        job = Job(repository.name, repository.id, issue.number, **fields)
        return self.triager.triage(
            job, self.connection.client(repository.installation_id), self.store, self.history
        )

    def command(self, issue, text, author="maintainer"):
        issue.comment(text, author)
        return self.changed(issue)


def diagnoses(issue):
    return [each for each in issue.comments if each.body.startswith("<!-- buildmedic:triage")]


def replies(issue):
    return [each for each in issue.comments if each.body.startswith("<!-- buildmedic:reply")]
