"""How fast a burst of deliveries is accepted, beside an empty Flask route under the same server.

python -m benchmarks.service_intake EXPORT
"""

import logging
import multiprocessing
import selectors
import socket
import statistics
import threading
import time
from urllib.parse import urlsplit

from flask import Flask

from benchmarks.service_common import new_service, opened_issues, parser
from bot.service.web.server import WebServer
from tests.bot.service.harness import wait_for


def serve_empty_route(ports):
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # as the service does
    app = Flask(__name__)
    app.post("/webhook")(lambda: ("accepted\n", 202))
    server = WebServer(app, "127.0.0.1", 0)
    server.start()
    ports.put(server.port)
    threading.Event().wait()


def as_bytes(delivery):
    body = delivery.body
    headers = {**delivery.headers, "Host": "127.0.0.1", "Content-Length": len(body)}
    return (
        "".join(
            ["POST /webhook HTTP/1.1\r\n", *(f"{n}: {v}\r\n" for n, v in headers.items()), "\r\n"]
        ).encode()
        + body
    )


def burst(port, messages, connections):
    """Return the rate and the 99th percentile. Bare sockets, because a slower client would flatter the ratio."""
    waiting, seconds, started = list(messages), [], time.perf_counter()
    with selectors.DefaultSelector() as selector:

        def send(connection):
            selector.register(connection, selectors.EVENT_READ, (time.perf_counter(), bytearray()))
            connection.sendall(waiting.pop())

        for _ in range(connections):
            send(socket.create_connection(("127.0.0.1", port)))
        while selector.get_map():
            for (connection, _, _, (sent_at, answer)), _ in selector.select():
                answer += connection.recv(4096)
                assert answer.startswith(b"HTTP/1.1 202"), answer
                if answer.endswith(b"accepted\n"):
                    seconds.append(time.perf_counter() - sent_at)
                    selector.unregister(connection)
                    send(connection) if waiting else connection.close()
    return len(seconds) / (time.perf_counter() - started), statistics.quantiles(seconds, n=100)[98]


def measure(arguments, workers, empty_port):
    with new_service(arguments.database) as service:
        issues = list(opened_issues(service.github, arguments))
        messages = [as_bytes(service.github.delivery("issues", "opened", each)) for each in issues]
        time.sleep(1)  # so that they count as old, and only their deliveries enrol them
        service.serve(workers=workers)
        wait_for(lambda: service.metric("workers") == workers)
        empty_rate, _ = burst(empty_port, messages, arguments.connections)
        rate, slowest = burst(urlsplit(service.url).port, messages, arguments.connections)
        assert len(service.rows("deliveries")) == len(messages)
    print(
        f"{arguments.database}, {workers} workers: {rate:.0f} a second against {empty_rate:.0f}, "
        f"ratio {rate / empty_rate:.2f}, 99th percentile {slowest * 1000:.0f} ms"
    )


def main():
    options = parser(__doc__, issues=5000)
    options.add_argument("--connections", type=int, default=32)
    options.add_argument("--rounds", type=int, default=3)
    arguments, context = options.parse_args(), multiprocessing.get_context("spawn")
    ports = context.SimpleQueue()
    context.Process(target=serve_empty_route, args=(ports,), daemon=True).start()
    empty_port = ports.get()
    for workers in (0, 1):
        for _ in range(arguments.rounds):
            measure(arguments, workers, empty_port)


if __name__ == "__main__":
    main()
