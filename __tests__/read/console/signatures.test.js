import { signaturesIn } from '../../../src/read/console/signatures.js'
import { TOOLS } from '../../../src/tools/index.js'
import { outputOf } from '../../support/output.js'
import { RECORDINGS } from '../../support/recordings.js'

/** Late enough in the output for the joined search to be used. */
const late = (...texts) => ({
  stdout: { blocks: () => [...'abcd'].map(text => `${text}\n`).concat(texts) },
  stderr: { blocks: () => [] },
})

test.each([
  [/^first/, true],
  [/^line/, false],
  [/^other$/, true],
  [/^none|line/, true],
  [/^(?:none|[(|])|line$/, true],
  [/^FIRST/i, true],
  [/^(?<letter>f)i\w+ l/, true],
  [/^(a)\1/, true],
  [/^(?:x|f)irst/, true],
  [/^(?:x|f)ine/, false],
  [/^(?:x|y)?first/, true],
  [/^x?first/, true],
  [/^ *first/, true],
  [/^f*irst/, true],
  [/^X{0,2}first/, true],
  [/^\??first/, true],
  [/^\?first/, false],
  [/^(?:x)?(y)?(?:z|f)irst/, true],
  [/^[ef]+irst|^[ef]+x/, true],
  [/^a{2}$/, true],
  [/^\S+ line|^\d+ x/, true],
])('%s', (signature, shows) => {
  const reader = { signature }
  const readers = [{ signature: /^(?<letter>z)/ }, reader]
  for (const output of [outputOf, late])
    expect([...signaturesIn(output('first line\naa\n', 'other\n'), readers)]).toEqual(shows ? [reader] : [])
})

test('joined, the signatures of the tools find what each finds alone', () => {
  const readers = TOOLS.flatMap(({ consoles = [], gaveUp }) => consoles.concat(gaveUp ? { signature: gaveUp } : []))
  const lines = new Set(RECORDINGS.flatMap(({ stdout, stderr }) => `${stdout}\n${stderr}`.split('\n')))
  for (const reader of readers) {
    const own = [...lines].filter(line => !/\p{Cc}/u.test(line) && reader.signature.test(line)).slice(0, 5)
    for (const line of own) expect([line, signaturesIn(late(`${line}\n`), [reader]).size]).toEqual([line, 1])
  }
})
