"""Talking to GitHub, and nothing of what we say there.

`client` sends authenticated requests over `transport`, and sorts each failure into one of `errors`. `issues`
reads and writes one repository, in the types of `bot.issue`. `retry` and `pacing` hold the one rule each for
trying again and for spacing writes. `registration` and `checkup` serve `setup` and `doctor`.
"""
