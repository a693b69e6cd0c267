function z(t,e){return new Promise(n=>{let s=setTimeout(o,e?.aborted?0:t);e?.addEventListener("abort",o),addEventListener("online",o);function o(){clearTimeout(s),e?.removeEventListener("abort",o),removeEventListener("online",o),n()}})}function C(t,e,n){if(e.aborted)return;let s=setInterval(()=>document.hidden||n(),t);e.addEventListener("abort",()=>clearInterval(s))}function wn(){return matchMedia(
"(prefers-reduced-motion: reduce)").matches}var js=globalThis,pr=t=>t,$n=js.trustedTypes,dr=$n?$n.createPolicy("lit-html",{createHTML:t=>t}):void 0,Fs="$lit$",kt=`lit$${Math.random().toFixed(9).slice(2)}$`,Gs="?"+kt,bc=`<${Gs}>`,Yt=document,Ye=()=>Yt.createComment(""),We=t=>t===null||typeof t!="object"&&typeof t!="function",zs=Array.isArray,br=t=>zs(t)||typeof t?.[Symbol.iterator]=="function",Ws=`[ 	
\f\r]`,De=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,hr=/-->/g,fr=/>/g,qt=RegExp(`>|${Ws}(?:([^\\s"'>=/]+)(${Ws}*=${Ws}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),gr=/'/g,wr=/"/g,yr=/^(?:script|style|textarea|title)$/i,Ks=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),r=Ks(1),N=Ks(2),Bh=Ks(3),je=Symbol.for("lit-noChange"),l=Symbol.for("lit-nothing"),$r=new WeakMap,Dt=Yt.createTreeWalker(Yt,129);function vr(t,e){if(!zs(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return dr!==void 0?dr.createHTML(
e):e}var kr=(t,e)=>{let n=t.length-1,s=[],o,i=e===2?"<svg>":e===3?"<math>":"",a=De;for(let c=0;c<n;c++){let u=t[c],p,g,$=-1,y=0;for(;y<u.length&&(a.lastIndex=y,g=a.exec(u),g!==null);)y=a.lastIndex,a===De?g[1]==="!--"?a=hr:g[1]!==void 0?a=fr:g[2]!==void 0?(yr.test(g[2])&&(o=RegExp("</"+g[2],"g")),a=qt):g[3]!==void 0&&(a=qt):a===qt?g[0]===">"?(a=o??De,$=-1):g[1]===void 0?$=-2:($=a.lastIndex-g[2].length,
p=g[1],a=g[3]===void 0?qt:g[3]==='"'?wr:gr):a===wr||a===gr?a=qt:a===hr||a===fr?a=De:(a=qt,o=void 0);let T=a===qt&&t[c+1].startsWith("/>")?" ":"";i+=a===De?u+bc:$>=0?(s.push(p),u.slice(0,$)+Fs+u.slice($)+kt+T):u+kt+($===-2?c:T)}return[vr(t,i+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},Fe=class t{constructor({strings:e,_$litType$:n},s){let o;this.parts=[];let i=0,a=0,c=e.length-1,u=this.parts,
[p,g]=kr(e,n);if(this.el=t.createElement(p,s),Dt.currentNode=this.el.content,n===2||n===3){let $=this.el.content.firstChild;$.replaceWith(...$.childNodes)}for(;(o=Dt.nextNode())!==null&&u.length<c;){if(o.nodeType===1){if(o.hasAttributes())for(let $ of o.getAttributeNames())if($.endsWith(Fs)){let y=g[a++],T=o.getAttribute($).split(kt),B=/([.?@])?(.*)/.exec(y);u.push({type:1,index:i,name:B[2],strings:T,
ctor:B[1]==="."?yn:B[1]==="?"?vn:B[1]==="@"?kn:jt}),o.removeAttribute($)}else $.startsWith(kt)&&(u.push({type:6,index:i}),o.removeAttribute($));if(yr.test(o.tagName)){let $=o.textContent.split(kt),y=$.length-1;if(y>0){o.textContent=$n?$n.emptyScript:"";for(let T=0;T<y;T++)o.append($[T],Ye()),Dt.nextNode(),u.push({type:2,index:++i});o.append($[y],Ye())}}}else if(o.nodeType===8)if(o.data===Gs)u.push(
{type:2,index:i});else{let $=-1;for(;($=o.data.indexOf(kt,$+1))!==-1;)u.push({type:7,index:i}),$+=kt.length-1}i++}}static createElement(e,n){let s=Yt.createElement("template");return s.innerHTML=e,s}};function Wt(t,e,n=t,s){if(e===je)return e;let o=s!==void 0?n._$Co?.[s]:n._$Cl,i=We(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,n,s)),
s!==void 0?(n._$Co??=[])[s]=o:n._$Cl=o),o!==void 0&&(e=Wt(t,o._$AS(t,e.values),o,s)),e}var bn=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:s}=this._$AD,o=(e?.creationScope??Yt).importNode(n,!0);Dt.currentNode=o;let i=Dt.nextNode(),a=0,c=0,u=s[0];for(;u!==void 0;){
if(a===u.index){let p;u.type===2?p=new pe(i,i.nextSibling,this,e):u.type===1?p=new u.ctor(i,u.name,u.strings,this,e):u.type===6&&(p=new xn(i,this,e)),this._$AV.push(p),u=s[++c]}a!==u?.index&&(i=Dt.nextNode(),a++)}return Dt.currentNode=Yt,o}p(e){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,n),n+=s.strings.length-2):s._$AI(e[n])),n++}},pe=class t{get _$AU(){return this.
_$AM?._$AU??this._$Cv}constructor(e,n,s,o){this.type=2,this._$AH=l,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=Wt(this,e,n),We(e)?e===l||e==null||e===""?(this.
_$AH!==l&&this._$AR(),this._$AH=l):e!==this._$AH&&e!==je&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):br(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==l&&We(this._$AH)?this._$AA.nextSibling.data=e:this.T(Yt.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:s}=e,
o=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=Fe.createElement(vr(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(n);else{let i=new bn(o,this),a=i.u(this.options);i.p(n),this.T(a),this._$AH=i}}_$AC(e){let n=$r.get(e.strings);return n===void 0&&$r.set(e.strings,n=new Fe(e)),n}k(e){zs(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,o=0;for(let i of e)o===n.length?
n.push(s=new t(this.O(Ye()),this.O(Ye()),this,this.options)):s=n[o],s._$AI(i),o++;o<n.length&&(this._$AR(s&&s._$AB.nextSibling,o),n.length=o)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let s=pr(e).nextSibling;pr(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},jt=class{get tagName(){return this.element.tagName}get _$AU(){return this.
_$AM._$AU}constructor(e,n,s,o,i){this.type=1,this._$AH=l,this._$AN=void 0,this.element=e,this.name=n,this._$AM=o,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=l}_$AI(e,n=this,s,o){let i=this.strings,a=!1;if(i===void 0)e=Wt(this,e,n,0),a=!We(e)||e!==this._$AH&&e!==je,a&&(this._$AH=e);else{let c=e,u,p;for(e=i[0],u=0;u<i.length-
1;u++)p=Wt(this,c[s+u],n,u),p===je&&(p=this._$AH[u]),a||=!We(p)||p!==this._$AH[u],p===l?e=l:e!==l&&(e+=(p??"")+i[u+1]),this._$AH[u]=p}a&&!o&&this.j(e)}j(e){e===l?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},yn=class extends jt{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===l?void 0:e}},vn=class extends jt{constructor(){super(...arguments),
this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==l)}},kn=class extends jt{constructor(e,n,s,o,i){super(e,n,s,o,i),this.type=5}_$AI(e,n=this){if((e=Wt(this,e,n,0)??l)===je)return;let s=this._$AH,o=e===l&&s!==l||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,i=e!==l&&(s===l||o);o&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.
name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},xn=class{constructor(e,n,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){Wt(this,e)}},xr={M:Fs,P:kt,A:Gs,C:1,L:kr,R:bn,D:br,V:Wt,I:pe,H:jt,N:vn,U:kn,B:yn,F:xn},yc=js.litHtmlPolyfillSupport;
yc?.(Fe,pe),(js.litHtmlVersions??=[]).push("3.3.3");var _r=(t,e,n)=>{let s=n?.renderBefore??e,o=s._$litPart$;if(o===void 0){let i=n?.renderBefore??null;s._$litPart$=o=new pe(e.insertBefore(Ye(),i),i,void 0,n??{})}return o._$AI(t),o};var Tr=t=>(...e)=>({_$litDirective$:t,values:e}),_n=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,s){this._$Ct=e,this._$AM=n,this._$Ci=s}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:Uh}=xr;var vc={},Sr=(t,e=vc)=>t._$AH=e;var G=Tr(class extends _n{constructor(){super(...arguments),this.key=l}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(Sr(t),this.key=e),n}});var Ar=()=>null,Js=!1;function Or(t){Ar=t,h()}function h(){Js||(Js=!0,queueMicrotask(kc))}function kc(){Js=!1;let[t,e]=[document.activeElement,Xs()];_r(Ar(),document.body),(t?.matches("body, main")&&e&&e!==Xs()||!t?.isConnected)&&(Xs()??document.querySelector("main"))?.focus({preventScroll:!0})}function Xs(){return document.querySelector("[data-next-step]")}function Lt(t){return Object.keys(t).filter(
e=>t[e]).join(" ")}function b(t,e,n=`${e}s`){return`${t} ${t===1?e:n}`}function H(t){return String(t).replace("-","−")}function L(t){return t.charAt(0).toUpperCase()+t.slice(1).replaceAll("_"," ")}function Ft(t){return new Intl.ListFormat("en").format(t)}function f(t){return t.display_name||t.username}function _(t,e=1){let n=Math.max(0,Math.floor(t)),s=Math.floor(n/1e3),[o,i]=[Math.floor(s/3600),Math.floor(s/60)%60],
a=o?`${o}:${Zs(i,2)}`:i,c=e?`.${Zs(n%1e3,3).slice(0,e)}`:"";return`${a}:${Zs(s%60,2)}${c}`}function Gt(t){let[e,n]=[t/864e5,t/36e5].map(s=>Math.floor(s+.05));return e>=3?b(e,"day"):n>=2?b(n,"hour"):_(t,0)}function j(t){return new Date(t).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"})}function Tn(t){let e={weekday:"short",day:"numeric",month:"short",year:"numeric"};return new Date(t).
toLocaleString(void 0,{...e,hour:"numeric",minute:"2-digit",timeZoneName:"short"})}function Zs(t,e){return String(t).padStart(e,"0")}var xc=50,Vr=0;function Lr(t){Vr=Date.parse(t)-performance.now()}function to(){return performance.now()+Vr}function Sn(t){return Date.parse(t)<=to()}function An(t){return r`<ticking-text role="timer" .text=${()=>_(to()-Date.parse(t))}></ticking-text>`}function F(t){return r`<ticking-text role="timer" .text=${()=>Gt(Date.parse(t)-to())}></ticking-text>`}var Qs=class extends HTMLElement{#t=()=>"";#e=0;set text(e){
this.#t=e,this.#n()}connectedCallback(){this.#e=setInterval(()=>this.#n(),xc)}disconnectedCallback(){clearInterval(this.#e)}#n(){let e=this.#t();e!==this.textContent&&(this.textContent=e)}};customElements.define("ticking-text",Qs);var Ge="That did not work, as this page is out of date. Reload it, and try again.",Pr="That is too long. Shorten it, and try again.",_c={already_signed_in:"Someone is signed in to this account.",authentication_failed:"You have been signed out. Sign in again.",body_too_large:Pr,body_too_slow:"The connection is too slow.",color_not_offered:"That color does not touch your area. Pick another.",error:"\
Something went wrong on the server.",headers_too_large:Pr,idempotency_key_reused:Ge,method_not_allowed:Ge,no_email:"This site sends no e-mail.",not_a_start:"Pick one of the blinking cells.",not_authenticated:"Sign in first.",not_found:"There is nothing here that you can open. The link may be wrong.",not_while_acting:"This player is run by another account, so that cannot be done here.",not_your_player:Ge,
parse_error:"That holds a character that cannot be used. Type it again.",session_over:"This session is over, so that move was not made.",stale_move:"You had moved in another window, so this move was not made. The board now shows where you are.",start_needed:"Pick a blinking cell to start from.",too_many_streams:"Too many windows of this site are open. Close some.",unavailable:"The server is not re\
ady.",unknown_field:Ge,unknown_host:"This site is not set up for this address. Tell whoever runs it.",unsupported_media_type:Ge,wrong_old_password:"That is not your current password.",wrong_phase:"The match is not at that point, so nothing was done.",wrong_round:"That round is over."},Tc={old_password:"current password",url:"address",email:"e-mail address"};function Nr(t,e){return t.code==="thrott\
led"?`That was too many in a short time. Try again ${Sc(e)}.`:_c[t.code]??Ac(t)??t.detail}function Sc(t){if(t<60)return t?`in ${b(t,"second")}`:"soon";let e=Math.ceil(t/60);return`in ${e<=90?b(e,"minute"):b(Math.ceil(e/60),"hour")}`}function Ac({code:t,attr:e}){let n=e?.split(".").at(-1)??"form",s=Tc[n]??n.replaceAll("_"," ");return["required","blank","null","empty"].includes(t)?`Fill in the ${s}.`:
["max_length","max_string_length"].includes(t)?`The ${s} is too long.`:t==="min_length"?`The ${s} is too short.`:["min_value","max_value","overflow","invalid_choice","not_a_list"].includes(t)?`Check the ${s}.`:void 0}var q=class extends Error{name="Refusal";constructor(e,n,s=0){super([...new Set(n.map(o=>Nr(o,s)))].join(" ")),this.status=e,this.code=n[0].code}};function Z(t){return e=>{if(e instanceof q&&e.status===t)return null;throw e}}var Oc=6e3,Ir=2e3,Vc=5e3,Lc=3e3,Pc="/api/v1/health/",ze=new Map,Er;function On(){return ze.values().next().value}async function Rr(t,e,n){let{signal:s,insist:o,beforeAttempt:i}=n;try{for(let a=1;;a++){await i?.(a);let u=await(ze.has(e)?Ic:eo)(t,{...e,signal:Nc(a,n)});if(s?.throwIfAborted(),!u){ze.delete(e),h();continue}if(Ec(u,o))return u;a>1&&ze.set(e,u.refusal?.message??"No connection."),h(),await z(
u.retryAfterMs||Math.min(100*2**a,Ir),s)}}finally{ze.delete(e)&&h()}}function Nc(t,{signal:e,holdMs:n=0}){let s=AbortSignal.timeout(n+Oc*Math.min(t,4));return e?AbortSignal.any([e,s]):s}function Ec({body:t,refusal:e,retryAfterMs:n=0},s){return e?e.status===429?!s&&n>Vc:e.status===500?!s:e.status<500&&e.status!==408:t!==void 0}async function Ic(t,e){let n=new AbortController,s=AbortSignal.any([e.signal,
n.signal]),o=eo(t,{...e,signal:s}),i=async()=>{do await z(Ir,s);while(!s.aborted&&!await Rc());return s.aborted?o:null};return Promise.race([o,i()]).finally(()=>n.abort())}function Rc(){return Er??=eo(Pc,{signal:AbortSignal.timeout(Lc),cache:"no-store",credentials:"omit"}).then(({body:t})=>!!t).finally(()=>Er=void 0)}async function eo(t,e){try{let n=await fetch(t,e),s=n.status===204?null:await n.json();
if(n.ok)return{body:s};if(!s.errors?.[0]?.detail)return{};let o=Number(n.headers.get("Retry-After"));return{refusal:new q(n.status,s.errors,o),retryAfterMs:o*1e3}}catch{return{}}}var Mr=new BroadcastChannel("hapwhite"),zt=!1,no=new AbortController;function Cr(){return no.signal}function so(t){Mr.postMessage(t)}function oo(t,e){Mr.addEventListener("message",({data:n})=>n===t&&e())}function Hr(){oo("took-long-poll",()=>Ur(!1));for(let t of["focus","pointerdown","keydown","visibilitychange"])addEventListener(t,Br);Br()}function Br(){zt||document.hidden||(so("took-long-poll"),
Ur(!0))}function Ur(t){t!==zt&&(zt=t,no.abort(),no=new AbortController)}var Ke="hapwhite:",de=new Map;function S(t,e){if(de.has(t))return de.get(t)??e;try{return JSON.parse(localStorage.getItem(Ke+t)??"null")??e}catch{return e}}function k(t,e){try{e===null?localStorage.removeItem(Ke+t):localStorage.setItem(Ke+t,JSON.stringify(e)),de.delete(t)}catch{de.set(t,e)}}function Vn(t){return[...new Set([...Bc(),...de.keys()])].filter(n=>n.startsWith(t)&&S(n,null)!==null)}function qr(t){
return!de.has(t)}function Pt(t,e){addEventListener("storage",n=>n.key?.startsWith(Ke+t)&&e())}function Bc(){try{return Object.keys(localStorage).map(t=>t.replace(Ke,""))}catch{return[]}}var Dr=()=>{};function ot(){return S("token","")}function Xe(t){k("token",t),ro()}function Yr(){return S("signed-out",!1)}function ro(){k("signed-out",null)}function Wr(t){t===ot()&&(Xe(null),k("signed-out",!0),Dr())}function jr(t){Dr=t,Pt("token",t)}var Je="/api/v1/";function w(t,e){return lt(t,e)}function v(t,e,n){return io(t,e,n)}function lt(t,e){return ao(t,{method:"GET"},{insist:!0,...e})}async function io(t,e,{key:n=Ze(),...s}={}){let i=await ao(t,{method:"POST",headers:{"Content-Type":"application/json","Idempotency-Key":n},body:JSON.stringify(e??{})},s);return so("moved"),i}function Q(t){return ao(t,{method:"DELETE"},{}).catch(Z(404))}
function Ze(){return[...crypto.getRandomValues(new Uint8Array(16))].map(t=>t.toString(16).padStart(2,"0")).join("")}async function ao(t,e,{token:n=ot(),...s}){let o={...e.headers,Accept:"application/json",...n&&{Authorization:`Bearer ${n}`}},{body:i,refusal:a}=await Rr(Je+t,{...e,headers:o,credentials:"omit",cache:"no-store"},s);if(a?.status===401&&n&&Wr(n),a)throw a;return i?.server_time&&Lr(i.server_time),
i}var Fr=25,Ln={seen:2e3,hidden:15e3,refused:1e4};async function ft(t,{after:e,signal:n},s){for(;!n.aborted;){let o=AbortSignal.any([n,Cr()]),i=await Mc(t,e,o);i?.length&&(e=i[i.length-1].id,await s(i)),i?zt||await z(document.hidden?Ln.hidden:Ln.seen,o):await z(Ln.refused,o)}}async function Mc(t,e,n){let s=zt?await Cc(`${t}?after=${e}&wait=${Fr}`,n):null,o=s??await lt(`${t}?after=${e}&wait=0`,{signal:n}).
catch(()=>null);return zt&&!s&&!o?.results.length&&await z(Ln.seen,n),o?.results??null}function Cc(t,e){let n=s=>{if(s>1)throw new DOMException("The wait was cut short.","AbortError")};return lt(t,{signal:e,holdMs:Fr*1e3,insist:!1,beforeAttempt:n}).catch(()=>null)}var lo=new Set;function he(t,e){t.aborted||(lo.add(e),t.addEventListener("abort",()=>lo.delete(e)))}function tt(t){for(let e of lo)e(t)}function Gr(){let t=()=>document.hidden||tt(null);oo("moved",t),addEventListener("visibilitychange",t),addEventListener("online",t)}var Hc=8e3,Qe=[],zr="",Pn=l;function A(t){Qe=[...Qe.filter(({text:e})=>e!==t.text).slice(-2),t],setTimeout(()=>Kr(t),Hc),h()}function x(t){t instanceof DOMException&&t.name==="AbortError"||A({text:ct(t),problem:!0})}function ct(t){return t instanceof Error&&t.name==="Refusal"?t.message:(reportError(t),"Something went wrong on this page. Reload it: your games are safe on the server.")}function fe(t){
zr=t,h()}function Kr(t){Qe=Qe.filter(e=>e!==t),h()}function Xr(t,e){let n=Qe.map(a=>tn(a,()=>Kr(a)));Pn=r`<div class="notices" role="status">${t} ${n}</div>`;let s=e(),[o,i]=Pn===l?[]:[t,n];return r`
    <div class="notices above" role="status">${o}</div>
    ${s}
    <div class="notices below" role="status">${i}</div>
    <div class="unseen" aria-live="polite">${zr}</div>
  `}function Kt(){let t=Pn;return Pn=l,t}function tn(t,e){return r`
    <p class="notice ${t.problem?"problem":""}">
      <span
        >${t.text}
        ${t.link?r`<a href=${t.link.href} @click=${e}>${t.link.label}</a>`:l}</span
      >
      <button class="bare" aria-label="Dismiss" @click=${e}>×</button>
    </p>
  `}var Uc=3e3;Pt("refused:",h);function Jr(t,{key:e,name:n,page:s,madeAt:o},i){if(!document.hidden&&location.pathname.startsWith(s)&&Date.now()-o<Uc)return x(i);let c=`Your ${n} did not count. ${i.message}`;ei(t,[...ti(e,t),{key:e,text:c,page:s}])}function Zr(t){return Qr(t).map(({key:e,text:n,page:s})=>tn({text:n,problem:!0,link:{href:s,label:"Open the game"}},()=>ei(t,ti(e,t))))}function Qr(t){return S(
`refused:${t}`,[])}function ti(t,e){return Qr(e).filter(n=>n.key!==t)}function ei(t,e){k(`refused:${t}`,e.length?e:null),h()}var qc=3e4;function Xt({pieces:t}){return(t??[]).map(({color:e,shape:n,background:s})=>`${e} ${n} ${s}`).join()}async function ni({game:t,board:e,madeAt:n,doubted:s},o){if(!e||!s&&Math.abs(Date.now()-n)<qc)return;let i=await lt(t,{token:o}),c=("players"in i?i.players.find(({username:u})=>u===i.you):i)?.boards?.[e.number-1];if(!(c&&Xt(c)===e.deal))throw new q(409,[{code:"board_replaced",detail:"Tha\
t board has since been replaced."}])}var Dc=3e3,nn={username:"",token:""},co=new Set,uo=new Map;Pt("outbox:",()=>{h(),setTimeout(ri,Dc)});function si(t){nn=t,ri()}function we(t,e){return k(ge(t),{...e,key:Ze(),madeAt:Date.now()}),h(),ii(ge(t),nn)}function $e(t){return en(ge(t))}function oi(t){for(let e of Vn(ge(t))){let n=en(e);n&&k(e,{...n,doubted:!0})}}function Nn(){let t=Vn(ge(""));return{count:t.length,stored:t.every(qr)}}function be(t,e,n){
e.aborted||(uo.set(t,n),e.addEventListener("abort",()=>uo.delete(t)))}function ri(){for(let t of Vn(ge("")))ii(t,nn)}async function ii(t,{username:e,token:n}){let s=en(t);if(!s||co.has(n+s.key))return;let o=()=>en(t)?.key===s.key,i=async()=>{if(await ni(en(t)??s,n),!o())throw new DOMException("It was replaced, or sent by another tab.","AbortError")};co.add(n+s.key);try{let a=await io(s.game+s.route,
s.body,{key:s.key,token:n,insist:!0,beforeAttempt:i}),c=e===nn.username&&uo.get(s.game);o()&&k(t,null),c?c(a):tt(null)}catch(a){if(!(a instanceof q)||a.status===401||!o())return;k(t,null),Jr(e,s,a),tt(null)}finally{co.delete(n+s.key),h()}}function ge(t){return`outbox:${nn.username}:${t}`}function en(t){return S(t,null)}var Yc={Edge:/Edg/,Opera:/OPR/,"Samsung Internet":/SamsungBrowser/,Firefox:/Firefox|FxiOS/,Chrome:/Chrome|CriOS/,Safari:/Safari/},Wc={iPhone:/iPhone/,iPad:/iPad/,Android:/Android/,ChromeOS:/CrOS/,Windows:/Windows/,Mac:/Mac/,Linux:/Linux/};function Jt(){return[ai(Yc)??"A browser",ai(Wc)].filter(Boolean).join(" on ")}function ai(t){return Object.keys(t).find(e=>t[e].test(navigator.userAgent))}var In={token:""},d=null,En=new AbortController,mo;async function xt(){En.abort();let{signal:t}=En=new AbortController,e=ot(),n=e?await w("me/",{token:e}).catch(Z(401)):null;t.aborted||(d=n,si({username:d?.username??"",token:e}),d&&ft("me/events/",{after:d.last_event,signal:t},tt),tt(null),h())}async function _t(){ot()||(mo??=Bn(v("guests/",{token_name:Jt()},In)).finally(()=>mo=void 0)),await mo}function Rn(t){
return Bn(v("tokens/",{...t,name:Jt()},In))}function li(t){return d?.guest?sn(t):Bn(v("players/",{...t,token_name:Jt()},In))}async function sn(t){await v("me/password/",t),await xt()}function ci(t){return Bn(v("password-resets/finish/",{...t,name:Jt()},In))}async function ui(){await v("me/sign-out-others/"),await xt()}async function mi(){En.abort(),await Q("tokens/current/").catch(Z(401)),Xe(null),
await xt()}async function pi(t){let{display_name:e}=await v("me/profile/",{display_name:t});return await xt(),e}async function di(t){await w("me/"),En.abort();try{await v("me/delete/",{password:t}).catch(Z(401)),Xe(null)}finally{await xt()}}async function Bn(t){Xe((await t).token),await xt()}var hi={ms:350,px:24},po=[];function gi(){let t={capture:!0};addEventListener("pointerdown",jc,t),addEventListener("click",e=>Fc(e)&&fi(e),t),addEventListener("keydown",e=>zc(e)&&fi(e),t)}function jc(t){let e=`[data-quick=any], [data-quick="${t.pointerType}"]`,n=t.target instanceof Element?t.target.closest(e):null;po=[{press:t,quickArea:n},...po.slice(0,1)]}function Fc(t){let[e,n]=po;return!t.detail||
!n||e.quickArea&&e.quickArea===n.quickArea?!1:e.press.pointerType==="touch"?Gc(n.press,e.press):t.detail>1}function Gc(t,e){let n=Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY);return e.timeStamp-t.timeStamp<hi.ms&&n<hi.px}function zc(t){return t.repeat&&t.key==="Enter"&&!(t.target instanceof HTMLTextAreaElement)}function fi(t){t.preventDefault(),t.stopImmediatePropagation()}var on=null,$i,wi=new AbortController;function bi(t){return $i=t,addEventListener("popstate",rt),addEventListener("click",Kc),rt()}async function U(t,{replace:e=!1}={}){history[e?"replaceState":"pushState"](null,"",t),await rt(),scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})}async function rt(){wi.abort();let{signal:t}=wi=new AbortController,e=await $i(location.pathname,t);
t.aborted||(on=e,dispatchEvent(new Event("visited")),h())}function Kc(t){let e=t.target instanceof Element?t.target.closest("a"):null;!e||e.origin!==location.origin||/^\/(api|admin)\//.test(e.pathname)||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey||(t.preventDefault(),U(e.href,{replace:e.href===location.href}))}var O=class t{#t;#e;#n=!1;#s=!1;onChange=()=>{};static async load(e,{signal:n,concerns:s=()=>!0,isCurrent:o=()=>!0}){let i,a=!1;return he(n,c=>{c&&!c.some(s)||(a=!0,i?.refresh())}),i=new t(await e(),e,o),a&&i.refresh(),i}constructor(e,n,s){this.value=e,this.#t=n,this.#e=s}accept(e){let n=this.value;this.#e(e,n)&&(this.value=e,this.onChange(e,n),h())}async refresh(){if(this.#s=!0,!this.#n){for(this.#n=
!0;this.#s;)this.#s=!1,await this.#t().then(e=>this.accept(e),x);this.#n=!1}}};var V=class t{#t;static async load(e,{signal:n,concerns:s}){let o={pages:1};return new t(await O.load(()=>Xc(e,o.pages,n),{signal:n,concerns:s}),o)}constructor(e,n){this.live=e,this.#t=n}get rows(){return this.live.value.rows}get hasMore(){return this.live.value.hasMore}readMore(){return this.#t.pages++,this.live.refresh()}};async function Xc(t,e,n){let s=await lt(t,{signal:n}),o=[...s.results];for(let i=1;i<
e&&s.next;i++)s=await lt(t.split("?")[0]+new URL(s.next).search,{signal:n}),o.push(...s.results);return{rows:o,hasMore:!!s.next}}var Mn={title:"",body:"",yes:""};async function M(t){Mn=t,h(),await Promise.resolve(),Zt().returnValue="",Zt().showModal();let e=new AbortController;for(let n of["popstate","visited"])addEventListener(n,()=>Zt().close(),{signal:e.signal});return await new Promise(n=>Zt().addEventListener("close",n,{once:!0})),e.abort(),Zt().returnValue==="yes"}function Zt(){return document.querySelector("dialog")}
function yi(){return r`
    <dialog aria-labelledby="question">
      <div class="stack">
        <h2 id="question">${Mn.title}</h2>
        <div>${Mn.body}</div>
        <div class="row end">
          <button class="button" @click=${()=>Zt().close()}>Go back</button>
          <button class="button primary" @click=${()=>Zt().close("yes")}>${Mn.yes}</button>
        </div>
      </div>
    </dialog>
  `}function m(t){return e=>{vi(e.currentTarget,t).catch(x)}}function E(t){return e=>{e.preventDefault();let n=e.currentTarget,s=n.querySelector("[role=alert]"),o=Object.fromEntries([...new FormData(n)].map(([i,a])=>[i,String(a)]));s.textContent="",vi(n,()=>t(o)).catch(i=>s.textContent=ct(i))}}var I=r`<p class="form-problem" role="alert"></p>`;async function vi(t,e){if(!t.hasAttribute("aria-busy")){t.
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
  `}function D(t,{name:e,type:n="text",autocomplete:s}){return r`
    <label class="field">
      <span>${t}</span>
      <input name=${e} type=${n} autocomplete=${s} autocapitalize="none" spellcheck="false" required />
    </label>
  `}function Y(t){return t.hasMore?r`<button class="button" @click=${m(()=>t.readMore())}>Show more</button>`:l}var Jc=/^(deleted|removed)-[0-9a-f]{12}$/;function rn({username:t}){return Jc.test(t)}function ho(t){return`/players/${encodeURIComponent(t)}`}function et(t,e=f(t)){let n=r`<bdi>${e}</bdi>`;return rn(t)?n:r`<a class="player" href=${ho(t.username)}>${n}</a>`}async function Cn(t){await M({title:`Block ${f(t)}?`,body:"Their invitations are declined, and they can neither invite you nor accept an open invitation of yours.",yes:"Block"})&&(await v("me/blocks/",{username:t.username}),A({text:`${f(t)} is blocked.`,link:{href:"/account",label:"Blocked players"}}))}function ki(t){return t.rows.length?r`
    <section class="panel stack" aria-labelledby="blocks">
      <h2 id="blocks">Blocked players</h2>
      <ul class="action-list">
        ${t.rows.map(e=>Zc(e,t))}
      </ul>
      ${Y(t)}
    </section>
  `:l}function Zc(t,e){let n=async()=>{await Q(`me/blocks/${encodeURIComponent(t.username)}/`),await e.live.refresh()};return r`
    <li>
      <span><b>${et(t)}</b> <small>${t.username}</small></span>
      <button class="button" aria-label="Unblock ${f(t)}" @click=${m(n)}>Unblock</button>
    </li>
  `}function xi(t){return r`
    <section class="panel stack" aria-labelledby="devices">
      <h2 id="devices">Your devices</h2>
      <ul class="action-list">
        ${t.rows.map(e=>Qc(e,t))}
      </ul>
      ${Y(t)}
      ${t.rows.length>1?r`<button class="button" @click=${m(tu)}>Sign out everywhere else</button>`:l}
    </section>
  `}function Qc({id:t,name:e,created_at:n,current:s,by_link:o},i){let a=e||(s?Jt():"Unnamed device"),c=async()=>{await Q(`tokens/${t}/`),await i.live.refresh()};return r`
    <li>
      <span><b>${a}</b> <small>Signed in ${o?"by link, ":""}${j(n)}</small></span>
      ${s?r`<span class="tag">This device</span>`:r`<button class="button" aria-label="Remove ${a}" @click=${m(c)}>Remove</button>`}
    </li>
  `}async function tu(){await M({title:"Sign out everywhere else?",body:"Your other devices and scripts are signed out.",yes:"Sign them out"})&&(await ui(),A({text:"Only this device is signed in now."}))}var Hn="You are a guest, known to this browser alone. Safari, and any browser on an iPhone or iPad, may forget you after 7 days away.";function Un(){return!d||d.has_password||d.managed?"":d.guest?"You are a guest, with no password to come back with, so you would lose your games.":`You have no password to come back to ${f(d)} with, and a link works only once.`}async function ye(){let t=Un();return!t||M({title:"Leave your games behind?",body:t,yes:"Leave them"})}function ve(){let t=Un();return t?r`<p class="hold">${t} <a href="/account">Set a password first</a>.</p>`:
l}async function qn(t,e){let n=ot(),s=await fetch(Je+t,{headers:n?{Authorization:`Bearer ${n}`}:{}});if(!s.ok)throw new q(s.status,(await s.json()).errors);let o=URL.createObjectURL(await s.blob());Object.assign(document.createElement("a"),{href:o,download:e}).click(),URL.revokeObjectURL(o)}var _i="You concede your matches, and leave your events. Your name, e-mail address, devices and webhooks are removed. Your opponents keep their results, against “Deleted player”. The words of rulings stay as they were written.";function Ti(t){let e=t.display_name===t.username?"":t.display_name;return r`
    <form class="panel stack" aria-labelledby="profile" @submit=${E(eu)}>
      <h2 id="profile">Your profile</h2>
      <a class="button" href=${ho(t.username)}>See your rating and results</a>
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
  `}function Si(t){let e=()=>qn("me/export/",`hapwhite-${t.username}.json`),n={name:"password",type:"password",autocomplete:"current-password"};return r`
    <section class="panel stack" aria-labelledby="own-data">
      <h2 id="own-data">Your data</h2>
      <button class="button" @click=${m(e)}>Download all your games</button>
      <details>
        <summary>Delete your account</summary>
        <form class="stack" @submit=${E(nu)}>
          <p class="quiet">${_i}</p>
          ${t.has_password?D("Confirm with your password",n):l} ${I}
          <button class="button">Delete my account</button>
        </form>
      </details>
    </section>
  `}async function eu({display_name:t}){let e=await pi(t);A({text:`Others now see you as ${e}.`})}async function nu({password:t}){let e=`${_i} This cannot be undone.`;await M({title:"Delete your account?",body:e,yes:"Delete"})&&(await di(t),await U("/"),A({text:"Your account is deleted."}))}function Qt(){let t=new URLSearchParams(location.search).get("next")??"";return U(/^(\/[-\w]+)+\/?$/.test(t)?t:"/",{replace:!0})}async function Ai(t){let e=await v("sign-in-links/look/",{link:t},{token:""});e.used&&d?.username===e.player.username&&await Qt();let n=!1,s=async()=>{await ye()&&(await Rn({link:t}),history.replaceState(null,"",location.pathname+location.search),d?.managed?await Qt():n=!0)};return{title:()=>"Sign in",view:()=>e.used?ru(e):n&&d?ou(d):su(e,s)}}function su({player:t,removes_password:e},n){return r`
    <form class="panel stack narrow" @submit=${E(n)}>
      <h1>Are you ${f(t)}?</h1>
      <p>This link works once, so use it on the device that you will play on. If it is not yours, pass it on unused.</p>
      ${e?r`<p>It removes the account’s password, and you can then choose a new one.</p>`:l}
      ${d?.has_password?r`<p>This browser is now signed in as ${f(d)}.</p>`:ve()}
      ${I}
      <button class="button primary">Sign in as ${f(t)}</button>
    </form>
  `}function ou(t){let e=E(async({password:n})=>{await sn({password:n}),A({text:`Saved. You can now sign in as ${t.username} on any device.`}),await Qt()});return r`
    <form class="panel stack narrow" @submit=${e}>
      <h1>You are in, ${f(t)}</h1>
      <p>A password lets you play on a second device, and come back if this one forgets you.</p>
      <label class="field">
        <span>Your username</span>
        <input value=${t.username} autocomplete="username" readonly />
      </label>
      ${D("Choose a password",{name:"password",type:"password",autocomplete:"new-password"})} ${I}
      <button class="button primary">Save password</button>
      <button class="button" type="button" @click=${m(Qt)}>Not now</button>
    </form>
  `}function ru({player:t}){return r`
    <div class="panel stack narrow">
      <h1>This link has been used</h1>
      <p>Someone has signed in as ${f(t)} since it was made, and a link works only once.</p>
      <p>If that was you, go on in that browser. There you can set a password, which works on any device.</p>
      <p>If it was not, ask whoever sent the link for a new one. That signs everyone else out.</p>
      <a class="button" href="/sign-in${location.search}">Sign in with a password</a>
    </div>
  `}var iu=r`<a href="/reset-password">Forgot your password?</a>`;function ut(){let t=location.pathname;return t==="/"||t.startsWith("/sign-in")?"/sign-in":`/sign-in?next=${encodeURIComponent(t)}`}async function ke(){let t="";try{if(location.hash.length>1)return await Ai(location.hash.slice(1))}catch(i){t=ct(i),history.replaceState(null,"",location.pathname+location.search)}let e=new URLSearchParams(location.
search).has("new")?"up":"in",n=()=>e==="in"||!d?.guest,s=E(async({username:i,password:a})=>{n()&&!await ye()||(await(e==="in"?Rn:li)({username:i.trim(),password:a}),await Qt())});return{title:()=>"Sign in",view:()=>r`
    <form class="panel stack narrow" @submit=${s}>
      <h1>${e==="in"?"Welcome back":"Take a name"}</h1>
      ${t?r`<p class="form-problem">${t}</p>`:l}
      ${P("Account",{in:"I have one",up:"I am new here"},e,i=>e=i)}
      ${D("Username",{name:"username",autocomplete:"username"})}
      ${D("Password",{name:"password",type:"password",autocomplete:e==="in"?"current-password":"new-password"})}
      ${n()?ve():l} ${I}
      <button class="button primary">${e==="in"?"Sign in":"Create account"}</button>
      <p class="quiet">${e==="in"?iu:"An account gets a rating, and works on any device."}</p>
    </form>
  `}}async function Oi(t){if(!d)return ke(t);let e={signal:t.signal,concerns:()=>!1},[n,s]=await Promise.all([V.load("tokens/",e),V.load("me/blocks/",e)]);return{title:()=>"Your account",view:()=>d?au(d,n,s):l}}function au(t,e,n){return r`
    <div class="stack narrow">
      <h1>${f(t)}</h1>
      ${Ti(t)}
      <section class="panel stack" aria-labelledby="notices">
        <h2 id="notices">Never miss your turn</h2>
        <a class="button" href="/notices">Choose your notices</a>
      </section>
      ${t.managed?l:lu(t)} ${xi(e)} ${ki(n)}
      ${Si(t)}
      <div class="row">
        ${t.guest?r`<a class="button" href="/sign-in">I already have an account</a>`:l}
        <button class="button" @click=${m(pu)}>Sign out</button>
      </div>
    </div>
  `}function lu(t){return r`
    <form class="panel stack" @submit=${E(mu)}>
      ${t.guest?cu:uu(t)} ${I}
      <button class="button primary">${t.guest?"Create account":"Save password"}</button>
    </form>
  `}var cu=r`
  <h2>Keep your games</h2>
  <p class="quiet">${Hn} A name and a password keep your games, and get you a rating.</p>
  ${D("Username",{name:"username",autocomplete:"username"})}
  ${D("Password",{name:"password",type:"password",autocomplete:"new-password"})}
`;function uu(t){let e={name:"old_password",type:"password",autocomplete:"current-password"};return r`
    <h2>${t.has_password?"Change your password":"Set a password"}</h2>
    <p class="quiet">Your username is <b>${t.username}</b>. A new password signs out your other devices.</p>
    ${t.has_password?D("Old password",e):l}
    ${D("New password",{name:"password",type:"password",autocomplete:"new-password"})}
  `}async function mu({username:t,password:e,old_password:n}){await sn({password:e,username:t?.trim(),old_password:n}),A({text:"Saved. You can now sign in with this password on any device."}),await U("/")}async function pu(){let t=[Nn().count&&"A move of yours has not reached the server, and may have to wait until you sign in here again.",Un()].filter(Boolean);t.length&&!await M({title:"Sign out?",
body:t.join(" "),yes:"Sign out"})||(await mi(),await U("/"))}var du="An organizer, or whoever runs this server, can give you a sign-in link.";async function Vi({signal:t}){let e=location.hash.slice(1),n=e?"Choose a new password":"Forgot your password?",s=e?fu(e):hu((await w("password-resets/",{signal:t})).offered);return{title:()=>n,view:()=>r`<div class="panel stack narrow">
        <h1>${n}</h1>
        ${s()}
      </div>`}}function hu(t){let e=t?"":"This server sends no e-mail.",n=E(async o=>{await v("password-resets/",{address:o.address},{token:""}),e="If an account has confirmed that address, a link is on its way. It works for an hour."}),s=r`
    <form class="stack" @submit=${n}>
      ${D("E-mail address",{name:"address",type:"email",autocomplete:"email"})} ${I}
      <button class="button primary">Mail me a link</button>
    </form>
  `;return()=>r`${e?r`<p role="status">${e}</p>`:s}
      <p class="quiet">${du}</p>`}function fu(t){let e=E(async({password:n})=>{await ye()&&(await ci({code:t,password:n}),A({text:`Saved. You are signed in as ${d?.username}, and your other devices are signed out.`}),await U("/",{replace:!0}))});return()=>r`
    <form class="stack" @submit=${e}>
      ${D("New password",{name:"password",type:"password",autocomplete:"new-password"})} ${ve()}
      ${I}
      <button class="button primary">Save password</button>
      <a href="/reset-password">Ask for a new link</a>
    </form>
  `}var an={red:"M0-.3a.3.3 0 1 0 0 .6a.3.3 0 1 0 0-.6z",blue:"M-.42-.12h.84v.24h-.84z",yellow:"M0-.4L.38.28H-.38z",green:"M-.11-.4h.22v.29h.29v.22H.11V.4h-.22V.11H-.4v-.22h.29z",purple:"M0-.44L.44 0L0 .44L-.44 0zM0-.18L-.18 0L0 .18L.18 0z",orange:"M-.3-.34h.2v.68h-.2zM.1-.34h.2v.68H.1z",teal:"M-.42-.14l.16-.16L0-.02l.26-.28l.16.16L0 .32z"},xe={bonus:{name:"Bonus",effect:"Claim it before it fades, for\
 2 points.",icon:"M0-.66l.2.42l.45.06l-.33.32l.08.45L0 .37l-.4.22l.08-.45l-.33-.32l.45-.06z"},dual:{name:"Dual",effect:"Pick it to claim both its colors at once.",icon:""},extra_turn:{name:"Extra turn",effect:"Claim it or a neighbor, for one more turn.",icon:"M-.4-.55h.8v.2L.1 0l.3.35v.2h-.8v-.2L-.1 0l-.3-.35z"},randomizer:{name:"Randomizer",effect:"Claiming it or a neighbor shuffles the board.",icon:"\
M-.55-.34H.15v-.24L.6-.24L.15.08v-.22h-.7zM.55.18h-.7v-.22L-.6.28l.45.32V.38h.7z"},brown:{name:"Brown",effect:"Keep away: a dye that reaches it or a neighbor fails, and you lose ground.",icon:"M-.34-.52L0-.18l.34-.34l.18.18L.18 0l.34.34l-.18.18L0 .18l-.34.34l-.18-.18L-.18 0l-.34-.34z"}};function _e({kind:t,turns:e,colors:n=[]},s){return t==="dual"?Li(n):N`
    <g class="special ${t}">
      <circle r=".82" /><path d=${xe[t].icon} />
      ${e?N`<g class="turns" transform="translate(.72 -.72) scale(.05)"><circle r="11" /><text y="6">${e}</text></g>`:l}
      ${s?gu(s):l}
    </g>
  `}function gu(t){return N`
    <g class="chip ${t}" transform="translate(-.7 .7) scale(.8)">
      <circle r=".6" /><path class="symbol" d=${an[t]} />
    </g>
  `}function Li(t){let e=(n,s)=>N`
    <path class="half ${n}" d="M0-.9a.9.9 0 0 ${s} 0 1.8z" />
    <path class="symbol" d=${an[n]} transform="translate(${s?.45:-.45} 0) scale(.75)" />
  `;return N`<g class="dual"><circle r="1" />${t.map(e)}</g>`}function ln(t){return r`<svg class="cell-icon" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">${t}</svg>`}function Dn(t){let[e]=t;return ln(t.length>1?Li(t):N`<g class="chip ${e}" transform="scale(1.8)"><circle r=".55" /><path class="symbol" d=${an[e]} /></g>`)}var wu={novice:["bonus"],intermediate:["bonus","dual","extra_turn","randomizer"],expert:["bonus","dual","extra_turn","randomizer","brown"]};function Nt(t){let e=n=>r`
    <li>
      ${ln(_e({kind:n,colors:["red","yellow"]}))}
      <span><b>${xe[n].name}.</b> ${xe[n].effect}</span>
    </li>
  `;return r`
    <p>
      The board is patchwork, and your area has the white stitching. <b>Dye it the color of a neighbor</b>, and it takes
      in every cell of that color that it touches. Bring the whole cloth to one color before the turns run out.
    </p>
    <ul class="legend">
      ${wu[t].map(e)}
    </ul>
    <p class="quiet">
      The number on a special cell is the turns it will stay. Randomize gives the rest of the board new colors, for a
      turn and 2 points.
    </p>
  `}function K({phase:t}){return t==="registering"||t==="running"}function fo(t){let e="format"in t?$u(t):`Isinglass, ${t.level}`,n=Ni(t);if(!n)return`${e} · ${b(t.entrant_count,"player")}`;let s=t.entrant_count-n;return`${e} · ${Math.min(t.entrant_count,n)} of ${n} places taken${s>0?`, ${s} waiting`:""}`}function $u({format:t,best_of:e,final_best_of:n}){let s=n&&n!==e?`, final best of ${n}`:"";return`${L(
t)}${e>1?`, best of ${e}`:""}${s}`}function Pi(t){return t.entrant_count>=(Ni(t)??1/0)}function Ni(t){return"format"in t&&t.phase==="registering"?t.max_entrants:null}function bu(t){let e="format"in t&&t.phase==="registering"&&!t.start_problem&&t.starts_at;return e?j(e):L(t.phase)}function cn(t){return{href:`/${"format"in t?"tournaments":"contests"}/${t.slug}`,title:t.name,note:fo(t),status:bu(t),urgent:K(
t)}}function Yn(t,{status:e,takesEntries:n,action:s}){let{name:o,description:i,signup:a,season:c}=t.view;return r`
    <header class="banner ${"format"in t.view?"duel":"puzzle"}">
      <div>
        <p>${fo(t.view)}${c?r` · <a href="/seasons/${c}">Season’s table</a>`:l}</p>
        <h1 class="display">${o}</h1>
        <p class="status" aria-live="polite">${e}</p>
      </div>
      ${t.isEntered?s:a&&n?yu(t):l}
    </header>
    ${i?r`<p class="panel description" dir="auto">${i}</p>`:l}
  `}function yu(t){if(!d)return r`<a class="button large primary" href=${ut()}>Sign in to enter</a>`;let e=Pi(t.view)?"Join the waiting list":"Enter";return r`<button class="button large primary" @click=${m(()=>t.enter())}>${e}</button>`}function Ei(t){return!t.isEntered||!K(t.view)?l:r`<button class="button subtle" @click=${m(()=>t.withdraw())}>Withdraw</button>`}var vu=1e3,Te=class t{#t;static async open(e,n,s){let o={signal:n,concerns:()=>!1},i=await O.load(s,o),a=new t(e,i,await V.load(`${e}standings/`,o));return ft(`${e}events/`,{after:i.value.last_event,signal:n},async()=>{await a.#e(),await z(vu,n)}),a}constructor(e,n,s){this.path=e,this.#t=n,this.standings=s}get view(){return this.#t.value}get isEntered(){return!!(this.view.you&&!this.view.you.withdrawn)}async enter(){
await v(`${this.path}entrants/`),await this.#e()}async checkIn(){await v(`tournaments/${this.view.slug}/check-in/`),await this.#e()}async withdraw(){let e=ku(this.view);await M({title:`Withdraw from ${this.view.name}?`,body:e,yes:"Withdraw"})&&(await v(`${this.path}entrants/${encodeURIComponent(this.view.you?.username??"")}/withdraw/`),await this.#e())}#e(){return Promise.all([this.#t.refresh(),this.
standings.live.refresh()])}};function ku(t){return t.phase==="registering"?"Your name is struck from the list, and your place may go to someone else.":"takes_late_entries"in t&&!t.takes_late_entries?"A match that is under way goes to your opponent, and you cannot come back.":"A match that is under way goes to your opponent. Only an organizer can bring you back."}function mt(t,e,n){if(!t.rows.length)return r`<p class="quiet">${n}</p>`;let[s]=Object.values(e),o=i=>r`
    <tr aria-current=${i.username===d?.username}>
      <td><span class="rank ${s?.(i)?`rank-${i.rank}`:""}">${i.rank||"–"}</span></td>
      <th scope="row">
        ${et(i)} ${i.withdrawn?r`<small>withdrew</small>`:l}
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
  `}var xu=5e3;async function Ii({id:t,signal:e}){let n=await Te.open(`isinglass/contests/${t}/`,e,()=>w(`isinglass/contests/${t}/`,{signal:e}));C(xu,e,()=>K(n.view)&&n.standings.live.refresh());let s={Score:i=>i.score,Attempt:i=>Au(i,n.view)};return{title:()=>n.view.name,view:()=>r`
    ${Yn(n,{status:Su(n),takesEntries:go(n.view),action:Ou(n)})}
    ${Tu(n)}
    <div class="columns top">
      <section class="panel stack">
        <h2>Standings</h2>
        ${_u(n,mt(n.standings,s,"Nobody has entered yet."))}
      </section>
      <section class="panel stack">
        <h2>One attempt each, at the same five boards</h2>
        ${Nt(n.view.level??"expert")}
      </section>
    </div>
  `}}function _u({view:t,standings:e},n){if(!t.hide_scores||!K(t))return n;let s=r`<p class="quiet">Until the contest closes, each player sees only their own score.</p>`;return e.rows[0]?.rank?r`${s}
    <details>
      <summary>Show all scores, as an organizer</summary>
      ${n}
    </details>`:r`${s}${n}`}function go(t){return K(t)&&!(t.bar_guests&&d?.guest)}function Tu({view:t,isEntered:e}){return go(t)||!K(t)||t.your_session||!(t.signup||e)?l:r`<p class="panel">
    This contest is not open to guests. <a href="/account">Choose a username and a password</a> to take part.
  </p>`}function Su({view:t,standings:e}){if(K(t))return t.closes_at?r`Closes in ${F(t.closes_at)}`:"Open";let n=e.rows.find(({username:s})=>s===t.winner);return n?`Won by ${f(n)}`:"Closed"}function Au({grade:t,phase:e,session:n},s){let o=e==="abandoned"&&!K(s)?"Unfinished":L(t??e??"not begun");return n?r`<a href="/isinglass/${n}">${o}</a>`:o}function Ou(t){let{your_session:e}=t.view;return e?r`<a class="button large primary" href="/isinglass/${e}">Go to your attempt</a>`:
go(t.view)?r`<button class="button large primary" @click=${m(()=>Vu(t))}>Begin your attempt</button>`:l}async function Vu(t){await M({title:"Begin your attempt?",body:"You have one attempt. It is not timed, but must be finished before the contest closes.",yes:"Begin"})&&await U(`/isinglass/${(await v(`isinglass/contests/${t.view.slug}/sessions/`)).id}`)}function nt(t,e){return t.length?r`<ul class="link-list">
    ${t.map(Lu)}
  </ul>`:r`<p class="quiet">${e}</p>`}function Lu({href:t,title:e,note:n,status:s,urgent:o}){return r`
    <li>
      <a href=${t}>
        <span><b>${e}</b> <small>${n}</small></span>
        <span class="tag ${o?"urgent":""}">${s}</span>
      </a>
    </li>
  `}var Pu=3e4;async function Ri({id:t,signal:e}){let n={signal:e,concerns:()=>!1},[s,o]=await Promise.all([O.load(()=>w(`seasons/${t}/`,{signal:e}),n),V.load(`seasons/${t}/standings/`,n)]);C(Pu,e,()=>Promise.all([s.refresh(),o.live.refresh()]));function i(){let{name:a,points:c,events:u}=s.value,p=u.filter(({phase:$})=>$==="finished"),g=u.filter(({ended_at:$})=>!$);return r`
      <header class="page-head">
        <h1 dir="auto">${a}</h1>
        <p class="quiet">Points by place: ${c.join(", ")}. ${Mi(s.value)}.</p>
      </header>
      <section class="panel stack">
        <h2>Table</h2>
        <div class="season-table" role="region" aria-label="The season's table" tabindex="0">
          ${mt(o,Nu(p),"An event gives its points when it finishes.")}
        </div>
        ${p.some($=>!$.public)?r`<p class="quiet">This includes private events. The public table leaves them out.</p>`:l}
      </section>
      <div class="columns top">
        <section class="panel stack">
          <h2>Coming events</h2>
          ${nt(g.map(Eu),"None is planned yet.")}
        </section>
        <section class="panel stack">
          <h2>Played</h2>
          ${nt(p.map(Iu),"None has finished yet.")}
        </section>
      </div>
    `}return{title:()=>s.value.name,view:i}}function Bi(t){return{href:`/seasons/${t.slug}`,title:t.name,note:Mi(t),status:"Table"}}function Mi({best_events:t}){return t?`Only a player's best ${b(t,"event")} will count`:"Every event counts"}function Nu(t){let e={Points:n=>n.points};return t.forEach((n,s)=>{e[`#${s+1}`]=o=>{let i=o.events.find(({kind:a,slug:c})=>a===n.kind&&c===n.slug);return i&&(i.
counts?i.points:r`<small>(${i.points})</small>`)}}),e}function Ci({kind:t,slug:e,name:n}){return{href:`/${t}s/${e}`,title:n,note:t==="contest"?"Isinglass":"Hap & White"}}function Eu(t){let e=t.starts_at?j(t.starts_at):t.signup?"Open to enter":"Not started";return{...Ci(t),status:t.phase==="running"?"Under way":e,urgent:!0}}function Iu(t,e){return{...Ci(t),status:`#${e+1}`}}async function Hi({signal:t}){let[e,n,s]=await Promise.all([V.load("tournaments/",{signal:t}),V.load("isinglass/contests/",{signal:t}),V.load("seasons/",{signal:t})]);return{title:()=>"Events",view:()=>r`
      <header class="page-head">
        <h1>Events</h1>
        <p class="quiet">Organizers set these up in <a href="/admin/">the admin</a>. Anyone may follow them live.</p>
      </header>
      ${s.rows.length?wo("Seasons",s,Bi):l}
      <div class="columns">
        ${wo("Hap & White tournaments",e,cn)}
        ${wo("Isinglass contests",n,cn)}
      </div>
    `}}function wo(t,e,n){return r`
    <section class="panel stack">
      <h2>${t}</h2>
      ${nt(e.rows.map(n),"There are none yet.")} ${Y(e)}
    </section>
  `}var Wn={novice:"Novice",intermediate:"Intermediate",expert:"Expert"};function jn(){return S("isinglass",{level:"novice",tiling:"hex",outline:"hexagon"})}async function Fn({level:t,tiling:e,outline:n}){await _t();let s=await v("isinglass/sessions/",{level:t,tiling:e,outline:n});await U(`/isinglass/${s.id}`)}async function Et(t,e={}){await _t();let n=await v(`isinglass/sessions/${t}/retry/`,e);await U(
`/isinglass/${n.id}`)}var Ru={Rating:t=>t.rating.toFixed(1),Won:t=>t.wins,Lost:t=>t.losses},Bu={Score:t=>t.score,Grade:t=>L(t.grade??"")},Mu=r`<p class="hold">
  You play as a guest, and guests are not ranked. <a href="/account">Take a name</a> to join these lists.
</p>`;async function qi({signal:t}){let e={bots:"false",level:S("leaderboard-level",jn().level)},n=await Ui(e,t);async function s(i){let a=e={...e,...i};i.level&&k("leaderboard-level",i.level);let c=await Ui(a,t).catch(x);c&&a===e&&(n=c),h()}return{title:()=>"Leaderboards",view:()=>r`
    <header class="row spread">
      <h1>Leaderboards</h1>
      ${P("Players",{false:"People",true:"Bots"},e.bots,i=>s({bots:i}))}
    </header>
    ${d?.guest?Mu:l}
    <div class="columns">
      <section class="panel stack">
        <h2>Hap & White</h2>
        ${mt(n.ratings,Ru,"Nobody is rated yet.")}
        <small class="quiet"
          >Public matches between two accounts are rated. Those of guests and of the house are not.</small
        >
        <small class="quiet"
          >A rating is provisional, and ranks below the rest, until it rests on three opponents.</small
        >
      </section>
      <section class="panel stack">
        <h2>Isinglass</h2>
        ${P("Level",Wn,e.level,i=>s({level:i}))}
        ${mt(n.scores,Bu,"Nobody has a score at this level yet.")}
        <small class="quiet">Each account’s best session. Of equal scores, the earlier ranks higher.</small>
      </section>
    </div>
  `}}async function Ui({bots:t,level:e},n){let[s,o]=await Promise.all([V.load(`leaderboards/hap-and-white/?bots=${t}`,{signal:n}),V.load(`leaderboards/isinglass/?bots=${t}&level=${e}`,{signal:n})]);return{ratings:s,scores:o}}function Gn(t,e){let{players:n,display_names:s,match:o,matches:i,winner:a,decided:c,score:u,overturned:p,advanced:g}=t,$=ht=>`/matches/${ht}${e?"/watch":""}`,y=ht=>Object.hasOwn(s,ht)?s[ht]:ht,T=ht=>{let me=n[ht];if(!me)return r`<span class="out">${c?"Bye":"To be decided"}</span>`;let Ys=me===a;return r`
      <span class=${Lt({won:Ys,out:c&&!Ys})}>
        <bdi>${y(me)}</bdi>${Ys?r`<i role="img" aria-label="won">✓</i>`:l}
        ${u?r`<b>${u[ht]}</b>`:l}
      </span>
    `},B=r`<em
    >Overturned late: it goes on as if <bdi>${g?y(g):"neither"}</bdi> won</em
  >`,W=r`${T(0)}${T(1)}${p?B:l}`,Vt=Lt({pairing:!0,mine:d&&n.includes(d.username)});if(!o)return r`<div class=${Vt}>${W}</div>`;let ue=c?l:r`<small>live</small>`;if(i.length===1)return r`<a class=${Vt} href=${$(o)}>${W}${ue}</a>`;let Ds=i.map((ht,me)=>r`${me?" · ":""}<a href=${$(ht)}>Match&nbsp;${me+1}</a>`);return r`<div class=${Vt}>${W}<em>${Ds}</em>${ue}</div>`}var Cu={winners:"Bracket",losers:"Losers’ side",finals:"Finals",third_place:"Third place"};function Di(t,e){return Object.entries(Cu).map(([n,s])=>{let o=t.filter(a=>a.side===n&&a.tables.some(Boolean));if(!o.length)return l;let i=o.map((a,c)=>Hu(a,o[c+1],e));return r`<section class="panel bracket" aria-label=${s} tabindex="0">${i}</section>`})}function Hu({title:t,tables:e},n,s){let o=i=>r`<li class=${Lt(
{vacant:!i?.players.length})}>
      ${i?Gn(i,s):l}
    </li>`;return r`
    <div class=${Lt({straight:n?.tables.length===e.length})}>
      <h3>${t}</h3>
      <ol>
        ${e.map(o)}
      </ol>
    </div>
  `}var zn=class{#t;#e;#n=new Map;unfolded=new Map;constructor(e,n){this.#t=e,this.#e=n}tablesOf({number:e,stamp:n}){let s=this.#n.get(e)??{stamp:""};if(this.#n.set(e,s),s.stamp===n||s.loading)return s.list;if(s.stamp=n,s.list)return s.list.live.refresh(),s.list;s.loading=!0,V.load(`tournaments/${this.#t}/pairings/?round=${e}`,{signal:this.#e,concerns:()=>!1}).then(o=>{Object.assign(s,{list:o,loading:!1}),
h()}).catch(o=>{s.loading=!1,x(o)})}fold(e,n){this.unfolded.set(e,n);let s=this.#n.get(e);s&&(s.stamp="")}};function Yi(t,e,n,s){let o=i=>{let a=t.unfolded.get(i.number)??i.number===n;return r`
      <details ?open=${a}>
        <summary @click=${u=>{u.preventDefault(),t.fold(i.number,!a),h()}}>
          Round ${i.number} <small class="quiet">· ${b(i.table_count,"table")}</small>
        </summary>
        ${a?Uu(t.tablesOf(i),s):""}
      </details>
    `};return r`<section class="panel stack">
    <h2>Pairings</h2>
    ${e.toReversed().map(o)}
  </section>`}function Uu(t,e){return t?r`<div class="stack">
    <div class="pairings">${t.rows.map(n=>Gn(n,e))}</div>
    ${Y(t)}
  </div>`:r`<p class="quiet">Loading…</p>`}function qu({phase:t,starts_at:e,start_problem:n,check_in_opens_at:s,round_times:o,rounds:i,last_round:a}){let c=t==="registering"&&!n;return[{label:"Check-in opens",at:c&&s},{label:"Start",at:c&&e},...o.filter(({round:u})=>u>i.length&&u<=(a??u)).map(u=>({label:`Round ${u.round}`,at:u.starts_at}))].flatMap(({label:u,at:p})=>p?[{label:u,at:p}]:[])}function Wi(t){let e=K(t)?qu(t):[];if(!e.length)return l;
let n=()=>qn(`tournaments/${t.slug}/calendar.ics/`,`${t.slug}.ics`);return r`
    <section class="panel stack schedule">
      <h2>Schedule</h2>
      <dl>
        ${e.map(({label:s,at:o})=>r`
            <dt>${s}</dt>
            <dd><time datetime=${o}>${Tn(o)}</time></dd>
          `)}
      </dl>
      <button class="button" @click=${m(n)}>Add to my calendar</button>
    </section>
  `}function ji({starts_at:t,start_problem:e}){return e?`It could not start on time. ${e}`:t?r`<span aria-live="off">${F(t)}</span> until the start`:"Not started yet"}function Fi(t){let{you:e,check_in_opens_at:n,check_in_minutes:s}=t.view;if(!e)return l;let o=e.waiting?"You are on the waiting list.":"You are in.";if(!n)return r`<p>
      ${o} ${e.waiting?"Places that come free go to it in order.":"Your first match will appear here."}
    </p>`;if(e.checked_in){let i=e.waiting?"You get a place if enough others stay away.":"Your first match will appear here.";return r`<p>You are checked in. ${i}</p>`}return Sn(n)?r`
    <div class="stack">
      <p>${e.waiting?o:l} Check in before the start, or you are left out.</p>
      <button class="button large primary" @click=${m(()=>t.checkIn())}>Check in</button>
    </div>
  `:r`<p>
      ${o} To play, check in here in the ${b(s??0,"minute")} before the start.
    </p>`}function Gi({phase:t,you:e,takes_late_entries:n}){if(t==="cancelled")return r`<p class="hold called-off">
      This tournament was cancelled. Its unfinished matches were called off, and nobody wins it.
    </p>`;if(!e?.left_out||t!=="running")return l;let s=e.waiting?"It started without you, as no place came free.":"It started without you, as you had not checked in.";return r`<p class="hold">${s} ${n?"An organizer can still bring you in.":"It is too late for anyone to join it now."}</p>`}var Du={Won:t=>t.wins,Lost:t=>t.losses,Byes:t=>t.byes},Yu={Points:t=>t.wins+t.byes,Lost:t=>t.losses,"Rivals’ wins":t=>t.opponent_wins},Wu={awaiting_match:"Your match starts as soon as it may, and will appear here.",awaiting_opponent:"You are through, and your next opponent is not known yet. Your match will appear here.",awaiting_round:"You are waiting for your next round. Your match will appear \
here.",bye:"You have a bye: this round counts as won without playing.",done:"You have no more matches to play."};async function zi({id:t,signal:e}){let n=await Te.open(`tournaments/${t}/`,e,()=>w(`tournaments/${t}/summary/`,{signal:e})),s=new zn(n.view.slug,e),o=await ju(n,e);return{title:()=>n.view.name,view:()=>Fu(n,s,o())}}async function ju(t,e){let n=async()=>t.view.bracket_from?w(`tournaments\
/${t.view.slug}/bracket/`,{signal:e}):{stages:[]},s=t.view.last_event,o=await O.load(n,{signal:e,concerns:()=>!1});return()=>(s!==t.view.last_event&&(s=t.view.last_event,o.refresh()),o.value.stages)}function Fu(t,e,n){let s={...t.view,rounds:t.view.rounds.filter(({state:y})=>y!=="draft")},o=s.phase==="registering",i=o?ji(s):Gu(s),a=o?Fi(t):zu(s),{bracket_from:c,you_commentate:u}=s,p=c?Du:Yu,g=s.rounds.
length>0,$=c?s.rounds.slice(0,c-1):s.rounds;return r`
    ${Yn(t,{status:i,takesEntries:o,action:a})} ${Gi(s)} ${Wi(s)}
    ${u?r`<p class="hold">You commentate here. Open a match to follow both players live.</p>`:l}
    ${$.length<s.rounds.length?Di(n,u):l}
    <div class="columns top">
      ${$.length?Yi(e,$,s.rounds.length,u):l}
      <section class="panel stack standings">
        <h2>${g?"Standings":"Entrants"}</h2>
        ${mt(t.standings,g?p:{},"Nobody has entered yet.")}
        ${g?r`<small class="quiet">Rank follows ${s.ranked_by}.</small>`:l}
      </section>
    </div>
    ${Ei(t)}
  `}function Gu({phase:t,paused:e,winner_display_name:n,rounds:s,round_count:o}){return t==="finished"?n?`Won by ${n}`:"Finished with no winner":t==="cancelled"?"Cancelled":s.length?`Round ${s.find(({state:a})=>a==="released")?.number??s.length} of ${Math.max(o??0,s.length)}${e?", paused":""}`:"Not started yet"}function zu({your_match:t,your_status:e,phase:n}){return n==="cancelled"?l:t?r`<a class="button large primary" href="/matches/${t}">Go to your match</a>`:
e&&e!=="playing"?r`<p>${Wu[e]}</p>`:l}var un={"hap-and-white":{title:"Daily sprint",pitch:"Eight boards of haps, against the clock.",route:"sprints/",pages:"/sprints/",measure:"Time",resultOf:({total_ms:t})=>_(t??0)},isinglass:{title:"Daily Isinglass",pitch:"Five boards to dye, with no clock.",route:"isinglass/sessions/",pages:"/isinglass/",measure:"Score",resultOf:({score:t})=>H(t??0)}};function Ki(t,e){return r`<button class="button primary" @click=${m(()=>Ku(t))}>
    Copy result<span class="unseen"> of ${e}</span>
  </button>`}async function Ku(t){try{await navigator.clipboard.writeText(t),A({text:"Copied. It gives nothing of the boards away."})}catch{let e=r`<textarea
      readonly
      rows="4"
      aria-label="Your result"
      .value=${t}
      @focus=${Xu}
    ></textarea>`;await M({title:"Copy your result from here",body:e,yes:"Done"})}}function Xu({target:t}){t.select()}function It(t={}){return Ji("sprints/","/sprints/",t)}function Xi({route:t,pages:e}){return Ji(t,e,{daily:!0})}async function Ji(t,e,n){await _t(),await U(e+(await v(t,n)).id)}function Rt(t,e){let{streak:n,longest_streak:s}=t;return r`
    <div class="training-card">
      <header class="row spread">
        <h3>${un[t.game].title}</h3>
        ${n?r`<span class="tag">${n}-day streak</span>`:l}
      </header>
      ${Ju(t,e)}
      ${s>Math.max(1,n)?r`<small class="quiet">Your longest streak is ${b(s,"day")}.</small>`:l}
    </div>
  `}function Ju(t,{date:e,today:n}){let s=e===n,o=un[t.game],i=o.pages+t.attempt,a=r`<span class="unseen"> ${o.title}</span>`;switch(t.state){case"not_started":return e>n?r`<p class="quiet">These boards have not been dealt yet.</p>`:s?r`
        <p class="quiet">${o.pitch} One attempt.</p>
        <button class="button primary" @click=${m(()=>Xi(o))}>Begin${a}</button>
      `:r`<p class="quiet">You did not play on this day.</p>`;case"under_way":return r`
        <p class="quiet">
          ${s?"Finish before the day ends to be ranked.":"Its day is over, so it gets no rank."}
        </p>
        <a class="button primary" href=${i}>Go on${a}</a>
      `;case"abandoned":return r`<p class="quiet">You gave up this day’s only attempt.</p>`;case"finished":return r`
        <p>${o.measure}: <b>${o.resultOf(t)}</b>. ${Zu(t)}</p>
        <div class="row fill">
          ${Ki(t.share??"",o.title)}
          ${location.pathname.startsWith(i)?l:r`<a class="button" href=${i}>Look back${a}</a>`}
        </div>
      `}}function Zu({rank:t,late:e,too_fast:n}){return e?"Finished after its day, so it has no rank.":d?.guest?r`Guests have no rank: <a href="/account">take a name</a>.`:t===null?"Your account is off the lists, so it has no rank.":n?r`That is faster than a person can play. Rank among the bots: <b>${t}</b>.`:r`Rank: <b>${t}</b>.`}var Qu=24*3600*1e3,tm=2e3;async function Bt(t,e){let n=await O.load(()=>w(`daily/?${new URLSearchParams({date:t??""})}`,{signal:e}),{signal:e,concerns:({data:s})=>"session"in s});return C(tm,e,()=>Sn(n.value.next_at)&&n.refresh()),n}function $o(t,e){return new Date(Date.parse(t)+e*Qu).toISOString().slice(0,10)}function gt(t){return new Date(t).toLocaleDateString(void 0,{dateStyle:"medium",timeZone:"\
UTC"})}var Kn=class t{#t;#e;static async load(e){let n=async()=>d?(await w("sprints/?phase=solving",{signal:e})).results:[];return new t(...await Promise.all([Bt(null,e),O.load(n,{signal:e,concerns:()=>!1})]))}constructor(e,n){this.#t=e,this.#e=n}view(){let e=this.#t.value;return r`
      <section class="panel stack">
        <header class="row spread">
          <h2>Every day</h2>
          <p class="quiet">New boards in ${F(e.next_at)} · <a href="/daily">Today’s ranks</a></p>
        </header>
        <div class="columns training-cards">
          ${e.games.map(n=>Rt(n,e))} ${this.#n()}
        </div>
      </section>
    `}#n(){let e=this.#e.value.find(({daily:n})=>!n);return r`
      <div class="training-card">
        <h3>Training</h3>
        <p class="quiet">Race your own best, and learn which haps you miss.</p>
        <div class="row fill">
          ${e?r`<a class="button" href="/sprints/${e.id}">Finish your sprint</a>`:r`<button class="button" @click=${m(()=>It())}>Start a sprint</button>`}
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    `}};var X=18,bo=[1,2,3,4,5,6,7,8],Se=Array.from({length:16},(t,e)=>16-e);function R(t){return r`<span class="tile ${t%2?"white":"black"}"><span class="unseen">tile </span>${t}</span>`}function te(t){return r`
    <span class="card">
      <b>${t}</b><small>${t===1?"point":"points"}</small>
      <span class="pips">${Array.from({length:t},()=>r`<i></i>`)}</span>
    </span>
  `}function yo(t){return(t??[]).toSorted((e,n)=>n-e)}function wt(t,e){return r`
    <div class="hand">
      <h3>${t}</h3>
      <div>${yo(e).map(R)}</div>
    </div>
  `}var em={invited:"Invitation",solving:"Part 1: boards",ranking:"Ranking the times",deciding:"Tiles awarded",bidding:"Part 2: bidding",finished:"Finished",cancelled:"Cancelled"};function Ae({phase:t,quick:e,cancellation:n}){return n==="declined"||n==="expired"?L(n):e&&t==="invited"?"Quick pairing":em[t]}function vo({round:t,players:e}){return!!t?.tiebreak&&e.every(({points:n})=>!n)}function Xn({match:t,
seats:e,revealing:n},s=et){let i=n&&vo(t)?e.map(c=>({...c,points:X})):e,a=t.round?.tiebreak?`Tiebreak after ${X}–${X}`:Ae(t);return r`
    <header class="scoreboard">
      <h1 class="unseen">Hap & White: ${i.map(f).join(" against ")}</h1>
      ${Zi(t,i[0],s)}
      <p class="phase"><b>${a}</b><small>${nm(t)}</small></p>
      ${i[1]?Zi(t,i[1],s):r`<div class="seat"><b class="quiet">${t.cancellation?"Nobody":"Open seat"}</b></div>`}
    </header>
  `}function nm({held:t,deadline:e}){return t.length?"On hold":e?r`${F(e)} left`:l}function Zi(t,e,n){let s=t.phase==="bidding"||t.rounds.length>0,o=t.phase==="solving"?e.done?"done":"solving":"";return r`
    <div class="seat">
      <b>${n(e,e.username===t.you?"You":void 0)}</b>
      ${s?r`
              <span class="points">${e.points}<span class="unseen"> points</span></span>
              <span class="race" .style=${`--share: ${Math.min(1,e.points/X)}`}></span>
            `:r`<small>${o}</small>`}
    </div>
  `}var sm=5e3,Qi="matches-under-way/?house=false";async function ta({signal:t}){let[e,n,s]=await Promise.all([V.load(Qi,{signal:t}),V.load("matches-under-way/?house=true",{signal:t}),V.load("matches/?phase=finished&public=true&house=false&order=ended&limit=10",{signal:t})]);return C(sm,t,()=>[e,n,s].forEach(({live:o})=>o.refresh())),{title:()=>"Watch",view:()=>r`
      <header class="page-head">
        <h1>Matches under way</h1>
        <p class="quiet">Boards stay secret until both players are done. Then you can replay their race.</p>
      </header>
      <div class="columns top">
        ${ko("Between players",e,"No two players are in a public match just now.")}
        ${ko("Recent results",s,"No public match between two players has ended yet.")}
        ${ko("Against the house",n,"Nobody is playing the house just now.")}
      </div>
    `}}function ko(t,e,n){return r`
    <section class="panel stack">
      <h2>${t}</h2>
      ${nt(e.rows.map(sa),n)} ${Y(e)}
    </section>
  `}async function ea(t){return(await w(`${Qi}&limit=10`,{signal:t})).results.filter(({you:n})=>!n).slice(0,3)}function na(t){return r`
    <section class="panel stack">
      <h2>Watch</h2>
      ${nt(t.map(sa),"Other players’ public matches appear here as they begin.")}
      <a href="/watch">All matches under way, and recent results</a>
    </section>
  `}function sa(t){let{id:e,players:n,phase:s,you:o,result:i,ended_at:a}=t,c=n.find(({username:g})=>g===i?.winner),u=a&&[c?`${f(c)} won`:"No winner",j(a)],p=s==="bidding"&&n.some(({points:g})=>g)&&n.map(({points:g})=>g).join(" to ");return{href:`/matches/${e}`,title:n.map(f).join(" v "),note:(u||[Ae(t),p]).filter(Boolean).join(" · "),status:o?"Yours":i?"Open":"Watch"}}var oa=Promise.resolve();function Jn(){return S("pace","gentle")}function Mt(){return Tt({opponent:"house",options:{house_pace:Jn()}})}function Ct(t,e){return Tt({opponent:null,quick:!0,public:t?.public,rated:t?.rated},e)}async function Tt(t,e){return await _t(),aa(v("matches/",t),e)}function ra({id:t}){return aa(v(`matches/${t}/rematch/`))}function ia(){return oa}function aa(t,e){let n=t.then(s=>U(
`/matches/${s.id}`,e).then(()=>s));return oa=n.catch(()=>{}),n}var la={shape:["circle","triangle","square"],color:["red","blue","yellow"],background:["black","gray","white"]};function Zn(t){return Object.keys(la).map(e=>{let n=t.map(s=>s[e]);return{attribute:e,values:n,holds:new Set(n).size!==2}})}function Qn(t){return Zn(t).every(({holds:e})=>e)}function mn(t){return[...t].map(Number)}function it(t,e){return mn(e).map(n=>t[n-1])}function pn(t){let e=[];for(let n=1;n<=
7;n++)for(let s=n+1;s<=8;s++)for(let o=s+1;o<=9;o++)e.push(`${n}${s}${o}`);return e.filter(n=>Qn(it(t,n)))}function ca(){let{shape:t,color:e,background:n}=la,s=t.flatMap(o=>e.flatMap(i=>n.map(a=>({shape:o,color:i,background:a}))));return Array.from({length:9},()=>s.splice(Math.floor(Math.random()*s.length),1)[0])}var Oe=[["yellow","circle","white"],["red","triangle","gray"],["red","square","white"],
["red","square","gray"],["blue","triangle","white"],["blue","square","black"],["yellow","circle","black"],["yellow","square","gray"],["yellow","circle","gray"]].map(([t,e,n])=>({color:t,shape:e,background:n}));var om={circle:"M50 20a30 30 0 1 0 0 60a30 30 0 1 0 0-60z",triangle:"M50 19L83 77H17z",square:"M23 23h54v54H23z"},ua=r`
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
`;function ts({color:t,shape:e,background:n}){return`${t} ${e} on ${n}`}function xo({color:t,shape:e,background:n}){return r`
    <svg class="piece on-${n}" viewBox="0 0 100 100" aria-hidden="true">
      <path d=${om[e]} fill="url(#fill-${t})" />
    </svg>
  `}function pt(t){return r`<span class="trio" role="img" aria-label=${t.map(ts).join(", ")}>${t.map(xo)}</span>`}function es(t,e,n){let s=(o,i)=>r`
    <button
      class="place"
      aria-label="${i+1}: ${ts(o)}"
      aria-pressed=${e.picked.includes(i+1)}
      @click=${()=>e.toggle(i+1)}
    >
      ${ma(o,i,n)}
      ${e.last.call.includes(String(i+1))?G(e.last,r`<span class="flash"></span>`):l}
    </button>
  `;return r`<div class="board" role="group" aria-label="Board" data-quick="any" tabindex="-1" data-next-step>
    ${t.map(s)}
  </div>`}function $t(t,e=[],n=!1){let s=t.map((i,a)=>`${a+1}: ${ts(i)}`).join(", "),o=(i,a)=>{let c=e.length&&!e.some(({call:u})=>u.includes(String(a+1)));return r`<span class="place ${c?"aside":""}">${ma(i,a,n)}</span>`};return r`
    <div class="board" role="img" aria-label=${s}>
      ${t.map(o)}
      <svg class="marks" viewBox="0 0 300 300">${e.map((i,a)=>rm(i,a,e.length))}</svg>
    </div>
  `}function ma(t,e,n){return[xo(t),n?r`<span class="position" aria-hidden="true">${e+1}</span>`:l]}function rm({call:t,kind:e},n,s){let o=2*Math.PI*n/s+1,i=s>1?8+s*2:0,a=mn(t).map(p=>[(p-1)%3*100+50+i*Math.cos(o),Math.floor((p-1)/3)*100+50+i*Math.sin(o)]),c=`M${a.join("L")}`,u={found:"M-3.5 0l2.5 3l4.5-6",missed:"M0-4v4.5M0 4v0",wrong:"M-3-3l6 6M3-3l-6 6"}[e];return N`
    <g class="mark ${e}">
      <path class="casing" d=${c} /><path class="string" d=${c} />
      ${a.map(p=>N`<g transform="translate(${p.join(" ")})"><circle r="8.5" /><path class="sign" d=${u} /></g>`)}
    </g>
  `}function Ve(t,e,{origin:n=null,starts:s=[],preview:o,lit:i}={}){let a=`${e.area.length} of ${t.cells.length} cells claimed`,c=r`
    <svg class="cloth" viewBox=${t.viewBox} role="img" aria-label=${a} .style=${`--unit: ${t.radius}px`}>
      ${im(t,e,n)} ${am(t)} ${o?cm(t,o):l}
      ${i?lm(t,e,i):l}
      <path class="border casing" d=${t.border(e.area)} />
      <path class="border" d=${t.border(e.area)} />
      ${e.specials.map(u=>N`<g transform=${t.at(u.cell)}>${G(u.cell,_e(u,e.colors[u.cell]))}</g>`)}
      ${s.map((u,p)=>um(t,u,s.length>1?p+1:0))}
    </svg>
  `;return G(t,c)}function im(t,{area:e,area_colors:n,colors:s},o){let i=new Set(e),a=o===null?[]:t.ripple(o);return t.cells.map(({id:c})=>{let u=i.has(c)?n[c%n.length]:s[c];return N`
      <g class="swatch ${u??"clear"} ${i.has(c)?"claimed":""}" data-cell=${c} .style=${`--ripple: ${a[c]??0}`}>
        <path d=${t.outlines[c]} />
        <path class="stitches" d=${t.hems[c]} />
        <path class="symbol" transform="${t.at(c)} scale(1.1)" d=${u?an[u]:l} />
      </g>
    `})}function am(t){return N`
    <pattern id="weave" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="scale(${t.radius/6})">
      <path class="warp" d="M0 0h2v1H0zM2 2h2v1H2z" /><path class="weft" d="M3 0h1v2H3zM1 2h1v2H1z" />
    </pattern>
    <path class="weave" fill="url(#weave)" d=${t.outlines.join("")} />
  `}function lm(t,{area:e},n){let s=t.outlines.filter((o,i)=>!e.includes(i)&&!n.includes(i));return N`<path class="shade" d=${s.join("")} /><path class="lit" d=${t.border(n)} />`}function cm(t,{gains:e,sets_off:n}){return N`
    <g class="preview ${n.includes("brown")?"fails":""}">
      <path d=${e.map(s=>t.outlines[s]).join("")} /><path class="edge" d=${t.border(e)} />
    </g>
  `}function um(t,e,n){let s=N`<circle class="reach" r="50" /><circle r="19" /><text y="9">${n}</text>`;return N`
    <g class="start" data-cell=${e} transform="${t.at(e)} scale(.06)">
      <g class="halo"><circle r="33" /><circle r="33" /></g>${n?s:l}
    </g>
  `}var Le=class{constructor(e){this.cells=e,this.centers=e.map(({points:a})=>pa(a)),this.outlines=e.map(({points:a})=>`M${a.join("L")}z`),this.hems=e.map(({points:a},c)=>`M${a.map(u=>mm(this.centers[c],u)).join("L")}z`);let[n,s]=e[0].points,[o,i]=[pa([n,s]),this.centers[0]];this.radius=Math.hypot(o[0]-i[0],o[1]-i[1]),this.viewBox=pm(e.flatMap(({points:a})=>a),this.radius)}border(e){let n=new Set;for(let{
points:s}of e.map(o=>this.cells[o]))s.forEach((o,i)=>{let a=[o,s[(i+1)%s.length]].map(String).sort().join("L");n.delete(a)||n.add(a)});return[...n].map(s=>`M${s}`).join("")}ripple(e){let n=new Map([[e,0]]);for(let[o,i]of n)for(let a of this.cells[o].neighbors)n.has(a)||n.set(a,i+1);let s=Math.max(1,...n.values());return this.cells.map(({id:o})=>(n.get(o)??0)/s)}at(e){return`translate(${this.centers[e].
join(" ")}) scale(${this.radius})`}};function mm(t,e){return e.map((n,s)=>(n+(t[s]-n)*.2).toFixed(3))}function pa(t){let e=n=>t.reduce((s,o)=>s+o[n],0)/t.length;return[e(0),e(1)]}function pm(t,e){let[n,s]=[t.map(([a])=>a),t.map(([,a])=>a)],[o,i]=[Math.min(...n)-e,Math.min(...s)-e];return`${o} ${i} ${Math.max(...n)+e-o} ${Math.max(...s)+e-i}`}var dm=["gybr","ybbgy","..yrrb","...ygyr","...bgg","y..yb","gbyr"],hm={r:"red",b:"blue",y:"yellow",g:"green",".":"red"},fm=[[0,-2],[1,-1],[1,1],[0,2],[-1,1],[-1,-1]],_o=dm.flatMap((t,e)=>[...t].map((n,s)=>({letter:n,x:2*s-t.length,y:3*e}))),gm=new Le(_o.map(({x:t,y:e},n)=>({id:n,neighbors:[],points:fm.map(([s,o])=>[(t+s)*Math.sqrt(3),e+o])})));function da(){return Ve(gm,{colors:_o.map(({letter:t})=>hm[t]),
area:_o.flatMap(({letter:t},e)=>t==="."?[e]:[]),area_colors:["red"],specials:[{kind:"bonus",cell:19,turns:2}]})}var wm={gentle:"Gentle",steady:"Steady",fierce:"Fierce"},$m={gentle:90,steady:45,fierce:20},bm={hex:"Hexagons",square:"Squares",triangle:"Triangles"},ym={hexagon:"Hexagon",rectangle:"Rectangle"};function ha(){return r`<div class="games">${vm()} ${km()}</div>`}function vm(){return r`
    <section class="game duel">
      <div class="art" aria-hidden="true">${$t(Oe)}</div>
      <div class="pitch">
        <h2>Hap & White</h2>
        <p>A duel. Spot trios faster than your rival to earn tiles, then outbid them for the cards.</p>
      </div>
      <div class="stack ways">
        <div class="row fill">
          <button class="button large primary" @click=${m(Mt)}>Play the house</button>
          <button class="button large primary" @click=${m(Ct)}>Find an opponent</button>
        </div>
        <div class="row fill">
          <a class="button" href="/practice">Try one board</a>
          <a class="button" href="/bidding">Practice bidding</a>
        </div>
        ${P("The house’s pace",wm,Jn(),t=>k("pace",t))}
        <small class="quiet">The house takes about ${$m[Jn()]} seconds a board.</small>
      </div>
    </section>
  `}function km(){let t=jn(),e=n=>k("isinglass",{...t,...n});return r`
    <section class="game puzzle">
      <div class="art" aria-hidden="true">${da()}</div>
      <div class="pitch">
        <h2>Isinglass</h2>
        <p>A puzzle for one. Dye five lengths of patchwork cloth to one color before your turns run out.</p>
      </div>
      <div class="stack ways">
        <button class="button large primary" @click=${m(()=>Fn(t))}>Play Isinglass</button>
        ${P("Level",Wn,t.level,n=>e({level:n}))}
        <details>
          <summary>Shape of the board</summary>
          <div class="stack">
            ${P("Cells",bm,t.tiling,n=>e({tiling:n}))}
            ${P("Outline",ym,t.outline,n=>e({outline:n}))}
          </div>
        </details>
      </div>
    </section>
  `}function ee(){return!d||d.guest}function To(){return r`<a href="/sign-in?new&amp;next=${encodeURIComponent(location.pathname)}">Take a name</a>`}function ns(t){let{solve_seconds:e,move_seconds:n,rounds:s}=t.options;return r`
    <p class="quiet">${_m(t)}</p>
    <p class="quiet">
      ${t.practice?"":`${Gt(e*1e3)} to solve the eight boards, and `}${Gt(n*1e3)}
      for each bid. Cards come ${Ft(s.map(String))} at a time.
    </p>
  `}function xm({rated:t,you:e,players:n}){return t&&!e&&n.length<2&&ee()}function _m(t){let{rated:e,you:n,quick:s,players:o,public:i,practice:a,seed_chosen:c}=t;return xm(t)?r`<b>Unrated if you accept as a guest.</b> <a href=${ut()}>Sign in</a> to play for a rating.
      New here? ${To()}.`:a?"Unrated, as the tiles are chosen.":c?"Unrated, as the inviter chose the seed that deals the boards and cards.":i?e?!n||o.length>1?"Rated.":s?"Rated, unless your opponent is a guest or asks for no rating.":"Rated, unless a guest accepts.":n&&ee()?"Unrated, as you are a guest.":"Unrated.":"Unrated, as it is private."}var Tm={link:"By link",name:"By name",anyone:"Anyone"},Sm={live:"Right now",slow:"Over days"},Am={rated:"Rated",unrated:"Unrated"},Om={live:{solve_seconds:2700,move_seconds:180},slow:{}},Vm={live:"45 minutes to solve, 3 for each bid. The invitation lapses if you leave its page.",slow:"Two days to solve, one for each bid."},Lm={link:"Get a link to send",name:"Send the invitation",anyone:"Wait in th\
e lobby"},Pm={who:"link",opponent:"",timeLimit:"slow",stakes:"rated"};function So(){return S("invitation",Pm)}function ss(t){k("invitation",{...So(),...t})}function fa(){let{who:t,opponent:e,timeLimit:n,stakes:s}=So();return r`
    <form class="panel stack" @submit=${E(Im)}>
      <h2>Invite a person</h2>
      ${P("Invite",Tm,t,o=>ss({who:o}))}
      ${t==="name"?Em(e):l}
      ${P("Play",Sm,n,o=>ss({timeLimit:o}))}
      <p class="quiet">${Vm[n]}</p>
      ${Nm(t,s)} ${I}
      <button class="button primary">${Lm[t]}</button>
    </form>
  `}function Nm(t,e){return t==="link"?r`<p class="quiet">A match by link is private, so it is unrated.</p>`:ee()?r`<p class="quiet">A guest’s matches are unrated. ${To()} to play for a rating.</p>`:P("Rating",Am,e,n=>ss({stakes:n}))}function Em(t){return r`
    <label class="field">
      <span>Their username</span>
      <input
        name="opponent"
        value=${t}
        @input=${({target:n})=>ss({opponent:n.value})}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        required
      />
    </label>
  `}async function Im({opponent:t}){let{who:e,timeLimit:n,stakes:s}=So(),o=s==="rated"&&e!=="link"&&!ee(),i={opponent:t?.trim()??null,options:Om[n],public:e!=="link",rated:o},a=await Tt(i);k("invitation",null),o&&!a.rated&&A({text:"This match is unrated, as your opponent is a guest or the house."})}function ga(t){let e=t.rows.filter(({invited_by:n})=>n!==d?.username).map(({id:n,players:s,rated:o,options:i})=>({href:`/matches/${n}`,title:f(s[0]),note:`${o?ee()?"Rated, but not for a guest":"Rated":"Unrated"} · ${Gt(i.solve_seconds*1e3)} to solve`,status:"Join",urgent:!0}));return r`
    <section class="panel stack">
      <h2>Lobby</h2>
      ${nt(e,"Nobody is waiting for an opponent just now. Invite “Anyone”, and you will be listed here.")}
      ${Y(t)}
    </section>
  `}var Rm=100,Bm=20;async function ne(t,e,{signal:n,count:s=1/0,keep:o=()=>!0}){let i=[],a=`?${new URLSearchParams({...e,limit:String(Math.min(s+Bm,Rm))})}`;for(;a&&i.length<s;){let c=await lt(t+a,{signal:n});i.push(...c.results.filter(o)),a=c.next&&new URL(c.next).search}return i}function Ao(t){let{id:e,you:n,phase:s,waiting_for:o}=t,i=t.ended_at??t.created_at,a={href:`/matches/${e}`,title:Mm(t),at:Date.parse(i)};if(s==="finished"||s==="cancelled")return{...a,note:j(i),status:Cm(t)};let c=o.some(u=>u===n);return{...a,note:Ae(t),urgent:c,status:c?"Your move":"Waiting"}}function Mm({players:t,you:e,quick:n,practice:s}){let o=t.find(({username:i})=>i!==e);return s?"Bidding pr\
actice":o?`Against ${f(o)}`:n?"Looking for an opponent":"Open invitation"}function Cm(t){let{result:e,you:n}=t;return e?e.winner?e.winner===n?"Won":"Lost":"No winner":Ae(t)}function Oo(t){let{id:e,daily:n,sealed:s,phase:o}=t,i=t.ended_at??t.created_at,a=n&&!s;return{href:`/isinglass/${e}`,title:Hm(t),note:n?`${gt(n)}${a?". The day is over":""}`:j(i),status:o==="playing"&&a?"Unfinished":Um(t),urgent:o===
"playing"&&!a,at:Date.parse(i)}}function Hm({level:t,daily:e,retry_of:n,only_board:s}){return e?"Daily Isinglass":s?`Isinglass, ${t}: board ${s} again`:n?`Isinglass, ${t}: the same boards`:`Isinglass, ${t}`}function Um({phase:t,grade:e,score:n,cut_short:s}){return t==="playing"?"Resume":n!==null?`${e?L(e):"Scored"} ${H(n)}`:s?"Unfinished":L(t)}var[qm,Dm]=[5,20],os=class t{#t;#e;static async load(e){let n={past:qm};return new t(await O.load(()=>Ym(n.past+1,e),{signal:e}),n)}constructor(e,n){this.#t=e,this.#e=n}get hasMore(){return this.#t.value.past.length>this.#e.past}readMore(){return this.#e.past+=Dm,this.#t.refresh()}view(){let{myMove:e,events:n,unfinished:s,past:o}=this.#t.value,i=[...e,...n,...s,...o.slice(0,this.#e.past)];return r`
      <section class="panel stack">
        <h2>My games</h2>
        ${nt(i,"Games that you start will wait for you here. You need no account.")} ${Y(this)}
        ${d?.guest?r`<p class="quiet">${Hn} <a href="/account">Take a name to keep your games.</a></p>`:l}
      </section>
    `}yourMoveView(){let{myMove:e,events:n}=this.#t.value,[s]=[...e,...n];if(!s)return l;let o=e.length?"Your move":"Your event";return r`<a class="your-move" href=${s.href}><b>${o}</b> <span>${s.title} · ${s.note}</span></a>`}};async function Ym(t,e){if(!d)return{myMove:[],events:[],unfinished:[],past:[]};let n=d.username,s=({quick:T,players:B})=>!T||B.length>1,o=({phase:T})=>T!=="playing",[i,a,
c,u,p,g]=await Promise.all([ne("matches/",{player:n,over:"false"},{signal:e}),ne("isinglass/sessions/",{phase:"playing"},{signal:e}),ne("tournaments/",{mine:"true"},{signal:e,keep:K}),ne("isinglass/contests/",{mine:"true"},{signal:e,keep:K}),ne("matches/",{player:n,order:"ended"},{signal:e,count:t,keep:s}),ne("isinglass/sessions/",{},{signal:e,count:t,keep:o})]),$=i.map(Ao),y=[...p.map(Ao),...g.map(
Oo)];return{myMove:$.filter(({urgent:T})=>T),events:[...c,...u].map(cn),unfinished:[...a.map(Oo),...$.filter(({urgent:T})=>!T)],past:y.sort((T,B)=>B.at-T.at).slice(0,t)}}var Wm=5e3;async function wa({signal:t}){let[e,n,s,o]=await Promise.all([Kn.load(t),os.load(t),V.load("matches/?open=true&public=true&one_each=true&limit=10",{signal:t}),O.load(()=>ea(t),{signal:t})]);return C(Wm,t,()=>(s.live.refresh(),o.refresh())),{title:()=>"",view:()=>r`
      <header class="page-head hero">
        <h1 class="display">Quick eyes, steady hands.</h1>
        <p class="quiet">Two games that you can learn in a minute. No sign-up needed.</p>
      </header>
      ${n.yourMoveView()} ${ha()} ${e.view()}
      <div class="columns top">
        ${n.view()} ${fa()}
        <div class="stack">${ga(s)} ${na(o.value)}</div>
      </div>
    `}}function se(t=!0){return t&&S("numbers",!1)}function rs(t=!0){if(!t)return r`<p class="quiet">This match is played without numbers on the pieces.</p>`;let e=se()?"on":"off";return P("Numbers on the pieces",{off:"Hidden",on:"Shown"},e,n=>k("numbers",n==="on"))}var $a=r`
  <p>
    The places are counted 1 to 9, as you would read them. In the original game the pieces carry no numbers. Here you
    may turn them on beside any board, unless whoever made the match has forbidden it.
  </p>
`;function Vo({attribute:t,values:e}){let n=new Set(e).size;if(n===3)return"all different";let s=t==="shape"?"s":"";if(n===1)return`all ${e[0]}${s}`;let o=e.find((i,a)=>e.indexOf(i)!==a);return`two ${o}${s}, one ${e.find(i=>i!==o)}`}function ba(t){let e=Zn(t);if(!Qn(t))return e.filter(({holds:s})=>!s).map(Vo).join("; ");let n=({values:s})=>s[0]!==s[1];return e.map(s=>n(s)?`three ${s.attribute}s`:Vo(
s)).join(", ")}function Lo(t){let e=n=>r`
    <li class=${n.holds?"holds":"fails"}><b>${L(n.attribute)}:</b> ${Vo(n)}</li>
  `;return r`
    <div class="reasons">
      <div>${pt(t)}<b>${Qn(t)?"A hap":"Not a hap"}</b></div>
      <ul>
        ${Zn(t).map(e)}
      </ul>
    </div>
  `}var Po=r`
  <p>
    Three pieces are a <b>hap</b> when their shapes, their colors and their backgrounds are each <b>all the same</b> or
    <b>all different</b>.
  </p>
`,st=r`${Po} ${["135","249"].map(t=>Lo(it(Oe,t)))} `;function ya(){return{title:()=>"Rules",view:()=>r`
      <header class="page-head"><h1>The rules, in short</h1></header>
      <div class="table even">${jm} ${Fm}</div>
    `}}var jm=r`
  <section class="panel stack">
    <h2>Hap & White</h2>
    <h3>Part 1: earn tiles</h3>
    <p>Both players solve the same eight boards, each in their own time.</p>
    ${st} ${$a}
    <p>
      Call every hap on the board, then <b>Gyul</b> (“no more”), which stops its clock. A board may have no hap at all.
      If you called a wrong one or left one out, 400 seconds are added.
    </p>
    <p>All 16 times are then ranked. The fastest earns tile 16 and the slowest tile 1.</p>
    <h3>Part 2: bid them</h3>
    <p>
      Cards worth 1 to 8 points come up two, two and four at a time. You secretly put a tile on each; the higher tile
      takes the card, and both are spent. The first to ${X} points wins. If you get there together, you bid
      again, one card at a time.
    </p>
    <p class="quiet keys">
      Keys: <kbd>1</kbd>–<kbd>9</kbd> pick, <kbd>Esc</kbd> puts back, <kbd>G</kbd> calls Gyul, <kbd>N</kbd> opens the
      next board.
    </p>
    <p><a href="/practice">Try one board</a></p>
  </section>
`,Fm=r`
  <section class="panel stack">
    <h2>Isinglass</h2>
    ${Nt("expert")}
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
`;function bt(t,e){addEventListener("keydown",n=>Gm(n)&&e(zm(n))&&n.preventDefault(),{signal:t})}function Gm(t){return!(t.target instanceof Element&&t.target.closest("input:not([type=radio], [type=range]), textarea, dialog")||t.repeat||t.ctrlKey||t.metaKey||t.altKey)}function zm(t){let e=/^(?:Digit|Key)(.)$/.exec(t.code)?.[1];return(e&&!/^[a-z\d]$/i.test(t.key)?e:t.key).toLowerCase()}var Km=3e4;async function va({id:t,ranked:e,retry_of:n},s){let[o]=e||n?[]:(await w(`isinglass/contests/?session=${t}`,{signal:s})).results;if(!o)return{value:void 0};let i=()=>w(`isinglass/contests/${o.slug}/`,{signal:s}),a=await O.load(i,{signal:s,concerns:({data:c})=>c.session===t});return C(Km,s,()=>a.value?.phase==="running"&&a.refresh()),a}function ka(t){return t?r`
    <p class="contest-line">
      <a href="/contests/${t.slug}"><bdi>${t.name}</bdi></a> ${Xm(t)}
    </p>
  `:l}function Xm({phase:t,closes_at:e}){return t!=="running"?r`<span>Closed</span>`:e?r`<span>Closes in ${F(e)}</span> <small>${Tn(e)}</small>`:r`<span>Open until its organizer closes it</span>`}async function xa(t,e){let{daily:n,player:s}=t.session;if(!n)return()=>l;let o=await Bt(n,e);return o.onChange=({today:i})=>i!==n&&t.session.sealed&&rt(),()=>{let{next_at:i,games:a}=o.value,c=a.find(({game:p})=>p==="isinglass"),u=s===d?.username&&c?.state==="finished";return r`
      <p class="row spread">
        <a href="/daily?date=${n}">Daily boards, ${gt(n)}</a>
        <span class="quiet">${t.session.sealed?r`${F(i)} left`:"The day is over"}</span>
      </p>
      ${u?r`<div class="panel">${Rt(c,o.value)}</div>`:l}
    `}}function St(){return S("isinglass-hints",!0)}function No(){k("isinglass-hints",!St()),h()}function _a(){return r`<button class="button hints" @click=${No}>
    ${St()?"Hide hints":"Show hints"} <kbd>H</kbd>
  </button>`}function Jm({start:t,starts:e,colors:n,choices:s},o){if(t===null)return e.map(c=>({colors:[n[c]??o[0]],move:{action:"start",cell:c}}));let i=c=>({colors:c.colors,choice:c,move:{action:"dye",cell:c.cell}});return[...o.map(c=>{let u=s.find(p=>p.colors.join()===c);return u?i(u):{colors:[c]}}),...s.filter(c=>c.colors.length>1).map(i)]}function Eo(t){return t.playable?Jm(t.playable,t.session.palette):[]}
function Ta(t,e){let n=/^[1-9]$/.test(e)&&Eo(t)[Number(e)-1]?.move;return n&&t.play(n),!!n}function Io(t,{target:e}){let n=Number(e instanceof Element&&e.closest("[data-cell]")?.getAttribute("data-cell")||NaN),s=t.playable;if(!s||s.area.includes(n))return;let o=Eo(t);return o.find(({move:a})=>a&&"cell"in a&&a.cell===n)??o.find(({choice:a})=>a&&a.colors.join()===s.colors[n])}function Sa(t){let e=({
colors:n,move:s,choice:o},i)=>r`
    <button
      class="dye ${n.length>1?"clear":n[0]} ${Lt({considered:o&&o===t.preview})}"
      aria-label=${s?.action==="start"?`Start ${i+1}, on ${n[0]}`:Qm(n,o)}
      aria-disabled=${!s}
      @click=${m(()=>s&&t.play(s))}
      @pointerenter=${()=>t.consider(o)}
      @pointerleave=${()=>t.consider(void 0)}
      @focus=${()=>t.consider(o)}
      @blur=${()=>t.consider(void 0)}
    >
      ${Dn(n)} ${Zm({colors:n,move:s,choice:o},i)}
      ${o?r`<kbd>${i+1}</kbd>`:l}
      <span class="sets-off"
        >${St()?o?.sets_off.map(a=>ln(_e({kind:a}))):l}</span
      >
    </button>
  `;return r`
    <div class="dyes" role="group" aria-label="Dyes" tabindex="-1" data-next-step>
      ${Eo(t).map(e)}
    </div>
  `}function Zm({move:t,choice:e},n){return e?St()?r`<b>+${e.gains.length}</b>`:l:r`<b>${t?n+1:"–"}</b>`}function Qm(t,e){let n=`Dye ${t.join(" and ")}`;if(!e)return`${n}: does not touch your area`;if(!St())return n;let s=e.sets_off.map(o=>`, sets off ${xe[o].name}`).join("");return`${n}: ${b(e.gains.length,"cell")}${s}`}var tp={bonus:"Bonus +2",extra_turn:"Extra turn",randomizer:"Shuffled",brown:"Brown!"};function Ro({rating:t,clear_bonus:e,set_off:n,lost:s}){return[t&&`${L(t)}!`,e&&"Doubled +1",...n.map(i=>tp[i]),s.length&&`Lost ${b(s.length,"cell")}`].filter(i=>typeof i=="string")}function Aa(t,e){let n=t.outcome??`${b(e?.turns_left??0,"turn")} left`;return[`Claimed ${b(t.gained.length,"cell")}`,...Ro(t),n].join(
". ")}function Oa({outcome:t,set_off:e,rating:n}){return t==="botched"||e.includes("brown")?"bad":t?"good":n||e.length?"call":"pick"}function Bo({player:t}){return t.username===d?.username}function is({original:t}){return t&&!Bo(t)?f(t.player):"Your earlier try"}function Va({original:t,retry_of:e,only_board:n,phase:s}){if(!t)return l;let o=!Bo(t)&&!n,i=`${n?`Board ${n}`:"All five"} again${t.from_turn?`, from turn ${t.from_turn}`:""}.`;return r`
    <p class="contest-line">
      ${o?r`<span><bdi>${f(t.player)}</bdi>’s boards</span>`:r`<a href="/isinglass/${e}">Back to the session</a>`}
      ${t.score===null||s!=="playing"?l:r`<span>To beat: ${H(t.score)}</span>`}
      <small>${o?l:i} Unranked.</small>
    </p>
  `}function La(t,e){let n=t.original?.boards.find(o=>o.number===e);if(!n)return l;let s=n.outcome==="cleared"?`${b(n.turns_left,"turn")} to spare`:"botched";return r`<small><bdi>${is(t)}</bdi>: ${s}</small>`}function Pa({original:t,score:e}){if(!t||t.score===null||e===null)return l;let n=e-t.score,s=Bo(t)?"your earlier":r`<bdi>${f(t.player)}</bdi>’s`,o=n?`${b(Math.abs(n),"point")} ${n>0?"more":
"less"} than`:"the same as";return r`<p class="compared">That is <b>${o}</b> ${s} ${H(t.score)}.</p>`}var Mo=5,ep=-2,np="Skilled starts at 40, and expert at 80.";function as(t){let{only_board:e}=t,s=(e?[e]:Array.from({length:Mo},(o,i)=>i+1)).map(o=>sp(t,o));return r`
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
        <span>= <b>${H(t.score??t.score_so_far)}</b></span>
        ${e?l:r`<small>${np}</small>`}
      </p>
    </div>
  `}function sp({boards:t},e){let n=t.find(s=>s.number===e);return n?.outcome?n.outcome==="cleared"?r`<b>${n.turns_left}</b>`:r`<b class="bad">${H(ep)}</b>`:r`<i>?</i>`}var Na={ms:800,px:24},Co,Ea={capture:!0,handleEvent(t){t.detail&&(Co&&op(Co,t)?t.stopPropagation():Co=t)}};function op(t,e){let n=Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY)<Na.px,s=e.target instanceof Element&&e.target.closest(".randomize")?.contains(t.target);return e.timeStamp-t.timeStamp<Na.ms&&(n||s)}function Ia(t,e,n){let{turns_left:s,number:o}=e;return r`
    <section class="workbench" aria-label="Board" aria-busy=${t.moving}>
      <div class="workbench-head">
        <p class="turns-left ${s<=3?"few":""}"><b>${s}</b> ${s===1?"turn":"turns"} left</p>
        <h2>Board ${o} of ${Mo}</h2>
      </div>
      ${rp(t,e)}
      <div class="workbench-foot" @click=${Ea}>
        ${t.playable?lp(t,e):Ho(t,e,n)}
      </div>
      ${Kt()}
    </section>
  `}function rp(t,e){let n=t.layoutOf(e.number),s={origin:e.start,starts:ip(e),preview:St()?t.preview:void 0},o=a=>a.pointerType==="mouse"&&t.consider(Io(t,a)?.choice),i=a=>{let c=Io(t,a);c?.move&&(!c.choice||c.choice===t.preview)?t.play(c.move):t.consider(c?.choice)};return r`
    <div
      class="cloth-frame ${t.preview?"aiming":""}"
      data-quick="touch"
      @pointermove=${o}
      @pointerleave=${o}
      @pointerdown=${o}
      @click=${i}
    >
      ${n?Ve(n,t.frames[0]??e,s):l} ${ap(t)}
    </div>
  `}function ip(t){return t.start===null||t.starts.length===1&&Ra(t)?t.starts:[]}function Ra({turns_left:t,turn_limit:e}){return t===e}function ap({made:t}){if(!t)return l;let e=Ro(t).map(n=>r`<b>${n}</b>`);return G(t,r`<p class="remarks ${t.set_off.includes("brown")?"sour":""}" aria-hidden="true">${e}</p>`)}function lp(t,e){let n=e.start!==null,s=t.moving&&On();return r`
    <p class="prompt">
      ${s?"Your move is kept. The next can follow once it has been answered.":cp(t,e)}
    </p>
    ${Sa(t)} ${_a()}
    <button
      class="button randomize"
      ?disabled=${!n}
      @click=${m(()=>t.play({action:"randomize"}))}
    >
      Randomize <kbd>R</kbd>
    </button>
  `}function cp({preview:t},e){let n=matchMedia("(pointer: coarse)").matches;return e.start===null?`${n?"Tap":"Pick"} a blinking cell to start from.`:Ra(e)?n?t?"Tap it again to dye.":St()?"Tap a color, or a cell to preview it.":"Tap a color, or a cell twice.":"Pick a color next to your area.":""}function Ho(t,{turns_left:e,number:n},s){let o=t.ending?.outcome==="cleared";return r`
    <p class="outcome">
      <b>${o?"Cleared!":"Botched"}</b>
      ${o?`${b(e,"turn")} to spare`:"The turns ran out"}
      ${La(t.session,n)}
    </p>
    <div class="row fill">
      ${s?r`<button class="button large" @click=${m(s)}>${t.session.sealed?"Replay":"Analyze"}</button>`:l}
      <button class="button large primary" data-next-step @click=${m(()=>t.moveOn())}>
        ${t.session.board?"Next board":t.session.only_board?"See the score":"See your grade"}
        <kbd>N</kbd>
      </button>
    </div>
  `}function Ma(t,e,n,s){let{analysis:o,number:i}=e,a=e.mistakeAfter(n),c=n+1,u=a||n>0&&c<e.played.looks.length;return r`
    <section class="analysis-of-turns stack" aria-label="Analysis">
      <p>${o?up(o):e.problem||"Analyzing each turn…"}</p>
      ${o?pp(o,c,s):l}
      <div aria-live="polite">${a?mp(a,e.dyed[n]):l}</div>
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
  `}function up({start:t,turns:e,turns_short:n}){let s=e.reduce((o,{loss:i})=>o+i,0);return[s?`The moves gave away ${b(s,"turn")}, against the best known lines.`:"No better move is known for any turn.",t?.loss?`The start gave away ${b(t.loss,"turn")}: a better one is ringed at turn 0.`:"",n?`The board still needed ${b(n,"turn")}.`:"","Luck is left out."].join(" ")}function mp({turn:t,loss:e,line:n},s){
let[{colors:o}]=n;return r`
    <p>
      <b>Turn ${t}, which is next, gave away ${b(e,"turn")}.</b> It was ${Ba(s)}. Better was
      <span class="better">${Dn(o)} ${Ba(o)}</span>, lit on the board: its best known line
      clears the rest in ${b(n.length,"turn")}.
    </p>
  `}function pp({turns:t},e,n){let s=t.filter(({loss:o})=>o);return s.length?r`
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
  `:l}function Ba(t){return t.length>1?`the ${t.join(" and ")} dual`:t[0]??"Randomize"}function Ca(t,e){let n=[],s=t;for(let o of e)s=Uo(s,o),["claim","lose","shuffle"].includes(o.kind)&&n.push(s);return n.slice(0,-1)}function Uo(t,{kind:e,cells:n,colors:s}){let o=()=>t.colors.map((a,c)=>s[n.indexOf(c)]??a),i=t.specials.filter(({cell:a})=>!n.includes(a));switch(e){case"claim":return{...t,area:[...t.area,...n],area_colors:s,specials:i};case"lose":return{...t,area:t.area.filter(a=>!n.
includes(a)),colors:o()};case"shuffle":return{...t,colors:o()};default:return{...t,specials:i}}}function ls({opening:t,turns:e}){let n=[t,...e.map(({board:o})=>o)].filter(({start:o})=>o!==null),s=e.at(-1)?.outcome??null;return{start:n[0]?.start??null,ending:s,looks:n.length?n:[t]}}function Ha(t,{best:e,line:n}){let s=t,o=n.map(({gains:i,colors:a})=>s=Uo(s,{kind:"claim",cells:i,colors:a,marker:null}));return{start:"cell"in e?e.cell:null,ending:"cleared",looks:o}}var cs=class t{analysis;problem="";static async load({id:e,sealed:n,original:s},o,i){let a=p=>w(`isinglass/sessions/${e}/boards/${o}/replay/?line=${p}`,{signal:i}),c=s?.boards.some(p=>p.number===o),u=new t(...await Promise.all([a("played"),n?null:a("best"),c?a("original"):null]));return n||w(`isinglass/sessions/${e}/boards/${o}/analysis/`,{signal:i}).then(p=>u.#t(p),p=>u.problem=i.aborted?"":ct(p)).
then(h),u}constructor(e,n,s){this.number=e.number,this.opening=e.opening,this.played=ls(e),this.best=n&&ls(n),this.original=s&&ls(s),this.dyed=e.turns.flatMap(({move:o},i)=>{let{choices:a}=e.turns[i-1]?.board??e.opening;return o.action==="start"?[]:[dp(o,a)]})}mistakeAfter(e){let n=this.analysis?.turns[e];return n?.loss?n:void 0}#t(e){this.analysis=e;let n=e.start&&Ha(this.opening,e.start);n&&this.
best&&n.looks.length<this.best.looks.length&&(this.best=n)}};function dp(t,e){return"color"in t?[t.color]:"cell"in t?e.find(({gains:n})=>n.includes(t.cell))?.colors??[]:[]}var hp=800,us=class{number=0;#t;#e;#n="original";#s=0;#o=!1;#r;constructor(e,n){this.#t=e,this.#r=n,C(hp,n,()=>this.#o&&this.#a(this.#s+1,!this.#e?.mistakeAfter(this.#s+1)))}async show(e){this.number=e;let n=await cs.load(this.#t.session,e,this.#r);e===this.number&&(this.#e=n,this.#a(0,!wn()))}get#i(){return this.#e?.[this.#n]??this.#e?.best}get#l(){return Math.max(this.#e?.played.looks.length??1,
this.#i?.looks.length??1)-1}#a(e,n=!1){this.#s=Math.max(0,Math.min(e,this.#l)),this.#o=n&&this.#s<this.#l,h()}view(e){let[n,s,{session:o}]=[this.#e,this.#i,this.#t];if(!n)return l;let i=s===n.original?is(o):"Best known",a=r`<p>
      The best known line and the analysis are shown once ${e?"the contest has closed":"the day is over"}.
    </p>`;return r`
      <section class="workbench comparison" aria-label="Replay">
        <div class="lines">
          ${this.#m("As played",n.played,this.#c(n))}
          ${s?this.#m(i,s):l}
        </div>
        <div class="row">${this.#u(n)}</div>
        ${o.sealed?a:Ma(o.id,n,this.#s,c=>this.#a(c))}
        ${this.#p(n)}
      </section>
    `}#c(e){let[n,s]=[e.mistakeAfter(this.#s)?.line[0],e.analysis?.start];return{lit:n?.gains,starts:this.#s===0&&s?.loss&&"cell"in s.best?[s.best.cell]:[]}}#u({analysis:e}){let n=({target:i})=>this.#a(Number(i.value)),s=()=>this.#a(this.#s<this.#l?this.#s:0,!this.#o),o=e?.turns.filter(({loss:i})=>i)??[];return r`
      <div class="steps" data-quick="any">
        <button class="button" aria-label="Previous turn" @click=${()=>this.#a(this.#s-1)}>‹</button>
        <button class="button play" @click=${s}>${this.#o?"Pause":"Play"}</button>
        <button class="button" aria-label="Next turn" @click=${()=>this.#a(this.#s+1)}>›</button>
      </div>
      <label class="scrub">
        Turn ${this.#s}
        <input type="range" max=${this.#l} .value=${String(this.#s)} @input=${n} />
        <span class="costly-marks"
          >${o.map(({turn:i})=>r`<i .style=${`left: ${100*(i-1)/this.#l}%`}></i>`)}</span
        >
      </label>
    `}#p({original:e}){let{session:n}=this.#t;if(!e&&n.boards.length<2)return l;let s=Object.fromEntries(n.boards.map(({number:i})=>[i,String(i)])),o={original:is(n),best:"Best known"};return r`
      <div class="row">
        ${n.boards.length>1?P("Board",s,String(this.number),i=>this.show(Number(i)).catch(x)):l}
        ${e?P("Beside it",o,this.#n,i=>this.#n=i):l}
      </div>
    `}#m(e,{start:n,ending:s,looks:o},i){let a=o.length-1,c=this.#e&&this.#t.layoutOf(this.#e.number);return r`
      <div>
        <h2>
          <bdi>${e}</bdi> <small>${s==="cleared"?`cleared in ${b(a,"turn")}`:s}</small>
        </h2>
        ${c?Ve(c,o[Math.min(this.#s,a)],{origin:n,...i}):l}
      </div>
    `}};var Pe=r`
  <div class="confetti">${Array.from({length:18},(t,e)=>r`<i .style=${`--order: ${e}`}></i>`)}</div>
`;function Ua(t,e,n){let{phase:s,grade:o,too_fast:i,ranked:a,daily:c}=t;return r`
    <section class="panel result graded">
      ${o&&o!=="basic"?Pe:l}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step aria-live="polite">${wp(t)}</h1>
        <p>${$p(t)}</p>
        ${Pa(t)}
        ${i&&(a||c)?r`<p>It was played faster than a person can, so it is listed with the bots.</p>`:l}
        ${t.only_board?gp(t):fp(t,e)} ${n.view()}
      </div>
      ${s==="abandoned"?l:as(t)}
    </section>
  `}function fp(t,e){let n=r`<button class="button large" @click=${m(()=>Et(t.id))}>
    ${t.player===d?.username?"Play all five again":"Play these boards"}
  </button>`;return r`
    <div class="row fill">
      <button class="button large primary" @click=${m(()=>Fn(t))}>Play new boards</button>
      ${t.sealed?l:n}
      ${e?r`<a class="button large" href="/contests/${e.slug}">Back to the contest</a>`:r`<a class="button large" href="/">All games</a>`}
    </div>
  `}function gp({id:t,retry_of:e,only_board:n,original:s}){return r`<div class="row fill">
    <button class="button large primary" @click=${m(()=>Et(e??t,{board:n,turn:s?.from_turn}))}>Try once more</button>
  </div>`}function wp({grade:t,phase:e,cut_short:n,only_board:s,boards:o}){return t?`${L(t)} labor`:s&&o.length?`Board ${s} ${o[0].outcome}`:e==="grading"?"Grading…":n?"The contest has closed":"Abandoned"}function $p({player:t,phase:e,score:n,level:s,cut_short:o,only_board:i}){return o?"This attempt was not finished in time, so it has no score.":n===null?e==="grading"?"The score is on its way.":
`This ${s} session has no score.`:i?r`You scored <b>${H(n)}</b> on this board.`:r`${t===d?.username?"You":t} scored <b>${H(n)}</b> at the ${s} level, which
    earns this grade.`}async function ms({id:t,signal:e}){let n=await w(`isinglass/sessions/${t}/share/`,{signal:e}),{player:s,score:o,level:i,grade:a}=n;return{title:()=>`Beat ${f(s)}’s score`,view:()=>r`
      <div class="table even">
        <section class="panel stack">
          <h1 class="display">Can you beat ${H(o)}?</h1>
          <p>
            ${et(s)} scored <b>${H(o)}</b> on five Isinglass boards at the ${i} level, which
            is ${a} labor. ${n.first_try?l:"They may have seen these boards before."}
            ${n.too_fast?"It was played faster than a person can.":l}
          </p>
          <p>Play the same boards, unranked. After each one you can see their line beside yours.</p>
          <div class="row fill">${bp(n)}</div>
        </section>
        <section class="panel stack">
          <h2>How to play</h2>
          ${Nt(i)}
        </section>
      </div>
    `}}function bp({id:t,player:e,your_attempt:n}){return e.username===d?.username?r`<a class="button large primary" href="/isinglass/${t}">Back to your session</a>`:n?r`<a class="button large primary" href="/isinglass/${n}">Go to your attempt</a>`:r`<button class="button large primary" @click=${m(()=>Et(t))}>
    Play the same boards
  </button>`}var ps=class{#t="";#e;constructor(e){this.#e=e}view(){let{isOwn:e,session:n}=this.#e;if(!e||!n.grade||n.sealed)return l;let s=r`<button class="button subtle" @click=${m(()=>this.#o())}>Stop sharing</button>`;return r`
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
    `}async#s(){this.#t||=(await v(`isinglass/sessions/${this.#e.session.id}/share/`)).url;try{await navigator.clipboard.writeText(this.#t),A({text:"The link is copied."})}catch{A({text:"Copy the link from its box."})}}async#o(){await Q(`isinglass/sessions/${this.#e.session.id}/share/`),this.#t="",await this.#e.refresh(),A({text:"The link no longer works."})}};var qo=.09,yp=261.63,vp={pick:[12],call:[16,19],good:[12,16,19,24],bad:[3,-2],turn:[19,12]},Ne;function Ee(){return S("sound",!0)}function qa(){k("sound",!Ee()),J("call")}function J(t){Ee()&&navigator.userActivation?.hasBeenActive&&setTimeout(()=>vp[t].forEach(kp))}function Da(){Ee()&&navigator.userActivation?.hasBeenActive&&(Ne??=new AudioContext)}function kp(t,e){Ne??=new AudioContext;let n=Ne.currentTime+
e*qo,s=new OscillatorNode(Ne,{type:"triangle",frequency:yp*2**(t/12)}),o=new GainNode(Ne);o.gain.setValueAtTime(.07,n).exponentialRampToValueAtTime(.001,n+2*qo),s.connect(o).connect(Ne.destination),s.start(n),s.stop(n+2*qo)}function Ya({id:t}){return`isinglass-seen:${t}`}function Wa(t){let{phase:e,move:n,last_move:s}=t,o=S(Ya(t),e==="playing"?0:n);return e!=="abandoned"&&s?.outcome&&o<n?s:null}function Do(t){k(Ya(t),t.phase==="playing"?t.move:null)}var xp=550,ds=class t{preview;made=null;frames=[];comparing=!1;#t=new Map;#e;#n;static async open({id:e,signal:n}){let s=await O.load(()=>w(`isinglass/sessions/${e}/`,{signal:n}),{signal:n,concerns:({data:i})=>i.session===e,isCurrent:_p}),o=new t(s,n);return o.position&&await o.#l(o.position.number),o}constructor(e,n){this.#e=e,this.#n=n,be(this.path,n,s=>this.#o(s)),e.onChange=(s,o)=>{s.move!==o.
move&&this.#r(),s.board&&this.layoutOf(s.board.number)}}get session(){return this.#e.value}get path(){return`isinglass/sessions/${this.session.id}/`}get moving(){return!!$e(`${this.path}moves/`)}get isOwn(){return this.session.player===d?.username}get ending(){return this.isOwn?Wa(this.session):null}get position(){return this.ending?.ended_board??(this.session.phase==="playing"?this.session.board:
null)}get playable(){return this.ending?null:this.position}layoutOf(e){return this.#t.has(e)||this.#l(e).catch(x),this.#t.get(e)??null}consider(e){e!==this.preview&&(this.preview=e,h())}play(e){this.playable&&(this.moving?A({text:"That move was not made: the one before it is still on its way."}):this.#s("moves/",{...e,move:this.session.move},"move in Isinglass"))}refresh(){return this.#e.refresh()}moveOn(){
Do(this.session),this.#r(),h()}async abandon(){await this.#s("abandon/",{},"choice to abandon a session"),this.moveOn()}#s(e,n,s){return Do(this.session),we(this.path+e,{game:this.path,route:e,body:n,name:s,page:`/isinglass/${this.session.id}`})}#o(e){let n=e.move===this.session.move+1?this.playable:null;this.#e.accept(e),n&&this.#i(n,e)}#r(){[this.made,this.preview,this.frames,this.comparing]=[null,
void 0,[],!1]}async#i(e,n){if(!(this.made=n.last_move))return;fe(Aa(this.made,n.board)),J(Oa(this.made));let s=this.frames=wn()?[]:Ca(e,this.made.steps);for(;s.length;)await z(xp),s.shift(),h()}async#l(e){this.#t.set(e,null),this.#t.set(e,new Le((await w(`${this.path}boards/${e}/`,{signal:this.#n})).cells)),h()}};function _p(t,e){let n=({phase:s})=>["playing","grading","finished","abandoned"].indexOf(
s);return t.move>=e.move&&n(t)>=n(e)}async function ja(t){let e=await ds.open(t).catch(Z(404));if(!e)return ms(t);let n=new ps(e),s=new us(e,t.signal);bt(t.signal,a=>Tp(e,a));let o=await va(e.session,t.signal),i=await xa(e,t.signal);return{title:()=>o.value?.name??"Isinglass",view:()=>r`${ka(o.value)} ${Va(e.session)} ${i()}
      ${Sp(e,s,n,o.value)}`}}function Tp(t,e){if(e==="n"&&!t.playable)t.moveOn();else if(e==="h"&&t.playable)No();else if(e==="r"&&t.playable?.area.length)t.play({action:"randomize"});else return Ta(t,e);return!0}function Sp(t,e,n,s){let{position:o,session:i}=t;if(!o){let c=i.boards.at(-1);return!e.number&&c&&e.show(c.number).catch(x),r`${Ua(i,s,n)} ${e.view(!!s)}`}return t.comparing?r`<div class="panel row spread">${Ho(
t,o)}</div>
      ${e.view(!!s)}`:r`<div class="table wide">${Ia(t,o,async()=>{await e.show(o.number),t.comparing=!t.playable})} ${Ap(t)}</div>`}function Ap(t){let{session:e}=t,n=r`<div class="panel stack">
    <h1 class="small">Isinglass <span class="tag">${e.level}</span></h1>
    ${Nt(e.level)}
  </div>`,s=r`<div class="panel stack">
    <h2>Score so far</h2>
    ${as(e)}
  </div>`;return r`
    <aside class="stack">
      ${e.boards.length?[s,n]:[n,s]}
      ${e.phase==="playing"?r`<button class="button subtle" @click=${m(()=>Op(t))}>
              Abandon the session
            </button>`:l}
    </aside>
  `}async function Op(t){let e=t.session.sealed?"This is your only attempt at these boards. It will get no score, and you cannot begin another. To take a break, just leave, and come back before the close.":"It will get no score. To take a break, just leave: the session waits for you.";await M({title:"Abandon this session?",body:e,yes:"Abandon"})&&await t.abandon()}Pt("bids:",h);var Ie=class{#t;constructor(e){this.#t=e}read(e){let n=this.#e,s=this.#t.seats[0].tiles??[];return(n.round===e.number?n.bids:[]).filter(({card:i,tile:a})=>e.cards.includes(i)&&s.includes(a))}keep(e,n){k(this.#n,{round:e.number,bids:n}),h()}roundsSeen(){let{round:e}=this.#e;return Math.min(this.#t.match.rounds.length,e?e-1:1/0)}noteRevealSeen(){this.#e.round<=this.#t.match.rounds.length&&
k(this.#n,null)}get#e(){return S(this.#n,{round:0,bids:[]})}get#n(){let{id:e,players:n,you:s}=this.#t.match;return`bids:${e}:${n.findIndex(({username:o})=>o===s)}`}};function yt(t){let e=Math.min(t,1-t);if(e>0&&e<.01)return`${(t*100).toFixed(1)}%`;let n=Math.round(Math.round(1e3*e)/10);return`${t<.5?n:100-n}%`}function oe([t,e],n){return r`
    <div class="odds" .style=${`--share: ${n}`}>
      <p><b>${yt(n)}</b> <bdi>${t}</bdi></p>
      <p><b>${yt(1-n)}</b> <bdi>${e}</bdi></p>
    </div>
  `}function hs(t){let{odds:e,why_no_odds:n,rounds:s}=t.match;if(!e)return n?r`<small class="quiet">${n}</small>`:l;let[o,i]=t.seats.map(({username:a})=>a);return r`
    <h3>Chance of winning${s.length?`, after round ${s.length}`:""}</h3>
    ${oe([t.name(o),t.name(i)],e[o])}
    <small class="quiet">
      These odds assume that both bid perfectly. People do not, so even 5% against a person is no reason to give up.
    </small>
  `}function Fa(t){let{rounds:e}=t.match.options,n=e.length>1?`${Ft(e.map(String))} at a time`:"all at once";return r`
    <section class="panel stack">
      <h2>The tiles are out</h2>
      ${t.seats.map(s=>wt(t.name(s.username),s.tiles))}
      <p>
        Now cards worth 1 to 8 points come up, ${n}. Both players secretly put a tile on each card, and the higher
        tile takes it. A tile is used once. <b>The first to ${X} points wins.</b>
      </p>
      ${hs(t)} ${Vp(t)}
    </section>
  `}function Vp(t){return t.allows("proceed")?r`
    <button class="button large primary" data-next-step @click=${m(()=>t.move("proceed"))}>
      ${t.waitingIn("proceed")?"Proceeding…":"Proceed to the bidding"}
    </button>
  `:re(t)}function re(t){let e=t.match.waiting_for.map(n=>t.name(n));return Yo(e.length?`Waiting for ${Ft(e)}.`:"One moment…")}function Yo(t){return r`<p class="waiting" role="status" tabindex="-1" data-next-step>${t}</p>`}async function Ga(t){let e=`The match ends at once, and ${t.name(t.seats[1].username)} wins it.`;await M({title:"Concede the match?",body:e,yes:"Concede"})&&await t.move("conc\
ede")}var fs=class{#t;#e;#n=0;constructor(e){this.#t=e,this.#e=new Ie(e)}view(e){let n=this.#t,[s,o]=n.seats,i=n.match.waiting_for.includes(o.username)?"is thinking":"has bid",a=this.#s(e),c=e.your_bids??this.#o(e)??(a?this.#e.read(e):[]),u=a?this.#a(e,c):void 0;return r`
      <section class="panel stack felt">
        ${wt(`${n.name(o.username)} ${i}`,o.tiles)}
        <h2>${vt(e)} <small>${Lp(n.match,e)}</small></h2>
        <div class="lots">${e.cards.map(p=>this.#i(e,p,c,p===u))}</div>
        ${a?this.#l(e,c,u):r`${wt(n.name(s.username),s.tiles)} ${this.#r(e)}`}
      </section>
    `}hasBegun(e){return!!(e.your_bids??this.#o(e)??this.#e.read(e).length)}#s(e){return this.#t.allows("bid")&&!this.#o(e)}#o(e){return this.#t.waitingIn(za(e))?.body.bids}#r(e){return this.#o(e)?Yo("Your bids are sealed, and on their way."):re(this.#t)}#i(e,n,s,o){let i=s.find(c=>c.card===n)?.tile,a=()=>{this.#n=n,this.#e.keep(e,s.filter(c=>c.card!==n))};return r`
      <button
        class="lot"
        aria-label="Card ${n}: ${i?`tile ${i}`:"no tile"}"
        aria-current=${o}
        ?disabled=${!this.#s(e)}
        @click=${a}
      >
        ${te(n)} ${i?R(i):r`<span class="tile empty"></span>`}
      </button>
    `}#l(e,n,s){let o=i=>r`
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
        <div>${yo(this.#t.seats[0].tiles).map(o)}</div>
      </div>
      <button class="button large primary" ?disabled=${!!s} @click=${m(()=>this.#u(e))}>
        Seal your bids
      </button>
    `}#a(e,n){let s=e.cards.filter(o=>!n.some(i=>i.card===o));return s.includes(this.#n)?this.#n:s[0]}#c(e,n){let s=this.#e.read(e),o=s.filter(a=>a.tile!==n),i=this.#a(e,s);o.length<s.length?this.#e.keep(e,o):i&&(this.#e.keep(e,[...s,{card:i,tile:n}]),fe(`Tile ${n} on card ${i}`))}async#u(e){let n=this.#e.read(e),s=r`
      <ul class="bid-list">
        ${n.map(({card:o,tile:i})=>r`<li>${R(i)} for ${b(o,"point")}</li>`)}
      </ul>
      <p class="quiet">Sealed bids are final.</p>
    `;if(await M({title:"Seal these bids?",body:s,yes:"Seal"})){if(this.#o(e))return A({text:"You had sealed your bids already. Those stand.",problem:!0});this.#e.keep(e,[]),this.#t.move("bids",{round:e.number,bids:n},{slot:za(e)})}}};function za(t){return`bids:${t.number}`}function vt({number:t,tiebreak:e}){return r`Round ${t}${e?r` <span class="tag">tiebreak</span>`:l}`}function Lp({rounds:t,players:e},n){
let s=bo.length-(e[0].tiles?.length??0),o=t.flatMap(({cards:c})=>c.map(({card:u})=>u)),i=o.slice(o.length-s),a=bo.filter(c=>!i.includes(c)&&!n.cards.includes(c));return a.length?`Still to come: ${a.join(", ")}`:"The last cards"}var Pp=3600;function Wo({solve_seconds:t,ready_seconds:e}){return Math.min(t,e??t)<=Pp}function gs({cancellation:t}){return t!==null&&t!=="ruling"}function Ka(t){let{match:e}=t,[n,s]=e.quick?Np(t):Ep(t),o=e.quick&&e.you;return r`
    <section class="panel stack narrow">
      <h2 tabindex="-1" data-next-step>${n}</h2>
      <p>${s}</p>
      <div class="row fill">
        <button class="button primary" @click=${m(()=>o?Ct(e,{replace:!0}):Ct())}>${o?"Look again":"Find an opponent"}</button>
        <button class="button" @click=${m(Mt)}>Play the house</button>
        <a class="button" href="/">All games</a>
      </div>
    </section>
  `}function Np(t){let{you:e,invited_by:n,cancellation:s}=t.match;return e&&s==="expired"?["No opponent was found","Nobody came in time, or this page lost its connection for a while."]:["The wait is over",`${t.name(n)} stopped looking for an opponent.`]}function Ep(t){let{cancellation:e,players:n,options:s}=t.match,[o,i]=n.map(({username:a})=>t.name(a));return e==="declined"?["This invitation was \
declined",`${i} declined it.`]:e==="expired"&&Wo(s)?["This invitation has expired","It was to play right now, and lasted only while its maker kept its page open."]:e==="expired"?["This invitation has expired","Nobody accepted it in time."]:["This invitation was cancelled",`${o} cancelled it, so its link no longer starts a match.`]}function Xa({open_by:t,replaced_boards:e,players:n,you:s}){let o=n.find(({username:i})=>i===s)?.boards;return r`
    ${t?r`<p class="hold">Open a board within <b>${F(t)}</b>, or you lose as a no-show.</p>`:l}
    ${jo(e,o,i=>`Board ${i} was open while the server was down, so it has been replaced for both players.`)}
  `}function jo(t,e,n){return t.filter(s=>!e||e[s-1].state==="unopened").map(s=>r`<p class="hold" role="status">${n(s)}</p>`)}var Ip={review:"A player has asked for a review. The deadline and the tiles wait for an organizer’s ruling.",match_paused:"An organizer has paused this match’s deadline.",event_paused:"The tournament is paused, and so is this match’s deadline.",relay_away:"The chat bot is away, so the deadline waits for it.",out_of_reach:"The chat bot cannot reach a player in private, so the deadline waits."};
function Ja({held:t,result:e}){let n=e?[]:t.map(s=>r`<p class="hold">${Ip[s]} An open board’s clock runs on.</p>`);return r`<div class="hold-list" role="status">${n}</div>`}var ws=class{#t;#e;#n;constructor(e){this.#t=e,e.match.can_review&&this.#s(e.signal).catch(x)}async#s(e){let{id:n}=this.#t.match,s=({type:o,data:i})=>i.match===n&&["review_requested","ruling"].includes(o);this.#e=await V.load(
`matches/${n}/reviews/?limit=100`,{signal:e,concerns:s}),this.#n=await V.load(`matches/${n}/rulings/?limit=100`,{signal:e,concerns:s}),this.#n.live.onChange=({rows:o},i)=>{o.length>i.rows.length&&A({text:`Ruling: ${o[o.length-1].summary}`})},h()}view(){let e=this.#e?.rows??[],n=[...e,...this.#n?.rows??[]].sort((a,c)=>Date.parse(a.at)-Date.parse(c.at)),{you:s,can_review:o}=this.#t.match,i=o&&s&&!e.
some(({player:a,open:c})=>c&&a===s);return!n.length&&!i?l:r`
      <section class="panel stack disputes" aria-label="Reviews and rulings">
        ${n.length?r`<h2>Reviews and rulings</h2>
                <ol class="stack">
                  ${n.map(a=>this.#o(a))}
                </ol>`:l}
        ${i?this.#r():l}
      </section>
    `}#o(e){let n="summary"in e;return r`
      <li class=${n?"ruling":""}>
        <b>${n?e.summary:`${this.#t.name(e.player)} asked for a review.`}</b>
        ${e.reason?r`<q>${e.reason}</q>`:l}
        ${n?e.not_undone.map(s=>r`<span>${s}</span>`):l}
        <small class="quiet">${n?`${e.by}, `:""}${j(e.at)}</small>
      </li>
    `}#r(){let e=E(async({reason:n})=>{await this.#t.move("reviews",{reason:n}),await this.#e?.live.refresh()});return r`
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
    `}};var Fo="closed-wait",Za="waiting-tabs",Qa=Ze();function el(t){let{match:e,signal:n}=t;if(!e.you||e.players.length>1)return;if(S(Fo,"")===e.id)return void Bp(t).catch(x);if(!Go(t))return;let s=new AbortController;ft(`${t.path}events/`,{after:e.last_event,signal:AbortSignal.any([n,s.signal])},a=>{a.some(({type:c})=>c==="started"||c==="cancelled")&&s.abort(),tt(a)});let o=()=>tl(e.id,!0),i=()=>tl(e.id,
!1)===0&&Rp(t);o(),addEventListener("pageshow",o,{signal:n}),n.addEventListener("abort",()=>location.pathname.includes(e.id)||i()),addEventListener("pagehide",()=>i()&&k(Fo,e.id),{signal:n})}function tl(t,e){let n=S(Za,{wait:t,tabs:[]});if(n.wait!==t&&!e)return 0;let s=n.wait===t?n.tabs.filter(i=>i!==Qa):[],o=e?[...s,Qa]:s;return k(Za,o.length?{wait:t,tabs:o}:null),o.length}function Go(t){return t.
allows("cancel")}function Rp(t){if(!Go(t))return!1;let e={Authorization:`Bearer ${ot()}`};return fetch(`${Je}${t.path}cancel/`,{method:"POST",headers:e,credentials:"omit",keepalive:!0}).then(()=>tt(null),()=>{}),!0}async function Bp(t){k(Fo,null),Go(t)&&await nl(t),t.signal.aborted||await Ct(t.match,{replace:!0})}async function nl({path:t,live:e}){let n=await v(`${t}cancel/`).catch(Z(409));return n?
e.accept(n):await e.refresh(),!!n}function sl(t){let{match:e}=t;if(!e.you)return r`
      <section class="panel stack narrow">
        <h2>${t.name(e.invited_by)} is looking for an opponent</h2>
        <p>Quick pairing chooses by rating, so you may meet someone else.</p>
        <button class="button large primary" @click=${m(Ct)}>Find an opponent</button>
      </section>
    `;let n=s=>m(async()=>await nl(t)&&s());return r`
    <section class="panel stack narrow">
      <h2>Looking for an opponent</h2>
      <p class="waiting" role="status">The match starts as soon as someone else asks for one.</p>
      <p>Keep this page open: leaving it ends the wait.</p>
      <button class="button large primary" @click=${n(Mt)}>Play the house instead</button>
      <button class="button" @click=${n(()=>U("/"))}>Stop looking</button>
      ${ns(e)}
    </section>
  `}var Mp=5e3;function ol(t){let{match:e,path:n,signal:s}=t;if(e.quick)return el(t);if(e.public||e.you)return;let o=async()=>await w(n,{signal:s}).catch(Z(404))??rt();C(Mp,s,()=>t.match.phase==="invited"&&o().catch(x))}function rl(t){let{match:e}=t;return gs(e)?Ka(t):e.quick?sl(t):r`
    <section class="panel stack narrow">
      ${e.invited_by===e.you?Cp(t):Hp(t)} ${ns(e)}
    </section>
  `}function Cp(t){let e=t.seats[1],n=t.match.public?"You are listed in the lobby":"Send this link to a friend";return r`
    <h2>${e?`You have invited ${t.name(e.username)}`:n}</h2>
    <div class="row link">
      <input readonly aria-label="Invitation link" .value=${location.origin+location.pathname} />
      <button class="button primary" @click=${m(qp)}>Copy</button>
    </div>
    ${/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)?r`<p class="quiet">
            This address works on this computer only. A private window makes a good second player.
          </p>`:l}
    ${t.match.practice?il(t):l}
    <p class="waiting" role="status">The match starts as soon as they accept.</p>
    ${Wo(t.match.options)?r`<p>Keep this page open: the invitation lapses if you leave it.</p>`:l}
    <button class="button" @click=${m(()=>t.move("cancel"))}>Cancel the invitation</button>
  `}function Hp(t){let e=t.name(t.match.invited_by),{practice:n,invited_by:s}=t.match;return!t.mine&&t.seats.length>1?r`<h2>${e} is waiting for an answer</h2>`:r`
    <h2>${e} invites you to ${n?"play a hand":"a match"}</h2>
    ${e===s?l:r`<p class="quiet">Their username is <bdi>${s}</bdi>.</p>`}
    ${n?r`<p>There are no boards: you go straight to bidding for cards, with these tiles.</p>
            ${il(t)}`:r`<p>
            Race through eight boards to earn tiles, then outbid each other for cards. The rules are taught as you go.
          </p>`}
    <div class="row fill">
      ${t.allows("decline")?r`<button class="button large" @click=${m(()=>t.move("decline"))}>Decline</button>`:l}
      <button class="button large primary" @click=${m(()=>Up(t))}>Accept</button>
    </div>
    ${t.allows("decline")?r`<button class="button subtle" @click=${m(()=>Cn(t.seats[1]))}>
            Block ${e}
          </button>`:l}
  `}function il(t){let[e,n]=t.match.players,s=Se.filter(i=>!e.tiles?.includes(i)),o=n?t.name(n.username):t.mine?"Whoever accepts":"You";return[wt(t.name(e.username),e.tiles),wt(o,s)]}async function Up(t){await _t(),await t.move("accept"),await rt()}async function qp(){let t=document.querySelector(".link input");t.select();let e=await navigator.clipboard?.writeText(t.value).then(()=>!0,()=>!1);A({text:e||
document.execCommand("copy")?"Link copied.":"The link is selected, ready to copy."})}function $s(t,e,n,s){let o=i=>r`
    <li class=${i===n?"latest":""}>
      ${pt(it(t,i))}<span class=${s?"digits":"unseen"}>${i}</span>
    </li>
  `;return r`<ul class="calls" aria-label="Haps called">
    ${e.map(o)}
  </ul>`}function Re({calls:t,wrong:e,missed:n}){let s=(i,a)=>(i??[]).map(c=>({call:c,kind:a})),o=t?.filter(i=>!e?.includes(i));return[...s(e,"wrong"),...s(n,"missed"),...s(o,"found")]}var Ht=class{#t="";drawn(e){let n=e.filter(({call:s})=>s===this.#t);return n.length?n:e.filter(({kind:s})=>s!=="found")}clear(){this.#t=""}listView(e,n,s=!1){return n.length?r`<ul class="marking">
      ${n.map(o=>this.#e(it(e,o.call),o,s))}
    </ul>`:r`<p class="quiet">This board has no hap at all.</p>`}#e(e,{call:n,kind:s,atMs:o},i){let a=()=>{this.#t=this.#t===n?"":n,h()};return r`
      <li>
        <button class=${s} aria-pressed=${this.#t===n} @click=${a}>
          ${pt(e)}
          <span
            ><b>${i&&s==="missed"?"To find":L(s)} ${n}</b>
            ${typeof o=="number"?`at ${_(o)}`:l}
            <small>${s==="found"?l:ba(e)}</small></span
          >
        </button>
      </li>
    `}};function at({state:t,pieces:e,wrong:n,missed:s}){if(!e&&(t==="closed"||t==="judged"))return{text:"done",tone:""};if(t!=="judged")return{text:{unopened:"not opened",open:"running",closed:"checking"}[t],tone:""};let o=[n?.length&&`${n.length} wrong`,s?.length&&`${s.length} missed`].filter(Boolean);return o.length?{text:o.join(", "),tone:"bad"}:{text:"perfect",tone:"good"}}function al(t,e){let n=pn(t),
s=e.filter(o=>!n.includes(o));return Re({calls:e,wrong:s,missed:n.filter(o=>!e.includes(o))})}function ie({elapsed_ms:t,penalty_ms:e}){return t===null?l:r`
    <span class="clock">
      ${_(t)}${e?r`<small class="bad"> +${e/1e3} s</small>`:l}
    </span>
  `}function Be(t,e,n){let s=o=>{let{text:i,tone:a}=at(o),c=o.total_ms??o.elapsed_ms;return r`
      <li>
        <button
          class=${a}
          aria-current=${o.number===e?.number}
          ?disabled=${!n||o.state==="unopened"}
          @click=${()=>n?.(o)}
        >
          <b><span class="unseen">Board </span>${o.number}</b>
          <span class="unseen">${i}</span>
          <small>${c===null?"–":_(c,0)}</small>
        </button>
      </li>
    `};return r`<ol class="board-strip" aria-label="Boards">
    ${t.map(s)}
  </ol>`}function dt(t){return t.filter(({opened_at:n})=>n).sort((n,s)=>Date.parse(n.opened_at??"")-Date.parse(s.opened_at??"")).at(-1)}var Dp={accept:"acceptance of an invitation",decline:"no to an invitation",cancel:"cancellation of an invitation",ready:"word that you are ready",proceed:"choice to proceed",bids:"sealed bids",concede:"concession",reviews:"request for a review"},Ut=class t{tournament;static async open({id:e,signal:n},s=()=>w(`matches/${e}/`,{signal:n})){let o=await O.load(s,{signal:n,concerns:({data:g})=>g.match===
e,isCurrent:Yp}),{you:i,last_event:a}=o.value,c=g=>g.id>o.value.last_event&&"player"in g.data&&g.data.player===i,u=g=>g.some(c)&&o.refresh();ft(`matches/${e}/events/`,{after:a,signal:n},i?u:tt);let p=new t(o,n);return o.value.can_review&&p.#t().catch(()=>{}),p}constructor(e,n){this.live=e,this.signal=n,be(this.path,n,s=>e.accept(s))}async#t(){[this.tournament]=(await w(`tournaments/?match=${this.match.
id}`,{signal:this.signal})).results,h()}get match(){return this.live.value}get path(){return`matches/${this.match.id}/`}get seats(){let{players:e,you:n}=this.match;return e.toSorted((s,o)=>+(o.username===n)-+(s.username===n))}get mine(){return this.match.players.find(({username:e})=>e===this.match.you)}allows(e){return this.match.actions.includes(e)}name(e){let n=this.match.players.find(s=>s.username===
e);return n?n===this.mine?"You":f(n):e??""}move(e,n={},{name:s=Dp[e],slot:o=e}={}){let i=dt(this.mine?.boards??[]),a=i&&{number:i.number,deal:Xt(i)},c=`/matches/${this.match.id}`,u=this.seats.find(g=>g!==this.mine),p=u?`${s} in the match against ${f(u)}`:s;return we(this.path+o,{game:this.path,route:`${e}/`,body:n,page:c,name:p,board:a})}waitingIn(e){return $e(this.path+e)}};function Yp(t,e){return t.
you===e.you?t.revision>=e.revision:!!t.you}var bs=class{stakes="Faster boards earn higher tiles to bid with.";constructor(e){this.game=e}get boards(){return this.game.mine?.boards??[]}get underWay(){return this.game.match.phase==="solving"}get penaltySeconds(){return this.game.match.options.penalty_seconds}get allowsNumbers(){return this.game.match.options.allow_numbers!==!1}onwardView(e){if(this.game.match.phase==="deciding")return r`<button class="button large primary" data-next-step @click=${m(
e)}>
        See your tiles
      </button>`;let n=this.game.seats[1],s=n.done?"Ranking the times…":`All done. Waiting for ${this.game.name(n.username)}.`;return r`<p class="waiting" tabindex="-1" data-next-step>${s}</p>`}};var ys=class{#t;#e=new Ht;#n="";constructor(e){this.#t=e}view(){let e=this.#t.seats.flatMap((n,s)=>(n.boards??[]).map(o=>({seat:n,side:s,board:o}))).filter(({board:n})=>n.tile).toSorted((n,s)=>Number(s.board.tile)-Number(n.board.tile));return e.length?r`
      <section class="panel stack">
        <h2>The 16 times, fastest first</h2>
        <div class="ranked-times-head">
          ${this.#t.seats.map(({username:n})=>r`<b>${this.#t.name(n)}</b>`)}
        </div>
        <ol class="ranked-times">
          ${e.map((n,s)=>this.#s(n,s))}
        </ol>
      </section>
    `:this.#o()}#s({seat:e,side:n,board:s},o){let{unfolded:i,toggle:a}=this.#r(n,s);return r`
      <li class="side-${n}" .style=${`--order: ${o}`}>
        <button class="ranked-time" aria-expanded=${i} @click=${a}>
          <span class="time">
            <span class="unseen">${this.#t.name(e.username)},</span>
            <small>Board ${s.number}</small>
            <b class=${s.penalty_ms?"bad":""}>${_(s.total_ms??0)}</b>
            ${s.penalty_ms?r`<small class="note">with ${s.penalty_ms/1e3} s penalty</small>`:l}
          </span>
          ${R(s.tile??0)}
        </button>
        ${i?this.#i(s):l}
      </li>
    `}#o(){let e=this.#t.mine?.boards?.filter(({pieces:s})=>s)??[];if(!e.length)return l;let n=s=>{let{unfolded:o,toggle:i}=this.#r(0,s),{text:a,tone:c}=s.state==="open"?{text:"not finished",tone:""}:at(s);return r`
        <li>
          <button class="ranked-time" aria-expanded=${o} @click=${i}>
            <b>Board ${s.number}</b> <span class=${c}>${a}</span> ${ie(s)}
          </button>
          ${o?this.#i(s):l}
        </li>
      `};return r`
      <section class="panel stack">
        <h2 id="own-boards">Your boards</h2>
        <ol class="ranked-times own-boards" aria-labelledby="own-boards">
          ${e.map(n)}
        </ol>
      </section>
    `}#r(e,n){let s=`${e}:${n.number}`,o=this.#n===s;return{unfolded:o,toggle:()=>{this.#n=o?"":s,this.#e.clear(),h()}}}#i(e){let n=e.pieces??[],s=al(n,e.calls??[]);return r`
      <div class="unfolded">
        ${$t(n,this.#e.drawn(s))}
        ${this.#e.listView(n,s,e.state==="open")}
      </div>
    `}};function ll(t){let{deadline:e}=t.match,n=t.allows("ready");return r`
    <section class="panel stack narrow">
      <h2>${n?"Are you ready?":"The match begins once both are ready"}</h2>
      <p>
        The boards open when both players have said so, and each board’s clock starts only when it is opened.
        ${e?r`Whoever has not said so in <b>${F(e)}</b> loses as a no-show.`:l}
      </p>
      ${n?r`<button class="button large primary" data-next-step @click=${m(()=>t.move("ready"))}>
              ${t.waitingIn("ready")?"Sending…":"I am ready"}
            </button>`:re(t)}
      ${st}
    </section>
  `}function ul(t,e,n){let[s,o]=t.seats.map(({username:c})=>c),i=({card:c,tiles:u,winner:p},g)=>r`
    <div class="lot revealed ${p===s?"to-near":"to-far"}" .style=${`--order: ${g}`}>
      <span class="far">${R(u[o])}</span>${te(c)}<span class="near"
        >${R(u[s])}</span
      >
      <small class="unseen">taken by ${t.name(p)}</small>
    </div>
  `,a=vo(t.match);return G(e.number,r`
      <section class="panel stack felt" .style=${`--lots: ${e.cards.length}`}>
        <h2>${vt(e)}: the bids are shown</h2>
        ${cl(t,e,o)}
        <div class="lots">${e.cards.map(i)}</div>
        ${cl(t,e,s)}
        ${a?r`<p>${X} all! The tiles come back, and the bidding starts over, one card at a time.</p>`:l}
        <button class="button large primary" data-next-step @click=${m(n)}>
          ${t.match.result?"See the result":"Next round"}
        </button>
      </section>
    `)}function cl(t,e,n){let s=e.cards.reduce((o,{card:i,winner:a})=>o+(a===n?i:0),0);return r`<p class="takings" role="status">${t.name(n)} <b>+${s}</b></p>`}function ml(t){let{rounds:e}=t.match;if(!e.length)return l;let n=t.seats.map(({username:o})=>o),s=o=>o.cards.map(({card:i,tiles:a,winner:c},u)=>r`
        <tr>
          <th scope="row">${u?r`<span class="unseen">${vt(o)}</span>`:vt(o)}</th>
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
  `}function vs(t){let{boards:e,open:n,shown:s}=t,[o,i]=n?jp(t,n):s?Fp(t,s):Wp(t);return r`
    <div class="table solving">
      <div class="stack">
        <section class="stage">${o}</section>
        ${Kt()}
      </div>
      <aside class="stack">
        ${Be(e,s,n?null:a=>t.lookAt(a))} ${i}
        ${rs(t.run.allowsNumbers)}
      </aside>
    </div>
  `}function Wp(t){let e=r`
    <div class="stage-head"><h2>Eight boards, against the clock</h2></div>
    <div class="board covered">
      ${Array.from({length:9},()=>r`<span class="place"></span>`)}
      <div class="cover">${pl(t)}<small>Its clock starts when you open it.</small></div>
    </div>
  `,n=r`
    <div class="panel stack">
      <h2>Find every hap, then call Gyul</h2>
      ${st}
      <p>
        <b>Gyul</b> means “no more haps”, and stops the clock. A wrong or missed hap adds ${t.run.penaltySeconds}
        seconds. ${t.run.stakes}
      </p>
      <p><a href="/practice">Try a board without the clock</a></p>
    </div>
  `;return[e,n]}function jp(t,e){let{calling:n,picker:s}=t,o=e.pieces??[],i=n.callsOn(e),a=se(t.run.allowsNumbers),c=n.isClosing(e),u=r`
    <div class="stage-head">
      <h2>Board ${e.number}</h2>
      <span class="clock">${An(e.opened_at??"")}</span>
    </div>
    ${es(o,s,a)}
    <button class="button large primary" aria-disabled=${c} @click=${m(()=>t.gyul())}>
      ${c?"Sending Gyul…":r`Gyul: no more haps <kbd>G</kbd>`}
    </button>
  `,p=r`
    <div class="panel stack first my-calls">
      <h2>Your calls</h2>
      ${i.length?$s(o,i,s.last.call,a):r`<p class="quiet">
              Pick three pieces to call a hap<span class="keys">, or type their places, 1 to 9</span>. A call cannot be
              taken back.
            </p>`}
    </div>
    <details class="panel" ?open=${e.number===1}>
      <summary>What is a hap?</summary>
      <div class="stack">${st}</div>
    </details>
  `;return[u,p]}function Fp(t,e){let[n,s]=zo(t,e);return[r`${n} ${pl(t)}`,s]}function zo(t,e){let n=e.pieces??[],s=e.state==="judged",o=s?t.run.timedMarksOf?.(e)??Re(e):[],i=r`
    <div class="stage-head">
      <h2 aria-live="polite" class=${at(e).tone}>
        <small>Board ${e.number}</small> ${L(at(e).text)}
      </h2>
      ${ie(e)}
    </div>
    ${$t(n,t.marking.drawn(o),se(t.run.allowsNumbers))}
  `,a=r`
    <div class="panel stack first">
      <h2>The haps of board ${e.number}</h2>
      ${s?t.marking.listView(n,o):r`<p class="quiet">Checking your calls…</p>`}
      ${e.penalty_ms?r`<p class="quiet">
              ${e.penalty_ms/1e3} seconds were added: once, however many faults there are.
            </p>`:l}
    </div>
  `;return[i,a]}function pl(t){let{next:e,run:n}=t;return e?r`
    <button class="button large primary" data-next-step @click=${m(()=>t.openNext())}>
      Open board ${e.number} <kbd>N</kbd>
    </button>
  `:n.onwardView(()=>t.lingering=!1)}var Me=class{picked=[];last={call:""};#t;constructor(e){this.#t=e}toggle(e){let n=this.picked.filter(s=>s!==e);this.picked=n.length<this.picked.length?n:[...n,e],J(this.picked.length===3?"call":"pick"),this.picked.length===3&&(this.last={call:this.picked.toSorted().join("")},this.picked=[],this.#t(this.last.call)),h()}clear(){this.picked=[],this.last={call:""},h()}press(e){if(/^[1-9]$/.test(e))this.
toggle(Number(e));else if(e==="escape"||e==="backspace")this.clear();else return!1;return!0}};var xs=class{#t;constructor(e){this.#t=e}async open({number:e}){let{live:n,path:s,signal:o}=this.#t;oi(s+dl(e));try{n.accept(await v(`${s}boards/${e}/open/`,{},{signal:o}))}catch(i){throw i instanceof q&&i.status===409&&n.refresh(),i}}callsOn(e){return[...new Set([...e.calls??[],...this.#t.waitingIn(ks(e))?.body.haps??[]])]}isClosing(e){return!!this.#t.waitingIn(ks(e))?.route.endsWith("gyul/")}call(e,n){
let s=[...this.callsOn(e),n],o=`call on board ${e.number}`;this.#t.move(`boards/${e.number}/haps`,{haps:s},{name:o,slot:ks(e)})}gyul(e){let n=this.callsOn(e),s=`Gyul on board ${e.number}`;this.#t.move(`boards/${e.number}/gyul`,{haps:n},{name:s,slot:ks(e)})}};function ks(t){return dl(t.number)+Xt(t)}function dl(t){return`calls:${t}:`}var ae=class{marking=new Ht;lingering=!1;#t=0;#e;constructor(e){this.run=e,this.calling=new xs(e.game)}get boards(){return this.run.boards}get picker(){let e=`${this.open?.number} ${this.open?.opened_at}`;return this.#e?.on!==e&&(this.#e={on:e,picker:new Me(n=>this.#s(n))}),this.#e.picker}get open(){return this.run.underWay?this.boards.find(({state:e})=>e==="open"):void 0}get next(){return this.run.
underWay?this.boards.find(({state:e})=>e==="unopened"):void 0}get shown(){let e=this.boards.find(({number:n,pieces:s})=>s&&n===this.#t);return this.open??e??dt(this.boards)}lookAt(e){this.#t=e.number,this.marking.clear(),h()}async openNext(){!this.next||this.open||(this.#t=0,Da(),await this.calling.open(this.next),this.marking.clear(),document.querySelector(".stage")?.scrollIntoView({block:"neares\
t"}))}gyul(){this.#n&&(this.lingering=!this.next,this.calling.gyul(this.#n))}press(e){if(e==="g")this.gyul();else if(e==="n")this.openNext().catch(x);else return!!this.#n&&this.picker.press(e);return!0}get#n(){return this.open&&!this.calling.isClosing(this.open)?this.open:void 0}#s(e){let n=this.#n;if(!n)return;let s=this.calling.callsOn(n).includes(e);fe(`${s?"Already called":"Called"} ${[...e].join(
" ")}`),s||this.calling.call(n,e)}};function fl(t,e){if(!t.you)return;let n=hl(e).map(({number:o})=>o),s=hl(t).find(({number:o})=>!n.includes(o));t.result&&!e.result?J(t.result.winner===t.you?"good":"bad"):s?J(at(s).tone==="good"?"good":"bad"):(t.phase!==e.phase||t.rounds.length>e.rounds.length)&&J("turn")}function hl({players:t,you:e}){return t.find(({username:n})=>n===e)?.boards?.filter(({state:n})=>n==="judged")??[]}var Gp=["your_turn","deadline_near","finished","cancelled"],zp=5*6e4;function gl(t){let[{id:e},{signal:n}]=[t.match,t],[s,o,i]=[0,performance.now(),!0];async function a(){let u=!n.aborted&&!document.hidden&&performance.now()-o<zp;if(!i||!u||!t.mine)return;let p=await Kp(e);i=p!==null,clearTimeout(s),p&&(s=setTimeout(a,p*1e3))}let c=()=>o=performance.now();for(let u of["pointerdown","pointermove","\
keydown"])addEventListener(u,c,{signal:n});addEventListener("visibilitychange",()=>(c(),a()),{signal:n}),he(n,u=>{u?.some(({type:p,data:g})=>g.match===e&&Gp.includes(p))&&a()}),a()}function Kp(t){let e={Authorization:`Bearer ${ot()}`};return fetch(`/api/v1/matches/${t}/looking/`,{method:"POST",headers:e,credentials:"omit"}).then(async n=>(await n.json()).again_in_seconds).catch(()=>{})}var wl=8;function bl(t){let e=t.map(({name:s,chance:o},i)=>({name:s,x:`${100*(i+.5)/t.length}%`,y:$l(o),label:t.length>wl?yt(o).slice(0,-1):yt(o)})),n=t.map(({name:s,chance:o})=>`${s}: ${yt(o)}`).join(", ");return r`
    <svg class="odds-graph ${t.length>wl?"crowded":""}" role="img" aria-label=${n}>
      ${[0,.5,1].map($l).map(s=>N`<line class="level" x1="0" x2="100%" y1=${s} y2=${s} />`)}
      ${e.slice(1).map(({x:s,y:o},i)=>N`<line x1=${e[i].x} y1=${e[i].y} x2=${s} y2=${o} />`)}
      ${e.map(({name:s,x:o,y:i,label:a})=>N`
          <circle cx=${o} cy=${i} r="5" />
          <text x=${o} y=${i} dy="-11">${a}</text>
          <text class="step" x=${o} y="98%">${s}</text>
        `)}
    </svg>
  `}function $l(t){return`${85-72*t}%`}function Ko(t){return t?(t*100).toFixed(1):"0"}function vl(t,e){return r`
    <div class="judged-round">
      <h3>${vt(e)}</h3>
      ${t.seats.map(({username:n})=>Xp(t.name(n),n,e))}
    </div>
  `}function Xp(t,e,n){let{bids:s,loss:o,best:i}=n.players[e];return r`
    <details>
      <summary><bdi>${t}</bdi>: <span class=${o?"bad":"good"}>${Jp(e,n)}</span></summary>
      <table class="mix">
        <thead>
          <tr>
            <td></td>
            ${s.map(({card:a})=>r`<th scope="col">Card ${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${yl("The bid",s)}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colspan=${s.length+1}>A perfect mix, and how often it bids each way</th>
          </tr>
          ${i.map(a=>yl(a.share<.001?"rarely":yt(a.share),a.bids))}
        </tbody>
      </table>
    </details>
  `}function Jp(t,{players:e,odds_offered:n,odds_after:s}){let{loss:o}=e[t];return o?`gave away ${Ko(o)}% of a win`:n[t]===0?"no mistake, as no bid could have beaten perfect play":s[t]<n[t]?"a perfect bid, and unlucky":"a perfect bid"}function yl(t,e){return r`<tr>
    <th scope="row">${t}</th>
    ${e.map(({tile:n})=>r`<td>${R(n)}</td>`)}
  </tr>`}var _s=class{#t;#e=-1;#n="";constructor(e){this.#t=e}view(){let{odds:e,why_no_odds:n,rounds:s,revision:o}=this.#t.match;return e?(this.#e!==o&&this.#s(o),typeof this.#n=="string"?r`<p class="panel quiet" role="status">${this.#n}</p>`:r`${Zp(this.#t,this.#n)} ${Qp(this.#t,this.#n)}`):n&&s.length?r`<p class="panel quiet">${n}</p>`:l}async#s(e){let{path:n,signal:s}=this.#t;[this.#e,this.#n]=[e,"Going\
 over the bids…"];let o=await w(`${n}analysis/`,{signal:s}).catch(i=>s.aborted?"":ct(i));this.#e===e&&(this.#n=o),h()}};function Zp(t,{opening_odds:e,rounds:n,causes:s,penalties:o}){let[i,a]=t.seats.map(({username:W})=>W),c=W=>W===t.match.you?"Your":`${t.name(W)}’s`,{boards:u,cards:p,own_mistakes:g,opponents_mistakes:$,guesses:y}=s[i],T=n.at(-1)?.odds_after[i]??e[i],B=[[t.match.practice?"The h\
and":"The boards",u,"How much better the tiles were than an even split."],["The order of the cards",p,"Whether each round’s cards suited the tiles."],[`${c(i)} mistakes`,g,"What the bids risked against a perfect reply, in all rounds together."],[`${c(a)} mistakes`,$,"The same, for the other side."],["The luck of the guess",y,"How the sealed bids happened to meet, as when a mistake went unpunishe\
d."]];return r`
    <section class="panel stack">
      <h2>${c(i)} chance of winning</h2>
      ${bl([{name:"Start",chance:.5},{name:"Tiles",chance:e[i]},...n.map(({number:W,odds_after:Vt})=>({name:`R${W}`,chance:Vt[i]}))])}
      ${t.match.result?.reason==="points"?l:r`<p class="quiet">The bids did not decide this match. The graph ends where they stood.</p>`}
      <h3>What moved it, in percentage points</h3>
      <dl class="changes">${B.map(W=>kl(...W))}</dl>
      <p class="quiet">
        Together they lead from 50% to ${yt(T)}.
        ${B.some(([,W])=>Math.abs(W)>1)?"A figure can pass 100, as it adds up every round, and the same chance can change hands more than once.":l}
      </p>
      ${o.length?r`
              <h3>What each penalty cost its player</h3>
              <dl class="changes">
                ${o.map(({player:W,board:Vt,cost:ue})=>kl(`${c(W)} board ${Vt}`,-ue))}
              </dl>
            `:l}
    </section>
  `}function kl(t,e,n){let[s,o]=e>0?["good","+"]:e<0?["bad","−"]:["quiet",""];return r`<dt>${t}${n?r`<small class="quiet">${n}</small>`:l}</dt>
    <dd class=${s}>${o}${Ko(Math.abs(e))}</dd>`}function Qp(t,{rounds:e}){return e.length?r`
    <section class="panel stack">
      <h2>Every bid, judged</h2>
      <p class="quiet">
        Perfect play draws each bid by lot, from a mix of good ones.
        <b>A bid from a perfect mix is no mistake, even if it lost</b>: that is the luck of the guess.
        <a href="/bidding">Why mix?</a>
      </p>
      ${e.map(n=>vl(t,n))}
    </section>
  `:l}function Ce({players:t,practice:e}){return!!t[0].tiles&&!e}function xl(t){return Ce(t)?r`<a class="button" href="/matches/${t.id}/race">Replay the race</a>`:l}function _l({id:t,you:e,phase:n}){return e||n==="invited"||n==="cancelled"?l:r`<a class="button subtle" href="/matches/${t}/stream">View for a stream</a>`}async function Ts(t,e){return(await w(`matches/?${new URLSearchParams(t)}`,{signal:e})).results}var Ss=class{#t;#e=!1;#n;constructor(e){this.#t=e}view(){let e=this.#t,{match:n,mine:s,seats:o}=e;if(!s||!n.result||n.can_review||o.some(rn))return l;this.#e||this.#s().catch(x);let[i,a]=this.#o();return r`
      ${i?r`<p role="status"><b>${i}</b></p>`:l}
      <button class="button large primary" @click=${m(()=>ra(n))}>${a}</button>
    `}async#s(){let{match:e,signal:n}=this.#t;this.#e=!0,this.#n=await O.load(()=>Ts({rematch_of:e.id},n),{signal:n}),h()}#o(){let[e]=this.#n?.value??[];return e?e.phase!=="invited"?["Your rematch is under way.","Open the rematch"]:e.invited_by===e.you?["You have offered a rematch.","Open the rematch"]:[`${this.#t.name(e.invited_by)} offers a rematch.`,"Accept the rematch"]:["","Rematch"]}};function le(t){return t.toFixed(2).replace("-","−")}function As(t){return(t>0?"+":"")+le(t)}var td=1e4,Os=new WeakMap;function Tl(t){let{match:e,seats:n}=t;e.rated&&Os.get(t)?.revision!==e.revision&&ed(t).catch(()=>{});let s=Os.get(t)?.players??{},o=n.filter(({username:i})=>Object.hasOwn(s,i)).map(i=>{let{before:a,after:c,change:u}=s[i.username];return r`
        <p>
          ${et(i,i.username===e.you?"Your rating":void 0)}: ${le(a)} to
          ${le(c)} <b class=${u>0?"good":"bad"}>(${As(u)})</b>
        </p>
      `});return r`<div class="rating-changes" aria-live="polite">${o}</div>`}async function ed(t){let{match:e,path:n,signal:s}=t,o={revision:e.revision,players:{}};Os.set(t,o);for(let i=200;Os.get(t)===o;i=Math.min(2*i,td)){let{pending:a,players:c}=await w(`${n}ratings/`,{signal:s});if(o.players=c,!a)return h();await z(i,s)}}var He=8,nd=68,sd=.1;function Vs(){return S("skill","perfect")}function Ue(t){return Tt({opponent:"house",tiles:t,options:{house_skill:Vs()}})}function Sl(t){return Tt({opponent:null,tiles:t,public:!1})}async function Xo(t){return(await w(`odds/?tiles=${t}`)).chance}async function Ls(){for(;;){let t=Se.filter(()=>Math.random()<.5);if(t.length===He&&Math.abs(t.reduce((n,s)=>n+s)-nd)<=2&&Math.abs(await Xo(
t)-.5)<=sd)return t}}function Al({rounds:t},e){let n=t.flatMap(({cards:s})=>s.map(({tiles:o})=>o[e.username]));return[...new Set([...e.tiles??[],...n])]}function Ol(t,e){let{match:n,mine:s,tournament:o}=t,i=s&&n.result?.winner===s.username;return r`
    <section class="panel stack result">
      ${i?Pe:l}
      <h2 class="display" tabindex="-1" data-next-step>${ad(t)}</h2>
      <p>${ld(t)}</p>
      ${Tl(t)} ${od(t)}
      ${n.practice&&Jo(n)?l:e.view()}
      <div class="row fill">
        ${o?r`<a class="button large primary" href="/tournaments/${o.slug}">Back to the tournament</a>`:l}
        ${id(t)}
        <a class="button large" href="/">All games</a>
      </div>
    </section>
  `}function od(t){let e=t.seats.filter(({too_fast:n})=>n).map(({username:n})=>t.name(n));return e.length?r`<p class="quiet">${Ft(e)} played faster than any person can, so this match is unrated.</p>`:l}function Jo({players:t}){return t.some(({username:e})=>e==="house")}function rd(t){return t.you&&!Jo(t)&&!t.can_review&&!t.players.some(rn)}function id({match:t,seats:[e,n],mine:s}){if(!e.tiles)return l;
let o=(g,$,y="")=>r`<button class="button large ${y}" @click=${m($)}>${g}</button>`,[i,a]=[e,n].map(g=>Al(t,g)),c=rd(t),u=()=>Tt({opponent:n.username,tiles:a,options:t.options,public:t.public}),p=c&&t.practice?"Try this hand on the house":"Play this hand again";return[t.practice&&!c?o("Play a close hand",async()=>Ue(await Ls()),"primary"):l,c?o("Swap hands",u):l,o(s?p:`Try ${f(e)}’s hand`,()=>Ue(
i)),s&&Jo(t)?o("Swap hands",()=>Ue(a)):l]}function ad(t){let{result:e,you:n}=t.match;return e?e.winner?e.winner===n?"You win!":`${t.name(e.winner)} wins`:"No winner":"Cancelled"}function ld(t){let{result:e,players:n,walkover:s,quick:o}=t.match;if(!e)return"This match was called off before it was played.";if(e.reason==="ruling")return"An organizer decided this match.";let i=n.find(({username:c})=>c!==
e.winner);if(!e.winner||!i)return s?"Neither player showed up.":"Both players ran out of time.";if(s==="no_show"&&o)return`${t.name(i.username)} opened no board in time.`;if(s)return`${t.name(i.username)} ${s==="no_show"?"did not show up":"withdrew"}.`;let a=n.map(c=>c.points).toSorted((c,u)=>u-c);return{points:`${a[0]} points to ${a[1]}.`,concession:`${t.name(i.username)} conceded.`,forfeit:`${t.
name(i.username)} ran out of time.`}[e.reason]}var cd=6e3;async function Vl(t){let e=await Ut.open(t),n=new dn(e,md);return gl(e),ol(e),bt(t.signal,s=>n.press(s)),n}var dn=class{#t;#e;#n;#s;#o;#r;#i;#l;#a;#c;constructor(e,n){this.#t=e,this.#n=n,this.#e=new ws(e),this.#s=new ae(new bs(e)),this.#o=new fs(e),this.#r=new ys(e),this.#i=new _s(e),this.#l=new Ss(e),this.#a=new Ie(e),this.#c=this.#a.roundsSeen(),e.live.onChange=(s,o)=>{this.#c=Math.min(
this.#c,s.rounds.length),!s.you&&s.rounds.length>o.rounds.length&&this.#p(s.rounds.length),fl(s,o)}}title(){let{match:e,seats:n}=this.#t;return`${e.you&&e.waiting_for.includes(e.you)?"Your move · ":""}${n.map(f).join(" v ")}`}press(e){let{phase:n,not_ready:s}=this.#t.match;return n==="solving"&&!s.length&&this.#s.press(e)}view(){let e=this.#t,{match:n,seats:s}=e;return r`
      ${Xn({match:n,seats:s,revealing:!!this.#m()})} ${ud(e)}
      ${this.#u()} ${Ja(e.match)} ${this.#e.view()}
      <div class="row match-foot">
        ${_l(e.match)}
        ${e.allows("concede")?r`<a class="button subtle" href="/notices">Tell me of my turn</a>
                <button class="button subtle" @click=${m(()=>Ga(e))}>Concede</button>`:l}
      </div>
    `}#u(){let e=this.#t,{phase:n}=e.match;if(n==="invited"||gs(e.match))return rl(e);if(e.match.not_ready.length)return ll(e);let s=n==="solving"||n==="ranking";return e.mine&&(s||this.#s.lingering&&n==="deciding")?[Xa(e.match),vs(this.#s)]:s?this.#n(e):r`
      <div class="table even">
        <div class="stack">${this.#h()} ${Kt()}</div>
        <div class="stack">
          ${this.#f()} ${ml(e)} ${xl(e.match)} ${this.#r.view()}
        </div>
      </div>
    `}async#p(e){await z(cd,this.#t.signal),this.#t.match.rounds.length===e&&(this.#c=e),h()}#m(){let{round:e,rounds:n}=this.#t.match;return e&&this.#o.hasBegun(e)&&(this.#c=n.length),n.slice(this.#c).at(-1)}#d(){this.#c=this.#t.match.rounds.length,this.#a.noteRevealSeen()}#h(){let e=this.#t,{phase:n,round:s}=e.match,o=this.#m();return o?ul(e,o,()=>this.#d()):s?this.#o.view(s):n==="deciding"?Fa(e):
[Ol(e,this.#l),Kt(),this.#i.view()]}#f(){let e=this.#t;return e.match.round?r`<section class="panel stack">${hs(e)}</section>`:l}};function ud({match:{you:t,ended_at:e,players:n}}){return t||e||n.length<2||d&&!d.guest?l:r`<p class="quiet">Is this your match? <a href=${ut()}>Sign in to play it</a>.</p>`}function md(t){let{id:e,can_review:n}=t.match,s=d?.organizer&&n;return r`
    <section class="panel stack narrow">
      <h2>The players are solving their boards</h2>
      <p>Boards, calls and times stay secret until both are done. They will appear here by themselves.</p>
      ${re(t)}
      ${s?r`<a class="button" href="/matches/${e}/watch">Open the commentator’s view</a>`:l}
      ${st}
    </section>
  `}var hn=class{#t=new Ht;#e=0;view(e){let n=e.boards??[],s=dt(n),o=n.find(({number:c,opened_at:u})=>u&&c===this.#e)??s,i=o===s&&!o?.pieces&&dt(n.filter(({pieces:c})=>c)),a=c=>{this.#e=c===s?0:c.number,h()};return r`
      <section class="panel stack watched-boards" aria-label=${f(e)}>
        <h2>${f(e)}</h2>
        ${Be(n,o,a)}
        ${o?this.#n(o):r`<p class="waiting">${f(e)} has not opened a board yet.</p>`}
        ${i?this.#n(i):l}
      </section>
    `}#n(e){if(!e.pieces)return pd(e);let n=e.state==="judged"?Re(e):[],{text:s,tone:o}=at(e);return r`
      <div class="stage-head">
        <h2 class=${o}><small>Board ${e.number}</small> ${L(s)}</h2>
        ${ie(e)}
      </div>
      <div class="unfolded">
        ${$t(e.pieces,this.#t.drawn(n))} ${this.#t.listView(e.pieces,n)}
      </div>
    `}};function pd(t){return r`
    <div class="stage-head">
      <h2><small>Board ${t.number}</small> ${L(at(t).text)}</h2>
      ${t.state==="open"?r`<span class="clock">${An(t.opened_at??"")}</span>`:ie(t)}
    </div>
    <p class="waiting">Its pieces and calls show once both players have called Gyul on it.</p>
  `}var dd=700;async function Ll({id:t,signal:e}){let n=new AbortController,s=AbortSignal.any([e,n.signal]),o=!1;async function i(){try{return await w(`matches/${t}/watch/`,{signal:s})}catch(p){throw o&&p instanceof q&&[403,404].includes(p.status)?(n.abort(),h(),s.reason):p}}let a=await Ut.open({id:t,signal:s},i);o=!0,C(dd,s,()=>a.match.phase==="solving"&&a.live.refresh());let c=[new hn,new hn],u=new dn(
a,()=>r`<div class="columns top">${a.seats.map((p,g)=>c[g].view(p))}</div>`);return{title:()=>u.title(),view:()=>n.signal.aborted?hd(t):u.view()}}function hd(t){return r`
    <section class="panel stack narrow">
      <h1 tabindex="-1" data-next-step>You no longer commentate on this match.</h1>
      <a class="button primary" href="/matches/${t}">Go to its public page</a>
    </section>
  `}var Pl=El("Confirm your address","email/confirm/",({username:t,notices:e})=>e?`This address now gets notices for ${t}.`:`This address is confirmed for ${t}, but its notices are switched off.`),Nl=El("Unsubscribe","email/unsubscribe/",({username:t})=>`No more notices for ${t} will be mailed to you.`);function El(t,e,n){return()=>{let s=location.hash.slice(1)||"none",o="",i=E(async()=>o=n(await v(e,
{code:s},{token:""})));return{title:()=>t,view:()=>r`
      <form class="panel stack narrow" @submit=${i}>
        <h1>${t}</h1>
        ${I}
        ${o?r`<p role="status">${o}</p>
                <a class="button" href="/notices">Your notices</a>`:r`<button class="button primary">${t}</button>`}
      </form>
    `}}}function qe({failing:t,last_failure:e,switched_off_at:n}){return t?r`<small class="bad">${n?"Switched off.":"Failing."} ${e?.reason}</small>`:l}function Il(t){let{email:e,email_offered:n}=t.value;return!e&&!n?l:r`
    <section class="panel stack" aria-labelledby="email">
      <h2 id="email">By e-mail</h2>
      ${e?gd(e,t):fd(t)}
    </section>
  `}function fd(t){let e={name:"password",type:"password",autocomplete:"current-password"};return r`
    <form class="stack" @submit=${E(async s=>t.accept(await v("me/email/",{...s,address:s.address})))}>
      <p class="quiet">Nobody else sees your address. It also gets you back in, with a new password.</p>
      ${D("E-mail address",{name:"address",type:"email",autocomplete:"email"})}
      ${d?.has_password?D("Your password",e):l} ${I}
      <button class="button">Send a link to confirm it</button>
    </form>
  `}function gd(t,e){let{email_offered:n}=e.value,s=t.notices&&!t.switched_off_at,o=async()=>e.accept(await v("me/notices/",{email:!s})),i=async()=>{e.accept(await v("me/email/resend/")),A({text:"The link is on its way again."})},a=async()=>{await Q("me/email/"),await e.refresh()},c=t.confirmed?r`<button class="button" @click=${m(o)}>${s?"Stop the mails":"Mail me notices"}</button>`:r`<button class="button" @click=${m(
i)}>Send again</button>`;return r`
    <p><b>${t.address}</b> ${qe(t)}</p>
    <p role="status">${n?wd(t):"Gets nothing, as this server no longer sends e-mail."}</p>
    <div class="row">
      ${n?c:l}
      <button class="button" @click=${m(a)}>Remove the address</button>
    </div>
  `}function wd({confirmed:t,notices:e,failing:n,switched_off_at:s}){return s?"Gets nothing. If it is misspelled, remove it and give it again.":n?"Gets nothing just now. Its mail is being tried again.":t?e?"Gets notices.":"Gets no notices, and serves only to get you back in.":"Open the link that has been mailed there, to confirm it."}var Rl="/service-worker.js",$d=window.trustedTypes?.createPolicy("service-worker",{createScriptURL:()=>Rl}).createScriptURL("")??Rl;function Bl(){return isSecureContext?"PushManager"in window&&"serviceWorker"in navigator?Notification.permission==="denied"?"Notices from this site are blocked in this browser’s settings.":"":"This browser cannot show notices. On an iPhone or iPad, choose Share, the\
n Add to Home Screen, and sign in there.":"Browsers show notices only for a site that is served over https."}async function Ml(){if(await Notification.requestPermission()!=="granted")return"This browser was not allowed to show notices.";try{let t=(await bd()).toJSON();return await v("me/push-devices/",t),""}catch(t){if(t instanceof q||!(t instanceof DOMException))throw t;return"This browser could \
not reach its push service. A private window has none."}}async function bd(){await navigator.serviceWorker.register($d);let[{pushManager:t},{key:e}]=await Promise.all([navigator.serviceWorker.ready,w("push-key/")]);return await(await t.getSubscription())?.unsubscribe(),t.subscribe({userVisibleOnly:!0,applicationServerKey:e})}function Cl(t){let{devices:e}=t.value;return r`
    <section class="panel stack" aria-labelledby="push">
      <h2 id="push">On your phone or computer</h2>
      ${e.length?r`<ul class="action-list">
              ${e.map(n=>vd(n,t))}
            </ul>`:l}
      ${e.some(({current:n})=>n)?l:yd(t)}
    </section>
  `}function yd(t){let e=Bl();return e?r`<p class="quiet">${e}</p>`:r`<button class="button primary" @click=${m(async()=>{let s=await Ml();A({text:s||"This device now gets notices.",problem:!!s}),await t.refresh()})}>Notify this device</button>`}function vd(t,e){let n=t.current?"This device":"Another device",s=async()=>{await Q(`me/push-devices/${t.id}/`),await e.refresh()};return r`
    <li>
      <span><b>${n}</b> <small>Since ${j(t.created_at)}</small> ${qe(t)}</span>
      <button class="button" aria-label="Switch off: ${n}" @click=${m(s)}>Switch off</button>
    </li>
  `}function Hl(t){let e,n=E(async({url:s})=>{e=await v("me/webhooks/",{url:s}),await t.refresh()});return()=>r`
    <form class="panel stack" aria-labelledby="hooks" @submit=${n}>
      <h2 id="hooks">In Discord, or to a script</h2>
      <p class="quiet">
        A Discord channel’s webhook gets your notices. Any other gets all of your news as signed JSON.
      </p>
      ${t.value.results.length?r`<ul class="action-list">
              ${t.value.results.map(s=>kd(s,t,e))}
            </ul>`:l}
      ${D("Webhook URL",{name:"url",type:"url",autocomplete:"off"})} ${I}
      <button class="button">Add the webhook</button>
    </form>
  `}function kd(t,e,n){let s=n?.id===t.id&&t.format==="json"&&n.secret,o=n?.id===t.id&&t.format==="discord"&&!t.url.includes("thread_id="),i=async()=>{await Q(`me/webhooks/${t.id}/`),await e.refresh()};return r`
    <li>
      <span>
        <b>${t.url}</b> ${qe(t)}
        ${o?r`<small>If this is a forum’s, add it again with ?thread_id= and a post’s id.</small>`:l}
        ${s?r`<small>Its secret, shown only now: <code>${s}</code></small>`:l}
      </span>
      <button type="button" class="button" aria-label="Remove ${t.url}" @click=${m(i)}>Remove</button>
    </li>
  `}var xd=3e3;async function Ul(t){if(!d)return ke(t);let{signal:e}=t,[n,s]=await Promise.all([O.load(()=>w("me/notices/",{signal:e}),{signal:e,concerns:()=>!1}),O.load(()=>w("me/webhooks/",{signal:e}),{signal:e,concerns:({type:c})=>c.startsWith("webhook")})]),o=setInterval(()=>n.value.email&&!document.hidden&&n.refresh(),xd);e.addEventListener("abort",()=>clearInterval(o));let i=Hl(s);return{title:()=>"\
Notices",view:()=>r`
    <div class="stack narrow notice-channels">
      <h1>Notices</h1>
      <p>
        Hear of your turn, a near deadline, an invitation or a result. Nothing is sent about a match that you are
        looking at.
      </p>
      ${Cl(n)} ${Il(n)} ${i()}
    </div>
  `}}var Ps=class{#t=100;view(){let e=this.#t;return r`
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
          ${oe(["You","A rival who knows your habit"],Math.min(e,100-e)/100)}
          <p>${_d(e)}</p>
        </div>
      </section>
    `}#e=e=>{this.#t=Number(e.target.value),h()}};function _d(t){if(t===50)return"A perfect mix. Knowing it is no help to your rival. You still lose half the time, and that is no mistake.";let[e,n]=t>50?[6,5]:[5,6];return`They expect your 4 on the ${e}-point card, so they put their 3 on the ${n}-point card. Find the habit that they cannot use.`}var ql={house:"The house",friend:"A friend"},Td={casual:"Casual",perfect:"Perfect"},Sd={casual:"It has habits, which you can learn to beat.",perfect:"Nobody can do better against it than the odds say."};function Dl(){let[t,e]=[new Zo,new Ps];return{title:()=>"Practice bidding",view:()=>r`
      <header class="page-head">
        <h1>Practice bidding</h1>
        <p class="quiet">
          Put a tile on each card in secret. The higher tile takes it, and ${X} points win. Afterward,
          every bid is judged.
        </p>
      </header>
      <div class="columns top">
        <section class="panel stack">
          <button class="button large primary" @click=${m(async()=>Yl(await Ls()))}>
            Play a close hand
          </button>
          ${P("Against",ql,Ns(),n=>k("rival",n))} ${Ad()}
          ${t.view()}
        </section>
        ${e.view()}
      </div>
    `}}function Ns(){return S("rival","house")}function Yl(t){return Ns()==="friend"?Sl(t):Ue(t)}function Ad(){return Ns()==="friend"?r`<small class="quiet">You get a link to send. Your friend sees both hands before accepting.</small>`:r`
    ${P("The house’s bidding",Td,Vs(),t=>k("skill",t))}
    <small class="quiet">${Sd[Vs()]}</small>
  `}var Zo=class{#t=[];#e=null;view(){let e=this.#t,n=s=>r`
      <button
        aria-label="Tile ${s}"
        aria-pressed=${e.includes(s)}
        @click=${()=>this.#s(s).catch(x)}
      >
        ${R(s)}
      </button>
    `;return r`
      <h2>Or pick your ${He} tiles</h2>
      <div class="tile-picker" role="group" aria-label="Your tiles">${Se.map(n)}</div>
      <div class="picked-odds" role="status">${this.#n()}</div>
      <button class="button large" ?disabled=${e.length!==He} @click=${m(()=>Yl(e))}>
        Play this hand
      </button>
    `}#n(){let e=He-this.#t.length;return e>0?`Pick ${b(e,"more tile")}. The other side gets the rest.`:e<0?`Put ${b(-e,"tile")} back.`:this.#e===null?"":oe(["You",ql[Ns()]],this.#e)}async#s(e){let n=this.#t.includes(e)?this.#t.filter(o=>o!==e):[...this.#t,e];if([this.#t,this.#e]=[n,null],h(),n.length!==He)return;let s=await Xo(n);this.#t===n&&(this.#e=s),h()}};var Od=50;function Es(t,e,n,s){let o=e.map(({value:y})=>y),[i,a]=[Math.min(...o),Math.max(...o)],c=y=>`${a===i?50:92-84*(y-i)/(a-i)}%`,u=o.map((y,T)=>({x:`${100*(T+.5)/o.length}%`,y:c(y)})),[p,g]=[e[0],e[e.length-1]],$=`${t} over ${s}: from ${n(p.value)} to ${n(g.value)}`;return r`
    <div class="chart">
      <p class="scale" aria-hidden="true">
        <span>${n(a)}</span> ${a===i?l:r`<span>${n(i)}</span>`}
      </p>
      <svg role="img" aria-label=${$}>
        ${[i,a].map(c).map(y=>N`<line class="level" x1="0" x2="100%" y1=${y} y2=${y} />`)}
        ${u.slice(1).map(({x:y,y:T},B)=>N`<line x1=${u[B].x} y1=${u[B].y} x2=${y} y2=${T} />`)}
        ${u.length>Od?l:u.map(({x:y,y:T})=>N`<circle cx=${y} cy=${T} r="3.5" />`)}
      </svg>
      <p class="span" aria-hidden="true"><span>${At(p.at)}</span> <span>${At(g.at)}</span></p>
    </div>
    <details>
      <summary>${t} as a list</summary>
      <dl class="changes">
        ${e.toReversed().map(({href:y,at:T,value:B})=>r`
            <dt>${y?r`<a href=${y}>${At(T)}</a>`:At(T)}</dt>
            <dd>${n(B)}</dd>
          `)}
      </dl>
    </details>
  `}function At(t){return new Date(t).toLocaleDateString(void 0,{dateStyle:"medium"})}var Qo={won:"Won",lost:"Lost",no_winner:"No winner"};function tr({results:t,boards:e,bidding:n}){let s=t.no_winner?`, ${t.no_winner} with no winner`:"";return r`
    <dl class="figures">
      ${Ot("Won and lost",`${t.wins} – ${t.losses}`,Vd(t.played)+s)}
      ${Ot("Time per board",e.average_ms===null?"–":_(e.average_ms),"without penalties")}
      ${Ot("Clean boards",Is(e.clean_share,0),`${e.clean} of ${e.played}`)}
      ${Ot("Given away",Is(n.given_away,1),"chance of winning, by a recent match’s bids")}
    </dl>
  `}function Ot(t,e,n){return r`
    <div>
      <dt>${t}</dt>
      <dd><b>${e}</b> <small>${n}</small></dd>
    </div>
  `}function fn(t){return r`
    <ul class="past-results">
      ${t.map(({match:e,ended_at:n,opponent:s,result:o,rating:i})=>r`
          <li>
            <span>
              <a href="/matches/${e}"><b>${Qo[o]}</b></a> against ${et(s)}
              <small>${j(n)}</small>
            </span>
            ${i?r`<b><span class="unseen">Rating </span>${As(i.change)}</b>`:l}
          </li>
        `)}
    </ul>
  `}function Vd(t){return b(t,"match","matches")}function Is(t,e){return t===null?"–":`${(100*t).toFixed(e)}%`}function Wl({isinglass:t,isinglass_progress:e},n){let s=o=>{let{level:i,scores:a}=o,c=a.points.map(({session:u,at:p,score:g})=>({href:u&&`/isinglass/${u}`,at:p,value:g}));return r`
      <section class="panel stack" aria-labelledby="isinglass-${i}">
        <h2 id="isinglass-${i}">Isinglass, ${i}</h2>
        ${Ld(o,t.find(u=>u.level===i))}
        ${Es("Score",c,H,b(c.length,"session"))} ${n(o)}
      </section>
    `};return e.length?r`<div class="columns top">${e.map(s)}</div>`:l}function Ld({boards:t,cleared:e,cleared_share:n,turns_over_best:s,scores:o},i){let a=o.points[o.points.length-1],c=s===null?"–":H(Number(s.toFixed(1)));return r`
    <dl class="figures">
      ${i?Ot("Best score",H(i.score),Pd(i)):l}
      ${Ot("Latest score",H(a.score),At(a.at))}
      ${Ot("Boards cleared",Is(n,0),`${e} of the last ${t}`)}
      ${Ot("Turns over best",c,"a cleared board, against its best known line")}
    </dl>
  `}function Pd({grade:t,ended_at:e,too_fast:n}){return n?"listed with the bots":`${L(t)}, ${At(e)}`}var jl="2999-12-31",Rs=class{#t;#e;#n="";#s;constructor(e,n){this.#t=e,this.#e=n}view(){let e={"":"Any",...Qo};return r`
      <section class="panel stack" aria-labelledby="search">
        <h2 id="search">Find a match</h2>
        <form class="stack" @submit=${E(n=>this.#o(n))}>
          <label class="field">
            <span>Opponent’s username</span>
            <input name="opponent" autocomplete="off" autocapitalize="none" spellcheck="false" />
          </label>
          ${P("Result",e,this.#n,n=>this.#n=n)}
          <div class="days">
            <label class="field"><span>From</span> <input name="since" type="date" max=${jl} /></label>
            <label class="field"><span>To</span> <input name="until" type="date" max=${jl} /></label>
          </div>
          ${I}
          <button class="button">Find</button>
        </form>
        <div class="stack" aria-live="polite">${this.#s?this.#r(this.#s):l}</div>
      </section>
    `}async#o({opponent:e,since:n,until:s}){let o={ended_since:Fl(n,0),ended_before:Fl(s,1)},i={opponent:e.trim(),result:this.#n,order:"ended",...o},a=new URLSearchParams({player:this.#t,phase:"finished",...i});this.#s=await V.load(`matches/?${a}`,{signal:this.#e,concerns:()=>!1})}#r(e){return e.rows.length?r`${fn(e.rows.map(n=>this.#i(n)))} ${Y(e)}`:r`<p class="quiet">No finished match fits.</p>`}#i({
id:e,created_at:n,ended_at:s,players:[o,i],result:a}){let c=a?.winner;return{match:e,ended_at:s??n,opponent:o.username===this.#t?i:o,result:c?c===this.#t?"won":"lost":"no_winner",rating:null}}};function Fl(t,e){if(!t)return"";let n=new Date(`${t}T00:00`);return n.setDate(n.getDate()+e),n.toISOString()}async function Gl({id:t,signal:e}){let n=y=>w(`players/${t}/stats/?${new URLSearchParams(y)}`,{signal:e}),s=d&&encodeURIComponent(d.username)!==t?d.username:"",o=new URLSearchParams(location.search).get("against")??s,i=await n({against:o}).catch(Z(400))??await n({}),a=new Rs(i.player.username,e),c=E(async({against:y})=>{i.against=(await n({against:y})).against,history.replaceState(null,"",`?${new URLSearchParams(
{against:i.against?.opponent.username??""})}`)});function u(y,T="Show earlier matches"){let B=y(i),W=B?.earlier;return W?r`<button class="button" @click=${m(async()=>{let{points:ue=[],earlier:Ds=null}=y(await n({before:W}))??{};Object.assign(B,{points:[...ue,...B.points],earlier:Ds})})}>${T}</button>`:l}let p=({level:y})=>u(T=>T.isinglass_progress.find(B=>B.level===y)?.scores,"Show earlier session\
s"),g=()=>r`
    ${Ed(i)} ${er(i)?$():l} ${Wl(i,p)}
    ${er(i)||i.isinglass_progress.length?l:Nd} ${Id(i)}
  `,$=()=>r`
    <section class="panel" aria-label="In all">${tr(i)}</section>
    <div class="columns top">
      <section class="panel stack" aria-labelledby="rating">
        <h2 id="rating">Rating ${i.rating===null?l:le(i.rating)}</h2>
        ${Rd(i)} ${u(y=>y.ratings)}
      </section>
      <section class="panel stack" aria-labelledby="times">
        <h2 id="times">Board times</h2>
        ${Bd(i)} ${u(y=>y.board_times)}
      </section>
    </div>
    <div class="columns top">
      <div class="stack">
        <section class="panel stack" aria-labelledby="latest">
          <h2 id="latest">Latest results</h2>
          ${i.latest.length?fn(i.latest):r`<p class="quiet">No finished match yet.</p>`}
        </section>
      </div>
      <div class="stack">
        <section class="panel stack" aria-labelledby="head-to-head">
          <h2 id="head-to-head">Head to head</h2>
          <form class="stack" @submit=${c}>
            <div class="row compare">
              <label class="field">
                <span>Against username</span>
                <input name="against" autocomplete="off" autocapitalize="none" spellcheck="false" required />
              </label>
              <button class="button">Compare</button>
            </div>
            ${I}
          </form>
          <div class="stack" aria-live="polite">${i.against?Md(i,i.against):l}</div>
        </section>
        ${a.view()}
      </div>
    </div>
  `;return{title:()=>f(i.player),view:g}}var Nd=r`<p class="panel quiet">
  Nothing to show yet. Finished matches come here, and so do Isinglass sessions on new boards. A daily one comes when
  its day is over.
</p>`;function er({results:t,rating:e}){return t.played>0||e!==null}function Ed(t){let{player:e,private_matches:n}=t,s=n?"Only you see your private matches counted.":"Public matches only.",o=e.bot?"A bot, here":e.guest?"A guest, here":"Here";return r`
    <header class="page-head">
      <h1><bdi>${f(e)}</bdi></h1>
      <p class="quiet">
        ${e.display_name===e.username?l:r`<b><bdi>${e.username}</bdi></b> ·`} ${o}
        since ${At(e.created_at)}. ${er(t)?s:l}
        ${n?r`<a href="/account">Your account</a>`:l}
      </p>
    </header>
  `}function Id({player:t}){return!d||[d.username,"house"].includes(t.username)?l:r`<div class="row">
    <button class="button subtle" @click=${m(()=>Cn(t))}>Block ${f(t)}</button>
  </div>`}function zl(t,e,n){let s=e.map(o=>({...o,href:`/matches/${o.match}`}));return Es(t,s,n,b(e.length,"match","matches"))}function Rd({ratings:t}){let e=t.points.map(n=>({...n,value:n.rating}));return e.length?zl("Rating",e,le):r`<p class="quiet">No rated match yet. Those of guests and of the house are not rated.</p>`}function Bd({board_times:t}){let e=t.points.map(n=>({...n,value:n.average_ms}));
return e.length?zl("Average board time",e,_):r`<p class="quiet">No finished match has reached its tiles yet.</p>`}function Md({player:t},e){return r`
    <h3><bdi>${f(t)}</bdi> against ${et(e.opponent)}</h3>
    ${e.results.played?[tr(e),fn(e.latest)]:r`<p class="quiet">No match to show.</p>`}
  `}function nr(t){let e=t instanceof q&&[401,403,404].includes(t.status),[n,s]=Cd(t,e);return{title:()=>n,view:()=>r`
      <section class="panel stack narrow">
        <h1>${n}</h1>
        <p>${s}</p>
        ${e?r`<p class="quiet">${Hd()}</p>`:l}
        <div class="row">
          ${e?r`<a class="button ${d?"":"primary"}" href=${ut()}>Sign in</a>`:l}
          <a class="button ${e&&!d?"":"primary"}" href="/">Go to the games</a>
        </div>
      </section>
    `}}function Cd(t,e){let n=t instanceof DOMException&&t.name==="AbortError";return!t||n?["Nothing to show","There is no page at this address."]:t instanceof q&&t.code==="link_taken"?["This invitation is taken",t.message]:e&&!d?["Nothing to show","You are not signed in here, and this page is either private or does not exist."]:["Nothing to show",ct(t)]}function Hd(){return d?`This browser plays \
as ${f(d)}. If this is a private game of another account of yours, sign in to that.`:"If it is yours, sign in, and you will come back here."}var Ud=3e4;async function Xl({signal:t}){let e=await Bt(new URLSearchParams(location.search).get("date"),t),n="false",s=await Kl(e.value,n,t);e.onChange=({today:a},c)=>a===c.today||rt(),C(Ud,t,()=>[e,...s.map(({live:a})=>a)].forEach(a=>a.refresh()));async function o(a){let c=await Kl(e.value,n=a,t).catch(x);c&&a===n&&(s=c),h()}return{title:()=>"Daily boards",view:()=>r`
    <header class="row spread">
      ${qd(e.value)} ${P("Players",{false:"People",true:"Bots"},n,o)}
    </header>
    <h2 class="unseen">The games</h2>
    <div class="columns top">
      ${e.value.games.map((a,c)=>Dd(a,e.value,s[c]))}
    </div>
    <p class="quiet">
      Everyone gets the same boards, from midnight to midnight UTC. Once the day is over, each result opens that
      player’s game. Someone with a second account can look at the boards first, so take the ranks lightly.
    </p>
  `}}function Kl({date:t,games:e},n,s){return Promise.all(e.map(({game:o})=>V.load(`leaderboards/daily/?game=${o}&date=${t}&bots=${n}`,{signal:s})))}function qd({date:t,today:e,next_at:n}){let s=t<e?r`<a href="/daily?date=${$o(t,1)}">The day after</a>`:l;return r`
    <div class="page-head">
      <h1>Daily boards, ${gt(t)}</h1>
      <p class="row quiet">
        <a href="/daily?date=${$o(t,-1)}">The day before</a> ${s}
        ${t===e?r`<span>New boards in ${F(n)}</span>`:r`<a href="/daily">Today</a>`}
      </p>
    </div>
  `}function Dd(t,e,n){let{title:s,measure:o,resultOf:i,pages:a}=un[t.game],c=p=>p.attempt?r`<a href=${a+p.attempt}
          >${i(p)}<span class="unseen">, the game of ${f(p)}</span></a
        >`:i(p),u=e.date<e.today?"Nobody was ranked on this day.":"Nobody is ranked yet.";return r`
    <section class="panel stack" aria-label=${s}>
      ${Rt(t,e)} ${mt(n,{[o]:c},u)}
    </section>
  `}function Jl({signal:t}){let e=new Bs,n=()=>e=new Bs;return bt(t,s=>s==="g"?(e.gyul(),!0):e.picker.press(s)),{title:()=>"Try one board",view:()=>G(e,Wd(e,n))}}var Bs=class{pieces=Yd();picker=new Me(e=>this.#e(e));found=[];tried="";remark="Pick three pieces that you think are a hap.";solved=!1;get#t(){return pn(this.pieces).filter(e=>!this.found.includes(e))}#e(e){this.tried=e,this.found.includes(e)?
this.remark="You have that one already.":this.#t.includes(e)?(this.found.push(e),this.remark="Yes! Find another, or call Gyul if none is left."):this.remark="Two alike and one odd is never a hap."}gyul(){this.solved=!this.#t.length,J(this.solved?"good":"bad"),this.remark=this.solved?`Gyul! You found all ${this.found.length}.`:`Not yet: ${b(this.#t.length,"hap")} to go. In a match, that would cost \
you 400 seconds.`,h()}hint(){let[e]=this.#t;this.picker.picked=e?mn(e).slice(0,2):[],this.remark=e?"One more piece makes these two a hap.":"No hap is left. Call Gyul!"}};function Yd(){for(;;){let t=ca();if([3,4].includes(pn(t).length))return t}}function Wd(t,e){let{pieces:n,picker:s,found:o,tried:i,solved:a}=t;return r`
    <header class="page-head">
      <h1>Try one board</h1>
      <p class="quiet">Find every hap, then call Gyul: “no more”. There is no clock here.</p>
    </header>
    <div class="table">
      <section class="stage">
        ${es(n,s,se())}
        <div class="row fill">
          ${a?r`
                  <button class="button large" @click=${m(e)}>Another</button>
                  <button class="button large primary" data-next-step @click=${m(Mt)}>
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
          ${i?[Lo(it(n,i)),Po]:st}
        </div>
        ${o.length?r`<div class="panel stack">
                <h2>Found</h2>
                ${$s(n,o,s.last.call,se())}
              </div>`:l}
        ${rs()}
      </aside>
    </div>
  `}var sr={1:"one trait differs",2:"two traits differ",3:"all three traits differ"},jd={1:"179",2:"135",3:"126"};function Ms(t){return it(Oe,jd[t])}function gn(t){return L(sr[t])}function Zl({differing:t,missed:e}){return`You missed ${b(e,"hap")} in which ${sr[t]}.`}function ce({daily:t,train:e}){return t?"Daily sprint":e?`Training: ${sr[e]}`:"Sprint"}var Fd=3e3,Cs=class t{game=this;allowsNumbers=!0;stakes="Your result is the sum of the eight times.";static async open({id:e,signal:n}){let s=await O.load(()=>w(`sprints/${e}/`,{signal:n}),{signal:n,concerns:()=>!1,isCurrent:(o,i)=>o.revision>=i.revision});return new t(s,n)}constructor(e,n){this.live=e,this.signal=n,be(this.path,n,s=>e.accept(s)),C(Fd,n,()=>this.underWay&&e.refresh())}get sprint(){
return this.live.value}get path(){return`sprints/${this.sprint.id}/`}get isMine(){return this.sprint.player===d?.username}get underWay(){return this.sprint.phase==="solving"}get boards(){return this.sprint.boards.filter(({state:e})=>this.underWay||e==="judged")}get penaltySeconds(){return this.sprint.penalty_seconds}onwardView(e){return r`<button class="button large primary" data-next-step @click=${m(
e)}>See your result</button>`}timedMarksOf(e){let n=this.sprint.review?.boards.find(({number:o})=>o===e.number);return n&&["wrong","missed","found"].flatMap(o=>n[o].map(({hap:i,called_ms:a})=>({call:i,kind:o,atMs:a})))}move(e,n,{name:s,slot:o}){let i=`/sprints/${this.sprint.id}`,a=e==="abandon"?void 0:dt(this.sprint.boards),c=a&&{number:a.number,deal:Xt(a)};return we(this.path+o,{game:this.path,route:`${e}\
/`,body:n,page:i,name:s,board:c})}waitingIn(e){return $e(this.path+e)}};function or({sprint:t,isMine:e},n){let{total_ms:s,daily:o,train:i}=t,a=n?.games.find(c=>c.attempt===t.id);return r`
    <section class="panel result">
      ${tc(t)?Pe:l}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step>
          <small class="sprint-name">${ce(t)}${o?`, ${gt(o)}`:""}</small>
          ${s===null?"Given up":_(s)}
        </h1>
        <p>${e?zd(t):r`Played by <bdi>${t.display_name}</bdi>.`}</p>
        ${n&&a?.state==="finished"?Rt(a,n):l} ${Gd(t,e)}
        <div class="row fill">
          <button
            class="button ${o?"":"primary"}"
            @click=${m(()=>It(i?{train:i}:{}))}
          >
            ${i?"Train again":"New sprint"}
          </button>
          ${o?r`<a class="button" href="/daily?date=${o}">The day’s ranks</a>`:l}
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    </section>
  `}function Gd({review:t},e){let n=t?.missed_kinds;return!e||!n?.length?l:r`
    <ul class="action-list hap-kinds">
      ${n.map(s=>r`
          <li>
            ${pt(Ms(s.differing))}
            <div>${Zl(s)}</div>
            <button class="button" @click=${m(()=>It({train:s.differing}))}>
              Train<span class="unseen">: ${gn(s.differing)}</span>
            </button>
          </li>
        `)}
    </ul>
  `}function tc({ranked:t,total_ms:e,review:n}){return t&&Number(e)<(n?.against_best?.best_total_ms??0)}function zd(t){let{total_ms:e,ranked:n,review:s}=t;if(e===null)return"It has no time, and does not count in your progress.";let o=s?.against_best?.best_total_ms;return o===void 0?n?"Your first time. The next sprint races this one for tiles.":Ql(t):tc(t)?`A new best, by ${_(o-e)}!`:`Your best bef\
ore it was ${_(o)}. ${n?"":Ql(t)}`}function Ql({daily:t}){return`${t?"It ended after its day":"Its boards were chosen"}, so it cannot be your best.`}function ec(t){let{boards:e,sprint:n}=t,s=n.review?.against_best,o=Math.max(1,...e.map(({elapsed_ms:a})=>a??0)),i=a=>r`
    <tr>
      <th scope="row">${a.number}</th>
      <td>${Kd(t,a,o)}</td>
      <td class=${a.penalty_ms?"bad":""}>
        ${_(a.elapsed_ms??0)}
        ${a.penalty_ms?r`<small>+${a.penalty_ms/1e3} s</small>`:l}
      </td>
      ${s?r`<td>${R(s.tiles[a.number-1])}</td>
              <td class="quiet">${_(s.best_times_ms[a.number-1])}</td>`:l}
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
  `}function Kd(t,e,n){let s=(t.timedMarksOf(e)??[]).filter(({kind:a})=>a!=="missed"),o=s.map(({kind:a,atMs:c})=>`${a} at ${_(c??0)}`).join(", ")||"no call",i=a=>`--at: ${100*(a??0)/n}%`;return r`
    <div class="call-track" role="img" aria-label=${o} .style=${i(e.elapsed_ms)}>
      ${s.map(({kind:a,atMs:c})=>r`<i class=${a} .style=${i(c)}></i>`)}
    </div>
  `}async function sc(t){let e=await Cs.open(t),[n,s]=[new ae(e),new ae(e)];nc(s);let{daily:o}=e.sprint,i=o&&e.isMine?await Bt(o,t.signal):null;return e.live.onChange=(a,c)=>{Qd(a,c),a.phase!==c.phase&&(nc(s),i?.refresh())},bt(t.signal,a=>e.underWay&&n.press(a)),{title:()=>ce(e.sprint),view:()=>e.underWay||n.lingering?Xd(e,n,i?.value):Jd(e,s,i?.value)}}function Xd(t,e,n){let{sprint:s,underWay:o}=t,i=s.
boards.reduce((c,{total_ms:u})=>c+(u??0),0),a=o&&n&&n.date<n.today;return r`
    <header class="row spread sprint-head">
      <h1 class="small">${ce(s)} <small class="quiet">${s.daily&&gt(s.daily)}</small></h1>
      <p class="quiet">Total <b>${_(i)}</b></p>
    </header>
    ${jo(s.replaced_boards,s.boards,c=>`Board ${c} was open while the server was down, so it has been replaced. Your other times stand.`)}
    ${vs(e)}
    ${a?r`<p class="hold">Its day is over. Finishing it still counts for your streak, but gives no rank.</p>`:l}
    <div class="row match-foot">
      ${o?r`<button class="button subtle" @click=${m(()=>Zd(t))}>Give up</button>`:l}
    </div>
  `}function Jd(t,e,n){let{boards:s,shown:o}=e;if(!o)return or(t,n);let[i,a]=zo(e,o);return r`
    <div class="columns top">${or(t,n)} ${ec(t)}</div>
    <div class="table">
      <section class="stage">${Be(s,o,c=>e.lookAt(c))} ${i}</section>
      <aside>${a}</aside>
    </div>
  `}function nc(t){let e=t.boards.find(({penalty_ms:n})=>n)??t.boards[0];e&&t.lookAt(e)}async function Zd(t){let e=t.sprint.daily?"It gets no time, and it is your only attempt at these boards.":"It gets no time. To take a break, leave between two boards: no clock runs there.";await M({title:"Give up this sprint?",body:e,yes:"Give up"})&&await t.move("abandon",{},{name:"giving up of a sprint",slot:"\
abandon"})}function Qd(t,e){let n=dt(t.boards);n?.state==="judged"&&e.boards[n.number-1].state!=="judged"&&J(n.penalty_ms?"bad":"good")}async function oc({signal:t}){let[e,n]=d?await Promise.all([w("me/sprint-history/",{signal:t}),V.load("sprints/",{signal:t,concerns:()=>!1})]):[];return{title:()=>"Training",view:()=>r`
    <header class="row spread">
      <div class="page-head">
        <h1>Training</h1>
        <p class="quiet">A sprint is eight boards alone, with a match’s clock and penalty. ${th(e)}</p>
      </div>
      <button class="button large primary" @click=${m(()=>It())}>Start a sprint</button>
    </header>
    <div class="table even">
      ${eh(e)}
      <section class="panel stack">
        <h2>Your sprints</h2>
        ${nt((n?.rows??[]).map(oh),"None yet.")} ${n?Y(n):l}
      </section>
    </div>
  `}}function th(t){let e=t?.best;return e?r`Your best is <a href="/sprints/${e.id}">${_(e.total_ms??0)}</a>.`:l}function eh(t){let e=n=>r`
    <li>
      ${pt(Ms(n))}
      <div>
        <b>${gn(n)}</b>
        ${t?.weakest===n?r`<span class="tag urgent">Your weakest</span>`:l}
      </div>
      <button class="button" @click=${m(()=>It({train:n}))}>
        Train<span class="unseen">: ${gn(n)}</span>
      </button>
      <small>
        ${sh(t?.kinds.find(s=>s.differing===n))}
        ${t?.weakest===n?nh(t):l}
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
  `}function nh({kinds:t}){return t.some(({missed:e})=>e)?"It is your weakest because you missed a larger share of these than of any other kind.":"You missed no hap, so your weakest is the kind that you were likeliest to find last."}function sh(t){if(!t?.dealt)return l;let{dealt:e,missed:n,found_last:s,mean_ms:o}=t,i=o===null?"":` Called after ${_(o)} on average.`;return`Of ${e}, you missed ${n} a\
nd found ${s} last.${i}`}function oh(t){let{id:e,phase:n,total_ms:s,created_at:o}=t,i={solving:"Unfinished",abandoned:"Given up",finished:_(s??0)}[n];return{href:`/sprints/${e}`,title:ce(t),note:j(o),status:i,urgent:n==="solving"}}var rh=6e3,ih=250,ah=2500,Hs=class{place=0;speed=1;#t=null;constructor(e){this.steps=e.flatMap(lh)}get step(){return this.steps[this.place]}get playing(){return this.#t!==null}get atEnd(){return this.place===this.steps.length-1}doneBy(e,n){return this.steps.slice(0,this.place+1).filter(s=>s.board===e&&s.side===n)}clockMs(){let[{board:e,ms:n},s]=[this.step,this.steps[this.place+1]];return!this.#t||
s.board!==e?n:n+(s.ms-n)*Math.min(1,(performance.now()-this.#t.since)/this.#t.gapMs)}play(){this.goTo(this.atEnd?0:this.place,!0)}pause(){this.goTo(this.place,!1)}goTo(e,n){clearTimeout(this.#t?.timer),this.place=Math.max(0,Math.min(e,this.steps.length-1)),this.#t=n&&!this.atEnd?this.#e():null,h()}#e(){let[{board:e,ms:n},s]=[this.step,this.steps[this.place+1]],o=s.board===e?(s.ms-n)/this.speed:ah,
i=Math.max(ih,Math.min(o,rh));return{timer:setTimeout(()=>this.goTo(this.place+1,!0),i),since:performance.now(),gapMs:i}}};function lh(t){let e=t.runs.flatMap(({calls:n,elapsed_ms:s},o)=>[...n.map(i=>({board:t,side:o,call:i,kind:"call",ms:i.at_ms??s})),{board:t,side:o,kind:"gyul",ms:s}]);return[{board:t,kind:"start",ms:0},...e.sort((n,s)=>n.ms-s.ms)]}function ac(t,e){return r`
    <div class="race-head">
      <h2>Board ${t.step.board.number}</h2>
      <p role="status" aria-live=${t.playing?"off":"polite"}>${ch(t,e)}</p>
    </div>
    <div class="lanes">${e.map((n,s)=>uh(t,n,s))}</div>
  `}function ch({step:{board:t,kind:e,call:n,side:s=0}},o){return e==="start"?ir(t)?`${b(ir(t),"hap")} to find.`:"There is no hap to find.":n?`${o[s]} ${n.correct?"finds a hap":"calls three that are no hap"}.`:`${o[s]} calls Gyul.`}function ir({runs:[{calls:t,missed:e}]}){return t.filter(({correct:n})=>n).length+e.length}function uh(t,e,n){let{board:s}=t.step,[o,i]=[s.runs[n],t.doneBy(s,n)],[a,c]=[
i.flatMap(({call:$})=>$??[]),i.at(-1)?.kind==="gyul"],u=c?o.missed:[],p=c?[...a.filter(({correct:$})=>!$).map(rr),...u.map(rc)]:a.slice(-1).map(rr),g=`${a.filter(({correct:$})=>$).length} of ${ir(s)}`;return r`
    <section class="lane" aria-label=${e}>
      <h3><bdi>${e}</bdi></h3>
      <p class="row spread">
        <ticking-text
          class="clock"
          role="timer"
          .text=${()=>_(c?o.elapsed_ms:t.clockMs())}
        ></ticking-text>
        <b>${c?R(o.tile):g}</b>
      </p>
      ${$t(s.pieces,p)}
      <ol>
        ${a.map($=>ic(s,rr($),$.at_ms))}
        ${u.map($=>ic(s,rc($),null))} ${c?mh(o):l}
      </ol>
    </section>
  `}function rr({hap:t,correct:e}){return{call:t,kind:e?"found":"wrong"}}function rc(t){return{call:t,kind:"missed"}}function ic({pieces:t},{call:e,kind:n},s){return r`
    <li>
      ${pt(it(t,e))}
      <b class=${n==="found"?"good":"bad"}>${L(n)}</b>
      <small>${s===null?l:_(s)}</small>
    </li>
  `}function mh({penalty_ms:t}){return r`<li><b>Gyul</b> ${t?r`<b class="bad">+${t/1e3} s</b>`:l}</li>`}function Us(t,e,n){let s=({tile:i,elapsed_ms:a,penalty_ms:c})=>r`${R(i)} ${_(a)}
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
  `}var ph={1:"1×",2:"2×",5:"5×",10:"10×"};async function cc(t){let{live:e}=await Ut.open(t),n=()=>`The race: ${e.value.players.map(f).join(" v ")}`;if(Ce(e.value))return{title:n,view:await lc(e.value,t.signal,{title:n,atOnce:!1})};let s=()=>dh(e.value);return e.onChange=async o=>{Ce(o)&&(e.onChange=()=>{},s=await lc(o,t.signal,{title:n,atOnce:!0}).catch(x)??s,h())},{title:n,view:()=>s()}}async function lc(t,e,{
title:n,atOnce:s}){let o=t.players.map(f),{boards:i}=await w(`matches/${t.id}/race/`,{signal:e}),a=new Hs(i),c=new URLSearchParams(location.search).has("stream");e.addEventListener("abort",()=>a.pause()),bt(e,p=>hh(a,p)),(c||s)&&a.play();let u=(p,g)=>a.doneBy(p,g).at(-1)?.kind==="gyul";return()=>r`
    <div class="race-page ${c?"stream":""}">
      <h1 class=${c?"unseen":"small"}>${n()}</h1>
      <section class="panel stack">${c?l:fh(a)} ${ac(a,o)}</section>
      <div class="stack">
        <section class="panel stack">
          ${c?l:gh(a,i)} ${Us(i,o,u)}
        </section>
        ${c?l:r`<div class="row fill">
                ${uc(t)} <a class="button subtle" href="?stream">View for a stream</a>
              </div>`}
      </div>
    </div>
  `}function uc({id:t}){return r`<a class="button" href="/matches/${t}">Back to the match</a>`}function dh(t){let{practice:e,result:n,cancellation:s}=t,o=!(e||n||s);return r`
    <section class="panel stack narrow">
      <h1 class="small">${o?"No race to replay yet":"This match has no race"}</h1>
      <p>A race can be replayed once both players have solved their boards and the tiles are awarded.</p>
      ${o?r`<p class="waiting" role="status">It will start here by itself.</p>`:l} ${uc(t)}
    </section>
  `}function hh(t,e){let n=document.activeElement?.matches("input")?0:{arrowleft:-1,arrowright:1}[e];return n?ar(t,n):e==="p"&&mc(t),!!n||e==="p"}function mc(t){t.playing?t.pause():t.play()}function ar(t,e){t.goTo(t.place+e,!1)}function fh(t){let{steps:e,place:n,step:s,playing:o,atEnd:i}=t;return r`
    <div class="race-controls" data-quick="any">
      <button class="button" @click=${()=>ar(t,-1)}>Previous <kbd aria-hidden="true">←</kbd></button>
      <button class="button primary" @click=${()=>mc(t)}>
        ${o?"Pause":i?"Play again":"Play"} <kbd aria-hidden="true">P</kbd>
      </button>
      <button class="button" @click=${()=>ar(t,1)}>Next <kbd aria-hidden="true">→</kbd></button>
      <input
        type="range"
        aria-label="Place in the race"
        aria-valuetext="Board ${s.board.number}, ${_(s.ms)}"
        max=${e.length-1}
        .value=${String(n)}
        @input=${({target:a})=>t.goTo(a.valueAsNumber,!1)}
      />
    </div>
  `}function gh(t,e){let n=Object.fromEntries(e.map(({number:i})=>[i,String(i)])),s=i=>t.steps.findIndex(({board:a})=>a.number===Number(i)),o=i=>{t.speed=Number(i),t.goTo(t.place,t.playing)};return r`
    ${P("Board",n,String(t.step.board.number),i=>t.goTo(s(i),t.playing))}
    ${P("Speed",ph,String(t.speed),o)}
  `}var wh={points:"on points",concession:"by concession",forfeit:"by forfeit",ruling:"by a ruling"};function pc(t){let{match:e}=t;return r`
    ${Xn({match:e,seats:e.players},n=>r`<bdi>${f(n)}</bdi>`)}
    <div class="scene">
      <section class="panel stack felt">${$h(e)}</section>
      <section class="panel stack">${kh(t)}</section>
    </div>
  `}function $h(t){let{players:e,round:n,odds:s}=t,[o,i]=e;return r`
    <h2 aria-live="polite">${bh(t)}</h2>
    ${n?r`<div class="lots">${n.cards.map(te)}</div>`:l}
    <div class="lanes">${e.map(a=>yh(t,a))}</div>
    ${s&&!t.result?oe([f(o),f(i)],s[o.username]):l}
  `}function bh({phase:t,round:e,result:n,players:s,not_ready:o}){if(e)return vt(e);if(n){let i=s.find(({username:a})=>a===n.winner);return i?`${f(i)} wins ${wh[n.reason]}`:"No winner"}return t==="cancelled"?"This match was called off":t==="invited"||o.length?"The match is about to begin":t==="deciding"?`The tiles are out. The first to ${X} points wins`:"Eight boards each. Faster times earn higher\
 tiles"}function yh(t,e){let n=vh(t,e),s=t.waiting_for.includes(e.username);return r`
    <div class="stack">
      ${e.tiles?wt(f(e),e.tiles):r`<h3><bdi>${f(e)}</bdi></h3>`}
      ${n?r`<p class=${s?"waiting":"waited"}>${n}</p>`:l}
    </div>
  `}function vh({phase:t,waiting_for:e,not_ready:n},{username:s,done:o}){let i=e.includes(s);return t==="solving"&&n.length?n.includes(s)?"Getting ready":"Ready":t==="solving"||t==="ranking"?o?"Done":"Solving":t==="deciding"?i?"Deciding":"Plays on":t==="bidding"&&(i?"Thinking":"Has bid")}function kh({match:{players:t,rounds:e},boards:n}){let s=e.at(-1);return s?G(s.number,xh(s,t)):n.length?r`<h2>Times and tiles</h2>
    ${Us(n,t.map(f),()=>!0)}`:st}function xh(t,e){let n=({card:s,tiles:o,winner:i},a)=>{let[c,u]=e.map(({username:p})=>r`<span>${R(o[p])} <b>${p===i?`+${s}`:""}</b></span>`);return r`<li .style=${`--order: ${a}`}>${c} ${te(s)} ${u}</li>`};return r`
    <h2>${vt(t)}: the bids are shown</h2>
    <p class="row spread">${e.map(s=>r`<b><bdi>${f(s)}</bdi></b>`)}</p>
    <ol class="shown-bids">
      ${t.cards.map(n)}
    </ol>
  `}async function dc({id:t,signal:e}){let n=await O.load(()=>_h(t,e),{signal:e});return ft(`matches/${t}/events/`,{after:n.value.match.last_event,signal:e},tt),{title:()=>`On stream: ${n.value.match.players.map(f).join(" v ")}`,view:()=>r`<div class="stream">${pc(n.value)}</div>`}}async function _h(t,e){let n=Th(await w(`matches/${t}/`,{signal:e}));return{match:n,boards:Ce(n)?(await w(`matches/${t}/r\
ace/`,{signal:e})).boards:[]}}function Th(t){let e=t.players.map(s=>({...s,boards:null})),n=t.round&&{...t.round,your_bids:null};return{...t,players:e,round:n,you:null,seed:null,actions:[]}}var Sh={"":wa,"/account":Oi,"/bidding":Dl,"/confirm-email":Pl,"/contests/{id}":Ii,"/daily":Xl,"/events":Hi,"/isinglass/{id}":ja,"/isinglass/{id}/beat":ms,"/leaderboards":qi,"/matches/{id}":Vl,"/matches/{id}/race":cc,"/matches/{id}/stream":dc,"/matches/{id}/watch":Ll,"/notices":Ul,"/players/{name}":Gl,"/practice":Jl,"/reset-password":Vi,"/rules":ya,"/seasons/{id}":Ri,"/sign-in":ke,"/sprints":oc,"/s\
prints/{id}":sc,"/tournaments/{id}":zi,"/unsubscribe":Nl,"/watch":ta};async function hc(t,e){for(let[n,s]of Object.entries(Sh)){let o=new RegExp(`^${n.replace("{id}","([-\\w]+)").replace("{name}","([^/]+)")}/?$`).exec(t);if(o)return(async()=>s({id:o[1],signal:e}))().catch(nr)}return nr(null)}var Ah={invited:t=>`${t} invites you to a match.`,started:t=>`Your match against ${t} has started.`},lr;async function fc(){let{signal:t}=new AbortController;he(t,e=>e?.forEach(Oh)),lr=await O.load(async()=>d?Ts({waiting_for:d.username},t):[],{signal:t}),addEventListener("visited",()=>lr?.refresh()),h()}function gc(){return lr?.value.filter(({id:t})=>!cr(t))??[]}async function Oh({type:t,data:e}){
await ia();let n="match"in e&&String(e.match),s=Ah[t];if(!s||!n||cr(n))return;let o=await w(`matches/${n}/`).catch(x),i=o?.players.find(({username:a})=>a!==o.you);!i||cr(n)||(A({text:s(f(i)),link:{href:`/matches/${n}`,label:"Open it"}}),J("turn"))}function cr(t){return location.pathname.includes(t)}function ur(){document.documentElement.style.colorScheme=S("theme","")}function Vh(){let t=matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light",e=S("theme",t)==="dark"?"light":"dark";k("theme",e===t?null:e),ur()}function mr(){let t=Ee()?"M13 7.5a4 4 0 0 1 0 5M15.5 5a7.5 7.5 0 0 1 0 10":"M13.5 8l4 4m0-4l-4 4";return r`
    <div class="preferences">
      <button
        class="bare"
        aria-label="Sound"
        title="Sound"
        aria-pressed=${Ee()}
        @click=${()=>(qa(),h())}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path class="solid" d="M2.5 8v4h3l4 3.5v-11l-4 3.5z" />
          <path d=${t} />
        </svg>
      </button>
      <button class="bare" aria-label="Switch between light and dark" title="Light or dark" @click=${Vh}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7" />
          <path class="solid" d="M10 3a7 7 0 0 1 0 14z" />
        </svg>
      </button>
    </div>
  `}function wc(){let t=On();return r`<div class="trouble" role="alert">
    ${t?r`<p class="cut-off">${t} ${Lh()}</p>`:l}
  </div>`}function Lh(){let{count:t,stored:e}=Nn();if(!t)return"Trying again…";let n=`${t>1?"Your moves are":"Your move is"} kept`;return e?`${n}, and will be sent.`:`${n} only while this tab stays open.`}var Ph=new URL("../icon.svg",import.meta.url).href;function $c(){return document.title=[on?.title(),"Hapwhite"].filter(Boolean).join(" · "),r`
    ${wc()}
    <header class="masthead">
      <a class="brand" href="/"><img src=${Ph} alt="" width="30" height="30" /><span>Hapwhite</span></a>
      <nav aria-label="Site">
        ${qs("/",r`Play${Eh()}`)} ${qs("/events","Events")}
        ${qs("/leaderboards","Ranks")} ${qs("/rules","Rules")}
      </nav>
      ${mr()} ${Ih()}
    </header>
    ${Xr(Nh(),()=>r`<main tabindex="-1">${G(on,on?.view())}</main>`)}
    <footer class="colophon">
      <p>Hap & White was designed by ISamEI, and Isinglass by karein.</p>
      <p><a href="/api/v1/docs/">API</a> · <a href="/admin/">For organizers</a></p>
      ${mr()}
    </footer>
    ${yi()} ${ua}
  `}function Nh(){return d?Zr(d.username):!Yr()||/^\/(sign-in|reset-password)/.test(location.pathname)?l:tn({text:"This browser has been signed out, perhaps from another device. Your games are kept.",link:{href:ut(),label:"Sign in again"}},()=>(ro(),h()))}function qs(t,e){return r`<a href=${t} aria-current=${location.pathname===t?"page":l}>${e}</a>`}function Eh(){let t=gc().length;return t?r`<span class="badge">${t}<span class="unseen"> waiting for you</span></span>`:
l}function Ih(){return d?r`<a class="account-link" href="/account" aria-label="Your account: ${f(d)}">${f(d)}</a>`:r`<a class="account-link" href=${ut()}>Sign in</a>`}ur();gi();Or($c);Hr();Gr();await xt().catch(x);jr(()=>xt().then(rt,x));await bi(hc);await fc().catch(x);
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
