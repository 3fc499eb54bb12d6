export default {
  'OpenAI, Groq': {
    blind: [
      'Error: 429 Rate limit reached for gpt-4o-mini in organization org-x. Upgrade at https://console.groq.com/settings/billing',
      'Error: 413 Request too large for model `llama` on tokens per minute (TPM): Limit 6000',
    ],
    failed: 'Error: 413 Request too large',
  },
  Anthropic: {
    blind: [
      'Error: {"type":"error","error":{"type":"rate_limit_error"}}',
      'This request would exceed the rate limit for your organization',
    ],
    failed: "ImportError: cannot import name 'rate_limit_error' from 'shop.errors'",
  },
  'Azure OpenAI': {
    blind: [
      'Rate limit of 15 per 60s exceeded for UserByModelByMinute. Please wait 0 seconds before retrying.',
      'Requests to the ChatCompletions_Create Operation have exceeded token rate limit of your current pricing tier.',
      'Your requests have exceeded the call rate limit',
    ],
    failed: 'ValueError: token rate limit must be positive',
  },
  'Gemini, Vertex': {
    blind: [
      'ResourceExhausted: 429 Resource has been exhausted (e.g. check quota).',
      "ClientError: 429 RESOURCE_EXHAUSTED. You exceeded your current quota. 'quotaId': 'GenerateRequestsPerMinutePerProjectPerModel'",
      'google.api_core.exceptions.ResourceExhausted: 429 Quota exceeded for aiplatform.googleapis.com/generate_content_requests_per_minute_per_project',
    ],
    failed: 'Error: 8 RESOURCE_EXHAUSTED: Received message larger than max (5000000 vs. 4194304)',
  },
  AWS: {
    blind: ['ThrottlingException: Too many tokens, please wait before trying again.'],
    failed: 'ValidationException: Too many tokens in the prompt',
  },
  Mistral: {
    blind: ['SDKError: Service tier capacity exceeded for this model.'],
    failed: 'Error: room capacity exceeded',
  },
  'Cohere, Moonshot': {
    blind: ['You are using a Trial key, which is limited to 40 API calls / minute.'],
    failed: 'Error: a Trial key was issued twice',
  },
  OpenRouter: { blind: ['qwen/qwen3:free is temporarily rate-limited upstream.'], failed: 'Error: no upstream branch' },
  GitHub: {
    blind: ['HttpError: API rate limit exceeded for installation ID 1.'],
    failed: 'HttpError: Validation Failed',
  },
  'Docker Hub': {
    blind: ['Error response from daemon: toomanyrequests: You have reached your pull rate limit.'],
    failed: 'Error response from daemon: Conflict. The container name is already in use',
  },
  LangChain: {
    blind: ['Troubleshooting URL: https://js.langchain.com/docs/troubleshooting/errors/MODEL_RATE_LIMIT/'],
    failed: 'Troubleshooting URL: https://js.langchain.com/docs/troubleshooting/errors/INVALID_PROMPT_INPUT/',
  },
  'provider SDKs': {
    blind: [
      'tenacity.RetryError: RetryError[<Future at 0x7f state=finished raised RateLimitError>]',
      'HttpRateLimitError',
      'TooManyRequestsError',
    ],
    failed: "NameError: name 'RateLimitError' is not defined",
  },
  'gateways and harnesses': {
    blind: [
      'Error: Rate limit is exceeded. Try again in 30 seconds.',
      '429 Too many concurrent requests for this key',
      'Sorry, you have been rate-limited. Please wait a moment before trying again.',
      'Number of request tokens has exceeded your per-minute rate limit',
      'Tokens per minute limit exceeded - too many tokens processed.',
      'You have exceeded the rate limit for this API',
      'HTTP Error 429: Too Many Requests',
      "Error: You've reached the rate limit. Try later",
      'Rate limit hit for provider',
      'Error: Rate limit exceeded',
      'ratelimit_exceeded',
      'the judge was rate-limited',
      'Faraday::Error: Too Many Requests',
    ],
    failed: 'requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: http://127.0.0.1:5000/login',
  },
  'a stop reason': {
    blind: ['rate_limited', 'status: rate_limit', 'ratelimit', 'throttled'],
    failed: ['the sixth call was not throttled', 'rate_limit is negative'],
  },
  'other providers': {
    blind: ['Anthropic API error: hit the rate limit', 'LLM call was throttled'],
    failed: 'ValueError: rate limit must be positive',
  },
}
