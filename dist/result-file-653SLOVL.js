import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c}from"./chunk-XDIH3QBR.js";import"./chunk-7BDNFU57.js";import"./chunk-EWQZGRPV.js";import"./chunk-SS72Z3SI.js";import"./chunk-OOEDKO62.js";export{b as isResultFile,c as parseResult,a as serialiseResult};
