import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.evidence.download import allow_list
from bot.evidence.links import find_links
from bot.issue import Comment, Issue
from bot.settings import Credentials

FILE = "https://github.com/user-attachments/files/12/my%20build.LOG"
RUN = "https://github.com/acme/app/actions/runs/5"
GIST = "https://gist.github.com/someone/" + "a1" * 16


def urls(body, *comments):
    return [link.source.url for link in find_links(Issue(body=body, author="me", comments=comments))]


@pytest.mark.parametrize(
    ("body", "found"),
    [
        (f"[my build.LOG]({FILE}) and again <{FILE}>.", [FILE]),
        (
            "https://github.com/acme/app/files/3/logs.tar.gz.",
            ["https://github.com/acme/app/files/3/logs.tar.gz"],
        ),
        (f"{RUN}/job/6?pr=1#step:4:20, of {RUN}", [f"{RUN}/job/6"]),
        (f"**{RUN}/attempts/2**", [f"{RUN}/attempts/2"]),
        (f"{GIST}#file-a-txt", [GIST]),
        (GIST.replace("github.com", "githubusercontent.com") + "/raw/f00/a.txt", [GIST]),
        (f"<!-- for example {RUN} -->", []),
        ("https://github.com/user-attachments/files/12/screen.png https://github.com/acme/app/issues/5", []),
        ("https://github.com/acme/../actions/runs/5", []),
    ],
)
def test_links_are_found_as_people_paste_them(body, found):
    assert urls(body) == found


def test_only_the_reporters_links_count_and_the_latest_come_first():
    assert urls(FILE, Comment(1, "stranger", GIST), Comment(2, "me", RUN)) == [RUN, FILE]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([FILE, RUN, GIST, "https://", "/", ":", "[", ")", "%", " ", "é", "@", "9"])).map(
        "".join
    )
)
def test_any_text_gives_only_plain_urls(body):
    assert not any(set(url) & set(" []()<>") for url in urls(body))


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        (FILE, True),
        ("https://OBJECTS.githubusercontent.com/x?y=1", True),
        ("http://github.com/x", False),
        ("https://github.com:8443/x", False),
        ("https://github.com.example.com/x", False),
        ("https://github.com@example.com/x", False),
        ("https://example.com\\@github.com/x", False),
        ("file:///etc/hostname", False),
    ],
)
def test_the_default_list_allows_githubs_hosts_alone(url, allowed):
    assert allow_list(Credentials(), {}).allows(url) is allowed


def test_an_enterprise_server_downloads_only_from_itself_unless_told_otherwise():
    enterprise = Credentials("https://git.example.com/api/v3")

    assert allow_list(enterprise, {}).allows("https://media.git.example.com/x")
    assert not allow_list(enterprise, {}).allows(FILE)
    assert allow_list(enterprise, {"download_hosts": "https://GitHub.com/, *.example.org"}).allows(FILE)
