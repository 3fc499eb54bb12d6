// How both hooks read a call. Each pattern means the same in JavaScript and in Python, which gets them as options.
// Inside an answer's text every quote is escaped, so these match only the provider's own JSON.

const key = (names: string): string => `"(?:${names})"\\s*:\\s*`
const FINISH = 'finish_reason|stop_reason|finishReason|stopReason|done_reason'
/** Keys with plain values, which may come before the one that tells an event from an error. */
const PLAIN_FIELDS = String.raw`(?:"\w+"\s*:\s*(?:"[^"\\]*"|[\w.]+|\[\])\s*,\s*){0,12}`

export const PATTERNS = {
  /** A part of a path that is an id, or could be a key. */
  id: String.raw`(?<=/)(?=[^/]*?(?=[A-Za-z]*\d)[A-Za-z0-9]{16}|[\da-f]{8}-[\da-f]{4}-)[^/]+`,
  model: String.raw`^[\w.:/@-]{1,120}$`,
  /** The key within a header's value or a query. */
  key: String.raw`^(?:.*(?:Credential|[?&]key)=|(?:Bearer|Token|Key|Basic)(?: +|$)|(?!/))([^/&\s]*)`,
  inputTokens: key('prompt_tokens|input_tokens|inputTokens|promptTokenCount|prompt_eval_count') + String.raw`(\d{1,9})`,
  outputTokens:
    key('completion_tokens|output_tokens|outputTokens|candidatesTokenCount|eval_count') + String.raw`(\d{1,9})`,
  totalTokens: key('total_tokens|totalTokens|totalTokenCount') + String.raw`(\d{1,9})`,
  /** A model has ended its turn. */
  finished: `${key(FINISH)}"\\w|${key('object')}"response"\\s*,\\s*${PLAIN_FIELDS}${key('status')}"(?:completed|incomplete)"`,
  cutOff: `${key(`${FINISH}|reason`)}"(?:length|max_tokens|MAX_TOKENS|max_output_tokens)"`,
  /** Some text, a tool call, an image or a sound. */
  content:
    key('content|text|delta|response|refusal|completion|data|generation') +
    String.raw`"(?!(?: |\\n)*")|` +
    key('tool_calls|function_call|functionCall|toolUse|images') +
    String.raw`(?:\[\s*)?\{|"(?:tool_use|\w+_call|toolUseId|refusal)"\s*[,}]|"toolUseId"`,
  /** The start of a body or an event that is an error, and of one in Bedrock's binary stream. */
  failure:
    String.raw`(?:^|\n)(?:data: ?|[\[,])?\{\s*${PLAIN_FIELDS}` +
    String.raw`(?:${key('error')}(?:\{\s*"|"[^"])|${key('type')}"(?:error|response\.failed)")|\x0f:exception-type`,
  /** The error itself, without a prompt or an answer that its event may repeat. */
  error: key('error') + String.raw`(?:\{[^}]*|"[^"]*)`,
}

/** The modules that the Python hooks wrap. */
export const PYTHON_CLIENTS = ['httpcore', 'httpcore2', 'urllib3.connectionpool', 'urllib.request', 'aiohttp']

export const KEY_HEADERS = ['x-api-key', 'api-key', 'x-goog-api-key', 'authorization']
export const TOKEN_LIMITS = ['max_tokens', 'max_completion_tokens', 'max_output_tokens']

export const BOUNDS = {
  /** Up to this limit on tokens, the caller means to cut the answer: it wants a label or a log-probability. */
  deliberateLimit: 16,
  /** A longer request is hashed, and not searched for its model. */
  requestBytes: 4 * 1024 * 1024,
  /** Past this, the middle of a response is dropped. */
  responseBytes: 1024 * 1024,
  /** How much of a response's start, and of its end, is read. */
  edgeBytes: 32 * 1024,
  errorLength: 2000,
}
