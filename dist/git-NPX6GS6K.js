import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./chunk-FCRTEKE6.js";import"./chunk-OOEDKO62.js";export{a as git};
