import type { Signs } from './signs.js'

/** Google words a limit for each minute as a quota, in the very sentence that OpenAI uses for an empty account. */
export const QUOTA_BY_THE_MINUTE = /PerMinute|per[_ ]minute|will reset after \d+s/
export const QUOTA_BY_THE_DAY = /PerDay|per[_ ]day|insufficient_quota/

export const RATE_LIMIT: Signs = {
  exact: {
    'OpenAI, Groq': /Rate limit reached for|on (?:tokens|requests) per min/,
    Anthropic: /\brate_limit_error\b|would exceed (?:your organization's|your account's|the) rate limit/,
    'Azure OpenAI': /exceeded (?:the )?(?:token|call) rate limit|Rate limit of \d+ per \d+s exceeded/,
    'Gemini, Vertex': /429 RESOURCE_EXHAUSTED|Resource has been exhausted|Resource exhausted\. Please try again/,
    AWS: /Throttling(?:Exception|: Rate exceeded)|TooManyRequestsException|RequestLimitExceeded|ProvisionedThroughputExceeded|Too many (?:tokens|requests), please wait|Please reduce your request rate/,
    Mistral: /Service tier capacity exceeded|Requests rate limit exceeded/,
    'Cohere, Moonshot': /Trial key, which is limited to|reached organization max RPM/,
    OpenRouter: /temporarily rate-limited upstream/,
    GitHub: /API rate limit exceeded for|exceeded a secondary rate limit/,
    'Docker Hub': /toomanyrequests:|pull rate limit/,
    LangChain: /MODEL_RATE_LIMIT/,
  },
  common: {
    'provider SDKs': /\b(?:Http)?RateLimit(?:Error|Exception)\b|\bRatelimitException: http|\bTooManyRequestsError\b/,
    'gateways and harnesses':
      /(?<!\/)(?:rate[ _-]?limit[ _](?:is |was |has been )?(?:exceeded|reached|hit)|\brate[ -]limited\b)|too many (?:concurrent )?requests|(?:exceeded|reached|hit) (?:the|your) (?:[\w-]+ )?rate limit|per minute limit exceeded|concurrency limit exceeded for (?:user|account|org)/i,
    'a stop reason': /^(?:rate[_-]?limit(?:ed)?|throttled|too_many_requests)$/i,
  },
  vague: {
    'other providers':
      /rate[ _-]?limit\b(?! must)|throttled|sending requests too (?:quickly|fast)|(?:Rate|concurrency limit) exceeded/i,
  },
}
