import { providerAt } from '../calls/addresses.js'
import { PROVIDER_IDS, type ProviderId } from '../calls/providers.js'
import { ANTHROPIC, BEDROCK, GOOGLE, OPENAI, OPENAI_COMPATIBLE, type Outages, sentenceUnder } from './outages.js'

export interface DrilledProvider {
  /** The variables from which its SDKs, LangChain, LiteLLM, promptfoo and Inspect take its address. */
  addresses: string[]
  /** What its clients expect at the end of that address. */
  version?: '/v1'
  outages: Outages
}

const compatible = (addresses: string[], outages = OPENAI_COMPATIBLE): DrilledProvider => ({
  addresses,
  version: '/v1',
  outages,
})

/** A provider that is not here speaks OpenAI's format, and has no variable that its clients agree on. */
export const DRILLED: Partial<Record<ProviderId, DrilledProvider>> = {
  openai: compatible(['OPENAI_BASE_URL', 'OPENAI_API_BASE', 'OPENAI_API_BASE_URL'], OPENAI),
  anthropic: {
    addresses: [
      'ANTHROPIC_BASE_URL',
      'ANTHROPIC_API_URL',
      'ANTHROPIC_API_BASE',
      'ANTHROPIC_VERTEX_BASE_URL',
      'ANTHROPIC_GOOGLE_CLOUD_BASE_URL',
      'ANTHROPIC_AWS_BASE_URL',
      'ANTHROPIC_BEDROCK_MANTLE_BASE_URL',
    ],
    outages: ANTHROPIC,
  },
  gemini: {
    addresses: ['GOOGLE_GEMINI_BASE_URL', 'GOOGLE_VERTEX_BASE_URL', 'GOOGLE_BASE_URL', 'GEMINI_API_BASE'],
    outages: GOOGLE,
  },
  azure: {
    addresses: ['AZURE_OPENAI_ENDPOINT', 'AZURE_API_BASE', 'AZUREAI_BASE_URL', 'AZUREAI_OPENAI_BASE_URL'],
    outages: OPENAI,
  },
  bedrock: {
    addresses: [
      'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
      'AWS_ENDPOINT_URL_BEDROCK_AGENT_RUNTIME',
      'AWS_BEDROCK_RUNTIME_ENDPOINT',
      'AWS_BEDROCK_BASE_URL',
      'ANTHROPIC_BEDROCK_BASE_URL',
    ],
    outages: BEDROCK,
  },
  cohere: { addresses: ['CO_API_URL'], outages: sentenceUnder('message') },
  ollama: { addresses: ['OLLAMA_HOST', 'OLLAMA_API_BASE', 'OLLAMA_BASE_URL'], outages: sentenceUnder('error') },
  mistral: compatible(['MISTRAL_BASE_URL', 'MISTRAL_API_BASE'], sentenceUnder('message')),
  xai: compatible(['XAI_API_BASE', 'XAI_BASE_URL'], sentenceUnder('error')),
  groq: compatible(['GROQ_BASE_URL', 'GROQ_API_BASE']),
  together: compatible(['TOGETHER_BASE_URL', 'TOGETHER_AI_API_BASE']),
  cerebras: compatible(['CEREBRAS_BASE_URL']),
  deepseek: compatible(['DEEPSEEK_API_BASE']),
  openrouter: compatible(['OPENROUTER_API_BASE', 'OPENROUTER_BASE_URL']),
}

/** Where Ollama's clients go when they are told nothing. */
export const OLLAMA = ['localhost:11434', '127.0.0.1:11434']

/** How the provider that a call was meant for says that it is down. */
export function outagesAt(host: string, path: string): Outages {
  const named = OLLAMA.includes(host)
    ? 'ollama'
    : (providerAt(host) ?? PROVIDER_IDS.find(id => id === path.split('/')[1]))
  if (named) return DRILLED[named]?.outages ?? OPENAI_COMPATIBLE
  // A script that keeps only the origin of its address loses our part of the path, so its own has to tell.
  return path.startsWith('/v1/messages') ? ANTHROPIC : OPENAI
}
