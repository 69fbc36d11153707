import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The program that a variable names, or else the first of these on the PATH. */
export function findProgram(variable: string, names: string[]): string | undefined {
  const named = process.env[variable];
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const places = named
    ? [named]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return places.find(existsSync);
}

export const NO_CHROMIUM = `These tests need Chromium, and found none.
  Debian:  sudo apt-get install chromium
  Others:  install Chromium or Chrome, and set CHROMIUM to the path of the program`;

export const findChromium = () =>
  findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** Serves on a free loopback port. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  };
}
