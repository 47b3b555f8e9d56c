#!/usr/bin/env node
import { repositoryAround } from '../git/repo-state.js'
import { useCodeCache } from '../system/code-cache.js'

useCodeCache(repositoryAround(process.cwd()) ?? process.cwd())
void import('./main.js')
