import type { Tool } from '../../read/tool.js'
import { behave } from './console.js'

export const behaveTool: Tool = {
  name: 'behave',
  consoles: [behave],
  gaveUp: /^ConfigError: No (?:steps directory|feature files) in /,
  calls: { program: /\bbehave\b/, filters: / (?:-n|--name|-t|--tags)\b/ },
  docs: { command: '`behave`', notes: 'A case is a scenario. Unseen: errors under `-f progress`.', checked: '1.3.3' },
}
