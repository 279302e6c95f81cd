"""The service's settings, from `BUILDMEDIC_*` variables and the settings file."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, SecretStr, ValidationError, field_validator

from bot.github.credentials import PREFIX, BadSettings, Credentials, load_credentials, read_settings

__all__ = ["BadSettings", "ServiceSettings", "load_settings", "misspelt_settings"]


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
    try:
        return ServiceSettings.model_validate({**given, "credentials": load_credentials(given)})
    except ValidationError as error:
        faults = (
            f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise BadSettings("; ".join(faults)) from None


def misspelt_settings() -> list[str]:
    """Warn of near misses, because a misspelt DRY_RUN would post comments."""
    known = [
        *ServiceSettings.model_fields,
        "github_token",
        "github_app_id",
        "github_private_key",
        "github_api_url",
    ]
    return [
        f"{PREFIX}{name.upper()} is not a setting. Did you mean {PREFIX}{close.upper()}?"
        for name in read_settings()
        if name not in known
        for close in get_close_matches(name, known, n=1, cutoff=0.85)
    ]
