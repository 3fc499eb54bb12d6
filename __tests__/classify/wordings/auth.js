export default {
  OpenAI: {
    blind: [
      'Your organization must be verified to use the model `o3`.',
      'You have insufficient permissions for this operation. Missing scopes: model.request',
      'AI_APICallError: Country, region, or territory not supported',
      'AI_APICallError: Project `proj_1` does not have access to model `gpt-4o`',
      'java.lang.IllegalStateException: `credential` is required, but was not set',
      'Error: 401 Incorrect API key provided: sk-test-****0000.',
      "Error: You didn't provide an API key.",
    ],
    failed: 'Error: Missing credentials in the login form',
  },
  Anthropic: {
    blind: [
      'OAuth token revoked · Please run /login',
      'AI_APICallError: Your API key does not have permission to use the specified resource.',
      'BadRequestError: 400 This organization has been disabled.',
      'TypeError: "Could not resolve authentication method. Expected either api_key or auth_token to be set."',
    ],
    failed: "KeyError: 'x-api-key'",
  },
  'Claude Code': { blind: ['Not logged in · Please run /login'], failed: 'Error: Not logged in' },
  Codex: {
    blind: [
      'Your authentication token has expired. Please try signing in again.',
      'Your access token could not be refreshed because your refresh token was already used.',
    ],
    failed: 'Error: token has expired',
  },
  'Azure OpenAI': {
    blind: ['Access denied due to invalid subscription key or wrong API endpoint.'],
    failed: 'Error: invalid subscription plan',
  },
  'Azure identity': {
    blind: [
      'ClientAuthenticationError: DefaultAzureCredential failed to retrieve a token.',
      'AADSTS7000222: The client secret keys are expired.',
    ],
    failed: 'TypeError: DefaultAzureCredential is not a constructor',
  },
  Gemini: {
    blind: [
      'User location is not supported for the API use.',
      "Permission denied: Consumer 'api_key:AIza' has been suspended.",
      'Error: API key must be set when using the Gemini API.',
      '[400 Bad Request] API key not valid. Please pass a valid API key.',
    ],
    failed: 'google.genai.errors.ClientError: 400 INVALID_ARGUMENT. Request contains an invalid argument.',
  },
  'Google Cloud': {
    blind: [
      'Request had insufficient authentication scopes.',
      'google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found.',
      "RefreshError: ('invalid_grant: Invalid JWT Signature.')",
    ],
    failed: 'Error: Invalid credentials',
  },
  'AWS, no credentials': {
    blind: [
      'botocore.exceptions.NoCredentialsError: Unable to locate credentials',
      'SdkClientException: Unable to load credentials from any of the providers in the chain',
    ],
    failed: 'Error: Unable to locate element: #credentials',
  },
  'AWS, bad credentials': {
    blind: [
      'The SSO session associated with this profile has expired or is otherwise invalid.',
      'Your account is not authorized to invoke this API operation.',
      'ClientError: The security token included in the request is expired',
    ],
    failed: 'TokenExpiredError: jwt expired',
  },
  Bedrock: {
    blind: ["AccessDeniedException: You don't have access to the model with the specified model ID."],
    failed: 'org.springframework.security.access.AccessDeniedException: Access is denied',
  },
  'OpenRouter, DeepSeek, Cohere': {
    blind: [
      '401 No cookie auth credentials found',
      'Error: No auth credentials found',
      'Authentication Fails, Your api key: ****abcd is invalid',
    ],
    failed: 'Error: Authentication failed for user alice',
  },
  'Hugging Face': {
    blind: ['OSError: You are trying to access a gated repo.'],
    failed: 'Error: the feature is gated',
  },
  'AI SDK': {
    blind: ['AI_LoadAPIKeyError'],
    failed: 'AI_InvalidPromptError: Invalid prompt: messages must not be empty',
  },
  LangChain: {
    blind: [
      'Error: OpenAI or Azure OpenAI API key or Token Provider not found',
      'Error: Please set an API key for Google GenerativeAI',
      "1 validation error for ChatOpenAI\n  Value error, Did not find openai_api_key, please add an environment variable [type=value_error, input_value={'model': 'x'}]",
    ],
    failed: 'ValueError: Did not find sort_key in the row',
  },
  LiteLLM: { blind: ['Invalid proxy server token passed.'], failed: 'Error: Invalid token at line 3' },
  'httpx, given an empty key': {
    blind: ["httpx.LocalProtocolError: Illegal header value b'Bearer '"],
    failed: "httpx.LocalProtocolError: Illegal header value b'a\\nb'",
  },
  git: {
    blind: [
      'remote: Permission to a/b.git denied to github-actions[bot].',
      'remote: Support for password authentication was removed on August 13, 2021.',
      'remote: Invalid username or token.',
      "fatal: Authentication failed for 'https://git.invalid/app.git/'",
      'git@git.invalid: Permission denied (publickey).',
    ],
    failed: "PermissionError: [Errno 13] Permission denied: 'out.txt'",
  },
  'GitHub, registries': {
    blind: [
      'Error: Input required and not supplied: token',
      'RequestError [HttpError]: Bad credentials',
      'HttpError: Resource not accessible by integration',
      'HttpError: Bad credentials',
      'npm error code E401',
    ],
    failed: 'BadCredentialsException: Bad credentials',
  },
  Postgres: {
    blind: ['connection to server at "db", port 5432 failed: FATAL:  password authentication failed for user "app"'],
    failed: 'error: duplicate key value violates unique constraint "users_password_key"',
  },
  'MySQL, SQL Server': {
    blind: [
      "Error: Access denied for user 'root'@'172.17.0.1' (using password: YES)",
      "Microsoft.Data.SqlClient.SqlException : Login failed for user 'sa'.",
    ],
    failed: "Error: Access denied for user 'bob'",
  },
  'Redis, Mongo, Prisma': {
    blind: [
      'ReplyError: NOAUTH Authentication required.',
      'MongoServerError: Authentication failed.',
      'Authentication failed against database server at `db`',
    ],
    failed: 'MongoServerError: E11000 duplicate key error',
  },
  '.NET clients': {
    blind: [
      "System.ArgumentException : Value cannot be an empty string. (Parameter 'apiKey')",
      "System.ArgumentNullException : Value cannot be null. (Parameter 'apiKey')",
    ],
    failed: "System.ArgumentNullException : Value cannot be null. (Parameter 'key')",
  },
  'Stripe, Supabase, Twilio, Slack, Gmail': {
    blind: ['Error: Neither apiKey nor config.authenticator provided'],
    failed: 'Error: Neither card nor source provided',
  },
  'a script': {
    blind: [
      'Error: OPENAI_API_KEY is not set',
      'Missing required environment variable: STRIPE_SECRET_KEY',
      'KeyError: key not found: "GITHUB_TOKEN"',
      'run.sh: line 3: DEPLOY_TOKEN: unbound variable',
      'Please set the `HF_TOKEN` environment variable',
      'Error: The GROQ_API_KEY environment variable is missing or empty; either provide it, or instantiate the client',
    ],
    failed: [
      "KeyError: 'api_key'",
      "KeyError: 'PRIMARY_KEY'",
      'Error: OPENAI_API_KEY was written to the log',
      'Error: missing EOS_TOKEN',
    ],
  },
  'many providers': {
    blind: [
      'Missing apiKey',
      'No API key found',
      'Error: Invalid API Key',
      'invalid_api_key',
      'ValueError: API key is required',
      'apiKey not set',
    ],
    failed: [
      'Error: GET /orders returned 401: invalid API key',
      "TypeError: create() missing 1 required positional argument: 'api_key'",
    ],
  },
  'a stop reason': {
    blind: ['auth_error', 'authentication_failed', 'status: unauthorized'],
    failed: ['Error: unauthorized', 'auth_error was logged twice'],
  },
  'provider SDKs': {
    blind: [
      'AI_APICallError: Forbidden',
      'AI_APICallError: Invalid Authentication',
      'litellm.AuthenticationError: rejected',
      'API error: type authentication_error',
      'cohere.errors.UnauthorizedError',
    ],
    failed: 'shop.errors.AuthenticationError: wrong password',
  },
}
