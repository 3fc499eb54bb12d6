export default {
  'Node, Ruby': {
    blind: [
      'Error: getaddrinfo ENOTFOUND llm.invalid',
      "AggregateError\n  code: 'ECONNREFUSED',",
      'Error: querySrv ENOTFOUND _mongodb._tcp.db.invalid',
      'Errno::ECONNRESET',
      'ECONNREFUSED',
      'Error: connect ETIMEDOUT 10.0.0.1:443',
      'AggregateError [ETIMEDOUT]:',
    ],
    failed: [
      'Error: no handler for ECONNREFUSED',
      'Error: spawnSync /bin/sh ETIMEDOUT',
      'Error: listen EADDRINUSE: address already in use :::3000',
    ],
  },
  'Node HTTP clients': {
    blind: [
      'npm error network request to https://example.org/a failed, reason: socket timeout',
      'SocketError: other side closed',
      'TypeError: terminated',
      "RequestError: Timeout awaiting 'request' for 200ms",
      'FetchError: network timeout at: https://api.example.com/',
      'HeadersTimeoutError',
      'Body Timeout Error',
      'Error: socket hang up',
      'ConnectTimeoutError: Connect Timeout Error',
      'UND_ERR_HEADERS_TIMEOUT',
      'AxiosError: timeout of 1000ms exceeded',
    ],
    failed: [
      'TypeError: terminated is read-only',
      'timeout of 2000ms exceeded. Ensure the done() callback is being called in this test.',
      'Error: the upload has been aborted',
      'Error: Timeout of 2000ms exceeded. For async tests and hooks, ensure "done()" is called',
      'AbortError: This operation was aborted',
    ],
  },
  'ky, got, node-fetch': {
    blind: ['TimeoutError: Request timed out: POST http://api.example.test/hang'],
    failed: [
      'HTTPError: Request failed with status code 400 Bad Request: POST http://api.example.test/b400',
      'Error: Content-Length is missing',
    ],
  },
  Bun: {
    blind: [
      'Error: The socket connection was closed unexpectedly. For more information, pass `verbose: true` in the second argument to fetch()',
      'error: Unable to connect. Is the computer able to access the url?',
    ],
    failed: 'Error: the socket was closed by the test',
  },
  'Erlang, Elixir': {
    blind: [
      '** (DBConnection.ConnectionError) tcp connect (localhost:5432): connection refused - :econnrefused',
      '{error,econnrefused}',
      '%Mint.TransportError{reason: :nxdomain}',
    ],
    failed: '** (MatchError) no match of right hand side value: {:error, :enoent}',
  },
  'Swift, Dart': {
    blind: [
      'Error Domain=NSURLErrorDomain Code=-1009 "The Internet connection appears to be offline."',
      "SocketException: Failed host lookup: 'api.example.com'",
    ],
    failed: 'Error Domain=NSURLErrorDomain Code=-1000 "bad URL"',
  },
  'provider SDKs': {
    blind: [
      'stream disconnected before completion: error sending request for url (https://api.openai.com/v1/responses)',
      'stream disconnected before completion: stream closed before response.completed',
      'openai.APIConnectionError',
      'APIConnectionTimeoutError',
      'ConnectionError: Failed to connect to Ollama.',
    ],
    failed: [
      "litellm.APIConnectionError: 'choices'",
      "litellm.exceptions.APIConnectionError: litellm.APIConnectionError: 'choices'",
    ],
  },
  resolvers: {
    blind: [
      "wget: unable to resolve host address 'llm.invalid'",
      'socket.gaierror: [Errno -2] Name or service not known',
      'could not translate host name "db" to address',
    ],
    failed: 'Error: Could not resolve dependency tree',
  },
  Python: {
    blind: [
      "requests.exceptions.SSLError: HTTPSConnectionPool(host='a', port=443): Max retries exceeded with url: /",
      'http.client.IncompleteRead: IncompleteRead(5 bytes read, 95 more expected)',
      'requests.exceptions.ConnectionError',
      'httpx.ConnectError: All connection attempts failed',
      'httpx.ReadTimeout',
      'aiohttp.ClientConnectorError',
      'aiohttp.ClientConnectorDNSError',
      'urllib.error.URLError: <urlopen error timed out>',
      'TimeoutError: The read operation timed out',
      'Server disconnected without sending a response.',
      'ServerDisconnectedError',
    ],
    failed: ['asyncio.exceptions.TimeoutError', "subprocess.TimeoutExpired: Command 'x' timed out after 5 seconds"],
  },
  'httpx, aiohttp and urllib, without their modules': {
    blind: ["ReadTimeout('timed out')", 'All connection attempts failed'],
    failed: ["ReadError('not a gzip file')", 'All login attempts failed'],
  },
  AWS: {
    blind: ['EndpointConnectionError: Could not connect to the endpoint URL: "https://s3.invalid/"'],
    failed: 'ValueError: Invalid endpoint',
  },
  Go: {
    blind: [
      'http2: server sent GOAWAY and closed the connection; LastStreamID=1999',
      'dial tcp: lookup db on 127.0.0.11:53: server misbehaving',
      'dial tcp: lookup db.invalid: no such host',
      'read tcp4 10.0.0.1:1->10.0.0.2:443: i/o timeout',
      'Post "https://llm.invalid/v1": context deadline exceeded',
    ],
    failed: [
      'context deadline exceeded',
      'panic: test timed out after 30s',
      'dial tcp: address db: missing port in address',
    ],
  },
  'HTTP/2': {
    blind: ['okhttp3.internal.http2.StreamResetException: stream was reset: INTERNAL_ERROR'],
    failed: 'okhttp3.internal.http2.StreamResetException: stream was reset: CANCEL',
  },
  gRPC: {
    blind: [
      'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp"',
      'Error: 14 UNAVAILABLE: Name resolution failed for target dns:foo',
      'Error: 14 UNAVAILABLE: No connection established',
    ],
    failed: 'rpc error: code = NotFound desc = no such order',
  },
  Java: {
    blind: [
      'org.apache.http.conn.ConnectTimeoutException: Connect to a:443 timed out',
      'java.io.IOException: unexpected end of stream on http://127.0.0.1:8787/...',
      'java.net.UnknownHostException: db',
      'java.net.http.HttpTimeoutException',
      'java.net.http.HttpConnectTimeoutException',
    ],
    failed: 'java.util.concurrent.TimeoutException: converges() timed out after 1 second',
  },
  '.NET': {
    blind: [
      'AuthenticationException : The remote certificate is invalid because of errors in the certificate chain',
      'System.Net.Sockets.SocketException : Resource temporarily unavailable',
      'System.Net.Sockets.SocketException: Resource temporarily unavailable',
      'System.Net.Http.HttpRequestException : An error occurred while sending the request.',
      'TaskCanceledException : The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.',
      'HttpRequestException : Resource temporarily unavailable (llm.invalid:80)',
    ],
    failed: 'System.Threading.Tasks.TaskCanceledException : A task was canceled.',
  },
  Ruby: { blind: ['Net::ReadTimeout with #<TCPSocket:(closed)>'], failed: 'Timeout::Error: execution expired' },
  'PHP, curl': {
    blind: [
      'Timeout was reached: [api.github.com] Resolving timed out after 10000 milliseconds',
      'curl: (18) transfer closed with 95 bytes remaining to read',
      'GuzzleHttp\\Exception\\ConnectException: cURL error 28: Operation timed out',
      'curl: (52) Empty reply from server',
      'Failed to connect to db port 443',
    ],
    failed: 'curl: (3) URL rejected: Malformed input to a URL function',
  },
  Rust: {
    blind: ['reqwest::Error { kind: Request, url: "http://llm.invalid/", source: TimedOut }'],
    failed: 'called `Result::unwrap()` on an `Err` value: Elapsed(())',
  },
  'git, kubectl, Hugging Face': {
    blind: [
      'ssh: connect to host github.com port 22: Operation timed out',
      'fatal: the remote end hung up unexpectedly',
      'error: RPC failed; curl 56 GnuTLS recv error (-54)',
      'The connection to the server localhost:8080 was refused - did you specify the right host or port?',
      "OSError: We couldn't connect to 'https://huggingface.co' to load the files",
    ],
    failed: 'error: RPC failed; HTTP 400 curl 22',
  },
  browsers: {
    blind: [
      'TypeError: Failed to fetch',
      'TypeError: NetworkError when attempting to fetch resource.',
      'Error: page.goto: net::ERR_CONNECTION_REFUSED at http://localhost:3000/',
    ],
    failed: ['Error: page.goto: net::ERR_ABORTED', 'TimeoutError: locator.click: Timeout 30000ms exceeded.'],
  },
  certificates: {
    blind: [
      'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED]',
      'Error: self-signed certificate in certificate chain',
      'Error: certificate has expired',
    ],
    failed: 'ValueError: the gift certificate has expired',
  },
  TLS: {
    blind: [
      'Get "https://127.0.0.1:8787": http: server gave HTTP response to HTTPS client',
      'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER]',
    ],
    failed: 'Error: handshake message has no version',
  },
  proxies: {
    blind: ['Error: tunneling socket could not be established, statusCode=403'],
    failed: "TypeError: 'set' on proxy: trap returned falsish",
  },
  Postgres: {
    blind: [
      'sqlalchemy.exc.OperationalError: (psycopg2.OperationalError) SSL connection has been closed unexpectedly',
      'psql: error: connection to server on socket "/run/postgresql/.s.PGSQL.5432" failed: No such file or directory',
      'Error: Connection terminated unexpectedly',
      'PSQLException: Connection to localhost:5432 refused.',
      'Npgsql.NpgsqlException : Failed to connect to 127.0.0.1:5432',
    ],
    failed: ['psycopg2.InterfaceError: connection already closed', 'Error: the lock timeout expired'],
  },
  MySQL: {
    blind: [
      "OperationalError: (2003, \"Can't connect to MySQL server on 'db'\")",
      "Can't connect to local server through socket",
      'CommunicationsException: Communications link failure',
    ],
    failed:
      'Error: You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version',
  },
  'Redis, Mongo, Kafka': {
    blind: [
      'redis.exceptions.TimeoutError: Timeout connecting to server',
      'MongooseServerSelectionError',
      'pymongo.errors.ServerSelectionTimeoutError',
      'JedisConnectionException',
      'RedisConnectionFailureException',
      'MongoNetworkError',
      'MongoNetworkTimeoutError',
    ],
    failed: [
      'ReplyError: WRONGTYPE Operation against a key holding the wrong kind of value',
      'Error: Connection is closed.',
    ],
  },
  'Prisma, SQL Server': {
    blind: [
      "PrismaClientInitializationError:\nInvalid `prisma.user.findMany()` invocation:\nCan't reach database server at `localhost:5432`",
    ],
    failed: 'PrismaClientKnownRequestError: Unique constraint failed on the fields: (`email`)',
  },
  'the operating system': {
    blind: ['java.net.SocketException: Connection reset', 'OSError: [Errno 101] Network is unreachable'],
    failed: 'ValueError: unknown label "connection refused"',
  },
  'OpenAI and Anthropic SDKs': {
    blind: [
      'Request timed out after 300000 ms',
      'Error: Connection error.',
      'Request timed out',
      'litellm.InternalServerError: OpenAIException - Connection error.',
    ],
    failed: [
      'Error: Connection error banner is hidden',
      'Error: swallowed a connection error.',
      'Error: Request to merge was not timed out',
    ],
  },
  'fetch, with its cause left out': {
    blind: ['fetch failed', 'TypeError: fetch failed', '[TypeError: fetch failed]'],
    failed: [
      'TypeError: fetch failed\n  [cause]: Error: bad port',
      'Error: prefetch failed',
      'Error: git fetch failed',
      'Error: fetch failed to cache the page',
    ],
  },
  'a stop reason': {
    blind: ['network_error', 'status: connection_error'],
    failed: ['no column network_error', 'network_error is null'],
  },
  'a server that hung up or never greeted': {
    blind: ['RestClient::ServerBrokeConnection: Server broke connection', 'Error: Opening handshake has timed out'],
    failed: 'Error: GET /orders: server closed the connection',
  },
  "a service's client": {
    blind: ['pika.exceptions.AMQPConnectionError', 'ValueError: Could not connect to a Chroma server.'],
    failed: ['ValueError: Could not connect to node 7', "litellm.APIConnectionError: 'type'"],
  },
  'a stream that broke': { blind: ['API Error: Premature close'], failed: 'Error: Premature close' },
}
