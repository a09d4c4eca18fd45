import { RETRY_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';

const MAX_WAIT_MS = 5_000;

/**
 * A bundle's file is cached as immutable, so a damaged copy would fail its hash on every reload. This replaces the
 * cached copy when a file fails, and again at Retry, since the first try may have met the same fault. It is part of
 * the page because the damaged file may be the shell's. The CSP allows it by its hash.
 */
export const REFETCH_SCRIPT = `{
const failed=new Set,refetch=(url)=>fetch(url,{cache:"reload"}).then((reply)=>reply.blob()).catch(()=>{});
addEventListener("error",({target})=>{
const url=target.integrity&&(target.src||target.href);
if(url&&!failed.has(url)){failed.add(url);refetch(url)}
},true);
addEventListener("click",(event)=>{
if(!failed.size||!event.target.closest("[${RETRY_ATTRIBUTE}]"))return;
event.preventDefault();event.stopPropagation();
Promise.race([Promise.all([...failed].map(refetch)),new Promise((done)=>setTimeout(done,${MAX_WAIT_MS}))]).then(()=>location.reload())
},true)
}`.replaceAll('\n', '');
