import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
function o(t){let n=t.toSorted().slice(0,10).join(", ");return t.length>10?`${n} and ${t.length-10} more`:n}export{o as a};
