function z(t,e){return new Promise(n=>{let s=setTimeout(o,e?.aborted?0:t);e?.addEventListener("abort",o),addEventListener("online",o);function o(){clearTimeout(s),e?.removeEventListener("abort",o),removeEventListener("online",o),n()}})}function M(t,e,n){if(e.aborted)return;let s=setInterval(()=>document.hidden||n(),t);e.addEventListener("abort",()=>clearInterval(s))}function mn(){return matchMedia(
"(prefers-reduced-motion: reduce)").matches}var Rs=globalThis,er=t=>t,pn=Rs.trustedTypes,nr=pn?pn.createPolicy("lit-html",{createHTML:t=>t}):void 0,Bs="$lit$",vt=`lit$${Math.random().toFixed(9).slice(2)}$`,Cs="?"+vt,oc=`<${Cs}>`,Ht=document,Me=()=>Ht.createComment(""),Ue=t=>t===null||typeof t!="object"&&typeof t!="function",Ms=Array.isArray,lr=t=>Ms(t)||typeof t?.[Symbol.iterator]=="function",Is=`[ 	
\f\r]`,Ce=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,sr=/-->/g,or=/>/g,Ut=RegExp(`>|${Is}(?:([^\\s"'>=/]+)(${Is}*=${Is}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),rr=/'/g,ir=/"/g,cr=/^(?:script|style|textarea|title)$/i,Us=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),r=Us(1),E=Us(2),ph=Us(3),qe=Symbol.for("lit-noChange"),l=Symbol.for("lit-nothing"),ar=new WeakMap,qt=Ht.createTreeWalker(Ht,129);function ur(t,e){if(!Ms(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return nr!==void 0?nr.createHTML(
e):e}var mr=(t,e)=>{let n=t.length-1,s=[],o,i=e===2?"<svg>":e===3?"<math>":"",a=Ce;for(let c=0;c<n;c++){let u=t[c],p,w,f=-1,v=0;for(;v<u.length&&(a.lastIndex=v,w=a.exec(u),w!==null);)v=a.lastIndex,a===Ce?w[1]==="!--"?a=sr:w[1]!==void 0?a=or:w[2]!==void 0?(cr.test(w[2])&&(o=RegExp("</"+w[2],"g")),a=Ut):w[3]!==void 0&&(a=Ut):a===Ut?w[0]===">"?(a=o??Ce,f=-1):w[1]===void 0?f=-2:(f=a.lastIndex-w[2].length,
p=w[1],a=w[3]===void 0?Ut:w[3]==='"'?ir:rr):a===ir||a===rr?a=Ut:a===sr||a===or?a=Ce:(a=Ut,o=void 0);let k=a===Ut&&t[c+1].startsWith("/>")?" ":"";i+=a===Ce?u+oc:f>=0?(s.push(p),u.slice(0,f)+Bs+u.slice(f)+vt+k):u+vt+(f===-2?c:k)}return[ur(t,i+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},He=class t{constructor({strings:e,_$litType$:n},s){let o;this.parts=[];let i=0,a=0,c=e.length-1,u=this.parts,
[p,w]=mr(e,n);if(this.el=t.createElement(p,s),qt.currentNode=this.el.content,n===2||n===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=qt.nextNode())!==null&&u.length<c;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(Bs)){let v=w[a++],k=o.getAttribute(f).split(vt),U=/([.?@])?(.*)/.exec(v);u.push({type:1,index:i,name:U[2],strings:k,
ctor:U[1]==="."?hn:U[1]==="?"?fn:U[1]==="@"?gn:Yt}),o.removeAttribute(f)}else f.startsWith(vt)&&(u.push({type:6,index:i}),o.removeAttribute(f));if(cr.test(o.tagName)){let f=o.textContent.split(vt),v=f.length-1;if(v>0){o.textContent=pn?pn.emptyScript:"";for(let k=0;k<v;k++)o.append(f[k],Me()),qt.nextNode(),u.push({type:2,index:++i});o.append(f[v],Me())}}}else if(o.nodeType===8)if(o.data===Cs)u.push(
{type:2,index:i});else{let f=-1;for(;(f=o.data.indexOf(vt,f+1))!==-1;)u.push({type:7,index:i}),f+=vt.length-1}i++}}static createElement(e,n){let s=Ht.createElement("template");return s.innerHTML=e,s}};function Dt(t,e,n=t,s){if(e===qe)return e;let o=s!==void 0?n._$Co?.[s]:n._$Cl,i=Ue(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,n,s)),
s!==void 0?(n._$Co??=[])[s]=o:n._$Cl=o),o!==void 0&&(e=Dt(t,o._$AS(t,e.values),o,s)),e}var dn=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:s}=this._$AD,o=(e?.creationScope??Ht).importNode(n,!0);qt.currentNode=o;let i=qt.nextNode(),a=0,c=0,u=s[0];for(;u!==void 0;){
if(a===u.index){let p;u.type===2?p=new le(i,i.nextSibling,this,e):u.type===1?p=new u.ctor(i,u.name,u.strings,this,e):u.type===6&&(p=new $n(i,this,e)),this._$AV.push(p),u=s[++c]}a!==u?.index&&(i=qt.nextNode(),a++)}return qt.currentNode=Ht,o}p(e){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,n),n+=s.strings.length-2):s._$AI(e[n])),n++}},le=class t{get _$AU(){return this.
_$AM?._$AU??this._$Cv}constructor(e,n,s,o){this.type=2,this._$AH=l,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=Dt(this,e,n),Ue(e)?e===l||e==null||e===""?(this.
_$AH!==l&&this._$AR(),this._$AH=l):e!==this._$AH&&e!==qe&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):lr(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==l&&Ue(this._$AH)?this._$AA.nextSibling.data=e:this.T(Ht.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:s}=e,
o=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=He.createElement(ur(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(n);else{let i=new dn(o,this),a=i.u(this.options);i.p(n),this.T(a),this._$AH=i}}_$AC(e){let n=ar.get(e.strings);return n===void 0&&ar.set(e.strings,n=new He(e)),n}k(e){Ms(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,o=0;for(let i of e)o===n.length?
n.push(s=new t(this.O(Me()),this.O(Me()),this,this.options)):s=n[o],s._$AI(i),o++;o<n.length&&(this._$AR(s&&s._$AB.nextSibling,o),n.length=o)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let s=er(e).nextSibling;er(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},Yt=class{get tagName(){return this.element.tagName}get _$AU(){return this.
_$AM._$AU}constructor(e,n,s,o,i){this.type=1,this._$AH=l,this._$AN=void 0,this.element=e,this.name=n,this._$AM=o,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=l}_$AI(e,n=this,s,o){let i=this.strings,a=!1;if(i===void 0)e=Dt(this,e,n,0),a=!Ue(e)||e!==this._$AH&&e!==qe,a&&(this._$AH=e);else{let c=e,u,p;for(e=i[0],u=0;u<i.length-
1;u++)p=Dt(this,c[s+u],n,u),p===qe&&(p=this._$AH[u]),a||=!Ue(p)||p!==this._$AH[u],p===l?e=l:e!==l&&(e+=(p??"")+i[u+1]),this._$AH[u]=p}a&&!o&&this.j(e)}j(e){e===l?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},hn=class extends Yt{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===l?void 0:e}},fn=class extends Yt{constructor(){super(...arguments),
this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==l)}},gn=class extends Yt{constructor(e,n,s,o,i){super(e,n,s,o,i),this.type=5}_$AI(e,n=this){if((e=Dt(this,e,n,0)??l)===qe)return;let s=this._$AH,o=e===l&&s!==l||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,i=e!==l&&(s===l||o);o&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.
name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},$n=class{constructor(e,n,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){Dt(this,e)}},pr={M:Bs,P:vt,A:Cs,C:1,L:mr,R:dn,D:lr,V:Dt,I:le,H:Yt,N:fn,U:gn,B:hn,F:$n},rc=Rs.litHtmlPolyfillSupport;
rc?.(He,le),(Rs.litHtmlVersions??=[]).push("3.3.3");var dr=(t,e,n)=>{let s=n?.renderBefore??e,o=s._$litPart$;if(o===void 0){let i=n?.renderBefore??null;s._$litPart$=o=new le(e.insertBefore(Me(),i),i,void 0,n??{})}return o._$AI(t),o};var hr=t=>(...e)=>({_$litDirective$:t,values:e}),wn=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,s){this._$Ct=e,this._$AM=n,this._$Ci=s}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:gh}=pr;var ic={},fr=(t,e=ic)=>t._$AH=e;var G=hr(class extends wn{constructor(){super(...arguments),this.key=l}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(fr(t),this.key=e),n}});var gr=()=>null,Hs=!1;function $r(t){gr=t,h()}function h(){Hs||(Hs=!0,queueMicrotask(ac))}function ac(){Hs=!1;let[t,e]=[document.activeElement,qs()];dr(gr(),document.body),(t?.matches("body, main")&&e&&e!==qs()||!t?.isConnected)&&(qs()??document.querySelector("main"))?.focus({preventScroll:!0})}function qs(){return document.querySelector("[data-next-step]")}function Vt(t){return Object.keys(t).filter(
e=>t[e]).join(" ")}function b(t,e,n=`${e}s`){return`${t} ${t===1?e:n}`}function q(t){return String(t).replace("-","−")}function V(t){return t.charAt(0).toUpperCase()+t.slice(1).replaceAll("_"," ")}function Wt(t){return new Intl.ListFormat("en").format(t)}function g(t){return t.display_name||t.username}function x(t,e=1){let n=Math.max(0,Math.floor(t)),s=Math.floor(n/1e3),[o,i]=[Math.floor(s/3600),Math.floor(s/60)%60],
a=o?`${o}:${Ds(i,2)}`:i,c=e?`.${Ds(n%1e3,3).slice(0,e)}`:"";return`${a}:${Ds(s%60,2)}${c}`}function jt(t){let[e,n]=[t/864e5,t/36e5].map(s=>Math.floor(s+.05));return e>=3?b(e,"day"):n>=2?b(n,"hour"):x(t,0)}function j(t){return new Date(t).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"})}function bn(t){let e={weekday:"short",day:"numeric",month:"short",year:"numeric"};return new Date(t).
toLocaleString(void 0,{...e,hour:"numeric",minute:"2-digit",timeZoneName:"short"})}function Ds(t,e){return String(t).padStart(e,"0")}var lc=50,wr=0;function br(t){wr=Date.parse(t)-performance.now()}function Ws(){return performance.now()+wr}function yn(t){return Date.parse(t)<=Ws()}function vn(t){return r`<ticking-text role="timer" .text=${()=>x(Ws()-Date.parse(t))}></ticking-text>`}function D(t){return r`<ticking-text role="timer" .text=${()=>jt(Date.parse(t)-Ws())}></ticking-text>`}var Ys=class extends HTMLElement{#t=()=>"";#e=0;set text(e){
this.#t=e,this.#n()}connectedCallback(){this.#e=setInterval(()=>this.#n(),lc)}disconnectedCallback(){clearInterval(this.#e)}#n(){let e=this.#t();e!==this.textContent&&(this.textContent=e)}};customElements.define("ticking-text",Ys);var De="That did not work, as this page is out of date. Reload it, and try again.",yr="That is too long. Shorten it, and try again.",cc={authentication_failed:"You have been signed out. Sign in again.",body_too_large:yr,body_too_slow:"The connection is too slow.",color_not_offered:"That color does not touch your area. Pick another.",error:"Something went wrong on the server.",headers_too_large:yr,
idempotency_key_reused:De,method_not_allowed:De,no_email:"This site sends no e-mail.",not_a_start:"Pick one of the blinking cells.",not_authenticated:"Sign in first.",not_found:"There is nothing here that you can open. The link may be wrong.",not_while_acting:"This player is run by another account, so that cannot be done here.",not_your_player:De,parse_error:"That holds a character that cannot be \
used. Type it again.",session_over:"This session is over, so that move was not made.",stale_move:"You had moved in another window, so this move was not made. The board now shows where you are.",start_needed:"Pick a blinking cell to start from.",too_many_streams:"Too many windows of this site are open. Close some.",unavailable:"The server is not ready.",unknown_field:De,unknown_host:"This site is n\
ot set up for this address. Tell whoever runs it.",unsupported_media_type:De,wrong_old_password:"That is not your current password.",wrong_phase:"The match is not at that point, so nothing was done.",wrong_round:"That round is over."},uc={old_password:"current password",url:"address",email:"e-mail address"};function vr(t,e){return t.code==="throttled"?`That was too many in a short time. Try again ${mc(
e)}.`:cc[t.code]??pc(t)??t.detail}function mc(t){if(t<60)return t?`in ${b(t,"second")}`:"soon";let e=Math.ceil(t/60);return`in ${e<=90?b(e,"minute"):b(Math.ceil(e/60),"hour")}`}function pc({code:t,attr:e}){let n=e?.split(".").at(-1)??"form",s=uc[n]??n.replaceAll("_"," ");return["required","blank","null","empty"].includes(t)?`Fill in the ${s}.`:["max_length","max_string_length"].includes(t)?`The ${s}\
 is too long.`:t==="min_length"?`The ${s} is too short.`:["min_value","max_value","overflow","invalid_choice","not_a_list"].includes(t)?`Check the ${s}.`:void 0}var F=class extends Error{name="Refusal";constructor(e,n,s=0){super([...new Set(n.map(o=>vr(o,s)))].join(" ")),this.status=e,this.code=n[0].code}};function Z(t){return e=>{if(e instanceof F&&e.status===t)return null;throw e}}var dc=6e3,xr=2e3,hc=5e3,fc=3e3,gc="/api/v1/health/",Ye=new Map,kr;function kn(){return Ye.values().next().value}async function _r(t,e,n){let{signal:s,insist:o,beforeAttempt:i}=n;try{for(let a=1;;a++){await i?.(a);let u=await(Ye.has(e)?bc:js)(t,{...e,signal:$c(a,n)});if(s?.throwIfAborted(),!u){Ye.delete(e),h();continue}if(wc(u,o))return u;a>1&&Ye.set(e,u.refusal?.message??"No connection."),h(),await z(
u.retryAfterMs||Math.min(100*2**a,xr),s)}}finally{Ye.delete(e)&&h()}}function $c(t,{signal:e,holdMs:n=0}){let s=AbortSignal.timeout(n+dc*Math.min(t,4));return e?AbortSignal.any([e,s]):s}function wc({body:t,refusal:e,retryAfterMs:n=0},s){return e?e.status===429?!s&&n>hc:e.status===500?!s:e.status<500&&e.status!==408:t!==void 0}async function bc(t,e){let n=new AbortController,s=AbortSignal.any([e.signal,
n.signal]),o=js(t,{...e,signal:s}),i=async()=>{do await z(xr,s);while(!s.aborted&&!await yc());return s.aborted?o:null};return Promise.race([o,i()]).finally(()=>n.abort())}function yc(){return kr??=js(gc,{signal:AbortSignal.timeout(fc),cache:"no-store",credentials:"omit"}).then(({body:t})=>!!t).finally(()=>kr=void 0)}async function js(t,e){try{let n=await fetch(t,e),s=n.status===204?null:await n.json();
if(n.ok)return{body:s};if(!s.errors?.[0]?.detail)return{};let o=Number(n.headers.get("Retry-After"));return{refusal:new F(n.status,s.errors,o),retryAfterMs:o*1e3}}catch{return{}}}var Sr=new BroadcastChannel("hapwhite"),Ft=!1,Fs=new AbortController;function Ar(){return Fs.signal}function Gs(t){Sr.postMessage(t)}function zs(t,e){Sr.addEventListener("message",({data:n})=>n===t&&e())}function Or(){zs("took-long-poll",()=>Vr(!1));for(let t of["focus","pointerdown","keydown","visibilitychange"])addEventListener(t,Tr);Tr()}function Tr(){Ft||document.hidden||(Gs("took-long-poll"),
Vr(!0))}function Vr(t){t!==Ft&&(Ft=t,Fs.abort(),Fs=new AbortController)}var We="hapwhite:",ce=new Map;function S(t,e){if(ce.has(t))return ce.get(t)??e;try{return JSON.parse(localStorage.getItem(We+t)??"null")??e}catch{return e}}function T(t,e){try{e===null?localStorage.removeItem(We+t):localStorage.setItem(We+t,JSON.stringify(e)),ce.delete(t)}catch{ce.set(t,e)}}function Ks(t){return[...new Set([...vc(),...ce.keys()])].filter(n=>n.startsWith(t)&&S(n,null)!==null)}function Lr(t){
return!ce.has(t)}function Lt(t,e){addEventListener("storage",n=>n.key?.startsWith(We+t)&&e())}function vc(){try{return Object.keys(localStorage).map(t=>t.replace(We,""))}catch{return[]}}var Pr=()=>{};function st(){return S("token","")}function je(t){T("token",t)}function Er(t){t===st()&&(je(null),Pr())}function Nr(t){Pr=t,Lt("token",t)}var Fe="/api/v1/";function $(t,e){return lt(t,e)}function y(t,e,n){return Xs(t,e,n)}function lt(t,e){return Js(t,{method:"GET"},{insist:!0,...e})}async function Xs(t,e,{key:n=Zs(),...s}={}){let i=await Js(t,{method:"POST",headers:{"Content-Type":"application/json","Idempotency-Key":n},body:JSON.stringify(e??{})},s);return Gs("moved"),i}function J(t){return Js(t,{method:"DELETE"},{}).catch(Z(404))}
function Zs(){return[...crypto.getRandomValues(new Uint8Array(16))].map(t=>t.toString(16).padStart(2,"0")).join("")}async function Js(t,e,{token:n=st(),...s}){let o={...e.headers,Accept:"application/json",...n&&{Authorization:`Bearer ${n}`}},{body:i,refusal:a}=await _r(Fe+t,{...e,headers:o,credentials:"omit",cache:"no-store"},s);if(a?.status===401&&n&&Er(n),a)throw a;return i?.server_time&&br(i.server_time),
i}var Ir=25,xn={seen:2e3,hidden:15e3,refused:1e4};async function dt(t,{after:e,signal:n},s){for(;!n.aborted;){let o=AbortSignal.any([n,Ar()]),i=await kc(t,e,o);i?.length&&(e=i[i.length-1].id,await s(i)),i?Ft||await z(document.hidden?xn.hidden:xn.seen,o):await z(xn.refused,o)}}async function kc(t,e,n){let s=Ft?await xc(`${t}?after=${e}&wait=${Ir}`,n):null,o=s??await lt(`${t}?after=${e}&wait=0`,{signal:n}).
catch(()=>null);return Ft&&!s&&!o?.results.length&&await z(xn.seen,n),o?.results??null}function xc(t,e){let n=s=>{if(s>1)throw new DOMException("The wait was cut short.","AbortError")};return lt(t,{signal:e,holdMs:Ir*1e3,insist:!1,beforeAttempt:n}).catch(()=>null)}var Qs=new Set;function ue(t,e){t.aborted||(Qs.add(e),t.addEventListener("abort",()=>Qs.delete(e)))}function Q(t){for(let e of Qs)e(t)}function Rr(){let t=()=>document.hidden||Q(null);zs("moved",t),addEventListener("visibilitychange",t),addEventListener("online",t)}var _c=8e3,Ge=[],Br="";function _(t){Ge=[...Ge.filter(({text:e})=>e!==t.text).slice(-2),t],setTimeout(()=>Cr(t),_c),h()}function O(t){t instanceof DOMException&&t.name==="AbortError"||_({text:ct(t),problem:!0})}function ct(t){return t instanceof Error&&t.name==="Refusal"?t.message:(reportError(t),"Something went wrong on this page. Reload it: your games are safe on the server.")}function me(t){Br=
t,h()}function Cr(t){Ge=Ge.filter(e=>e!==t),h()}function Mr(t){let e=Ge.map(n=>to(n,()=>Cr(n)));return r`
    <div class="notices" role="status">${t} ${e}</div>
    <div class="unseen" aria-live="polite">${Br}</div>
  `}function to(t,e){return r`
    <p class="notice ${t.problem?"problem":""}">
      <span>${t.text}</span>
      ${t.link?r`<a href=${t.link.href} @click=${e}>${t.link.label}</a>`:l}
      <button class="bare" aria-label="Dismiss" @click=${e}>×</button>
    </p>
  `}var Tc=3e3;Lt("refused:",h);function Ur(t,{key:e,name:n,page:s,madeAt:o},i){if(!document.hidden&&location.pathname.startsWith(s)&&Date.now()-o<Tc)return O(i);let c=`Your ${n} did not count. ${i.message}`;Yr(t,[...Dr(e,t),{key:e,text:c,page:s}])}function qr(t){return Hr(t).map(({key:e,text:n,page:s})=>to({text:n,problem:!0,link:{href:s,label:"Open the game"}},()=>Yr(t,Dr(e,t))))}function Hr(t){return S(
`refused:${t}`,[])}function Dr(t,e){return Hr(e).filter(n=>n.key!==t)}function Yr(t,e){T(`refused:${t}`,e.length?e:null),h()}var Sc=3e4;function ze({pieces:t}){return(t??[]).map(({color:e,shape:n,background:s})=>`${e} ${n} ${s}`).join()}async function Wr({game:t,board:e,madeAt:n},s){if(!e||Math.abs(Date.now()-n)<Sc)return;let{players:o,you:i}=await lt(t,{token:s}),a=o.find(({username:c})=>c===i)?.boards?.[e.number-1];if(!(a&&ze(a)===e.deal))throw new F(409,[{code:"board_replaced",detail:"That board has since been replac\
ed."}])}var Ac=3e3,Xe={username:"",token:""},eo=new Set,no=new Map;Lt("outbox:",()=>{h(),setTimeout(Fr,Ac)});function jr(t){Xe=t,Fr()}function pe(t,e){return T(Ke(t),{...e,key:Zs(),madeAt:Date.now()}),h(),Gr(Ke(t),Xe)}function de(t){return so(Ke(t))}function _n(){let t=Ks(Ke(""));return{count:t.length,stored:t.every(Lr)}}function he(t,e,n){e.aborted||(no.set(t,n),e.addEventListener("abort",()=>no.delete(t)))}
function Fr(){for(let t of Ks(Ke("")))Gr(t,Xe)}async function Gr(t,{username:e,token:n}){let s=so(t);if(!s||eo.has(n+s.key))return;let o=()=>so(t)?.key===s.key,i=async()=>{if(await Wr(s,n),!o())throw new DOMException("It was replaced, or sent by another tab.","AbortError")};eo.add(n+s.key);try{let a=await Xs(s.game+s.route,s.body,{key:s.key,token:n,insist:!0,beforeAttempt:i}),c=e===Xe.username&&no.
get(s.game);o()&&T(t,null),c?c(a):Q(null)}catch(a){if(!(a instanceof F)||a.status===401||!o())return;T(t,null),Ur(e,s,a),Q(null)}finally{eo.delete(n+s.key),h()}}function Ke(t){return`outbox:${Xe.username}:${t}`}function so(t){return S(t,null)}var Oc={Edge:/Edg/,Opera:/OPR/,"Samsung Internet":/SamsungBrowser/,Firefox:/Firefox|FxiOS/,Chrome:/Chrome|CriOS/,Safari:/Safari/},Vc={iPhone:/iPhone/,iPad:/iPad/,Android:/Android/,ChromeOS:/CrOS/,Windows:/Windows/,Mac:/Mac/,Linux:/Linux/};function Gt(){return[zr(Oc)??"A browser",zr(Vc)].filter(Boolean).join(" on ")}function zr(t){return Object.keys(t).find(e=>t[e].test(navigator.userAgent))}var Sn={token:""},d=null,Tn=new AbortController,oo;async function kt(){Tn.abort();let{signal:t}=Tn=new AbortController,e=st(),n=e?await $("me/",{token:e}).catch(Z(401)):null;t.aborted||(d=n,jr({username:d?.username??"",token:e}),d&&dt("me/events/",{after:d.last_event,signal:t},Q),Q(null),h())}async function xt(){st()||(oo??=On(y("guests/",{token_name:Gt()},Sn)).finally(()=>oo=void 0)),await oo}function An(t){
return On(y("tokens/",{...t,name:Gt()},Sn))}function Kr(t){return d?.guest?Ze(t):On(y("players/",{...t,token_name:Gt()},Sn))}async function Ze(t){await y("me/password/",t),await kt()}function Xr(t){return On(y("password-resets/finish/",{...t,name:Gt()},Sn))}async function Zr(){await y("me/sign-out-others/"),await kt()}async function Jr(){Tn.abort(),await J("tokens/current/").catch(Z(401)),je(null),
await kt()}async function Qr(t){let{display_name:e}=await y("me/profile/",{display_name:t});return await kt(),e}async function ti(t){await $("me/"),Tn.abort();try{await y("me/delete/",{password:t}).catch(Z(401)),je(null)}finally{await kt()}}async function On(t){je((await t).token),await kt()}var ei={ms:350,px:24},ro=[];function si(){let t={capture:!0};addEventListener("pointerdown",Lc,t),addEventListener("click",e=>Pc(e)&&ni(e),t),addEventListener("keydown",e=>Nc(e)&&ni(e),t)}function Lc(t){let e=`[data-quick=any], [data-quick="${t.pointerType}"]`,n=t.target instanceof Element?t.target.closest(e):null;ro=[{press:t,quickArea:n},...ro.slice(0,1)]}function Pc(t){let[e,n]=ro;return!t.detail||
!n||e.quickArea&&e.quickArea===n.quickArea?!1:e.press.pointerType==="touch"?Ec(n.press,e.press):t.detail>1}function Ec(t,e){let n=Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY);return e.timeStamp-t.timeStamp<ei.ms&&n<ei.px}function Nc(t){return t.repeat&&t.key==="Enter"&&!(t.target instanceof HTMLTextAreaElement)}function ni(t){t.preventDefault(),t.stopImmediatePropagation()}var Je=null,ri,oi=new AbortController;function ii(t){return ri=t,addEventListener("popstate",ot),addEventListener("click",Ic),ot()}async function C(t,{replace:e=!1}={}){history[e?"replaceState":"pushState"](null,"",t),await ot(),scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})}async function ot(){oi.abort();let{signal:t}=oi=new AbortController,e=await ri(location.pathname,t);
t.aborted||(Je=e,dispatchEvent(new Event("visited")),h())}function Ic(t){let e=t.target instanceof Element?t.target.closest("a"):null;!e||e.origin!==location.origin||/^\/(api|admin)\//.test(e.pathname)||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey||(t.preventDefault(),C(e.href,{replace:e.href===location.href}))}var A=class t{#t;#e;#n=!1;#s=!1;onChange=()=>{};static async load(e,{signal:n,concerns:s=()=>!0,isCurrent:o=()=>!0}){let i,a=!1;return ue(n,c=>{c&&!c.some(s)||(a=!0,i?.refresh())}),i=new t(await e(),e,o),a&&i.refresh(),i}constructor(e,n,s){this.value=e,this.#t=n,this.#e=s}accept(e){let n=this.value;this.#e(e,n)&&(this.value=e,this.onChange(e,n),h())}async refresh(){if(this.#s=!0,!this.#n){for(this.#n=
!0;this.#s;)this.#s=!1,await this.#t().then(e=>this.accept(e),O);this.#n=!1}}};var L=class t{#t;static async load(e,{signal:n,concerns:s}){let o={pages:1};return new t(await A.load(()=>Rc(e,o.pages,n),{signal:n,concerns:s}),o)}constructor(e,n){this.live=e,this.#t=n}get rows(){return this.live.value.rows}get hasMore(){return this.live.value.hasMore}readMore(){return this.#t.pages++,this.live.refresh()}};async function Rc(t,e,n){let s=await lt(t,{signal:n}),o=[...s.results];for(let i=1;i<
e&&s.next;i++)s=await lt(t.split("?")[0]+new URL(s.next).search,{signal:n}),o.push(...s.results);return{rows:o,hasMore:!!s.next}}var Vn={title:"",body:"",yes:""};async function B(t){Vn=t,h(),await Promise.resolve(),zt().returnValue="",zt().showModal();let e=new AbortController;for(let n of["popstate","visited"])addEventListener(n,()=>zt().close(),{signal:e.signal});return await new Promise(n=>zt().addEventListener("close",n,{once:!0})),e.abort(),zt().returnValue==="yes"}function zt(){return document.querySelector("dialog")}
function ai(){return r`
    <dialog aria-labelledby="question">
      <div class="stack">
        <h2 id="question">${Vn.title}</h2>
        <div>${Vn.body}</div>
        <div class="row end">
          <button class="button" @click=${()=>zt().close()}>Go back</button>
          <button class="button primary" @click=${()=>zt().close("yes")}>${Vn.yes}</button>
        </div>
      </div>
    </dialog>
  `}function m(t){return e=>{li(e.currentTarget,t).catch(O)}}function N(t){return e=>{e.preventDefault();let n=e.currentTarget,s=n.querySelector("[role=alert]"),o=Object.fromEntries([...new FormData(n)].map(([i,a])=>[i,String(a)]));s.textContent="",li(n,()=>t(o)).catch(i=>s.textContent=ct(i))}}var I=r`<p class="form-problem" role="alert"></p>`;async function li(t,e){if(!t.hasAttribute("aria-busy")){t.
setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy"),h()}}}function P(t,e,n,s){let o=i=>r`
    <label>
      <input type="radio" name=${t} .checked=${i===n} @change=${()=>(s(i),h())} />
      <span>${e[i]}</span>
    </label>
  `;return r`
    <fieldset class="choice-row">
      <legend>${t}</legend>
      <div>${Object.keys(e).map(o)}</div>
    </fieldset>
  `}function H(t,{name:e,type:n="text",autocomplete:s}){return r`
    <label class="field">
      <span>${t}</span>
      <input name=${e} type=${n} autocomplete=${s} autocapitalize="none" spellcheck="false" required />
    </label>
  `}function Y(t){return t.hasMore?r`<button class="button" @click=${m(()=>t.readMore())}>Show more</button>`:l}var Bc=/^(deleted|removed)-[0-9a-f]{12}$/;function io(t){return`/players/${encodeURIComponent(t)}`}function tt(t,e=g(t)){let n=r`<bdi>${e}</bdi>`;return Bc.test(t.username)?n:r`<a class="player" href=${io(t.username)}>${n}</a>`}async function ci(t){await B({title:`Block ${g(t)}?`,body:"Their invitations are declined, and they can neither invite you nor accept an open invitation of yours.",yes:"Block"})&&(await y("me/blocks/",{username:t.username}),_({text:`${g(t)} is blocked.`,link:{href:"/account",label:"Blocked players"}}),await C("/"))}function ui(t){return t.rows.length?r`
    <section class="panel stack" aria-labelledby="blocks">
      <h2 id="blocks">Blocked players</h2>
      <ul class="action-list">
        ${t.rows.map(e=>Cc(e,t))}
      </ul>
      ${Y(t)}
    </section>
  `:l}function Cc(t,e){let n=async()=>{await J(`me/blocks/${encodeURIComponent(t.username)}/`),await e.live.refresh()};return r`
    <li>
      <span><b>${tt(t)}</b> <small>${t.username}</small></span>
      <button class="button" aria-label="Unblock ${g(t)}" @click=${m(n)}>Unblock</button>
    </li>
  `}function mi(t){return r`
    <section class="panel stack" aria-labelledby="devices">
      <h2 id="devices">Your devices</h2>
      <ul class="action-list">
        ${t.rows.map(e=>Mc(e,t))}
      </ul>
      ${Y(t)}
      ${t.rows.length>1?r`<button class="button" @click=${m(Uc)}>Sign out everywhere else</button>`:l}
    </section>
  `}function Mc({id:t,name:e,created_at:n,current:s,by_link:o},i){let a=e||(s?Gt():"Unnamed device"),c=async()=>{await J(`tokens/${t}/`),await i.live.refresh()};return r`
    <li>
      <span><b>${a}</b> <small>Signed in ${o?"by link, ":""}${j(n)}</small></span>
      ${s?r`<span class="tag">This device</span>`:r`<button class="button" aria-label="Remove ${a}" @click=${m(c)}>Remove</button>`}
    </li>
  `}async function Uc(){await B({title:"Sign out everywhere else?",body:"Your other devices and scripts are signed out.",yes:"Sign them out"})&&(await Zr(),_({text:"Only this device is signed in now."}))}var Ln="You are a guest, known to this browser alone. Safari, and any browser on an iPhone or iPad, may forget you after 7 days away.";function Pn(){return!d||d.has_password||d.managed?"":d.guest?"You are a guest, with no password to come back with, so you would lose your games.":`You have no password to come back to ${g(d)} with, and a link works only once.`}async function fe(){let t=Pn();return!t||B({title:"Leave your games behind?",body:t,yes:"Leave them"})}function ge(){let t=Pn();return t?r`<p class="hold">${t} <a href="/account">Set a password first</a>.</p>`:
l}async function En(t,e){let n=st(),s=await fetch(Fe+t,{headers:n?{Authorization:`Bearer ${n}`}:{}});if(!s.ok)throw new F(s.status,(await s.json()).errors);let o=URL.createObjectURL(await s.blob());Object.assign(document.createElement("a"),{href:o,download:e}).click(),URL.revokeObjectURL(o)}var pi="You concede your matches, and leave your events. Your name, e-mail address, devices and webhooks are removed. Your opponents keep their results, against “Deleted player”. The words of rulings stay as they were written.";function di(t){let e=t.display_name===t.username?"":t.display_name;return r`
    <form class="panel stack" aria-labelledby="profile" @submit=${N(qc)}>
      <h2 id="profile">Your profile</h2>
      <a class="button" href=${io(t.username)}>See your rating and results</a>
      <label class="field">
        <span>Name that others see</span>
        <input
          name="display_name"
          value=${e}
          placeholder=${t.username}
          maxlength="80"
          autocomplete="nickname"
        />
      </label>
      ${I}
      <button class="button">Save name</button>
    </form>
  `}function hi(t){let e=()=>En("me/export/",`hapwhite-${t.username}.json`),n={name:"password",type:"password",autocomplete:"current-password"};return r`
    <section class="panel stack" aria-labelledby="own-data">
      <h2 id="own-data">Your data</h2>
      <button class="button" @click=${m(e)}>Download all your games</button>
      <details>
        <summary>Delete your account</summary>
        <form class="stack" @submit=${N(Hc)}>
          <p class="quiet">${pi}</p>
          ${t.has_password?H("Confirm with your password",n):l} ${I}
          <button class="button">Delete my account</button>
        </form>
      </details>
    </section>
  `}async function qc({display_name:t}){let e=await Qr(t);_({text:`Others now see you as ${e}.`})}async function Hc({password:t}){let e=`${pi} This cannot be undone.`;await B({title:"Delete your account?",body:e,yes:"Delete"})&&(await ti(t),await C("/"),_({text:"Your account is deleted."}))}function Kt(){let t=new URLSearchParams(location.search).get("next")??"";return C(/^(\/[-\w]+)+\/?$/.test(t)?t:"/",{replace:!0})}async function fi(t){let e=await y("sign-in-links/look/",{link:t},{token:""});e.used&&d?.username===e.player.username&&await Kt();let n=!1,s=async()=>{await fe()&&(await An({link:t}),history.replaceState(null,"",location.pathname+location.search),d?.managed?await Kt():n=!0)};return{title:()=>"Sign in",view:()=>e.used?Wc(e):n&&d?Yc(d):Dc(e,s)}}function Dc({player:t,removes_password:e},n){return r`
    <form class="panel stack narrow" @submit=${N(n)}>
      <h1>Are you ${g(t)}?</h1>
      <p>This link works once, so use it on the device that you will play on. If it is not yours, pass it on unused.</p>
      ${e?r`<p>It removes the account’s password, and you can then choose a new one.</p>`:l}
      ${d?.has_password?r`<p>This browser is now signed in as ${g(d)}.</p>`:ge()}
      ${I}
      <button class="button primary">Sign in as ${g(t)}</button>
    </form>
  `}function Yc(t){let e=N(async({password:n})=>{await Ze({password:n}),_({text:`Saved. You can now sign in as ${t.username} on any device.`}),await Kt()});return r`
    <form class="panel stack narrow" @submit=${e}>
      <h1>You are in, ${g(t)}</h1>
      <p>A password lets you play on a second device, and come back if this one forgets you.</p>
      <label class="field">
        <span>Your username</span>
        <input value=${t.username} autocomplete="username" readonly />
      </label>
      ${H("Choose a password",{name:"password",type:"password",autocomplete:"new-password"})} ${I}
      <button class="button primary">Save password</button>
      <button class="button" type="button" @click=${m(Kt)}>Not now</button>
    </form>
  `}function Wc({player:t}){return r`
    <div class="panel stack narrow">
      <h1>This link has been used</h1>
      <p>Someone has signed in as ${g(t)} since it was made, and a link works only once.</p>
      <p>If that was you, go on in that browser. There you can set a password, which works on any device.</p>
      <p>If it was not, ask whoever sent the link for a new one. That signs everyone else out.</p>
      <a class="button" href="/sign-in${location.search}">Sign in with a password</a>
    </div>
  `}var jc=r`<a href="/reset-password">Forgot your password?</a>`;function $e(){let t=location.pathname;return t==="/"||t.startsWith("/sign-in")?"/sign-in":`/sign-in?next=${encodeURIComponent(t)}`}async function we(){let t="";try{if(location.hash.length>1)return await fi(location.hash.slice(1))}catch(i){t=ct(i),history.replaceState(null,"",location.pathname+location.search)}let e=new URLSearchParams(location.
search).has("new")?"up":"in",n=()=>e==="in"||!d?.guest,s=N(async({username:i,password:a})=>{n()&&!await fe()||(await(e==="in"?An:Kr)({username:i.trim(),password:a}),await Kt())});return{title:()=>"Sign in",view:()=>r`
    <form class="panel stack narrow" @submit=${s}>
      <h1>${e==="in"?"Welcome back":"Take a name"}</h1>
      ${t?r`<p class="form-problem">${t}</p>`:l}
      ${P("Account",{in:"I have one",up:"I am new here"},e,i=>e=i)}
      ${H("Username",{name:"username",autocomplete:"username"})}
      ${H("Password",{name:"password",type:"password",autocomplete:e==="in"?"current-password":"new-password"})}
      ${n()?ge():l} ${I}
      <button class="button primary">${e==="in"?"Sign in":"Create account"}</button>
      <p class="quiet">${e==="in"?jc:"An account gets a rating, and works on any device."}</p>
    </form>
  `}}async function gi(t){if(!d)return we(t);let e={signal:t.signal,concerns:()=>!1},[n,s]=await Promise.all([L.load("tokens/",e),L.load("me/blocks/",e)]);return{title:()=>"Your account",view:()=>d?Fc(d,n,s):l}}function Fc(t,e,n){return r`
    <div class="stack narrow">
      <h1>${g(t)}</h1>
      ${di(t)}
      <section class="panel stack" aria-labelledby="notices">
        <h2 id="notices">Never miss your turn</h2>
        <a class="button" href="/notices">Choose your notices</a>
      </section>
      ${t.managed?l:Gc(t)} ${mi(e)} ${ui(n)}
      ${hi(t)}
      <div class="row">
        ${t.guest?r`<a class="button" href="/sign-in">I already have an account</a>`:l}
        <button class="button" @click=${m(Zc)}>Sign out</button>
      </div>
    </div>
  `}function Gc(t){return r`
    <form class="panel stack" @submit=${N(Xc)}>
      ${t.guest?zc:Kc(t)} ${I}
      <button class="button primary">${t.guest?"Create account":"Save password"}</button>
    </form>
  `}var zc=r`
  <h2>Keep your games</h2>
  <p class="quiet">${Ln} A name and a password keep your games, and get you a rating.</p>
  ${H("Username",{name:"username",autocomplete:"username"})}
  ${H("Password",{name:"password",type:"password",autocomplete:"new-password"})}
`;function Kc(t){let e={name:"old_password",type:"password",autocomplete:"current-password"};return r`
    <h2>${t.has_password?"Change your password":"Set a password"}</h2>
    <p class="quiet">Your username is <b>${t.username}</b>. A new password signs out your other devices.</p>
    ${t.has_password?H("Old password",e):l}
    ${H("New password",{name:"password",type:"password",autocomplete:"new-password"})}
  `}async function Xc({username:t,password:e,old_password:n}){await Ze({password:e,username:t?.trim(),old_password:n}),_({text:"Saved. You can now sign in with this password on any device."}),await C("/")}async function Zc(){let t=[_n().count&&"A move of yours has not reached the server, and may have to wait until you sign in here again.",Pn()].filter(Boolean);t.length&&!await B({title:"Sign out?",
body:t.join(" "),yes:"Sign out"})||(await Jr(),await C("/"))}var Jc="An organizer, or whoever runs this server, can give you a sign-in link.";async function $i({signal:t}){let e=location.hash.slice(1),n=e?"Choose a new password":"Forgot your password?",s=e?tu(e):Qc((await $("password-resets/",{signal:t})).offered);return{title:()=>n,view:()=>r`<div class="panel stack narrow">
        <h1>${n}</h1>
        ${s()}
      </div>`}}function Qc(t){let e=t?"":"This server sends no e-mail.",n=N(async o=>{await y("password-resets/",{address:o.address},{token:""}),e="If an account has confirmed that address, a link is on its way. It works for an hour."}),s=r`
    <form class="stack" @submit=${n}>
      ${H("E-mail address",{name:"address",type:"email",autocomplete:"email"})} ${I}
      <button class="button primary">Mail me a link</button>
    </form>
  `;return()=>r`${e?r`<p role="status">${e}</p>`:s}
      <p class="quiet">${Jc}</p>`}function tu(t){let e=N(async({password:n})=>{await fe()&&(await Xr({code:t,password:n}),_({text:`Saved. You are signed in as ${d?.username}, and your other devices are signed out.`}),await C("/",{replace:!0}))});return()=>r`
    <form class="stack" @submit=${e}>
      ${H("New password",{name:"password",type:"password",autocomplete:"new-password"})} ${ge()}
      ${I}
      <button class="button primary">Save password</button>
      <a href="/reset-password">Ask for a new link</a>
    </form>
  `}var Qe={red:"M0-.3a.3.3 0 1 0 0 .6a.3.3 0 1 0 0-.6z",blue:"M-.42-.12h.84v.24h-.84z",yellow:"M0-.4L.38.28H-.38z",green:"M-.11-.4h.22v.29h.29v.22H.11V.4h-.22V.11H-.4v-.22h.29z",purple:"M0-.44L.44 0L0 .44L-.44 0zM0-.18L-.18 0L0 .18L.18 0z",orange:"M-.3-.34h.2v.68h-.2zM.1-.34h.2v.68H.1z",teal:"M-.42-.14l.16-.16L0-.02l.26-.28l.16.16L0 .32z"},be={bonus:{name:"Bonus",effect:"Claim it before it fades, for\
 2 points.",icon:"M0-.66l.2.42l.45.06l-.33.32l.08.45L0 .37l-.4.22l.08-.45l-.33-.32l.45-.06z"},dual:{name:"Dual",effect:"Pick it to claim both its colors at once.",icon:""},extra_turn:{name:"Extra turn",effect:"Claim it or a neighbor, for one more turn.",icon:"M-.4-.55h.8v.2L.1 0l.3.35v.2h-.8v-.2L-.1 0l-.3-.35z"},randomizer:{name:"Randomizer",effect:"Claiming it or a neighbor shuffles the board.",icon:"\
M-.55-.34H.15v-.24L.6-.24L.15.08v-.22h-.7zM.55.18h-.7v-.22L-.6.28l.45.32V.38h.7z"},brown:{name:"Brown",effect:"Keep away: a dye that reaches it or a neighbor fails, and you lose ground.",icon:"M-.34-.52L0-.18l.34-.34l.18.18L.18 0l.34.34l-.18.18L0 .18l-.34.34l-.18-.18L-.18 0l-.34-.34z"}};function ye({kind:t,turns:e,colors:n=[]},s){return t==="dual"?wi(n):E`
    <g class="special ${t}">
      <circle r=".82" /><path d=${be[t].icon} />
      ${e?E`<g class="turns" transform="translate(.72 -.72) scale(.05)"><circle r="11" /><text y="6">${e}</text></g>`:l}
      ${s?eu(s):l}
    </g>
  `}function eu(t){return E`
    <g class="chip ${t}" transform="translate(-.7 .7) scale(.8)">
      <circle r=".6" /><path class="symbol" d=${Qe[t]} />
    </g>
  `}function wi(t){let e=(n,s)=>E`
    <path class="half ${n}" d="M0-.9a.9.9 0 0 ${s} 0 1.8z" />
    <path class="symbol" d=${Qe[n]} transform="translate(${s?.45:-.45} 0) scale(.75)" />
  `;return E`<g class="dual"><circle r="1" />${t.map(e)}</g>`}function tn(t){return r`<svg class="cell-icon" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">${t}</svg>`}function Nn(t){let[e]=t;return tn(t.length>1?wi(t):E`<g class="chip ${e}" transform="scale(1.8)"><circle r=".55" /><path class="symbol" d=${Qe[e]} /></g>`)}var nu={novice:["bonus"],intermediate:["bonus","dual","extra_turn","randomizer"],expert:["bonus","dual","extra_turn","randomizer","brown"]};function Pt(t){let e=n=>r`
    <li>
      ${tn(ye({kind:n,colors:["red","yellow"]}))}
      <span><b>${be[n].name}.</b> ${be[n].effect}</span>
    </li>
  `;return r`
    <p>
      The board is patchwork, and your area has the white stitching. <b>Dye it the color of a neighbor</b>, and it takes
      in every cell of that color that it touches. Bring the whole cloth to one color before the turns run out.
    </p>
    <ul class="legend">
      ${nu[t].map(e)}
    </ul>
    <p class="quiet">
      The number on a special cell is the turns it will stay. Randomize gives the rest of the board new colors, for a
      turn and 2 points.
    </p>
  `}function K({phase:t}){return t==="registering"||t==="running"}function ao(t){let e="format"in t?su(t):`Isinglass, ${t.level}`,n=yi(t);if(!n)return`${e} · ${b(t.entrant_count,"player")}`;let s=t.entrant_count-n;return`${e} · ${Math.min(t.entrant_count,n)} of ${n} places taken${s>0?`, ${s} waiting`:""}`}function su({format:t,best_of:e,final_best_of:n}){let s=n&&n!==e?`, final best of ${n}`:"";return`${V(
t)}${e>1?`, best of ${e}`:""}${s}`}function bi(t){return t.entrant_count>=(yi(t)??1/0)}function yi(t){return"format"in t&&t.phase==="registering"?t.max_entrants:null}function ou(t){let e="format"in t&&t.phase==="registering"&&!t.start_problem&&t.starts_at;return e?j(e):V(t.phase)}function en(t){return{href:`/${"format"in t?"tournaments":"contests"}/${t.slug}`,title:t.name,note:ao(t),status:ou(t),urgent:K(
t)}}function In(t,{status:e,takesEntries:n,action:s}){let{name:o,description:i,signup:a,season:c}=t.view;return r`
    <header class="banner ${"format"in t.view?"duel":"puzzle"}">
      <div>
        <p>${ao(t.view)}${c?r` · <a href="/seasons/${c}">Season’s table</a>`:l}</p>
        <h1 class="display">${o}</h1>
        <p class="status" aria-live="polite">${e}</p>
      </div>
      ${t.isEntered?s:a&&n?ru(t):l}
    </header>
    ${i?r`<p class="panel description" dir="auto">${i}</p>`:l}
  `}function ru(t){if(!d)return r`<a class="button large primary" href=${$e()}>Sign in to enter</a>`;let e=bi(t.view)?"Join the waiting list":"Enter";return r`<button class="button large primary" @click=${m(()=>t.enter())}>${e}</button>`}function vi(t){return!t.isEntered||!K(t.view)?l:r`<button class="button subtle" @click=${m(()=>t.withdraw())}>Withdraw</button>`}var iu=1e3,ve=class t{#t;static async open(e,n,s){let o={signal:n,concerns:()=>!1},i=await A.load(s,o),a=new t(e,i,await L.load(`${e}standings/`,o));return dt(`${e}events/`,{after:i.value.last_event,signal:n},async()=>{await a.#e(),await z(iu,n)}),a}constructor(e,n,s){this.path=e,this.#t=n,this.standings=s}get view(){return this.#t.value}get isEntered(){return!!(this.view.you&&!this.view.you.withdrawn)}async enter(){
await y(`${this.path}entrants/`),await this.#e()}async checkIn(){await y(`tournaments/${this.view.slug}/check-in/`),await this.#e()}async withdraw(){let e=au(this.view);await B({title:`Withdraw from ${this.view.name}?`,body:e,yes:"Withdraw"})&&(await y(`${this.path}entrants/${encodeURIComponent(this.view.you?.username??"")}/withdraw/`),await this.#e())}#e(){return Promise.all([this.#t.refresh(),this.
standings.live.refresh()])}};function au(t){return t.phase==="registering"?"Your name is struck from the list, and your place may go to someone else.":"takes_late_entries"in t&&!t.takes_late_entries?"A match that is under way goes to your opponent, and you cannot come back.":"A match that is under way goes to your opponent. Only an organizer can bring you back."}function ut(t,e,n){if(!t.rows.length)return r`<p class="quiet">${n}</p>`;let[s]=Object.values(e),o=i=>r`
    <tr aria-current=${i.username===d?.username}>
      <td><span class="rank ${s?.(i)?`rank-${i.rank}`:""}">${i.rank||"–"}</span></td>
      <th scope="row">
        ${tt(i)} ${i.withdrawn?r`<small>withdrew</small>`:l}
        ${"provisional"in i&&i.provisional?r`<small>provisional</small>`:l}
      </th>
      ${Object.values(e).map(a=>r`<td>${a(i)??"–"}</td>`)}
    </tr>
  `;return r`
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Rank</span></th>
          <th scope="col">Player</th>
          ${Object.keys(e).map(i=>r`<th scope="col">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${t.rows.map(o)}
      </tbody>
    </table>
    ${Y(t)}
  `}var lu=5e3;async function ki({id:t,signal:e}){let n=await ve.open(`isinglass/contests/${t}/`,e,()=>$(`isinglass/contests/${t}/`,{signal:e}));M(lu,e,()=>K(n.view)&&n.standings.live.refresh());let s={Score:i=>i.score,Attempt:i=>pu(i,n.view)};return{title:()=>n.view.name,view:()=>r`
    ${In(n,{status:mu(n),takesEntries:lo(n.view),action:du(n)})}
    ${uu(n)}
    <div class="columns top">
      <section class="panel stack">
        <h2>Standings</h2>
        ${cu(n,ut(n.standings,s,"Nobody has entered yet."))}
      </section>
      <section class="panel stack">
        <h2>One attempt each, at the same five boards</h2>
        ${Pt(n.view.level??"expert")}
      </section>
    </div>
  `}}function cu({view:t,standings:e},n){if(!t.hide_scores||!K(t))return n;let s=r`<p class="quiet">Until the contest closes, each player sees only their own score.</p>`;return e.rows[0]?.rank?r`${s}
    <details>
      <summary>Show all scores, as an organizer</summary>
      ${n}
    </details>`:r`${s}${n}`}function lo(t){return K(t)&&!(t.bar_guests&&d?.guest)}function uu({view:t,isEntered:e}){return lo(t)||!K(t)||t.your_session||!(t.signup||e)?l:r`<p class="panel">
    This contest is not open to guests. <a href="/account">Choose a username and a password</a> to take part.
  </p>`}function mu({view:t,standings:e}){if(K(t))return t.closes_at?r`Closes in ${D(t.closes_at)}`:"Open";let n=e.rows.find(({username:s})=>s===t.winner);return n?`Won by ${g(n)}`:"Closed"}function pu({grade:t,phase:e,session:n},s){let o=e==="abandoned"&&!K(s)?"Unfinished":V(t??e??"not begun");return n?r`<a href="/isinglass/${n}">${o}</a>`:o}function du(t){let{your_session:e}=t.view;return e?r`<a class="button large primary" href="/isinglass/${e}">Go to your attempt</a>`:
lo(t.view)?r`<button class="button large primary" @click=${m(()=>hu(t))}>Begin your attempt</button>`:l}async function hu(t){await B({title:"Begin your attempt?",body:"You have one attempt. It is not timed, but must be finished before the contest closes.",yes:"Begin"})&&await C(`/isinglass/${(await y(`isinglass/contests/${t.view.slug}/sessions/`)).id}`)}function et(t,e){return t.length?r`<ul class="link-list">
    ${t.map(fu)}
  </ul>`:r`<p class="quiet">${e}</p>`}function fu({href:t,title:e,note:n,status:s,urgent:o}){return r`
    <li>
      <a href=${t}>
        <span><b>${e}</b> <small>${n}</small></span>
        <span class="tag ${o?"urgent":""}">${s}</span>
      </a>
    </li>
  `}var gu=3e4;async function xi({id:t,signal:e}){let n={signal:e,concerns:()=>!1},[s,o]=await Promise.all([A.load(()=>$(`seasons/${t}/`,{signal:e}),n),L.load(`seasons/${t}/standings/`,n)]);M(gu,e,()=>Promise.all([s.refresh(),o.live.refresh()]));function i(){let{name:a,points:c,events:u}=s.value,p=u.filter(({phase:f})=>f==="finished"),w=u.filter(({ended_at:f})=>!f);return r`
      <header class="page-head">
        <h1 dir="auto">${a}</h1>
        <p class="quiet">Points by place: ${c.join(", ")}. ${Ti(s.value)}.</p>
      </header>
      <section class="panel stack">
        <h2>Table</h2>
        <div class="season-table" role="region" aria-label="The season's table" tabindex="0">
          ${ut(o,$u(p),"An event gives its points when it finishes.")}
        </div>
        ${p.some(f=>!f.public)?r`<p class="quiet">This includes private events. The public table leaves them out.</p>`:l}
      </section>
      <div class="columns top">
        <section class="panel stack">
          <h2>Coming events</h2>
          ${et(w.map(wu),"None is planned yet.")}
        </section>
        <section class="panel stack">
          <h2>Played</h2>
          ${et(p.map(bu),"None has finished yet.")}
        </section>
      </div>
    `}return{title:()=>s.value.name,view:i}}function _i(t){return{href:`/seasons/${t.slug}`,title:t.name,note:Ti(t),status:"Table"}}function Ti({best_events:t}){return t?`Only a player's best ${b(t,"event")} will count`:"Every event counts"}function $u(t){let e={Points:n=>n.points};return t.forEach((n,s)=>{e[`#${s+1}`]=o=>{let i=o.events.find(({kind:a,slug:c})=>a===n.kind&&c===n.slug);return i&&(i.
counts?i.points:r`<small>(${i.points})</small>`)}}),e}function Si({kind:t,slug:e,name:n}){return{href:`/${t}s/${e}`,title:n,note:t==="contest"?"Isinglass":"Hap & White"}}function wu(t){let e=t.starts_at?j(t.starts_at):t.signup?"Open to enter":"Not started";return{...Si(t),status:t.phase==="running"?"Under way":e,urgent:!0}}function bu(t,e){return{...Si(t),status:`#${e+1}`}}async function Ai({signal:t}){let[e,n,s]=await Promise.all([L.load("tournaments/",{signal:t}),L.load("isinglass/contests/",{signal:t}),L.load("seasons/",{signal:t})]);return{title:()=>"Events",view:()=>r`
      <header class="page-head">
        <h1>Events</h1>
        <p class="quiet">Organizers set these up in <a href="/admin/">the admin</a>. Anyone may follow them live.</p>
      </header>
      ${s.rows.length?co("Seasons",s,_i):l}
      <div class="columns">
        ${co("Hap & White tournaments",e,en)}
        ${co("Isinglass contests",n,en)}
      </div>
    `}}function co(t,e,n){return r`
    <section class="panel stack">
      <h2>${t}</h2>
      ${et(e.rows.map(n),"There are none yet.")} ${Y(e)}
    </section>
  `}var Rn={novice:"Novice",intermediate:"Intermediate",expert:"Expert"};function Bn(){return S("isinglass",{level:"novice",tiling:"hex",outline:"hexagon"})}async function Cn({level:t,tiling:e,outline:n}){await xt();let s=await y("isinglass/sessions/",{level:t,tiling:e,outline:n});await C(`/isinglass/${s.id}`)}async function Et(t,e={}){await xt();let n=await y(`isinglass/sessions/${t}/retry/`,e);await C(
`/isinglass/${n.id}`)}var yu={Rating:t=>t.rating.toFixed(1),Won:t=>t.wins,Lost:t=>t.losses},vu={Score:t=>t.score,Grade:t=>V(t.grade??"")},ku=r`<p class="hold">
  You play as a guest, and guests are not ranked. <a href="/account">Take a name</a> to join these lists.
</p>`;async function Vi({signal:t}){let e={bots:"false",level:S("leaderboard-level",Bn().level)},n=await Oi(e,t);async function s(i){let a=e={...e,...i};i.level&&T("leaderboard-level",i.level);let c=await Oi(a,t).catch(O);c&&a===e&&(n=c),h()}return{title:()=>"Leaderboards",view:()=>r`
    <header class="row spread">
      <h1>Leaderboards</h1>
      ${P("Players",{false:"People",true:"Bots"},e.bots,i=>s({bots:i}))}
    </header>
    ${d?.guest?ku:l}
    <div class="columns">
      <section class="panel stack">
        <h2>Hap & White</h2>
        ${ut(n.ratings,yu,"Nobody is rated yet.")}
        <small class="quiet"
          >Public matches between two accounts are rated. Those of guests and of the house are not.</small
        >
        <small class="quiet"
          >A rating is provisional, and ranks below the rest, until it rests on three opponents.</small
        >
      </section>
      <section class="panel stack">
        <h2>Isinglass</h2>
        ${P("Level",Rn,e.level,i=>s({level:i}))}
        ${ut(n.scores,vu,"Nobody has a score at this level yet.")}
        <small class="quiet">Each account’s best session. Of equal scores, the earlier ranks higher.</small>
      </section>
    </div>
  `}}async function Oi({bots:t,level:e},n){let[s,o]=await Promise.all([L.load(`leaderboards/hap-and-white/?bots=${t}`,{signal:n}),L.load(`leaderboards/isinglass/?bots=${t}&level=${e}`,{signal:n})]);return{ratings:s,scores:o}}function Mn(t,e){let{players:n,display_names:s,match:o,matches:i,winner:a,decided:c,score:u,overturned:p,advanced:w}=t,f=pt=>`/matches/${pt}${e?"/watch":""}`,v=pt=>Object.hasOwn(s,pt)?s[pt]:pt,k=pt=>{let ae=n[pt];if(!ae)return r`<span class="out">${c?"Bye":"To be decided"}</span>`;let Ns=ae===a;return r`
      <span class=${Vt({won:Ns,out:c&&!Ns})}>
        <bdi>${v(ae)}</bdi>${Ns?r`<i role="img" aria-label="won">✓</i>`:l}
        ${u?r`<b>${u[pt]}</b>`:l}
      </span>
    `},U=r`<em
    >Overturned late: it goes on as if <bdi>${w?v(w):"neither"}</bdi> won</em
  >`,W=r`${k(0)}${k(1)}${p?U:l}`,yt=Vt({pairing:!0,mine:d&&n.includes(d.username)});if(!o)return r`<div class=${yt}>${W}</div>`;let ie=c?l:r`<small>live</small>`;if(i.length===1)return r`<a class=${yt} href=${f(o)}>${W}${ie}</a>`;let sc=i.map((pt,ae)=>r`${ae?" · ":""}<a href=${f(pt)}>Match&nbsp;${ae+1}</a>`);return r`<div class=${yt}>${W}<em>${sc}</em>${ie}</div>`}var xu={winners:"Bracket",losers:"Losers’ side",finals:"Finals",third_place:"Third place"};function Li(t,e){return Object.entries(xu).map(([n,s])=>{let o=t.filter(a=>a.side===n&&a.tables.some(Boolean));if(!o.length)return l;let i=o.map((a,c)=>_u(a,o[c+1],e));return r`<section class="panel bracket" aria-label=${s} tabindex="0">${i}</section>`})}function _u({title:t,tables:e},n,s){let o=i=>r`<li class=${Vt(
{vacant:!i?.players.length})}>
      ${i?Mn(i,s):l}
    </li>`;return r`
    <div class=${Vt({straight:n?.tables.length===e.length})}>
      <h3>${t}</h3>
      <ol>
        ${e.map(o)}
      </ol>
    </div>
  `}var Un=class{#t;#e;#n=new Map;unfolded=new Map;constructor(e,n){this.#t=e,this.#e=n}tablesOf({number:e,stamp:n}){let s=this.#n.get(e)??{stamp:""};if(this.#n.set(e,s),s.stamp===n||s.loading)return s.list;if(s.stamp=n,s.list)return s.list.live.refresh(),s.list;s.loading=!0,L.load(`tournaments/${this.#t}/pairings/?round=${e}`,{signal:this.#e,concerns:()=>!1}).then(o=>{Object.assign(s,{list:o,loading:!1}),
h()}).catch(o=>{s.loading=!1,O(o)})}fold(e,n){this.unfolded.set(e,n);let s=this.#n.get(e);s&&(s.stamp="")}};function Pi(t,e,n,s){let o=i=>{let a=t.unfolded.get(i.number)??i.number===n;return r`
      <details ?open=${a}>
        <summary @click=${u=>{u.preventDefault(),t.fold(i.number,!a),h()}}>
          Round ${i.number} <small class="quiet">· ${b(i.table_count,"table")}</small>
        </summary>
        ${a?Tu(t.tablesOf(i),s):""}
      </details>
    `};return r`<section class="panel stack">
    <h2>Pairings</h2>
    ${e.toReversed().map(o)}
  </section>`}function Tu(t,e){return t?r`<div class="stack">
    <div class="pairings">${t.rows.map(n=>Mn(n,e))}</div>
    ${Y(t)}
  </div>`:r`<p class="quiet">Loading…</p>`}function Su({phase:t,starts_at:e,start_problem:n,check_in_opens_at:s,round_times:o,rounds:i,last_round:a}){let c=t==="registering"&&!n;return[{label:"Check-in opens",at:c&&s},{label:"Start",at:c&&e},...o.filter(({round:u})=>u>i.length&&u<=(a??u)).map(u=>({label:`Round ${u.round}`,at:u.starts_at}))].flatMap(({label:u,at:p})=>p?[{label:u,at:p}]:[])}function Ei(t){let e=K(t)?Su(t):[];if(!e.length)return l;
let n=()=>En(`tournaments/${t.slug}/calendar.ics/`,`${t.slug}.ics`);return r`
    <section class="panel stack schedule">
      <h2>Schedule</h2>
      <dl>
        ${e.map(({label:s,at:o})=>r`
            <dt>${s}</dt>
            <dd><time datetime=${o}>${bn(o)}</time></dd>
          `)}
      </dl>
      <button class="button" @click=${m(n)}>Add to my calendar</button>
    </section>
  `}function Ni({starts_at:t,start_problem:e}){return e?`It could not start on time. ${e}`:t?r`<span aria-live="off">${D(t)}</span> until the start`:"Not started yet"}function Ii(t){let{you:e,check_in_opens_at:n,check_in_minutes:s}=t.view;if(!e)return l;let o=e.waiting?"You are on the waiting list.":"You are in.";if(!n)return r`<p>
      ${o} ${e.waiting?"Places that come free go to it in order.":"Your first match will appear here."}
    </p>`;if(e.checked_in){let i=e.waiting?"You get a place if enough others stay away.":"Your first match will appear here.";return r`<p>You are checked in. ${i}</p>`}return yn(n)?r`
    <div class="stack">
      <p>${e.waiting?o:l} Check in before the start, or you are left out.</p>
      <button class="button large primary" @click=${m(()=>t.checkIn())}>Check in</button>
    </div>
  `:r`<p>
      ${o} To play, check in here in the ${b(s??0,"minute")} before the start.
    </p>`}function Ri({phase:t,you:e,takes_late_entries:n}){if(t==="cancelled")return r`<p class="hold called-off">
      This tournament was cancelled. Its unfinished matches were called off, and nobody wins it.
    </p>`;if(!e?.left_out||t!=="running")return l;let s=e.waiting?"It started without you, as no place came free.":"It started without you, as you had not checked in.";return r`<p class="hold">${s} ${n?"An organizer can still bring you in.":"It is too late for anyone to join it now."}</p>`}var Au={Won:t=>t.wins,Lost:t=>t.losses,Byes:t=>t.byes},Ou={Points:t=>t.wins+t.byes,Lost:t=>t.losses,"Rivals’ wins":t=>t.opponent_wins},Vu={awaiting_match:"Your match starts as soon as it may, and will appear here.",awaiting_opponent:"You are through, and your next opponent is not known yet. Your match will appear here.",awaiting_round:"You are waiting for your next round. Your match will appear \
here.",bye:"You have a bye: this round counts as won without playing.",done:"You have no more matches to play."};async function Bi({id:t,signal:e}){let n=await ve.open(`tournaments/${t}/`,e,()=>$(`tournaments/${t}/summary/`,{signal:e})),s=new Un(n.view.slug,e),o=await Lu(n,e);return{title:()=>n.view.name,view:()=>Pu(n,s,o())}}async function Lu(t,e){let n=async()=>t.view.bracket_from?$(`tournaments\
/${t.view.slug}/bracket/`,{signal:e}):{stages:[]},s=t.view.last_event,o=await A.load(n,{signal:e,concerns:()=>!1});return()=>(s!==t.view.last_event&&(s=t.view.last_event,o.refresh()),o.value.stages)}function Pu(t,e,n){let s={...t.view,rounds:t.view.rounds.filter(({state:v})=>v!=="draft")},o=s.phase==="registering",i=o?Ni(s):Eu(s),a=o?Ii(t):Nu(s),{bracket_from:c,you_commentate:u}=s,p=c?Au:Ou,w=s.rounds.
length>0,f=c?s.rounds.slice(0,c-1):s.rounds;return r`
    ${In(t,{status:i,takesEntries:o,action:a})} ${Ri(s)} ${Ei(s)}
    ${u?r`<p class="hold">You commentate here. Open a match to follow both players live.</p>`:l}
    ${f.length<s.rounds.length?Li(n,u):l}
    <div class="columns top">
      ${f.length?Pi(e,f,s.rounds.length,u):l}
      <section class="panel stack standings">
        <h2>${w?"Standings":"Entrants"}</h2>
        ${ut(t.standings,w?p:{},"Nobody has entered yet.")}
        ${w?r`<small class="quiet">Rank follows ${s.ranked_by}.</small>`:l}
      </section>
    </div>
    ${vi(t)}
  `}function Eu({phase:t,paused:e,winner_display_name:n,rounds:s,round_count:o}){return t==="finished"?n?`Won by ${n}`:"Finished with no winner":t==="cancelled"?"Cancelled":s.length?`Round ${s.find(({state:a})=>a==="released")?.number??s.length} of ${Math.max(o??0,s.length)}${e?", paused":""}`:"Not started yet"}function Nu({your_match:t,your_status:e,phase:n}){return n==="cancelled"?l:t?r`<a class="button large primary" href="/matches/${t}">Go to your match</a>`:
e&&e!=="playing"?r`<p>${Vu[e]}</p>`:l}async function qn(t,e){return(await $(`matches/?${new URLSearchParams(t)}`,{signal:e})).results}var nn={"hap-and-white":{title:"Daily sprint",pitch:"Eight boards of haps, against the clock.",route:"sprints/",pages:"/sprints/",measure:"Time",resultOf:({total_ms:t})=>x(t??0)},isinglass:{title:"Daily Isinglass",pitch:"Five boards to dye, with no clock.",route:"isinglass/sessions/",pages:"/isinglass/",measure:"Score",resultOf:({score:t})=>q(t??0)}};function Ci(t,e){return r`<button class="button primary" @click=${m(()=>Iu(t))}>
    Copy result<span class="unseen"> of ${e}</span>
  </button>`}async function Iu(t){try{await navigator.clipboard.writeText(t),_({text:"Copied. It gives nothing of the boards away."})}catch{let e=r`<textarea
      readonly
      rows="4"
      aria-label="Your result"
      .value=${t}
      @focus=${Ru}
    ></textarea>`;await B({title:"Copy your result from here",body:e,yes:"Done"})}}function Ru({target:t}){t.select()}function Nt(t={}){return Ui("sprints/","/sprints/",t)}function Mi({route:t,pages:e}){return Ui(t,e,{daily:!0})}async function Ui(t,e,n){await xt(),await C(e+(await y(t,n)).id)}function It(t,e){let{streak:n,longest_streak:s}=t;return r`
    <div class="training-card">
      <header class="row spread">
        <h3>${nn[t.game].title}</h3>
        ${n?r`<span class="tag">${n}-day streak</span>`:l}
      </header>
      ${Bu(t,e)}
      ${s>Math.max(1,n)?r`<small class="quiet">Your longest streak is ${b(s,"day")}.</small>`:l}
    </div>
  `}function Bu(t,{date:e,today:n}){let s=e===n,o=nn[t.game],i=o.pages+t.attempt,a=r`<span class="unseen"> ${o.title}</span>`;switch(t.state){case"not_started":return e>n?r`<p class="quiet">These boards have not been dealt yet.</p>`:s?r`
        <p class="quiet">${o.pitch} One attempt.</p>
        <button class="button primary" @click=${m(()=>Mi(o))}>Begin${a}</button>
      `:r`<p class="quiet">You did not play on this day.</p>`;case"under_way":return r`
        <p class="quiet">
          ${s?"Finish before the day ends to be ranked.":"Its day is over, so it gets no rank."}
        </p>
        <a class="button primary" href=${i}>Go on${a}</a>
      `;case"abandoned":return r`<p class="quiet">You gave up this day’s only attempt.</p>`;case"finished":return r`
        <p>${o.measure}: <b>${o.resultOf(t)}</b>. ${Cu(t)}</p>
        <div class="row fill">
          ${Ci(t.share??"",o.title)}
          ${location.pathname.startsWith(i)?l:r`<a class="button" href=${i}>Look back${a}</a>`}
        </div>
      `}}function Cu({rank:t,late:e,too_fast:n}){return e?"Finished after its day, so it has no rank.":d?.guest?r`Guests have no rank: <a href="/account">take a name</a>.`:t===null?"Your account is off the lists, so it has no rank.":n?r`That is faster than a person can play. Rank among the bots: <b>${t}</b>.`:r`Rank: <b>${t}</b>.`}var Mu=24*3600*1e3,Uu=2e3;async function Rt(t,e){let n=await A.load(()=>$(`daily/?${new URLSearchParams({date:t??""})}`,{signal:e}),{signal:e,concerns:({data:s})=>"session"in s});return M(Uu,e,()=>yn(n.value.next_at)&&n.refresh()),n}function uo(t,e){return new Date(Date.parse(t)+e*Mu).toISOString().slice(0,10)}function ht(t){return new Date(t).toLocaleDateString(void 0,{dateStyle:"medium",timeZone:"\
UTC"})}var Hn=class t{#t;#e;static async load(e){let n=async()=>d?(await $("sprints/?phase=solving",{signal:e})).results:[];return new t(...await Promise.all([Rt(null,e),A.load(n,{signal:e,concerns:()=>!1})]))}constructor(e,n){this.#t=e,this.#e=n}view(){let e=this.#t.value;return r`
      <section class="panel stack">
        <header class="row spread">
          <h2>Every day</h2>
          <p class="quiet">New boards in ${D(e.next_at)} · <a href="/daily">Today’s ranks</a></p>
        </header>
        <div class="columns training-cards">
          ${e.games.map(n=>It(n,e))} ${this.#n()}
        </div>
      </section>
    `}#n(){let e=this.#e.value.find(({daily:n})=>!n);return r`
      <div class="training-card">
        <h3>Training</h3>
        <p class="quiet">Race your own best, and learn which haps you miss.</p>
        <div class="row fill">
          ${e?r`<a class="button" href="/sprints/${e.id}">Finish your sprint</a>`:r`<button class="button" @click=${m(()=>Nt())}>Start a sprint</button>`}
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    `}};var rt=18,qi=[1,2,3,4,5,6,7,8],ke=Array.from({length:16},(t,e)=>16-e);function R(t){return r`<span class="tile ${t%2?"white":"black"}"><span class="unseen">tile </span>${t}</span>`}function Xt(t){return r`
    <span class="card">
      <b>${t}</b><small>${t===1?"point":"points"}</small>
      <span class="pips">${Array.from({length:t},()=>r`<i></i>`)}</span>
    </span>
  `}function mo(t){return(t??[]).toSorted((e,n)=>n-e)}function ft(t,e){return r`
    <div class="hand">
      <h3>${t}</h3>
      <div>${mo(e).map(R)}</div>
    </div>
  `}var qu={invited:"Invitation",solving:"Part 1: boards",ranking:"Ranking the times",deciding:"Tiles awarded",bidding:"Part 2: bidding",finished:"Finished",cancelled:"Cancelled"};function xe({phase:t,quick:e,cancellation:n}){return n==="declined"||n==="expired"?V(n):e&&t==="invited"?"Quick pairing":qu[t]}function Dn({match:t,seats:e},n=tt){return r`
    <header class="scoreboard">
      <h1 class="unseen">Hap & White: ${e.map(g).join(" against ")}</h1>
      ${Hi(t,e[0],n)}
      <p class="phase"><b>${xe(t)}</b><small>${Hu(t)}</small></p>
      ${e[1]?Hi(t,e[1],n):r`<div class="seat"><b class="quiet">${t.cancellation?"Nobody":"Open seat"}</b></div>`}
    </header>
  `}function Hu({held:t,deadline:e}){return t.length?"On hold":e?r`${D(e)} left`:l}function Hi(t,e,n){let s=t.phase==="bidding"||t.rounds.length>0,o=t.phase==="solving"?e.done?"done":"solving":"";return r`
    <div class="seat">
      <b>${n(e,e.username===t.you?"You":void 0)}</b>
      ${s?r`
              <span class="points">${e.points}<span class="unseen"> points</span></span>
              <span class="race" .style=${`--share: ${Math.min(1,e.points/rt)}`}></span>
            `:r`<small>${o}</small>`}
    </div>
  `}var Du=5e3,Yi="matches-under-way/?house=false";async function Wi({signal:t}){let[e,n]=await Promise.all([L.load(Yi,{signal:t}),L.load("matches-under-way/?house=true",{signal:t})]);return M(Du,t,()=>(e.live.refresh(),n.live.refresh())),{title:()=>"Watch",view:()=>r`
      <header class="page-head">
        <h1>Matches under way</h1>
        <p class="quiet">Boards stay secret until both players are done. Then you can replay their race.</p>
      </header>
      <div class="columns top">
        ${Di("Between players",e,"No two players are in a public match just now.")}
        ${Di("Against the house",n,"Nobody is playing the house just now.")}
      </div>
    `}}function Di(t,e,n){return r`
    <section class="panel stack">
      <h2>${t}</h2>
      ${et(e.rows.map(Gi),n)} ${Y(e)}
    </section>
  `}async function ji(t){return(await $(`${Yi}&limit=10`,{signal:t})).results.filter(({you:n})=>!n).slice(0,3)}function Fi(t){return r`
    <section class="panel stack">
      <h2>Watch</h2>
      ${et(t.map(Gi),"Other players’ public matches appear here as they begin.")}
      <a href="/watch">All matches under way</a>
    </section>
  `}function Gi(t){let{id:e,players:n,phase:s,you:o}=t,i=s==="bidding"&&n.map(({points:a})=>a).join(" to ");return{href:`/matches/${e}`,title:n.map(g).join(" v "),note:[xe(t),i].filter(Boolean).join(" · "),status:o?"Yours":"Watch"}}var zi=Promise.resolve();function Yn(){return S("pace","gentle")}function Bt(){return _t({opponent:"house",options:{house_pace:Yn()}})}function Ct(t,e){return _t({opponent:null,quick:!0,public:t?.public,rated:t?.rated},e)}async function _t(t,e){return await xt(),Zi(y("matches/",t),e)}function Ki({id:t}){return Zi(y(`matches/${t}/rematch/`))}function Xi(){return zi}function Zi(t,e){let n=t.then(s=>C(
`/matches/${s.id}`,e).then(()=>s));return zi=n.catch(()=>{}),n}var Ji={shape:["circle","triangle","square"],color:["red","blue","yellow"],background:["black","gray","white"]};function Wn(t){return Object.keys(Ji).map(e=>{let n=t.map(s=>s[e]);return{attribute:e,values:n,holds:new Set(n).size!==2}})}function jn(t){return Wn(t).every(({holds:e})=>e)}function sn(t){return[...t].map(Number)}function it(t,e){return sn(e).map(n=>t[n-1])}function on(t){let e=[];for(let n=1;n<=
7;n++)for(let s=n+1;s<=8;s++)for(let o=s+1;o<=9;o++)e.push(`${n}${s}${o}`);return e.filter(n=>jn(it(t,n)))}function Qi(){let{shape:t,color:e,background:n}=Ji,s=t.flatMap(o=>e.flatMap(i=>n.map(a=>({shape:o,color:i,background:a}))));return Array.from({length:9},()=>s.splice(Math.floor(Math.random()*s.length),1)[0])}var _e=[["yellow","circle","white"],["red","triangle","gray"],["red","square","white"],
["red","square","gray"],["blue","triangle","white"],["blue","square","black"],["yellow","circle","black"],["yellow","square","gray"],["yellow","circle","gray"]].map(([t,e,n])=>({color:t,shape:e,background:n}));var Yu={circle:"M50 20a30 30 0 1 0 0 60a30 30 0 1 0 0-60z",triangle:"M50 19L83 77H17z",square:"M23 23h54v54H23z"},ta=r`
  <svg class="definitions" aria-hidden="true">
    <pattern id="fill-red" width="10" height="10" patternUnits="userSpaceOnUse">
      <rect x="-1" y="-1" width="12" height="12" fill="#e8392a" />
    </pattern>
    <pattern id="fill-blue" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">
      <rect x="-1" y="-1" width="11" height="11" fill="#1f62ea" />
      <rect x="-1" y="3" width="11" height="2.4" fill="#8ab6ff" />
    </pattern>
    <pattern id="fill-yellow" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect x="-1" y="-1" width="11" height="11" fill="#ffcf2b" />
      <circle cx="4.5" cy="4.5" r="1.6" fill="#b97d00" />
    </pattern>
  </svg>
`;function Fn({color:t,shape:e,background:n}){return`${t} ${e} on ${n}`}function po({color:t,shape:e,background:n}){return r`
    <svg class="piece on-${n}" viewBox="0 0 100 100" aria-hidden="true">
      <path d=${Yu[e]} fill="url(#fill-${t})" />
    </svg>
  `}function mt(t){return r`<span class="trio" role="img" aria-label=${t.map(Fn).join(", ")}>${t.map(po)}</span>`}function Gn(t,e,n){let s=(o,i)=>r`
    <button
      class="place"
      aria-label="${i+1}: ${Fn(o)}"
      aria-pressed=${e.picked.includes(i+1)}
      @click=${()=>e.toggle(i+1)}
    >
      ${ea(o,i,n)}
      ${e.last.call.includes(String(i+1))?G(e.last,r`<span class="flash"></span>`):l}
    </button>
  `;return r`<div class="board" role="group" aria-label="Board" data-quick="any" tabindex="-1" data-next-step>
    ${t.map(s)}
  </div>`}function gt(t,e=[],n=!1){let s=t.map((i,a)=>`${a+1}: ${Fn(i)}`).join(", "),o=(i,a)=>{let c=e.length&&!e.some(({call:u})=>u.includes(String(a+1)));return r`<span class="place ${c?"aside":""}">${ea(i,a,n)}</span>`};return r`
    <div class="board" role="img" aria-label=${s}>
      ${t.map(o)}
      <svg class="marks" viewBox="0 0 300 300">${e.map((i,a)=>Wu(i,a,e.length))}</svg>
    </div>
  `}function ea(t,e,n){return[po(t),n?r`<span class="position" aria-hidden="true">${e+1}</span>`:l]}function Wu({call:t,kind:e},n,s){let o=2*Math.PI*n/s+1,i=s>1?8+s*2:0,a=sn(t).map(p=>[(p-1)%3*100+50+i*Math.cos(o),Math.floor((p-1)/3)*100+50+i*Math.sin(o)]),c=`M${a.join("L")}`,u={found:"M-3.5 0l2.5 3l4.5-6",missed:"M0-4v4.5M0 4v0",wrong:"M-3-3l6 6M3-3l-6 6"}[e];return E`
    <g class="mark ${e}">
      <path class="casing" d=${c} /><path class="string" d=${c} />
      ${a.map(p=>E`<g transform="translate(${p.join(" ")})"><circle r="8.5" /><path class="sign" d=${u} /></g>`)}
    </g>
  `}function Te(t,e,{origin:n=null,starts:s=[],preview:o,lit:i}={}){let a=`${e.area.length} of ${t.cells.length} cells claimed`,c=r`
    <svg class="cloth" viewBox=${t.viewBox} role="img" aria-label=${a} .style=${`--unit: ${t.radius}px`}>
      ${ju(t,e,n)} ${Fu(t)} ${o?zu(t,o):l}
      ${i?Gu(t,e,i):l}
      <path class="border casing" d=${t.border(e.area)} />
      <path class="border" d=${t.border(e.area)} />
      ${e.specials.map(u=>E`<g transform=${t.at(u.cell)}>${G(u.cell,ye(u,e.colors[u.cell]))}</g>`)}
      ${s.map((u,p)=>Ku(t,u,s.length>1?p+1:0))}
    </svg>
  `;return G(t,c)}function ju(t,{area:e,area_colors:n,colors:s},o){let i=new Set(e),a=o===null?[]:t.ripple(o);return t.cells.map(({id:c})=>{let u=i.has(c)?n[c%n.length]:s[c];return E`
      <g class="swatch ${u??"clear"} ${i.has(c)?"claimed":""}" data-cell=${c} .style=${`--ripple: ${a[c]??0}`}>
        <path d=${t.outlines[c]} />
        <path class="stitches" d=${t.hems[c]} />
        <path class="symbol" transform="${t.at(c)} scale(1.1)" d=${u?Qe[u]:l} />
      </g>
    `})}function Fu(t){return E`
    <pattern id="weave" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="scale(${t.radius/6})">
      <path class="warp" d="M0 0h2v1H0zM2 2h2v1H2z" /><path class="weft" d="M3 0h1v2H3zM1 2h1v2H1z" />
    </pattern>
    <path class="weave" fill="url(#weave)" d=${t.outlines.join("")} />
  `}function Gu(t,{area:e},n){let s=t.outlines.filter((o,i)=>!e.includes(i)&&!n.includes(i));return E`<path class="shade" d=${s.join("")} /><path class="lit" d=${t.border(n)} />`}function zu(t,{gains:e,sets_off:n}){return E`
    <g class="preview ${n.includes("brown")?"fails":""}">
      <path d=${e.map(s=>t.outlines[s]).join("")} /><path class="edge" d=${t.border(e)} />
    </g>
  `}function Ku(t,e,n){let s=E`<circle class="reach" r="50" /><circle r="19" /><text y="9">${n}</text>`;return E`
    <g class="start" data-cell=${e} transform="${t.at(e)} scale(.06)">
      <g class="halo"><circle r="33" /><circle r="33" /></g>${n?s:l}
    </g>
  `}var Se=class{constructor(e){this.cells=e,this.centers=e.map(({points:a})=>na(a)),this.outlines=e.map(({points:a})=>`M${a.join("L")}z`),this.hems=e.map(({points:a},c)=>`M${a.map(u=>Xu(this.centers[c],u)).join("L")}z`);let[n,s]=e[0].points,[o,i]=[na([n,s]),this.centers[0]];this.radius=Math.hypot(o[0]-i[0],o[1]-i[1]),this.viewBox=Zu(e.flatMap(({points:a})=>a),this.radius)}border(e){let n=new Set;for(let{
points:s}of e.map(o=>this.cells[o]))s.forEach((o,i)=>{let a=[o,s[(i+1)%s.length]].map(String).sort().join("L");n.delete(a)||n.add(a)});return[...n].map(s=>`M${s}`).join("")}ripple(e){let n=new Map([[e,0]]);for(let[o,i]of n)for(let a of this.cells[o].neighbors)n.has(a)||n.set(a,i+1);let s=Math.max(1,...n.values());return this.cells.map(({id:o})=>(n.get(o)??0)/s)}at(e){return`translate(${this.centers[e].
join(" ")}) scale(${this.radius})`}};function Xu(t,e){return e.map((n,s)=>(n+(t[s]-n)*.2).toFixed(3))}function na(t){let e=n=>t.reduce((s,o)=>s+o[n],0)/t.length;return[e(0),e(1)]}function Zu(t,e){let[n,s]=[t.map(([a])=>a),t.map(([,a])=>a)],[o,i]=[Math.min(...n)-e,Math.min(...s)-e];return`${o} ${i} ${Math.max(...n)+e-o} ${Math.max(...s)+e-i}`}var Ju=["gybr","ybbgy","..yrrb","...ygyr","...bgg","y..yb","gbyr"],Qu={r:"red",b:"blue",y:"yellow",g:"green",".":"red"},tm=[[0,-2],[1,-1],[1,1],[0,2],[-1,1],[-1,-1]],ho=Ju.flatMap((t,e)=>[...t].map((n,s)=>({letter:n,x:2*s-t.length,y:3*e}))),em=new Se(ho.map(({x:t,y:e},n)=>({id:n,neighbors:[],points:tm.map(([s,o])=>[(t+s)*Math.sqrt(3),e+o])})));function sa(){return Te(em,{colors:ho.map(({letter:t})=>Qu[t]),
area:ho.flatMap(({letter:t},e)=>t==="."?[e]:[]),area_colors:["red"],specials:[{kind:"bonus",cell:19,turns:2}]})}var nm={gentle:"Gentle",steady:"Steady",fierce:"Fierce"},sm={gentle:90,steady:45,fierce:20},om={hex:"Hexagons",square:"Squares",triangle:"Triangles"},rm={hexagon:"Hexagon",rectangle:"Rectangle"};function oa(){return r`<div class="games">${im()} ${am()}</div>`}function im(){return r`
    <section class="game duel">
      <div class="art" aria-hidden="true">${gt(_e)}</div>
      <div class="pitch">
        <h2>Hap & White</h2>
        <p>A duel. Spot trios faster than your rival to earn tiles, then outbid them for the cards.</p>
      </div>
      <div class="stack ways">
        <div class="row fill">
          <button class="button large primary" @click=${m(Bt)}>Play the house</button>
          <button class="button large primary" @click=${m(Ct)}>Find an opponent</button>
        </div>
        <div class="row fill">
          <a class="button" href="/practice">Try one board</a>
          <a class="button" href="/bidding">Practice bidding</a>
        </div>
        ${P("The house’s pace",nm,Yn(),t=>T("pace",t))}
        <small class="quiet">The house takes about ${sm[Yn()]} seconds a board.</small>
      </div>
    </section>
  `}function am(){let t=Bn(),e=n=>T("isinglass",{...t,...n});return r`
    <section class="game puzzle">
      <div class="art" aria-hidden="true">${sa()}</div>
      <div class="pitch">
        <h2>Isinglass</h2>
        <p>A puzzle for one. Dye five lengths of patchwork cloth to one color before your turns run out.</p>
      </div>
      <div class="stack ways">
        <button class="button large primary" @click=${m(()=>Cn(t))}>Play Isinglass</button>
        ${P("Level",Rn,t.level,n=>e({level:n}))}
        <details>
          <summary>Shape of the board</summary>
          <div class="stack">
            ${P("Cells",om,t.tiling,n=>e({tiling:n}))}
            ${P("Outline",rm,t.outline,n=>e({outline:n}))}
          </div>
        </details>
      </div>
    </section>
  `}function Zt(){return!d||d.guest}function fo(){return r`<a href="/sign-in?new&amp;next=${encodeURIComponent(location.pathname)}">Take a name</a>`}function zn(t){let{solve_seconds:e,move_seconds:n,rounds:s}=t.options;return r`
    <p class="quiet">${lm(t)}</p>
    <p class="quiet">
      ${t.practice?"":`${jt(e*1e3)} to solve the eight boards, and `}${jt(n*1e3)}
      for each bid. Cards come ${Wt(s.map(String))} at a time.
    </p>
  `}function lm({rated:t,you:e,quick:n,players:s,public:o,practice:i,seed_chosen:a}){return t&&!e&&Zt()?r`<b>Unrated if you accept as a guest.</b> ${fo()} first, and this match is rated.`:i?"Unrated, as the tiles are chosen.":a?"Unrated, as the inviter chose the seed that deals the boards and cards.":o?t?!e||s.length>1?"Rated.":n?"Rated, unless your opponent is a guest or asks for no rating.":"Rat\
ed, unless a guest accepts.":e&&Zt()?"Unrated, as you are a guest.":"Unrated.":"Unrated, as it is private."}var cm={link:"By link",name:"By name",anyone:"Anyone"},um={live:"Right now",slow:"Over days"},mm={rated:"Rated",unrated:"Unrated"},pm={live:{solve_seconds:2700,move_seconds:180},slow:{}},dm={live:"45 minutes to solve, 3 for each bid. The invitation lapses if you leave its page.",slow:"Two days to solve, one for each bid."},hm={link:"Get a link to send",name:"Send the invitation",anyone:"Wait in th\
e lobby"},fm={who:"link",opponent:"",timeLimit:"slow",stakes:"rated"};function go(){return S("invitation",fm)}function Kn(t){T("invitation",{...go(),...t})}function ra(){let{who:t,opponent:e,timeLimit:n,stakes:s}=go();return r`
    <form class="panel stack" @submit=${N(wm)}>
      <h2>Invite a person</h2>
      ${P("Invite",cm,t,o=>Kn({who:o}))}
      ${t==="name"?$m(e):l}
      ${P("Play",um,n,o=>Kn({timeLimit:o}))}
      <p class="quiet">${dm[n]}</p>
      ${gm(t,s)} ${I}
      <button class="button primary">${hm[t]}</button>
    </form>
  `}function gm(t,e){return t==="link"?r`<p class="quiet">A match by link is private, so it is unrated.</p>`:Zt()?r`<p class="quiet">A guest’s matches are unrated. ${fo()} to play for a rating.</p>`:P("Rating",mm,e,n=>Kn({stakes:n}))}function $m(t){return r`
    <label class="field">
      <span>Their username</span>
      <input
        name="opponent"
        value=${t}
        @input=${({target:n})=>Kn({opponent:n.value})}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        required
      />
    </label>
  `}async function wm({opponent:t}){let{who:e,timeLimit:n,stakes:s}=go(),o=s==="rated"&&e!=="link"&&!Zt(),i={opponent:t?.trim()??null,options:pm[n],public:e!=="link",rated:o},a=await _t(i);T("invitation",null),o&&!a.rated&&_({text:"This match is unrated, as your opponent is a guest or the house."})}function ia(t){let e=t.filter(({invited_by:n})=>n!==d?.username).map(({id:n,players:s,rated:o,options:i})=>({href:`/matches/${n}`,title:g(s[0]),note:`${o?Zt()?"Rated, but not for a guest":"Rated":"Unrated"} · ${jt(i.solve_seconds*1e3)} to solve`,status:"Join",urgent:!0}));return r`
    <section class="panel stack">
      <h2>Lobby</h2>
      ${et(e,"Nobody is waiting for an opponent just now. Invite “Anyone”, and you will be listed here.")}
    </section>
  `}var bm=100,ym=20;async function Jt(t,e,{signal:n,count:s=1/0,keep:o=()=>!0}){let i=[],a=`?${new URLSearchParams({...e,limit:String(Math.min(s+ym,bm))})}`;for(;a&&i.length<s;){let c=await lt(t+a,{signal:n});i.push(...c.results.filter(o)),a=c.next&&new URL(c.next).search}return i}function $o(t){let{id:e,you:n,phase:s,waiting_for:o,created_at:i}=t,a={href:`/matches/${e}`,title:vm(t),created:Date.parse(i)};if(s==="finished"||s==="cancelled")return{...a,note:j(i),status:km(t)};let c=o.some(u=>u===n);return{...a,note:xe(t),urgent:c,status:c?"Your move":"Waiting"}}function vm({players:t,you:e,quick:n,practice:s}){let o=t.find(({username:i})=>i!==e);return s?"Bidding practice":o?
`Against ${g(o)}`:n?"Looking for an opponent":"Open invitation"}function km(t){let{result:e,you:n}=t;return e?e.winner?e.winner===n?"Won":"Lost":"No winner":xe(t)}function wo(t){let{id:e,daily:n,sealed:s,phase:o,created_at:i}=t,a=n&&!s;return{href:`/isinglass/${e}`,title:xm(t),note:n?`${ht(n)}${a?". The day is over":""}`:j(i),status:o==="playing"&&a?"Unfinished":_m(t),urgent:o==="playing"&&!a,created:Date.
parse(i)}}function xm({level:t,daily:e,retry_of:n,only_board:s}){return e?"Daily Isinglass":s?`Isinglass, ${t}: board ${s} again`:n?`Isinglass, ${t}: the same boards`:`Isinglass, ${t}`}function _m({phase:t,grade:e,score:n,cut_short:s}){return t==="playing"?"Resume":n!==null?`${e?V(e):"Scored"} ${q(n)}`:s?"Unfinished":V(t)}var[Tm,Sm]=[5,20],Xn=class t{#t;#e;static async load(e){let n={past:Tm};return new t(await A.load(()=>Am(n.past+1,e),{signal:e}),n)}constructor(e,n){this.#t=e,this.#e=n}get hasMore(){return this.#t.value.past.length>this.#e.past}readMore(){return this.#e.past+=Sm,this.#t.refresh()}view(){let{myMove:e,events:n,unfinished:s,past:o}=this.#t.value,i=[...e,...n,...s,...o.slice(0,this.#e.past)];return r`
      <section class="panel stack">
        <h2>My games</h2>
        ${et(i,"Games that you start will wait for you here. You need no account.")} ${Y(this)}
        ${d?.guest?r`<p class="quiet">${Ln} <a href="/account">Take a name to keep your games.</a></p>`:l}
      </section>
    `}yourMoveView(){let{myMove:e,events:n}=this.#t.value,[s]=[...e,...n];if(!s)return l;let o=e.length?"Your move":"Your event";return r`<a class="your-move" href=${s.href}><b>${o}</b> <span>${s.title} · ${s.note}</span></a>`}};async function Am(t,e){if(!d)return{myMove:[],events:[],unfinished:[],past:[]};let n=d.username,s=({quick:k,players:U})=>!k||U.length>1,o=({phase:k})=>k!=="playing",[i,a,
c,u,p,w]=await Promise.all([Jt("matches/",{player:n,over:"false"},{signal:e}),Jt("isinglass/sessions/",{phase:"playing"},{signal:e}),Jt("tournaments/",{mine:"true"},{signal:e,keep:K}),Jt("isinglass/contests/",{mine:"true"},{signal:e,keep:K}),Jt("matches/",{player:n,over:"true"},{signal:e,count:t,keep:s}),Jt("isinglass/sessions/",{},{signal:e,count:t,keep:o})]),f=i.map($o),v=[...p.map($o),...w.map(
wo)];return{myMove:f.filter(({urgent:k})=>k),events:[...c,...u].map(en),unfinished:[...a.map(wo),...f.filter(({urgent:k})=>!k)],past:v.sort((k,U)=>U.created-k.created).slice(0,t)}}var Om=5e3;async function aa({signal:t}){let[e,n,s,o]=await Promise.all([Hn.load(t),Xn.load(t),A.load(()=>qn({open:"true"},t),{signal:t}),A.load(()=>ji(t),{signal:t})]);return M(Om,t,()=>(s.refresh(),o.refresh())),{title:()=>"",view:()=>r`
      <header class="page-head hero">
        <h1 class="display">Quick eyes, steady hands.</h1>
        <p class="quiet">Two games that you can learn in a minute. No sign-up needed.</p>
      </header>
      ${n.yourMoveView()} ${oa()} ${e.view()}
      <div class="columns top">
        ${n.view()} ${ra()}
        <div class="stack">${ia(s.value)} ${Fi(o.value)}</div>
      </div>
    `}}function Qt(t=!0){return t&&S("numbers",!1)}function Zn(t=!0){if(!t)return r`<p class="quiet">This match is played without numbers on the pieces.</p>`;let e=Qt()?"on":"off";return P("Numbers on the pieces",{off:"Hidden",on:"Shown"},e,n=>T("numbers",n==="on"))}var la=r`
  <p>
    The places are counted 1 to 9, as you would read them. In the original game the pieces carry no numbers. Here you
    may turn them on beside any board, unless whoever made the match has forbidden it.
  </p>
`;function bo({attribute:t,values:e}){let n=new Set(e).size;if(n===3)return"all different";let s=t==="shape"?"s":"";if(n===1)return`all ${e[0]}${s}`;let o=e.find((i,a)=>e.indexOf(i)!==a);return`two ${o}${s}, one ${e.find(i=>i!==o)}`}function ca(t){let e=Wn(t);if(!jn(t))return e.filter(({holds:s})=>!s).map(bo).join("; ");let n=({values:s})=>s[0]!==s[1];return e.map(s=>n(s)?`three ${s.attribute}s`:bo(
s)).join(", ")}function yo(t){let e=n=>r`
    <li class=${n.holds?"holds":"fails"}><b>${V(n.attribute)}:</b> ${bo(n)}</li>
  `;return r`
    <div class="reasons">
      <div>${mt(t)}<b>${jn(t)?"A hap":"Not a hap"}</b></div>
      <ul>
        ${Wn(t).map(e)}
      </ul>
    </div>
  `}var vo=r`
  <p>
    Three pieces are a <b>hap</b> when their shapes, their colors and their backgrounds are each <b>all the same</b> or
    <b>all different</b>.
  </p>
`,nt=r`${vo} ${["135","249"].map(t=>yo(it(_e,t)))} `;function ua(){return{title:()=>"Rules",view:()=>r`
      <header class="page-head"><h1>The rules, in short</h1></header>
      <div class="table even">${Vm} ${Lm}</div>
    `}}var Vm=r`
  <section class="panel stack">
    <h2>Hap & White</h2>
    <h3>Part 1: earn tiles</h3>
    <p>Both players solve the same eight boards, each in their own time.</p>
    ${nt} ${la}
    <p>
      Call every hap on the board, then <b>Gyul</b> (“no more”), which stops its clock. A board may have no hap at all.
      If you called a wrong one or left one out, 400 seconds are added.
    </p>
    <p>All 16 times are then ranked. The fastest earns tile 16 and the slowest tile 1.</p>
    <h3>Part 2: bid them</h3>
    <p>
      Cards worth 1 to 8 points come up two, two and four at a time. You secretly put a tile on each; the higher tile
      takes the card, and both are spent. The first to ${rt} points wins. If you get there together, you bid
      again, one card at a time.
    </p>
    <p class="quiet keys">
      Keys: <kbd>1</kbd>–<kbd>9</kbd> pick, <kbd>Esc</kbd> puts back, <kbd>G</kbd> calls Gyul, <kbd>N</kbd> opens the
      next board.
    </p>
    <p><a href="/practice">Try one board</a></p>
  </section>
`,Lm=r`
  <section class="panel stack">
    <h2>Isinglass</h2>
    ${Pt("expert")}
    <h3>The score</h3>
    <p>
      A session is five boards. Each turn to spare is worth 4 points, and a board that you fail to cover costs 8.
      Doubling an area of more than ten cells in one turn earns 1. From 40 points your labor is skilled, and from 80
      expert.
    </p>
    <p>Every board can be cleared. Once it is over, you can replay the best known line beside your own.</p>
    <p class="quiet keys">
      Keys: <kbd>1</kbd>–<kbd>9</kbd> pick a start or a dye, <kbd>R</kbd> randomizes, <kbd>N</kbd> goes to the next
      board.
    </p>
  </section>
`;function $t(t,e){addEventListener("keydown",n=>Pm(n)&&e(Em(n))&&n.preventDefault(),{signal:t})}function Pm(t){return!(t.target instanceof Element&&t.target.closest("input:not([type=radio], [type=range]), textarea, dialog")||t.repeat||t.ctrlKey||t.metaKey||t.altKey)}function Em(t){let e=/^(?:Digit|Key)(.)$/.exec(t.code)?.[1];return(e&&!/^[a-z\d]$/i.test(t.key)?e:t.key).toLowerCase()}var Nm=3e4;async function ma({id:t,ranked:e,retry_of:n},s){let[o]=e||n?[]:(await $(`isinglass/contests/?session=${t}`,{signal:s})).results;if(!o)return{value:void 0};let i=()=>$(`isinglass/contests/${o.slug}/`,{signal:s}),a=await A.load(i,{signal:s,concerns:({data:c})=>c.session===t});return M(Nm,s,()=>a.value?.phase==="running"&&a.refresh()),a}function pa(t){return t?r`
    <p class="contest-line">
      <a href="/contests/${t.slug}"><bdi>${t.name}</bdi></a> ${Im(t)}
    </p>
  `:l}function Im({phase:t,closes_at:e}){return t!=="running"?r`<span>Closed</span>`:e?r`<span>Closes in ${D(e)}</span> <small>${bn(e)}</small>`:r`<span>Open until its organizer closes it</span>`}async function da(t,e){let{daily:n,player:s}=t.session;if(!n)return()=>l;let o=await Rt(n,e);return o.onChange=({today:i})=>i!==n&&t.session.sealed&&ot(),()=>{let{next_at:i,games:a}=o.value,c=a.find(({game:p})=>p==="isinglass"),u=s===d?.username&&c?.state==="finished";return r`
      <p class="row spread">
        <a href="/daily?date=${n}">Daily boards, ${ht(n)}</a>
        <span class="quiet">${t.session.sealed?r`${D(i)} left`:"The day is over"}</span>
      </p>
      ${u?r`<div class="panel">${It(c,o.value)}</div>`:l}
    `}}function Tt(){return S("isinglass-hints",!0)}function ko(){T("isinglass-hints",!Tt()),h()}function ha(){return r`<button class="button hints" @click=${ko}>
    ${Tt()?"Hide hints":"Show hints"} <kbd>H</kbd>
  </button>`}function Rm({start:t,starts:e,colors:n,choices:s},o){if(t===null)return e.map(c=>({colors:[n[c]??o[0]],move:{action:"start",cell:c}}));let i=c=>({colors:c.colors,choice:c,move:{action:"dye",cell:c.cell}});return[...o.map(c=>{let u=s.find(p=>p.colors.join()===c);return u?i(u):{colors:[c]}}),...s.filter(c=>c.colors.length>1).map(i)]}function xo(t){return t.playable?Rm(t.playable,t.session.palette):[]}
function fa(t,e){let n=/^[1-9]$/.test(e)&&xo(t)[Number(e)-1]?.move;return n&&t.play(n),!!n}function _o(t,{target:e}){let n=Number(e instanceof Element&&e.closest("[data-cell]")?.getAttribute("data-cell")||NaN),s=t.playable;if(!s||s.area.includes(n))return;let o=xo(t);return o.find(({move:a})=>a&&"cell"in a&&a.cell===n)??o.find(({choice:a})=>a&&a.colors.join()===s.colors[n])}function ga(t){let e=({
colors:n,move:s,choice:o},i)=>r`
    <button
      class="dye ${n.length>1?"clear":n[0]} ${Vt({considered:o&&o===t.preview})}"
      aria-label=${s?.action==="start"?`Start ${i+1}, on ${n[0]}`:Cm(n,o)}
      aria-disabled=${!s}
      @click=${m(()=>s&&t.play(s))}
      @pointerenter=${()=>t.consider(o)}
      @pointerleave=${()=>t.consider(void 0)}
      @focus=${()=>t.consider(o)}
      @blur=${()=>t.consider(void 0)}
    >
      ${Nn(n)} ${Bm({colors:n,move:s,choice:o},i)}
      ${o?r`<kbd>${i+1}</kbd>`:l}
      <span class="sets-off"
        >${Tt()?o?.sets_off.map(a=>tn(ye({kind:a}))):l}</span
      >
    </button>
  `;return r`
    <div class="dyes" role="group" aria-label="Dyes" tabindex="-1" data-next-step>
      ${xo(t).map(e)}
    </div>
  `}function Bm({move:t,choice:e},n){return e?Tt()?r`<b>+${e.gains.length}</b>`:l:r`<b>${t?n+1:"–"}</b>`}function Cm(t,e){let n=`Dye ${t.join(" and ")}`;if(!e)return`${n}: does not touch your area`;if(!Tt())return n;let s=e.sets_off.map(o=>`, sets off ${be[o].name}`).join("");return`${n}: ${b(e.gains.length,"cell")}${s}`}var Mm={bonus:"Bonus +2",extra_turn:"Extra turn",randomizer:"Shuffled",brown:"Brown!"};function To({rating:t,clear_bonus:e,set_off:n,lost:s}){return[t&&`${V(t)}!`,e&&"Doubled +1",...n.map(i=>Mm[i]),s.length&&`Lost ${b(s.length,"cell")}`].filter(i=>typeof i=="string")}function $a(t,e){let n=t.outcome??`${b(e?.turns_left??0,"turn")} left`;return[`Claimed ${b(t.gained.length,"cell")}`,...To(t),n].join(
". ")}function wa({outcome:t,set_off:e,rating:n}){return t==="botched"||e.includes("brown")?"bad":t?"good":n||e.length?"call":"pick"}function So({player:t}){return t.username===d?.username}function Jn({original:t}){return t&&!So(t)?g(t.player):"Your earlier try"}function ba({original:t,retry_of:e,only_board:n,phase:s}){if(!t)return l;let o=!So(t)&&!n,i=`${n?`Board ${n}`:"All five"} again${t.from_turn?`, from turn ${t.from_turn}`:""}.`;return r`
    <p class="contest-line">
      ${o?r`<span><bdi>${g(t.player)}</bdi>’s boards</span>`:r`<a href="/isinglass/${e}">Back to the session</a>`}
      ${t.score===null||s!=="playing"?l:r`<span>To beat: ${q(t.score)}</span>`}
      <small>${o?l:i} Unranked.</small>
    </p>
  `}function ya(t,e){let n=t.original?.boards.find(o=>o.number===e);if(!n)return l;let s=n.outcome==="cleared"?`${b(n.turns_left,"turn")} to spare`:"botched";return r`<small><bdi>${Jn(t)}</bdi>: ${s}</small>`}function va({original:t,score:e}){if(!t||t.score===null||e===null)return l;let n=e-t.score,s=So(t)?"your earlier":r`<bdi>${g(t.player)}</bdi>’s`,o=n?`${b(Math.abs(n),"point")} ${n>0?"more":
"less"} than`:"the same as";return r`<p class="compared">That is <b>${o}</b> ${s} ${q(t.score)}.</p>`}var Ao=5,Um=-2,qm="Skilled starts at 40, and expert at 80.";function Qn(t){let{only_board:e}=t,s=(e?[e]:Array.from({length:Ao},(o,i)=>i+1)).map(o=>Hm(t,o));return r`
    <div class="formula">
      <p>
        <span>4 × (${s.map((o,i)=>r`${i?" + ":""}${o}`)})</span>
        <small>turns left on ${e?"the":"each"} board</small>
      </p>
      <p>
        <span>+ 2 × (<b>${t.bonuses}</b> − <b>${t.randomizations}</b>)</span>
        <small>bonuses, less Randomizes</small>
      </p>
      <p>
        <span>+ <b>${t.clear_bonuses}</b></span> <small>times that you doubled your area</small>
      </p>
      <p class="total">
        <span>= <b>${q(t.score??t.score_so_far)}</b></span>
        ${e?l:r`<small>${qm}</small>`}
      </p>
    </div>
  `}function Hm({boards:t},e){let n=t.find(s=>s.number===e);return n?.outcome?n.outcome==="cleared"?r`<b>${n.turns_left}</b>`:r`<b class="bad">${q(Um)}</b>`:r`<i>?</i>`}var ka={ms:800,px:24},Oo,xa={capture:!0,handleEvent(t){t.detail&&(Oo&&Dm(Oo,t)?t.stopPropagation():Oo=t)}};function Dm(t,e){let n=Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY)<ka.px,s=e.target instanceof Element&&e.target.closest(".randomize")?.contains(t.target);return e.timeStamp-t.timeStamp<ka.ms&&(n||s)}function _a(t,e,n){let{turns_left:s,number:o}=e;return r`
    <section class="workbench" aria-label="Board" aria-busy=${t.moving}>
      <div class="workbench-head">
        <p class="turns-left ${s<=3?"few":""}"><b>${s}</b> ${s===1?"turn":"turns"} left</p>
        <h2>Board ${o} of ${Ao}</h2>
      </div>
      ${Ym(t,e)}
      <div class="workbench-foot" @click=${xa}>
        ${t.playable?Fm(t,e):Vo(t,e,n)}
      </div>
    </section>
  `}function Ym(t,e){let n=t.layoutOf(e.number),s={origin:e.start,starts:Wm(e),preview:Tt()?t.preview:void 0},o=a=>a.pointerType==="mouse"&&t.consider(_o(t,a)?.choice),i=a=>{let c=_o(t,a);c?.move&&(!c.choice||c.choice===t.preview)?t.play(c.move):t.consider(c?.choice)};return r`
    <div
      class="cloth-frame ${t.preview?"aiming":""}"
      data-quick="touch"
      @pointermove=${o}
      @pointerleave=${o}
      @pointerdown=${o}
      @click=${i}
    >
      ${n?Te(n,t.frames[0]??e,s):l} ${jm(t)}
    </div>
  `}function Wm(t){return t.start===null||t.starts.length===1&&Ta(t)?t.starts:[]}function Ta({turns_left:t,turn_limit:e}){return t===e}function jm({made:t}){if(!t)return l;let e=To(t).map(n=>r`<b>${n}</b>`);return G(t,r`<p class="remarks ${t.set_off.includes("brown")?"sour":""}" aria-hidden="true">${e}</p>`)}function Fm(t,e){let n=e.start!==null,s=t.moving&&kn();return r`
    <p class="prompt">
      ${s?"Your move is kept. The next can follow once it has been answered.":Gm(t,e)}
    </p>
    ${ga(t)} ${ha()}
    <button
      class="button randomize"
      ?disabled=${!n}
      @click=${m(()=>t.play({action:"randomize"}))}
    >
      Randomize <kbd>R</kbd>
    </button>
  `}function Gm({preview:t},e){let n=matchMedia("(pointer: coarse)").matches;return e.start===null?`${n?"Tap":"Pick"} a blinking cell to start from.`:Ta(e)?n?t?"Tap it again to dye.":Tt()?"Tap a color, or a cell to preview it.":"Tap a color, or a cell twice.":"Pick a color next to your area.":""}function Vo(t,{turns_left:e,number:n},s){let o=t.ending?.outcome==="cleared";return r`
    <p class="outcome">
      <b>${o?"Cleared!":"Botched"}</b>
      ${o?`${b(e,"turn")} to spare`:"The turns ran out"}
      ${ya(t.session,n)}
    </p>
    <div class="row fill">
      ${s?r`<button class="button large" @click=${m(s)}>${t.session.sealed?"Replay":"Analyze"}</button>`:l}
      <button class="button large primary" data-next-step @click=${m(()=>t.moveOn())}>
        ${t.session.board?"Next board":t.session.only_board?"See the score":"See your grade"}
        <kbd>N</kbd>
      </button>
    </div>
  `}function Aa(t,e,n,s){let{analysis:o,number:i}=e,a=e.mistakeAfter(n),c=n+1,u=a||n>0&&c<e.played.looks.length;return r`
    <section class="analysis-of-turns stack" aria-label="Analysis">
      <p>${o?zm(o):e.problem||"Analyzing each turn…"}</p>
      ${o?Xm(o,c,s):l}
      <div aria-live="polite">${a?Km(a,e.dyed[n]):l}</div>
      <div class="row fill">
        <button
          class="button"
          ?disabled=${!u}
          @click=${m(()=>Et(t,{board:i,turn:c}))}
        >
          Play on from ${u?`turn ${c}`:"here"}
        </button>
        <button class="button" @click=${m(()=>Et(t,{board:i}))}>
          Play this board again
        </button>
      </div>
    </section>
  `}function zm({start:t,turns:e,turns_short:n}){let s=e.reduce((o,{loss:i})=>o+i,0);return[s?`The moves gave away ${b(s,"turn")}, against the best known lines.`:"No better move is known for any turn.",t?.loss?`The start gave away ${b(t.loss,"turn")}: a better one is ringed at turn 0.`:"",n?`The board still needed ${b(n,"turn")}.`:"","Luck is left out."].join(" ")}function Km({turn:t,loss:e,line:n},s){
let[{colors:o}]=n;return r`
    <p>
      <b>Turn ${t}, which is next, gave away ${b(e,"turn")}.</b> It was ${Sa(s)}. Better was
      <span class="better">${Nn(o)} ${Sa(o)}</span>, lit on the board: its best known line
      clears the rest in ${b(n.length,"turn")}.
    </p>
  `}function Xm({turns:t},e,n){let s=t.filter(({loss:o})=>o);return s.length?r`
    <div class="costly-turns" role="group" aria-label="Costly turns" data-quick="any">
      <span aria-hidden="true">Costly turns</span>
      ${s.map(({turn:o,loss:i})=>r`
          <button
            class="button"
            aria-label="Turn ${o} gave away ${b(i,"turn")}"
            aria-current=${o===e}
            @click=${()=>n(o-1)}
          >
            ${o}<small>−${i}</small>
          </button>
        `)}
    </div>
  `:l}function Sa(t){return t.length>1?`the ${t.join(" and ")} dual`:t[0]??"Randomize"}function Oa(t,e){let n=[],s=t;for(let o of e)s=Lo(s,o),["claim","lose","shuffle"].includes(o.kind)&&n.push(s);return n.slice(0,-1)}function Lo(t,{kind:e,cells:n,colors:s}){let o=()=>t.colors.map((a,c)=>s[n.indexOf(c)]??a),i=t.specials.filter(({cell:a})=>!n.includes(a));switch(e){case"claim":return{...t,area:[...t.area,...n],area_colors:s,specials:i};case"lose":return{...t,area:t.area.filter(a=>!n.
includes(a)),colors:o()};case"shuffle":return{...t,colors:o()};default:return{...t,specials:i}}}function ts({opening:t,turns:e}){let n=[t,...e.map(({board:o})=>o)].filter(({start:o})=>o!==null),s=e.at(-1)?.outcome??null;return{start:n[0]?.start??null,ending:s,looks:n.length?n:[t]}}function Va(t,{best:e,line:n}){let s=t,o=n.map(({gains:i,colors:a})=>s=Lo(s,{kind:"claim",cells:i,colors:a,marker:null}));return{start:"cell"in e?e.cell:null,ending:"cleared",looks:o}}var es=class t{analysis;problem="";static async load({id:e,sealed:n,original:s},o,i){let a=p=>$(`isinglass/sessions/${e}/boards/${o}/replay/?line=${p}`,{signal:i}),c=s?.boards.some(p=>p.number===o),u=new t(...await Promise.all([a("played"),n?null:a("best"),c?a("original"):null]));return n||$(`isinglass/sessions/${e}/boards/${o}/analysis/`,{signal:i}).then(p=>u.#t(p),p=>u.problem=i.aborted?"":ct(p)).
then(h),u}constructor(e,n,s){this.number=e.number,this.opening=e.opening,this.played=ts(e),this.best=n&&ts(n),this.original=s&&ts(s),this.dyed=e.turns.flatMap(({move:o},i)=>{let{choices:a}=e.turns[i-1]?.board??e.opening;return o.action==="start"?[]:[Zm(o,a)]})}mistakeAfter(e){let n=this.analysis?.turns[e];return n?.loss?n:void 0}#t(e){this.analysis=e;let n=e.start&&Va(this.opening,e.start);n&&this.
best&&n.looks.length<this.best.looks.length&&(this.best=n)}};function Zm(t,e){return"color"in t?[t.color]:"cell"in t?e.find(({gains:n})=>n.includes(t.cell))?.colors??[]:[]}var Jm=800,ns=class{number=0;#t;#e;#n="original";#s=0;#o=!1;#i;constructor(e,n){this.#t=e,this.#i=n,M(Jm,n,()=>this.#o&&this.#l(this.#s+1,!this.#e?.mistakeAfter(this.#s+1)))}async show(e){this.number=e;let n=await es.load(this.#t.session,e,this.#i);e===this.number&&(this.#e=n,this.#l(0,!mn()))}get#a(){return this.#e?.[this.#n]??this.#e?.best}get#r(){return Math.max(this.#e?.played.looks.length??1,
this.#a?.looks.length??1)-1}#l(e,n=!1){this.#s=Math.max(0,Math.min(e,this.#r)),this.#o=n&&this.#s<this.#r,h()}view(e){let[n,s,{session:o}]=[this.#e,this.#a,this.#t];if(!n)return l;let i=s===n.original?Jn(o):"Best known",a=r`<p>
      The best known line and the analysis are shown once ${e?"the contest has closed":"the day is over"}.
    </p>`;return r`
      <section class="workbench comparison" aria-label="Replay">
        <div class="lines">
          ${this.#p("As played",n.played,this.#c(n))}
          ${s?this.#p(i,s):l}
        </div>
        <div class="row">${this.#u(n)}</div>
        ${o.sealed?a:Aa(o.id,n,this.#s,c=>this.#l(c))}
        ${this.#m(n)}
      </section>
    `}#c(e){let[n,s]=[e.mistakeAfter(this.#s)?.line[0],e.analysis?.start];return{lit:n?.gains,starts:this.#s===0&&s?.loss&&"cell"in s.best?[s.best.cell]:[]}}#u({analysis:e}){let n=({target:i})=>this.#l(Number(i.value)),s=()=>this.#l(this.#s<this.#r?this.#s:0,!this.#o),o=e?.turns.filter(({loss:i})=>i)??[];return r`
      <div class="steps" data-quick="any">
        <button class="button" aria-label="Previous turn" @click=${()=>this.#l(this.#s-1)}>‹</button>
        <button class="button play" @click=${s}>${this.#o?"Pause":"Play"}</button>
        <button class="button" aria-label="Next turn" @click=${()=>this.#l(this.#s+1)}>›</button>
      </div>
      <label class="scrub">
        Turn ${this.#s}
        <input type="range" max=${this.#r} .value=${String(this.#s)} @input=${n} />
        <span class="costly-marks"
          >${o.map(({turn:i})=>r`<i .style=${`left: ${100*(i-1)/this.#r}%`}></i>`)}</span
        >
      </label>
    `}#m({original:e}){let{session:n}=this.#t;if(!e&&n.boards.length<2)return l;let s=Object.fromEntries(n.boards.map(({number:i})=>[i,String(i)])),o={original:Jn(n),best:"Best known"};return r`
      <div class="row">
        ${n.boards.length>1?P("Board",s,String(this.number),i=>this.show(Number(i)).catch(O)):l}
        ${e?P("Beside it",o,this.#n,i=>this.#n=i):l}
      </div>
    `}#p(e,{start:n,ending:s,looks:o},i){let a=o.length-1,c=this.#e&&this.#t.layoutOf(this.#e.number);return r`
      <div>
        <h2>
          <bdi>${e}</bdi> <small>${s==="cleared"?`cleared in ${b(a,"turn")}`:s}</small>
        </h2>
        ${c?Te(c,o[Math.min(this.#s,a)],{origin:n,...i}):l}
      </div>
    `}};var Ae=r`
  <div class="confetti">${Array.from({length:18},(t,e)=>r`<i .style=${`--order: ${e}`}></i>`)}</div>
`;function La(t,e,n){let{phase:s,grade:o,too_fast:i,ranked:a,daily:c}=t;return r`
    <section class="panel result graded">
      ${o&&o!=="basic"?Ae:l}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step aria-live="polite">${ep(t)}</h1>
        <p>${np(t)}</p>
        ${va(t)}
        ${i&&(a||c)?r`<p>It was played faster than a person can, so it is listed with the bots.</p>`:l}
        ${t.only_board?tp(t):Qm(t,e)} ${n.view()}
      </div>
      ${s==="abandoned"?l:Qn(t)}
    </section>
  `}function Qm(t,e){let n=r`<button class="button large" @click=${m(()=>Et(t.id))}>
    ${t.player===d?.username?"Play all five again":"Play these boards"}
  </button>`;return r`
    <div class="row fill">
      <button class="button large primary" @click=${m(()=>Cn(t))}>Play new boards</button>
      ${t.sealed?l:n}
      ${e?r`<a class="button large" href="/contests/${e.slug}">Back to the contest</a>`:r`<a class="button large" href="/">All games</a>`}
    </div>
  `}function tp({id:t,retry_of:e,only_board:n,original:s}){return r`<div class="row fill">
    <button class="button large primary" @click=${m(()=>Et(e??t,{board:n,turn:s?.from_turn}))}>Try once more</button>
  </div>`}function ep({grade:t,phase:e,cut_short:n,only_board:s,boards:o}){return t?`${V(t)} labor`:s&&o.length?`Board ${s} ${o[0].outcome}`:e==="grading"?"Grading…":n?"The contest has closed":"Abandoned"}function np({player:t,phase:e,score:n,level:s,cut_short:o,only_board:i}){return o?"This attempt was not finished in time, so it has no score.":n===null?e==="grading"?"The score is on its way.":
`This ${s} session has no score.`:i?r`You scored <b>${q(n)}</b> on this board.`:r`${t===d?.username?"You":t} scored <b>${q(n)}</b> at the ${s} level, which
    earns this grade.`}async function ss({id:t,signal:e}){let n=await $(`isinglass/sessions/${t}/share/`,{signal:e}),{player:s,score:o,level:i,grade:a}=n;return{title:()=>`Beat ${g(s)}’s score`,view:()=>r`
      <div class="table even">
        <section class="panel stack">
          <h1 class="display">Can you beat ${q(o)}?</h1>
          <p>
            ${tt(s)} scored <b>${q(o)}</b> on five Isinglass boards at the ${i} level, which
            is ${a} labor. ${n.first_try?l:"They may have seen these boards before."}
            ${n.too_fast?"It was played faster than a person can.":l}
          </p>
          <p>Play the same boards, unranked. After each one you can see their line beside yours.</p>
          <div class="row fill">${sp(n)}</div>
        </section>
        <section class="panel stack">
          <h2>How to play</h2>
          ${Pt(i)}
        </section>
      </div>
    `}}function sp({id:t,player:e,your_attempt:n}){return e.username===d?.username?r`<a class="button large primary" href="/isinglass/${t}">Back to your session</a>`:n?r`<a class="button large primary" href="/isinglass/${n}">Go to your attempt</a>`:r`<button class="button large primary" @click=${m(()=>Et(t))}>
    Play the same boards
  </button>`}var os=class{#t="";#e;constructor(e){this.#e=e}view(){let{isOwn:e,session:n}=this.#e;if(!e||!n.grade||n.sealed)return l;let s=r`<button class="button subtle" @click=${m(()=>this.#o())}>Stop sharing</button>`;return r`
      <div class="row fill">
        <button class="button" @click=${m(()=>this.#s())}>
          ${this.#t?"Copy the link":"Share: beat my score"}
        </button>
        ${this.#t||n.shared?s:l}
      </div>
      ${this.#t?this.#n():l}
    `}#n(){let e=({target:n})=>n.select();return r`
      <label class="field">
        <span>Anyone with this link can see your score, play these boards, and then see your moves</span>
        <input readonly .value=${this.#t} @focus=${e} />
      </label>
    `}async#s(){this.#t||=(await y(`isinglass/sessions/${this.#e.session.id}/share/`)).url;try{await navigator.clipboard.writeText(this.#t),_({text:"The link is copied."})}catch{_({text:"Copy the link from its box."})}}async#o(){await J(`isinglass/sessions/${this.#e.session.id}/share/`),this.#t="",await this.#e.refresh(),_({text:"The link no longer works."})}};var Po=.09,op=261.63,rp={pick:[12],call:[16,19],good:[12,16,19,24],bad:[3,-2],turn:[19,12]},Oe;function Ve(){return S("sound",!0)}function Pa(){T("sound",!Ve()),X("call")}function X(t){Ve()&&navigator.userActivation?.hasBeenActive&&setTimeout(()=>rp[t].forEach(ip))}function Ea(){Ve()&&navigator.userActivation?.hasBeenActive&&(Oe??=new AudioContext)}function ip(t,e){Oe??=new AudioContext;let n=Oe.currentTime+
e*Po,s=new OscillatorNode(Oe,{type:"triangle",frequency:op*2**(t/12)}),o=new GainNode(Oe);o.gain.setValueAtTime(.07,n).exponentialRampToValueAtTime(.001,n+2*Po),s.connect(o).connect(Oe.destination),s.start(n),s.stop(n+2*Po)}function Na({id:t}){return`isinglass-seen:${t}`}function Ia(t){let{phase:e,move:n,last_move:s}=t,o=S(Na(t),e==="playing"?0:n);return e!=="abandoned"&&s?.outcome&&o<n?s:null}function Eo(t){T(Na(t),t.phase==="playing"?t.move:null)}var ap=550,rs=class t{preview;made=null;frames=[];comparing=!1;#t=new Map;#e;#n;static async open({id:e,signal:n}){let s=await A.load(()=>$(`isinglass/sessions/${e}/`,{signal:n}),{signal:n,concerns:({data:i})=>i.session===e,isCurrent:lp}),o=new t(s,n);return o.position&&await o.#r(o.position.number),o}constructor(e,n){this.#e=e,this.#n=n,he(this.path,n,s=>this.#o(s)),e.onChange=(s,o)=>{s.move!==o.
move&&this.#i(),s.board&&this.layoutOf(s.board.number)}}get session(){return this.#e.value}get path(){return`isinglass/sessions/${this.session.id}/`}get moving(){return!!de(`${this.path}moves/`)}get isOwn(){return this.session.player===d?.username}get ending(){return this.isOwn?Ia(this.session):null}get position(){return this.ending?.ended_board??(this.session.phase==="playing"?this.session.board:
null)}get playable(){return this.ending?null:this.position}layoutOf(e){return this.#t.has(e)||this.#r(e).catch(O),this.#t.get(e)??null}consider(e){e!==this.preview&&(this.preview=e,h())}play(e){this.playable&&(this.moving?_({text:"That move was not made: the one before it is still on its way."}):this.#s("moves/",{...e,move:this.session.move},"move in Isinglass"))}refresh(){return this.#e.refresh()}moveOn(){
Eo(this.session),this.#i(),h()}async abandon(){await this.#s("abandon/",{},"choice to abandon a session"),this.moveOn()}#s(e,n,s){return Eo(this.session),pe(this.path+e,{game:this.path,route:e,body:n,name:s,page:`/isinglass/${this.session.id}`})}#o(e){let n=e.move===this.session.move+1?this.playable:null;this.#e.accept(e),n&&this.#a(n,e)}#i(){[this.made,this.preview,this.frames,this.comparing]=[null,
void 0,[],!1]}async#a(e,n){if(!(this.made=n.last_move))return;me($a(this.made,n.board)),X(wa(this.made));let s=this.frames=mn()?[]:Oa(e,this.made.steps);for(;s.length;)await z(ap),s.shift(),h()}async#r(e){this.#t.set(e,null),this.#t.set(e,new Se((await $(`${this.path}boards/${e}/`,{signal:this.#n})).cells)),h()}};function lp(t,e){let n=({phase:s})=>["playing","grading","finished","abandoned"].indexOf(
s);return t.move>=e.move&&n(t)>=n(e)}async function Ra(t){let e=await rs.open(t).catch(Z(404));if(!e)return ss(t);let n=new os(e),s=new ns(e,t.signal);$t(t.signal,a=>cp(e,a));let o=await ma(e.session,t.signal),i=await da(e,t.signal);return{title:()=>o.value?.name??"Isinglass",view:()=>r`${pa(o.value)} ${ba(e.session)} ${i()}
      ${up(e,s,n,o.value)}`}}function cp(t,e){if(e==="n"&&!t.playable)t.moveOn();else if(e==="h"&&t.playable)ko();else if(e==="r"&&t.playable?.area.length)t.play({action:"randomize"});else return fa(t,e);return!0}function up(t,e,n,s){let{position:o,session:i}=t;if(!o){let c=i.boards.at(-1);return!e.number&&c&&e.show(c.number).catch(O),r`${La(i,s,n)} ${e.view(!!s)}`}return t.comparing?r`<div class="panel row spread">${Vo(
t,o)}</div>
      ${e.view(!!s)}`:r`<div class="table wide">${_a(t,o,async()=>{await e.show(o.number),t.comparing=!t.playable})} ${mp(t)}</div>`}function mp(t){let{session:e}=t,n=r`<div class="panel stack">
    <h1 class="small">Isinglass <span class="tag">${e.level}</span></h1>
    ${Pt(e.level)}
  </div>`,s=r`<div class="panel stack">
    <h2>Score so far</h2>
    ${Qn(e)}
  </div>`;return r`
    <aside class="stack">
      ${e.boards.length?[s,n]:[n,s]}
      ${e.phase==="playing"?r`<button class="button subtle" @click=${m(()=>pp(t))}>
              Abandon the session
            </button>`:l}
    </aside>
  `}async function pp(t){let e=t.session.sealed?"This is your only attempt at these boards. It will get no score, and you cannot begin another. To take a break, just leave, and come back before the close.":"It will get no score. To take a break, just leave: the session waits for you.";await B({title:"Abandon this session?",body:e,yes:"Abandon"})&&await t.abandon()}Lt("bids:",h);var is=class{#t;constructor(e){this.#t=e}read(e){let n=S(this.#e,{round:0,bids:[]}),s=this.#t.seats[0].tiles??[];return(n.round===e.number?n.bids:[]).filter(({card:i,tile:a})=>e.cards.includes(i)&&s.includes(a))}keep(e,n){T(this.#e,{round:e.number,bids:n}),h()}clear(){T(this.#e,null)}get#e(){return`bids:${this.#t.match.id}:${this.#t.match.you}`}};function wt(t){let e=Math.min(t,1-t);if(e>0&&e<.01)return`${(t*100).toFixed(1)}%`;let n=Math.round(Math.round(1e3*e)/10);return`${t<.5?n:100-n}%`}function te([t,e],n){return r`
    <div class="odds" .style=${`--share: ${n}`}>
      <p><b>${wt(n)}</b> <bdi>${t}</bdi></p>
      <p><b>${wt(1-n)}</b> <bdi>${e}</bdi></p>
    </div>
  `}function as(t){let{odds:e,why_no_odds:n,rounds:s}=t.match;if(!e)return n?r`<small class="quiet">${n}</small>`:l;let[o,i]=t.seats.map(({username:a})=>a);return r`
    <h3>Chance of winning${s.length?`, after round ${s.length}`:""}</h3>
    ${te([t.name(o),t.name(i)],e[o])}
    <small class="quiet">
      These odds assume that both bid perfectly. People do not, so even 5% against a person is no reason to give up.
    </small>
  `}function Ba(t){let{rounds:e}=t.match.options,n=e.length>1?`${Wt(e.map(String))} at a time`:"all at once";return r`
    <section class="panel stack">
      <h2>The tiles are out</h2>
      ${t.seats.map(s=>ft(t.name(s.username),s.tiles))}
      <p>
        Now cards worth 1 to 8 points come up, ${n}. Both players secretly put a tile on each card, and the higher
        tile takes it. A tile is used once. <b>The first to ${rt} points wins.</b>
      </p>
      ${as(t)} ${dp(t)}
    </section>
  `}function dp(t){return t.allows("proceed")?r`
    <button class="button large primary" data-next-step @click=${m(()=>t.move("proceed"))}>
      ${t.waitingIn("proceed")?"Proceeding…":"Proceed to the bidding"}
    </button>
  `:ee(t)}function ee(t){let e=t.match.waiting_for.map(n=>t.name(n));return No(e.length?`Waiting for ${Wt(e)}.`:"One moment…")}function No(t){return r`<p class="waiting" role="status" tabindex="-1" data-next-step>${t}</p>`}async function Ca(t){let e=`The match ends at once, and ${t.name(t.seats[1].username)} wins it.`;await B({title:"Concede the match?",body:e,yes:"Concede"})&&await t.move("conc\
ede")}var ls=class{#t;#e;#n=0;constructor(e){this.#t=e,this.#e=new is(e)}view(e){let n=this.#t,[s,o]=n.seats,i=n.match.waiting_for.includes(o.username)?"is thinking":"has bid",a=this.#s(e),c=e.your_bids??this.#o(e)??(a?this.#e.read(e):[]),u=a?this.#l(e,c):void 0;return r`
      <section class="panel stack felt">
        ${ft(`${n.name(o.username)} ${i}`,o.tiles)}
        <h2>${bt(e)} <small>${hp(n.match,e)}</small></h2>
        <div class="lots">${e.cards.map(p=>this.#a(e,p,c,p===u))}</div>
        ${a?this.#r(e,c,u):r`${ft(n.name(s.username),s.tiles)} ${this.#i(e)}`}
      </section>
    `}hasBegun(e){return!!(e.your_bids??this.#o(e)??this.#e.read(e).length)}#s(e){return this.#t.allows("bid")&&!this.#o(e)}#o(e){return this.#t.waitingIn(Ma(e))?.body.bids}#i(e){return this.#o(e)?No("Your bids are sealed, and on their way."):ee(this.#t)}#a(e,n,s,o){let i=s.find(c=>c.card===n)?.tile,a=()=>{this.#n=n,this.#e.keep(e,s.filter(c=>c.card!==n))};return r`
      <button
        class="lot"
        aria-label="Card ${n}: ${i?`tile ${i}`:"no tile"}"
        aria-current=${o}
        ?disabled=${!this.#s(e)}
        @click=${a}
      >
        ${Xt(n)} ${i?R(i):r`<span class="tile empty"></span>`}
      </button>
    `}#r(e,n,s){let o=i=>r`
      <button
        aria-label="Tile ${i}"
        aria-pressed=${n.some(a=>a.tile===i)}
        @click=${()=>this.#c(e,i)}
      >
        ${R(i)}
      </button>
    `;return r`
      <div class="hand own" role="group" aria-label="Your tiles" tabindex="-1" data-next-step>
        <h3>${s?`Pick your tile for the ${s}`:"Pick a card to take its tile back"}</h3>
        <div>${mo(this.#t.seats[0].tiles).map(o)}</div>
      </div>
      <button class="button large primary" ?disabled=${!!s} @click=${m(()=>this.#u(e))}>
        Seal your bids
      </button>
    `}#l(e,n){let s=e.cards.filter(o=>!n.some(i=>i.card===o));return s.includes(this.#n)?this.#n:s[0]}#c(e,n){let s=this.#e.read(e),o=s.filter(a=>a.tile!==n),i=this.#l(e,s);o.length<s.length?this.#e.keep(e,o):i&&(this.#e.keep(e,[...s,{card:i,tile:n}]),me(`Tile ${n} on card ${i}`))}async#u(e){let n=this.#e.read(e),s=r`
      <ul class="bid-list">
        ${n.map(({card:o,tile:i})=>r`<li>${R(i)} for ${b(o,"point")}</li>`)}
      </ul>
      <p class="quiet">Sealed bids are final.</p>
    `;if(await B({title:"Seal these bids?",body:s,yes:"Seal"})){if(this.#o(e))return _({text:"You had sealed your bids already. Those stand.",problem:!0});this.#e.clear(),this.#t.move("bids",{round:e.number,bids:n},{slot:Ma(e)})}}};function Ma(t){return`bids:${t.number}`}function bt({number:t,tiebreak:e}){return r`Round ${t}${e?r` <span class="tag">tiebreak</span>`:l}`}function hp({rounds:t},e){let n=t.
filter(({tiebreak:o})=>o===e.tiebreak).flatMap(({cards:o})=>o.map(({card:i})=>i)),s=qi.filter(o=>!n.includes(o)&&!e.cards.includes(o));return s.length?`Still to come: ${s.join(", ")}`:"The last cards"}var Io=3600;function cs({cancellation:t}){return t!==null&&t!=="ruling"}function Ua(t){let{match:e}=t,[n,s]=e.quick?fp(t):gp(t),o=e.quick&&e.you;return r`
    <section class="panel stack narrow">
      <h2 tabindex="-1" data-next-step>${n}</h2>
      <p>${s}</p>
      <div class="row fill">
        <button class="button primary" @click=${m(()=>o?Ct(e,{replace:!0}):Ct())}>${o?"Look again":"Find an opponent"}</button>
        <button class="button" @click=${m(Bt)}>Play the house</button>
        <a class="button" href="/">All games</a>
      </div>
    </section>
  `}function fp(t){let{you:e,invited_by:n,cancellation:s}=t.match;return e&&s==="expired"?["No opponent was found","Nobody came in time, or this page lost its connection for a while."]:["The wait is over",`${t.name(n)} stopped looking for an opponent.`]}function gp(t){let{cancellation:e,players:n,options:s}=t.match,[o,i]=n.map(({username:a})=>t.name(a));return e==="declined"?["This invitation was \
declined",`${i} declined it.`]:e==="expired"&&s.solve_seconds<=Io?["This invitation has expired","It was to play right now, and lasted only while its maker kept its page open."]:e==="expired"?["This invitation has expired","Nobody accepted it in time."]:["This invitation was cancelled",`${o} cancelled it, so its link no longer starts a match.`]}function qa({open_by:t,replaced_boards:e,players:n,you:s}){let o=n.find(({username:i})=>i===s)?.boards;return r`
    ${t?r`<p class="hold">Open a board within <b>${D(t)}</b>, or you lose as a no-show.</p>`:l}
    ${Ro(e,o,i=>`Board ${i} was open while the server was down, so it has been replaced for both players.`)}
  `}function Ro(t,e,n){return t.filter(s=>!e||e[s-1].state==="unopened").map(s=>r`<p class="hold" role="status">${n(s)}</p>`)}var $p={review:"A player has asked for a review. The deadline and the tiles wait for an organizer’s ruling.",match_paused:"An organizer has paused this match’s deadline.",event_paused:"The tournament is paused, and so is this match’s deadline.",relay_away:"The chat bot is away, so the deadline waits for it.",out_of_reach:"The chat bot cannot reach a player in private, so the deadline waits."};
function Ha({held:t,result:e}){let n=e?[]:t.map(s=>r`<p class="hold">${$p[s]} An open board’s clock runs on.</p>`);return r`<div class="hold-list" role="status">${n}</div>`}var us=class{#t;#e;#n;constructor(e){this.#t=e,e.match.can_review&&this.#s(e.signal).catch(O)}async#s(e){let{id:n}=this.#t.match,s=({type:o,data:i})=>i.match===n&&["review_requested","ruling"].includes(o);this.#e=await L.load(
`matches/${n}/reviews/?limit=100`,{signal:e,concerns:s}),this.#n=await L.load(`matches/${n}/rulings/?limit=100`,{signal:e,concerns:s}),this.#n.live.onChange=({rows:o},i)=>{o.length>i.rows.length&&_({text:`Ruling: ${o[o.length-1].summary}`})},h()}view(){let e=this.#e?.rows??[],n=[...e,...this.#n?.rows??[]].sort((a,c)=>Date.parse(a.at)-Date.parse(c.at)),{you:s,can_review:o}=this.#t.match,i=o&&s&&!e.
some(({player:a,open:c})=>c&&a===s);return!n.length&&!i?l:r`
      <section class="panel stack disputes" aria-label="Reviews and rulings">
        ${n.length?r`<h2>Reviews and rulings</h2>
                <ol class="stack">
                  ${n.map(a=>this.#o(a))}
                </ol>`:l}
        ${i?this.#i():l}
      </section>
    `}#o(e){let n="summary"in e;return r`
      <li class=${n?"ruling":""}>
        <b>${n?e.summary:`${this.#t.name(e.player)} asked for a review.`}</b>
        ${e.reason?r`<q>${e.reason}</q>`:l}
        ${n?e.not_undone.map(s=>r`<span>${s}</span>`):l}
        <small class="quiet">${n?`${e.by}, `:""}${j(e.at)}</small>
      </li>
    `}#i(){let e=N(async({reason:n})=>{await this.#t.move("reviews",{reason:n}),await this.#e?.live.refresh()});return r`
      <details>
        <summary>Something went wrong? Ask for a review</summary>
        <form class="stack" @submit=${e}>
          <label class="field">
            <span>Tell the organizer what happened, and on which board</span>
            <textarea name="reason" rows="3" required></textarea>
          </label>
          ${I}
          <button class="button">Send to the organizer</button>
        </form>
      </details>
    `}};var Bo="closed-wait";function Ya(t){let{match:e,signal:n}=t;if(!e.you||e.players.length>1)return;if(S(Bo,"")===e.id)return void wp(t).catch(O);if(!Co(t))return;let s=new AbortController;dt(`${t.path}events/`,{after:e.last_event,signal:AbortSignal.any([n,s.signal])},o=>{o.some(({type:i})=>i==="started"||i==="cancelled")&&s.abort(),Q(o)}),n.addEventListener("abort",()=>location.pathname.includes(e.id)||
Da(t)),addEventListener("pagehide",()=>Da(t)&&T(Bo,e.id),{signal:n})}function Co(t){return t.allows("cancel")}function Da(t){if(!Co(t))return!1;let e={Authorization:`Bearer ${st()}`};return fetch(`${Fe}${t.path}cancel/`,{method:"POST",headers:e,credentials:"omit",keepalive:!0}).then(()=>Q(null),()=>{}),!0}async function wp(t){T(Bo,null),Co(t)&&await Wa(t),t.signal.aborted||await Ct(t.match,{replace:!0})}
async function Wa({path:t,live:e}){let n=await y(`${t}cancel/`).catch(Z(409));return n?e.accept(n):await e.refresh(),!!n}function ja(t){let{match:e}=t;if(!e.you)return r`
      <section class="panel stack narrow">
        <h2>${t.name(e.invited_by)} is looking for an opponent</h2>
        <p>Quick pairing chooses by rating, so you may meet someone else.</p>
        <button class="button large primary" @click=${m(Ct)}>Find an opponent</button>
      </section>
    `;let n=s=>m(async()=>await Wa(t)&&s());return r`
    <section class="panel stack narrow">
      <h2>Looking for an opponent</h2>
      <p class="waiting" role="status">The match starts as soon as someone else asks for one.</p>
      <p>Keep this page open: leaving it ends the wait.</p>
      <button class="button large primary" @click=${n(Bt)}>Play the house instead</button>
      <button class="button" @click=${n(()=>C("/"))}>Stop looking</button>
      ${zn(e)}
    </section>
  `}var bp=5e3;function Fa(t){let{match:e,path:n,signal:s}=t;if(e.quick)return Ya(t);if(e.public||e.you)return;let o=async()=>await $(n,{signal:s}).catch(Z(404))??ot();M(bp,s,()=>t.match.phase==="invited"&&o().catch(O))}function Ga(t){let{match:e}=t;return cs(e)?Ua(t):e.quick?ja(t):r`
    <section class="panel stack narrow">
      ${e.invited_by===e.you?yp(t):vp(t)} ${zn(e)}
    </section>
  `}function yp(t){let e=t.seats[1],n=t.match.public?"You are listed in the lobby":"Send this link to a friend";return r`
    <h2>${e?`You have invited ${t.name(e.username)}`:n}</h2>
    <div class="row link">
      <input readonly aria-label="Invitation link" .value=${location.origin+location.pathname} />
      <button class="button primary" @click=${m(xp)}>Copy</button>
    </div>
    ${/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)?r`<p class="quiet">
            This address works on this computer only. A private window makes a good second player.
          </p>`:l}
    ${t.match.practice?za(t):l}
    <p class="waiting" role="status">The match starts as soon as they accept.</p>
    ${t.match.options.solve_seconds<=Io?r`<p>Keep this page open: the invitation lapses if you leave it.</p>`:l}
    <button class="button" @click=${m(()=>t.move("cancel"))}>Cancel the invitation</button>
  `}function vp(t){let e=t.name(t.match.invited_by),{practice:n,invited_by:s}=t.match;return!t.mine&&t.seats.length>1?r`<h2>${e} is waiting for an answer</h2>`:r`
    <h2>${e} invites you to ${n?"play a hand":"a match"}</h2>
    ${e===s?l:r`<p class="quiet">Their username is <bdi>${s}</bdi>.</p>`}
    ${n?r`<p>There are no boards: you go straight to bidding for cards, with these tiles.</p>
            ${za(t)}`:r`<p>
            Race through eight boards to earn tiles, then outbid each other for cards. The rules are taught as you go.
          </p>`}
    <div class="row fill">
      ${t.allows("decline")?r`<button class="button large" @click=${m(()=>t.move("decline"))}>Decline</button>`:l}
      <button class="button large primary" @click=${m(()=>kp(t))}>Accept</button>
    </div>
    ${t.allows("decline")?r`<button class="button subtle" @click=${m(()=>ci(t.seats[1]))}>
            Block ${e}
          </button>`:l}
  `}function za(t){let[e,n]=t.match.players,s=ke.filter(i=>!e.tiles?.includes(i)),o=n?t.name(n.username):t.mine?"Whoever accepts":"You";return[ft(t.name(e.username),e.tiles),ft(o,s)]}async function kp(t){await xt(),await t.move("accept"),await ot()}async function xp(){let t=document.querySelector(".link input");t.select();let e=await navigator.clipboard?.writeText(t.value).then(()=>!0,()=>!1);_({text:e||
document.execCommand("copy")?"Link copied.":"The link is selected, ready to copy."})}function ms(t,e,n,s){let o=i=>r`
    <li class=${i===n?"latest":""}>
      ${mt(it(t,i))}<span class=${s?"digits":"unseen"}>${i}</span>
    </li>
  `;return r`<ul class="calls" aria-label="Haps called">
    ${e.map(o)}
  </ul>`}function Le({calls:t,wrong:e,missed:n}){let s=(i,a)=>(i??[]).map(c=>({call:c,kind:a})),o=t?.filter(i=>!e?.includes(i));return[...s(e,"wrong"),...s(n,"missed"),...s(o,"found")]}var Mt=class{#t="";drawn(e){let n=e.filter(({call:s})=>s===this.#t);return n.length?n:e.filter(({kind:s})=>s!=="found")}clear(){this.#t=""}listView(e,n,s=!1){return n.length?r`<ul class="marking">
      ${n.map(o=>this.#e(it(e,o.call),o,s))}
    </ul>`:r`<p class="quiet">This board has no hap at all.</p>`}#e(e,{call:n,kind:s,atMs:o},i){let a=()=>{this.#t=this.#t===n?"":n,h()};return r`
      <li>
        <button class=${s} aria-pressed=${this.#t===n} @click=${a}>
          ${mt(e)}
          <span
            ><b>${i&&s==="missed"?"To find":V(s)} ${n}</b>
            ${typeof o=="number"?`at ${x(o)}`:l}
            <small>${s==="found"?l:ca(e)}</small></span
          >
        </button>
      </li>
    `}};function at({state:t,pieces:e,wrong:n,missed:s}){if(!e&&(t==="closed"||t==="judged"))return{text:"done",tone:""};if(t!=="judged")return{text:{unopened:"not opened",open:"running",closed:"checking"}[t],tone:""};let o=[n?.length&&`${n.length} wrong`,s?.length&&`${s.length} missed`].filter(Boolean);return o.length?{text:o.join(", "),tone:"bad"}:{text:"perfect",tone:"good"}}function Ka(t,e){let n=on(t),
s=e.filter(o=>!n.includes(o));return Le({calls:e,wrong:s,missed:n.filter(o=>!e.includes(o))})}function ne({elapsed_ms:t,penalty_ms:e}){return t===null?l:r`
    <span class="clock">
      ${x(t)}${e?r`<small class="bad"> +${e/1e3} s</small>`:l}
    </span>
  `}function Pe(t,e,n){let s=o=>{let{text:i,tone:a}=at(o),c=o.total_ms??o.elapsed_ms;return r`
      <li>
        <button
          class=${a}
          aria-current=${o.number===e?.number}
          ?disabled=${!n||o.state==="unopened"}
          @click=${()=>n?.(o)}
        >
          <b><span class="unseen">Board </span>${o.number}</b>
          <span class="unseen">${i}</span>
          <small>${c===null?"–":x(c,0)}</small>
        </button>
      </li>
    `};return r`<ol class="board-strip" aria-label="Boards">
    ${t.map(s)}
  </ol>`}function St(t){return t.filter(({opened_at:n})=>n).sort((n,s)=>Date.parse(n.opened_at??"")-Date.parse(s.opened_at??"")).at(-1)}var _p={accept:"acceptance of an invitation",decline:"no to an invitation",cancel:"cancellation of an invitation",ready:"word that you are ready",proceed:"choice to proceed",bids:"sealed bids",concede:"concession",reviews:"request for a review"},Ee=class t{tournament;static async open({id:e,signal:n},s=()=>$(`matches/${e}/`,{signal:n})){let o=await A.load(s,{signal:n,concerns:({data:w})=>w.match===
e,isCurrent:Tp}),{you:i,last_event:a}=o.value,c=w=>w.id>o.value.last_event&&"player"in w.data&&w.data.player===i,u=w=>w.some(c)&&o.refresh();dt(`matches/${e}/events/`,{after:a,signal:n},i?u:Q);let p=new t(o,n);return o.value.can_review&&p.#t().catch(()=>{}),p}constructor(e,n){this.live=e,this.signal=n,he(this.path,n,s=>e.accept(s))}async#t(){[this.tournament]=(await $(`tournaments/?match=${this.match.
id}`,{signal:this.signal})).results,h()}get match(){return this.live.value}get path(){return`matches/${this.match.id}/`}get seats(){let{players:e,you:n}=this.match;return e.toSorted((s,o)=>+(o.username===n)-+(s.username===n))}get mine(){return this.match.players.find(({username:e})=>e===this.match.you)}allows(e){return this.match.actions.includes(e)}name(e){let n=this.match.players.find(s=>s.username===
e);return n?n===this.mine?"You":g(n):e??""}move(e,n={},{name:s=_p[e],slot:o=e}={}){let i=St(this.mine?.boards??[]),a=i&&{number:i.number,deal:ze(i)},c=`/matches/${this.match.id}`;return pe(this.path+o,{game:this.path,route:`${e}/`,body:n,page:c,name:s,board:a})}waitingIn(e){return de(this.path+e)}};function Tp(t,e){return t.you===e.you?t.revision>=e.revision:!!t.you}var ps=class{stakes="Faster boards earn higher tiles to bid with.";constructor(e){this.game=e}get boards(){return this.game.mine?.boards??[]}get underWay(){return this.game.match.phase==="solving"}get penaltySeconds(){return this.game.match.options.penalty_seconds}get allowsNumbers(){return this.game.match.options.allow_numbers!==!1}onwardView(e){if(this.game.match.phase==="deciding")return r`<button class="button large primary" data-next-step @click=${m(
e)}>
        See your tiles
      </button>`;let n=this.game.seats[1],s=n.done?"Ranking the times…":`All done. Waiting for ${this.game.name(n.username)}.`;return r`<p class="waiting" tabindex="-1" data-next-step>${s}</p>`}};var ds=class{#t;#e=new Mt;#n="";constructor(e){this.#t=e}view(){let e=this.#t.seats.flatMap((n,s)=>(n.boards??[]).map(o=>({seat:n,side:s,board:o}))).filter(({board:n})=>n.tile).toSorted((n,s)=>Number(s.board.tile)-Number(n.board.tile));return e.length?r`
      <section class="panel stack">
        <h2>The 16 times, fastest first</h2>
        <div class="ranked-times-head">
          ${this.#t.seats.map(({username:n})=>r`<b>${this.#t.name(n)}</b>`)}
        </div>
        <ol class="ranked-times">
          ${e.map((n,s)=>this.#s(n,s))}
        </ol>
      </section>
    `:this.#o()}#s({seat:e,side:n,board:s},o){let{unfolded:i,toggle:a}=this.#i(n,s);return r`
      <li class="side-${n}" .style=${`--order: ${o}`}>
        <button class="ranked-time" aria-expanded=${i} @click=${a}>
          <span class="time">
            <span class="unseen">${this.#t.name(e.username)},</span>
            <small>Board ${s.number}</small>
            <b class=${s.penalty_ms?"bad":""}>${x(s.total_ms??0)}</b>
            ${s.penalty_ms?r`<small class="note">with ${s.penalty_ms/1e3} s penalty</small>`:l}
          </span>
          ${R(s.tile??0)}
        </button>
        ${i?this.#a(s):l}
      </li>
    `}#o(){let e=this.#t.mine?.boards?.filter(({pieces:s})=>s)??[];if(!e.length)return l;let n=s=>{let{unfolded:o,toggle:i}=this.#i(0,s),{text:a,tone:c}=s.state==="open"?{text:"not finished",tone:""}:at(s);return r`
        <li>
          <button class="ranked-time" aria-expanded=${o} @click=${i}>
            <b>Board ${s.number}</b> <span class=${c}>${a}</span> ${ne(s)}
          </button>
          ${o?this.#a(s):l}
        </li>
      `};return r`
      <section class="panel stack">
        <h2 id="own-boards">Your boards</h2>
        <ol class="ranked-times own-boards" aria-labelledby="own-boards">
          ${e.map(n)}
        </ol>
      </section>
    `}#i(e,n){let s=`${e}:${n.number}`,o=this.#n===s;return{unfolded:o,toggle:()=>{this.#n=o?"":s,this.#e.clear(),h()}}}#a(e){let n=e.pieces??[],s=Ka(n,e.calls??[]);return r`
      <div class="unfolded">
        ${gt(n,this.#e.drawn(s))}
        ${this.#e.listView(n,s,e.state==="open")}
      </div>
    `}};function Xa(t){let{deadline:e}=t.match,n=t.allows("ready");return r`
    <section class="panel stack narrow">
      <h2>${n?"Are you ready?":"The match begins once both are ready"}</h2>
      <p>
        The boards open when both players have said so, and each board’s clock starts only when it is opened.
        ${e?r`Whoever has not said so in <b>${D(e)}</b> loses as a no-show.`:l}
      </p>
      ${n?r`<button class="button large primary" data-next-step @click=${m(()=>t.move("ready"))}>
              ${t.waitingIn("ready")?"Sending…":"I am ready"}
            </button>`:ee(t)}
      ${nt}
    </section>
  `}function Ja(t,e,n){let[s,o]=t.seats.map(({username:c})=>c),i=({card:c,tiles:u,winner:p},w)=>r`
    <div class="lot revealed ${p===s?"to-near":"to-far"}" .style=${`--order: ${w}`}>
      <span class="far">${R(u[o])}</span>${Xt(c)}<span class="near"
        >${R(u[s])}</span
      >
      <small class="unseen">taken by ${t.name(p)}</small>
    </div>
  `,a=t.match.round?.tiebreak&&!e.tiebreak;return G(e.number,r`
      <section class="panel stack felt" .style=${`--lots: ${e.cards.length}`}>
        <h2>${bt(e)}: the bids are shown</h2>
        ${Za(t,e,o)}
        <div class="lots">${e.cards.map(i)}</div>
        ${Za(t,e,s)}
        ${a?r`<p>${rt} all! The tiles come back, and the bidding starts over, one card at a time.</p>`:l}
        <button class="button large primary" data-next-step @click=${m(n)}>
          ${t.match.result?"See the result":"Next round"}
        </button>
      </section>
    `)}function Za(t,e,n){let s=e.cards.reduce((o,{card:i,winner:a})=>o+(a===n?i:0),0);return r`<p class="takings" role="status">${t.name(n)} <b>+${s}</b></p>`}function Qa(t){let{rounds:e}=t.match;if(!e.length)return l;let n=t.seats.map(({username:o})=>o),s=o=>o.cards.map(({card:i,tiles:a,winner:c},u)=>r`
        <tr>
          <th scope="row">${u?r`<span class="unseen">${bt(o)}</span>`:bt(o)}</th>
          ${n.map(p=>r`<td>${R(a[p])} <b class="won">${p===c?`+${i}`:""}</b></td>`)}
        </tr>
      `);return r`
    <section class="panel stack">
      <h2>Cards taken</h2>
      <table class="history">
        <thead>
          <tr>
            <td></td>
            ${n.map(o=>r`<th scope="col">${t.name(o)}</th>`)}
          </tr>
        </thead>
        ${e.map(o=>r`<tbody>
              ${s(o)}
            </tbody>`)}
      </table>
    </section>
  `}function hs(t){let{boards:e,open:n,shown:s}=t,[o,i]=n?Ap(t,n):s?Op(t,s):Sp(t);return r`
    <div class="table solving">
      <section class="stage">${o}</section>
      <aside class="stack">
        ${Pe(e,s,n?null:a=>t.lookAt(a))} ${i}
        ${Zn(t.run.allowsNumbers)}
      </aside>
    </div>
  `}function Sp(t){let e=r`
    <div class="stage-head"><h2>Eight boards, against the clock</h2></div>
    <div class="board covered">
      ${Array.from({length:9},()=>r`<span class="place"></span>`)}
      <div class="cover">${tl(t)}<small>Its clock starts when you open it.</small></div>
    </div>
  `,n=r`
    <div class="panel stack">
      <h2>Find every hap, then call Gyul</h2>
      ${nt}
      <p>
        <b>Gyul</b> means “no more haps”, and stops the clock. A wrong or missed hap adds ${t.run.penaltySeconds}
        seconds. ${t.run.stakes}
      </p>
      <p><a href="/practice">Try a board without the clock</a></p>
    </div>
  `;return[e,n]}function Ap(t,e){let{calling:n,picker:s}=t,o=e.pieces??[],i=n.callsOn(e),a=Qt(t.run.allowsNumbers),c=n.isClosing(e),u=r`
    <div class="stage-head">
      <h2>Board ${e.number}</h2>
      <span class="clock">${vn(e.opened_at??"")}</span>
    </div>
    ${Gn(o,s,a)}
    <button class="button large primary" aria-disabled=${c} @click=${m(()=>t.gyul())}>
      ${c?"Sending Gyul…":r`Gyul: no more haps <kbd>G</kbd>`}
    </button>
  `,p=r`
    <div class="panel stack first my-calls">
      <h2>Your calls</h2>
      ${i.length?ms(o,i,s.last.call,a):r`<p class="quiet">
              Pick three pieces to call a hap<span class="keys">, or type their places, 1 to 9</span>. A call cannot be
              taken back.
            </p>`}
    </div>
    <details class="panel" ?open=${e.number===1}>
      <summary>What is a hap?</summary>
      <div class="stack">${nt}</div>
    </details>
  `;return[u,p]}function Op(t,e){let[n,s]=Mo(t,e);return[r`${n} ${tl(t)}`,s]}function Mo(t,e){let n=e.pieces??[],s=e.state==="judged",o=s?t.run.timedMarksOf?.(e)??Le(e):[],i=r`
    <div class="stage-head">
      <h2 aria-live="polite" class=${at(e).tone}>
        <small>Board ${e.number}</small> ${V(at(e).text)}
      </h2>
      ${ne(e)}
    </div>
    ${gt(n,t.marking.drawn(o),Qt(t.run.allowsNumbers))}
  `,a=r`
    <div class="panel stack first">
      <h2>The haps of board ${e.number}</h2>
      ${s?t.marking.listView(n,o):r`<p class="quiet">Checking your calls…</p>`}
      ${e.penalty_ms?r`<p class="quiet">
              ${e.penalty_ms/1e3} seconds were added: once, however many faults there are.
            </p>`:l}
    </div>
  `;return[i,a]}function tl(t){let{next:e,run:n}=t;return e?r`
    <button class="button large primary" data-next-step @click=${m(()=>t.openNext())}>
      Open board ${e.number} <kbd>N</kbd>
    </button>
  `:n.onwardView(()=>t.lingering=!1)}var Ne=class{picked=[];last={call:""};#t;constructor(e){this.#t=e}toggle(e){let n=this.picked.filter(s=>s!==e);this.picked=n.length<this.picked.length?n:[...n,e],X(this.picked.length===3?"call":"pick"),this.picked.length===3&&(this.last={call:this.picked.toSorted().join("")},this.picked=[],this.#t(this.last.call)),h()}clear(){this.picked=[],this.last={call:""},h()}press(e){if(/^[1-9]$/.test(e))this.
toggle(Number(e));else if(e==="escape"||e==="backspace")this.clear();else return!1;return!0}};var gs=class{#t;constructor(e){this.#t=e}async open({number:e}){let{live:n,path:s,signal:o}=this.#t;try{n.accept(await y(`${s}boards/${e}/open/`,{},{signal:o}))}catch(i){throw i instanceof F&&i.status===409&&n.refresh(),i}}callsOn(e){return[...new Set([...e.calls??[],...this.#t.waitingIn(fs(e))?.body.haps??[]])]}isClosing(e){return!!this.#t.waitingIn(fs(e))?.route.endsWith("gyul/")}call(e,n){let s=[
...this.callsOn(e),n],o=`call on board ${e.number}`;this.#t.move(`boards/${e.number}/haps`,{haps:s},{name:o,slot:fs(e)})}gyul(e){let n=this.callsOn(e),s=`Gyul on board ${e.number}`;this.#t.move(`boards/${e.number}/gyul`,{haps:n},{name:s,slot:fs(e)})}};function fs(t){return`calls:${t.number}:${ze(t)}`}var se=class{marking=new Mt;lingering=!1;#t=0;#e;constructor(e){this.run=e,this.calling=new gs(e.game)}get boards(){return this.run.boards}get picker(){let e=`${this.open?.number} ${this.open?.opened_at}`;return this.#e?.on!==e&&(this.#e={on:e,picker:new Ne(n=>this.#s(n))}),this.#e.picker}get open(){return this.run.underWay?this.boards.find(({state:e})=>e==="open"):void 0}get next(){return this.run.
underWay?this.boards.find(({state:e})=>e==="unopened"):void 0}get shown(){let e=this.boards.find(({number:n,pieces:s})=>s&&n===this.#t);return this.open??e??St(this.boards)}lookAt(e){this.#t=e.number,this.marking.clear(),h()}async openNext(){!this.next||this.open||(this.#t=0,Ea(),await this.calling.open(this.next),this.marking.clear(),document.querySelector(".stage")?.scrollIntoView({block:"neares\
t"}))}gyul(){this.#n&&(this.lingering=!this.next,this.calling.gyul(this.#n))}press(e){if(e==="g")this.gyul();else if(e==="n")this.openNext().catch(O);else return!!this.#n&&this.picker.press(e);return!0}get#n(){return this.open&&!this.calling.isClosing(this.open)?this.open:void 0}#s(e){let n=this.#n;if(!n)return;let s=this.calling.callsOn(n).includes(e);me(`${s?"Already called":"Called"} ${[...e].join(
" ")}`),s||this.calling.call(n,e)}};function nl(t,e){if(!t.you)return;let n=el(e).map(({number:o})=>o),s=el(t).find(({number:o})=>!n.includes(o));t.result&&!e.result?X(t.result.winner===t.you?"good":"bad"):s?X(at(s).tone==="good"?"good":"bad"):(t.phase!==e.phase||t.rounds.length>e.rounds.length)&&X("turn")}function el({players:t,you:e}){return t.find(({username:n})=>n===e)?.boards?.filter(({state:n})=>n==="judged")??[]}var Vp=["your_turn","deadline_near","finished","cancelled"],Lp=5*6e4;function sl(t){let[{id:e},{signal:n}]=[t.match,t],[s,o,i]=[0,performance.now(),!0];async function a(){let u=!n.aborted&&!document.hidden&&performance.now()-o<Lp;if(!i||!u||!t.mine)return;let p=await Pp(e);i=p!==null,clearTimeout(s),p&&(s=setTimeout(a,p*1e3))}let c=()=>o=performance.now();for(let u of["pointerdown","pointermove","\
keydown"])addEventListener(u,c,{signal:n});addEventListener("visibilitychange",()=>(c(),a()),{signal:n}),ue(n,u=>{u?.some(({type:p,data:w})=>w.match===e&&Vp.includes(p))&&a()}),a()}function Pp(t){let e={Authorization:`Bearer ${st()}`};return fetch(`/api/v1/matches/${t}/looking/`,{method:"POST",headers:e,credentials:"omit"}).then(async n=>(await n.json()).again_in_seconds).catch(()=>{})}var ol=8;function il(t){let e=t.map(({name:s,chance:o},i)=>({name:s,x:`${100*(i+.5)/t.length}%`,y:rl(o),label:t.length>ol?wt(o).slice(0,-1):wt(o)})),n=t.map(({name:s,chance:o})=>`${s}: ${wt(o)}`).join(", ");return r`
    <svg class="odds-graph ${t.length>ol?"crowded":""}" role="img" aria-label=${n}>
      ${[0,.5,1].map(rl).map(s=>E`<line class="level" x1="0" x2="100%" y1=${s} y2=${s} />`)}
      ${e.slice(1).map(({x:s,y:o},i)=>E`<line x1=${e[i].x} y1=${e[i].y} x2=${s} y2=${o} />`)}
      ${e.map(({name:s,x:o,y:i,label:a})=>E`
          <circle cx=${o} cy=${i} r="5" />
          <text x=${o} y=${i} dy="-11">${a}</text>
          <text class="step" x=${o} y="98%">${s}</text>
        `)}
    </svg>
  `}function rl(t){return`${85-72*t}%`}function Uo(t){return t?(t*100).toFixed(1):"0"}function ll(t,e){return r`
    <div class="judged-round">
      <h3>${bt(e)}</h3>
      ${t.seats.map(({username:n})=>Ep(t.name(n),n,e))}
    </div>
  `}function Ep(t,e,n){let{bids:s,loss:o,best:i}=n.players[e];return r`
    <details>
      <summary><bdi>${t}</bdi>: <span class=${o?"bad":"good"}>${Np(e,n)}</span></summary>
      <table class="mix">
        <thead>
          <tr>
            <td></td>
            ${s.map(({card:a})=>r`<th scope="col">Card ${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${al("The bid",s)}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colspan=${s.length+1}>A perfect mix, and how often it bids each way</th>
          </tr>
          ${i.map(a=>al(a.share<.001?"rarely":wt(a.share),a.bids))}
        </tbody>
      </table>
    </details>
  `}function Np(t,{players:e,odds_offered:n,odds_after:s}){let{loss:o}=e[t];return o?`gave away ${Uo(o)}% of a win`:n[t]===0?"no mistake, as no bid could have beaten perfect play":s[t]<n[t]?"a perfect bid, and unlucky":"a perfect bid"}function al(t,e){return r`<tr>
    <th scope="row">${t}</th>
    ${e.map(({tile:n})=>r`<td>${R(n)}</td>`)}
  </tr>`}var $s=class{#t;#e=-1;#n="";constructor(e){this.#t=e}view(){let{odds:e,why_no_odds:n,rounds:s,revision:o}=this.#t.match;return e?(this.#e!==o&&this.#s(o),typeof this.#n=="string"?r`<p class="panel quiet" role="status">${this.#n}</p>`:r`${Ip(this.#t,this.#n)} ${Rp(this.#t,this.#n)}`):n&&s.length?r`<p class="panel quiet">${n}</p>`:l}async#s(e){let{path:n,signal:s}=this.#t;[this.#e,this.#n]=[e,"Going\
 over the bids…"];let o=await $(`${n}analysis/`,{signal:s}).catch(i=>s.aborted?"":ct(i));this.#e===e&&(this.#n=o),h()}};function Ip(t,{opening_odds:e,rounds:n,causes:s,penalties:o}){let[i,a]=t.seats.map(({username:W})=>W),c=W=>W===t.match.you?"Your":`${t.name(W)}’s`,{boards:u,cards:p,own_mistakes:w,opponents_mistakes:f,guesses:v}=s[i],k=n.at(-1)?.odds_after[i]??e[i],U=[[t.match.practice?"The h\
and":"The boards",u,"How much better the tiles were than an even split."],["The order of the cards",p,"Whether each round’s cards suited the tiles."],[`${c(i)} mistakes`,w,"What the bids risked against a perfect reply, in all rounds together."],[`${c(a)} mistakes`,f,"The same, for the other side."],["The luck of the guess",v,"How the sealed bids happened to meet, as when a mistake went unpunishe\
d."]];return r`
    <section class="panel stack">
      <h2>${c(i)} chance of winning</h2>
      ${il([{name:"Start",chance:.5},{name:"Tiles",chance:e[i]},...n.map(({number:W,odds_after:yt})=>({name:`R${W}`,chance:yt[i]}))])}
      ${t.match.result?.reason==="points"?l:r`<p class="quiet">The bids did not decide this match. The graph ends where they stood.</p>`}
      <h3>What moved it, in percentage points</h3>
      <dl class="changes">${U.map(W=>cl(...W))}</dl>
      <p class="quiet">
        Together they lead from 50% to ${wt(k)}.
        ${U.some(([,W])=>Math.abs(W)>1)?"A figure can pass 100, as it adds up every round, and the same chance can change hands more than once.":l}
      </p>
      ${o.length?r`
              <h3>What each penalty cost its player</h3>
              <dl class="changes">
                ${o.map(({player:W,board:yt,cost:ie})=>cl(`${c(W)} board ${yt}`,-ie))}
              </dl>
            `:l}
    </section>
  `}function cl(t,e,n){let[s,o]=e>0?["good","+"]:e<0?["bad","−"]:["quiet",""];return r`<dt>${t}${n?r`<small class="quiet">${n}</small>`:l}</dt>
    <dd class=${s}>${o}${Uo(Math.abs(e))}</dd>`}function Rp(t,{rounds:e}){return e.length?r`
    <section class="panel stack">
      <h2>Every bid, judged</h2>
      <p class="quiet">
        Perfect play draws each bid by lot, from a mix of good ones.
        <b>A bid from a perfect mix is no mistake, even if it lost</b>: that is the luck of the guess.
        <a href="/bidding">Why mix?</a>
      </p>
      ${e.map(n=>ll(t,n))}
    </section>
  `:l}function rn({players:t,practice:e}){return!!t[0].tiles&&!e}function ul(t){return rn(t)?r`<a class="button" href="/matches/${t.id}/race">Replay the race</a>`:l}function ml({id:t,you:e,phase:n}){return e||n==="invited"||n==="cancelled"?l:r`<a class="button subtle" href="/matches/${t}/stream">View for a stream</a>`}function oe(t){return t.toFixed(2).replace("-","−")}function ws(t){return(t>0?"+":"")+oe(t)}var Bp=1e4,bs=new WeakMap;function pl(t){let{match:e,seats:n}=t;e.rated&&bs.get(t)?.revision!==e.revision&&Cp(t).catch(()=>{});let s=bs.get(t)?.players??{},o=n.filter(({username:i})=>Object.hasOwn(s,i)).map(i=>{let{before:a,after:c,change:u}=s[i.username];return r`
        <p>
          ${tt(i,i.username===e.you?"Your rating":void 0)}: ${oe(a)} to
          ${oe(c)} <b class=${u>0?"good":"bad"}>(${ws(u)})</b>
        </p>
      `});return r`<div class="rating-changes" aria-live="polite">${o}</div>`}async function Cp(t){let{match:e,path:n,signal:s}=t,o={revision:e.revision,players:{}};bs.set(t,o);for(let i=200;bs.get(t)===o;i=Math.min(2*i,Bp)){let{pending:a,players:c}=await $(`${n}ratings/`,{signal:s});if(o.players=c,!a)return h();await z(i,s)}}var Ie=8,Mp=68,Up=.1;function ys(){return S("skill","perfect")}function Re(t){return _t({opponent:"house",tiles:t,options:{house_skill:ys()}})}function dl(t){return _t({opponent:null,tiles:t,public:!1})}async function qo(t){return(await $(`odds/?tiles=${t}`)).chance}async function vs(){for(;;){let t=ke.filter(()=>Math.random()<.5);if(t.length===Ie&&Math.abs(t.reduce((n,s)=>n+s)-Mp)<=2&&Math.abs(await qo(
t)-.5)<=Up)return t}}function hl({rounds:t},e){let n=t.flatMap(({cards:s})=>s.map(({tiles:o})=>o[e.username]));return[...new Set([...e.tiles??[],...n])]}function fl(t){let{match:e,mine:n,tournament:s}=t,o=n&&e.result?.winner===n.username;return r`
    <section class="panel stack result">
      ${o?Ae:l}
      <h2 class="display" tabindex="-1" data-next-step>${Dp(t)}</h2>
      <p>${Yp(t)}</p>
      ${pl(t)} ${qp(t)}
      <div class="row fill">
        ${n&&e.result&&!e.can_review&&!(e.practice&&Ho(e))?r`<button class="button large primary" @click=${m(()=>Ki(e))}>Rematch</button>`:l}
        ${s?r`<a class="button large primary" href="/tournaments/${s.slug}">Back to the tournament</a>`:l}
        ${Hp(t)}
        <a class="button large" href="/">All games</a>
      </div>
    </section>
  `}function qp(t){let e=t.seats.filter(({too_fast:n})=>n).map(({username:n})=>t.name(n));return e.length?r`<p class="quiet">${Wt(e)} played faster than any person can, so this match is unrated.</p>`:l}function Ho({players:t}){return t.some(({username:e})=>e==="house")}function Hp({match:t,seats:[e,n],mine:s}){if(!e.tiles)return l;let o=(w,f,v="")=>r`<button class="button large ${v}" @click=${m(f)}>${w}</button>`,
[i,a]=[e,n].map(w=>hl(t,w)),c=s&&!Ho(t)&&!t.can_review,u=()=>_t({opponent:n.username,tiles:a,options:t.options,public:t.public}),p=c&&t.practice?"Try this hand on the house":"Play this hand again";return[t.practice&&!c?o("Play a close hand",async()=>Re(await vs()),"primary"):l,c?o("Swap hands",u):l,o(s?p:`Try ${g(e)}’s hand`,()=>Re(i)),s&&Ho(t)?o("Swap hands",()=>Re(a)):l]}function Dp(t){let{result:e,
you:n}=t.match;return e?e.winner?e.winner===n?"You win!":`${t.name(e.winner)} wins`:"No winner":"Cancelled"}function Yp(t){let{result:e,players:n,walkover:s,quick:o}=t.match;if(!e)return"This match was called off before it was played.";if(e.reason==="ruling")return"An organizer decided this match.";let i=n.find(({username:c})=>c!==e.winner);if(!e.winner||!i)return s?"Neither player showed up.":"Bo\
th players ran out of time.";if(s==="no_show"&&o)return`${t.name(i.username)} opened no board in time.`;if(s)return`${t.name(i.username)} ${s==="no_show"?"did not show up":"withdrew"}.`;let a=n.map(c=>c.points).toSorted((c,u)=>u-c);return{points:`${a[0]} points to ${a[1]}.`,concession:`${t.name(i.username)} conceded.`,forfeit:`${t.name(i.username)} ran out of time.`}[e.reason]}var Wp=6e3;async function gl(t){let e=await Ee.open(t),n=new an(e,jp);return sl(e),Fa(e),$t(t.signal,s=>n.press(s)),n}var an=class{#t;#e;#n;#s;#o;#i;#a;#r;constructor(e,n){this.#t=e,this.#n=n,this.#e=new us(e),this.#s=new se(new ps(e)),this.#o=new ls(e),this.#i=new ds(e),this.#a=new $s(e),this.#r=e.match.rounds.length,e.live.onChange=(s,o)=>{this.#r=Math.min(this.#r,s.rounds.length),!s.you&&s.rounds.
length>o.rounds.length&&this.#c(s.rounds.length),nl(s,o)}}title(){let{match:e,seats:n}=this.#t;return`${e.you&&e.waiting_for.includes(e.you)?"Your move · ":""}${n.map(g).join(" v ")}`}press(e){let{phase:n,not_ready:s}=this.#t.match;return n==="solving"&&!s.length&&this.#s.press(e)}view(){let e=this.#t;return r`
      ${Dn(e)} ${this.#l()} ${Ha(e.match)} ${this.#e.view()}
      <div class="row match-foot">
        ${ml(e.match)}
        ${e.allows("concede")?r`<a class="button subtle" href="/notices">Tell me of my turn</a>
                <button class="button subtle" @click=${m(()=>Ca(e))}>Concede</button>`:l}
      </div>
    `}#l(){let e=this.#t,{phase:n}=e.match;if(n==="invited"||cs(e.match))return Ga(e);if(e.match.not_ready.length)return Xa(e);let s=n==="solving"||n==="ranking";return e.mine&&(s||this.#s.lingering&&n==="deciding")?[qa(e.match),hs(this.#s)]:s?this.#n(e):r`
      <div class="table even">
        <div class="stack">${this.#u()}</div>
        <div class="stack">
          ${this.#m()} ${Qa(e)} ${ul(e.match)} ${this.#i.view()}
        </div>
      </div>
    `}async#c(e){await z(Wp,this.#t.signal),this.#t.match.rounds.length===e&&(this.#r=e),h()}#u(){let e=this.#t,{phase:n,round:s,rounds:o}=e.match;s&&this.#o.hasBegun(s)&&(this.#r=o.length);let i=o.slice(this.#r).at(-1);return i?Ja(e,i,()=>this.#r=o.length):s?this.#o.view(s):n==="deciding"?Ba(e):[fl(e),this.#a.view()]}#m(){let e=this.#t;return e.match.round?r`<section class="panel stack">${as(e)}</section>`:
l}};function jp(t){let{id:e,can_review:n}=t.match,s=d?.organizer&&n;return r`
    <section class="panel stack narrow">
      <h2>The players are solving their boards</h2>
      <p>Boards, calls and times stay secret until both are done. They will appear here by themselves.</p>
      ${ee(t)}
      ${s?r`<a class="button" href="/matches/${e}/watch">Open the commentator’s view</a>`:l}
      ${nt}
    </section>
  `}var ln=class{#t=new Mt;#e=0;view(e){let n=e.boards??[],s=St(n),o=n.find(({number:c,opened_at:u})=>u&&c===this.#e)??s,i=o===s&&!o?.pieces&&St(n.filter(({pieces:c})=>c)),a=c=>{this.#e=c===s?0:c.number,h()};return r`
      <section class="panel stack watched-boards" aria-label=${g(e)}>
        <h2>${g(e)}</h2>
        ${Pe(n,o,a)}
        ${o?this.#n(o):r`<p class="waiting">${g(e)} has not opened a board yet.</p>`}
        ${i?this.#n(i):l}
      </section>
    `}#n(e){if(!e.pieces)return Fp(e);let n=e.state==="judged"?Le(e):[],{text:s,tone:o}=at(e);return r`
      <div class="stage-head">
        <h2 class=${o}><small>Board ${e.number}</small> ${V(s)}</h2>
        ${ne(e)}
      </div>
      <div class="unfolded">
        ${gt(e.pieces,this.#t.drawn(n))} ${this.#t.listView(e.pieces,n)}
      </div>
    `}};function Fp(t){return r`
    <div class="stage-head">
      <h2><small>Board ${t.number}</small> ${V(at(t).text)}</h2>
      ${t.state==="open"?r`<span class="clock">${vn(t.opened_at??"")}</span>`:ne(t)}
    </div>
    <p class="waiting">Its pieces and calls show once both players have called Gyul on it.</p>
  `}var Gp=700;async function $l({id:t,signal:e}){let n=new AbortController,s=AbortSignal.any([e,n.signal]),o=!1;async function i(){try{return await $(`matches/${t}/watch/`,{signal:s})}catch(p){throw o&&p instanceof F&&[403,404].includes(p.status)?(n.abort(),h(),s.reason):p}}let a=await Ee.open({id:t,signal:s},i);o=!0,M(Gp,s,()=>a.match.phase==="solving"&&a.live.refresh());let c=[new ln,new ln],u=new an(
a,()=>r`<div class="columns top">${a.seats.map((p,w)=>c[w].view(p))}</div>`);return{title:()=>u.title(),view:()=>n.signal.aborted?zp(t):u.view()}}function zp(t){return r`
    <section class="panel stack narrow">
      <h1 tabindex="-1" data-next-step>You no longer commentate on this match.</h1>
      <a class="button primary" href="/matches/${t}">Go to its public page</a>
    </section>
  `}var wl=yl("Confirm your address","email/confirm/",({username:t,notices:e})=>e?`This address now gets notices for ${t}.`:`This address is confirmed for ${t}, but its notices are switched off.`),bl=yl("Unsubscribe","email/unsubscribe/",({username:t})=>`No more notices for ${t} will be mailed to you.`);function yl(t,e,n){return()=>{let s=location.hash.slice(1)||"none",o="",i=N(async()=>o=n(await y(e,
{code:s},{token:""})));return{title:()=>t,view:()=>r`
      <form class="panel stack narrow" @submit=${i}>
        <h1>${t}</h1>
        ${I}
        ${o?r`<p role="status">${o}</p>
                <a class="button" href="/notices">Your notices</a>`:r`<button class="button primary">${t}</button>`}
      </form>
    `}}}function Be({failing:t,last_failure:e,switched_off_at:n}){return t?r`<small class="bad">${n?"Switched off.":"Failing."} ${e?.reason}</small>`:l}function vl(t){let{email:e,email_offered:n}=t.value;return!e&&!n?l:r`
    <section class="panel stack" aria-labelledby="email">
      <h2 id="email">By e-mail</h2>
      ${e?Xp(e,t):Kp(t)}
    </section>
  `}function Kp(t){let e={name:"password",type:"password",autocomplete:"current-password"};return r`
    <form class="stack" @submit=${N(async s=>t.accept(await y("me/email/",{...s,address:s.address})))}>
      <p class="quiet">Nobody else sees your address. It also gets you back in, with a new password.</p>
      ${H("E-mail address",{name:"address",type:"email",autocomplete:"email"})}
      ${d?.has_password?H("Your password",e):l} ${I}
      <button class="button">Send a link to confirm it</button>
    </form>
  `}function Xp(t,e){let{email_offered:n}=e.value,s=t.notices&&!t.switched_off_at,o=async()=>e.accept(await y("me/notices/",{email:!s})),i=async()=>{e.accept(await y("me/email/resend/")),_({text:"The link is on its way again."})},a=async()=>{await J("me/email/"),await e.refresh()},c=t.confirmed?r`<button class="button" @click=${m(o)}>${s?"Stop the mails":"Mail me notices"}</button>`:r`<button class="button" @click=${m(
i)}>Send again</button>`;return r`
    <p><b>${t.address}</b> ${Be(t)}</p>
    <p role="status">${n?Zp(t):"Gets nothing, as this server no longer sends e-mail."}</p>
    <div class="row">
      ${n?c:l}
      <button class="button" @click=${m(a)}>Remove the address</button>
    </div>
  `}function Zp({confirmed:t,notices:e,failing:n,switched_off_at:s}){return s?"Gets nothing. If it is misspelled, remove it and give it again.":n?"Gets nothing just now. Its mail is being tried again.":t?e?"Gets notices.":"Gets no notices, and serves only to get you back in.":"Open the link that has been mailed there, to confirm it."}var kl="/service-worker.js",Jp=window.trustedTypes?.createPolicy("service-worker",{createScriptURL:()=>kl}).createScriptURL("")??kl;function xl(){return isSecureContext?"PushManager"in window&&"serviceWorker"in navigator?Notification.permission==="denied"?"Notices from this site are blocked in this browser’s settings.":"":"This browser cannot show notices. On an iPhone or iPad, choose Share, the\
n Add to Home Screen, and sign in there.":"Browsers show notices only for a site that is served over https."}async function _l(){if(await Notification.requestPermission()!=="granted")return"This browser was not allowed to show notices.";try{let t=(await Qp()).toJSON();return await y("me/push-devices/",t),""}catch(t){if(t instanceof F||!(t instanceof DOMException))throw t;return"This browser could \
not reach its push service. A private window has none."}}async function Qp(){await navigator.serviceWorker.register(Jp);let[{pushManager:t},{key:e}]=await Promise.all([navigator.serviceWorker.ready,$("push-key/")]);return await(await t.getSubscription())?.unsubscribe(),t.subscribe({userVisibleOnly:!0,applicationServerKey:e})}function Tl(t){let{devices:e}=t.value;return r`
    <section class="panel stack" aria-labelledby="push">
      <h2 id="push">On your phone or computer</h2>
      ${e.length?r`<ul class="action-list">
              ${e.map(n=>ed(n,t))}
            </ul>`:l}
      ${e.some(({current:n})=>n)?l:td(t)}
    </section>
  `}function td(t){let e=xl();return e?r`<p class="quiet">${e}</p>`:r`<button class="button primary" @click=${m(async()=>{let s=await _l();_({text:s||"This device now gets notices.",problem:!!s}),await t.refresh()})}>Notify this device</button>`}function ed(t,e){let n=t.current?"This device":"Another device",s=async()=>{await J(`me/push-devices/${t.id}/`),await e.refresh()};return r`
    <li>
      <span><b>${n}</b> <small>Since ${j(t.created_at)}</small> ${Be(t)}</span>
      <button class="button" aria-label="Switch off: ${n}" @click=${m(s)}>Switch off</button>
    </li>
  `}function Sl(t){let e,n=N(async({url:s})=>{e=await y("me/webhooks/",{url:s}),await t.refresh()});return()=>r`
    <form class="panel stack" aria-labelledby="hooks" @submit=${n}>
      <h2 id="hooks">In Discord, or to a script</h2>
      <p class="quiet">
        A Discord channel’s webhook gets your notices. Any other gets all of your news as signed JSON.
      </p>
      ${t.value.results.length?r`<ul class="action-list">
              ${t.value.results.map(s=>nd(s,t,e))}
            </ul>`:l}
      ${H("Webhook URL",{name:"url",type:"url",autocomplete:"off"})} ${I}
      <button class="button">Add the webhook</button>
    </form>
  `}function nd(t,e,n){let s=n?.id===t.id&&t.format==="json"&&n.secret,o=n?.id===t.id&&t.format==="discord"&&!t.url.includes("thread_id="),i=async()=>{await J(`me/webhooks/${t.id}/`),await e.refresh()};return r`
    <li>
      <span>
        <b>${t.url}</b> ${Be(t)}
        ${o?r`<small>If this is a forum’s, add it again with ?thread_id= and a post’s id.</small>`:l}
        ${s?r`<small>Its secret, shown only now: <code>${s}</code></small>`:l}
      </span>
      <button type="button" class="button" aria-label="Remove ${t.url}" @click=${m(i)}>Remove</button>
    </li>
  `}var sd=3e3;async function Al(t){if(!d)return we(t);let{signal:e}=t,[n,s]=await Promise.all([A.load(()=>$("me/notices/",{signal:e}),{signal:e,concerns:()=>!1}),A.load(()=>$("me/webhooks/",{signal:e}),{signal:e,concerns:({type:c})=>c.startsWith("webhook")})]),o=setInterval(()=>n.value.email&&!document.hidden&&n.refresh(),sd);e.addEventListener("abort",()=>clearInterval(o));let i=Sl(s);return{title:()=>"\
Notices",view:()=>r`
    <div class="stack narrow notice-channels">
      <h1>Notices</h1>
      <p>
        Hear of your turn, a near deadline, an invitation or a result. Nothing is sent about a match that you are
        looking at.
      </p>
      ${Tl(n)} ${vl(n)} ${i()}
    </div>
  `}}var ks=class{#t=100;view(){let e=this.#t;return r`
      <section class="panel stack lesson-in-mixing">
        <h2>Why bids must be mixed</h2>
        <p>
          Two cards are left, the 6 and the 5, and you need both. You hold ${R(4)} ${R(2)}, and your rival
          ${R(3)} ${R(1)}. You win only if your 4 lands on the same card as their 3.
        </p>
        <label class="field">
          <span>You put your 4 on the 6-point card ${e}% of the time</span>
          <input type="range" min="0" max="100" step="10" .value=${String(e)} @input=${this.#e} />
        </label>
        <div class="stack" aria-live="polite">
          ${te(["You","A rival who knows your habit"],Math.min(e,100-e)/100)}
          <p>${od(e)}</p>
        </div>
      </section>
    `}#e=e=>{this.#t=Number(e.target.value),h()}};function od(t){if(t===50)return"A perfect mix. Knowing it is no help to your rival. You still lose half the time, and that is no mistake.";let[e,n]=t>50?[6,5]:[5,6];return`They expect your 4 on the ${e}-point card, so they put their 3 on the ${n}-point card. Find the habit that they cannot use.`}var Ol={house:"The house",friend:"A friend"},rd={casual:"Casual",perfect:"Perfect"},id={casual:"It has habits, which you can learn to beat.",perfect:"Nobody can do better against it than the odds say."};function Vl(){let[t,e]=[new Do,new ks];return{title:()=>"Practice bidding",view:()=>r`
      <header class="page-head">
        <h1>Practice bidding</h1>
        <p class="quiet">
          Put a tile on each card in secret. The higher tile takes it, and ${rt} points win. Afterward,
          every bid is judged.
        </p>
      </header>
      <div class="columns top">
        <section class="panel stack">
          <button class="button large primary" @click=${m(async()=>Ll(await vs()))}>
            Play a close hand
          </button>
          ${P("Against",Ol,xs(),n=>T("rival",n))} ${ad()}
          ${t.view()}
        </section>
        ${e.view()}
      </div>
    `}}function xs(){return S("rival","house")}function Ll(t){return xs()==="friend"?dl(t):Re(t)}function ad(){return xs()==="friend"?r`<small class="quiet">You get a link to send. Your friend sees both hands before accepting.</small>`:r`
    ${P("The house’s bidding",rd,ys(),t=>T("skill",t))}
    <small class="quiet">${id[ys()]}</small>
  `}var Do=class{#t=[];#e=null;view(){let e=this.#t,n=s=>r`
      <button
        aria-label="Tile ${s}"
        aria-pressed=${e.includes(s)}
        @click=${()=>this.#s(s).catch(O)}
      >
        ${R(s)}
      </button>
    `;return r`
      <h2>Or pick your ${Ie} tiles</h2>
      <div class="tile-picker" role="group" aria-label="Your tiles">${ke.map(n)}</div>
      <div class="picked-odds" role="status">${this.#n()}</div>
      <button class="button large" ?disabled=${e.length!==Ie} @click=${m(()=>Ll(e))}>
        Play this hand
      </button>
    `}#n(){let e=Ie-this.#t.length;return e>0?`Pick ${b(e,"more tile")}. The other side gets the rest.`:e<0?`Put ${b(-e,"tile")} back.`:this.#e===null?"":te(["You",Ol[xs()]],this.#e)}async#s(e){let n=this.#t.includes(e)?this.#t.filter(o=>o!==e):[...this.#t,e];if([this.#t,this.#e]=[n,null],h(),n.length!==Ie)return;let s=await qo(n);this.#t===n&&(this.#e=s),h()}};var ld=50;function _s(t,e,n,s){let o=e.map(({value:v})=>v),[i,a]=[Math.min(...o),Math.max(...o)],c=v=>`${a===i?50:92-84*(v-i)/(a-i)}%`,u=o.map((v,k)=>({x:`${100*(k+.5)/o.length}%`,y:c(v)})),[p,w]=[e[0],e[e.length-1]],f=`${t} over ${s}: from ${n(p.value)} to ${n(w.value)}`;return r`
    <div class="chart">
      <p class="scale" aria-hidden="true">
        <span>${n(a)}</span> ${a===i?l:r`<span>${n(i)}</span>`}
      </p>
      <svg role="img" aria-label=${f}>
        ${[i,a].map(c).map(v=>E`<line class="level" x1="0" x2="100%" y1=${v} y2=${v} />`)}
        ${u.slice(1).map(({x:v,y:k},U)=>E`<line x1=${u[U].x} y1=${u[U].y} x2=${v} y2=${k} />`)}
        ${u.length>ld?l:u.map(({x:v,y:k})=>E`<circle cx=${v} cy=${k} r="3.5" />`)}
      </svg>
      <p class="span" aria-hidden="true"><span>${At(p.at)}</span> <span>${At(w.at)}</span></p>
    </div>
    <details>
      <summary>${t} as a list</summary>
      <dl class="changes">
        ${e.toReversed().map(({href:v,at:k,value:U})=>r`
            <dt>${v?r`<a href=${v}>${At(k)}</a>`:At(k)}</dt>
            <dd>${n(U)}</dd>
          `)}
      </dl>
    </details>
  `}function At(t){return new Date(t).toLocaleDateString(void 0,{dateStyle:"medium"})}var Yo={won:"Won",lost:"Lost",no_winner:"No winner"};function Wo({results:t,boards:e,bidding:n}){let s=t.no_winner?`, ${t.no_winner} with no winner`:"";return r`
    <dl class="figures">
      ${Ot("Won and lost",`${t.wins} – ${t.losses}`,cd(t.played)+s)}
      ${Ot("Time per board",e.average_ms===null?"–":x(e.average_ms),"without penalties")}
      ${Ot("Clean boards",Ts(e.clean_share,0),`${e.clean} of ${e.played}`)}
      ${Ot("Given away",Ts(n.given_away,1),"chance of winning, by a recent match’s bids")}
    </dl>
  `}function Ot(t,e,n){return r`
    <div>
      <dt>${t}</dt>
      <dd><b>${e}</b> <small>${n}</small></dd>
    </div>
  `}function cn(t){return r`
    <ul class="past-results">
      ${t.map(({match:e,ended_at:n,opponent:s,result:o,rating:i})=>r`
          <li>
            <span>
              <a href="/matches/${e}"><b>${Yo[o]}</b></a> against ${tt(s)}
              <small>${j(n)}</small>
            </span>
            ${i?r`<b><span class="unseen">Rating </span>${ws(i.change)}</b>`:l}
          </li>
        `)}
    </ul>
  `}function cd(t){return b(t,"match","matches")}function Ts(t,e){return t===null?"–":`${(100*t).toFixed(e)}%`}function Pl({isinglass:t,isinglass_progress:e},n){let s=o=>{let{level:i,scores:a}=o,c=a.points.map(({session:u,at:p,score:w})=>({href:u&&`/isinglass/${u}`,at:p,value:w}));return r`
      <section class="panel stack" aria-labelledby="isinglass-${i}">
        <h2 id="isinglass-${i}">Isinglass, ${i}</h2>
        ${ud(o,t.find(u=>u.level===i))}
        ${_s("Score",c,q,b(c.length,"session"))} ${n(o)}
      </section>
    `};return e.length?r`<div class="columns top">${e.map(s)}</div>`:l}function ud({boards:t,cleared:e,cleared_share:n,turns_over_best:s,scores:o},i){let a=o.points[o.points.length-1],c=s===null?"–":q(Number(s.toFixed(1)));return r`
    <dl class="figures">
      ${i?Ot("Best score",q(i.score),md(i)):l}
      ${Ot("Latest score",q(a.score),At(a.at))}
      ${Ot("Boards cleared",Ts(n,0),`${e} of the last ${t}`)}
      ${Ot("Turns over best",c,"a cleared board, against its best known line")}
    </dl>
  `}function md({grade:t,ended_at:e,too_fast:n}){return n?"listed with the bots":`${V(t)}, ${At(e)}`}var Ss=class{#t;#e;#n="";#s;constructor(e,n){this.#t=e,this.#e=n}view(){let e={"":"Any",...Yo};return r`
      <section class="panel stack" aria-labelledby="search">
        <h2 id="search">Find a match</h2>
        <form class="stack" @submit=${N(n=>this.#o(n))}>
          <label class="field">
            <span>Opponent’s username</span>
            <input name="opponent" autocomplete="off" autocapitalize="none" spellcheck="false" />
          </label>
          ${P("Result",e,this.#n,n=>this.#n=n)}
          <div class="days">
            <label class="field"><span>From</span> <input name="since" type="date" /></label>
            <label class="field"><span>To</span> <input name="until" type="date" /></label>
          </div>
          ${I}
          <button class="button">Find</button>
        </form>
        <div class="stack" aria-live="polite">${this.#s?this.#i(this.#s):l}</div>
      </section>
    `}async#o({opponent:e,since:n,until:s}){let o={opponent:e.trim(),result:this.#n,since:n,until:s},i=new URLSearchParams({player:this.#t,phase:"finished",...o});this.#s=await L.load(`matches/?${i}`,{signal:this.#e,concerns:()=>!1})}#i(e){return e.rows.length?r`${cn(e.rows.map(n=>this.#a(n)))} ${Y(e)}`:r`<p class="quiet">No finished match fits.</p>`}#a({id:e,created_at:n,players:[s,o],result:i}){
let a=i?.winner;return{match:e,ended_at:n,opponent:s.username===this.#t?o:s,result:a?a===this.#t?"won":"lost":"no_winner",rating:null}}};async function El({id:t,signal:e}){let n=f=>$(`players/${t}/stats/?${new URLSearchParams(f)}`,{signal:e}),s=new URLSearchParams(location.search).get("against")??d?.username??"",o=await n({against:s}).catch(Z(400))??await n({}),i=new Ss(o.player.username,e),a=N(async({against:f})=>{o.against=(await n({against:f})).against,history.replaceState(null,"",`?${new URLSearchParams({against:o.against?.opponent.
username??""})}`)});function c(f,v="Show earlier matches"){let k=f(o),U=k?.earlier;return U?r`<button class="button" @click=${m(async()=>{let{points:yt=[],earlier:ie=null}=f(await n({before:U}))??{};Object.assign(k,{points:[...yt,...k.points],earlier:ie})})}>${v}</button>`:l}let u=({level:f})=>c(v=>v.isinglass_progress.find(k=>k.level===f)?.scores,"Show earlier sessions"),p=()=>r`
    ${dd(o)} ${jo(o)?w():l} ${Pl(o,u)}
    ${jo(o)||o.isinglass_progress.length?l:pd}
  `,w=()=>r`
    <section class="panel" aria-label="In all">${Wo(o)}</section>
    <div class="columns top">
      <section class="panel stack" aria-labelledby="rating">
        <h2 id="rating">Rating ${o.rating===null?l:oe(o.rating)}</h2>
        ${hd(o)} ${c(f=>f.ratings)}
      </section>
      <section class="panel stack" aria-labelledby="times">
        <h2 id="times">Board times</h2>
        ${fd(o)} ${c(f=>f.board_times)}
      </section>
    </div>
    <div class="columns top">
      <div class="stack">
        <section class="panel stack" aria-labelledby="latest">
          <h2 id="latest">Latest results</h2>
          ${o.latest.length?cn(o.latest):r`<p class="quiet">No finished match yet.</p>`}
        </section>
      </div>
      <div class="stack">
        <section class="panel stack" aria-labelledby="head-to-head">
          <h2 id="head-to-head">Head to head</h2>
          <form class="stack" @submit=${a}>
            <div class="row compare">
              <label class="field">
                <span>Against username</span>
                <input name="against" autocomplete="off" autocapitalize="none" spellcheck="false" required />
              </label>
              <button class="button">Compare</button>
            </div>
            ${I}
          </form>
          <div class="stack" aria-live="polite">${o.against?gd(o,o.against):l}</div>
        </section>
        ${i.view()}
      </div>
    </div>
  `;return{title:()=>g(o.player),view:p}}var pd=r`<p class="panel quiet">
  Nothing to show yet. Finished matches come here, and so do Isinglass sessions on new boards. A daily one comes when
  its day is over.
</p>`;function jo({results:t,rating:e}){return t.played>0||e!==null}function dd(t){let{player:e,private_matches:n}=t,s=n?"Only you see your private matches counted.":"Public matches only.",o=e.bot?"A bot, here":e.guest?"A guest, here":"Here";return r`
    <header class="page-head">
      <h1><bdi>${g(e)}</bdi></h1>
      <p class="quiet">
        ${e.display_name===e.username?l:r`<b><bdi>${e.username}</bdi></b> ·`} ${o}
        since ${At(e.created_at)}. ${jo(t)?s:l}
        ${n?r`<a href="/account">Your account</a>`:l}
      </p>
    </header>
  `}function Nl(t,e,n){let s=e.map(o=>({...o,href:`/matches/${o.match}`}));return _s(t,s,n,b(e.length,"match","matches"))}function hd({ratings:t}){let e=t.points.map(n=>({...n,value:n.rating}));return e.length?Nl("Rating",e,oe):r`<p class="quiet">No rated match yet. Those of guests and of the house are not rated.</p>`}function fd({board_times:t}){let e=t.points.map(n=>({...n,value:n.average_ms}));
return e.length?Nl("Average board time",e,x):r`<p class="quiet">No finished match has reached its tiles yet.</p>`}function gd({player:t},e){return r`
    <h3><bdi>${g(t)}</bdi> against ${tt(e.opponent)}</h3>
    ${e.results.played?[Wo(e),cn(e.latest)]:r`<p class="quiet">No match to show.</p>`}
  `}function Fo(t){let e=t instanceof DOMException&&t.name==="AbortError",n=t&&!e?ct(t):"There is no page at this address.";return{title:()=>"Nothing to show",view:()=>r`
      <section class="panel stack narrow">
        <h1>Nothing to show</h1>
        <p>${n}</p>
        <p class="quiet">If this is a private game, it opens only for the players who are in it.</p>
        <div class="row">
          <a class="button primary" href="/">Go to the games</a>
          ${d&&!d.guest?l:r`<a class="button" href=${$e()}>Sign in</a>`}
        </div>
      </section>
    `}}var $d=3e4;async function Rl({signal:t}){let e=await Rt(new URLSearchParams(location.search).get("date"),t),n="false",s=await Il(e.value,n,t);e.onChange=({today:a},c)=>a===c.today||ot(),M($d,t,()=>[e,...s.map(({live:a})=>a)].forEach(a=>a.refresh()));async function o(a){let c=await Il(e.value,n=a,t).catch(O);c&&a===n&&(s=c),h()}return{title:()=>"Daily boards",view:()=>r`
    <header class="row spread">
      ${wd(e.value)} ${P("Players",{false:"People",true:"Bots"},n,o)}
    </header>
    <h2 class="unseen">The games</h2>
    <div class="columns top">
      ${e.value.games.map((a,c)=>bd(a,e.value,s[c]))}
    </div>
    <p class="quiet">
      Everyone gets the same boards, from midnight to midnight UTC. Once the day is over, each result opens that
      player’s game. Someone with a second account can look at the boards first, so take the ranks lightly.
    </p>
  `}}function Il({date:t,games:e},n,s){return Promise.all(e.map(({game:o})=>L.load(`leaderboards/daily/?game=${o}&date=${t}&bots=${n}`,{signal:s})))}function wd({date:t,today:e,next_at:n}){let s=t<e?r`<a href="/daily?date=${uo(t,1)}">The day after</a>`:l;return r`
    <div class="page-head">
      <h1>Daily boards, ${ht(t)}</h1>
      <p class="row quiet">
        <a href="/daily?date=${uo(t,-1)}">The day before</a> ${s}
        ${t===e?r`<span>New boards in ${D(n)}</span>`:r`<a href="/daily">Today</a>`}
      </p>
    </div>
  `}function bd(t,e,n){let{title:s,measure:o,resultOf:i,pages:a}=nn[t.game],c=p=>p.attempt?r`<a href=${a+p.attempt}
          >${i(p)}<span class="unseen">, the game of ${g(p)}</span></a
        >`:i(p),u=e.date<e.today?"Nobody was ranked on this day.":"Nobody is ranked yet.";return r`
    <section class="panel stack" aria-label=${s}>
      ${It(t,e)} ${ut(n,{[o]:c},u)}
    </section>
  `}function Bl({signal:t}){let e=new As,n=()=>e=new As;return $t(t,s=>s==="g"?(e.gyul(),!0):e.picker.press(s)),{title:()=>"Try one board",view:()=>G(e,vd(e,n))}}var As=class{pieces=yd();picker=new Ne(e=>this.#e(e));found=[];tried="";remark="Pick three pieces that you think are a hap.";solved=!1;get#t(){return on(this.pieces).filter(e=>!this.found.includes(e))}#e(e){this.tried=e,this.found.includes(e)?
this.remark="You have that one already.":this.#t.includes(e)?(this.found.push(e),this.remark="Yes! Find another, or call Gyul if none is left."):this.remark="Two alike and one odd is never a hap."}gyul(){this.solved=!this.#t.length,X(this.solved?"good":"bad"),this.remark=this.solved?`Gyul! You found all ${this.found.length}.`:`Not yet: ${b(this.#t.length,"hap")} to go. In a match, that would cost \
you 400 seconds.`,h()}hint(){let[e]=this.#t;this.picker.picked=e?sn(e).slice(0,2):[],this.remark=e?"One more piece makes these two a hap.":"No hap is left. Call Gyul!"}};function yd(){for(;;){let t=Qi();if([3,4].includes(on(t).length))return t}}function vd(t,e){let{pieces:n,picker:s,found:o,tried:i,solved:a}=t;return r`
    <header class="page-head">
      <h1>Try one board</h1>
      <p class="quiet">Find every hap, then call Gyul: “no more”. There is no clock here.</p>
    </header>
    <div class="table">
      <section class="stage">
        ${Gn(n,s,Qt())}
        <div class="row fill">
          ${a?r`
                  <button class="button large" @click=${m(e)}>Another</button>
                  <button class="button large primary" data-next-step @click=${m(Bt)}>
                    Play the house
                  </button>
                `:r`
                  <button class="button large" @click=${m(()=>t.hint())}>Hint</button>
                  <button class="button large primary" @click=${()=>t.gyul()}>Gyul <kbd>G</kbd></button>
                `}
        </div>
      </section>
      <aside class="stack">
        <div class="panel stack" aria-live="polite">
          <h2 class=${a?"good":""}>${t.remark}</h2>
          ${i?[yo(it(n,i)),vo]:nt}
        </div>
        ${o.length?r`<div class="panel stack">
                <h2>Found</h2>
                ${ms(n,o,s.last.call,Qt())}
              </div>`:l}
        ${Zn()}
      </aside>
    </div>
  `}var Go={1:"one trait differs",2:"two traits differ",3:"all three traits differ"},kd={1:"179",2:"135",3:"126"};function Os(t){return it(_e,kd[t])}function un(t){return V(Go[t])}function Cl({differing:t,missed:e}){return`You missed ${b(e,"hap")} in which ${Go[t]}.`}function re({daily:t,train:e}){return t?"Daily sprint":e?`Training: ${Go[e]}`:"Sprint"}var xd=3e3,Vs=class t{game=this;allowsNumbers=!0;stakes="Your result is the sum of the eight times.";static async open({id:e,signal:n}){let s=await A.load(()=>$(`sprints/${e}/`,{signal:n}),{signal:n,concerns:()=>!1,isCurrent:(o,i)=>o.revision>=i.revision});return new t(s,n)}constructor(e,n){this.live=e,this.signal=n,he(this.path,n,s=>e.accept(s)),M(xd,n,()=>this.underWay&&e.refresh())}get sprint(){
return this.live.value}get path(){return`sprints/${this.sprint.id}/`}get isMine(){return this.sprint.player===d?.username}get underWay(){return this.sprint.phase==="solving"}get boards(){return this.sprint.boards.filter(({state:e})=>this.underWay||e==="judged")}get penaltySeconds(){return this.sprint.penalty_seconds}onwardView(e){return r`<button class="button large primary" data-next-step @click=${m(
e)}>See your result</button>`}timedMarksOf(e){let n=this.sprint.review?.boards.find(({number:o})=>o===e.number);return n&&["wrong","missed","found"].flatMap(o=>n[o].map(({hap:i,called_ms:a})=>({call:i,kind:o,atMs:a})))}move(e,n,{name:s,slot:o}){let i=`/sprints/${this.sprint.id}`;return pe(this.path+o,{game:this.path,route:`${e}/`,body:n,page:i,name:s})}waitingIn(e){return de(this.path+e)}};function zo({sprint:t,isMine:e},n){let{total_ms:s,daily:o,train:i}=t,a=n?.games.find(c=>c.attempt===t.id);return r`
    <section class="panel result">
      ${Ul(t)?Ae:l}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step>
          <small class="sprint-name">${re(t)}${o?`, ${ht(o)}`:""}</small>
          ${s===null?"Given up":x(s)}
        </h1>
        <p>${e?Td(t):r`Played by <bdi>${t.display_name}</bdi>.`}</p>
        ${n&&a?.state==="finished"?It(a,n):l} ${_d(t,e)}
        <div class="row fill">
          <button
            class="button ${o?"":"primary"}"
            @click=${m(()=>Nt(i?{train:i}:{}))}
          >
            ${i?"Train again":"New sprint"}
          </button>
          ${o?r`<a class="button" href="/daily?date=${o}">The day’s ranks</a>`:l}
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    </section>
  `}function _d({review:t},e){let n=t?.missed_kinds;return!e||!n?.length?l:r`
    <ul class="action-list hap-kinds">
      ${n.map(s=>r`
          <li>
            ${mt(Os(s.differing))}
            <div>${Cl(s)}</div>
            <button class="button" @click=${m(()=>Nt({train:s.differing}))}>
              Train<span class="unseen">: ${un(s.differing)}</span>
            </button>
          </li>
        `)}
    </ul>
  `}function Ul({ranked:t,total_ms:e,review:n}){return t&&Number(e)<(n?.against_best?.best_total_ms??0)}function Td(t){let{total_ms:e,ranked:n,review:s}=t;if(e===null)return"It has no time, and does not count in your progress.";let o=s?.against_best?.best_total_ms;return o===void 0?n?"Your first time. The next sprint races this one for tiles.":Ml(t):Ul(t)?`A new best, by ${x(o-e)}!`:`Your best bef\
ore it was ${x(o)}. ${n?"":Ml(t)}`}function Ml({daily:t}){return`${t?"It ended after its day":"Its boards were chosen"}, so it cannot be your best.`}function ql(t){let{boards:e,sprint:n}=t,s=n.review?.against_best,o=Math.max(1,...e.map(({elapsed_ms:a})=>a??0)),i=a=>r`
    <tr>
      <th scope="row">${a.number}</th>
      <td>${Sd(t,a,o)}</td>
      <td class=${a.penalty_ms?"bad":""}>
        ${x(a.elapsed_ms??0)}
        ${a.penalty_ms?r`<small>+${a.penalty_ms/1e3} s</small>`:l}
      </td>
      ${s?r`<td>${R(s.tiles[a.number-1])}</td>
              <td class="quiet">${x(s.best_times_ms[a.number-1])}</td>`:l}
    </tr>
  `;return r`
    <section class="panel stack">
      <h2>Board by board</h2>
      <table class="sprint-times">
        <thead>
          <tr>
            <th scope="col"><span class="unseen">Board</span></th>
            <th scope="col">Calls</th>
            <th scope="col">Time</th>
            ${s?r`<th scope="col">Tile</th>
                    <th scope="col">Best</th>`:l}
          </tr>
        </thead>
        <tbody>
          ${e.map(i)}
        </tbody>
      </table>
      <small class="quiet">
        A dot is a hap, a cross is a wrong call, and the bar ends at Gyul.
        ${s?"The tiles are what these times would earn in a match against your best sprint before this one.":l}
      </small>
    </section>
  `}function Sd(t,e,n){let s=(t.timedMarksOf(e)??[]).filter(({kind:a})=>a!=="missed"),o=s.map(({kind:a,atMs:c})=>`${a} at ${x(c??0)}`).join(", ")||"no call",i=a=>`--at: ${100*(a??0)/n}%`;return r`
    <div class="call-track" role="img" aria-label=${o} .style=${i(e.elapsed_ms)}>
      ${s.map(({kind:a,atMs:c})=>r`<i class=${a} .style=${i(c)}></i>`)}
    </div>
  `}async function Dl(t){let e=await Vs.open(t),[n,s]=[new se(e),new se(e)];Hl(s);let{daily:o}=e.sprint,i=o&&e.isMine?await Rt(o,t.signal):null;return e.live.onChange=(a,c)=>{Ld(a,c),a.phase!==c.phase&&(Hl(s),i?.refresh())},$t(t.signal,a=>e.underWay&&n.press(a)),{title:()=>re(e.sprint),view:()=>e.underWay||n.lingering?Ad(e,n,i?.value):Od(e,s,i?.value)}}function Ad(t,e,n){let{sprint:s,underWay:o}=t,i=s.
boards.reduce((c,{total_ms:u})=>c+(u??0),0),a=o&&n&&n.date<n.today;return r`
    <header class="row spread sprint-head">
      <h1 class="small">${re(s)} <small class="quiet">${s.daily&&ht(s.daily)}</small></h1>
      <p class="quiet">Total <b>${x(i)}</b></p>
    </header>
    ${Ro(s.replaced_boards,s.boards,c=>`Board ${c} was open while the server was down, so it has been replaced. Your other times stand.`)}
    ${hs(e)}
    ${a?r`<p class="hold">Its day is over. Finishing it still counts for your streak, but gives no rank.</p>`:l}
    <div class="row match-foot">
      ${o?r`<button class="button subtle" @click=${m(()=>Vd(t))}>Give up</button>`:l}
    </div>
  `}function Od(t,e,n){let{boards:s,shown:o}=e;if(!o)return zo(t,n);let[i,a]=Mo(e,o);return r`
    <div class="columns top">${zo(t,n)} ${ql(t)}</div>
    <div class="table">
      <section class="stage">${Pe(s,o,c=>e.lookAt(c))} ${i}</section>
      <aside>${a}</aside>
    </div>
  `}function Hl(t){let e=t.boards.find(({penalty_ms:n})=>n)??t.boards[0];e&&t.lookAt(e)}async function Vd(t){let e=t.sprint.daily?"It gets no time, and it is your only attempt at these boards.":"It gets no time. To take a break, leave between two boards: no clock runs there.";await B({title:"Give up this sprint?",body:e,yes:"Give up"})&&await t.move("abandon",{},{name:"giving up of a sprint",slot:"\
abandon"})}function Ld(t,e){let n=St(t.boards);n?.state==="judged"&&e.boards[n.number-1].state!=="judged"&&X(n.penalty_ms?"bad":"good")}async function Yl({signal:t}){let[e,n]=d?await Promise.all([$("me/sprint-history/",{signal:t}),L.load("sprints/",{signal:t,concerns:()=>!1})]):[];return{title:()=>"Training",view:()=>r`
    <header class="row spread">
      <div class="page-head">
        <h1>Training</h1>
        <p class="quiet">A sprint is eight boards alone, with a match’s clock and penalty. ${Pd(e)}</p>
      </div>
      <button class="button large primary" @click=${m(()=>Nt())}>Start a sprint</button>
    </header>
    <div class="table even">
      ${Ed(e)}
      <section class="panel stack">
        <h2>Your sprints</h2>
        ${et((n?.rows??[]).map(Rd),"None yet.")} ${n?Y(n):l}
      </section>
    </div>
  `}}function Pd(t){let e=t?.best;return e?r`Your best is <a href="/sprints/${e.id}">${x(e.total_ms??0)}</a>.`:l}function Ed(t){let e=n=>r`
    <li>
      ${mt(Os(n))}
      <div>
        <b>${un(n)}</b>
        ${t?.weakest===n?r`<span class="tag urgent">Your weakest</span>`:l}
      </div>
      <button class="button" @click=${m(()=>Nt({train:n}))}>
        Train<span class="unseen">: ${un(n)}</span>
      </button>
      <small>
        ${Id(t?.kinds.find(s=>s.differing===n))}
        ${t?.weakest===n?Nd(t):l}
      </small>
    </li>
  `;return r`
    <section class="panel stack">
      <h2>The three kinds of hap</h2>
      <p class="quiet">
        ${t?.counted?`From your last ${t.counted>1?`${t.counted} sprints`:"sprint"}.`:"Finish a sprint to see which you miss or find last."}
        Training deals boards that are rich in one kind.
      </p>
      <ul class="action-list hap-kinds">
        ${[1,2,3].map(e)}
      </ul>
    </section>
  `}function Nd({kinds:t}){return t.some(({missed:e})=>e)?"It is your weakest because you missed a larger share of these than of any other kind.":"You missed no hap, so your weakest is the kind that you were likeliest to find last."}function Id(t){if(!t?.dealt)return l;let{dealt:e,missed:n,found_last:s,mean_ms:o}=t,i=o===null?"":` Called after ${x(o)} on average.`;return`Of ${e}, you missed ${n} a\
nd found ${s} last.${i}`}function Rd(t){let{id:e,phase:n,total_ms:s,created_at:o}=t,i={solving:"Unfinished",abandoned:"Given up",finished:x(s??0)}[n];return{href:`/sprints/${e}`,title:re(t),note:j(o),status:i,urgent:n==="solving"}}var Bd=6e3,Cd=250,Md=2500,Ls=class{place=0;speed=1;#t=null;constructor(e){this.steps=e.flatMap(Ud)}get step(){return this.steps[this.place]}get playing(){return this.#t!==null}get atEnd(){return this.place===this.steps.length-1}doneBy(e,n){return this.steps.slice(0,this.place+1).filter(s=>s.board===e&&s.side===n)}clockMs(){let[{board:e,ms:n},s]=[this.step,this.steps[this.place+1]];return!this.#t||
s.board!==e?n:n+(s.ms-n)*Math.min(1,(performance.now()-this.#t.since)/this.#t.gapMs)}play(){this.goTo(this.atEnd?0:this.place,!0)}pause(){this.goTo(this.place,!1)}goTo(e,n){clearTimeout(this.#t?.timer),this.place=Math.max(0,Math.min(e,this.steps.length-1)),this.#t=n&&!this.atEnd?this.#e():null,h()}#e(){let[{board:e,ms:n},s]=[this.step,this.steps[this.place+1]],o=s.board===e?(s.ms-n)/this.speed:Md,
i=Math.max(Cd,Math.min(o,Bd));return{timer:setTimeout(()=>this.goTo(this.place+1,!0),i),since:performance.now(),gapMs:i}}};function Ud(t){let e=t.runs.flatMap(({calls:n,elapsed_ms:s},o)=>[...n.map(i=>({board:t,side:o,call:i,kind:"call",ms:i.at_ms??s})),{board:t,side:o,kind:"gyul",ms:s}]);return[{board:t,kind:"start",ms:0},...e.sort((n,s)=>n.ms-s.ms)]}function Fl(t,e){return r`
    <div class="race-head">
      <h2>Board ${t.step.board.number}</h2>
      <p role="status" aria-live=${t.playing?"off":"polite"}>${qd(t,e)}</p>
    </div>
    <div class="lanes">${e.map((n,s)=>Hd(t,n,s))}</div>
  `}function qd({step:{board:t,kind:e,call:n,side:s=0}},o){return e==="start"?Xo(t)?`${b(Xo(t),"hap")} to find.`:"There is no hap to find.":n?`${o[s]} ${n.correct?"finds a hap":"calls three that are no hap"}.`:`${o[s]} calls Gyul.`}function Xo({runs:[{calls:t,missed:e}]}){return t.filter(({correct:n})=>n).length+e.length}function Hd(t,e,n){let{board:s}=t.step,[o,i]=[s.runs[n],t.doneBy(s,n)],[a,c]=[
i.flatMap(({call:f})=>f??[]),i.at(-1)?.kind==="gyul"],u=c?o.missed:[],p=c?[...a.filter(({correct:f})=>!f).map(Ko),...u.map(Wl)]:a.slice(-1).map(Ko),w=`${a.filter(({correct:f})=>f).length} of ${Xo(s)}`;return r`
    <section class="lane" aria-label=${e}>
      <h3><bdi>${e}</bdi></h3>
      <p class="row spread">
        <ticking-text
          class="clock"
          role="timer"
          .text=${()=>x(c?o.elapsed_ms:t.clockMs())}
        ></ticking-text>
        <b>${c?R(o.tile):w}</b>
      </p>
      ${gt(s.pieces,p)}
      <ol>
        ${a.map(f=>jl(s,Ko(f),f.at_ms))}
        ${u.map(f=>jl(s,Wl(f),null))} ${c?Dd(o):l}
      </ol>
    </section>
  `}function Ko({hap:t,correct:e}){return{call:t,kind:e?"found":"wrong"}}function Wl(t){return{call:t,kind:"missed"}}function jl({pieces:t},{call:e,kind:n},s){return r`
    <li>
      ${mt(it(t,e))}
      <b class=${n==="found"?"good":"bad"}>${V(n)}</b>
      <small>${s===null?l:x(s)}</small>
    </li>
  `}function Dd({penalty_ms:t}){return r`<li><b>Gyul</b> ${t?r`<b class="bad">+${t/1e3} s</b>`:l}</li>`}function Ps(t,e,n){let s=({tile:i,elapsed_ms:a,penalty_ms:c})=>r`${R(i)} ${x(a)}
    ${c?r`<small class="bad">+${c/1e3} s</small>`:l}`,o=i=>r`
    <tr>
      <th scope="row">${i.number}</th>
      ${i.runs.map((a,c)=>r`<td>${n(i,c)?s(a):"–"}</td>`)}
    </tr>
  `;return r`
    <table class="history race-times">
      <thead>
        <tr>
          <th scope="col">Board</th>
          ${e.map(i=>r`<th scope="col"><bdi>${i}</bdi></th>`)}
        </tr>
      </thead>
      <tbody>
        ${t.map(o)}
      </tbody>
    </table>
  `}var Yd={1:"1×",2:"2×",5:"5×",10:"10×"};async function Gl({id:t,signal:e}){let n=await $(`matches/${t}/`,{signal:e}),s=n.players.map(g),o=()=>`The race: ${s.join(" v ")}`,i=r`<a class="button" href="/matches/${t}">Back to the match</a>`;if(!rn(n))return{title:o,view:()=>Wd(n,i)};let{boards:a}=await $(`matches/${t}/race/`,{signal:e}),c=new Ls(a),u=new URLSearchParams(location.search).has("stream");
e.addEventListener("abort",()=>c.pause()),$t(e,f=>jd(c,f)),u&&c.play();let p=(f,v)=>c.doneBy(f,v).at(-1)?.kind==="gyul";return{title:o,view:()=>r`
    <div class="race-page ${u?"stream":""}">
      <h1 class=${u?"unseen":"small"}>${o()}</h1>
      <section class="panel stack">${u?l:Fd(c)} ${Fl(c,s)}</section>
      <div class="stack">
        <section class="panel stack">
          ${u?l:Gd(c,a)} ${Ps(a,s,p)}
        </section>
        ${u?l:r`<div class="row fill">${i} <a class="button subtle" href="?stream">View for a stream</a></div>`}
      </div>
    </div>
  `}}function Wd({practice:t,result:e,cancellation:n},s){return r`
    <section class="panel stack narrow">
      <h1 class="small">${!(t||e||n)?"No race to replay yet":"This match has no race"}</h1>
      <p>A race can be replayed once both players have solved their boards and the tiles are awarded.</p>
      ${s}
    </section>
  `}function jd(t,e){let n=document.activeElement?.matches("input")?0:{arrowleft:-1,arrowright:1}[e];return n?Zo(t,n):e==="p"&&zl(t),!!n||e==="p"}function zl(t){t.playing?t.pause():t.play()}function Zo(t,e){t.goTo(t.place+e,!1)}function Fd(t){let{steps:e,place:n,step:s,playing:o,atEnd:i}=t;return r`
    <div class="race-controls" data-quick="any">
      <button class="button" @click=${()=>Zo(t,-1)}>Previous <kbd aria-hidden="true">←</kbd></button>
      <button class="button primary" @click=${()=>zl(t)}>
        ${o?"Pause":i?"Play again":"Play"} <kbd aria-hidden="true">P</kbd>
      </button>
      <button class="button" @click=${()=>Zo(t,1)}>Next <kbd aria-hidden="true">→</kbd></button>
      <input
        type="range"
        aria-label="Place in the race"
        aria-valuetext="Board ${s.board.number}, ${x(s.ms)}"
        max=${e.length-1}
        .value=${String(n)}
        @input=${({target:a})=>t.goTo(a.valueAsNumber,!1)}
      />
    </div>
  `}function Gd(t,e){let n=Object.fromEntries(e.map(({number:i})=>[i,String(i)])),s=i=>t.steps.findIndex(({board:a})=>a.number===Number(i)),o=i=>{t.speed=Number(i),t.goTo(t.place,t.playing)};return r`
    ${P("Board",n,String(t.step.board.number),i=>t.goTo(s(i),t.playing))}
    ${P("Speed",Yd,String(t.speed),o)}
  `}var zd={points:"on points",concession:"by concession",forfeit:"by forfeit",ruling:"by a ruling"};function Kl(t){let{match:e}=t;return r`
    ${Dn({match:e,seats:e.players},n=>r`<bdi>${g(n)}</bdi>`)}
    <div class="scene">
      <section class="panel stack felt">${Kd(e)}</section>
      <section class="panel stack">${Qd(t)}</section>
    </div>
  `}function Kd(t){let{players:e,round:n,odds:s}=t,[o,i]=e;return r`
    <h2 aria-live="polite">${Xd(t)}</h2>
    ${n?r`<div class="lots">${n.cards.map(Xt)}</div>`:l}
    <div class="lanes">${e.map(a=>Zd(t,a))}</div>
    ${s&&!t.result?te([g(o),g(i)],s[o.username]):l}
  `}function Xd({phase:t,round:e,result:n,players:s,not_ready:o}){if(e)return bt(e);if(n){let i=s.find(({username:a})=>a===n.winner);return i?`${g(i)} wins ${zd[n.reason]}`:"No winner"}return t==="cancelled"?"This match was called off":t==="invited"||o.length?"The match is about to begin":t==="deciding"?`The tiles are out. The first to ${rt} points wins`:"Eight boards each. Faster times earn highe\
r tiles"}function Zd(t,e){let n=Jd(t,e),s=t.waiting_for.includes(e.username);return r`
    <div class="stack">
      ${e.tiles?ft(g(e),e.tiles):r`<h3><bdi>${g(e)}</bdi></h3>`}
      ${n?r`<p class=${s?"waiting":"waited"}>${n}</p>`:l}
    </div>
  `}function Jd({phase:t,waiting_for:e,not_ready:n},{username:s,done:o}){let i=e.includes(s);return t==="solving"&&n.length?n.includes(s)?"Getting ready":"Ready":t==="solving"||t==="ranking"?o?"Done":"Solving":t==="deciding"?i?"Deciding":"Plays on":t==="bidding"&&(i?"Thinking":"Has bid")}function Qd({match:{players:t,rounds:e},boards:n}){let s=e.at(-1);return s?G(s.number,th(s,t)):n.length?r`<h2>Times and tiles</h2>
    ${Ps(n,t.map(g),()=>!0)}`:nt}function th(t,e){let n=({card:s,tiles:o,winner:i},a)=>{let[c,u]=e.map(({username:p})=>r`<span>${R(o[p])} <b>${p===i?`+${s}`:""}</b></span>`);return r`<li .style=${`--order: ${a}`}>${c} ${Xt(s)} ${u}</li>`};return r`
    <h2>${bt(t)}: the bids are shown</h2>
    <p class="row spread">${e.map(s=>r`<b><bdi>${g(s)}</bdi></b>`)}</p>
    <ol class="shown-bids">
      ${t.cards.map(n)}
    </ol>
  `}async function Xl({id:t,signal:e}){let n=await A.load(()=>eh(t,e),{signal:e});return dt(`matches/${t}/events/`,{after:n.value.match.last_event,signal:e},Q),{title:()=>`On stream: ${n.value.match.players.map(g).join(" v ")}`,view:()=>r`<div class="stream">${Kl(n.value)}</div>`}}async function eh(t,e){let n=nh(await $(`matches/${t}/`,{signal:e}));return{match:n,boards:rn(n)?(await $(`matches/${t}/ra\
ce/`,{signal:e})).boards:[]}}function nh(t){let e=t.players.map(s=>({...s,boards:null})),n=t.round&&{...t.round,your_bids:null};return{...t,players:e,round:n,you:null,seed:null,actions:[]}}var sh={"":aa,"/account":gi,"/bidding":Vl,"/confirm-email":wl,"/contests/{id}":ki,"/daily":Rl,"/events":Ai,"/isinglass/{id}":Ra,"/isinglass/{id}/beat":ss,"/leaderboards":Vi,"/matches/{id}":gl,"/matches/{id}/race":Gl,"/matches/{id}/stream":Xl,"/matches/{id}/watch":$l,"/notices":Al,"/players/{name}":El,"/practice":Bl,"/reset-password":$i,"/rules":ua,"/seasons/{id}":xi,"/sign-in":we,"/sprints":Yl,"/s\
prints/{id}":Dl,"/tournaments/{id}":Bi,"/unsubscribe":bl,"/watch":Wi};async function Zl(t,e){for(let[n,s]of Object.entries(sh)){let o=new RegExp(`^${n.replace("{id}","([-\\w]+)").replace("{name}","([^/]+)")}/?$`).exec(t);if(o)return(async()=>s({id:o[1],signal:e}))().catch(Fo)}return Fo(null)}var oh={invited:"You have been invited to a match.",started:"A match of yours has started."},Jo;async function Jl(){let{signal:t}=new AbortController;ue(t,e=>e?.forEach(rh)),Jo=await A.load(async()=>d?qn({waiting_for:d.username},t):[],{signal:t}),addEventListener("visited",()=>Jo?.refresh()),h()}function Ql(){return Jo?.value.filter(({id:t})=>!tc(t))??[]}async function rh({type:t,data:e}){await Xi();
let n="match"in e&&String(e.match),s=oh[t];!s||!n||tc(n)||(_({text:s,link:{href:`/matches/${n}`,label:"Open it"}}),X("turn"))}function tc(t){return location.pathname.includes(t)}function Qo(){document.documentElement.style.colorScheme=S("theme","")}function ih(){let t=matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light",e=S("theme",t)==="dark"?"light":"dark";T("theme",e===t?null:e),Qo()}function tr(){let t=Ve()?"M13 7.5a4 4 0 0 1 0 5M15.5 5a7.5 7.5 0 0 1 0 10":"M13.5 8l4 4m0-4l-4 4";return r`
    <div class="preferences">
      <button
        class="bare"
        aria-label="Sound"
        title="Sound"
        aria-pressed=${Ve()}
        @click=${()=>(Pa(),h())}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path class="solid" d="M2.5 8v4h3l4 3.5v-11l-4 3.5z" />
          <path d=${t} />
        </svg>
      </button>
      <button class="bare" aria-label="Switch between light and dark" title="Light or dark" @click=${ih}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7" />
          <path class="solid" d="M10 3a7 7 0 0 1 0 14z" />
        </svg>
      </button>
    </div>
  `}function ec(){let t=kn();return r`<div class="trouble" role="alert">
    ${t?r`<p class="cut-off">${t} ${ah()}</p>`:l}
  </div>`}function ah(){let{count:t,stored:e}=_n();if(!t)return"Trying again…";let n=`${t>1?"Your moves are":"Your move is"} kept`;return e?`${n}, and will be sent.`:`${n} only while this tab stays open.`}var lh=new URL("../icon.svg",import.meta.url).href;function nc(){return document.title=[Je?.title(),"Hapwhite"].filter(Boolean).join(" · "),r`
    ${ec()}
    <header class="masthead">
      <a class="brand" href="/"><img src=${lh} alt="" width="30" height="30" /><span>Hapwhite</span></a>
      <nav aria-label="Site">
        ${Es("/",r`Play${ch()}`)} ${Es("/events","Events")}
        ${Es("/leaderboards","Ranks")} ${Es("/rules","Rules")}
      </nav>
      ${tr()} ${uh()}
    </header>
    <main tabindex="-1">${G(Je,Je?.view())}</main>
    <footer class="colophon">
      <p>Hap & White was designed by ISamEI, and Isinglass by karein.</p>
      <p><a href="/api/v1/docs/">API</a> · <a href="/admin/">For organizers</a></p>
      ${tr()}
    </footer>
    ${Mr(d&&qr(d.username))} ${ai()} ${ta}
  `}function Es(t,e){return r`<a href=${t} aria-current=${location.pathname===t?"page":l}>${e}</a>`}function ch(){let t=Ql().length;return t?r`<span class="badge">${t}<span class="unseen"> waiting for you</span></span>`:l}function uh(){return d?r`<a class="account-link" href="/account" aria-label="Your account: ${g(d)}">${g(d)}</a>`:r`<a class="account-link" href=${$e()}>Sign in</a>`}Qo();si();$r(nc);Or();Rr();await kt().catch(O);Nr(()=>kt().then(ot,O));await ii(Zl);await Jl().catch(O);
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
/**
 * @license
 * Copyright 2020 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
/**
 * @license
 * Copyright 2021 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
