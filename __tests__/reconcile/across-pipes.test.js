import { gateInProcess } from '../support/in-process.js'
import { pipesOf } from '../support/console.js'

const files = {
  start: '===== test session starts =====\ncollected 1 item\n\n',
  end: 'test_a.py . [100%]\n\n===== 1 passed in 0.01s =====\n',
  red: pipesOf('mocha--connection-refused-console')[0],
}
const RED = 'cat red >&2'

test.each([
  ['while another is open is its log', ['cat start', RED, 'cat end'], 'pass'],
  ['before another counts', [RED, 'cat start', 'cat end'], 'blind'],
  ['after another counts', ['cat start', 'cat end', RED], 'blind'],
  [
    'while another is open counts if the script runs things in parallel',
    ['cat start', `${RED} & wait`, 'cat end'],
    'blind',
  ],
])('a red run on the other pipe %s', async (_, commands, verdict) => {
  const { judgement, observations } = await gateInProcess({ run: commands.join('\nsleep 0.15\n') }, { files })
  expect(judgement.verdict).toBe(verdict)
  expect(observations[0].sources.map(({ format }) => format).sort()).toEqual(['Mocha', 'pytest'])
})
