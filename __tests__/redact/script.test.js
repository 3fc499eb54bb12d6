import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { safeScript, secretsIn } from '../../src/redact/script.js'
import { runAction, workspace } from '../support/gate.js'

test.each([
  ['TOKEN=swordfish npm test', 'TOKEN=*** npm test'],
  ['export DEPLOY="two words"; make', 'export DEPLOY=***; make'],
  ["$env:DEPLOY = 'swordfish'", '$env:DEPLOY = ***'],
  ['docker run --env TOKEN=swordfish app', 'docker run --env TOKEN=*** app'],
  ['run --password swordfish --fast', 'run --password *** --fast'],
  ['run --password \\\n  swordfish', 'run --password \\\n  ***'],
  ['run --api-key=swordfish', 'run --api-key=***'],
  ['mvn -Ddb.password=swordfish test', 'mvn -Ddb.password=*** test'],
  ['curl -u ann:swordfish localhost', 'curl -u *** localhost'],
  ['mysql -h db -pswordfish', 'mysql -h db -p***'],
  ['sshpass -p swordfish ssh db', 'sshpass -p *** ssh db'],
  ['echo swordfish | docker login --password-stdin', 'echo *** | docker login --password-stdin'],
  ['cat > app.yml <<EOF\npassword: swordfish\nEOF', 'cat > app.yml <<EOF\npassword: ***\nEOF'],
  ['./check.sh 9f86d081884c7d65', './check.sh ***'],
  ['./check.sh 123e4567-e89b-12d3-a456-426614174000', './check.sh ***'],
  ['./check.sh "P@ssw0rd!"', './check.sh "***"'],
])('%j is shown as %j', (script, shown) => expect(safeScript(script)).toBe(shown))

test.each([
  'pytest --junitxml=report.xml -p no:cacheprovider tests/e2e/test_api.py::test_login',
  'cargo test -p my-crate && python3.12 -u run_eval.py --max-tokens 4096',
  'CI=true TOKEN=$TOKEN npx jest@29 --shard=1/4 "src/**/*.test.{js,ts}"',
  'dotnet test --logger "trx;LogFileName=TestResults.trx" --token "$(cat token)"',
  'set -euo pipefail\n# Start the server.\n./gradlew :app:integrationTest 2>&1 | tee ~/log; exit $?',
  'npm run eval -- --model claude-sonnet-4-20250514',
  'SHARD=1/4 python -u C:\\evals\\run2.py',
  'echo "--- PASS: TestAdds"',
])('%j stays', script => expect([safeScript(script), secretsIn(script)]).toEqual([script, []]))

test.each([
  ['LICENCE=Zq81fakeAAAAxx77 make', ['Zq81fakeAAAAxx77']],
  ['./check.sh 9f86d081884c7d659a2feaa0', ['9f86d081884c7d659a2feaa0']],
  ['curl localhost/123e4567-e89b-12d3-a456-426614174000', ['123e4567-e89b-12d3-a456-426614174000']],
  ['mvn -Dtest=S3ClientV2IntegrationTest,Base64EncoderTest --seed 1234567890123456 claude-3-5-sonnet-20241022', []],
])('a shell may echo %j, so %j is hidden in the output too', (script, secrets) => {
  expect(secretsIn(script)).toEqual(secrets)
})

test("a credential within a variable's value is known", () => {
  expect(secretsIn('FLAGS="--token hunter22" make')).toContain('hunter22')
})

test.each(['a=', 'A=', 'A=$', 'TOKEN=', '-a ', 'a'])('half a megabyte of %j does not hang', piece => {
  expect(safeScript(`${piece.repeat(2 ** 19 / piece.length)}; make`)).toMatch(/; make$/)
})

test('a random key is hidden wherever it stands', () => {
  const bytes = fc.uint8Array({ minLength: 16, maxLength: 32 })
  fc.assert(
    fc.property(fc.noBias(bytes), fc.constantFrom('hex', 'base64', 'base64url'), (random, encoding) => {
      const key = Buffer.from(random).toString(encoding)
      expect(safeScript(`./check.sh ${key} --fast`)).not.toContain(key.slice(0, 12))
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a secret in run or control reaches neither the summary nor the result file, though a test prints it', async () => {
  const run = 'export DB_PASSWORD=hunter22\necho "FAIL login as $DB_PASSWORD"; true Zq83fakeC9CCxx77'
  const cwd = workspace()
  const { summary } = await runAction(
    {
      run,
      control: 'true -u ann:hunter33; echo FAIL other',
      shell: 'bash',
      'result-file': 'result.json',
    },
    { cwd },
  )
  expect(summary).toContain('login as ***')
  expect(summary + readFileSync(join(cwd, 'result.json'), 'utf8')).not.toMatch(/hunter|Zq83/)
})
