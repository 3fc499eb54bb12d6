import { noticeReader, type ConsoleReader } from '../console/reader.js'

/** What a tool prints around the tasks that it runs. Start each pattern with `^`. */
export interface TaskRunner {
  name: string
  /**
   * A line that gives away, as its group, the label that stands before a task's every line. Nothing else is taken
   * for a label, since `[INFO] ` and `error: ` look the same.
   */
  label?: RegExp
  /** It exits 0 after this line, though its filter or the change selected no project. */
  selectsNothing?: RegExp
  /** The first line of a task, with the groups `label` and `cached` where it shows them. */
  heading?: RegExp
  /** Finds the label in the line above a heading that has none. */
  labelAbove?: RegExp
  /** Ends the last task. */
  closes?: RegExp
  /** Its heading also stands above a lone package's script, and inside another tool's task. */
  headsAnyScript?: true
}

/** One pattern for that line of any of these tools. */
export const lineOfAny = (runners: TaskRunner[], line: 'label' | 'selectsNothing' | 'heading' | 'closes'): RegExp =>
  new RegExp(runners.flatMap(runner => runner[line]?.source.replace(/\(\?<\w+>/g, '(') ?? []).join('|'))

export const nothingSelectedReader = (runners: TaskRunner[]): ConsoleReader =>
  noticeReader(lineOfAny(runners, 'selectsNothing'), text => [
    runners.find(({ selectsNothing }) => selectsNothing?.test(text))?.name ?? '',
    { findings: [{ reason: 'nothing-selected', evidence: text.trim() }] },
  ])
