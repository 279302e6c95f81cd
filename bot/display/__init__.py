"""The one way to show a failure, for the service's pages and the batch report.

`failure.describe_failure` turns a report into plain JSON, which can be stored or embedded. `failure.js` draws
that JSON from text nodes alone, and `display.css` holds the colours and the styles of what both pages use.
The service serves these two files, and the report, which is one offline file, copies them in with `asset`.
"""

from importlib.resources import files


def asset(name: str) -> str:
    return (files(__name__) / "static" / name).read_text("utf-8")
