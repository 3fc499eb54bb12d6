interface Provider {
  /** How a variable's name spells it, as a regular expression over upper case. */
  words: string
  /** Where it serves. A star stands for a region or an account's own name. */
  hosts: string
}

/** The first match wins, so a cloud comes before the makers whose models it hosts. */
const PROVIDERS = {
  azure: {
    words: 'AZURE_?(?:OPEN_?AI|AI|INFERENCE|FOUNDRY)|AOAI|AZURE(?=_(?:API|AD_TOKEN|ENDPOINT_URL))',
    hosts:
      '*.openai.azure.com *.services.ai.azure.com *.models.ai.azure.com *.cognitiveservices.azure.com/openai models.github.ai',
  },
  bedrock: {
    words: 'BEDROCK',
    hosts:
      '*bedrock-runtime*.amazonaws.com *bedrock-agent-runtime*.amazonaws.com bedrock-runtime*.api.aws bedrock-agent-runtime*.api.aws bedrock-mantle.*.api.aws',
  },
  openai: { words: '[A-Z]{0,12}OPEN_?AI|OAI|(?:CHAT)?GPT|CODEX', hosts: 'api.openai.com *.api.openai.com' },
  anthropic: { words: '[A-Z]{0,12}ANTHROPIC|CLAUDE', hosts: 'api.anthropic.com/v1 aws-external-anthropic.*.api.aws' },
  gemini: {
    words: 'GEMINI|PALM|VERTEX_?(?:AI)?|GOOGLE_(?:GEN_?AI|GENERATIVE_?AI|AI)|GOOGLE(?=_(?:API_KEY|BASE_URL))',
    hosts: 'generativelanguage.googleapis.com *aiplatform.googleapis.com',
  },
  cohere: { words: 'COHERE|CO(?=_API)', hosts: 'api.cohere.com api.cohere.ai' },
  ollama: { words: 'OLLAMA', hosts: 'ollama.com/api' },
  mistral: { words: 'MISTRAL_?(?:AI)?|CODESTRAL', hosts: 'api.mistral.ai codestral.mistral.ai' },
  xai: { words: 'X_?AI|GROK', hosts: 'api.x.ai' },
  groq: { words: 'GROQ', hosts: 'api.groq.com' },
  together: { words: 'TOGETHER_?(?:AI)?', hosts: 'api.together.xyz api.together.ai' },
  cerebras: { words: 'CEREBRAS', hosts: 'api.cerebras.ai' },
  deepseek: { words: 'DEEP_?SEEK', hosts: 'api.deepseek.com' },
  openrouter: { words: 'OPEN_?ROUTER|^OR(?=_API)', hosts: 'openrouter.ai/api' },
  fireworks: { words: 'FIREWORKS_?(?:AI)?', hosts: 'api.fireworks.ai' },
  perplexity: { words: 'PERPLEXITY_?(?:AI)?|PPLX', hosts: 'api.perplexity.ai' },
  huggingface: {
    words: 'HUGGING_?FACE_?(?:HUB)?(?=_(?:API_)?(?:KEY|TOKEN))|HF(?=_(?:API_)?(?:KEY|TOKEN))',
    hosts: 'router.huggingface.co api-inference.huggingface.co *.endpoints.huggingface.cloud',
  },
  voyage: { words: 'VOYAGE_?(?:AI)?', hosts: 'api.voyageai.com' },
  jina: { words: 'JINA_?(?:AI)?', hosts: 'api.jina.ai' },
  replicate: { words: 'REPLICATE', hosts: 'api.replicate.com' },
  deepinfra: { words: 'DEEP_?INFRA', hosts: 'api.deepinfra.com' },
  sambanova: { words: 'SAMBANOVA', hosts: 'api.sambanova.ai' },
  nvidia: { words: 'NVIDIA(?:_NIM)?(?=_(?:API|BASE))', hosts: 'integrate.api.nvidia.com' },
  moonshot: { words: 'MOONSHOT|KIMI', hosts: 'api.moonshot.ai api.moonshot.cn' },
  qwen: { words: 'DASHSCOPE|QWEN', hosts: 'dashscope*.aliyuncs.com' },
  zai: { words: 'Z_?AI|ZHIPU_?(?:AI)?', hosts: 'api.z.ai open.bigmodel.cn' },
  gateway: {
    words: 'AI_GATEWAY|LITELLM|PORTKEY|HELICONE|V?LLM|SGLANG|INSPECT_EVAL_MODEL',
    hosts: 'ai-gateway.vercel.sh gateway.ai.cloudflare.com api.portkey.ai',
  },
} satisfies Record<string, Provider>

export type ProviderId = keyof typeof PROVIDERS
export const PROVIDER_IDS = Object.keys(PROVIDERS) as ProviderId[]

export const hostsOf = (id: ProviderId): string[] => PROVIDERS[id].hosts.split(' ')

/** A name may run its words together, as `OPENAIKEY` does. */
const NAMES_A_PROVIDER = RegExp(
  `(?:^|_)(?:${PROVIDER_IDS.map(id => `(${PROVIDERS[id].words})`).join('|')})(?=_|\\d|API|KEY|TOKEN|SECRET|$)`,
)
const KEY = /(?:KEYS?|TOKEN|API_?TOKENS|SECRETS?|PASSWORD|CREDENTIALS?|AUTH|PAT)(?:_|\d|$)/
/** A count of tokens, a switch or the name of a header says "token" or "key" too. */
const ABOUT_A_KEY =
  /(?:^|_)(?:MAX|USE|SKIP|NO|PER)_|_(?:LIMIT|BUDGET|COUNT|TYPE|MODE|METHOD|NAME|HEADER|ENABLED|SCOPE|URL|ENV|VAR)$/
const ADDRESS = /(?:BASE_?URL|API_?(?:BASE|URL|HOST)|ENDPOINT)(?:_|\d|$)/
const ADDRESS_AFTER_THE_NAME = /^_(?:(?:SERVER|PROXY|GATEWAY)_)?(?:URL|HOST)$/

export interface ProviderVariable {
  provider: ProviderId
  holds: 'key' | 'address'
}

/** What an environment variable gives a provider, however its name is spelt. */
export function providerVariable(name: string): ProviderVariable | undefined {
  const upper = name.toUpperCase().replace(/[.-]/g, '_')
  // Few names get this far, so most runs never compile the long pattern.
  if (!/KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|AUTH|_PAT(?!H)|URL|BASE|HOST|ENDPOINT/.test(upper)) return undefined
  const match = NAMES_A_PROVIDER.exec(upper)
  if (!match) return undefined
  const provider = PROVIDER_IDS[match.slice(1).findIndex(Boolean)] as ProviderId
  if (KEY.test(upper) && !ABOUT_A_KEY.test(upper)) return { provider, holds: 'key' }
  const isAddress = ADDRESS.test(upper) || ADDRESS_AFTER_THE_NAME.test(upper.slice(match.index + match[0].length))
  return isAddress ? { provider, holds: 'address' } : undefined
}
