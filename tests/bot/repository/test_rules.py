import json
import threading

import pytest

from bot.github.errors import PassingFault
from bot.repository import fetching, vetting
from bot.repository.rules import RulesCache
from bot.repository.stored import StoredFiles
from bot.triage.store import TransientStore
from classifiers import diagnose
from classifiers.signatures.builtin import builtin_catalogue
from tests.bot.triage.harness import OLD_SDK, SETTINGS, SIGNATURES, connect
from tests.helpers import fenced, signature_yaml

OTHER = ".github/buildmedic/other.yml"
OTHER_SIGNATURE = {
    "id": "acme.other",
    "match": "acme_other: gave up",
    "fix": "Wait.",
    "examples": {"match": ["acme_other: gave up"]},
}
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


class JsonStore(TransientStore):
    def save_files(self, repository_id, files):
        super().save_files(repository_id, StoredFiles.from_json(json.loads(json.dumps(files.to_json()))))


class Reader:
    def __init__(self, github):
        self.connection, self.store, self.now = connect(github, "app"), JsonStore(), 1000
        self.restart()

    def restart(self):
        self.cache = RulesCache(lambda: self.now)

    def read(self, repository, after_seconds=59, **options):
        self.now += after_seconds
        client = self.connection.client(repository.installation_id)
        return self.cache.get(client, self.store, repository.name, repository.id, **options)


@pytest.fixture
def reader(github):
    return Reader(github)


def own(rules):
    return sorted(name for name, each in rules.catalogue.signatures.items() if not each.builtin)


def test_a_repository_without_files_shares_the_builtin_catalogue(reader, repository):
    rules = reader.read(repository)

    assert rules.catalogue is builtin_catalogue() and rules.faults == ()


def test_files_work_with_crlf_a_bom_and_either_extension(reader, repository):
    repository.files[".github/buildmedic.yaml"] = "\ufeffcomment: false\r\n"
    repository.files[".github/buildmedic/Sdk #1.YAML"] = (
        signature_yaml().replace("\n", "\r\n").encode("utf-16")
    )
    repository.files[".github/buildmedic/README.md"] = "Not YAML: ["
    rules = reader.read(repository)

    assert (rules.settings.comment, own(rules), rules.faults) == (False, ["acme.old-sdk"], ())


def test_files_are_cached_yet_fresh_within_a_minute_or_at_once_after_a_push(reader, github, repository):
    repository.files |= {SETTINGS: "footer: one", SIGNATURES: signature_yaml()}
    first = reader.read(repository)
    github.requests.clear()
    assert reader.read(repository, 5) is first and github.requests == []
    assert reader.read(repository) is first and [each.status for each in github.requests] == [304, 304]

    repository.files[SETTINGS] = "footer: two"
    assert reader.read(repository).settings.footer == "two"
    repository.files[SETTINGS] = "footer: three"
    assert reader.read(repository, 2, pushed_at=reader.now + 1).settings.footer == "three"


def test_own_signatures_outrank_builtin_ones_in_their_repository_alone(reader, github, repository):
    line = "main.c:1:10: fatal error: zlib.h: No such file or directory"
    mine = {"match": {"text": "zlib.h: No such file"}, "fix": "Run ./deps.sh.", "examples": {"match": [line]}}
    repository.files |= {SIGNATURES: signature_yaml(mine), SETTINGS: "disable: pip.*"}
    here, there = (
        reader.read(repository).catalogue,
        reader.read(github.add_repository("acme/other")).catalogue,
    )

    assert diagnose(fenced(line), catalogue=here).cause.fix == "Run ./deps.sh."
    assert diagnose(fenced(line), catalogue=there).cause.signature not in (None, "acme.old-sdk")
    assert [any(name.startswith("pip.") for name in each.signatures) for each in (here, there)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        ("- id: [unclosed", "not valid YAML"),
        (signature_yaml({"examples": {"match": ["another line"]}}), "does not match this example"),
        (signature_yaml({"match": r"acme_init: (?P<abi>(\w+\s*)+)+$"}), "backtracks"),
        (ALIAS_BOMB, "aliases"),
        ("#" * 300_000, "over 256 KB"),
    ],
    ids=["syntax", "example", "slow", "bomb", "oversized"],
)
def test_the_last_good_version_stays_in_force_across_restarts(reader, repository, broken, message):
    repository.files[SIGNATURES] = signature_yaml()
    reader.read(repository)
    repository.files |= {SIGNATURES: broken, OTHER: signature_yaml(OTHER_SIGNATURE)}

    for _ in range(2):
        rules = reader.read(repository)
        [fault] = rules.faults
        assert fault.file == SIGNATURES and message in fault.message
        assert own(rules) == ["acme.old-sdk", "acme.other"]
        assert "SDK 4" in diagnose(OLD_SDK, catalogue=rules.catalogue).cause.fix
        assert reader.store.load_files(repository.id).faults == rules.faults
        reader.restart()

    del repository.files[SIGNATURES]
    rules = reader.read(repository)
    assert (own(rules), rules.faults) == (["acme.other"], ())


def test_broken_settings_keep_the_last_good_ones_or_else_their_valid_keys(reader, repository):
    repository.files[SETTINGS] = "dry_run: true\nfoter: typo"
    assert reader.read(repository).settings.dry_run

    repository.files[SETTINGS] = "footer: good"
    reader.read(repository)
    repository.files[SETTINGS] = "footer: [bad"
    reader.restart()
    rules = reader.read(repository)
    assert rules.settings.footer == "good" and [each.file for each in rules.faults] == [SETTINGS]


def test_a_repeated_id_is_blamed_on_the_file_that_changed(reader, repository):
    repository.files[OTHER] = signature_yaml()
    reader.read(repository)
    repository.files[SIGNATURES] = signature_yaml({"fix": "Something else."})
    rules = reader.read(repository)

    assert [(each.file, "already used" in each.message) for each in rules.faults] == [(SIGNATURES, True)]
    assert rules.catalogue.signatures["acme.old-sdk"].file == OTHER


def test_files_that_are_not_read_are_named(reader, github, repository, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_FILES", 7)
    names = ["0/nested.yml", *(f"{number}.yml" for number in range(1, 7))]
    repository.files |= {f".github/buildmedic/{name}": "#" * 250_000 for name in names}
    repository.files |= {SETTINGS: "#" * 250_000, ".github/buildmedic.yaml": ""}
    faults = {each.file.rpartition("/")[2]: each.message for each in reader.read(repository).faults}

    assert list(faults) == ["buildmedic.yaml", "0", "4.yml", "5.yml", "6.yml"]
    assert "over 1 MB" in faults["4.yml"] and "only 7 files" in faults["6.yml"]
    assert not any(each.path.endswith(tuple(faults)) for each in github.requests)


def test_files_left_unchecked_for_lack_of_time_get_their_turn(reader, repository, monkeypatch):
    repository.files[SIGNATURES] = signature_yaml()
    with monkeypatch.context() as patch:
        patch.setattr(vetting, "TOTAL_SECONDS", -1)
        assert "not checked yet" in reader.read(repository).faults[0].message

    assert own(reader.read(repository)) == ["acme.old-sdk"]


def test_one_slow_repository_holds_up_no_other(reader, github, repository):
    arrived, release = threading.Event(), threading.Event()
    github.before(lambda _: (arrived.set(), release.wait(60)), path="/acme/widgets/contents")
    slow = threading.Thread(target=reader.read, args=(repository,))
    slow.start()
    assert arrived.wait(60)

    assert reader.read(github.add_repository("acme/other")).faults == () and slow.is_alive()
    release.set()
    slow.join()


def test_an_outage_is_raised_instead_of_being_taken_for_no_settings(reader, github, repository):
    github.fail(502, path="/contents/", times=None)
    with pytest.raises(PassingFault):
        reader.read(repository)


def test_a_withdrawn_permission_keeps_the_last_good_files(reader, github, repository):
    repository.private, repository.files[SETTINGS] = True, "comment: false"
    reader.read(repository)
    del github.installations[1].permissions["contents"]
    rules = reader.read(repository)

    assert not rules.settings.comment and "Contents" in rules.faults[0].message


def share(github, repository, name="acme/.github", **fields):
    shared = github.add_repository(name, **fields)
    shared.files |= {
        SETTINGS: "footer: shared\nlabel: false",
        SIGNATURES: signature_yaml({}, OTHER_SIGNATURE),
    }
    repository.files[SETTINGS] = f"extends: {name}\nlabel: true"
    return shared


def test_a_repository_builds_on_a_shared_set_and_overrides_it(reader, github, repository):
    shared = share(github, repository)
    repository.files[SIGNATURES] = signature_yaml({"fix": "Our own fix."})
    rules = reader.read(repository)
    assert (rules.settings.footer, rules.settings.label, rules.faults) == ("shared", True, ())
    assert diagnose(OLD_SDK, catalogue=rules.catalogue).cause.fix == "Our own fix."

    shared.files[SIGNATURES] = "["
    rules = reader.read(repository)
    assert "acme.other" in own(rules) and rules.faults[0].file == f"acme/.github:{SIGNATURES}"


@pytest.mark.parametrize(
    ("is_private", "source", "allowed"),
    [(False, "acme/secret", False), (True, "acme/secret", True), (True, "zeta/secret", False)],
)
def test_a_private_set_serves_only_private_repositories_of_its_owner(
    reader, github, repository, is_private, source, allowed
):
    repository.private = is_private
    share(github, repository, source, private=True)
    rules = reader.read(repository)

    assert (bool(own(rules)), rules.settings.footer == "shared", not rules.faults) == (allowed,) * 3
    assert any(f"{source}/contents" in each.path for each in github.requests) == allowed


def test_a_repository_that_goes_public_loses_the_private_set(reader, github, repository):
    repository.private = True
    share(github, repository, private=True)
    reader.read(repository)
    repository.private = False
    rules = reader.read(repository)

    assert own(rules) == [] and list(reader.store.load_files(repository.id).good) == [SETTINGS]


def test_a_typo_in_extends_keeps_the_shared_set(reader, github, repository):
    share(github, repository)
    reader.read(repository)
    repository.files[SETTINGS] = "extends: acme/.gthub"
    reader.restart()
    rules = reader.read(repository)

    assert len(own(rules)) == 2 and "cannot use acme/.gthub" in rules.faults[0].message


def test_a_file_that_is_slow_to_parse_is_refused_once_and_its_neighbour_gets_its_turn(
    reader, repository, monkeypatch
):
    monkeypatch.setattr(vetting, "FILE_SECONDS", 1.0)
    monkeypatch.setattr(vetting, "TOTAL_SECONDS", 0.4)
    heavy = [f"abcd{number}(x{{99}}){{99}}" for number in range(5000)]
    repository.files |= {
        SIGNATURES: signature_yaml({"when": {"present": heavy}}),
        OTHER: signature_yaml(OTHER_SIGNATURE),
    }
    assert own(reader.read(repository)) == []

    rules = reader.read(repository)
    assert own(rules) == ["acme.other"]
    assert [(each.file, "took over" in each.message) for each in rules.faults] == [(SIGNATURES, True)]
