import { ANTHROPIC, BEDROCK, GOOGLE, OPENAI, OPENAI_COMPATIBLE, type Outages, sentenceUnder } from './outages.js'

export interface Provider {
  /** The variables from which its SDKs, LangChain and LiteLLM take its address. */
  addresses: string[]
  /** Where on the stand-in those point. */
  path: string
  /** Always given a dummy, so that a drill needs no secret. */
  key?: string
  /** Given a dummy only if set: their presence changes how a client signs in, or which provider a script picks. */
  otherKeys: string[]
  outages: Outages
}

const compatible = (name: string, addresses: string[], outages = OPENAI_COMPATIBLE): Provider => ({
  addresses,
  path: `/${name.toLowerCase()}/v1`,
  otherKeys: [`${name}_API_KEY`],
  outages,
})

export const PROVIDERS: Provider[] = [
  {
    addresses: ['OPENAI_BASE_URL', 'OPENAI_API_BASE'],
    path: '/openai/v1',
    key: 'OPENAI_API_KEY',
    otherKeys: ['OPENAI_ADMIN_KEY'],
    outages: OPENAI,
  },
  {
    addresses: ['ANTHROPIC_BASE_URL', 'ANTHROPIC_API_URL', 'ANTHROPIC_API_BASE', 'ANTHROPIC_VERTEX_BASE_URL'],
    path: '/anthropic',
    key: 'ANTHROPIC_API_KEY',
    otherKeys: ['ANTHROPIC_AUTH_TOKEN'],
    outages: ANTHROPIC,
  },
  {
    addresses: ['GOOGLE_GEMINI_BASE_URL', 'GOOGLE_VERTEX_BASE_URL', 'GEMINI_API_BASE'],
    path: '/gemini',
    key: 'GEMINI_API_KEY',
    otherKeys: ['GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    outages: GOOGLE,
  },
  {
    addresses: ['AZURE_OPENAI_ENDPOINT', 'AZURE_API_BASE'],
    path: '/azure',
    otherKeys: ['AZURE_OPENAI_API_KEY', 'AZURE_OPENAI_AD_TOKEN', 'AZURE_API_KEY'],
    outages: OPENAI,
  },
  {
    addresses: ['AWS_ENDPOINT_URL_BEDROCK_RUNTIME', 'AWS_BEDROCK_BASE_URL', 'ANTHROPIC_BEDROCK_BASE_URL'],
    path: '/bedrock',
    otherKeys: ['AWS_BEARER_TOKEN_BEDROCK'],
    outages: BEDROCK,
  },
  {
    addresses: ['CO_API_URL'],
    path: '/cohere',
    otherKeys: ['CO_API_KEY', 'COHERE_API_KEY'],
    outages: sentenceUnder('message'),
  },
  {
    addresses: ['OLLAMA_HOST', 'OLLAMA_API_BASE', 'OLLAMA_BASE_URL'],
    path: '/ollama',
    otherKeys: ['OLLAMA_API_KEY'],
    outages: sentenceUnder('error'),
  },
  compatible('MISTRAL', ['MISTRAL_BASE_URL', 'MISTRAL_API_BASE'], sentenceUnder('message')),
  compatible('XAI', ['XAI_API_BASE'], sentenceUnder('error')),
  compatible('GROQ', ['GROQ_BASE_URL', 'GROQ_API_BASE']),
  compatible('TOGETHER', ['TOGETHER_BASE_URL']),
  compatible('CEREBRAS', ['CEREBRAS_BASE_URL']),
  compatible('DEEPSEEK', ['DEEPSEEK_API_BASE']),
  compatible('OPENROUTER', ['OPENROUTER_API_BASE', 'OPENROUTER_BASE_URL']),
]

/** A script that keeps only the origin of its address loses our path, so its own path has to tell. */
export function outagesAt(path: string): Outages {
  const provider = PROVIDERS.find(candidate => path.startsWith(candidate.path))
  return provider?.outages ?? (path.startsWith('/v1/messages') ? ANTHROPIC : OPENAI)
}
