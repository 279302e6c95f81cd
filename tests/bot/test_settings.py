import base64

import pytest

from bot.settings import BadSettings, load_credentials, read_settings
from tests.bot.triage.harness import connect


@pytest.mark.parametrize("form", ["text", "escaped", "base64", "path", "windows file"])
def test_the_private_key_works_in_every_form(github, tmp_path, form):
    pem, path = github.private_key, tmp_path / "app.pem"
    path.write_bytes(pem.replace("\n", "\r\n").encode("utf-16") if form == "windows file" else pem.encode())
    forms = {
        "text": pem,
        "escaped": pem.replace("\n", "\\n"),
        "base64": base64.b64encode(pem.encode()).decode(),
    }
    settings = {"github_app_id": str(github.app.id), "github_private_key": forms.get(form, str(path))}

    assert load_credentials(settings).private_key.split() == pem.split()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"github_app_id": "1"}, "needs both"),
        ({"github_token": "hush", "github_app_id": "1"}, "Unset one"),
        ({"github_token": "hush\nhush"}, "stray characters"),
        ({"github_app_id": "1", "github_private_key": "hush"}, "neither a key nor a readable file"),
        ({"github_app_id": "1", "github_private_key": "-----BEGIN hush"}, "not a whole"),
        ({"github_api_url": "ghe.example"}, "must look like"),
        ({"github_api_url": "https://ghe.example:port"}, "must look like"),
        ({"github_api_url": "https://me:hush@ghe.example"}, "must look like"),
    ],
)
def test_bad_settings_are_explained_without_repeating_a_secret(settings, message):
    with pytest.raises(BadSettings, match=message) as raised:
        load_credentials(settings)

    assert "hush" not in str(raised.value)


def test_credentials_do_not_print_their_secrets(github):
    assert github.token not in repr(connect(github).credentials)
    assert "PRIVATE KEY" not in repr(connect(github, "app").credentials)


@pytest.mark.parametrize(
    ("api_url", "web_url"),
    [
        ("https://api.github.com/", "https://github.com"),
        ("https://github.com", "https://github.com"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
        ("https://api.example:8443/api/v3", "https://api.example:8443"),
    ],
)
def test_the_web_address_follows_from_the_apis(api_url, web_url):
    assert load_credentials({"github_api_url": api_url}).web_url == web_url


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_settings_file_is_read_as_saved_and_the_environment_wins(tmp_path, monkeypatch, encoding):
    text = "BUILDMEDIC_WEBHOOK_SECRET='a${b}'\r\n\r\n# note\r\nexport BUILDMEDIC_DRY_RUN=false\r\nOTHER=1\r\n"
    (tmp_path / "settings").write_bytes(text.encode(encoding))
    monkeypatch.setenv("BUILDMEDIC_ENV_FILE", str(tmp_path / "settings"))
    monkeypatch.setenv("BUILDMEDIC_DRY_RUN", "true")
    monkeypatch.setenv("BUILDMEDIC_WEBHOOK_SECRET", "")
    settings = read_settings()

    assert (settings["webhook_secret"], settings["dry_run"], "other" in settings) == ("a${b}", "true", False)


def test_a_settings_file_that_was_named_must_exist(tmp_path, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_ENV_FILE", str(tmp_path / "absent"))
    with pytest.raises(BadSettings, match="absent"):
        read_settings()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"BUILDMEDIC_DRY_RUN: true", ":4: this line cannot be read"),
        (b"BUILDMEDIC_DRY_RUN", ":4: this line cannot be read"),
        (b"set BUILDMEDIC_DRY_RUN=true", ":4: this line cannot be read"),
        (b'$env:BUILDMEDIC_DRY_RUN = "true"', ":4: this line cannot be read"),
        (b'BUILDMEDIC_DRY_RUN="true', ":4: this line cannot be read"),
        (b"BUILDMEDIC-DRY-RUN=true", ":4: this line cannot be read"),
        ("BUILDMEDIC_ADMIN_PASSWORD=café".encode("cp1252"), ":4: this value is not UTF-8"),
        ("BUILDMEDIC_DRY_RUN=true".encode("utf-16"), "is not text"),
    ],
)
def test_a_line_of_the_settings_file_is_never_passed_over(tmp_path, monkeypatch, line, message):
    (tmp_path / "env").write_bytes(b"# for buildmedic\nOTHER=buildmedic\n\n" + line)
    monkeypatch.setenv("BUILDMEDIC_ENV_FILE", str(tmp_path / "env"))

    with pytest.raises(BadSettings, match=message):
        read_settings()
