import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** A socket in the run's private folder. On Windows, a named pipe that nobody can guess. */
export const classifierAt = (folder: string, secret: string): string =>
  process.platform === 'win32' ? `\\\\.\\pipe\\measured-gate-${secret}` : join(folder, 's')

/**
 * Lets the Python hook use the gate's classifier. It takes a line of a status and an error, and answers with the kind.
 * An error may quote a key or a prompt, so none is kept. Returns the function that stops it.
 */
export function serveClassifier(path: string): () => void {
  const sockets = new Set<Socket>()
  const server = createServer(socket => {
    sockets.add(socket.on('close', () => sockets.delete(socket)))
    createInterface({ input: socket })
      .on('error', () => socket.destroy())
      .once('line', line => {
        void import('./error-kind.js').then(({ errorKind }) =>
          socket.end(errorKind(Number.parseInt(line), line.slice(line.indexOf(' ') + 1))),
        )
      })
    socket.on('error', () => socket.destroy())
  })
  // Without the service, as where the path is too long for a socket, an error is known by its status.
  server.on('error', () => undefined).listen(path)
  return () => {
    server.close()
    for (const socket of sockets) socket.destroy()
  }
}
