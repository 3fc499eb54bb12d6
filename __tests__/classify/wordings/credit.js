export default {
  Anthropic: {
    blind: [
      'BadRequestError: 400 Your credit balance is too low to access the Anthropic API.',
      'API call error: You have reached your specified workspace API usage limits., status 400',
      'API call error: You have reached your specified API usage limits., status 400',
    ],
    failed: 'Error: the credit balance is 20, not 25',
  },
  'OpenAI, Gemini': {
    blind: [
      'Error: 429 You exceeded your current quota, please check your plan and billing details.',
      "ClientError: 429 RESOURCE_EXHAUSTED. You exceeded your current quota. 'quotaId': 'GenerateRequestsPerMinute', 'quotaId': 'GenerateRequestsPerDay'",
    ],
    failed: "KeyError: 'current_quota'",
  },
  'OpenAI billing': {
    blind: [
      'RateLimitError: 429 You have no credits remaining. Add credits to continue using the API.',
      'BadRequestError: 400 Billing hard limit has been reached',
      "Error: 429 code: 'project_spend_limit_exceeded'",
      'RateLimitError: 429 Credit balance exhausted',
    ],
    failed: 'Error: billing address is missing a postcode',
  },
  'Gemini, Vertex': {
    blind: [
      'You have exhausted your capacity on this model. Your quota will reset after 3h20m.',
      'ApiError: Your prepayment credits are depleted.',
      'PermissionDenied: 403 This API method requires billing to be enabled.',
    ],
    failed: 'Error: prepayment was not applied to the invoice',
  },
  Bedrock: {
    blind: ['An error occurred (ServiceQuotaExceededException) when calling the Converse operation'],
    failed: 'An error occurred (ValidationException) when calling the Converse operation: Malformed input request',
  },
  Groq: {
    blind: [
      'Your organization has been restricted because of overdue payment(s). Please update the payment method at https://console.groq.com/settings/billing',
      'Error: 400 {"error":{"code":"blocked_api_access"}}',
    ],
    failed: 'Error: 400 {"error":{"code":"tool_use_failed"}}',
  },
  OpenRouter: {
    blind: [
      'Error: 402 This request requires more credits, or fewer max_tokens.',
      'Prompt tokens limit exceeded: 230799 > 91442. To increase, create a key with a higher monthly limit',
      'Error: This request requires more credits, or fewer max_tokens.',
      'Error: 403 Key limit exceeded',
    ],
    failed: 'Error: the course requires 30 credits',
  },
  'AI Gateway': {
    blind: ['GatewayInternalServerError: Insufficient funds. Please add credits to your account.'],
    failed: 'Error: Insufficient funds. Please try a smaller amount.',
  },
  xAI: {
    blind: ['Error: 403 Your team has either used all available credits or reached its monthly spending limit.'],
    failed: 'Error: available credits went below zero',
  },
  Cohere: {
    blind: ['TooManyRequestsError: You are using a Trial key, which is limited to 1000 API calls / month.'],
    failed: 'Error: the trial is limited to 30 days',
  },
  'Hugging Face': {
    blind: ['Error: You have exceeded your monthly included credits for Inference Providers.'],
    failed: 'Error: monthly included credits were counted twice',
  },
  LiteLLM: {
    blind: [
      'Budget has been exceeded! Current cost: 26.0, Max budget: 25.0',
      'Error: 400 ExceededBudget: User=ci over budget.',
    ],
    failed: 'Error: bundle size budget exceeded by 12 kB',
  },
  'Claude Code': {
    blind: [
      "You're out of extra usage · resets 4pm",
      '5-hour limit reached ∙ resets 2am',
      "You've hit your limit · resets 3pm",
      "You've hit your weekly limit · resets Mar 3, 1am (UTC)",
    ],
    failed: "Error: You've hit your limit of 3 projects",
  },
  'Codex, Copilot': {
    blind: [
      "You've hit your usage limit. Upgrade to Pro (https://openai.com/chatgpt/pricing) or try again in 4 days",
      'You have exceeded your premium request allowance',
      'Quota exceeded. Check your plan and billing details.',
    ],
    failed: 'Error: the cart has hit its usage limit',
  },
  'Moonshot, Zhipu, Alibaba, SiliconFlow': {
    blind: [
      'You have insufficient balance, please recharge your account. (status 429, moonshot)',
      "Error code: 429 - {'error': {'code': '1113', 'message': '余额不足或无可用资源包,请充值。'}}",
      "Error code: 400 - {'error': {'code': 'Arrearage', 'message': 'Access denied, please make sure your account is in good standing.'}}",
      '403 Sorry, your account balance is insufficient',
      "Error code: 403 - {'error': {'message': 'The free tier of the model has been exhausted.', 'code': 'AllocationQuota.FreeTierOnly'}}",
    ],
    failed: 'Error: account balance is insufficient for this transfer',
  },
  'Claude Agent SDK': { blind: ['subtype error_max_budget_usd'], failed: 'error_max_turns' },
  'gateways and harnesses': {
    blind: [
      'Claude AI usage limit reached|1751306400',
      'You have reached your monthly spending limit',
      'Quota exceeded',
      'Error: quota exceeded.',
      'Budget exceeded: spent 26 of 25',
      'budget exhausted at $25',
      'Error: the account is out of credit',
      'out of credits',
      'spend cap reached',
      'Monthly spending limit exceeded',
    ],
    failed: ['Error: POST /checkout gave 402: out of credit', 'Error: Insufficient credits for user 12'],
  },
  'a service, to its customer': {
    blind: [
      "This request exceeds your plan's set usage limit.",
      'Error: You have reached your daily gemini-2.5-pro quota limit.',
    ],
    failed: 'Error: You have exceeded your storage quota',
  },
  'a stop reason': {
    blind: [
      'spend_cap',
      'stop_reason: spend_cap',
      'budget_exceeded',
      'cost_limit_reached',
      'credit_exhausted',
      'out_of_credit',
      'no_credits',
      'max_budget',
      'max_cost_usd',
    ],
    failed: [
      'stop_reason: max_tokens',
      'no column spend_cap',
      'spend_cap is negative',
      'no_credits was charged',
      'lost max_cost',
      'max_cost is negative',
      'a has no_credits',
    ],
  },
  'DeepSeek, Together, Moonshot': {
    blind: [
      'AI_APICallError: Payment Required',
      'AI_APICallError: Insufficient Balance',
      'together.error.APIError: Credit limit exceeded',
    ],
    failed: 'InsufficientFundsError: Insufficient balance for this transfer',
  },
  'Azure, Vertex, Groq': {
    blind: [
      'google.api_core.exceptions.Forbidden: 403 Quota exceeded',
      'API error: budget_exceeded',
      'groq.BadRequestError: over the spend limit',
    ],
    failed: 'QuotaExceededError: storage quota exceeded for this user',
  },
}
