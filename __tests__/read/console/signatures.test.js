import { signaturesIn } from '../../../src/read/console/signatures.js'
import { outputOf } from '../../support/output.js'

test.each([
  [/^first/, true],
  [/^line/, false],
  [/^other$/, true],
  [/^none|line/, true],
  [/^(?:none|[(|])|line$/, true],
  [/^FIRST/i, true],
  [/^(?<letter>f)i\w+ l/, true],
  [/^(a)\1/, true],
])('%s', (signature, shows) => {
  const reader = { signature }
  const readers = [{ signature: /^(?<letter>z)/ }, reader]
  expect([...signaturesIn(outputOf('first line\naa\n', 'other\n'), readers)]).toEqual(shows ? [reader] : [])
})
