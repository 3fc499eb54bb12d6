import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{execFile as s}from"node:child_process";function c(i,...n){return new Promise(e=>{let o={cwd:i,maxBuffer:1/0};s("git",["-c","safe.directory=*","--no-optional-locks",...n],o,(t,r)=>{e(t?void 0:r.split("\0").filter(Boolean))})})}export{c as a};
