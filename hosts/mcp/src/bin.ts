#!/usr/bin/env node
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { journalFile } from '../../journal-file/journal-file';
import { createServer } from './server';

declare const BUILT_VERSION: string;

const USAGE = `Usage: hallowed-rules-mcp JOURNAL_FILE
Serves MCP over stdio. The first move makes the file.`;

try {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean' }, version: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [file, ...more] = positionals;
  if (values.help) console.log(USAGE);
  else if (values.version) console.log(BUILT_VERSION);
  else if (!file || more.length > 0) throw new Error(USAGE);
  else {
    const store = journalFile(resolve(file));
    store.read();
    serveStdio(() => createServer(store, BUILT_VERSION));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
