export default {
  'OpenAI, down': {
    blind: [
      '503 The server is overloaded or not ready yet.',
      'The server experienced an error while processing your request. Sorry about that!',
      'That model is currently overloaded with other requests.',
      'The server had an error while processing your request.',
      'The server had an error processing your request.',
    ],
    failed: 'Error: an error occurred while processing your order',
  },
  'OpenAI, Groq, vLLM, no such model': {
    blind: [
      "404 Model 'text-embedding-3-small' not found. Available models: Qwen3-8B-4bit",
      'The model: `gpt-4` does not exist',
      'Error: The requested model is not supported.  code: model_not_supported',
      'Error: 404 The model `gpt-9` does not exist or you do not have access to it.',
      'Error: 400 The model `gemma2-9b-it` has been decommissioned',
    ],
    failed: 'django.core.exceptions.ObjectDoesNotExist: Order matching query does not exist.',
  },
  'Anthropic, down': {
    blind: ['case 3: Overloaded', 'Overloaded', 'Last error: Overloaded', 'API call error: Overloaded, status 529'],
    failed: ['Error: Overloaded method is ambiguous', 'Error: the truck is Overloaded'],
  },
  'Anthropic, no such model': {
    blind: [
      "There's an issue with the selected model (claude-x). It may not exist or you may not have access to it.",
      '404 {"type":"error","error":{"type":"not_found_error","message":"model: claude-2"}}',
      'model: claude-2, type not_found_error',
    ],
    failed: 'NotFoundError: 404 {"type":"error","error":{"type":"not_found_error","message":"File not found"}}',
  },
  'Azure OpenAI': {
    blind: ['Error: 404 The API deployment for this resource does not exist.'],
    failed: 'Error: deployment shop not found',
  },
  'Gemini, Vertex': {
    blind: [
      "We're experiencing high traffic right now! Please try again soon.",
      'No capacity available for model gemini-3-pro on the server',
      'This model models/gemini-1.0-pro is no longer available to new users.',
      'models/gemini-pro is not found for API version v1beta',
      'Publisher Model `projects/p/models/x` was not found',
      'Publisher Model `x` not found.',
    ],
    failed: 'Error: Publisher not found',
  },
  Bedrock: {
    blind: ['ResourceNotFoundException: This model version has reached the end of its life.', 'ModelNotReadyException'],
    failed: 'ResourceNotFoundException: Requested resource not found',
  },
  'OpenRouter, DeepSeek, Together': {
    blind: [
      'No allowed providers are available for the selected model.',
      'Error: 404 No endpoints found for meta-llama/llama-2.',
    ],
    failed: 'Error: No endpoint GET /orders',
  },
  Ollama: {
    blind: ["ResponseError: model 'llama3' not found", 'ResponseError: model "llama3" not found, try pulling it first'],
    failed: 'ModelNotFoundException: No query results for model [App\\Order]',
  },
  'AWS, with no region': {
    blind: ['NoRegionError: You must specify a region.'],
    failed: 'Error: the shipping region is missing',
  },
  'vLLM, LM Studio': {
    blind: ['AsyncEngineDeadError: Task finished unexpectedly'],
    failed: 'EngineError: no such gear',
  },
  'Hugging Face': { blind: ['Model gpt2 is currently loading'], failed: 'Error: the page is currently loading' },
  LiteLLM: { blind: ['No deployments available for selected model'], failed: 'Error: No deployments to roll back' },
  'AI SDK, LangChain': {
    blind: ['AI_NoSuchModelError: No such languageModel: x'],
    failed: 'AI_NoSuchToolError: Model tried to call unavailable tool',
  },
  'Envoy, Cloudflare': {
    blind: [
      'upstream request timeout',
      'Error 520: Web server is returning an unknown error',
      'Error: no healthy upstream',
    ],
    failed: 'fatal: no upstream configured for branch',
  },
  databases: {
    blind: [
      'Redis error: An error was signalled by the server - ClusterDown: The cluster is down',
      "MASTERDOWN Link with MASTER is down and replica-serve-stale-data is set to 'no'.",
      'FATAL: remaining connection slots are reserved for non-replication superuser connections',
      "pymysql.err.OperationalError: (1040, 'Too many connections')",
      'FATAL: terminating connection due to administrator command',
      'error: the database system is starting up',
      'FATAL: sorry, too many clients already',
    ],
    failed: 'error: relation "orders" does not exist',
  },
  'a script': {
    blind: ['Environment variable not found: DATABASE_URL.', "KeyError: 'REDIS_HOST'"],
    failed: 'Error: DATABASE_URL has no port',
  },
  HTTP: {
    blind: [
      'Error: Service Unavailable',
      'Service Temporarily Unavailable',
      'Bad Gateway',
      'Gateway Timeout',
      'Gateway Time-out',
    ],
    failed: "httpx.HTTPStatusError: Server error '503 Service Unavailable' for url 'http://testserver/health'",
  },
  'a service, of itself': {
    blind: ['The AI service is temporarily overloaded. Please try again in a moment.', 'Error: Service is too busy.'],
    failed: 'Error: This seat is currently unavailable',
  },
  'a stop reason': {
    blind: ['overloaded', 'status: unavailable', 'service_unavailable', 'provider_error'],
    failed: ['Error: the product is unavailable', 'unavailable seats were sold'],
  },
  'provider SDKs': {
    blind: ['openai.InternalServerError', 'AI_APICallError: Internal server error', 'litellm.ServiceUnavailableError'],
    failed: 'InternalServerErrorException: Internal Server Error',
  },
  'Ollama, Mistral, Cohere': {
    blind: [
      "Error code: 404 - Model 'all-MiniLM' not found.",
      "cohere.NotFoundError: model 'x' was not found",
      'AI_APICallError: model: claude-2',
    ],
    failed: "LookupError: model 'Order' not found",
  },
}
