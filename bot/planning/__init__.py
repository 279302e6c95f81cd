"""Deciding what to say, without any network or database, so that every entry point decides alike.

`plan` takes an issue, its report, the settings and what history recalled. It returns the comment and labels
that the issue should have, the writes that lead there, and the reason. `content` and `advice` choose what is
worth saying, `comment` words it, and `marker` makes the comment recognisable later. `runs` plans for failed runs.
"""
