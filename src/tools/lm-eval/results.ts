import type { Counters } from '../../model/observation.js'
import type { FormatOf } from '../../read/format.js'
import { at, isRecord, numberOf } from '../../text/json.js'
import { unnamed, type ReadCase } from '../../read/reading.js'
import { scoredBy } from '../../read/scores/scored.js'
import { decidingMetric, documentCase, isRightOrWrong } from './metric.js'
import { RESULTS_FORMAT } from './names.js'

interface Figure {
  metric: string
  filter: string
  value?: number
}

export const lmEvalResults: FormatOf<'json'> = {
  container: 'json',
  recognises: document => isRecord(at(document, 'results')) && isRecord(at(document, 'n-shot')),
  read(document) {
    const counters: Counters = {}
    const cases = Object.entries(at(document, 'results') as object).flatMap(([task, result]) => {
      const figures = figuresOf(result)
      for (const { metric, filter, value } of figures) {
        const name = filter === figures[0]?.filter ? metric : `${metric}_${filter}`
        if (value !== undefined) counters[`${identifier(task)}.${identifier(name)}`] = value
      }
      // A group only adds up its tasks.
      const members = at(document, 'group_subtasks', task)
      if (at(document, 'groups', task) || (Array.isArray(members) && members.length > 0)) return []
      return casesOf(task, figures, numberOf(at(document, 'n-samples', task, 'effective')))
    })
    return { format: RESULTS_FORMAT, cases, counters }
  },
}

/** As `require` can spell it. */
const identifier = (name: string): string => name.replace(/\W/g, '_')

/** Keys are `metric,filter`. */
function figuresOf(result: unknown): Figure[] {
  return Object.entries(isRecord(result) ? result : {}).flatMap(([key, value]) => {
    const [metric = '', filter] = key.split(',')
    return filter === undefined || metric.endsWith('_stderr') ? [] : { metric, filter, value: numberOf(value) }
  })
}

function casesOf(suite: string, figures: Figure[], documents: number | undefined): ReadCase[] {
  const metric = decidingMetric(figures.map(figure => figure.metric))
  if (metric === undefined) return []
  const mean = figures.find(figure => figure.metric === metric)?.value

  // A mean of zeros and ones gives back their counts. Any other figure is one case for the whole task.
  if (mean !== undefined && documents !== undefined && isRightOrWrong(metric) && mean >= 0 && mean <= 1) {
    const right = Math.round(mean * documents)
    if (Math.abs(right - mean * documents) < 1e-6) {
      const sample = (score: number): ReadCase => documentCase({ name: '', suite }, metric, score)
      return unnamed(right, sample(1)).concat(unnamed(documents - right, sample(0)))
    }
  }
  return [scoredBy({ name: metric, suite }, [mean])]
}
