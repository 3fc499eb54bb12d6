import type { Tool } from '../../read/tool.js'
import { pythonTests } from '../languages/python.js'
import { unittest } from './console.js'
import { tracebackLines } from './error-text.js'
import { unawaitedTests } from './unawaited.js'

export const unittestTool: Tool = {
  name: 'unittest',
  consoles: [unittest, unawaitedTests],
  junit: { wholeName: /^(?:setUp|tearDown)(?:Class|Module)\b/, notLoaded: /^Failed to import test module/ },
  errorText: tracebackLines,
  // A parser under test complains in the runner's name too, but lists other options.
  gaveUp:
    /^(?:ImportError: Start directory is not importable|python\S* -m unittest discover: error: |usage: python\S* -m unittest \[-h\] \[-v\] \[-q\] \[--locals\])/,
  calls: {
    program: /-m unittest\b|\bmanage\.py test\b/,
    testFile: /\b(?:test_\w+|\w+_test)\.py\b/,
    stopsEarly: / (?:-f|--failfast)\b/,
  },
  testFiles: { kinds: [pythonTests], flag: '-v' },
  docs: {
    command: '`python -m unittest -v`',
    notes:
      'Unseen: without `-v`: skip reasons, and a run that exits 0 mid-way beside another that finishes. Failed subtests count as one test.',
    checked: 'Python 3.12 and 3.9',
  },
}
