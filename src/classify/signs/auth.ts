import type { Signs } from './signs.js'
import { SECRET_NAME, unset } from './unset.js'

export const AUTH: Signs = {
  exact: {
    OpenAI:
      /Incorrect API key provided|api_key client option must be set|Missing credentials\. Please pass|did(?:n't| not) provide an API key|Missing bearer|Missing scopes: |region, or territory not supported|does not have access to model|organization must be verified to|`credential` is required, but/,
    Anthropic:
      /invalid x-api-key|x-api-key header is required|Could not resolve authentication method|OAuth token (?:has expired|(?:has been )?revoked)|API key does not have permission|This organization has been disabled|organization has disabled Claude|credential is only authorized for|OAuth authentication is currently not|forbidden","message":"Request not allowed/,
    'Claude Code': /(?:·|Claude Code\.) Please run \/login/,
    Codex: /authentication token[ a-z]{0,22}\. Please try signing|Your access token could not be refreshed/,
    'Azure OpenAI':
      /(?:invalid|missing) subscription key|Access token is missing, invalid|Key based authentication is disabled|denied due to Virtual Network|lacks the required data action/,
    'Azure identity':
      /(?:Azure|Token)Credential failed|\wCredential authentication failed|CredentialUnavailable(?:Error|Exception)|AADSTS\d/,
    Gemini:
      /API key not valid|API_KEY_INVALID|API key expired|API key must be set when|Missing key inputs argument|key was reported as leaked|unregistered callers|User location is not supported for the API|Consumer \S+ has been suspended/,
    'Google Cloud':
      /DefaultCredentialsError|Could not load the default credentials|default credentials were not found|could not find default credentials|invalid authentication credentials|insufficient authentication scopes|Reauthentication is needed|invalid_grant: |API has not been used in project|Permission '\S+ denied on resource/,
    'AWS, no credentials':
      /Unable to locate credentials|Could not load credentials from any providers|Unable to load (?:AWS )?credentials|NoCredentialProviders|MissingCredentialsError|failed to refresh cached credentials/,
    'AWS, bad credentials':
      /security token included in the request is|UnrecognizedClientException|ExpiredToken(?:Exception|\) when)|retrieving token from sso|InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|is not authorized to (?:perform: |invoke this API)|SSO session associated with this profile/,
    Bedrock:
      /don't have access to the model with the specified model ID|make sure your API Key is valid|Access to (?:\w+ models is not allowed|model denied)|use case details have not been submitted|operation: Operation not allowed/,
    'OpenRouter, DeepSeek, Cohere':
      /No (?:cookie )?auth credentials found|Authentication Fails|invalid api token|no api key supplied/,
    'Hugging Face':
      /GatedRepoError|LocalTokenNotFoundError|access a gated repo|Invalid credentials in Authorization header|Invalid user token/,
    'AI SDK': /LoadAPIKeyError/,
    LangChain:
      /MODEL_AUTHENTICATION|Did not find \w+_(?:key|token), please add|API key or Token Provider not found|Please set an API key for/,
    LiteLLM: /Invalid proxy server token|Authentication Error, /,
    'httpx, given an empty key': /Illegal header value b['"]Bearer ['"]/,
    git: /could not read (?:Username|Password) for|Authentication failed for ['"]|remote: (?:Invalid username or|Permission to \S+ denied|Support for password authentication|Write access to repository not)|Permission denied \(publickey/,
    'GitHub, registries':
      /Resource not accessible by|Input required and not supplied: \S*token|HttpError\S* Bad credentials|no basic auth credentials|pull access denied|denied: denied$|unauthorized: authentication required|code E(?:401|NEEDAUTH)|npm (?:error|ERR!) 403 |must be logged in to the server \(/,
    Postgres:
      /password authentication failed for user|FATAL: +role \S+ does not exist|no password supplied|client password must be a string/,
    'MySQL, SQL Server': /Access denied for user '[^']*'@|SqlException.*Login failed for user/,
    'Redis, Mongo, Prisma':
      /NOAUTH |WRONGPASS |MongoServerError: (?:bad auth|Authentication failed)|OperationFailure: Authentication failed|Authentication failed against (?:the )?database server/,
    '.NET clients': /(?:cannot be null|empty string)\. \(Parameter 'apiKey'\)/,
    'Stripe, Supabase, Twilio, Slack, Gmail':
      /Neither apiKey nor config|supabaseKey is required|Credentials are required to create a Twilio|'error': '(?:invalid_auth|not_authed)'|Username and Password not accepted/,
    'a script': unset(SECRET_NAME),
  },
  common: {
    'many providers':
      /(?:invalid|incorrect|missing|expired|no|wrong)[ _]api[ _-]?key\b(?! [a-z]+\b(?<! provided| found| for| in| was| is| or| supplied| set))|\bapi[ _-]?key (?:provided )?(?:is |was |has (?:been )?)?(?:missing|invalid|expired|required|revoked|not (?:set|found|provided|configured|valid))|please check your api[ _-]?key\b|must (?:supply|provide) (?:an? )?api[ _-]?key\b(?! (?:name|id|label))|your api key has been disabled|api key you provided (?:is invalid|was rejected)|No credentials (?:found|provided) for (?:profile|provider)/i,
    'a stop reason': /^(?:auth(?:entication)?[_-](?:error|failed|failure)|unauthorized|bad_key)$/,
  },
  vague: {
    'provider SDKs':
      /Authentication_?(?:Error|Exception)|PermissionDeniedError|permission_error|PERMISSION_DENIED|APICallError: (?:Forbidden|Request not allowed)|has not activated the model|caller does not have permission|(?:Invalid|Missing) Authentication|refresh_token_(?:reused|expired)|api key (?:is |was )?(?:rejected|disabled)|Unauthenticated|Unauthorized|AccessDeniedException/i,
  },
}
