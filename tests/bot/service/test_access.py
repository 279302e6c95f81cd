"""Logging in, across two web servers on one database."""

import re

import pytest
import requests
from sqlalchemy import delete

from bot.service.db.tables import login_attempts
from tests.bot.service.harness import PASSWORD

ON_POSTGRES = True
SETTINGS = {"TRUSTED_PROXY": "127.0.0.1"}


@pytest.fixture(scope="module")
def second_url(_shared):
    return _shared.instance(METRICS_TOKEN="for-prometheus").url


@pytest.fixture
def browser(running):
    with requests.Session() as session:
        yield session
    with running.database.write() as connection:
        connection.execute(delete(login_attempts))


def csrf_token(browser, url):
    return re.search(r'name="csrf_token" value="([^"]+)"', browser.get(url).text)[1]


def log_in(browser, url, password=PASSWORD, **options):
    form = {"password": password, "csrf_token": csrf_token(browser, f"{url}/login")}
    return browser.post(f"{url}/login", form, allow_redirects=False, **options)


ACTIONS = ["/", "/jobs/replay", "/jobs/1/replay", "/repositories/forget", "/repositories/restore"]
ACTIONS += ["/review/1", "/repositories/a/b/signatures/trust"]
PAGES = [
    "/",
    "/?example=cut-log",
    "/dashboard",
    "/review",
    "/review/1",
    "/repositories",
    "/repositories/a/b/issues/1",
]


def test_every_page_needs_the_password(running, browser):
    form = {"csrf_token": csrf_token(browser, f"{running.url}/login"), "text": "x"}
    assert log_in(browser, running.url, "wrong").status_code == 401
    assert browser.get(f"{running.url}/login?token=made.up").status_code == 401

    answers = [browser.get(running.url + path) for path in PAGES]
    answers += [browser.post(running.url + path, form) for path in ACTIONS]

    assert {each.url.partition("?")[0] for each in answers} == {f"{running.url}/login"}


def test_every_form_needs_its_csrf_token(running, browser):
    log_in(browser, running.url)

    answers = [
        browser.post(running.url + path, {"password": PASSWORD}) for path in (*ACTIONS, "/login", "/logout")
    ]

    assert {each.status_code for each in answers} == {400}


def test_a_session_and_its_forms_work_on_another_web_process(running, browser, second_url):
    log_in(browser, running.url)

    answer = browser.post(f"{second_url}/jobs/replay", {"csrf_token": csrf_token(browser, running.url)})

    assert (answer.url, answer.status_code) == (f"{second_url}/dashboard", 200)


def test_guessing_is_limited_across_processes_and_by_address(running, browser, second_url):
    guesses = [log_in(browser, url, "wrong").status_code for url in (running.url, second_url) * 5]
    assert guesses == [401] * 10

    refused = log_in(browser, running.url)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "300")
    assert log_in(browser, running.url, headers={"X-Forwarded-For": "127.0.0.2"}).status_code == 303


def test_pages_and_cookies_carry_their_protections(running, browser):
    answer = log_in(browser, running.url, headers={"X-Forwarded-Proto": "https"})

    assert all(each in answer.headers["Set-Cookie"] for each in ("HttpOnly", "SameSite=Lax", "Secure"))
    for path in ("/login", "/absent"):
        headers = browser.get(running.url + path).headers
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert (headers["X-Frame-Options"], headers["X-Content-Type-Options"]) == ("DENY", "nosniff")


def test_a_paste_past_the_limit_is_refused_with_the_limit(running, browser):
    log_in(browser, running.url)
    form = {"csrf_token": csrf_token(browser, running.url), "text": "x" * 9 * 2**20}

    answer = browser.post(running.url, form)

    assert answer.status_code == 413 and "8 MB" in answer.text


def test_any_web_process_reports_the_work_of_all_workers(running, own, second_url):
    running.open_issue(own)
    running.settle()

    assert requests.get(f"{second_url}/metrics").status_code == 401
    lines = requests.get(
        f"{second_url}/metrics", headers={"Authorization": "Bearer for-prometheus"}
    ).text.split("\n")
    for expected in (
        'buildmedic_issues_total{outcome="applied"} 1.0',
        'buildmedic_deliveries_total{outcome="queued"} 1.0',
        'buildmedic_triage_latency_seconds_bucket{le="+Inf"} 1.0',
        "buildmedic_queue_age_seconds 0.0",
        "buildmedic_workers 1.0",
    ):
        assert expected in lines
    assert 4900 < running.metric("github_rate_limit_remaining", installation=str(own.installation_id)) < 5000


def test_logging_out_ends_every_copy_of_the_cookie_and_no_other_session(running, browser, second_url):
    log_in(browser, running.url)
    copy = browser.cookies.get_dict()
    with requests.Session() as other:
        log_in(other, running.url)
        assert requests.get(f"{second_url}/dashboard", cookies=copy).url.endswith("/dashboard")

        browser.post(f"{running.url}/logout", {"csrf_token": csrf_token(browser, running.url)})

        assert "/login" in requests.get(f"{second_url}/dashboard", cookies=copy).url
        assert other.get(f"{running.url}/dashboard").url.endswith("/dashboard")


def test_a_session_ends_after_twelve_hours_however_much_it_is_used(running, browser):
    log_in(browser, running.url)
    running.skip(11 * 3600)
    assert browser.post(
        f"{running.url}/jobs/replay", {"csrf_token": csrf_token(browser, running.url)}
    ).url.endswith("/dashboard")

    running.skip(3601)

    assert "/login" in browser.get(f"{running.url}/dashboard").url
