#!/usr/bin/env bash
# Points the major tag on origin, such as v1, at the release that is checked out.
set -euo pipefail
tag=$1
major=${tag%%.*}

version=$(node -p 'require("./package.json").version')
if [ "$tag" != "v$version" ]; then
  echo "The release is $tag, but package.json says $version. Make them agree, and release again." >&2
  exit 1
fi
newest=$(git tag --list "$major.*" --sort=version:refname | grep -v -- - | tail -n 1)
if [ "$tag" != "$newest" ]; then
  echo "$major stays where it is, as $newest is the newest release."
  exit 0
fi
git push --force origin "$tag^{commit}:refs/tags/$major"
