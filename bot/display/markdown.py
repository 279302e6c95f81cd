"""A comment or a fix as HTML, much as GitHub would show it, for our own pages and reports."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token

# The only HTML that is kept. A repository's fixes and footer may hold any other, which shows as text.
_ALLOWED_TAG = re.compile(r"&lt;(/?(?:details|summary|sub|sup|kbd|br))&gt;")
_ALERT = re.compile(r"<blockquote>\n<p>\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]<br>\n")

_CODE_SPAN = re.compile(r"(?<!`)(`{1,9})(?!`)(.+?)(?<!`)\1(?!`)")


def _html(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return _ALLOWED_TAG.sub(r"<\1>", escape(tokens[index].content))


def _text(
    _renderer: object, tokens: Sequence[Token], index: int, _options: object, env: dict[str, str]
) -> str:
    def link(found: re.Match[str]) -> str:
        return f'<a href="{escape(env["url"])}/issues/{found[1]}">{found[0]}</a>'

    text = escapeHtml(tokens[index].content)
    if not (env["url"] and "#" in text) or sum(t.tag == "a" for t in tokens[:index]) % 2:
        return text
    return re.sub(r"(?<![\w/&])#(\d+)\b", link, text)


_markdown = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("image")
_markdown.add_render_rule("text", _text)
_markdown.add_render_rule("html_block", _html)
_markdown.add_render_rule("html_inline", _html)


def _heading(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    """The page has its own outline, which a text inside it must not disturb."""
    return '<p class="subtitle">' if tokens[index].nesting > 0 else "</p>\n"


_posts = MarkdownIt("js-default", {"breaks": True}).disable(["image", "link", "autolink", "reference"])
for _parser in (_markdown, _posts):
    _parser.add_render_rule("heading_open", _heading)
    _parser.add_render_rule("heading_close", _heading)


def render_title(text: str) -> str:
    """As in a title on GitHub, paired backticks mark code, and all else is text.

    >>> render_title("`<a>` and `` `b' `` but `c")
    '<code>&lt;a&gt;</code> and <code>`b&#x27;</code> but `c'
    """
    return _CODE_SPAN.sub(lambda found: f"<code>{found[2].strip()}</code>", escape(text))


def render_post(text: str) -> str:
    """For a stranger's text: it keeps its layout, and its HTML, links and images show as they were typed."""
    return str(_posts.render(text))


def render_markdown(text: str, repository_url: str = "") -> str:
    """With the repository's address, `#12` links to its issue."""

    def alert(found: re.Match[str]) -> str:
        return f'<blockquote class="alert"><p class="alert-title">{found[1].title()}</p><p>'

    return _ALERT.sub(alert, _markdown.render(text, {"url": repository_url}))
