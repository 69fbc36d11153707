import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('says how to install a browser when there is none', () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'tests/browser/prerequisites.ts'],
    {
      env: { ...process.env, CHROMIUM: 'no-such-browser' },
      encoding: 'utf8',
    },
  );
  expect(status).toBe(1);
  expect(stderr).toContain('apt-get install chromium');
  expect(stderr).not.toMatch(/Error|\bat /);
});
