"""Fixes for Cargo, Go, npm, Java, Git and TLS. Every dependency is a local folder or a loopback server."""

import json
import os
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

CRATE = '[package]\nname = "demo"\nversion = "0.1.0"\nedition = "2021"\n'
GO_LIBRARY = {
    "go.mod": "module demo\ngo 1.18\nreplace example.com/lib => ./lib\n",
    "main.go": 'package main\nimport _ "example.com/lib"\nfunc main() {}\n',
    "lib/go.mod": "module example.com/lib\ngo 1.18\n",
    "lib/lib.go": "package lib\n",
}
MAIN_JAVA = "class Main { public static void main(String[] arguments) throws Exception { %s } }\n"


@pytest.fixture(autouse=True)
def offline(project):
    """Keep the tools off the network, and away from the user's settings."""
    project.env |= {
        "CARGO_NET_OFFLINE": "true",
        "GOPROXY": "off",
        "GOTOOLCHAIN": "local",
        "GOFLAGS": "-buildvcs=false",
        "GIT_CONFIG_GLOBAL": str(project.path / "gitconfig"),
        "GIT_CONFIG_NOSYSTEM": "1",
        "npm_config_offline": "true",
        "npm_config_audit": "false",
        "npm_config_update_notifier": "false",
        "npm_config_cache": str(project.path / "npm-cache"),
    }


def package(name, version="1.0.0", **fields):
    return json.dumps({"name": name, "version": version, **fields})


@pytest.mark.proves("cargo.stale-lock")
@pytest.mark.needs("cargo")
def test_updating_the_workspace_mends_the_lock_file(project):
    project.write({"Cargo.toml": CRATE, "src/lib.rs": ""})
    project.passes("cargo generate-lockfile")
    project.replace("Cargo.toml", "0.1.0", "0.2.0")
    fix = project.fails("cargo check --locked")
    project.passes(fix.code("cargo update"))
    project.passes("cargo check --locked")


@pytest.mark.proves("cargo.lock-file-too-new")
@pytest.mark.needs("cargo")
def test_an_older_lock_file_version_is_read(project):
    lock = 'version = 99\n[[package]]\nname = "demo"\nversion = "0.1.0"\n'
    project.write({"Cargo.toml": CRATE, "src/lib.rs": "", "Cargo.lock": lock})
    fix = project.fails("cargo check")
    project.replace("Cargo.lock", "version = 99", fix.code("version ="))
    project.passes("cargo check")


@pytest.mark.proves("cargo.linker-missing:3")
@pytest.mark.needs("cargo", "cc")
def test_correcting_the_linker_setting_links_the_crate(project):
    settings = "[target.'cfg(all())']\nlinker = \"absent-gcc\"\n"
    project.write({"Cargo.toml": CRATE, "src/main.rs": "fn main() {}\n", ".cargo/config.toml": settings})
    fix = project.fails("cargo build")
    project.replace(fix.code(".cargo/"), "absent-gcc", "cc")
    project.passes("cargo build")


@pytest.mark.proves("go.no-module")
@pytest.mark.needs("go")
def test_go_builds_once_it_has_a_module(project):
    project.write({"main.go": "package main\nfunc main() {}\n"})
    fix = project.fails("go build")
    project.passes(fix.code("go mod init").replace("NAME", "demo"))
    project.passes("go build")


@pytest.mark.proves("go.module-not-tidy")
@pytest.mark.needs("go")
def test_tidying_records_the_import(project):
    project.write(GO_LIBRARY)
    fix = project.fails("go build")
    project.passes(fix.code("go mod tidy"))
    project.passes("go build")


@pytest.mark.proves("go.inconsistent-vendoring")
@pytest.mark.needs("go")
def test_vendoring_again_matches_go_mod(project):
    project.write(GO_LIBRARY)
    project.passes("go mod tidy && go mod vendor && go mod edit -require example.com/lib@v1.1.0")
    fix = project.fails("go build")
    project.passes(fix.code("go mod vendor"))
    project.passes("go build")


@pytest.mark.proves("go.language-version")
@pytest.mark.needs("go")
def test_raising_the_go_line_allows_the_feature(project):
    project.write(
        {"go.mod": "module demo\ngo 1.17\n", "main.go": "package main\nvar x any\nfunc main() {}\n"}
    )
    fix = project.fails("go build")
    project.passes(fix.code("go mod edit"))
    project.passes("go build")


@pytest.mark.proves("npm.peer-conflict:2")
@pytest.mark.needs("npm")
def test_legacy_peer_resolution_installs_the_tree(project):
    dependencies = {"host": "file:host-2.0.0.tgz", "plugin": "file:plugin-1.0.0.tgz"}
    project.write(
        {
            "package.json": package("demo", dependencies=dependencies),
            "host/package.json": package("host", "2.0.0"),
            "plugin/package.json": package("plugin", peerDependencies={"host": "file:host-1.0.0.tgz"}),
            "old/package.json": package("host"),
        }
    )
    project.passes("npm pack ./host ./plugin ./old")
    fix = project.fails("npm install")
    project.passes(fix.code("npm install"))


@pytest.mark.proves("npm.stale-lock", "node.missing-module:2")
@pytest.mark.needs("npm")
def test_installing_writes_the_lock_file_and_node_modules(project):
    project.write(
        {
            "package.json": package("demo", dependencies={"helper": "file:vendor/helper"}),
            "vendor/helper/package.json": package("helper"),
            "vendor/helper/index.js": "",
            "main.js": "require('helper')\n",
        }
    )
    install = project.fails("npm ci").code("npm install")
    assert project.fails("node main.js").code("npm install") == install
    project.passes(install)
    project.passes("npm ci && node main.js")


@pytest.mark.proves("node.openssl-3")
@pytest.mark.needs("node")
def test_the_legacy_provider_brings_md4_back(project):
    project.write({"main.js": "require('crypto').createHash('md4')\n"})
    fix = project.fails("node main.js")
    project.passes(f"{fix.code('NODE_OPTIONS')} node main.js")


@pytest.mark.proves("node.heap-exhausted")
@pytest.mark.needs("node")
def test_a_higher_heap_limit_lets_node_finish(project):
    project.write({"main.js": "const kept = []; for (let i = 0; i < 2e6; i++) kept.push({i});\n"})
    fix = project.fails("ulimit -c 0; NODE_OPTIONS=--max-old-space-size=16 node main.js")
    project.passes(f"{fix.code('NODE_OPTIONS')} node main.js")


@pytest.mark.proves("node.esm-mismatch:3")
@pytest.mark.needs("node")
def test_commonjs_runs_under_its_own_extension(project):
    project.write({"package.json": package("demo", type="module"), "main.js": "require('os')\n"})
    name = "main" + project.fails("node main.js").code(".c")
    project.passes(f"mv main.js {name} && node {name}")


@pytest.mark.proves("java.release-too-old")
@pytest.mark.needs("javac")
def test_a_supported_release_compiles(project):
    project.write({"Main.java": MAIN_JAVA % ""})
    fix = project.fails("javac -source 6 -target 6 Main.java")
    project.passes(f"{fix.code('javac --release')} Main.java")


@pytest.mark.proves("java.module-not-open")
@pytest.mark.needs("javac")
def test_opening_the_package_allows_reflection(project):
    project.write({"Main.java": MAIN_JAVA % 'String.class.getDeclaredField("value").setAccessible(true);'})
    fix = project.fails("javac Main.java && java Main")
    project.passes(f"java {fix.code('--add-opens')} Main")


@pytest.mark.proves("java.out-of-memory:2")
@pytest.mark.needs("javac")
def test_a_larger_heap_lets_java_finish(project):
    project.write({"Main.java": MAIN_JAVA % "byte[] block = new byte[64 << 20];"})
    fix = project.fails("javac Main.java && java -Xmx16m Main")
    project.passes(f"java {fix.code('-Xmx')} Main")


@pytest.mark.proves("java.jdk-not-found")
@pytest.mark.needs("javac", "mvn")
def test_maven_starts_with_java_home_at_the_top_of_the_jdk(project):
    home = project.passes('dirname "$(dirname "$(readlink -f "$(command -v javac)")")"').strip()
    fix = project.fails(f"JAVA_HOME={home}/bin mvn --version")
    project.env["JAVA_HOME"] = home
    project.passes(f'"$JAVA_HOME/{fix.code("bin/")}" -version')
    project.passes("mvn --version")


@pytest.mark.proves("git.dubious-ownership")
@pytest.mark.needs("git")
@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a folder to another user")
def test_git_reads_a_repository_that_is_marked_safe(project):
    project.passes("git init demo && chown -R 12345 demo")
    fix = project.fails("cd demo && git status")
    project.passes(f"cd demo && {fix.code('git config')} && git status")


@pytest.mark.proves("git.identity-unknown")
@pytest.mark.needs("git")
def test_git_commits_once_it_has_an_identity(project):
    project.passes("git init && git config user.useConfigOnly true")
    commit = "env -u GIT_AUTHOR_EMAIL -u GIT_COMMITTER_EMAIL git commit --allow-empty -m First"
    fix = project.fails(commit)
    project.passes(
        f"{fix.code('git config --global user.name')} && {fix.code('git config --global user.email')}"
    )
    project.passes(commit)


class EmptyPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.end_headers()


@pytest.mark.proves("tls.untrusted-certificate:2")
@pytest.mark.needs("openssl")
def test_naming_the_root_certificate_verifies_the_server(project):
    project.passes(
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out root.pem"
        " -subj /CN=demo -addext subjectAltName=IP:127.0.0.1"
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(project.path / "root.pem", project.path / "key.pem")
    with HTTPServer(("127.0.0.1", 0), EmptyPage) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}/"
        project.write({"fetch.py": f"import urllib.request\nurllib.request.urlopen({url!r})\n"})
        project.env["no_proxy"] = "127.0.0.1"
        try:
            fix = project.fails("python3 fetch.py")
            project.passes(f"{fix.code('SSL_CERT_FILE')}=root.pem python3 fetch.py")
        finally:
            server.shutdown()


@pytest.mark.proves("cargo.path-dependency-missing")
@pytest.mark.needs("cargo", "git")
def test_fetching_the_submodule_brings_the_crate(project):
    project.write(
        {
            "part/Cargo.toml": CRATE.replace("demo", "part"),
            "part/src/lib.rs": "",
            "app/Cargo.toml": CRATE + '[dependencies]\npart = { path = "part" }\n',
            "app/src/lib.rs": "",
            "gitconfig": '[user]\nname = Demo\nemail = demo@example.com\n[protocol "file"]\nallow = always\n',
        }
    )
    project.passes("cd part && git init -q && git add . && git commit -qm part")
    project.passes("cd app && git init -q && git submodule -q add ../part && git add . && git commit -qm app")
    project.passes("git clone -q app copy")
    fix = project.fails("cd copy && cargo check")
    project.passes(f"cd copy && {fix.code('git submodule')} && cargo check")


@pytest.mark.proves("cargo.build-script-file-missing")
@pytest.mark.needs("cargo")
def test_installing_the_program_lets_the_build_script_run(project):
    project.skip_if_passes("command -v ragel")
    script = 'fn main() { std::process::Command::new("ragel").arg("--version").status().unwrap(); }'
    project.write({"Cargo.toml": CRATE, "src/lib.rs": "", "build.rs": script})
    project.fails("cargo check").step("starts a program that is not installed")
    project.install("ragel")
    project.passes("cargo check")


@pytest.mark.proves("java.unknown-option:2")
@pytest.mark.needs("java")
def test_java_starts_without_the_dropped_option(project):
    command = "java -XX:+UseParNewGC -version"
    option = project.fails(command).step(r"dropped `(\w+)`")
    project.passes(command.replace(f"-XX:+{option}", ""))


@pytest.mark.proves("java.heap-too-large:2")
@pytest.mark.needs("java")
def test_a_smaller_heap_can_be_reserved(project):
    limited = "ulimit -v 6000000 && java {} -version"
    fix = project.fails(limited.format("-Xmx8g"))
    project.passes(limited.format(fix.code("-Xmx1")))
