"use strict";exports.id=6692,exports.ids=[6692],exports.modules={66692:(e,t,n)=>{n.r(t),n.d(t,{attach:()=>g});var r=n(31421),a=n(78474),s=n(73024),i=n(76760),o=n(96933),l=n(87496),d=n(13347),u=n(69364),c=n(9411),p=n(75993);async function $(e,t,n,r){let a=`=${e.sessionName}:`,s=async(...t)=>{let n={argv:["tmux",...(0,c.vw)(e),...t],cwd:"/",timeoutMs:1e4};return 0===(await (0,p.mB)(n,r)).exitCode},i=n.map(e=>e.replace(/;$/,"\\;")),o=await s("select-window","-t",`${a}=${t}`)||await s("new-window","-t",a,"-n",t,"-c","/","--",...i),l=` ${t}, read-only. Ctrl-b d leaves, and the task goes on.`;return o&&s("set-option","-t",a,"status-format[0]",l)}var m=n(13917),h=n(6898),f=n(11812),w=n(54635);async function g(e,t){let n=(0,h.M)(e,"raw"),i=(0,f.AJ)(e,t),{status:p,pid:m,tmux_socket:g,session_name:y}=(0,f.$V)(i);if(!(0,f.JT)(i)&&(null===m||!(0,s.existsSync)(g)))throw Error(`the task has no live session (${p}). Read it with: longhaul tail ${i.path}`);if(!process.stdin.isTTY)throw new o.kp("attach needs a terminal. Use `longhaul tail -f` instead.");let _=(0,u.F)(t,/^TMUX$/),v={socket:g,sessionName:y},k=(0,w.S)(process.stdout,t),b=["env",k.hasColour?"FORCE_COLOR=1":"NO_COLOR=1",process.execPath,process.argv[1]??"","tail",i.path,"-f","-n","200"],S=!1;do{let{pid:e,attempts:t}=(0,f.$V)(i),[s,o]=n?["raw events",x(i,t.length)]:["log",b];if(null!==e&&await $(v,s,o,_)){let e=(0,r.spawn)("tmux",(0,c.RW)(v),{env:_,stdio:"inherit"});if(await (0,a.once)(e,"exit"),await $(v,s,o,_))return e.exitCode??1;S=!1}else S||(S=!0,(0,w.Yf)("No attempt runs now. Waiting for the next, or for the end; Ctrl-C leaves.\n"));await (0,d.yy)(250)}while((0,f.JT)(i));return(0,w.yy)((0,l.Ve)((0,f.$V)(i),i.path,k)),0}let x=(e,t)=>["tail","-n","200","-f",(0,i.join)(e.attempt(t),m.sQ.capture)]},11812:(e,t,n)=>{n.d(t,{$V:()=>c,AJ:()=>u,JT:()=>$,xe:()=>p});var r=n(76760),a=n(96933),s=n(35074),i=n(72187),o=n(51126),l=n(89418),d=n(54635);function u({directory:e,problems:t},n){t.throwIfAny();let r=new o.p((0,l.iF)(e,n));return c(r),r}function c(e){let t=(0,i.WI)(e);if(t)return t;throw new a.kp(`${e.path} holds no manifest.json. Give a task's output directory; in a batch, that is the task's own folder.`)}function p({path:e}){(0,d.Yf)(`The task's monitor is gone. Take it up with: longhaul resume ${e}
`)}function $(e){let t=(0,l._P)((0,r.dirname)(e.path)),n=(0,s.$8)(e)||void 0!==t&&(0,s.$8)(t.lock),a=!e.holdsTask()||n&&!(0,l.fw)(e);return"running"===c(e).status&&(a&&p(e),!a)}},87496:(e,t,n)=>{n.d(t,{KA:()=>w,Ve:()=>m,_F:()=>x,sn:()=>f});var r=n(5628),a=n(40741),s=n(98436),i=n(61422),o=n(58797),l=n(82467),d=n(69576),u=n(43844);function c(e){return"running"===e.status?"cyan":"skipped"===e.status?"dim":(0,a.S2)(e.status)||"cancelled"===e.status?"yellow":(0,r.Pc)(e)?"green":"red"}function p(e){if((0,o.MX)(e))return"queued";let[,,t="starting"]=[...e.output_tail.matchAll(/^[\d:]{8} (\w+) +(.*)/gm)].findLast(([,e])=>"output"!==e)??[];return(0,i.TN)(t.replace(/^still running after \w+: /,""),200)}let $=e=>(0,o.MX)(e)||"running"!==e.status&&0===e.attempts.length?"":(0,u.cf)(e);function m(e,t,n=d.tZ){let{status:r,reason:o,attempts:l,changes:$,checks:h}=e,f=h.at(-1),w=l.map(({number:e,summary:t})=>`${e} ${t??"is running"}`);return[["task",e.task_name],["status",(0,d.nI)(n,c(e),(0,a.Rh)(r,o))],["now","running"===r?p(e):void 0],["message",e.message],["resume at",e.resume_at],["duration",(0,u.cf)(e)],["attempts",w.join("\n")],["verify",f&&`${f.passed?"passed":"failed"} after attempt ${f.attempt}`],["tests",e.test_check&&(0,s.Z)(e.test_check).join("\n")],["cost",`${(0,u.ho)(e)} for ${(0,i.hS)(e.turns,"turn")}`],["changes",$&&(0,i.hS)($.files_changed,"file")],["builds on",e.stacked_on?.tasks.join(", ")],["branch",e.delivery?.branch],["warnings",e.warnings?.join("\n")],["session",e.session_id],["directory",t],["result",e.result]].flatMap(([e,t])=>t?`${(0,d.nI)(n,"dim",e.padEnd(11))}${(0,d.rM)(n,11,t)}
`:[]).join("")}let h=["Task","Status","Reason","Time","Restarts","Rounds","Cost","Branch"];function f(e,t=d.tZ){let n=e=>t.columns<110?e.toSpliced(4,2):e,r=e.flatMap(e=>{let{task_name:t,status:n,reason:r}=e,s=(0,o.LH)(e);return s?`${t}: ${(0,a.Rh)(n,r)}. ${(0,i.TN)(s,800)}`:"running"===n?(0,o.MX)(e)?[]:`${t}: ${p(e)}`:"completed"===n&&!e.changes?.files_changed&&e.result?`${t}: ${(0,i.TN)(e.result,800)}`:[]}),s=(0,l.u)(e).map(e=>(0,l.D)(e,e=>e.task_name,String));return[...(0,d.YB)(t,n(h),e.map(e=>{let n=[[e.reason,e.never_started&&t.columns>=110&&"never started",(0,o.MX)(e)&&"queued"].filter(Boolean).join(", "),$(e),e.retry_count,e.rounds,(0,u.ho)(e),e.delivery?.branch??""];return[{text:e.task_name},{text:e.status,colour:c(e)},...n.map(e=>({text:String(e)}))]}).map(n)),"",...[...r,...s.slice(0,50),(0,o.Sd)(e)].map(e=>(0,d.rM)(t,2,e)),""].join("\n")}function w(e,t){let n=e.map(e=>[{text:e.handle},{text:e.manifest.status,colour:e.isMonitorGone?"red":c(e.manifest)},{text:e.isMonitorGone?"":$(e.manifest)},{text:(0,u.ho)(e.manifest).replace("about ","~")},{text:function({manifest:e,isMonitorGone:t}){let{status:n,reason:a,message:s,result:o,delivery:l}=e;return t?"no monitor: resume or stop it":"running"===n?p(e):(0,i.TN)(((0,r.Pc)(e)?l?.branch??o:null)??s??a??"",200)}(e)}]);return[...(0,d.YB)(t,["Task","Status","Time","Cost","Now"],n),"",(0,d.rM)(t,2,(0,o.Sd)(e.map(({manifest:e})=>e))),""].join("\n")}let g={longhaul:"yellow",claude:"green",subagent:"green",tool:"cyan",output:"dim",verify:"blue",review:"blue"};function x(e,t){return t===d.tZ?e:e.replace(/^(?:([\d:]{8}) (\w+ *?)(?<=^.{18})| {18})(.*)$/gm,(e,n,r="",a="")=>(void 0===n?" ".repeat(18):`${(0,d.nI)(t,"dim",n)} ${(0,d.nI)(t,g[String(r).trim()],String(r))}`)+(0,d.rM)(t,18,String(a)))}},9411:(e,t,n)=>{n.d(t,{Ad:()=>o,Bc:()=>i,O6:()=>u,R2:()=>s,RW:()=>d,vw:()=>l});var r=n(73024),a=n(76760);function s(e,t){let n=`longhaul-${e}`,r=(0,a.join)(t,n,"tmux");return{socket:/^\/[\w./-]+$/.test(r)&&r.length<=100?r:(0,a.join)("/tmp",n,"tmux"),sessionName:n}}function i({socket:e}){let t=(0,a.dirname)(e);if((0,r.mkdirSync)(t,{recursive:!0,mode:448}),(0,r.lstatSync)(t).uid!==process.getuid?.())throw Error(`${t} belongs to another user. Remove it.`);(0,r.rmSync)(e,{force:!0})}function o({socket:e}){(0,r.rmSync)((0,a.dirname)(e),{recursive:!0,force:!0})}let l=({socket:e})=>["-S",e,"-f","/dev/null"],d=e=>[...l(e),"attach-session","-r","-t",`=${e.sessionName}`],u="Install it with `sudo apt-get install tmux`, `brew install tmux` or your own package manager."},13917:(e,t,n)=>{n.d(t,{Ds:()=>a,L3:()=>s,sQ:()=>r,uz:()=>u,wX:()=>o});let r={wrapper:"wrapper.sh",command:"command",stdin:"prompt",inbox:"inbox",capture:"capture",metered:"metered",wrapperPid:"wrapper_pid",feederPid:"feeder_pid",launcherPid:"launcher_pid",pid:"pid",stderr:"stderr",exitCode:"exit_code",done:"done"},a="longhaul: end of capture",s="LONGHAUL_ATTEMPT_DIR",i=e=>`"$dir/${r[e]}"`,o="lease",l='"subtype":"session_state_changed","state":',d=`feed() {
  local LC_ALL=C inbox=${i("inbox")} next=1 lapses=0 lines
  while [ -t 3 ] && [ ! -e ${i("exitCode")} ]; do
    while [ -e "$inbox/$next" ]; do
      IFS= read -r -d '' lines <"$inbox/$next"
      printf %s "$lines" || return
      next=$((next + 1)) lapses=0
    done
    read -r -t 1 lines <&3
    if [ -s "$inbox/${o}" ]; then
      : >"$inbox/${o}"
      lapses=0
    elif ((++lapses >= 3)); then
      lines=$(tail -c 20000 ${i("capture")} | grep -ao '${l}"[a-z]*' | tail -n 1)
      case $lines in *idle) return ;; esac
      ((lapses == 10)) && ! grep -q '${l}' ${i("capture")} && return
    fi
  done
}`,u=`dir=$${s}
unset ${s} TMUX TMUX_PANE
exec 2>/dev/null
echo $$ >${i("wrapperPid")}
stty -opost
command=()
while IFS= read -r -d '' word; do command+=("$word"); done <${i("command")}
${d}
if [ -d ${i("inbox")} ]; then
  exec 3<&0
  exec 4< <(feed)
  echo $! >${i("feederPid")}
else
  exec 4<${i("stdin")}
fi
"$BASH" -p -c 'echo $$ >"$1"; cd "$2" || exit 126; shift 2; exec "$@"' longhaul \\
  "$\{command[@]}" <&4 3<&- 4<&- 2>${i("stderr")}
code=$?
exec 4<&-
printf '\\n%s\\n' '${a}'
echo $code >"$dir/exit_code.tmp" && mv "$dir/exit_code.tmp" ${i("exitCode")} &
for ((try = 0; try < 500; try++)); do
  case $(tail -c 100 ${i("capture")}) in *$'\\n''${a}'*) break ;; esac
  sleep 0.01
done
wait $!
: >${i("done")}
`}};