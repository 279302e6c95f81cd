"""The checks of `buildmedic doctor` that concern GitHub. None of them writes to a repository."""

import hmac
import json
import uuid
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import requests

from bot.github.client import Client, GitHub
from bot.github.errors import Gone, Refused
from bot.github.grants import (
    ALL_WEBHOOK_EVENTS,
    APP_EVENTS,
    OPTIONAL_PERMISSIONS,
    PERMISSIONS,
    REQUIRED_EVENTS,
    WEBHOOK_EVENTS,
)
from bot.github.payloads import Json, is_private
from bot.settings import PREFIX

_MAX_INSTALLATIONS = 100
_RANKS = {"read": 1, "write": 2, "admin": 3}


@dataclass(frozen=True, slots=True)
class Check:
    state: Literal["ok", "warning", "fault"]
    finding: str
    remedy: str = ""


def check_credentials(github: GitHub) -> Iterator[Check]:
    credentials = github.credentials
    if credentials.is_anonymous:
        remedy = f"Run `buildmedic setup`, or set {PREFIX}GITHUB_TOKEN."
        yield Check("fault", "there are none, so the service is a dry run", remedy)
        return
    try:
        found = github.ask_login()
        yield Check("ok", f"acting as {credentials.login or found} on {credentials.api_url}")
    except (Refused, Gone) as error:
        remedy = (
            f"Check that {PREFIX}GITHUB_APP_ID and the key belong to one App, and that this machine's clock is right."
            if credentials.is_app
            else f"The token has expired or was revoked. Put a new one in {PREFIX}GITHUB_TOKEN."
        )
        if isinstance(error, Gone):
            remedy = (
                f"Check the App's id, and {PREFIX}GITHUB_API_URL: for Enterprise Server it ends in /api/v3."
            )
        yield Check("fault", str(error), remedy)


def check_app_permissions(github: GitHub) -> Iterator[Check]:
    client = github.client()
    app = client.get("/app")
    place = "under Permissions & events in the App's settings"
    lacking = _lacking(app["permissions"])
    for name in lacking:
        level, reason = PERMISSIONS[name]
        state: Literal["fault", "warning"] = "warning" if name in OPTIONAL_PERMISSIONS else "fault"
        yield Check(state, f"the App lacks {name}: {level}, {reason}", f"Grant it {place}.")
    if excess := _excess(app["permissions"]):
        yield Check(
            "warning", f"the App has more than it needs: {', '.join(excess)}", f"Take it away {place}."
        )
    yield from _check_events("the App", APP_EVENTS, app["events"], place)
    installations = list(islice(client.items("/app/installations"), _MAX_INSTALLATIONS))
    if not installations:
        yield Check(
            "fault", "the App is installed nowhere", f"Install it at {app['html_url']}/installations/new"
        )
    working = []
    for each in installations:
        owner = (each.get("account") or {}).get("login", each["id"])
        if each.get("suspended_at"):
            yield Check("warning", f"{owner} has suspended the App", f"Unsuspend it at {each['html_url']}")
        elif waiting := [name for name in _lacking(each["permissions"]) if name not in lacking]:
            state = "warning" if OPTIONAL_PERMISSIONS.issuperset(waiting) else "fault"
            yield Check(
                state, f"{owner} has not granted {', '.join(waiting)}", f"Accept it at {each['html_url']}"
            )
        else:
            working.append(str(owner))
    if working:
        yield Check("ok", f"installed for {', '.join(working[:10])}{', …' if working[10:] else ''}")


def _check_events(
    subject: str, needed: Mapping[str, tuple[str, str]], subscribed: Collection[str], place: str
) -> Iterator[Check]:
    for event, (name, reason) in needed.items():
        if event not in subscribed and "*" not in subscribed:
            yield Check(
                "fault" if event in REQUIRED_EVENTS else "warning",
                f"{subject} does not subscribe to {event}, which is needed {reason}",
                f"Tick {name} {place}.",
            )


def _lacking(granted: Mapping[str, str]) -> list[str]:
    return [
        name
        for name, (level, _) in PERMISSIONS.items()
        if _RANKS.get(granted.get(name, ""), 0) < _RANKS[level]
    ]


def _excess(granted: Mapping[str, str]) -> list[str]:
    needed = {name: _RANKS[level] for name, (level, _) in PERMISSIONS.items()}
    return [
        f"{name}: {level}" for name, level in granted.items() if _RANKS.get(level, 1) > needed.get(name, 0)
    ]


def check_token_permissions(client: Client, repository: Json) -> Iterator[Check]:
    name, role = repository["full_name"], repository.get("permissions") or {}
    if role and not role.get("push"):
        can = "add existing labels, but not create any" if role.get("triage") else "comment, but not label"
        finding = f"in {name} the token's account can {can}, and cannot look up who may give commands"
        yield Check("fault", finding, "Give the account the Write role there.")
    response = client.request("GET", f"/repos/{name}/labels", query={"per_page": 1})
    scopes = response.headers.get("x-oauth-scopes")
    needed = {"repo"} if is_private(repository) else {"repo", "public_repo"}
    if scopes is None:
        yield Check("ok", f"the token reads {name}. Only a write would show whether it has Issues: write")
    elif needed & set(scopes.replace(",", " ").split()):
        yield Check("ok", f"the token's scopes cover {name}")
    else:
        yield Check("fault", f"the token's scopes do not cover {name}", f"Give it the scope {min(needed)}.")


def check_app_webhook(github: GitHub, secret: str, url: str | None) -> Iterator[Check]:
    client = github.client()
    try:
        config = client.get("/app/hook/config")
    except Gone:
        config = {}
    if not config.get("url"):
        yield Check(
            "fault", "the App has no webhook", "In its settings, tick Active and give the URL of /webhook."
        )
        return
    yield from _check_hook(client, config, "/app/hook/deliveries")
    yield ping(url or config["url"], secret)


def check_repository_webhook(client: Client, name: str, secret: str, url: str | None) -> Iterator[Check]:
    try:
        listed = list(client.items(f"/repos/{name}/hooks"))
    except (Gone, Refused):
        remedy = "Look at Recent Deliveries in the webhook's settings, and test the service with --url."
        yield Check("warning", f"the token may not list the webhooks of {name}", remedy)
        yield from [ping(url, secret)] if url else []
        return
    hooks = [each for each in listed if each["active"] and {"issues", "*"} & set(each["events"])]
    # Other services have webhooks too, and ours is known only by its path. So ping only a URL that we were given.
    ours = [each for each in hooks if each["config"].get("url", "").endswith(url or "/webhook")]
    if not ours:
        remedy = f"Unless the organisation has one, add it for {ALL_WEBHOOK_EVENTS}."
        yield Check("warning", f"{name} has no active webhook for issues that points at /webhook", remedy)
    for hook in ours:
        yield from _check_events("the webhook", WEBHOOK_EVENTS, hook["events"], "in its settings")
        yield from _check_hook(client, hook["config"], f"/repos/{name}/hooks/{hook['id']}/deliveries")
    if url:
        yield ping(url, secret)


def _check_hook(client: Client, config: Json, deliveries_path: str) -> Iterator[Check]:
    set_secret = f"Set the webhook's secret to the value of {PREFIX}WEBHOOK_SECRET."
    if not config.get("secret"):
        yield Check("fault", "the webhook has no secret", set_secret)
    latest = client.get(deliveries_path, per_page=1)
    status = latest[0]["status_code"] if latest else None
    if status is None:
        yield Check("warning", "GitHub has made no delivery lately", "Open an issue, and run this again.")
    elif 200 <= status < 300:
        yield Check("ok", f"GitHub's last delivery to {config['url']} was accepted")
    else:
        remedy = set_secret if status == 401 else f"Make sure that GitHub can reach {config['url']}."
        finding = f"GitHub's last delivery, at {latest[0]['delivered_at']}, failed: {latest[0]['status']}"
        yield Check("fault", finding, f"{remedy} Then redeliver it from the webhook's settings.")


def ping(url: str, secret: str) -> Check:
    """Send the service a signed `ping`, as GitHub would."""
    body = json.dumps({"zen": "Sent by buildmedic doctor."}).encode()
    headers = {
        "Content-Type": "application/json",
        "X-GitHub-Event": "ping",
        "X-GitHub-Delivery": str(uuid.uuid4()),
        "X-Hub-Signature-256": f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}",
    }
    try:
        status = requests.post(url, body, headers=headers, timeout=10, allow_redirects=False).status_code
    except requests.exceptions.SSLError:
        return Check(
            "fault", f"the certificate of {url} is not trusted", "Renew it, and serve its whole chain."
        )
    except requests.RequestException:
        return Check(
            "fault", f"nothing answers at {url}", "Start `buildmedic serve`, and check the proxy before it."
        )
    if 200 <= status < 300:
        return Check("ok", f"{url} accepts a signed ping")
    remedies = {
        401: f"The running service has another {PREFIX}WEBHOOK_SECRET. Restart it with these settings.",
        503: "The service cannot store deliveries. Check its database.",
    }
    remedy = remedies.get(status, "The URL must end in /webhook and reach the service without a redirect.")
    return Check("fault", f"{url} answers a signed ping with {status}", remedy)
