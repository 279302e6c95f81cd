import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.authoring.drafting import draft_signature
from classifiers.text.credentials import find_credentials
from classifiers.text.lines import Lines
from classifiers.text.redaction import quotable_lines, quotable_part, redact, redact_secrets


def noise(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


JWT = "ey" + "J" + noise(30) + ".ey" + "J" + noise(60) + "." + noise(43)
KEY_START, KEY_END = (f"-----{edge} RSA PRIVATE" + " KEY-----" for edge in ("BEGIN", "END"))
TOKENS = [
    *(("GitHub token", f"gh{letter}_" + noise(36)) for letter in "pousr"),
    ("GitHub token", "github" + "_pat_" + noise(22) + "_" + noise(59)),
    ("GitHub token", "gh" + "s_12345_" + JWT),
    ("GitLab token", "gl" + "pat-" + noise(20)),
    ("AWS access key", "AK" + "IA" + noise(16, string.ascii_uppercase + "234567")),
    ("Google credential", "AI" + "za" + noise(35)),
    ("Slack token", "xo" + "xb-2914-" + noise(24)),
    ("npm token", "np" + "m_" + noise(36)),
    ("PyPI token", "py" + "pi-Ag" + noise(70)),
    ("Hugging Face token", "h" + "f_" + noise(34, string.ascii_letters)),
    ("API key", "s" + "k-proj-" + noise(48)),
    ("JSON web token", JWT),
]
PLACES = [
    "https://ci:{}@example.com/a.git",
    "postgresql://bot:{}@db:5432/bot",
    "Authorization: Bearer {}",
    "curl -H 'authorization: basic {}' example.com",
    "export DB_PASSWORD={}",
    "NPM_TOKEN='{}' npm publish",
    "AWS_SECRET_ACCESS_KEY={}",
    "  api_key: {}",
    "twine upload --password {} dist/*",
    "tool --token={} run",
    "docker login -u ci -p {} example.com",
    "curl -u ci:{} example.com",
]
# Hidden too, but not looked for in the whole of a long log.
RARER_PLACES = [
    "<password>{}</password>",
    "machine example.com login ci password {}",
    "cmake -DDB_PASSWORD:STRING={} ..",
    "Server=db;Pwd={}",
    "password    =   {}",
    "API_TOKEN\t?= {}",
    'token := "{}"',
    r"body: {{\"password\":\"{}\",\"user\":\"ci\"}}",
    "export GH_PAT={}",
]


@pytest.mark.parametrize(("kind", "token"), TOKENS, ids=range(len(TOKENS)))
def test_token_is_redacted_whole_and_named_once(kind, token):
    assert redact(f"fatal: {token} was refused") == "fatal: [redacted] was refused"
    assert find_credentials(f"ok\nexport TOKEN={token}\n".encode()) == (kind,)


@pytest.mark.parametrize("place", PLACES)
def test_anything_in_a_secrets_place_is_redacted(place):
    for secret in ("hunter2", "swordfish", noise(24)):
        assert redact(place.format(secret)) == place.format("[redacted]")
    assert find_credentials(place.format(noise(24)).encode())


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("value", ["***", "$SECRET", "${CI_TOKEN}", "<your-token>", "[secure]"])
def test_masks_and_variables_stay(place, value):
    assert redact(place.format(value)) == place.format(value)
    assert find_credentials(place.format(value).encode()) == ()


@pytest.mark.parametrize("place", RARER_PLACES)
def test_secret_is_redacted_in_other_tools_syntax(place):
    assert redact(place.format("hunter2")) == place.format("[redacted]")
    assert redact(place.format("${SECRET}")) == place.format("${SECRET}")


def test_password_in_a_url_may_hold_slashes():
    assert redact("postgres://ci:aB3/x+9=@db/app") == "postgres://ci:[redacted]@db/app"


@pytest.mark.parametrize("before", ["\x1b[31m", "\x1b[m", "login -p"])
@pytest.mark.parametrize(("kind", "token"), TOKENS[:-1], ids=range(len(TOKENS) - 1))
def test_token_is_found_right_after_a_colour_code_or_flag(before, kind, token):
    assert redact(before + token) == before + "[redacted]"
    assert find_credentials((before + token).encode()) == (kind,)


def test_github_token_is_found_glued_to_a_word():
    assert redact("Cloning" + TOKENS[0][1]) == "Cloning[redacted]"


def test_quoted_password_is_redacted_with_its_spaces():
    assert redact('{"password": "two words", "user": "a"}') == '{"password": "[redacted]", "user": "a"}'


def test_signed_link_is_redacted_but_is_no_leak():
    link = "https://example.com/log?X-Amz-Expires=300&X-Amz-Signature={}&jwt={}"
    assert redact(link.format(noise(64), JWT)) == link.format("[redacted]", "[redacted]")
    assert find_credentials(link.format(noise(64), JWT).encode()) == ()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\\n"])
def test_private_key_loses_its_body_and_keeps_its_lines(newline):
    text = newline.join([KEY_START, noise(64), noise(63), "Qz==", KEY_END, "error: bad key"])
    redacted = redact(text)
    assert not any(part in redacted for part in (noise(64), noise(63), "Qz=="))
    assert redacted.count("\n") == text.count("\n")
    assert redacted.endswith("error: bad key")
    assert find_credentials(text.encode()) == ("private key",)


def test_line_from_inside_a_private_key_is_redacted_alone():
    assert redact(noise(64)) == "[redacted]"


@pytest.mark.parametrize(
    "line",
    [
        "a.c:3:1: error: expected ')' before ';' token",
        "error: unexpected token: `pub`",
        "SyntaxError: Unexpected token: keyword",
        "parse error near unexpected token: 'x1'",
        "fatal: could not read Password for 'https://example.com': No such device",
        "Invalid username or password: authentication failed",
        "HEAD is now at 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "9fceb02d0ae598e95dc970b74767f19372d61af89fceb02d0ae598e95dc970b7",
        "undefined reference to `_ZN4llvm5Token7getKindEv'",
        "Token::parse(token == other)",
        "token = lexer.next()",
        "max_tokens=4096 eos_token=None",
        "--password-file /run/secrets/db",
        "PWD=/builds/app",
        "file_pat=*.cpp",
        "vocabulary: end token    = 50256",
        "std::vector<Token> tokens; std::map<int, Token>::iterator",
        "docker://registry:5000/team/image@sha256:9fceb02d",
        "GOOGLE_APPLICATION_CREDENTIALS=/etc/ci/key.json",
        "ssh://git@example.com:22/a.git",
        "http://localhost:4873/@scope/name",
        "    from huggingface_hub import hf_hub_download",
    ],
)
def test_ordinary_output_is_left_alone(line):
    assert redact(line) == line
    assert find_credentials(line.encode()) == ()


@pytest.mark.parametrize(
    "text",
    [
        "gh" + "p_" + "x" * 36,
        "AK" + "IAIOSFODNN7EXAMPLE",
        "TOKEN=your_token_here_2",
        f"{KEY_START}\n...\n{KEY_END}",
        "fn derive(private_key: &[u8;32], out: &mut [u8;32])",
        "access_token=sha256(seed32)",
    ],
)
def test_placeholder_is_not_called_live(text):
    assert find_credentials(text.encode()) == ()


def test_token_is_found_across_a_block_boundary():
    padding = b"." * ((1 << 20) - 3) + b" "
    assert find_credentials(padding + TOKENS[0][1].encode()) == ("GitHub token",)


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*PLACES, KEY_START, "\n", "'"]) | st.text(max_size=8)), st.sampled_from(TOKENS)
)
def test_no_surroundings_hide_a_token_or_change_the_lines(parts, known):
    around = "".join(parts)
    text = f"{around} {known[1]} {around}"
    redacted = redact(text)
    assert known[1][-16:] not in redacted
    assert redacted.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    "place",
    [
        "SECRET_KEY_BASE={}",
        "DB_PASSWORD_PROD={}",
        "OPENAI_KEY={} make test",
        "PASS={}",
        "PGPASSWORD={} psql",
        "  SENTRY_DSN: {}",
        "declare -x SIGNING_SALT_2='{}'",
        "Step 3/9 : ENV NPM_TOKEN {}",
        '   12 | #define API_KEY "{}"',
        'set(DEPLOY_TOKEN "{}")',
        "Command '['tool', '--password', '{}']' returned non-zero exit status 1.",
        "Command '['twine', 'upload', '-p', '{}']' died",
        'setenv("STRIPE_KEY", "{}", 1);',
        "os.environ['MAPS_KEY'] = '{}'",
        'const openaiKey = "{}";',
        "twine upload -p {} dist/*",
        "tool sync -u ci -p {}",
        "echo {} | docker login --password-stdin",
        "redis-cli -a {} ping",
        "keytool -storepass {}",
        "gradle -Psigning.password={}",
        "npm config set //r.example.com/:_authToken {}",
        "scp a.tgz ci:{}@example.com:/srv",
        "wget --proxy-user ci:{} example.com",
        "DBPASS={}",
        'const char password[] = "{}";',
        'api_key: str = "{}"',
        '<add key="ClearTextPassword" value="{}" />',
        "openssl rsa -passin pass:{} -in a.pem",
        "gh auth login --with-token <<< {}",
    ],
)
@pytest.mark.parametrize("secret", ["hunter2", "swordfish", "$ecret9!", "/x9Kq+w"])
def test_a_value_is_redacted_by_the_name_or_flag_that_it_is_given(place, secret):
    assert redact(place.format(secret)) == place.format("[redacted]")


@pytest.mark.parametrize(
    ("alphabet", "length"),
    [
        (string.ascii_letters + string.digits, 24),
        (string.ascii_letters + string.digits + "+/", 40),
        (string.ascii_letters + string.digits + "-_", 43),
        (string.ascii_lowercase + string.digits, 32),
        (string.ascii_uppercase + "234567", 32),
        ("0123456789abcdef", 32),
    ],
)
def test_generated_text_is_redacted_wherever_it_stands(alphabet, length):
    choose = random.Random(0).choices
    secrets = ["".join(choose(alphabet, k=length)) for _ in range(200)]

    assert sum(redact(f"refused {each} at login") == "refused [redacted] at login" for each in secrets) >= 190


@pytest.mark.parametrize("token", [token for _, token in TOKENS], ids=range(len(TOKENS)))
def test_a_wrapped_token_is_redacted_on_each_of_its_lines(token):
    for cut in range(4, len(token) - 7):
        lines = Lines(f"12:00:01 got {token[:cut]}\n12:00:01 {token[cut:]} in reply\nerror: no".encode())
        shown = [quotable_lines(lines, number, number)[number] for number in (1, 2, 3)]

        assert not any(token[at : at + 12] in " ".join(shown) for at in range(len(token) - 12)), shown
        assert shown[2] == "error: no"


@pytest.mark.parametrize(
    "line", ["error: no", "cc1plus: out of memory", "x86_64-linux-gnu-gcc: error", "Killed"]
)
def test_the_line_after_a_whole_token_is_left_alone(line):
    assert redact(f"got {TOKENS[0][1]}\n{line}") == f"got [redacted]\n{line}"


@pytest.mark.parametrize(
    ("line", "redacted"),
    [
        ("cc -I/home/ann/inc /Users/ann.lee/a.c", "cc -I~/inc ~/a.c"),
        (r"C:\Users\Ann Lee\a.c(3): error", r"~\a.c(3): error"),
        (r"'c:\\users\\ann\\a.py' /mnt/c/Users/ann/b", r"'~\\a.py' ~/b"),
        ("Author: Ann <ann.lee+ci@mail.acme.com>", "Author: Ann <[redacted]>"),
        ("/gpfs/home/ann/a.c /global/homes/a/ann/b.c -isystem/home/ann/c", "~/a.c ~/b.c -isystem~/c"),
        (r"\\wsl$\Ubuntu\home\ann\a.c", r"~\a.c"),
        ("--- FAIL: TestMail/ann@acme.com", "--- FAIL: TestMail/[redacted]"),
        ("ann@Anns-MacBook src % make", "[redacted] src % make"),
        ("/tmp/pytest-of-ann/pytest-0", "/tmp/pytest-of-[redacted]/pytest-0"),
        ("ann@annsbox:~/src$ make", "[redacted]:~/src$ make"),
        ("Could not resolve host: buildbox", "Could not resolve host: [redacted]"),
        ("connect to host git.acme.com port 22", "connect to host [redacted] port 22"),
        ("GET https://pkgs.corp.acme.com/simple", "GET https://[redacted]/simple"),
        ("cache-01.acme.internal is down", "[redacted] is down"),
        ("mount: nas01:/export failed", "mount: [redacted]:/export failed"),
        ("dial tcp 10.2.0.14:443: timeout", "dial tcp [redacted]:443: timeout"),
        ("[node17:08475] Signal: Aborted", "[[redacted]:08475] Signal: Aborted"),
    ],
)
def test_people_and_private_machines_are_not_named(line, redacted):
    assert redact(line) == redacted
    assert redact_secrets(line) == line


@pytest.mark.parametrize(
    "line",
    [
        "Could not resolve host: github.com",
        "HTTPSConnectionPool(host='files.pythonhosted.org', port=443): Read timed out.",
        "Failed to connect to localhost port 8080",
        "git@github.com: Permission denied (publickey).",
        "npm ERR! peer react@18.2.0 from @types/node@latest",
        "undefined reference to `pow@GLIBC_2.29'",
        "at jdk.internal.reflect.Accessor.invoke(threading.local)",
        "nvidia-curand-cu12==10.3.2.106",
        "--- PASS: TestLogin (0.01s)",
        "KeyError: 'model'",
        "sorted(rows, key=len)",
        "GPU_TARGETS=gfx1100 CMAKE_BUILD_TYPE=RelWithDebInfo TOKENIZERS_PARALLELISM=false",
        "docker run -u 1000:1000 -p 8080:80 image:tag@sha256:9fceb02d",
        "Cijk_Ailk_Bljk_HHS_BH_MT128x128x32_MI32x32x8x1_SN hipblasLtMatmulAlgoGetHeuristic",
        "undefined symbol: _ZN3c104cuda20CUDACachingAllocator9allocatorE",
    ],
)
def test_public_names_and_settings_stay_readable(line):
    assert redact(line) == line


def test_a_quote_keeps_the_end_of_a_path_unless_it_is_the_systems():
    lines = Lines(b"/home/ann/acme/tool/src/a.c:3: /scratch/ann/tool/b.c /usr/lib/gcc/12/include/c.h")

    assert quotable_lines(lines, 1, 1) == {1: "…/tool/src/a.c:3: …/tool/b.c /usr/lib/gcc/12/include/c.h"}


def test_a_capture_is_shown_as_far_as_its_line_is():
    lines = Lines(b"PASS=hunter2 /home/ann/run.sh: zlib.h: not found")
    parts = ("hunter2", "/home/ann/run.sh", "zlib.h", "ann")

    assert [quotable_part(each, lines, [1]) for each in parts] == [
        "[redacted]",
        "~/run.sh",
        "zlib.h",
        "[redacted]",
    ]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("error: upload of the symbols was refused by store.eu.acme.com after the handshake", "acme"),
        ("ssh: Could not resolve hostname buildbox: Name or service not known", "buildbox"),
        ("error: the mirror rejected OPENAI_KEY=swordfish during the symbol upload", "swordfish"),
    ],
)
def test_a_draft_keeps_no_secret_or_host(line, name):
    assert name not in draft_signature(line, line=1).yaml


def test_a_status_above_a_backtrace_is_no_wrapped_token():
    lines = Lines(b"Exception Code: 0xC0000005\n0x00007FF8CD7297C0, frob.dll")

    assert quotable_lines(lines, 1, 1) == {1: "Exception Code: 0xC0000005"}


@pytest.mark.parametrize("line", ["PASSWORD=ab'cd9", r'PASSWORD="ab\"cd9"', "token_github=abxcd9"])
def test_a_value_is_redacted_to_its_end(line):
    assert "cd9" not in redact(line)


@pytest.mark.parametrize(
    "above",
    [
        "poetry config http-basic.acme ann {}",
        "HTTPBasicAuth('ann', '{}')",
        "echo ann:{} | chpasswd",
        "codecov -t {}",
        "| DB_PASSWORD | {} |",
        "- name: DB_PASSWORD\n  value: {}",
        "tool --password \\\n  {}",
    ],
)
def test_the_lines_around_a_cause_are_masked_on_suspicion(above):
    lines = Lines(f"{above.format('hunter2')}\nerror: no token 'Parser2'".encode())

    shown = "\n".join(quotable_lines(lines, 1, len(lines), cause=len(lines)).values())

    assert shown == f"{above.format('[redacted]')}\nerror: no token 'Parser2'"


def test_a_secret_is_masked_where_the_error_repeats_it():
    lines = Lines(b"+ export DB_PASSWORD=hunter2\nerror: hunter2 was refused")

    assert quotable_lines(lines, 2, 2) == {2: "error: [redacted] was refused"}


@pytest.mark.parametrize("piece", ["a1=", "PASS=$(", "x='y"])
def test_a_word_too_long_to_search_is_masked_whole_and_the_rest_of_its_line_is_read(piece):
    assert (
        redact(f"see {piece * 5000} and DB_PASSWORD=hunter2") == "see [redacted] and DB_PASSWORD=[redacted]"
    )
