// The Chromium found on PATH (or in $CHROMIUM), for the benchmark and the browser tests.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

export function findProgram(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = process.env[setting] ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // With no GPU, only WebGL is worth emulating one for.
      '--disable-gpu-compositing',
      '--disable-accelerated-2d-canvas',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
