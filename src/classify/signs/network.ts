import type { Signs } from './signs.js'

export const NETWORK: Signs = {
  exact: {
    'Node, Ruby':
      /(?:(?:connect|read|write|getaddrinfo|query[A-Z]\w+|code|:) '?|code=|::|[[(]|^)E(?:CONNREFUSED|CONNRESET|CONNABORTED|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)\b|(?:connect|read|network|Errno:)[ :]ETIMEDOUT|connect EADDRNOTAVAIL|npm (?:error|ERR!) network |AggregateError \[ETIMEDOUT/,
    'Node HTTP clients':
      /socket hang up|TypeError: terminated$|Error: Network connection lost\.|other side closed|UND_ERR_(?:SOCKET|\w+_TIMEOUT)|(?:Connect|Headers|Body) ?Timeout ?Error|socket disconnected before secure TLS|^Error: Network Error$|AxiosError: (?:Network Error|timeout of|stream has been aborted)|^timeout of \d+ms exceeded$|aborted due to timeout|Timeout awaiting '|network timeout at: |request to \S+ failed, reason: [Ss]ocket timeout/,
    'ky, got, node-fetch':
      /Request (?:failed due to a network error|timed out): [A-Z]+ http|Content-Length.{0,40} received \d+ bytes|Invalid response body while trying to fetch \S+ aborted/,
    Bun: /^ *code: "E(?:CONNREFUSED|CONNRESET|NOTFOUND)",?$|socket connection was closed unexpectedly|Is the computer able to access the url|typo in the url or port/,
    'Erlang, Elixir': /[:{,] ?(?:econnrefused|econnreset|ehostunreach|nxdomain)\b/,
    'Swift, Dart': /Internet connection appears to be offline|NSURLErrorDomain Code=-100[13459]|Failed host lookup/,
    'provider SDKs':
      /APIConnection(?:Timeout)?Error(?<!litellm\..{0,60})|APITimeoutError|litellm\.Timeout|(?:Cannot|Unable to) connect to API|stream disconnected before completion|Stream idle timeout - |(?:Failed to|Could not) connect to Ollama/,
    resolvers:
      /Temporary failure (?:in name resolution|resolving ')|Name or service not known|Name does not resolve(?! [a-z])|nodename nor servname|No address associated with hostname|getaddrinfo failed|No such host is known|Could(?: not|n't) resolve (?:host|proxy)|unable to resolve host address|failed to lookup address|could not translate host name/,
    Python:
      /Connection(?:Refused|Reset|Aborted)Error|NewConnectionError|NameResolutionError|RemoteDisconnected|Server ?[Dd]isconnected|ClientConnector\w*Error|(?:httpx|httpcore|requests\.exceptions)\.(?:Connect|Read|Write|Pool|Proxy)\w*(?:Error|Timeout)|Read timed out|(?:socket\.timeout:|TimeoutError:|urlopen error) (?:timed out|The \w+ operation timed out)|peer closed connection|Connection broken: |Max retries exceeded with url(?!.*ResponseError)|IncompleteRead\(/,
    'httpx, aiohttp and urllib, without their modules':
      /\b(?:ConnectError|(?:Connect|Read|Write|Pool)Timeout)\(['"]|All connection attempts failed|Connect call failed \(|Cannot connect to host \S+ ssl:|Timeout on reading data from socket|Response payload is not completed|Remote end closed connection/,
    AWS: /Could not connect to the endpoint URL|closed before we received a valid response|exceeded the configured \d+ ms requestTimeout|(?:Connect|Read) timeout on endpoint URL|Unable to execute HTTP request/,
    Go: /\b(?:dial|read|write) (?:tcp|udp)[46]?\b.*(?:connect:|no such host|i\/o timeout|server misbehaving|broken pipe)|Client\.Timeout exceeded|timeout awaiting response headers|(?:Get|Post|Put|Delete) "http\S+ (?:context deadline exceeded|EOF|unexpected EOF)|proxyconnect tcp|server sent GOAWAY and closed|http2: client connection lost/,
    'HTTP/2':
      /NGHTTP2_(?:REFUSED_STREAM|INTERNAL_ERROR)|(?:stream was reset:|stream ID \d+;) (?:INTERNAL_ERROR|REFUSED_STREAM)/,
    gRPC: /failed to connect to all addresses|(?:UNAVAILABLE:|Unavailable desc =) (?:Connection dropped|name resolver error|error reading from server)|No connection established|(?:DNS|Name) resolution failed|address lookup failed for|Error while dialing/,
    Java: /java\.net\.(?:Connect|UnknownHost|NoRouteToHost|SocketTimeout)Exception|(?:Http|Connect|Read)TimeoutException|PrematureCloseException|UnresolvedAddressException|NoHttpResponseException|unexpected end of stream on |header parser received no bytes|fixed content-length: \d+, bytes received|Unexpected end of file from server/,
    '.NET':
      /actively refused it|forcibly closed by the remote host|HttpClient\.Timeout of|Resource temporarily unavailable \(\S+:\d+\)|error occurred while sending the request|remote certificate is invalid|SocketException ?: Resource temporarily|response ended prematurely|connected party did not properly respond/,
    Ruby: /Failed to open TCP connection|::(?:Open|Read)Timeout|(?:Faraday|HTTP|Excon::Error)::(?:Connection(?:Failed|Error)|Timeout|Socket)/,
    'PHP, curl':
      /cURL error (?:5|6|7|28|35|52|56|60):|curl: \((?:5|6|7|18|28|35|52|56|60)\)|php_network_getaddresses|Could(?: not|n't) connect to server|Empty reply from server|Resolving timed out after|\[28\] Timeout was reached|Failed to connect to \S+ port/,
    Rust: /kind: (?:ConnectionRefused|ConnectionReset|HostUnreachable|NetworkUnreachable)|tcp connect error|dns error|source: TimedOut|(?:body error|Caused by): operation timed out|connection closed before message completed|error sending request for url|PoolTimedOut/,
    'git, kubectl, Hugging Face':
      /ssh: connect to host |remote end hung up unexpectedly|RPC failed; curl (?:18|28|56|92) |Operation too slow\. Less than|transfer closed with \d+ bytes remaining|connection to the server \S+ was refused|We couldn't connect to 'http/,
    browsers:
      /TypeError: (?:Failed to fetch$|NetworkError when attempting)|net::ERR_(?:CONNECTION_|NAME_NOT_RESOLVED|INTERNET_DISCONNECTED|ADDRESS_UNREACHABLE|TIMED_OUT|CERT_|SSL_|PROXY_|TUNNEL_)|NS_ERROR_(?:CONNECTION_REFUSED|UNKNOWN_HOST)/,
    certificates:
      /certificate[ _]verify[ _]failed|(?:server|unknown) certificate verification (?:failed|error)|self[- ]signed certificate|SELF_SIGNED_CERT|ERROR: The certificate of \S+ is not trusted|unable to (?:get local issuer|verify the first) certificate|Error: certificate has expired|CERT_HAS_EXPIRED|does not match certificate's altnames|x509: certificate (?:signed|has expired|is valid for)|failed to verify certificate|PKIX path|invalid peer certificate|SSL certificate problem/i,
    TLS: /SSLHandshakeException|SSL connection could not be established|Unable to establish SSL connection|wrong[ _]version[ _]number|SSL_connect |EOF occurred in violation of protocol|UNEXPECTED_EOF_WHILE_READING|tlsv1 alert|unrecognized SSL message|gnutls_handshake\(\) failed|alert handshake failure|TLS handshake timeout|tls: handshake failure|HTTP response to HTTPS client/i,
    proxies:
      /Tunnel connection failed|tunneling socket could not be established|CONNECT tunnel failed|Unable to (?:connect to|tunnel through) proxy|Proxy Authentication Required/,
    Postgres:
      /could not connect to server|connection to server on socket \S+ failed: No such file|Is the server running|(?:connection|port \d+ failed:) timeout expired|server closed the connection unexpectedly|SSL connection has been closed unexpectedly|Connection terminated (?:unexpectedly|due to connection timeout)|PSQLException: The connection attempt failed|Connection to \S+ refused|NpgsqlException.*(?:Failed to connect|while reading from stream)/,
    MySQL:
      /Can't connect to (?:local )?(?:MySQL )?server|MySQL server has gone away|Connection lost: The server closed|Lost connection to (?:MySQL|server at)|Unknown (?:MySQL )?server host|Communications link failure|Could not create connection to database server|SQLSTATE\[HY000\] \[2002\]|Unable to connect to any of the specified MySQL hosts/,
    'Redis, Mongo, Kafka':
      /MaxRetriesPerRequestError|max retries per request limit|Socket closed unexpectedly|Socket timeout timeout|redis\.exceptions\.TimeoutError|Timeout reading from socket|Connection closed by server\.|(?:Redis|Jedis)Connection(?:Failure)?Exception|Redis\w*::CannotConnectError|ServerSelection(?:Timeout)?Error|MongoNetwork\w*Error|MongoSocketOpenException|server selection timeout|Server selection timed out|NoBrokersAvailable|KafkaJS(?:Connection\w*|RequestTimeout)Error/,
    'Prisma, SQL Server': /Can't reach database server|network-related or instance-specific error/,
    'the operating system':
      /connection (?:refused|reset|timed out)|connect timed out(?! (?!after)[a-z])|network is unreachable|(?:SocketException:|connect:|Errno \d+\]) network is down|no route to host/i,
    'OpenAI and Anthropic SDKs':
      /(?:^|: |- |Error \()(?:Connection error|Request (?:to \S+ )?timed out)(?:\.|$| after \d| or interrupted)/i,
    'fetch, with its cause left out': /(?:^|: )fetch failed(?:\]|$)/i,
    'a stop reason': /^(?:network|connection)[_-](?:error|refused|failure)$/i,
  },
  common: {
    'a server that hung up or never greeted':
      /Error: (?:server closed the connection|connection closed unexpectedly)\.?$|server broke connection|closed by remote host|closed abruptly during opening handshake|server aborted pending request|handshake has timed out|Greeting never received/i,
    "a service's client":
      /AMQPConnect(?:ionError|orStackTimeout)|NoValidConnectionsError|QdrantClientTimeoutError|error occurred with our connection to|failed to reach Pinecone|while trying to locate the files? on the Hub|your Internet connection is on|\.(?!API)[A-Z]\w+Connection(?:Error|Exception):.{0,60}(?:[Cc]onnection (?:to \S+ )?failed|(?:ed to|ble to|ould not|rror) connect(?:ing)? to [\w/])|\b(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to|[Cc]annot) connect to (?:(?!mock|fake|test)[\w-]+ ){1,3}(?:server|cluster|broker)(?:$|[.,!]| at | on | \()/,
  },
  vague: { 'a stream that broke': /Premature close|Broken pipe|(?:closed|stalled) mid-(?:response|stream)/ },
}
