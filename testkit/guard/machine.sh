#!/bin/bash
# Makes a runner's machine out of a scratch folder, and runs a script there as its user, `runner`.
# It runs as root and as pid 1 of new mount, pid and network namespaces, and mounts its own /etc,
# /home and the rest before it writes anything, so the real machine stays as it is.
# usage: machine.sh SCRATCH PROJECT NODE NPM_PACKAGE SUDO_RULE HAS_USER_NAMESPACES SCRIPT [ARGUMENT]...
set -euo pipefail
scratch=$1 project=$2 node=$3 npm=$4 sudo_rule=$5 has_user_namespaces=$6 script=$7
shift 7
[[ $$ == 1 ]] || { echo 'machine.sh needs namespaces of its own.' >&2; exit 1; }
PATH=/usr/sbin:/usr/bin:/sbin:/bin
umask 022
cd "$scratch"

action=home/runner/work/_actions/longhaul
runner=srv/runner
mkdir -p etc/{upper,work} tmp/of-root/cache var/tmp opt usr/local/bin "$action" "$runner/externals/node20/bin" srv/{node_modules,npm,reports}
cp -r "$project"/{action.yml,package.json,dist,src,testkit} "$action"
ln -s /srv/node_modules "$action/node_modules"
ln -s /srv/npm/bin/npm-cli.js usr/local/bin/npm
touch "$runner/externals/node20/bin/node"
chmod 1777 tmp var/tmp
chmod 777 opt usr/local/bin
chown -hR 4242:4242 home/runner "$runner" srv/reports tmp/of-root/cache
chmod 777 srv

mount --bind -o ro "$project/node_modules" srv/node_modules
mount --bind -o ro "$npm" srv/npm
mount --bind -o ro "$node" "$runner/externals/node20/bin/node"
mount -t overlay -o lowerdir=/etc,upperdir=etc/upper,workdir=etc/work etc /etc
mount -t tmpfs -o mode=1777 run /run
for folder in srv home opt usr/local var/tmp tmp; do mount --no-canonicalize --rbind "$folder" "/$folder"; done
cd /

printf '%s\n' 'root:x:0:0::/root:/bin/bash' 'runner:x:4242:4242::/home/runner:/bin/bash' >/etc/passwd
printf '%s\n' 'root:x:0:' 'runner:x:4242:' >/etc/group
printf '%s\n' 'root:*:20000::::::' 'runner:*:20000::::::' >/etc/shadow
printf '%s\n' 'Defaults env_reset, use_pty, !fqdn' "runner ALL=(ALL) $sudo_rule" >/etc/sudoers
echo "127.0.0.1 localhost $(hostname)" >/etc/hosts
# As on Ubuntu, the resolver's file is in /run, which the sandbox hides.
install -D -m 644 /dev/stdin /run/systemd/resolve/stub-resolv.conf <<<'nameserver 127.0.0.53'
ln -sf ../run/systemd/resolve/stub-resolv.conf /etc/resolv.conf
ip link set lo up
# The kernel gives no user namespace to a process whose root is covered.
[[ $has_user_namespaces == true ]] || mount --rbind / /

cd "/$action"
setpriv --reuid 4242 --regid 4242 --clear-groups \
  env -i HOME=/home/runner PATH=/usr/bin:/bin TMPDIR=/home/runner/work TSX_DISABLE_CACHE=1 \
  "/$runner/externals/node20/bin/node" --import tsx "$script" "$@"
