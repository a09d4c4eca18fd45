import {
  ADDING_ATTRIBUTE,
  ADDS_ATTRIBUTE,
  EARLY_TAPS,
  REPLAY_ATTRIBUTE,
} from '@haat/shared-contracts/page/first-paint';

/**
 * Records clicks in a rendered page, to be replayed when React takes over. While a click is pending, the first link
 * clicked is delayed too, since leaving the page would lose the click. The CSP allows this script by its hash.
 */
export const EARLY_TAPS_SCRIPT = `window.${EARLY_TAPS}=[];
addEventListener("click",(event)=>{
const taps=window.${EARLY_TAPS},target=taps&&event.target.closest("[${REPLAY_ATTRIBUTE}],a[href]");
if(!target)return;
const name=target.href?"href":"${REPLAY_ATTRIBUTE}",tap=\`[\${name}="\${CSS.escape(target.getAttribute(name))}"]\`;
if(target.href){
if(event.ctrlKey||event.metaKey||!document.querySelector("[data-waiting]")||taps.some((each)=>each.startsWith("[href")))return;
event.preventDefault()}
if(target.tagName=="BUTTON")target.dataset.waiting="";
document.querySelector("[${ADDING_ATTRIBUTE}]")?.setAttribute("${ADDING_ATTRIBUTE}",document.querySelectorAll("[${ADDS_ATTRIBUTE}][data-waiting]").length);
if(taps[taps.length-1]!=tap)taps.push(tap)
})`.replaceAll('\n', '');
