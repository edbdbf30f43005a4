#!/usr/bin/env node
import{a as p,b as g}from"./chunk-ZF2EJFUN.js";import{b as y,c as l,d as w}from"./chunk-EH7FB2RQ.js";import"./chunk-FD5O7CCY.js";import"./chunk-CLYQYTH6.js";import{c,d}from"./chunk-GW46L5PH.js";import{isUtf8 as j}from"node:buffer";import{createReadStream as H}from"node:fs";import{homedir as z}from"node:os";import{resolve as I,win32 as U}from"node:path";import{parseArgs as J}from"node:util";var v=`Usage: dsh-hush anonymize [FILE] [OPTIONS]

Prints FILE, or standard input, with each private path replaced by a placeholder.

  --cwd FOLDER       leave paths inside this folder; without it, every rooted path is hidden
  --home FOLDER      what ~ stands for (default: your home folder)
  --exclude PATTERN  leave paths that match this regular expression; can be repeated
  --system-paths     also hide stock system paths such as /usr/bin/env
  --format FORMAT    how placeholders are spelled (default: [PATH_{n}])
  --list             print each placeholder and its path to standard error

Exit code: 0 done, 2 wrong usage or input, with nothing printed.`,q={cwd:{type:"string"},home:{type:"string"},exclude:{type:"string",multiple:!0},"system-paths":{type:"boolean"},format:{type:"string"},list:{type:"boolean"},help:{type:"boolean",short:"h"}};async function M(e){let t=[],s=0;for await(let n of e){if(s+=n.length,s>3*p)throw new Error(`the input has more than ${p} characters. Pass it in parts.`);t.push(n)}let o=Buffer.concat(t);if(!j(o)||o.includes(0))throw new Error("the input is not UTF-8 text. If it is UTF-16 or GBK, convert it first, as with iconv.");return o.toString()}var E=e=>U.isAbsolute(e)?e:I(e);async function b(e){try{var t=[];try{let{values:r,positionals:a}=J({args:e,options:q,allowPositionals:!0});if(r.help)return console.log(v),0;let[i="-",...m]=a;if(m.length>0)throw new Error(`name at most one file.

${v}`);let h=c(t,await g({cwd:r.cwd&&E(r.cwd),home:E(r.home??z()),detector:{excludePatterns:r.exclude,includeSystemPaths:r["system-paths"]},anonymizer:{placeholderFormat:r.format}}));i==="-"&&process.stdin.isTTY&&console.error("Paste the text, then press Enter and Ctrl-D.");let x=await M(i==="-"?process.stdin:H(i));process.stdout.write(h.anonymize(x).text);if(r.list){let T=h.save().entries.map(({placeholder:N,original:O})=>`${N}	${O}
`);process.stderr.write(T.join(""))}return 0}catch(s){var o=s,n=!0}finally{d(t,o,n)}}catch(r){return console.error(`dsh-hush anonymize: ${r.message}`),2}}import{createReadStream as C}from"node:fs";import{stat as F}from"node:fs/promises";import{parseArgs as k}from"node:util";var $=`Usage: dsh-hush verify FILE [--head HASH] [--json]

Checks that a private-chat journal is an intact chain, and that every request
held exactly the messages that were included at that point.

  --head HASH  also require a head hash that you noted earlier
  --json       print the verdict as one JSON object

Exit code: 0 verified, 1 not verified, 2 wrong usage or unreadable file.`,B={head:{type:"string"},json:{type:"boolean"},help:{type:"boolean",short:"h"}};async function L(e){if((await F(e)).size>l)return new Uint8Array(l+1);let t=[];for await(let s of C(e,{end:l,highWaterMark:1<<22}))t.push(s);return Buffer.concat(t)}async function R(e,t){var r=[];try{let s=await L(e).catch(h=>{throw new Error(`cannot read ${e} (${h.message}).`,{cause:h})});let o=c(r,await w(s));let n=t===void 0?null:(await y(o)).compareHead(t);if(n?.outcome==="malformed")throw new Error("--head needs the 64 hexadecimal digits of a hash.");return{verified:!o.problem&&n?.outcome!=="missing",records:o.length,requests:o.find(["request"]).length,head:o.length>0?o.head:null,problem:o.problem??null,notedHead:n}}catch(a){var i=a,m=!0}finally{d(r,i,m)}}var f=(e,t)=>`${e} ${t}${e===1?"":"s"}`;function G(e,t){return e?"seq"in e?e.outcome==="same"?"That is the noted hash.":`The noted hash is that of record ${e.seq}. It does not vouch for the ${f(t-e.seq,"record")} after it.`:"No verified record has the noted hash: the journal was cut or changed, or is another one.":"A chain cannot show a cut tail, a changed last line or a whole rewrite. Note the head, and pass it later with --head."}function D({verified:e,records:t,requests:s,head:o,problem:n,notedHead:r}){let a=[`${e?"Verified.":"Not verified."}${n?` ${n.message}`:""}`];if(!o)return a.join(`
`);let i=`${f(t,"record")}, ${f(s,"request")}`;return a.push(n?`Intact before that line: ${i}.`:`${i}. The chain is intact, and every request held exactly the included messages.`,`${n?"Last intact hash":"Head"}: ${o.hash}`),(!n||r)&&a.push(G(r,t)),a.join(`
`)}async function A(e){try{let{values:t,positionals:s}=k({args:e,options:B,allowPositionals:!0});if(t.help)return console.log($),0;let[o,...n]=s;if(o===void 0||n.length>0)throw new Error(`name one journal file.

${$}`);let r=await R(o,t.head);return console.log(t.json?JSON.stringify(r):D(r)),r.verified?0:1}catch(t){let{message:s}=t;return e.includes("--json")&&console.log(JSON.stringify({verified:!1,error:s})),console.error(`dsh-hush verify: ${s}`),2}}var P=`Usage: dsh-hush COMMAND [OPTIONS]

  anonymize  replace the private paths in standard input with placeholders
  verify     check a private-chat journal

Add --help to a command for its options.`,_=new Map([["anonymize",b],["verify",A]]);process.stdout.on("error",e=>{if(e.code!=="EPIPE")throw e});var[u="",...V]=process.argv.slice(2),S=_.get(u);S?process.exitCode=await S(V):["--help","-h","help"].includes(u)?console.log(P):(console.error(`dsh-hush: ${u?`"${u}" is not a command`:"name a command"}.

${P}`),process.exitCode=2);
