"""Workflow runs with their attempts, the pull requests that start them, and opening an issue."""

import hashlib
import zlib
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from tests.fake_github import shapes
from tests.fake_github.linked_routes import Linked
from tests.fake_github.routing import Reply, error, page, route
from tests.fake_github.state import Issue, Repository, next_id, now

REPOSITORY = "/repos/<owner>/<name>"


def sha(name):
    return hashlib.sha1(str(name).encode()).hexdigest()


@dataclass(eq=False)
class WorkflowRun:
    github: object = field(repr=False)
    repository: Repository = field(repr=False)
    number: int
    workflow: str
    commit: str
    branch: str
    event: str
    created_at: datetime
    pull: Issue | None = None
    # The repository that holds the commit.
    head: Repository | None = None
    attempt: int = 0
    conclusion: str = "success"
    started_at: datetime | None = None
    updated_at: datetime | None = None
    jobs: dict = field(
        default_factory=dict, repr=False
    )  # the latest attempt's, by name, with their logs' addresses
    id: int = field(default_factory=next_id)

    @property
    def url(self):
        return f"{self.github.url}/{self.repository.name}/actions/runs/{self.id}"

    @property
    def workflow_id(self):
        return zlib.crc32(self.workflow.encode())

    def job_url(self, name):
        return self.jobs[name][0]["html_url"]

    def rerun(self, jobs, at=None, conclusion=None):
        """End another attempt. As on GitHub, the jobs that are not run again are listed in it too.

        Each job is None if it passes, or else its log, or a dict of its `log`, `annotations` and GitHub's fields.
        """
        self.attempt += 1
        self.started_at = self.updated_at = at or max(now(), self.updated_at + timedelta(seconds=1))
        self.jobs |= {name: self._job(name, job) for name, job in jobs.items()}
        for name, (job, address) in self.jobs.items():
            job_id, linked = next_id(), self.github.linked
            job = job | {"id": job_id, "run_attempt": self.attempt, "html_url": f"{self.url}/job/{job_id}"}
            linked.annotations[job_id] = job.pop("annotations", [])
            linked.jobs.append((self.repository, job, address))
            self.jobs[name] = job, address
        endings = {job["conclusion"] for job, _ in self.jobs.values()}
        self.conclusion = conclusion or next(
            (each for each in ("failure", "cancelled") if each in endings), "success"
        )
        return self

    def delivery(self):
        workflow = {
            **shapes._identity(self.workflow_id, f"{self.github.api_url}/workflows/{self.workflow_id}"),
            **dict.fromkeys(("html_url", "badge_url"), self.url),
            **dict.fromkeys(("created_at", "updated_at"), shapes.stamp(self.created_at)),
            "name": self.workflow,
            "path": _path(self),
            "state": "active",
        }
        fields = {"workflow": workflow, "workflow_run": run_shape(self.github, self)}
        return self.github.delivery("workflow_run", "completed", self.repository, **fields)

    def _job(self, name, job):
        given = dict(job) if isinstance(job, dict) else {"log": job} if job else {"conclusion": "success"}
        log, conclusion = given.pop("log", None), given.get("conclusion", "failure")
        times = dict.fromkeys(("started_at", "completed_at"), shapes.stamp(self.updated_at))
        step = {
            "name": given.pop("step", "Build"),
            "number": 2,
            "status": "completed",
            "conclusion": conclusion,
        }
        shape = {
            **shapes.job_background(self.github),
            **times,
            "created_at": shapes.stamp(self.started_at),
            "run_id": self.id,
            "name": name,
            "workflow_name": self.workflow,
            "head_branch": self.branch,
            "head_sha": self.commit,
            "status": "completed",
            "conclusion": conclusion,
            "steps": [step | times],
            "labels": ["ubuntu-24.04"],
            "runner_name": f"GitHub Actions {next_id()}",
        }
        return shape | given, log and self.github.linked.store(log.encode() if isinstance(log, str) else log)


class Workflows:
    """One repository's runs."""

    def __init__(self, github, repository):
        self.github, self.repository, self.runs = github, repository, []
        if not hasattr(github, "linked"):
            Linked(github)
        repository.workflows = self

    def run(self, jobs, workflow="Nightly", *, commit=None, at=None, conclusion=None, **fields):
        """Add a run that has ended, by default on a new commit of the default branch. See `rerun` for `jobs`."""
        at, fields = at or now(), {"branch": self.repository.default_branch, "event": "push"} | fields
        commit = sha(commit or next_id())
        run = WorkflowRun(
            self.github, self.repository, len(self.runs) + 1, workflow, commit, created_at=at, **fields
        )
        with self.github.lock:
            self.runs.append(run.rerun(jobs, at, conclusion))
        return run

    def pull_request(self, *, fork=False, branch="topic"):
        """Return it, and a function like `run` for its runs."""
        pull = self.repository.open_issue("A change", "A change", "contributor", is_pull_request=True)
        head = Repository("contributor/widgets") if fork else None
        return pull, partial(self.run, pull=pull, head=head, branch=branch, event="pull_request")


def _path(run):
    return f".github/workflows/{run.workflow.lower()}.yml"


def _pull(github, run):
    def end(repository, ref, commit):
        url = f"{github.api_url}/repos/{repository.name}"
        return {
            "ref": ref,
            "sha": commit,
            "repo": {"id": repository.id, "url": url, "name": repository.name.split("/")[1]},
        }

    return {
        "id": run.pull.id,
        "number": run.pull.number,
        "url": f"{github.api_url}/repos/{run.repository.name}/pulls/{run.pull.number}",
        "head": end(run.head or run.repository, run.branch, run.commit),
        "base": end(run.repository, run.repository.default_branch, sha("base")),
    }


def run_shape(github, run):
    url = f"{github.api_url}/repos/{run.repository.name}/actions/runs/{run.id}"
    person = {"name": "Maintainer", "email": "maintainer@example.com"}
    return {
        **shapes._identity(run.id, url),
        **shapes._urls(url, "jobs logs check_suite artifacts cancel rerun workflow"),
        **dict.fromkeys(("actor", "triggering_actor"), shapes.user(github, "maintainer")),
        "name": run.workflow,
        "display_title": "A change",
        "path": _path(run),
        "workflow_id": run.workflow_id,
        "check_suite_id": run.id,
        "check_suite_node_id": f"S_{run.id}",
        "run_number": run.number,
        "run_attempt": run.attempt,
        "previous_attempt_url": f"{url}/attempts/{run.attempt - 1}" if run.attempt > 1 else None,
        "event": run.event,
        "status": "completed",
        "conclusion": run.conclusion,
        "head_branch": run.branch,
        "head_sha": run.commit,
        "head_commit": {
            **dict.fromkeys(("id", "tree_id"), run.commit),
            **dict.fromkeys(("author", "committer"), person),
            "message": "A change",
            "timestamp": shapes.stamp(run.created_at),
        },
        "html_url": run.url,
        # GitHub leaves this empty for a fork.
        "pull_requests": [_pull(github, run)] if run.pull and not run.head else [],
        "repository": shapes.repository(github, run.repository),
        "head_repository": shapes.repository(github, run.head or run.repository),
        "created_at": shapes.stamp(run.created_at),
        "run_started_at": shapes.stamp(run.started_at),
        "updated_at": shapes.stamp(run.updated_at),
    }


def _runs(repository):
    runs = repository.workflows.runs if hasattr(repository, "workflows") else []
    return sorted(runs, key=lambda run: (run.created_at, run.id), reverse=True)


@route("GET", f"{REPOSITORY}/actions/runs", needs="actions")
def list_runs(github, request, repository):
    return list_workflow_runs(github, request, repository, None)


@route("GET", f"{REPOSITORY}/actions/workflows/<int:workflow_id>/runs", needs="actions")
def list_workflow_runs(github, request, repository, workflow_id):
    created = request.query.get("created", ">=")
    first, last = (created[2:], "") if created.startswith(">=") else created.split("..")
    runs = [
        run
        for run in _runs(repository)
        if workflow_id in (None, run.workflow_id)
        and request.query.get("branch", run.branch) == run.branch
        and request.query.get("status", "completed") in ("completed", run.conclusion)
        and first <= shapes.stamp(run.created_at) <= (last or "9")
    ]
    # A filtered list states its whole size, and gives only its first thousand.
    reply = page(github, request, runs[:1000], partial(run_shape, github), key="workflow_runs")
    reply.body["total_count"] = len(runs)
    return reply


@route("GET", f"{REPOSITORY}/pulls", needs="pull_requests")
def list_pulls(github, request, repository):
    latest = {run.pull: run for run in reversed(_runs(repository)) if run.pull and run.pull.state == "open"}
    shaped = (_whole_pull(github, run) for run in latest.values())
    return page(
        github,
        request,
        [each for each in shaped if request.query.get("head") in (None, each["head"]["label"])],
    )


def _whole_pull(github, run):
    pull, issue = _pull(github, run), shapes.issue(github, run.pull)
    for end, repository in (("head", run.head or run.repository), ("base", run.repository)):
        owner = repository.name.split("/")[0]
        pull[end] |= {
            "label": f"{owner}:{pull[end]['ref']}",
            "user": shapes.user(github, owner),
            "repo": shapes.repository(github, repository),
        }
    links = ("comments", "commits", "statuses", "html", "issue", "review_comments", "review_comment", "self")
    shared = "node_id html_url state locked title user body labels milestone assignee author_association"
    return {
        **{name: issue[name] for name in (*shared.split(), "created_at", "updated_at", "closed_at")},
        **shapes._urls(
            pull["url"], "diff patch issue commits review_comments review_comment comments statuses"
        ),
        **dict.fromkeys(("merged_at", "merge_commit_sha", "auto_merge")),
        **pull,
        "_links": {name: {"href": pull["url"]} for name in links},
    }


@route("POST", f"{REPOSITORY}/issues", needs="issues")
def create_issue(github, request, repository):
    title, body, names = request.json["title"], request.json.get("body"), request.json.get("labels", ())
    is_archived = any(label.archived for name in names if (label := repository.labels.get(name.lower())))
    if is_archived or not 0 < len(title) <= 256 or len(body or "") > 65_536:
        return error(422, "Validation Failed")
    issue = repository.open_issue(body, title, request.caller.login, labels=names)
    github.announce("opened", issue, request)
    return Reply(201, shapes.issue(github, issue))
