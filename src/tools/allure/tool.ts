import { companion } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { records } from '../../text/json.js'
import { allureContainer, allureResult, joinAttempts } from './results.js'

export const allureTool: Tool = {
  name: 'Allure',
  formats: [
    allureResult,
    allureContainer,
    companion('json', categories => records(categories).some(({ matchedStatuses }) => Array.isArray(matchedStatuses))),
  ],
  companionPaths: /(?:^|\/)(?:[\da-f-]{36}-attachment(?:\.\w+)?|allure-results\/(?:executor\.json|environment\.\w+))$/,
  joinReports: joinAttempts,
}
