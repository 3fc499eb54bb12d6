import { reasonsOf } from '../support/brief.js'
import { readReport } from '../support/read-report.js'

test('each instance counts once, though the lists overlap', async () => {
  const reading = await readReport({
    total_instances: 6,
    submitted_instances: 300,
    resolved_ids: ['acme__shop-1'],
    unresolved_ids: ['acme__shop-2', 'acme__shop-3'],
    empty_patch_ids: ['acme__shop-4'],
    error_ids: ['acme__shop-5', 'acme__shop-6'],
    infra_failure_ids: ['acme__shop-3', 'acme__shop-6'],
    ambiguous_failure_ids: ['acme__shop-2'],
    failure_reasons: {
      'acme__shop-2': 'missing_module',
      'acme__shop-3': 'network_unreachable',
      'acme__shop-6': 'out_of_memory',
    },
  })
  expect(reading.cases).toMatchObject([
    { outcome: 'passed', suite: 'acme/shop' },
    { outcome: 'failed', certain: true, message: expect.stringContaining('missing_module') },
    { outcome: 'blind', reason: 'network' },
    { outcome: 'failed', causeUnknown: true },
    { outcome: 'failed', causeUnknown: true },
    { outcome: 'blind', reason: 'resources' },
  ])
  expect(reasonsOf(reading)).toEqual([])
})

test('an instance with no prediction leaves the run incomplete', async () => {
  const report = { total_instances: 2, resolved_ids: ['a'], incomplete_ids: ['b'] }
  expect(reasonsOf(await readReport(report))).toEqual(['incomplete'])
})
