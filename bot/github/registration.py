"""Registering a GitHub App from a manifest, through the browser of the person who will own it."""

import base64
import hmac
import secrets
import threading
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, abort, json, make_response, render_template_string, request

from bot.github.client import GitHub
from bot.github.errors import GitHubError, PassingFault, RateLimited
from bot.github.grants import APP_EVENTS, PERMISSIONS, permission_name
from bot.github.payloads import Json
from bot.settings import PREFIX, PUBLIC_API_URL, Credentials

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{{ title }}</title>
<style>
  :root { color-scheme: light dark }
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 38rem; margin: 4rem auto; padding: 0 1rem }
  button, .button { font: inherit; padding: .5rem 1rem; border: 0; border-radius: 6px; cursor: pointer;
    display: inline-block; background: #1f883d; color: white; text-decoration: none }
</style>
<h1>{{ title }}</h1>
<p>{{ text }}</p>
{% if manifest %}
  <ul>{% for name, reason in permissions.items() %}
    <li><b>{{ name }}</b>, {{ reason }}</li>{% endfor %}
  </ul>
  <form method="post" action="{{ target }}">
    <input type="hidden" name="manifest" value="{{ manifest }}"><button>Continue to GitHub</button>
  </form>
{% elif target %}<a class="button" href="{{ target }}">Install it on your repositories</a>{% endif %}
</html>"""


def app_settings(app: Json, api_url: str) -> dict[str, str]:
    """Every value is one plain word, which shells, systemd, Docker and Compose all read alike."""
    settings = {
        "GITHUB_API_URL": "" if api_url == PUBLIC_API_URL else api_url,
        "GITHUB_APP_ID": str(app["id"]),
        "GITHUB_PRIVATE_KEY": base64.b64encode(app["pem"].encode()).decode(),
        "WEBHOOK_SECRET": app.get("webhook_secret") or "",
    }
    return {PREFIX + name: value for name, value in settings.items() if value}


class Registration:
    """Two pages: one sends the manifest to GitHub, and GitHub sends the browser back to the other."""

    def __init__(
        self,
        api_url: str,
        webhook_url: str,
        name: str,
        organisation: str | None,
        save: Callable[[Json], None],
    ) -> None:
        self._github = GitHub(Credentials(api_url))
        self._webhook_url, self._name, self._organisation, self._save = webhook_url, name, organisation, save
        # Known only to this terminal, so that no web page or other user can slip in an App of their own.
        self.state = secrets.token_urlsafe(24)
        self.finished = threading.Event()
        self.install_url: str | None = None
        self.pages = Flask(__name__)
        self.pages.before_request(self._check_state)
        self.pages.add_url_rule("/", view_func=self._start)
        self.pages.add_url_rule("/created", view_func=self._created)

    def _check_state(self) -> None:
        if not hmac.compare_digest(request.args.get("state", "").encode(), self.state.encode()):
            abort(_page("This link is not valid", "Open the one that buildmedic setup printed.", 403))

    def _start(self) -> Response:
        manifest = {
            "name": self._name,
            "description": "Finds the cause in a failing build log, and suggests the fix.",
            "url": self._webhook_url.removesuffix("/webhook"),
            "hook_attributes": {"url": self._webhook_url},
            "redirect_url": f"{request.host_url}created",
            "public": False,
            "default_permissions": {name: level for name, (level, _) in PERMISSIONS.items()},
            "default_events": list(APP_EVENTS),
        }
        owner = f"/organizations/{quote(self._organisation, safe='')}" if self._organisation else ""
        return _page(
            "Register buildmedic with GitHub",
            f"This creates a private GitHub App for {self._organisation or 'your own account'}. "
            f"It sends events to {self._webhook_url} and asks for:",
            manifest=json.dumps(manifest),
            target=f"{self._github.credentials.web_url}{owner}/settings/apps/new?state={self.state}",
        )

    def _created(self) -> Response:
        if self.install_url is None:
            code = quote(request.args.get("code", ""), safe="")
            try:
                app = self._github.client().request("POST", f"/app-manifests/{code}/conversions").json()
            except (PassingFault, RateLimited):
                return _page("GitHub did not answer", "Reload this page to try again.", 502)
            except GitHubError:
                advice = "Delete the App in GitHub's settings, then open the link in the terminal again."
                return _page(
                    "GitHub did not accept the code", f"A code works once, for an hour. {advice}", 400
                )
            self._save(app)
            self.install_url = f"{app['html_url']}/installations/new"
        text = "Its credentials are saved. Start the service, then choose the repositories to triage."
        response = _page("The App is registered", text, target=self.install_url)
        response.call_on_close(self.finished.set)
        return response


def _page(title: str, text: str, status: int = 200, **parts: Any) -> Response:
    permissions = {permission_name(name): reason for name, (_, reason) in PERMISSIONS.items()}
    html = render_template_string(_PAGE, title=title, text=text, permissions=permissions, **parts)
    return make_response(html, status, {"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"})
