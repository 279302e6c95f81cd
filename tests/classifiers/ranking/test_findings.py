import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import Diagnosis, diagnose
from classifiers.signatures.builtin import builtin_catalogue
from tests.helpers import ACME_LINE, catalogue_with, fenced

HEADER = "a.c:1:10: fatal error: zlib.h: No such file or directory"
LIBRARY = "/usr/bin/ld: cannot find -lssl: No such file or directory"
SYNTAX = "a.c:3:9: error: expected ';' before 'int'"
STOPPED = "make: *** [Makefile:2: all] Error 1"
KEY_BODY = ["MIIEvQIBADANBgkqhkiG9w0BAQEFAASC" * 2] * 20


def test_each_cause_signature_wins_on_its_own_examples():
    wrong = []
    for signature in builtin_catalogue().signatures.values():
        for example in (
            signature.examples if (signature.role, signature.status) == ("cause", "active") else ()
        ):
            cause = diagnose(example.log, facts=example.facts).cause
            if not (cause and cause.signature == signature.id and cause.confidence >= 0.6):
                wrong.append((signature.id, cause and (cause.signature, cause.confidence)))

    assert wrong == []


def test_each_distinct_cause_is_reported_once():
    log = [HEADER, STOPPED, HEADER.replace("a.c", "b.c"), STOPPED, LIBRARY, STOPPED]

    assert sorted(finding.line for finding in diagnose(fenced(*log)).findings) == [4, 8]


def test_top_fills_up_with_runners_up_and_also_limits():
    log = fenced(HEADER, "compilation terminated.", STOPPED, "cc -c b.c", "b.c:1:1: warning: unused")

    assert [finding.runner_up for finding in diagnose(log, top=3).findings] == [False, True, True]
    assert len(diagnose(fenced(HEADER, STOPPED, LIBRARY, STOPPED), top=1).findings) == 1


def test_a_repositorys_own_signature_outranks_a_plainer_error():
    cause = diagnose(fenced(HEADER, STOPPED, ACME_LINE), catalogue=catalogue_with()).cause

    assert (cause.signature, cause.line) == ("acme.old-sdk", 6)
    assert cause.confidence >= 0.9
    assert "Install SDK 4" in cause.fix


def test_a_known_message_counts_as_a_log_though_it_reads_as_prose():
    message = "The licence for this seat ended on Monday."
    catalogue = catalogue_with({"match": "licence for this seat ended", "fix": "Renew it."})

    assert (
        diagnose(f"Hello, please have a look.\n\n{message}\n\nThanks!", catalogue=catalogue).cause.line == 3
    )
    assert not diagnose(f"Hello.\n\n<!--\n{message}\n-->", catalogue=catalogue).failed


def test_a_harmless_line_is_never_a_cause():
    catalogue = catalogue_with({"role": "harmless", "match": "expected ';' before", "fix": None})

    findings = diagnose(fenced(SYNTAX, STOPPED), top=5, catalogue=catalogue).findings

    assert [finding.line for finding in findings] == [5]


def test_a_cascade_signature_loses_to_any_real_cause():
    catalogue = catalogue_with({"role": "cascade", "match": "fatal error: zlib", "fix": None})

    assert diagnose(fenced("frob: error: the table is empty", HEADER), catalogue=catalogue).cause.line == 4


def test_a_shadow_signature_is_recorded_and_not_reported():
    diagnosis = diagnose(fenced(ACME_LINE, SYNTAX), catalogue=catalogue_with({"status": "shadow"}))

    assert diagnosis.shadow_signatures == ("acme.old-sdk",)
    assert [finding.line for finding in diagnosis.findings] == [5]


def test_facts_from_elsewhere_decide_a_signature():
    catalogue = catalogue_with({"when": {"facts": {"python": ">=3.12"}}})

    assert (
        diagnose(ACME_LINE, catalogue=catalogue, facts={"python": "3.12.1"}).cause.signature == "acme.old-sdk"
    )
    assert not any(each.signature for each in diagnose(ACME_LINE, catalogue=catalogue).findings)


def test_explanations_say_why_lines_and_signatures_lost():
    catalogue = catalogue_with({"match": "fatal error: zlib", "fix": None})

    explanations = diagnose(fenced(HEADER, STOPPED), catalogue=catalogue, explain=True).explanations

    outcomes = [(each.line, each.outcome) for each in explanations]
    assert outcomes[:2] == [(4, "reported as the cause"), (5, "only follows from line 4")]
    assert (4, "lost to acme.old-sdk") in outcomes
    assert any("compiler error" in reason for reason in explanations[0].reasons)


def test_context_keeps_indentation_and_stays_inside_the_log():
    log = [SYNTAX, "    3 | int x = 1 int y;", "      |          ^"]

    assert diagnose(fenced(*log) + "Any ideas?").cause.context == tuple(enumerate(log, 4))


def test_quoted_lines_are_redacted_and_bounded():
    token = "ghp_" + "a1B2" * 9
    log = fenced(f"using {token}", f"frob: error: {token} was refused {'x ' * 900}at the end")

    cause = diagnose(log).cause

    assert token not in repr(cause)
    assert cause.text.endswith("at the end")
    assert max(len(text) for text in (cause.text, *dict(cause.context).values())) <= 500


@pytest.mark.parametrize(
    "log",
    [
        ["-----BEGIN RSA PRIVATE KEY-----", *KEY_BODY, "AQ==", "-----END RSA PRIVATE KEY-----", SYNTAX],
        [SYNTAX, "-----BEGIN OPENSSH PRIVATE KEY-----", *KEY_BODY],
        [*KEY_BODY, "AQ==", "-----END PRIVATE KEY-----", SYNTAX],
        ["-----BEGIN PRIVATE KEY-----", *KEY_BODY, SYNTAX],
    ],
    ids=["whole", "below", "no first line", "no last line"],
)
def test_no_line_of_a_private_key_is_quoted(log):
    cause = diagnose(fenced(*log)).cause

    assert [text for _, text in cause.context] == [SYNTAX]


@pytest.mark.parametrize("text", [None, "", "\n\n", b"\xff\xfe\x00\x80", "\ud800"])
def test_input_without_a_log_gives_nothing(text):
    diagnosis = diagnose(text, top=3)

    assert (diagnosis.failed, diagnosis.findings) == (False, ())


@pytest.mark.parametrize(
    "saved",
    [
        lambda log: log.replace("\n", "\r\n"),
        lambda log: log.replace(" ", "\xa0"),
        lambda log: log.replace("fatal error:", "\x1b[1;31mfatal error:\x1b[0m\x1b(B"),
        lambda log: log.replace(HEADER, f"[ 1%]\r[ 2%]\r{HEADER}\r  \r"),
        lambda log: log.encode().replace(b"cc -c", b"cc \xff -c"),
    ],
    ids=["CRLF", "no-break spaces", "colours", "redraws", "stray bytes"],
)
def test_the_way_a_log_was_saved_changes_nothing(saved):
    log = f"cc -c a.c\n{HEADER}\n{STOPPED}\n"

    cause = diagnose(saved(log)).cause

    assert (cause.line, cause.text, cause.signature) == (2, HEADER, diagnose(log).cause.signature)


def test_a_ten_megabyte_line_hides_nothing():
    assert diagnose(f"cc {'-Wall ' * 1_700_000}\n{HEADER}\n{STOPPED}\n").cause.line == 2


def test_a_cause_is_found_in_the_middle_of_megabytes_of_noise():
    noise = "".join(f"test_error_{n} ... ok\nx.c:{n}:1: warning: cannot inline\n" for n in range(30_000))

    assert diagnose(f"{noise}{SYNTAX}\n{STOPPED}\n{noise}Finished: FAILURE\n").cause.line == 60_001


PIECES = [
    HEADER,
    STOPPED,
    SYNTAX,
    "```",
    "",
    "Caused by:",
    "CMake Error:",
    "##[group]Run x",
    "##[error]",
    "It fails.",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=12), max_size=12), st.sampled_from([None, 1, 5]))
def test_findings_are_distinct_lines_inside_the_logs(pieces, top):
    diagnosis: Diagnosis = diagnose("\n".join(pieces), top=top, explain=True)

    lines = [finding.line for finding in diagnosis.findings]
    assert len(lines) == len(set(lines)) <= (top or 3) * diagnosis.failed
    for finding in diagnosis.findings:
        assert 0 <= finding.confidence <= 1
        assert any(
            all(span.start <= number <= span.end for number in (finding.line, *dict(finding.context)))
            for span in diagnosis.logs
        )


def test_a_signature_is_matched_in_the_middle_of_a_flood_of_its_literal():
    flood = (
        "-- note: No such file or directory is ok\nfatal error: x: No such file or directory ... ok\n" * 150
    )

    cause = diagnose(f"$ make\n{flood}{HEADER}\n{STOPPED}\n{flood}Finished: FAILURE\n").cause

    assert (cause.line, cause.signature) == (302, diagnose(HEADER).cause.signature)


@pytest.mark.parametrize(
    ("line", "category", "sure"),
    [
        (HEADER, "missing-dependency", True),
        ("frob: error: plugin 'zip' is not installed", "missing-dependency", False),
        ("frob: error: the table needs a newer format, which is incompatible", "version-mismatch", False),
        ("a.zig:3:9: error: expected a block after the label", "compile-error", True),
        (STOPPED, None, False),
    ],
)
def test_a_category_is_sure_only_where_it_has_proved_right(line, category, sure):
    cause = diagnose(fenced(line, STOPPED)).cause

    assert (cause.category, cause.category_sure) == (category or cause.category, sure)


def test_the_category_of_a_repositorys_own_signature_is_always_sure():
    assert diagnose(ACME_LINE, catalogue=catalogue_with({"category": "packaging"})).cause.category_sure
