import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var s={reportBytes:524288e3,reportFiles:1e5,nesting:200,cases:1e7,lineLength:16384};var a=class extends Error{};function o(e,t){if(e>s.cases)throw new a(`it counts ${e} cases, past the limit of ${s.cases}`);return e>0?new Array(Math.floor(e)).fill(t):[]}export{s as a,a as b,o as c};
