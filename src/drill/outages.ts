import type { DrillReason } from '../model/observation.js'

export interface Answer {
  status: number
  body: unknown
  headers?: Record<string, string>
}

/** How one API says that it is down. A network outage has no answer. */
export type Outages = Record<Exclude<DrillReason, 'network'>, Answer>

const NO_KEY = 'Invalid API key.'
const THROTTLED = 'Rate limit exceeded.'
const NO_CREDIT = 'The account is out of credit.'
const DOWN = 'Service unavailable.'

const openAi = (status: number, type: string, code: string | null, message: string): Answer => ({
  status,
  body: { error: { message, type, param: null, code } },
})

export const OPENAI: Outages = {
  credit: openAi(429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.'),
  auth: openAi(401, 'invalid_request_error', 'invalid_api_key', 'Incorrect API key provided.'),
  'rate-limit': openAi(429, 'requests', 'rate_limit_exceeded', 'Rate limit reached for requests.'),
  unavailable: openAi(503, 'server_error', null, 'The engine is currently overloaded.'),
}

/** DeepSeek, OpenRouter and others speak OpenAI's format, but answer an empty account with a 402. */
export const OPENAI_COMPATIBLE: Outages = {
  ...OPENAI,
  credit: openAi(402, 'invalid_request_error', null, NO_CREDIT),
}

const anthropic = (status: number, type: string, message: string): Answer => ({
  status,
  body: { type: 'error', error: { type, message }, request_id: 'req_drill' },
})

export const ANTHROPIC: Outages = {
  credit: anthropic(400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.'),
  auth: anthropic(401, 'authentication_error', 'invalid x-api-key'),
  'rate-limit': anthropic(429, 'rate_limit_error', 'This request would exceed the rate limit for your organization.'),
  unavailable: anthropic(529, 'overloaded_error', 'Overloaded'),
}

const google = (code: number, status: string, message: string): Answer => ({
  status: code,
  body: { error: { code, message, status } },
})

export const GOOGLE: Outages = {
  credit: google(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'),
  auth: google(400, 'INVALID_ARGUMENT', 'API key not valid.'),
  'rate-limit': google(429, 'RESOURCE_EXHAUSTED', 'Resource has been exhausted (e.g. check quota).'),
  unavailable: google(503, 'UNAVAILABLE', 'The model is overloaded.'),
}

const bedrock = (status: number, type: string, message: string): Answer => ({
  status,
  body: { message },
  headers: { 'x-amzn-errortype': type },
})

export const BEDROCK: Outages = {
  credit: bedrock(400, 'ServiceQuotaExceededException', NO_CREDIT),
  auth: bedrock(403, 'UnrecognizedClientException', 'The security token included in the request is invalid.'),
  'rate-limit': bedrock(429, 'ThrottlingException', 'Too many requests, please wait before trying again.'),
  unavailable: bedrock(503, 'ServiceUnavailableException', DOWN),
}

/** An API whose errors are one sentence under one key. */
export const sentenceUnder = (key: string): Outages => ({
  credit: { status: 402, body: { [key]: NO_CREDIT } },
  auth: { status: 401, body: { [key]: NO_KEY } },
  'rate-limit': { status: 429, body: { [key]: THROTTLED } },
  unavailable: { status: 503, body: { [key]: DOWN } },
})
