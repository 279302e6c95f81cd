"""Known failures, written as YAML: what to match, and what to advise.

`loading` validates a file against `schema`, and gives a `Signature` for each entry. A `Catalogue` finds the
`literals` that its patterns require in one scan, so `matching` tries a pattern only on lines that may fit.
`fixes` then chooses the remedies for the reporter's environment. `checks` proves a signature by its examples.
"""
