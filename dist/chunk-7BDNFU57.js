import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var e="measured-gate-result";export{e as a};
