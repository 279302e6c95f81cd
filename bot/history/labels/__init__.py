"""A repository's own labels, and when its team applies them.

`meanings` reads a label's name, and `mentions` finds the labels that a report names. `habits` learns from earlier
issues which of those mentions the team follows, and which labels it keeps removing. For topics that a report does
not name, `training` fits a `model` on the issues' words.
"""
