import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
function m(r,s){let e=new Map;for(let t of r){let o=s(t),n=e.get(o);n?n.push(t):e.set(o,[t])}return e}export{m as a};
