"""A repository's own settings and signatures.

`fetching` downloads its files, `vetting` decides which version of each is in force, and `rules` caches the
result. Where a file that cannot be used may have asked for silence, `doubts` turns the rules into a dry run.
`local_files` reads the same files from a maintainer's disk.
"""
