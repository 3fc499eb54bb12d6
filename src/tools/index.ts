import type { Tool } from '../read/tool.js'
import { allureTool } from './allure/tool.js'
import { automakeTool } from './automake/tool.js'
import { avaTool } from './ava/tool.js'
import { batsTool } from './bats/tool.js'
import { bazelTool } from './bazel/tool.js'
import { behaveTool } from './behave/tool.js'
import { boostTool } from './boost/tool.js'
import { braintrustTool } from './braintrust/tool.js'
import { bunTool } from './bun/tool.js'
import { cargoTool } from './cargo/tool.js'
import { catch2Tool } from './catch2/tool.js'
import { cppunitTool } from './cppunit/tool.js'
import { ctestTool } from './ctest/tool.js'
import { ctrfTool } from './ctrf/tool.js'
import { cucumberTool } from './cucumber/tool.js'
import { cunitTool } from './cunit/tool.js'
import { cypressTool } from './cypress/tool.js'
import { dartTool } from './dart/tool.js'
import { deepevalTool } from './deepeval/tool.js'
import { denoTool } from './deno/tool.js'
import { doctestTool } from './doctest/tool.js'
import { dotnetTool } from './dotnet/tool.js'
import { eunitTool } from './eunit/tool.js'
import { evaliteTool } from './evalite/tool.js'
import { exunitTool } from './exunit/tool.js'
import { ginkgoTool } from './ginkgo/tool.js'
import { goTool } from './go/tool.js'
import { googletestTool } from './googletest/tool.js'
import { gotestsumTool } from './gotestsum/tool.js'
import { gradleTool } from './gradle/tool.js'
import { inspectTool } from './inspect/tool.js'
import { jasmineTool } from './jasmine/tool.js'
import { jestTool } from './jest/tool.js'
import { juliaTool } from './julia/tool.js'
import { junitLauncherTool } from './junit-launcher/tool.js'
import { k6Tool } from './k6/tool.js'
import { karmaTool } from './karma/tool.js'
import { langsmithTool } from './langsmith/tool.js'
import { libcheckTool } from './libcheck/tool.js'
import { lmEvalTool } from './lm-eval/tool.js'
import { makeTool } from './make/tool.js'
import { mastraTool } from './mastra/tool.js'
import { mavenTool } from './maven/tool.js'
import { mesonTool } from './meson/tool.js'
import { minitestTool } from './minitest/tool.js'
import { mlflowTool } from './mlflow/tool.js'
import { mochaTool } from './mocha/tool.js'
import { mochawesomeTool } from './mochawesome/tool.js'
import { newmanTool } from './newman/tool.js'
import { nextestTool } from './nextest/tool.js'
import { nodeTapTool } from './node-tap/tool.js'
import { nodeTestTool } from './node-test/tool.js'
import { nunitTool } from './nunit/tool.js'
import { openaiEvalsTool } from './openai-evals/tool.js'
import { pesterTool } from './pester/tool.js'
import { phpunitTool } from './phpunit/tool.js'
import { playwrightTool } from './playwright/tool.js'
import { promptfooTool } from './promptfoo/tool.js'
import { proveTool } from './prove/tool.js'
import { pytestTool } from './pytest/tool.js'
import { pythonDoctestTool } from './python-doctest/tool.js'
import { qtestTool } from './qtest/tool.js'
import { qunitTool } from './qunit/tool.js'
import { ragasTool } from './ragas/tool.js'
import { regrtestTool } from './regrtest/tool.js'
import { robotTool } from './robot/tool.js'
import { rspecTool } from './rspec/tool.js'
import { sbtTool } from './sbt/tool.js'
import { sweBenchTool } from './swe-bench/tool.js'
import { swiftTool } from './swift/tool.js'
import { tapTool } from './tap/tool.js'
import { testUnitTool } from './test-unit/tool.js'
import { testngTool } from './testng/tool.js'
import { testthatTool } from './testthat/tool.js'
import { unittestTool } from './unittest/tool.js'
import { vitestTool } from './vitest/tool.js'
import { webTestRunnerTool } from './web-test-runner/tool.js'
import { xunitTool } from './xunit/tool.js'

/** Of two tools that claim the same lines or file the earlier wins, so the general ones, such as TAP, come last. */
export const TOOLS: Tool[] = [
  promptfooTool,
  evaliteTool,
  inspectTool,
  deepevalTool,
  lmEvalTool,
  sweBenchTool,
  openaiEvalsTool,
  braintrustTool,
  langsmithTool,
  mastraTool,
  mlflowTool,
  ragasTool,
  pytestTool,
  regrtestTool,
  unittestTool,
  pythonDoctestTool,
  jestTool,
  vitestTool,
  nodeTestTool,
  playwrightTool,
  bunTool,
  denoTool,
  avaTool,
  jasmineTool,
  karmaTool,
  qunitTool,
  cypressTool,
  webTestRunnerTool,
  mochawesomeTool,
  nodeTapTool,
  mochaTool,
  gotestsumTool,
  ginkgoTool,
  goTool,
  nextestTool,
  cargoTool,
  gradleTool,
  junitLauncherTool,
  mavenTool,
  testngTool,
  dotnetTool,
  nunitTool,
  xunitTool,
  pesterTool,
  phpunitTool,
  minitestTool,
  rspecTool,
  testUnitTool,
  cucumberTool,
  behaveTool,
  robotTool,
  newmanTool,
  k6Tool,
  dartTool,
  googletestTool,
  mesonTool,
  automakeTool,
  exunitTool,
  eunitTool,
  testthatTool,
  juliaTool,
  swiftTool,
  sbtTool,
  cppunitTool,
  libcheckTool,
  boostTool,
  cunitTool,
  qtestTool,
  catch2Tool,
  doctestTool,
  bazelTool,
  proveTool,
  batsTool,
  ctestTool,
  makeTool,
  allureTool,
  ctrfTool,
  tapTool,
]
