// A home-made eval whose provider, a stand-in on loopback, has no credit left. It prints a score of 0 and exits 0.
import { once } from 'node:events'
import { createServer } from 'node:http'

const provider = createServer((_, response) => response.writeHead(400).end('Your credit balance is too low.'))
await once(provider.listen(0, '127.0.0.1'), 'listening')

const capitals = { France: 'Paris', Japan: 'Tokyo', Peru: 'Lima' }
let correct = 0
for (const [country, capital] of Object.entries(capitals)) {
  const response = await fetch(`http://127.0.0.1:${provider.address().port}`, {
    method: 'POST',
    body: `The capital of ${country}?`,
  })
  const answer = await response.text()
  if (!response.ok) console.log(`ERROR ${country}: ${response.status} ${answer}`)
  else if (answer.includes(capital)) correct++
}
console.log(`${correct}/${Object.keys(capitals).length} passed`)
provider.close().closeAllConnections()
