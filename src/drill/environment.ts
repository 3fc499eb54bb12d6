import { providerVariable } from '../calls/providers.js'
import { type Variable, variablesOf } from '../calls/variables.js'
import type { Command } from '../settings/settings.js'
import { withValues } from '../text/assignments.js'
import { DRILLED } from './providers.js'

export const LOOPBACK = '127.0.0.1'

/** Some scripts check that a key starts as OpenAI's and Anthropic's do. */
const DUMMY_KEY = 'sk-ant-drill-not-a-real-key'
/** Always given, so that a drill needs no secret. Any other key changes how a client signs in, or which one is picked. */
const USUAL_KEYS = ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'GEMINI_API_KEY']

/** Keys that their start gives away, under whatever name. */
const KEY_SHAPE =
  /(?<![\w-])(?:(?:c?sk-|gsk_|xai-|pplx-|hf_|r8_|nvapi-|fw_|AIza)(?=[\w-]{0,60}?[A-Za-z\d]{14})[\w-]{20,}|ABSK[\w+/=]{40,})/g
/** A value that the shell would take as it stands. */
const PLAIN = /^[\w+/=.:-]+$/
/** A shorter value is a placeholder, and may well be part of other values. */
const SHORTEST_KEY = 16

/** These outrank the address that the drill sets and cannot hold one, or lead to a key that is kept elsewhere. */
const REMOVED = /^(?:OPENAI_API_HOST|ANTHROPIC_FOUNDRY_RESOURCE|(?:ANTHROPIC|OPENAI)_CUSTOM_HEADERS)$/i
const NAMES_A_FILE = /_(?:FILE|PATH)$/i

/** The command's environment, with every provider's address at the stand-in and no real key of theirs. */
export function drillEnvironment(env: NodeJS.ProcessEnv, port: number, script = ''): NodeJS.ProcessEnv {
  const drilled = { ...withoutKeys(env, script), ...addressesAt(`http://${LOOPBACK}:${port}`, env) }
  for (const name of USUAL_KEYS) drilled[name] = DUMMY_KEY
  // AWS's credentials serve other services too, so they stay, and only the address keeps a call from Bedrock.
  // The switch that ignores it goes, along with the addresses that it was ignoring.
  if (/^true$/i.test(env.AWS_IGNORE_CONFIGURED_ENDPOINT_URLS ?? ''))
    for (const name of Object.keys(drilled))
      if (/^AWS_(?:IGNORE_CONFIGURED_ENDPOINT_URLS|ENDPOINT_URL(?!_BEDROCK_(?:AGENT_)?RUNTIME))/.test(name))
        drilled[name] = undefined
  // Clients differ in which spelling they read, and take `*` only when it stands alone.
  const exempt = [env.no_proxy, env.NO_PROXY].filter(Boolean)
  drilled.no_proxy = drilled.NO_PROXY = exempt.includes('*') ? '*' : [...new Set(exempt), LOOPBACK].join(',')
  return drilled
}

/** Keys named after nothing or after a model's role, and those of providers whose calls are not watched. */
const OTHER_KEYS =
  /^(?:API_?KEY$|(?:\w+_)?(?:AI|AZURE|MODEL|JUDGE|GRADER|EMBEDDINGS?|INFERENCE|PROVIDER|AI21|ANYSCALE|ARK|BASETEN|FEATHERLESS|FRIENDLI|HYPERBOLIC|LLAMA|MINIMAX|NEBIUS|NOVITA|NSCALE|REKA|SILICONFLOW|UPSTAGE|VOLCENGINE|WATSONX)_(?:API_?(?:KEY|TOKEN)|KEY|TOKEN)$)/i

const isKey = (name: string): boolean => providerVariable(name)?.holds === 'key' || OTHER_KEYS.test(name)

/** A key is known by its variable's name, by its shape, or as a copy of one that is. */
function keyRemover(variables: Variable[]): (text: string) => string {
  const keys = variables
    .filter(([name]) => isKey(name) && !NAMES_A_FILE.test(name))
    .flatMap(([, value]) => value.split(/[\s,;]+/))
    .filter(key => key.length >= SHORTEST_KEY)
  return text => keys.reduce((left, key) => left.replaceAll(key, DUMMY_KEY), text.replace(KEY_SHAPE, DUMMY_KEY))
}

/** A workflow may write a secret into the script itself. */
export function drillCommand(command: Command, env: NodeJS.ProcessEnv): Command {
  const withoutKnown = keyRemover(variablesOf([command].flat().join(' '), env))
  const cleaned = (text: string): string =>
    withoutKnown(withValues(text, ({ name, value }) => (isKey(name) && PLAIN.test(value) ? DUMMY_KEY : undefined)))
  return typeof command === 'string' ? cleaned(command) : (command.map(cleaned) as typeof command)
}

function withoutKeys(env: NodeJS.ProcessEnv, script: string): NodeJS.ProcessEnv {
  const entries = Object.entries(env).map(([name, value = '']) => ({ name, value }))
  // `OPENAI_API_KEY=$SECRET` in the script makes a key of that variable.
  const cleaned = keyRemover(variablesOf(script, env))
  return Object.fromEntries(
    entries
      .filter(({ name }) => !REMOVED.test(name) && !(isKey(name) && NAMES_A_FILE.test(name)))
      .map(({ name, value }) => [name, value && isKey(name) ? DUMMY_KEY : cleaned(value)]),
  )
}

/** The variables that clients are known to read, and any other in which the environment gives a provider's URL. */
function addressesAt(origin: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const addresses: NodeJS.ProcessEnv = {}
  for (const [name, value = ''] of Object.entries(env)) {
    const { provider, holds } = providerVariable(name) ?? {}
    const path = /^https?:\/\/[^/?#]*([^?#]*)/i.exec(value.trim())?.[1]
    if (holds === 'address' && path !== undefined) addresses[name] = `${origin}/${provider ?? ''}${path}`
  }
  for (const [provider, { addresses: names, version = '' }] of Object.entries(DRILLED))
    for (const name of names) addresses[name] = `${origin}/${provider}${version}`
  // Foundry's client refuses an address beside a `resource` in code, so it gets one only in that variable's place.
  if (env.ANTHROPIC_FOUNDRY_RESOURCE) addresses.ANTHROPIC_FOUNDRY_BASE_URL = `${origin}/anthropic`
  return addresses
}
