import { minitest } from '../../src/tools/minitest/console.js'
import { outputOf } from '../support/output.js'

test('Rails prints a failure as it happens, and later logs are no part of it', () => {
  const output = [
    'Run options: --seed 7',
    'Error:',
    'CartTest#test_adds:',
    'ArgumentError: bad',
    '',
    'bin/rails test test/cart_test.rb:4',
    'Connection refused',
    'Finished in 0.1s, 20.0 runs/s, 10.0 assertions/s.',
    '2 runs, 1 assertions, 0 failures, 1 errors, 0 skips',
  ]
  expect(minitest.read(outputOf(output.join('\n')))[0].cases).toMatchObject([
    { outcome: 'failed', suite: 'CartTest', name: 'test_adds', trace: 'ArgumentError: bad' },
    { outcome: 'passed' },
  ])
})
