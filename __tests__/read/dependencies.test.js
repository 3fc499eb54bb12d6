import { downDependencies } from '../../src/read/dependencies.js'

test.each([
  [{ chat_calls: 363, embed_calls: 98, errors: 98 }, ['embed_calls']],
  [{ chat_calls: 363, embed_calls: 98, errors: 461 }, ['chat_calls', 'embed_calls']],
  [{ chat_calls: 363, chat_errors: 2, embed_calls: 98, errors: 100 }, ['embed_calls']],
  [{ embed_calls: 98, embed_errors: 98, errors: 120 }, ['embed_calls']],
  [{ embed_calls: 98, embed_failures: 294 }, ['embed_calls']],
  [{ embedCalls: 5, embedErrorCount: 5 }, ['embedCalls']],
  [{ 'llm.embed.calls': 5, 'llm.embed.errors': 5, 'llm.chat.calls': 5, 'llm.chat.errors': 0 }, ['llm.embed.calls']],
  [{ 'calls.embed': 5, 'calls.chat': 9, 'errors.embed': 5 }, ['calls.embed']],
  [{ 'stats.embed_calls': 5, 'stats.errors': 5 }, ['stats.embed_calls']],
  [{ total_calls: 5, failed_calls: 5 }, ['total_calls']],
  [{ embed_calls: 0, errors: 0 }, []],
  [{ embed_calls: 98, errors: 97 }, []],
  [{ embed_calls: 98 }, []],
  [{ embed_calls: 2, embed_errors: 0, errors: 2 }, []],
  [{ chat_calls: 363, chat_errors: 2, embed_calls: 2, errors: 2 }, []],
  [{ total_calls: 50, failed_calls: 3, cached_calls: 3, errors: 3 }, []],
  [{ llm_calls: 2, passed: 0, failed: 2 }, []],
  [{ llm_calls: 2, parse_errors: 2 }, []],
])('%j has %j down', (counters, names) => {
  expect(downDependencies(counters).map(({ subject }) => subject)).toEqual(names)
})

test('the evidence gives both counters', () => {
  expect(downDependencies({ embed_calls: 98, errors: 98 })).toEqual([
    { reason: 'dependency-down', evidence: 'embed_calls is 98 and errors is 98', subject: 'embed_calls' },
  ])
})
