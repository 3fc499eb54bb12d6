import type { Signs } from './signs.js'

export const CREDIT: Signs = {
  exact: {
    Anthropic:
      /credit balance is too low|reached your specified (?:workspace )?API usage limits|\bbilling_error\b|enforced_spend_limit_reached/i,
    'OpenAI, Gemini': /exceeded your current quota|insufficient_quota/i,
    'OpenAI billing':
      /billing.hard.limit|credit.balance.exhausted|_(?:spend|usage)_limit_exceeded|billing_not_active|no credits remaining\. Add credits|account is not active, please check your billing/i,
    'Gemini, Vertex':
      /prepayment credits are depleted|BILLING_DISABLED|requires billing to be enabled|spending cap|exhausted your (?:daily quota|capacity) on this model/,
    Bedrock: /ServiceQuotaExceededException|INVALID_PAYMENT_INSTRUMENT/,
    Groq: /blocked_api_access|restricted because of overdue payment/,
    OpenRouter: /requires more credits|Key limit exceeded|key with a higher \w+ limit|Insufficient credits\. Add more/,
    'AI Gateway': /Insufficient funds\. Please add credits/,
    xAI: /used all available credits|team doesn't have any credits/,
    Cohere: /Trial key, which is limited to \d+ API calls \/ month/,
    'Hugging Face': /(?:exceeded|depleted) your monthly included credits/,
    LiteLLM: /Budget has been exceeded|ExceededBudget:|litellm.BudgetExceededError|crossed budget/,
    'Claude Code':
      /(?:hit your (?:\w+ )?limit|limit reached) [·∙] resets|(?:out of|draw from your) extra usage(?! [a-z])/,
    'Codex, Copilot':
      /You've hit your usage limit\.|Quota exceeded\. Check your plan|exceeded your premium request allowance/,
    'Moonshot, Zhipu, Alibaba, SiliconFlow':
      /please recharge your account|余额不足或无可用资源包|\bArrearage\b|make sure your account is in good standing|AllocationQuota\.FreeTierOnly|Sorry, your account balance is insufficient/,
    'Claude Agent SDK': /error_max_budget_usd/,
  },
  common: {
    'gateways and harnesses':
      /out of credits?\b|insufficient credits(?! for)|budget (?:exceeded|exhausted)\W.{0,20}(?:\$|spen[dt])|(?:usage limit|the usage limit has been) reached|(?:^|\bError: )quota exceeded\.?$|spend(?:ing)? (?:cap|limit) (?:reached|exceeded|hit|needs to be increased)/i,
    'a service, to its customer':
      /\b(?:exceed(?:s|ed)|reach(?:ed|ing)|exhausted) (?:your|the monthly) (?:(?!storage|disk|upload|project)[\w.'-]+ ){0,3}(?:(?<=(?:gemini\S*|GPU|API|tokens?|model) )quota|quota on this model|usage limit|(?<!exceeds .{0,40})spend(?:ing)? limit)|your account has run out of|(?:monthly|weekly|free) (?:(?:usage|spend|quota)(?: limit)? (?:is |has been )?(?:exhausted|exceeded)|limit exhausted)|(?:please|, or) (?:add|purchase) credits|(?:add|purchase) more credits/i,
    'a stop reason':
      /^(?:spend|cost|budget|credits?|quota|billing)[_-](?:cap|limit|exceeded|exhausted)\w*$|^(?:out_of|no|insufficient)_(?:credits?|budget|balance)$|^max_(?:budget|cost|spend)\w*$/i,
  },
  vague: {
    'DeepSeek, Together, Moonshot':
      /insufficient[ _](?:balance|credit|funds|\w+_quota)|credit[ _]limit|credit card on file|balance is insufficient|quota is not enough|Payment Required|please top up|model requires a subscription|(?:monthly|weekly) limit (?:exceeded|reached)|(?:余额|额度)(?:不足|已用尽)/i,
    'Azure, Vertex, Groq':
      /quota[ _]exceeded|(?:exceeded|reached|exhausted) (?:your|the) (?:\w+ )?quota|usage_limit_reached|out of call volume quota|budget(?<!(?:retry|step|tool|turn|time|token|thinking).budget)[ _](?:exceeded|exhausted)|spend(?:ing)?[ _]limit/i,
  },
}
