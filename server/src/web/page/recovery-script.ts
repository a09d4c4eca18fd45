/** How a page recovers from a bad file or a bad release. This is part of the page, because either may be the shell's. */

import { RETRY_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';
import { FALL_BACK_GLOBAL } from '@haat/shared-contracts/page/page-data';
import { fallBack, reportReleases } from '@haat/shared-contracts/releases/calls';
import { ERROR_LIMITS } from '@haat/shared-contracts/releases/error-limits';

const MAX_WAIT_MS = 5_000;
/** A tab reloads for a release at most once in this time, so it cannot loop even if the cookie is lost. */
const RELOAD_GAP_MS = 10 * 60_000;

/**
 * A bundle's file is cached as immutable, so a damaged copy would fail its hash on every reload. This replaces the
 * cached copy when a file fails, and again at Retry, since the first try may have met the same fault.
 */
const REFETCH = `{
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
}`;

/**
 * Defines the function with which the shell asks to fall back. It asks by itself if the shell's entry does not load,
 * or throws before it has replaced the server's note.
 */
const FALL_BACK = `{
const post=(url,body)=>fetch(url,{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify(body),keepalive:true}).then((reply)=>reply.json());
window.${FALL_BACK_GLOBAL}=async(releaseId)=>{
try{
const key="haat:fell-back:"+releaseId;
if(Date.now()-sessionStorage.getItem(key)<${RELOAD_GAP_MS}||!(await post("${fallBack.path}",{releaseId})).data.reload)return false;
sessionStorage.setItem(key,Date.now());
return true
}catch(error){return false}
};
addEventListener("error",({target,filename,message="The entry did not load.",error})=>{
const shell=document.querySelector("script[data-release]");
if(!shell||!document.querySelector(".haat-late")||(target!=shell&&filename!=shell.src))return;
const releaseId=shell.dataset.release,stack=String(error&&error.stack).slice(0,${ERROR_LIMITS.stackLength});
if(!document.querySelector(".haat-preview"))post("${reportReleases.path}",{reports:[{releaseId,kind:"use"},{releaseId,kind:"load-failure",message:message.slice(0,${ERROR_LIMITS.messageLength}),stack}]}).catch(()=>{});
${FALL_BACK_GLOBAL}(releaseId).then((reload)=>reload&&location.reload())
},true)
}`;

/** The CSP allows it by its hash. */
export const RECOVERY_SCRIPT = (REFETCH + FALL_BACK).replaceAll('\n', '');
