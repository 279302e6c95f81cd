"""One identity for a failure, whether a job's log shows it or someone pasted part of it into an issue.

`identify` makes it from a diagnosis: the normalised error, the failing tests without their parameters, and for
a bare symptom the program or step that it hit. Its `key` is for storing and looking up. `same_failure` also sees
through a shortened line or list of tests, and `group` gathers identities with it. Stored keys are good for one
`IDENTITY_VERSION`.
"""

from classifiers.identity.errors import ErrorKey, error_key, normalise
from classifiers.identity.failures import IDENTITY_VERSION, Identity, group, identify, same_failure

__all__ = [
    "IDENTITY_VERSION",
    "ErrorKey",
    "Identity",
    "error_key",
    "group",
    "identify",
    "normalise",
    "same_failure",
]
