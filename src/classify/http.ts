import type { CaseReason } from '../model/reasons.js'

/** Who answered with an error, as far as the error's text shows. */
export type Sender = 'provider' | 'remote' | 'own-server' | 'unknown'

const PROVIDER = [
  /openai|chatgpt\.com|anthropic|claude|gemini|genai|generativeai|googleapis|google\.api_core|vertex ?ai|bedrock|botocore|mistral|groq|deepseek|openrouter|\bcohere|together\.|\bx\.ai|ollama|vllm|litellm|hugging ?face|langchain|fireworks\.|perplexity\.|cerebras|sambanova|moonshot(?:\.|ai)|dashscope|minimaxi?\.|zhipu|replicate\.|voyageai|elevenlabs|deepgram|tavily|pinecone|azure\.core\.|cogsvc/i,
  // How SDKs and eval tools word a provider's answer, and the paths that providers serve.
  /\bAPI (?:call )?[Ee]rror|\bAPI(?:Status|Call)?Error|\bapi_error\.ApiError|status code \(no body\)|\) when calling the \w+ operation|\bAI_\w+Error|Error code: \d|\brequest_id\b|ClientResultException|Quota exceeded: HTTP|retry limit, last status|Provider returned error|\bLLM\b|"type": ?"(?:api|server)_error"/,
  /\/chat\/completions|\/v1\/(?:messages|responses|embeddings|completions)|:generateContent/,
  /\b(?:Authentication|PermissionDenied|RateLimit|InternalServer|NotFound|BadRequest)Error: \d{3} /,
  // git and package managers never talk to a test's own server.
  /fatal: unable to access|npm (?:error|ERR!)/,
  /["']status["']: ?["'](?:UNAVAILABLE|INTERNAL|RESOURCE_EXHAUSTED|UNAUTHENTICATED|PERMISSION_DENIED)["']/,
]
const OWN_SERVER =
  /\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|testserver|test)(?![\w.])|(?<!_header: ')\b(?:GET|POST|PUT|PATCH|DELETE) \/|werkzeug|starlette|fastapi|[Uu]nexpected (?:response )?status|\bgot [45]\d\d/

/** Official Node SDKs throw a bare `Error: 500 …`, so their frames count too. */
const SDK_FRAME =
  /node_modules\/(?:openai|@anthropic-ai|groq-sdk|@ai-sdk|@google\/genai|@mistralai|cohere-ai|together-ai|ollama|@aws-sdk|@octokit)\//

export function senderOf(statement: string, frames: string): Sender {
  if (PROVIDER.some(sign => sign.test(statement)) || SDK_FRAME.test(frames)) return 'provider'
  if (OWN_SERVER.test(frames)) return 'own-server'
  return /https?:\/\//.test(statement) ? 'remote' : 'unknown'
}

const STATUS = [
  /(?:\bHTTP(?:\/[\d.]+)?(?: error)?|status(?:[ _]?code)?|\bcode|API (?:call )?error|An error occurred)["']?[ :=('"]{1,3}([45]\d\d)\b(?!\.\d)/i,
  // After other words, a number that a noun follows is a count: `Error: 503 rows were lost`.
  /(?:error|exception|returned|success|server response):? \(?([45]\d\d)\b(?!\.\d| \|| (?!status code|from )[a-z])/,
  /(?:(?<!Key|Value)Error|Exception|ERROR|DeadlineExceeded)(?::? |(?<=piError)\(|(?<=ResponseError): \()([45]\d\d)\b(?!\.\d| (?!status code)[a-z])/,
  /\b([45]\d\d)[ :(]+(?:Unauthorized|Payment Required|Forbidden|Request Timeout|Internal|Client Error|Server Error|UNAVAILABLE|Insufficient|overloaded|error responses|\{)/,
  // The bare messages of the official Node SDKs and of aiohttp.
  /^([45]\d\d)(?: status code|, message=| .*\brequest_id\b)/,
  /(?:^|: |:\/\/\S+ )([45]\d\d) "?[A-Z][a-z]+,? [a-z]/,
]

/** The HTTP error status in a line. A number alone is never one. */
export function statusIn(line: string): number | undefined {
  const digits = STATUS.map(shape => shape.exec(line)?.[1]).find(Boolean)
  return digits === undefined ? undefined : Number(digits)
}

/** Any application has its own 401s and 500s, so those need to be known as someone else's. */
export function reasonOfStatus(status: number, sender: Sender): CaseReason | undefined {
  if (sender === 'own-server') return undefined
  if (status === 402) return 'credit'
  if (status === 429) return 'rate-limit'
  if ([502, 503, 504, 529].includes(status)) return 'unavailable'
  if (status === 401 && sender !== 'unknown') return 'auth'
  if (sender !== 'provider') return undefined
  if (status === 403) return 'auth'
  if (status === 408) return 'network'
  return status >= 500 ? 'unavailable' : undefined
}
