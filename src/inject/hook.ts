export type Runtime = 'Node' | 'Python'

export const VARIABLES: Record<Runtime, string> = { Node: 'NODE_OPTIONS', Python: 'PYTHONPATH' }

/** Code that runs inside the command's processes. Its files are in the bundle's folder `hooks/<name>`. */
export interface Hook {
  name: string
  /** Each Node process calls `start(options, write)` of its `node.cjs`. */
  node: boolean
  /** Each Python process calls `attach(module, options, write)` of its `hook.py`, once it has imported one of these. */
  pythonModules: string[]
  /** Plain data. The folder is private to this run. */
  options: (folder: string, records: string) => unknown
}

/** What the loader in each process reads first. */
export interface Setup {
  options: unknown
  /** The file that takes the records. Its name is this run's alone, so an earlier run's process cannot add to it. */
  records: string
}

/** Appends one record. It never throws, and holds no handle. */
export type Write = (record: object) => void
