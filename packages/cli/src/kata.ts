#!/usr/bin/env node
import { run } from './main/run';
import { processHost } from './terminal/host';

process.exitCode = await run(process.argv.slice(2), processHost());
