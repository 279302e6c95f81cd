"""Where a backlog comes from.

`opening` tells a repository's name from an export and from a folder of logs, and gives each as one `Backlog`.
`remote` fetches and caches a repository, `export` reads a file's rows, and `rows` turns a row into an issue.
A bad row is reported as a fault, and costs none of the others.
"""
