import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("benchmarks/**/*.md")])
SOURCES = ("action.yml", "action/*", "deploy/*", "bot/**/*", "classifiers/**/*.py", "scripts/*", "proofs/*")


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link, as the file that it leads to and its anchor."""
    inline = (child for token in tokens(page) for child in token.children or ())
    addresses = (each.attrs.get("href") or each.attrs.get("src") for each in inline)
    for address in addresses:
        if address and not re.match(r"\w+:", address):
            path, _, anchor = address.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from headings."""
    titles = (
        tokens(page)[at + 1].children for at, each in enumerate(tokens(page)) if each.type == "heading_open"
    )
    texts = ("".join(part.content for part in title).lower() for title in titles)
    return {re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in texts}


def resolves(path, anchor):
    return path.exists() and (not anchor or anchor in anchors(path))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    assert [f"{path}#{anchor}" for path, anchor in links(page) if not resolves(path, anchor)] == []


def test_the_readme_leads_to_every_page():
    assert set(ROOT.glob("docs/**/*.md")) - {path for path, _ in links(ROOT / "README.md")} == set()


def test_the_pages_that_messages_and_comments_name_exist():
    files = (path for pattern in SOURCES for path in ROOT.glob(pattern) if path.is_file())
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in files if path.suffix != ".pyc")
    named = {found for text in texts for found in re.findall(r"(?<![\w/])(docs/[\w/-]+\.md)#?([\w-]*)", text)}

    assert named and [name for name, anchor in named if not resolves(ROOT / name, anchor)] == []


def test_every_file_of_labels_is_described():
    folder = ROOT / "benchmarks/labels"
    described = set(re.findall(r"`([\w-]+\.(?:jsonl|csv))`", (folder / "README.md").read_text("utf-8")))

    assert described == {path.name for path in folder.iterdir()} - {"README.md"}
