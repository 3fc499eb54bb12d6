import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as s}from"./chunk-TJL6PS4E.js";import{Writable as d}from"node:stream";var m=/^\s*::([^:]+)::(.*)$|##\[([\w-]+)\](.*)$/;function u(n,o){let r=new Set;for(let t of s(n,/add-mask|stop-commands/)){let[,e,l,i,c]=m.exec(t)??[],a=(l??c??"").replaceAll("%0D","\r").replaceAll("%0A",`
`).replaceAll("%25","%");(e??i)==="add-mask"&&o.masked.add(a),(e??i)==="stop-commands"&&r.add(a)}if(o.env.GITHUB_ACTIONS)for(let t of r)/^[\w-]{8,}$/.test(t)&&o.echo.stdout.write(`
::${t}::
`)}var w=n=>new d({write(o,r,t){let e=o.toString("latin1").replace(/(?:::|##\[)(error|warning|notice)\b/g,"($1)");n.write(e,"latin1",()=>{t()})}});export{u as a,w as b};
