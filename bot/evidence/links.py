"""Finding links to logs in an issue's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from bot.evidence.archives import may_be_log
from bot.evidence.report import Source, reporter_posts
from bot.issue import Issue

_URL = re.compile(r"https?://[\w.:-]{1,260}/[^\s<>\"'`()\[\]\\|]{1,1000}", re.ASCII)
_REPOSITORY = r"/(?P<repository>[\w-]+/(?!\.\.?/)[\w.-]+)"
_ATTACHMENT = re.compile(r"(?:/user-attachments|/[\w-]+/[\w.-]+)/files/\d+/(?P<name>[^/]+)")
# Pictures and films are attached to be looked at, so nobody expects them to be read.
_MEDIA = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|bmp|tiff?|mp[34]|mov|webm|wav)$")
_RUN = re.compile(
    _REPOSITORY
    + r"/actions/runs/(?P<run>\d+)(?:/attempts/(?P<attempt>\d+))?(?:/job/(?P<job>\d+))?(?:/|/jobs/\d+)?",
    re.ASCII,
)
_GIST = re.compile(r"(?:/[\w-]+)?/(?P<id>[0-9a-f]{20,40}|\d+)(?:/raw\b.*|/[0-9a-f]{40}|/)?")
# Templates show example links in these.
_HTML_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Attachment:
    source: Source


@dataclass(frozen=True, slots=True)
class Gist:
    source: Source
    id: str


@dataclass(frozen=True, slots=True)
class Run:
    source: Source
    repository: str
    id: str
    attempt: str | None
    job: str | None


Link = Attachment | Gist | Run


def find_links(issue: Issue) -> list[Link]:
    """Return the distinct links in the reporter's posts, the latest post's first. A job's link stands for its run."""
    links: dict[str, Link] = {}
    for source, text in reporter_posts(issue):
        for link in _links_in(text, source.post):
            links.setdefault(link.source.url, link)
    with_jobs = {link.id for link in links.values() if isinstance(link, Run) and link.job}
    kept = (
        link
        for link in links.values()
        if not (isinstance(link, Run) and not link.job and link.id in with_jobs)
    )
    return sorted(kept, key=lambda link: -link.source.post)


def parse_link(url: str, post: int = 0) -> Link | None:
    """Recognise a link by its shape. Whether its host may be contacted is for the reader to say."""
    if not _URL.fullmatch(url):
        return None
    parts = urlsplit(url)
    origin, path = f"{parts.scheme}://{parts.netloc.lower()}", parts.path
    if found := _ATTACHMENT.fullmatch(path):
        name = unquote(found["name"])
        is_a_log = may_be_log(name) and not _MEDIA.search(name)
        return Attachment(Source("attachment", name, origin + path, post=post)) if is_a_log else None
    if found := _RUN.fullmatch(path):
        source = Source("job", url=origin + path.rstrip("/"), post=post)
        return Run(source, found["repository"], found["run"], found["attempt"], found["job"])
    is_gist = parts.netloc.lower().startswith("gist.") or path.startswith("/gist/")
    if is_gist and (found := _GIST.fullmatch(path.removeprefix("/gist"))):
        page = (
            origin.replace("gist.githubusercontent.com", "gist.github.com") + path[: path.index(found["id"])]
        )
        return Gist(Source("gist", url=page + found["id"], post=post), found["id"])
    return None


def _links_in(text: str, post: int) -> Iterator[Link]:
    for url in _URL.findall(_HTML_COMMENT.sub("", text)):
        if link := parse_link(url.rstrip(".,;:!?*_"), post):
            yield link
