// More workloads for the table of searches: each once grew faster than its input.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const upTo = count => Array.from({ length: count }, (_, index) => index)

function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), text)
}

export const GROWTH = {
  'An allowance with five stars, 30 names of 4 kB'(times, folder) {
    const failure = index =>
      `<testcase name="${index} ${'live api test '.repeat(300 * times)}"><failure message="Incorrect API key provided"/></testcase>`
    write(folder, 'report', `<testsuite>${upTo(30).map(failure).join('')}</testsuite>`)
    return [{ reports: 'report', 'allow-blind': 'auth: *live*api*test*openai*' }, 'Blind: 0 of 30']
  },
  '50 reports with a retry, 25,000 lines of output'(times, folder) {
    write(folder, 'log', 'failover check ok for the service\n'.repeat(25_000 * times))
    for (const index of upTo(50 * times)) {
      const name = `name="retried ${index}"`
      write(
        folder,
        `old/${index}.xml`,
        `<testsuite><testcase ${name}><failure message="x"/></testcase><testcase ${name}/></testsuite>`,
      )
    }
    return [{ run: 'cat log; rm -rf new; cp -r old new', reports: 'new/*.xml' }, `Pass: ${50 * times} of`]
  },
  '200 summaries under `require`'(times, folder) {
    for (const index of upTo(200 * times)) {
      const own = upTo(30).map(counter => [`metric_${index}_${counter}`, counter])
      write(folder, `${index}.json`, JSON.stringify({ llm_calls: 5, ...Object.fromEntries(own) }))
    }
    return [{ reports: '*.json', require: 'llm_calls > 0' }, 'Pass: 1 of 1']
  },
  '1,000 covered files of one name'(times, folder) {
    const paths = upTo(1000 * times).map(index => `src/part${index}/index.js`)
    for (const path of paths) write(folder, path, 'run()\n')
    write(folder, 'lcov.info', paths.map(path => `SF:/build/${path}\nDA:1,1\nend_of_record\n`).join(''))
    write(folder, 'report', '<testsuite><testcase name="runs"/></testsuite>')
    return [{ reports: 'report\nlcov.info', 'require-coverage': 'src/**' }, 'Pass: 1 of 1']
  },
  '4 files that each count 6,000,000 cases'(times, folder) {
    for (const index of upTo(4 * times)) write(folder, `${index}.json`, '{"passed":6000000,"failed":0}')
    return [{ reports: '*.json' }, 'past the limit']
  },
}
