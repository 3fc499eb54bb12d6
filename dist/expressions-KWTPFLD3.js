import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import"./chunk-OOEDKO62.js";function o(r){}function e(r,n){return[]}export{e as proveExpressions,o as syntaxErrorIn};
