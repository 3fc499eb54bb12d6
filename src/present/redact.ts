export type Redact = (text: string) => string

export function createRedactor(_env: NodeJS.ProcessEnv, masked: Iterable<string>): Redact {
  const secrets = [...masked]
  return text => secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
}
