import { createQuoter } from '../../src/present/quote.js'
import { explanationOf } from '../../src/present/wording/explanation.js'

const explain = (message, ...trace) =>
  explanationOf(
    { message, trace: trace.join('\n') },
    createQuoter(text => text),
    5,
  )

test("a trace that opens with the message stands alone, without other people's frames", () => {
  const frames = ['  at org.junit.Assert.fail(Assert.java:89)', '  at com.acme.CartTest.adds(CartTest.java:9)']
  expect(explain('not 3', 'java.lang.AssertionError: not 3', ...frames)).toEqual([
    'java.lang.AssertionError: not 3',
    frames[1],
  ])
})

test("Ruby's and PHP's frames have no prefix", () => {
  const frames = [
    "/usr/lib/gems/rspec/a.rb:3:in `to'",
    '/app/vendor/phpunit/Assert.php:9',
    "./spec/a_spec.rb:2:in `block'",
  ]
  expect(explain('not 3', 'not 3', ...frames)).toEqual(['not 3', frames[2]])
})

test('a long pytest listing gives its failing line, and nothing twice', () => {
  const listing = ['def test_total():', ...Array(20).fill('    step()'), '>   assert total() == 3', 'E   assert 2 == 3']
  expect(explain('assert 2 == 3', ...listing, 'test_cart.py:22: AssertionError')).toEqual([
    'assert 2 == 3',
    '>   assert total() == 3',
    'test_cart.py:22: AssertionError',
  ])
})

test('a message at the end of a deep traceback comes first', () => {
  const lines = explain(
    'KeyError: 3',
    'Traceback (most recent call last):',
    ...Array(20).fill('  File "a.py", line 1'),
    'KeyError: 3',
  )
  expect([lines[0], lines.at(-1)]).toEqual(['KeyError: 3', '… 17 more lines'])
})

test('a message needs no trace, and a trace no message', () => {
  expect([explain('boom'), explain('', 'boom'), explain('')]).toEqual([['boom'], ['boom'], []])
})

test("pytest's marks, rules and the listings of inner functions are left out", () => {
  const inner = ['_ _ _ _ _ _ _ _ _ _ _ _ _ _', 'cart = []', '    def total(cart):', '>       return prices[0]']
  expect(explain('KeyError: 0', '>   total([])', ...inner, 'E       KeyError: 0', 'E        +  where 0 = id')).toEqual([
    'KeyError: 0',
    '>   total([])',
    '>       return prices[0]',
    '         +  where 0 = id',
  ])
})
