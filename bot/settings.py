"""Every `BUILDMEDIC_` setting, read here and nowhere else: from the environment, and from the settings file."""

import base64
import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import webencodings
from dotenv.parser import parse_stream
from platformdirs import user_config_path
from pydantic import BaseModel, ConfigDict, Field, InstanceOf, SecretStr, ValidationError, field_validator

PREFIX = "BUILDMEDIC_"
PUBLIC_API_URL = "https://api.github.com"
_OTHER_NAMES = (
    "github_token",
    "github_app_id",
    "github_private_key",
    "github_api_url",
    "github_login",
    "download_hosts",
)


class BadSettings(ValueError):
    """The message names the setting and the remedy, and never repeats a secret."""


@dataclass(frozen=True, slots=True)
class Credentials:
    api_url: str = PUBLIC_API_URL
    token: str | None = field(default=None, repr=False)
    app_id: str | None = None
    private_key: str | None = field(default=None, repr=False)  # PEM
    # Who the token acts as, for tokens that may not ask.
    login: str | None = None

    @property
    def is_app(self) -> bool:
        return self.app_id is not None

    @property
    def is_anonymous(self) -> bool:
        return self.token is None and self.app_id is None

    @property
    def web_url(self) -> str:
        parts = urlsplit(self.api_url)
        host = parts.netloc if parts.path else parts.netloc.removeprefix("api.")
        return f"{parts.scheme}://{host}"


def settings_file() -> Path:
    """Where `buildmedic setup` writes. Never the working directory, which may be a stranger's clone."""
    return Path(os.environ.get(f"{PREFIX}ENV_FILE") or user_config_path("buildmedic") / "buildmedic.env")


def read_text(path: Path) -> str:
    return str(webencodings.decode(path.read_bytes(), "utf-8")[0])


def read_settings() -> dict[str, str]:
    """Return the settings that have a value, by names like `webhook_secret`. The environment wins."""
    path = settings_file()
    try:
        text = read_text(path)
    except OSError as error:
        if os.environ.get(f"{PREFIX}ENV_FILE") or os.path.exists(path):  # noqa: PTH110 (never raises)
            raise BadSettings(f"cannot read the settings file {path}: {error.strerror}.") from None
        text = ""
    return {
        name[len(PREFIX) :].lower(): value.strip()
        for name, value in (*_assignments(text, path), *os.environ.items())
        if name.upper().startswith(PREFIX) and value and value.strip()
    }


def _assignments(text: str, path: Path) -> Iterator[tuple[str, str]]:
    """A line that is passed over might have asked for a dry run, so one that is meant for us must be read."""
    if "\0" in text:
        raise BadSettings(f"{path} is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.")
    for each in parse_stream(io.StringIO(text.replace("\ufeff", ""))):
        written, name = each.original.string, (each.key or "").upper()
        blank_lines = written.removesuffix(written.lstrip()).count("\n")
        place = f"{path}:{each.original.line + blank_lines}"
        if each.value is not None and name.startswith(PREFIX):
            if "\ufffd" in each.value:
                raise BadSettings(f"{place}: this value is not UTF-8. Save the file as UTF-8.")
            yield name, each.value
        elif PREFIX[:-1] in (written.upper() if each.error else name):
            raise BadSettings(f"{place}: this line cannot be read. Write it as {PREFIX}NAME=value.")


def load_credentials(settings: Mapping[str, str] | None = None) -> Credentials:
    """With neither a token nor an App, the result is anonymous."""
    settings = read_settings() if settings is None else settings
    token, app_id, key = (settings.get(f"github_{name}") for name in ("token", "app_id", "private_key"))
    if token and (app_id or key):
        raise BadSettings(f"both {PREFIX}GITHUB_TOKEN and a GitHub App are set. Unset one of them.")
    if bool(app_id) != bool(key):
        raise BadSettings(f"a GitHub App needs both {PREFIX}GITHUB_APP_ID and {PREFIX}GITHUB_PRIVATE_KEY.")
    if token and not all("!" <= character <= "~" for character in token):
        raise BadSettings(f"{PREFIX}GITHUB_TOKEN holds spaces or other stray characters. Copy it again.")
    return Credentials(
        api_url=check_api_url(settings.get("github_api_url", PUBLIC_API_URL)),
        token=token,
        app_id=app_id,
        private_key=_private_key(key) if key else None,
        login=settings.get("github_login"),
    )


def check_api_url(value: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(value)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            return PUBLIC_API_URL if parts.hostname == "github.com" else value.rstrip("/")
    raise BadSettings(f"{PREFIX}GITHUB_API_URL must look like https://HOST/api/v3.")


def _private_key(value: str) -> str:
    """Accept the PEM text, that text on one line (in base64 or with `\\n`), or its file's path."""
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    try:
        if "-----BEGIN" in value:
            pem = value.replace("\\n", "\n")
        elif value.startswith("LS0tLS1CRUdJT"):
            pem = base64.b64decode(value).decode()
        else:
            pem = read_text(Path(value).expanduser())
        load_pem_private_key(pem.encode(), password=None)
    except OSError as error:
        raise BadSettings(
            f"{PREFIX}GITHUB_PRIVATE_KEY is neither a key nor a readable file ({error.strerror}). "
            "Give the text or the path of the App's .pem file."
        ) from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise BadSettings(
            f"{PREFIX}GITHUB_PRIVATE_KEY is not a whole, unencrypted PEM key. "
            "Generate a new one on the App's settings page."
        ) from None
    return pem


class ServiceSettings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    credentials: InstanceOf[Credentials] = Credentials()
    webhook_secret: SecretStr | None = None
    database_url: str = Field("sqlite:///buildmedic.db", repr=False)
    admin_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    allowed_owners: frozenset[str] = frozenset()
    dry_run: bool = False
    writes_per_minute: float | None = Field(None, gt=0)
    read_history: bool = True
    models_dir: Path | None = None
    trusted_proxy: str | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    worker_threads: int = Field(8, ge=1, le=64)
    # Well inside the promise that a killed worker's job resumes within 30 seconds.
    lease_seconds: float = Field(15, ge=1)
    max_attempts: int = Field(8, ge=1)
    catch_up_seconds: float = Field(600, ge=1)
    # Enterprise Server can redeliver for seven days, and a repeat is known by its id.
    retention_days: float = Field(7, gt=0)

    @field_validator("allowed_owners", mode="before")
    @classmethod
    def _split_owners(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        owners = value.lower().replace(",", " ").split()
        if not owners or not all(re.fullmatch(r"[\w-]+|\*", owner) for owner in owners):
            raise ValueError(
                "give user or organisation names separated by commas, such as acme,acme-labs, or *"
            )
        return frozenset(owners)

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, value: str) -> str:
        return value.upper()

    @field_validator("models_dir")
    @classmethod
    def _folder(cls, value: Path | None) -> Path | None:
        if value is not None and not value.is_dir():
            raise ValueError("there is no such folder")
        return value

    @property
    def has_credentials(self) -> bool:
        return not self.credentials.is_anonymous

    @property
    def secrets(self) -> list[str]:
        own = (value.get_secret_value() for _, value in self if isinstance(value, SecretStr))
        return list(filter(None, (*own, self.credentials.token, self.credentials.private_key)))

    def allows(self, name: str) -> bool:
        """Say whether the list, if there is one, takes in this owner or the owner of this `owner/name`."""
        return not self.allowed_owners or bool({"*", name.partition("/")[0].lower()} & self.allowed_owners)


def load_settings(given: Mapping[str, str] | None = None) -> ServiceSettings:
    """Raises `BadSettings`, which names each faulty setting and never its value."""
    given = read_settings() if given is None else given
    given = {**given, "dry_run": "true"} if _may_mean_dry_run(given) else given
    try:
        return ServiceSettings.model_validate({**given, "credentials": load_credentials(given)})
    except ValidationError as error:
        faults = (
            f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise BadSettings("; ".join(faults)) from None


def load_action_settings() -> ServiceSettings:
    """In GitHub Actions, the runner's own variables fill in what ours leave out."""
    given = read_settings()
    for name in ("github_api_url",) if "github_app_id" in given else ("github_api_url", "github_token"):
        if value := os.environ.get(name.upper()):
            given.setdefault(name, value)
    settings = load_settings(given)
    if not settings.has_credentials:
        raise BadSettings("there is no token. Set GITHUB_TOKEN to ${{ github.token }}.")
    return settings


def misspelt_settings() -> list[str]:
    return [
        f"{PREFIX}{name.upper()} is not a setting. Did you mean {PREFIX}{close.upper()}?"
        + (" Nothing is written until that is mended." if _may_mean_dry_run({name: value}) else "")
        for name, value in read_settings().items()
        if (close := _meant(name))
    ]


def _meant(name: str) -> str | None:
    """Return the setting of which this name is a near miss."""
    known = [*ServiceSettings.model_fields, *_OTHER_NAMES]
    return None if name in known else next(iter(get_close_matches(name, known, n=1, cutoff=0.85)), None)


def _may_mean_dry_run(given: Mapping[str, str]) -> bool:
    return any(
        _meant(name) == "dry_run" and value.lower() not in ("0", "false", "no", "off")
        for name, value in given.items()
    )
