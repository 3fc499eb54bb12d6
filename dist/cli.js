#!/usr/bin/env node
var s=require("./chunk-3QPHCTX5.js"),P=require("./chunk-YKXABRPL.js"),R=require("./chunk-YOB2A2Z5.js"),C=require("./chunk-QM74OR4J.js"),G=require("./chunk-USFD3OYK.js"),l=require("./chunk-4F4EWFBY.js"),D=require("./chunk-3RNHDNP5.js"),v=require("node:fs"),m=require("node:path"),j=require("node:fs"),b=require("node:util"),$={name:"measured-gate",version:"1.0.0",description:"Runs a test or eval command and says pass, fail or blind, with the measured fraction and the reasons.",license:"MIT",type:"module",engines:{node:">=20"},bin:{"measured-gate":"dist/cli.js"},files:["dist","schema"],scripts:{bundle:"node scripts/bundle.js && node scripts/reference.js",test:"node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects node-only --passWithNoTests=false","test:live":"node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects live --passWithNoTests=false",lint:"eslint .",typecheck:"tsc",format:"prettier --write .","format:check":"prettier --check .",mutate:"stryker run","mutate:classify":"stryker run",demo:"node examples/demo.js",bench:"node bench/run.js"},prettier:{semi:!1,singleQuote:!0,printWidth:120,arrowParens:"avoid"},devDependencies:{"@actions/cache":"^6.3.0","@actions/core":"^3.0.1","@actions/github":"^9.1.1","@anthropic-ai/sdk":"^1.25.0","@eslint/js":"^10.0.1","@jest/globals":"^30.5.2","@marcbachmann/cel-js":"^8.0.0","@octokit/openapi":"^24.0.0","@stryker-mutator/core":"^9.6.1","@stryker-mutator/mocha-runner":"^9.6.1","@swc/core":"^1.16.32","@swc/jest":"^0.2.39","@types/node":"^24.19.5","@types/picomatch":"^4.0.3","@valibot/to-json-schema":"^1.8.1",ajv:"^8.21.0","csv-parse":"^7.0.3","encoding-sniffer":"^1.0.2",entities:"^9.0.0",esbuild:"^0.28.2",eslint:"^10.17.0",expect:"^30.5.2","fast-check":"^4.11.1","fast-xml-parser":"^5.12.2",fflate:"^0.8.4",fzstd:"^0.1.1",globals:"^17.15.1",jest:"^30.5.2","jest-each":"^30.5.2","js-yaml":"^5.6.2",mocha:"^11.8.0",openai:"^6.49.0",picomatch:"^4.0.7",prettier:"^3.10.3",re2js:"^2.12.0",tinyglobby:"^0.2.17",typescript:"^6.0.3","typescript-eslint":"^8.79.0",valibot:"^1.6.0"}},d=s.b.filter(([,{value:e}])=>e),h={json:"Print the result as JSON. The command's output then goes to stderr.",help:"Print this help.",version:"Print the version."},x={h:"help",v:"version"},k=e=>Object.hasOwn(h,e);function O(e){let a=Object.fromEntries(d.map(([r])=>[r,{type:"string"}])),{tokens:n}=(0,b.parseArgs)({args:e,options:a,strict:!1,tokens:!0}),o={raw:{},switches:new Set};for(let r of n){if(r.kind==="positional")throw new s.d(`Got "${r.value}", which follows no flag. Put the command after "--", and quote globs.`);if(r.kind==="option-terminator"){let[t,...i]=e.slice(r.index+1);if(!t||o.raw.run)throw new s.d('Give one command: after "--", or as a script in --run.');if(!i.length&&/\s/.test(t)&&!(0,j.existsSync)(t))throw new s.d(`Got "${t}" as one word. Drop the quotes, or give it to --run.`);return{...o,command:[t,...i]}}let c=x[r.name]??r.name,p=d.find(([t])=>t===c);if(k(c))o.switches.add(c);else if(p){let[t,{list:i,value:y}]=p,u=o.raw[t];if(!r.value?.trim()||!r.inlineValue&&r.value.startsWith("--"))throw new s.d(`--${t} needs a value: --${t} ${y??""}.`);if(u&&!i)throw new s.d(`--${t} was given twice. Give it once.`);o.raw[t]=u?`${u}
${r.value}`:r.value}else{let t=(0,s.a)(c,[...d.map(([i])=>i),...Object.keys(h)]);throw new s.d(`There is no flag ${r.rawName}. ${t?`Did you mean --${t}?`:"See --help."}`)}}return o}var E=100,f=" ".repeat(6),w=e=>(e.replaceAll("`","").match(new RegExp(`\\S.{0,${E-f.length-1}}(?=\\s|$)`,"g"))??[]).map(a=>f+a).join(`
`),N=()=>`Runs a test or eval command and says pass, fail or blind.

Usage:
  measured-gate [flags] -- COMMAND [ARGUMENTS]
  measured-gate [flags] --reports GLOB

Example:
  measured-gate --reports report.xml -- pytest --junitxml=report.xml

Flags (one marked ... may be repeated):
${d.map(([e,{value:a="",list:n,about:o,default:r}])=>`  --${e} ${a}${n?" ...":""}
${w(r?`${o} Default: ${r}.`:o)}`).join(`
`)}
${Object.entries(h).map(([e,a])=>`  --${e}
${w(a)}`).join(`
`)}

Exit codes: 0 pass, 1 fail, 2 blind, 64 a wrong setting.
`;function g(e){return(0,v.existsSync)((0,m.join)(e,".git"))?e:(0,m.dirname)(e)===e?void 0:g((0,m.dirname)(e))}function S({NO_COLOR:e,FORCE_COLOR:a}){return a?a!=="0":!e&&process.stdout.isTTY}async function T(){let{raw:e,command:a,switches:n}=O(process.argv.slice(2)),o=n.has("json"),r=(0,s.h)(g(process.cwd())??process.cwd(),"",{stdout:o?process.stderr:process.stdout,stderr:process.stderr});if(n.has("help")||n.has("version")){process.stdout.write(n.has("help")?N():`${$.version}
`);return}if(e.baseline==="cache")throw new s.d('baseline: got "cache", which only the action can use. Name a result file.');let c=await(0,s.i)(e,process.cwd(),a),{result:p}=await(0,l.Ya)(c,r,async t=>{let i=o?await(0,l.Xa)(t):`
${(0,s.e)(t.result,t.context,S(process.env))}`;process.stdout.write(`${i.trimEnd()}
`)});process.exitCode=(0,s.g)(p.judgement)}T().catch(e=>{process.stderr.write(`measured-gate: ${(0,l.Qa)(process.env,[])(e instanceof Error?e.message:String(e))}
`),process.exitCode=e instanceof s.d?64:2});
