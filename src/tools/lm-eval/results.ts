import type { Counters } from '../../model/observation.js'
import type { FormatOf } from '../../read/format.js'
import { unnamed, type ReadCase, type Reading } from '../../read/reading.js'
import { at, isRecord, numberOf } from '../../text/json.js'
import { decidingMetric, documentCase, figureCase, isRightOrWrong, inverted } from './metric.js'

export const RESULTS_FORMAT = 'lm-evaluation-harness results'

export interface Results extends Reading {
  /** The tasks whose deciding metric is better when lower, which their samples do not say. */
  lowerIsBetter?: string[]
}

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
    const lowerIsBetter: string[] = []
    const cases = Object.entries(at(document, 'results') as object).flatMap(([task, result]) => {
      const figures = figuresOf(result)
      for (const { metric, filter, value } of figures) {
        const name = filter === figures[0]?.filter ? metric : `${metric}_${filter}`
        if (value !== undefined) counters[`${identifier(task)}.${identifier(name)}`] = value
      }
      // A group only adds up its tasks.
      const members = at(document, 'group_subtasks', task)
      if (at(document, 'groups', task) || (Array.isArray(members) && members.length > 0)) return []
      const own = casesOf(task, figures, numberOf(at(document, 'n-samples', task, 'effective')))
      if (at(document, 'higher_is_better', task, decidingMetric(figures.map(({ metric }) => metric)) ?? '') !== false)
        return own
      lowerIsBetter.push(task)
      return own.flatMap(inverted)
    })
    const reading: Results = { format: RESULTS_FORMAT, cases, counters, lowerIsBetter }
    return reading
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
  return [figureCase({ name: metric, suite }, metric, mean)]
}
