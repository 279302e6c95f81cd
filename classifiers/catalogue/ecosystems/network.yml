# Name resolution, connections and TLS, as download tools report them. Bare socket errors are left out,
# since tests print them on purpose.

- id: network.name-not-resolved
  title: A host name could not be resolved
  category: network
  audience: setup
  match:
    any:
      - 'curl: \(6\) Could(?: not|n''t) resolve host|unable to access ''[^'']+'': Could not resolve host|wget: unable to resolve host address|Temporary failure resolving ''|Curl error \(6\)|ssh: Could not resolve hostname'
      - '(?:npm (?:ERR!|error)|error|Error:) .{0,200}getaddrinfo (?:ENOTFOUND|EAI_AGAIN)'
      - 'urlopen error \[Errno (?:-[23]|8|11001)\]|(?:go: |ERROR: |Error response from daemon).{0,400}dial tcp: lookup \S.{0,200}(?:no such host|server misbehaving|i/o timeout)|\[6\] Could(?: not|n''t) resolve host'
  fix:
    - fix: Package builders have no network by design. Supply the download as a source or a build dependency.
      when: {present: '/builddir/build/|/<<PKGBUILDDIR>>|mockbuild'}
    - fix: >-
        DNS gave no answer inside the container. Restart Docker, or pass `--network host` to `docker build`; behind a
        proxy, pass `HTTPS_PROXY` too.
      check: The same name resolves on the host
      when: {present: 'failed to solve|returned a non-zero code|docker build'}
    - fix: >-
        DNS gave no answer for the host. Check the name and your connection, and set `HTTPS_PROXY` if you are behind a
        proxy.
      fallback: true
  examples:
    match:
      - 'curl: (6) Could not resolve host: example.com'
      - "fatal: unable to access 'https://example.com/demo.git/': Could not resolve host: example.com"
    no_match:
      - 'test_offline: could not resolve host as expected'
      - 'Resolving example.com (example.com)... 192.0.2.1'

- id: network.connection-failed
  title: A download failed on the way
  category: network
  priority: broad
  audience: setup
  match:
    any:
      - 'curl: \((?:18|28|35|56|92)\) |unable to access ''[^'']+'': (?:Failed to connect|Recv failure|Operation timed out|gnutls_handshake|GnuTLS recv|OpenSSL SSL_)'
      - 'npm (?:ERR!|error) code (?:ETIMEDOUT|ECONNRESET|ECONNREFUSED|ERR_SOCKET_TIMEOUT)|error .{0,250}(?P<yarn>: ESOCKETTIMEDOUT)|net/http: TLS handshake timeout'
      - '(?P<pip>pip\._vendor\.urllib3\.exceptions\.(?:ReadTimeoutError|ProtocolError))|Conda(?:HTTP)?Error: HTTP 000|(?P<pip>Failed to download distribution due to network timeout)'
      - "(?:Could not transfer artifact|Could not (?:GET|HEAD) ').{0,500}(?:timed out|Connection reset)|E(?:rror)?: Failed to fetch .{0,300}(?:Could not connect|Connection failed|Connection timed out|Unable to connect)"
  fix:
    - fix: >-
        The download stalled. Try again with `yarn install --network-timeout 600000`. If it keeps happening, check
        your proxy and VPN.
      when: {captures: {yarn: '.+'}}
    - fix: >-
        The download stalled. Try again with a longer limit: `python -m pip install --timeout 300 ...`, or
        `UV_HTTP_TIMEOUT=300` for uv. If it keeps happening, check your proxy and VPN, or use a nearer mirror.
      when: {captures: {pip: '.+'}}
    - fix: >-
        If it fails every time, a proxy, VPN or firewall is probably in the way: set `HTTPS_PROXY` and the tool's own
        proxy setting, or use a mirror that you can reach. Otherwise just try again.
      fallback: true
  examples:
    match:
      - 'curl: (28) Failed to connect to example.com port 443 after 130000 ms: Connection timed out'
      - 'npm error code ECONNRESET'
      - "pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out."
      - 'error An unexpected error occurred: "https://example.com/demo.tgz: ESOCKETTIMEDOUT".'
    no_match:
      - 'npm http retry after code ECONNRESET'
      - 'curl: (22) The requested URL returned error: 404'

- id: network.server-error
  title: The download server is failing or limiting requests
  category: network
  priority: broad
  audience: setup
  match:
    any:
      - '(?P<status>The requested URL returned error: (?:429|50[0234])|ERROR (?:429|50[0234]): [A-Z]|HTTPError: HTTP Error (?:429|50[234])|Received status code (?:429|50[0234]) from server|npm (?:ERR!|error) code E(?:429|50[0234]))'
      - '(?P<rate_limit>API rate limit exceeded for)'
  fix:
    - fix: GitHub's API limit was reached. Give the tool a token, usually through `GITHUB_TOKEN`, or wait an hour.
      when: {captures: {rate_limit: '.+'}}
    - fix: The server is failing or limiting requests, so the fault is not in the build. Try again later.
      when: {captures: {status: '.+'}}
  examples:
    match:
      - 'curl: (22) The requested URL returned error: 503'
      - 'Error: API rate limit exceeded for 192.0.2.1.'
    no_match:
      - 'curl: (22) The requested URL returned error: 404'

- id: network.download-gone
  title: A download address no longer works
  category: network
  priority: broad
  match: 'The requested URL returned error: 4(?:04|10)|ERROR 404: Not Found|HTTPError: HTTP Error 404'
  when: {absent: ['clone\.bundle']}
  examples:
    match:
      - 'curl: (22) The requested URL returned error: 404'
    no_match:
      - 'HTTP request sent, awaiting response... 200 OK'
      - |
        curl: (22) The requested URL returned error: 404
        Server does not provide clone.bundle; ignoring.

- id: tls.untrusted-certificate
  title: The server's certificate could not be verified
  category: network
  priority: specific
  audience: setup
  match:
    any:
      - 'CERTIFICATE_VERIFY_FAILED|SSL certificate problem: |server certificate verification failed|x509: certificate (?:signed by unknown authority|has expired)|ERROR: cannot verify \S+ certificate'
      - "code:? '?(?:SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_GET_ISSUER_CERT_LOCALLY|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_HAS_EXPIRED)|invalid peer certificate: UnknownIssuer"
  supersedes: [pip.no-matching-distribution, pip.not-a-package]
  fix:
    - fix:
        macos: >-
          The root certificates are missing or old. For Python from python.org, run `Install Certificates.command` in
          its Applications folder; otherwise update `certifi`.
        default: >-
          The system's root certificates are missing or old. Install or update `ca-certificates` (and `certifi` for
          Python), and check the clock.
      check: It fails on every network
    - fix: >-
        A proxy or antivirus re-signs the traffic. Get its root certificate from your administrator and add it to the
        system's store, or name it in `SSL_CERT_FILE`, `PIP_CERT`, `REQUESTS_CA_BUNDLE` or `NODE_EXTRA_CA_CERTS`. Do
        not turn verification off.
      check: >-
        `curl -v` shows your company as the issuer
    - fix: The server's own certificate is expired or incomplete. Tell its owner, or use another mirror.
      check: A browser warns about it too
  links:
    - https://pip.pypa.io/en/latest/topics/https-certificates/
  examples:
    match:
      - 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
      - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate'
    no_match:
      - "const ERROR_CODES = ['CERT_HAS_EXPIRED', 'CERT_REVOKED'];"
      - 'SSL certificate verify ok.'

- id: network.port-in-use
  title: The port is already in use
  category: resources
  priority: broad
  audience: setup
  match: 'listen EADDRINUSE|port is already allocated|bind: address already in use|OSError: \[Errno (?:98|48)\] .{0,100}[Aa]ddress already in use'
  fix:
    windows: >-
      Another process, often an earlier run, is listening on this port. Find it with `netstat -ano` or `docker ps`.
      Stop it, or choose another port.
    default: >-
      Another process, often an earlier run, is listening on this port. Find it with `lsof -i :PORT` or `docker ps`.
      Stop it, or choose another port.
  examples:
    match:
      - 'Error: listen EADDRINUSE: address already in use :::3000'
    no_match:
      - 'except OSError:  # errno 98, address already in use'
      - 'Listening on port 3000'

- id: tls.not-tls
  title: The other side did not answer with TLS
  category: network
  audience: setup
  match:
    any:
      - 'SSLError.{0,300}\[SSL: WRONG_VERSION_NUMBER\]'
      - '(?:EPROTO|curl: \(35\)|unable to access).{0,300}wrong version number'
      - 'http: server gave HTTP response to HTTPS client'
  fix:
    - fix: The proxy speaks plain HTTP. Start its address with `http://`, in `HTTPS_PROXY` too.
      check: You use a proxy
    - fix: This port does not serve HTTPS. Correct the port or the URL's scheme, or set up TLS on the server.
      check: The server is local, or on a port other than 443
  examples:
    match:
      - 'requests.exceptions.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1000)'
    no_match:
      - 'The changelog has the wrong version number'
      - 'SSL connection using TLSv1.3'

- id: network.database-unreachable
  title: Nothing answers at the database address
  category: network
  priority: broad
  audience: setup
  match:
    any:
      - 'OperationalError.{0,60}(?:connection to server at .{1,120}|could not connect to server: )(?:failed: )?Connection refused'
      - "(?:Error|ERROR).{0,40}Can't connect to (?:local )?MySQL server"
      - '(?:Mongoose|Mongo)ServerSelectionError: connect ECONNREFUSED'
      - 'redis\.exceptions\.ConnectionError: Error (?:111|61|99|10061) connecting to'
  fix:
    - fix: >-
        Start the server, or wait until it is ready, and check the port. If it listens only on IPv4, write `127.0.0.1`
        for `localhost`.
      check: Its own client cannot connect either
    - fix: >-
        In a container, `localhost` is the container itself. Use the database's service name as the host, with its
        internal port.
      check: The program runs in Docker
  examples:
    match:
      - 'psycopg2.OperationalError: connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused'
    no_match:
      - 'OperationalError: connection to server at "db" failed: FATAL: password refused'
      - 'database system is ready to accept connections'
