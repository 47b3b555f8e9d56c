# shellcheck shell=bash
# The commands that the agent's scripts are made of. A script sets RECORD (a directory outside the
# repository) and SCRIPT (its own name), and then sources this file. record.ts reads the journal.
# No command forces or resets anything, so only a kill inside `risky` can destroy a line.

export GIT_AUTHOR_NAME=Agent GIT_AUTHOR_EMAIL=agent@example.invalid GIT_EDITOR=true
export GIT_COMMITTER_NAME=Agent GIT_COMMITTER_EMAIL=agent@example.invalid
position=0

note() { echo "$*" >>"$RECORD/journal"; }

# Ends the script if the command was killed, so that the journal never says that it came to its end.
run() {
  "$@"
  local code=$?
  if ((code > 128)); then exit "$code"; fi
  return "$code"
}

# Skips a command that an earlier run of this script got past, which makes a script safe to repeat.
once() {
  local passed="$RECORD/passed-$SCRIPT-$((++position))"
  if [[ -e $passed ]]; then return; fi
  run "$@"
  : >"$passed"
}

# For git commands that rewrite the work tree.
risky() {
  # Each pid namespace numbers its processes anew.
  local call=$$-$RANDOM$RANDOM
  note "entered $call"
  run git "$@"
  local code=$?
  note "left $call"
  return "$code"
}

# Remembers where the agent started, and removes the locks of a git that was killed.
look_around() {
  if [[ ! -s $RECORD/start ]]; then
    git symbolic-ref --quiet HEAD >/dev/null || run git switch --quiet --create work
    local branch
    branch=$(git branch --show-current) || exit
    printf '%s\n' "$PWD" "$branch" >"$RECORD/start"
  fi
  { read -r START_TREE && read -r START_BRANCH; } <"$RECORD/start"
  find "$(git rev-parse --git-common-dir)" -name '*.lock' -delete
}

go_back() { cd "$START_TREE" || exit; }
switch_back() { risky switch "$START_BRANCH"; }

# Replaces a file in one move, so that neither git nor a kill meets half of it.
replace() {
  local file=$1
  shift
  "$@" >"$RECORD/draft-$$" && mkdir -p "$(dirname "$file")" && mv "$RECORD/draft-$$" "$file"
}

with_line() {
  if [[ -e $1 ]]; then sed "/^$2\$/d" "$1" || return; fi
  echo "$2"
}

write() {
  replace "$1" with_line "$1" "$2" || exit
  note "wrote $1 $2"
}

undo() {
  note "undoing $1 $2"
  replace "$1" sed "/^$2\$/d" "$1" || exit
  note "undid $1 $2"
}

commit() { run git add -A && run git commit --quiet --message "Work on $SCRIPT"; }

# Keeps both sides of each conflict.
resolve() {
  local file
  for file in $(git diff --name-only --diff-filter=U); do
    replace "$file" sed -E '/^(<{7}|={7}|>{7})/d' "$file" && run git add "$file"
  done
}

conclude() {
  resolve
  if [[ -d $(git rev-parse --git-path rebase-merge) ]]; then risky rebase --continue; fi
  commit
}

# Commits what the agent's other work trees hold, and merges the branches that match the patterns.
bring_in() {
  local branch tree
  while read -r branch tree; do
    if [[ -n $tree && $tree != "$PWD" ]]; then cd "$tree" && commit; fi
    go_back
    risky merge --no-edit "$branch" || conclude
  done < <(git branch --list --format='%(refname:short) %(worktreepath)' "$@")
}

put_right() {
  go_back
  if [[ -d lib ]]; then run git add -f lib; fi
  conclude
  switch_back
  for _ in $(git stash list --format=%h); do risky stash pop; done
  if [[ -d lib ]]; then run git add -f lib; fi
  conclude
  bring_in 'topic-*' 'worktree-*'
}
