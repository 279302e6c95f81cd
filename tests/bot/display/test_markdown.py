from bot.display.markdown import render_markdown, render_post


def test_an_issues_number_is_a_link_except_in_code_or_another_link():
    html = render_markdown(
        "See #12, `#13`, [#14](https://a.example) and other/name#15.", "https://b.example/o/r"
    )

    assert '<a href="https://b.example/o/r/issues/12">#12</a>' in html
    assert html.count("<a ") == 2 and "<a" not in render_markdown("See #12.")


def test_a_strangers_post_keeps_its_layout_and_nothing_else():
    html = render_post("# Log\n\n<details> [a](https://a.example) <https://a.example> ![b](c)\n```\n<i>\n```")

    assert html == (
        '<p class="subtitle">Log</p>\n'
        "<p>&lt;details&gt; [a](https://a.example) &lt;https://a.example&gt; ![b](c)</p>\n"
        "<pre><code>&lt;i&gt;\n</code></pre>\n"
    )
