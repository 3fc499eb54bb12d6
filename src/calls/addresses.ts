import { hostsOf, PROVIDER_IDS, type ProviderId, providerVariable } from './providers.js'
import type { Variable } from './variables.js'

/** `host`, then perhaps `:port`, then perhaps the start of a path. A star stands for any part of a host's name. */
export type Address = string

const ADDRESS = /^([^/]*?)(:\d+)?(\/.*)?$/
const escaped = (text: string): string => text.replace(/[^\w/:-]/g, '\\$&')

/** A regular expression, for JavaScript and Python alike, that matches `host:port/path` at any of the addresses. */
export function addressPattern(addresses: Address[]): string {
  const patterns = addresses.map(address => {
    const [, host = '', port = ':\\d+', path = ''] = ADDRESS.exec(address) as RegExpExecArray
    return `${host.split('*').map(escaped).join('[\\w.-]*')}${port}${escaped(path)}(?:/|$)`
  })
  return `^(?:${patterns.join('|')})`
}

export const withoutPath = (address: Address): Address => address.replace(/\/.*/, '')

/** The provider that serves at a request's `Host`. */
export const providerAt = (host: string): ProviderId | undefined =>
  PROVIDER_IDS.find(id => RegExp(addressPattern(hostsOf(id).map(withoutPath))).test(`${host.replace(/:\d+$/, '')}:443`))

/** Clients add and drop the API's version as they see fit, and some variables hold a whole endpoint. */
const VERSION_ONWARDS = /(?:\/v\d\w*(?:\/.*)?|\/)$/

function addressesIn(value: string, provider: ProviderId): Address[] {
  const hasScheme = value.includes('://')
  const text = hasScheme ? value : `http://${value}`
  if (!/^https?:/i.test(text) || !URL.canParse(text)) return []
  const { protocol, hostname, port, pathname } = new URL(text)
  // Never every port, since a bare `localhost` would then take in the tests' own servers.
  const usualPorts = hasScheme
    ? [protocol === 'https:' ? 443 : 80]
    : [80, 443, ...(provider === 'ollama' ? [11434] : [])]
  return (port ? [port] : usualPorts).map(each => `${hostname}:${each}${pathname.replace(VERSION_ONWARDS, '')}`)
}

/** Every provider's own hosts, the addresses that the step's variables give providers, and the user's further hosts. */
export const providerAddresses = (variables: Variable[], further: Address[]): Address[] => [
  ...PROVIDER_IDS.flatMap(hostsOf),
  ...variables.flatMap(([name, value]) => {
    const variable = providerVariable(name)
    return variable?.holds === 'address' ? addressesIn(value.trim(), variable.provider) : []
  }),
  ...further,
]
