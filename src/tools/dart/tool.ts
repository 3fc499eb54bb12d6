import type { Tool } from '../../read/tool.js'
import { dartGithub, dartProgress } from './console.js'
import { dartJson } from './json.js'

export const dartTool: Tool = {
  name: 'dart test',
  consoles: [dartProgress, dartGithub],
  formats: [dartJson],
  calls: { program: /^(?:dart|flutter)$|\b(?:dart|flutter) test\b/, stopsEarly: / --fail-fast\b/ },
  docs: {
    command: '`dart test`, or `flutter test`',
    notes: 'Unseen: retries without the JSON report.',
    checked: 'Not run: from source',
  },
}
