"""The schema. A change here needs a revision in `migrations/versions`.

Times are seconds since the epoch. Ids are GitHub's, and a repository's survives a rename.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

# With a token there are no installations, so all repositories share this one.
NO_INSTALLATION = 0

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers rows by itself only in an INTEGER column.
_Serial = BigInteger().with_variant(Integer, "sqlite")
_Json = JSON(none_as_null=True)


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _repository_key() -> Column[int]:
    parent = ForeignKey("repositories.id", ondelete="CASCADE")
    return Column("repository_id", BigInteger, parent, primary_key=True, autoincrement=False)


def _of_issue(table: str) -> tuple[Any, ...]:
    columns = ["repository_id", "number"]
    parent = ForeignKeyConstraint(columns, [f"{table}.{name}" for name in columns], ondelete="CASCADE")
    return _key("repository_id"), _key("number"), parent


def _count(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default="0")


def _time(name: str, index: bool = False) -> Column[float]:
    return Column(name, Double, nullable=False, server_default="0", index=index)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _text(name: str) -> Column[str]:
    return Column(name, Text, nullable=False, server_default="")


deliveries = Table(
    "deliveries",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("guid", Text, nullable=False, unique=True),
    _text("event"),
    _time("received_at", index=True),
    # A `Notice`, until a worker has sorted it. Then only the outcome remains.
    Column("notice", Text),
    Column("outcome", Text),
    Index(None, "outcome", "id"),
)

installations = Table(
    "installations",
    metadata,
    _key("id"),
    _flag("suspended"),
    # No job starts before the later of these: GitHub's rate limit, and our own pacing.
    _time("blocked_until"),
    _time("paced_until"),
    _time("served_at"),
    Column("rate_remaining", Integer),
    # A repository that is new to the installation's list was added no earlier than this.
    _time("listed_at"),
    # Secondary rate limits in a row, each of which doubles the wait.
    _count("limits_hit"),
)

writes = Table(
    "writes",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("installation_id", BigInteger, ForeignKey("installations.id", ondelete="CASCADE"), nullable=False),
    _time("at"),
    Index(None, "installation_id", "at"),
)

repositories = Table(
    "repositories",
    metadata,
    _key("id"),
    Column("installation_id", BigInteger, ForeignKey("installations.id"), nullable=False, index=True),
    _text("name"),
    # Catching up enrols the issues opened since. Null until GitHub has told us of the repository.
    Column("watched_since", Double),
    _time("caught_up_at"),
    _time("served_at"),
    _time("pushed_at"),
    # When its stored issues were last compared with those that GitHub lists.
    _time("swept_at"),
)

# Repositories that an operator had forgotten. A hash of the name is enough to undo that by name.
forgotten = Table("forgotten", metadata, _key("repository_id"), _text("name_hash"), _time("at"))

# Those whom an App was serving when it began to refuse strangers, in lower case.
served_owners = Table("served_owners", metadata, Column("login", Text, primary_key=True))

repository_files = Table(
    "repository_files",
    metadata,
    _repository_key(),
    # The `StoredFiles`, and apart from them their faults, as lines for the dashboard.
    Column("files", _Json, nullable=False),
    Column("faults", _Json),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("kind", Text, nullable=False),
    # A repository's id, or for the kinds that belong to none, 0.
    Column("repository_id", BigInteger, nullable=False),
    # An issue's number, an installation's id, or 0.
    Column("number", BigInteger, nullable=False),
    Column("installation_id", BigInteger, ForeignKey("installations.id", ondelete="CASCADE"), nullable=False),
    Column("payload", _Json, nullable=False),
    Column("delivery", Text),
    _flag("background"),
    _time("created_at"),
    # Null for a parked job that only an operator or a new event may wake.
    Column("due_at", Double, index=True),
    # Grows with each request, so that one made during a run earns another run.
    _count("requests"),
    # Until `lease_until`, a job with a lease is running, and one without is on its way through Huey.
    Column("lease", Text),
    _time("lease_until", index=True),
    _count("attempts"),
    _count("crashes"),
    Column("parked_at", Double),
    Column("error", Text),
    UniqueConstraint("repository_id", "number", "kind"),
    Index(None, "installation_id"),
    # Operators replay by id, so SQLite must not hand a finished job's id to another.
    sqlite_autoincrement=True,
)

issues = Table(
    "issues",
    metadata,
    _repository_key(),
    _key("number"),
    _flag("enrolled"),
    # Triage's `Record`.
    Column("record", _Json),
    Column("checked_at", Double, index=True),
    Column("outcome", Text),
    # Why we spoke or did not, and what has happened since without changing that.
    _text("reason"),
    _text("later"),
    # Every text below is redacted.
    _text("title"),
    _text("url"),
    Column("signature", Text),
    # The JSON of `describe_failure` and of the failure's `Identity`.
    Column("failure", _Json),
    Column("identity", _Json),
    # The text and the address of the comment that solved it, for a drafted signature's fix.
    Column("answer", _Json),
    # Set when no signature matched.
    Column("error_key", Text, index=True),
    Column("error_line", Text),
    # Hashes of the posts that it was diagnosed from, which tell when one of them is edited or deleted.
    Column("sources", _Json),
    Column("labels", _Json),
    # Our comment, or the one that a dry run would have posted.
    Column("preview", Text),
    Column("comment_id", BigInteger),
    Column("commented_at", Double),
    Column("reactions_due_at", Double, index=True),
    Index(None, "repository_id", "commented_at"),
)

hits = Table(
    "hits",
    metadata,
    *_of_issue("issues"),
    Column("signature", Text, primary_key=True),
    # The repository whose own signature it is, or nothing for a built-in one.
    _text("defined_in"),
    _flag("shadow"),
    _count("thumbs_up"),
    _count("thumbs_down"),
    _count("labels_removed"),
    _count("wrong"),
    # The verdict of a review. An edited draft was approved too, and counts only as edited.
    _count("approved"),
    _count("edited"),
    _count("rejected"),
    # Our comment gives this signature's advice, and a maintainer has deleted or hidden it.
    _flag("advised"),
    _count("dismissed"),
    # The signature was unmuted after this rejection.
    _flag("forgiven"),
)

# Built-in signatures that say nothing in a repository, and the issues on which they were rejected.
muted = Table(
    "muted_signatures",
    metadata,
    _repository_key(),
    Column("signature", Text, primary_key=True),
    _time("since"),
    Column("numbers", _Json, nullable=False),
)

index_entries = Table(
    "index_entries",
    metadata,
    _repository_key(),
    _key("number"),
    _text("state"),
    # When GitHub had that state, so that a late delivery cannot undo a newer one.
    _time("state_at"),
    Column("data", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False, server_default="0"),
    # Zero if that is not known.
    _time("closed_at"),
    Index(None, "repository_id", "version"),
)

index_keys = Table(
    "index_keys",
    metadata,
    *_of_issue("index_entries"),
    Column("key", Text, primary_key=True),
    Index(None, "repository_id", "key", "number"),
)

counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("value", Double, nullable=False),
)

workers = Table("workers", metadata, Column("id", Text, primary_key=True), _time("alive_until"))

login_attempts = Table(
    "login_attempts", metadata, Column("id", _Serial, primary_key=True), _text("address"), _time("at")
)

# The id is a hash of the one in the cookie.
sessions = Table("sessions", metadata, Column("id", Text, primary_key=True), _time("expires_at"))

# Single values that all processes share. None is a secret.
state = Table("state", metadata, Column("name", Text, primary_key=True), _text("value"))
