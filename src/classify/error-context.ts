const CONTEXT = {
  'stack frames': /^(?:at |❯ |#\d+ |\.\.\. \d+ more)|^(?:# |from )?\S+:\d+(?::in .*|:\d+)?$/,
  'code frames': /^>? *(?:\d+ *)?\|/,
  'test names': /^● | › |^\w[\w\\]*::test\w*(?: with data set .*)?$|^(?:Error Context|attachment #\d+): /,
  "SQLAlchemy's statement and its values": /^\[(?:SQL|parameters): /,
  'dumped requests and answers':
    /^['"]?(?:text|content|prompt|input|output|answer|value|body|data|stack|requestBodyValues|[\w-]*ratelimit[\w-]*)['"]?: /,
}

/** Node and compilers quote a line of source above a line of carets. */
const CARETS = /^[\^~]+$/

/** Vitest dumps every property of an error on one line, prompts included. */
const SERIALIZED = 'Serialized Error: '
const CAUSE_PROPERTY = /\b(?:code|type|status|statusCode): '?[\w-]+'?/g

/** Wrappers that say only that an error was not wanted, and so leave that error as the one that ended the case. */
const WRAPPERS = [
  /^failed on (?:setup|teardown) with "(.*?)"?$/,
  /^Rejected to value: +\[(.*?)\]?$/,
  /^(?:AssertionError: )?promise rejected "(.*)" instead of resolving$/,
  /^(?:AssertionError \[ERR_ASSERTION\]: )?ifError got unwanted exception: (.*)/,
  // promptfoo, handed a gateway's page in place of JSON.
  /(?<=Error parsing response from \S+ ).*?((?:HTTP 5\d\d|Received text: <).*)/,
  // A home-made row's `stop_reason: spend_cap`.
  /^[\w -]{0,20}(?:reason|status|state|outcome|result): ([a-z_-]+)$/i,
]
const ONLY_REJECTED = /expect\(received\)\.resolves\.|^Received promise rejected instead of resolved/

export function withoutContext(untrimmed: string[]): string[] {
  const lines = untrimmed.map(line => line.trim())
  const rejected = lines.some(line => line.startsWith('Rejected to value:'))
  return lines
    .filter((line, index) => {
      if (!line || CARETS.test(line) || CARETS.test(lines[index + 1] ?? '')) return false
      return !(rejected && ONLY_REJECTED.test(line)) && !Object.values(CONTEXT).some(shape => shape.test(line))
    })
    .map(unwrapped)
}

function unwrapped(line: string): string {
  if (line.startsWith(SERIALIZED)) return line.match(CAUSE_PROPERTY)?.join(', ') ?? ''
  return WRAPPERS.reduce((inner, wrapper) => inner.replace(wrapper, '$1'), line)
}
