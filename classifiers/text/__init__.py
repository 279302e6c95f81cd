"""Bytes, lines and untrusted text.

`reading` turns a file into UTF-8 without a terminal's codes. `lines` numbers and searches that text, and has
`cleaning` take the wrappers off a line when someone looks at it. `markup` says where a line stands in Markdown.
All that leaves the program goes through `redaction`, which masks `credentials`, `secret_shapes` and `personal`
names, and through `markdown`, which keeps it text.
"""
