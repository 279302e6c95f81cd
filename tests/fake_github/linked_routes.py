"""What issues link to: attachments, gists and Actions runs, and the storage that they redirect to."""

import uuid

from tests.fake_github.routing import Reply, error, page, route
from tests.fake_github.shapes import job_background
from tests.fake_github.state import next_id


class Linked:
    """Adds things to link to. Each method returns the URL that a person would paste."""

    def __init__(self, github):
        self.github = github
        self.blobs, self.attachments, self.gists, self.jobs = {}, {}, {}, []
        self.annotations = {}
        github.linked = self

    def store(self, content):
        """`content` is bytes, or a function that returns a Reply."""
        key = uuid.uuid4().hex
        self.blobs[key] = content
        return f"{self.github.url}/storage/{key}"

    def attach(self, name, content=b"", *, redirect_to=None):
        number = next_id()
        self.attachments[number] = redirect_to or self.store(content)
        return f"{self.github.url}/user-attachments/files/{number}/{name}"

    def gist(self, files):
        key = uuid.uuid4().hex
        self.gists[key] = {
            name: {
                "filename": name,
                "content": text[:1_000_000],
                "truncated": len(text) > 1_000_000,
                "raw_url": self.store(text.encode()),
            }
            for name, text in files.items()
        }
        return f"{self.github.url}/gist/reporter/{key}"

    def run(self, repository, *jobs):
        """Each job has a `name` and a `log` (None once expired), and may override fields of GitHub's job.

        It may have `annotations`, the messages of its check run's errors.
        """
        run_id = next_id()
        url = f"{self.github.url}/{repository.name}/actions/runs/{run_id}"
        for job in map(dict, jobs):
            log, job_id = job.pop("log"), next_id()
            self.annotations[job_id] = job.pop("annotations", [])
            address = job.pop("address", None) or (log is not None and self.store(log.encode()))
            steps = [
                {"name": "Set up job", "number": 1, "status": "completed", "conclusion": "success"},
                {"name": "Compile", "number": 2, "status": "completed", "conclusion": "failure"},
            ]
            shape = {"id": job_id, "run_id": run_id, "run_attempt": 1, "html_url": f"{url}/job/{job_id}"}
            shape |= {"status": "completed", "conclusion": "failure", "steps": steps, **job}
            self.jobs.append((repository, job_background(self.github) | shape, address))
        return url


def _found(github, table, key):
    try:
        return getattr(github.linked, table)[key]
    except (AttributeError, KeyError):
        raise error(404) from None


def _jobs(github, repository, **fields):
    jobs = github.linked.jobs if hasattr(github, "linked") else []
    found = [
        (job, address)
        for owner, job, address in jobs
        if owner is repository and fields.items() <= job.items()
    ]
    if not found:
        raise error(404)
    return found


@route("GET", "/storage/<key>", api=False)
def get_blob(github, request, key):
    content = _found(github, "blobs", key)
    return content() if callable(content) else Reply(200, content, {"Content-Type": "text/plain"})


@route("GET", "/user-attachments/files/<int:number>/<name>", api=False)
def get_attachment(github, request, number, name):
    return Reply(302, None, {"Location": _found(github, "attachments", number)})


@route("GET", "/gists/<key>")
def get_gist(github, request, key):
    if request.caller.kind == "installation":
        return error(403, "Resource not accessible by integration")
    return {"id": key, "files": _found(github, "gists", key)}


@route("GET", "/repos/<owner>/<name>/actions/runs/<int:run_id>/jobs", needs="actions")
def list_jobs(github, request, repository, run_id):
    jobs = [job for job, _ in _jobs(github, repository, run_id=run_id)]
    latest = max(job["run_attempt"] for job in jobs)
    wanted = [job for job in jobs if request.query.get("filter") == "all" or job["run_attempt"] == latest]
    return page(github, request, wanted, key="jobs")


@route("GET", "/repos/<owner>/<name>/actions/runs/<int:run_id>/attempts/<int:attempt>/jobs", needs="actions")
def list_jobs_of_attempt(github, request, repository, run_id, attempt):
    jobs = _jobs(github, repository, run_id=run_id, run_attempt=attempt)
    return page(github, request, [job for job, _ in jobs], key="jobs")


@route("GET", "/repos/<owner>/<name>/actions/jobs/<int:job_id>", needs="actions")
def get_job(github, request, repository, job_id):
    return _jobs(github, repository, id=job_id)[0][0]


@route("GET", "/repos/<owner>/<name>/check-runs/<int:job_id>/annotations", needs="checks")
def list_annotations(github, request, repository, job_id):
    place = {"path": ".github", "start_line": 1, "end_line": 1, "start_column": None, "end_column": None}
    rest = {"annotation_level": "failure", "title": "", "raw_details": "", "blob_href": github.url}
    messages = _found(github, "annotations", job_id)
    return page(github, request, [{**place, **rest, "message": each} for each in messages])


@route("GET", "/repos/<owner>/<name>/actions/jobs/<int:job_id>/logs", needs="actions")
def get_job_log(github, request, repository, job_id):
    address = _jobs(github, repository, id=job_id)[0][1]
    return Reply(302, None, {"Location": address}) if address else error(410, "Gone")
