#!/usr/bin/env node
import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as f,b as h,c as w,d as g,f as o,g as j,i as v,j as y,k as S}from"./chunk-PAB2S6WM.js";import"./chunk-ZYPG3LV6.js";import"./chunk-C5BL4SMG.js";import"./chunk-EY463D66.js";import"./chunk-CPRH6Y73.js";import"./chunk-T3VHAWHV.js";import"./chunk-3FO4AVR7.js";import"./chunk-46UTQAHQ.js";import{a as u}from"./chunk-WL4RVNUC.js";import"./chunk-EJ3DIGUW.js";import"./chunk-JFKBYMVU.js";import"./chunk-EWQZGRPV.js";import"./chunk-SS72Z3SI.js";import"./chunk-JK5BWSB5.js";import"./chunk-H2F4JIN6.js";import"./chunk-NSNAFLPT.js";import"./chunk-FCRTEKE6.js";import"./chunk-OOEDKO62.js";import{existsSync as W}from"node:fs";import{dirname as k,join as D}from"node:path";var b={name:"measured-gate",version:"1.0.0",description:"Runs a test or eval command and says pass, fail or blind, with the measured fraction and the reasons.",license:"MIT",type:"module",engines:{node:">=20"},bin:{"measured-gate":"dist/cli.js"},files:["dist","schema"],scripts:{bundle:"node scripts/bundle.js && node scripts/reference.js",test:"node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects node-only --passWithNoTests=false","test:live":"node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects live --passWithNoTests=false",lint:"eslint .",typecheck:"tsc",format:"prettier --write .","format:check":"prettier --check ."},prettier:{semi:!1,singleQuote:!0,printWidth:120,arrowParens:"avoid"},devDependencies:{"@actions/cache":"^6.3.0","@actions/core":"^3.0.1","@actions/exec":"^3.0.0","@actions/github":"^9.1.1","@anthropic-ai/sdk":"^1.25.0","@eslint/js":"^10.0.1","@jest/globals":"^30.5.2","@marcbachmann/cel-js":"^8.0.0","@octokit/openapi":"^24.0.0","@stryker-mutator/core":"^9.6.1","@stryker-mutator/jest-runner":"^9.6.1","@swc/core":"^1.16.32","@swc/jest":"^0.2.39","@types/node":"^24.19.5","@types/picomatch":"^4.0.3","@valibot/to-json-schema":"^1.8.1",ajv:"^8.21.0","csv-parse":"^7.0.3","encoding-sniffer":"^1.0.2",entities:"^9.0.0",esbuild:"^0.28.2",eslint:"^10.17.0","fast-check":"^4.11.1","fast-xml-parser":"^5.12.2",fflate:"^0.8.4",fzstd:"^0.1.1",globals:"^17.15.1",jest:"^30.5.2",mocha:"^11.8.0",openai:"^6.49.0",picomatch:"^4.0.7",prettier:"^3.10.3",re2js:"^2.12.0","tap-parser":"^18.3.4",tinyglobby:"^0.2.17",typescript:"^6.0.3","typescript-eslint":"^8.79.0",valibot:"^1.6.0",yaml:"^2.9.1"}};import{parseArgs as P}from"node:util";var m=g.filter(([,{value:e}])=>e),l={json:"Print the result as JSON. The command's output then goes to stderr.",help:"Print this help.",version:"Print the version."},R={h:"help",v:"version"},C=e=>Object.hasOwn(l,e);function $(e){let n=Object.fromEntries(m.map(([t])=>[t,{type:"string"}])),{tokens:i}=P({args:e,options:n,strict:!1,tokens:!0}),r={raw:{},switches:new Set};for(let t of i){if(t.kind==="positional")throw new o(`Got "${t.value}", which follows no flag. Put the command after "--", and quote globs.`);if(t.kind==="option-terminator"){let[s,...a]=e.slice(t.index+1);if(!s||r.raw.run)throw new o('Give one command: after "--", or as a script in --run.');return{...r,command:[s,...a]}}let c=R[t.name]??t.name,p=m.find(([s])=>s===c);if(C(c))r.switches.add(c);else if(p){let[s,{list:a,value:I}]=p,d=r.raw[s];if(!t.value?.trim()||!t.inlineValue&&t.value.startsWith("--"))throw new o(`--${s} needs a value: --${s} ${I??""}.`);if(d&&!a)throw new o(`--${s} was given twice. Give it once.`);r.raw[s]=d?`${d}
${t.value}`:t.value}else{let s=w(c,[...m.map(([a])=>a),...Object.keys(l)]);throw new o(`There is no flag ${t.rawName}. ${s?`Did you mean --${s}?`:"See --help."}`)}}return r}var G=100,x=" ".repeat(6),T=e=>(e.replaceAll("`","").match(new RegExp(`\\S.{0,${G-x.length-1}}(?=\\s|$)`,"g"))??[]).map(n=>x+n).join(`
`),E=()=>`Runs a test or eval command and says pass, fail or blind.

Usage:
  measured-gate [flags] -- COMMAND [ARGUMENTS]
  measured-gate [flags] --reports GLOB

Example:
  measured-gate --reports report.xml -- pytest --junitxml=report.xml

Flags (one marked ... may be repeated):
${m.map(([e,{value:n="",list:i,about:r,default:t}])=>`  --${e} ${n}${i?" ...":""}
${T(t?`${r} Default: ${t}.`:r)}`).join(`
`)}
${Object.entries(l).map(([e,n])=>`  --${e}
${T(n)}`).join(`
`)}

Exit codes: 0 pass, 1 fail, 2 blind, 64 a wrong setting.
`;function N(e){return W(D(e,".git"))?e:k(e)===e?void 0:N(k(e))}function H({NO_COLOR:e,FORCE_COLOR:n}){return n?n!=="0":!e&&process.stdout.isTTY}async function _(){let{raw:e,command:n,switches:i}=$(process.argv.slice(2)),r=i.has("json"),t=y(N(process.cwd())??process.cwd(),"",{stdout:r?process.stderr:process.stdout,stderr:process.stderr});if(i.has("help")||i.has("version")){process.stdout.write(i.has("help")?E():`${b.version}
`);return}if(e.baseline==="cache")throw new o('baseline: got "cache", which only the action can use. Name a result file.');let c=await S(e,process.cwd(),n),{result:p}=await h(c,t,async s=>{let a=r?await f(s):`
${j(s.result,s.context,H(process.env))}`;process.stdout.write(`${a.trimEnd()}
`)});process.exitCode=v(p.judgement)}_().catch(e=>{process.stderr.write(`measured-gate: ${u(process.env,[])(e instanceof Error?e.message:String(e))}
`),process.exitCode=e instanceof o?64:2});
