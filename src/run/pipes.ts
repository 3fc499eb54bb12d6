import { spawnSync } from 'node:child_process'
import { constants, openSync } from 'node:fs'
import { Socket } from 'node:net'
import { join } from 'node:path'
import { helperEnvironment } from './helper.js'

export interface RealPipe {
  path: string
  reader: Socket
  /** For the command. The caller closes it once the command has started. */
  writer: number
}

/**
 * Node's own pipes are sockets, and Linux cannot open a socket again as `/dev/stdout` or `/dev/stderr`,
 * which scripts often do. Undefined on other systems, and in an image too bare to have `mkfifo`.
 */
export function realPipes(folder: string): [stdout: RealPipe, stderr: RealPipe] | undefined {
  const [stdout, stderr] = [join(folder, 'stdout.pipe'), join(folder, 'stderr.pipe')]
  // Not through `runHelper`: every command would wait for its library to load.
  if (process.platform !== 'linux' || spawnSync('mkfifo', [stdout, stderr], { env: helperEnvironment() }).status !== 0)
    return undefined
  return [open(stdout), open(stderr)]
}

function open(path: string): RealPipe {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  return { path, writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) }
}
