/** Examples are run, edited and stopped in the page, apart from the reader's tables. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { withImports } from '../../docs/.vitepress/manual/live-examples';
import { compile } from '../../docs/.vitepress/runner/compile';
import { execute } from '../../docs/.vitepress/runner/execute';
import { writtenPages } from '../../scripts/docs/copies';
import { barriersOn, button, eventually, field, isInReach, LAPTOP, PHONE } from './site';
import { hydrated, saved, SCREENS, textOf, urlOf, visit } from './site';

const START = 'guide/getting-started.html';

const exampleOn = (page: Page, text = '') =>
  page.locator('.example').filter({ hasText: text }).first();

const ended = (example: Locator) =>
  example
    .getByRole('status')
    .filter({ hasText: /Finished|printed nothing/ })
    .waitFor({ timeout: 120_000 });

async function run(example: Locator): Promise<string[]> {
  await button(example, 'Run').click();
  await ended(example);
  return example.locator('.output > *').allTextContents();
}

async function type(example: Locator, code: string): Promise<void> {
  if (await button(example, 'Edit').isVisible()) await button(example, 'Edit').click();
  await field(example, 'Code').press('ControlOrMeta+a');
  await example.page().keyboard.insertText(code);
}

async function outputOf(page: Page, code: string): Promise<string[]> {
  await type(exampleOn(page), code);
  return run(exampleOn(page));
}

const pages = writtenPages()
  .filter((page) => /^docs\/(?!hosts)/.test(page))
  .map((page) => ({
    path: page.replace(/^docs\/(.*)md$/, '$1html'),
    blocks: [...readFileSync(page, 'utf8').matchAll(/^```ts\b.*\n([^]*?)^```/gm)],
  }))
  .filter(({ blocks }) => blocks.length > 0);

it.each(pages)('every example of $path runs, and shows its values', async ({ path, blocks }) => {
  const page = await visit(path);
  const examples = await page.locator('.example').all();
  expect(examples).toHaveLength(blocks.length);
  for (const [index, example] of examples.entries()) {
    const lines = await run(example);
    expect(await example.locator('.error').allTextContents()).toEqual([]);
    const promised = blocks[index][1].split('// => ').length - 1;
    expect(lines.filter((line) => line.startsWith('// => '))).toHaveLength(promised);
  }
});

it('every example of the reference runs as the page compiles it', async () => {
  const examples = readdirSync('docs/reference', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) =>
      [
        ...readFileSync(`docs/reference/${file}`, 'utf8').matchAll(
          /^#+ Example\n+```ts\n([^]*?)^```/gm,
        ),
      ].map(([, code]) => ({ file, code })),
    );
  expect(examples.length).toBeGreaterThan(250);
  for (const { file, code } of examples) {
    const lines: string[] = [];
    const job = { script: compile(withImports(code)), json: {} };
    await expect(
      execute(job, (line) => lines.push(line)),
      file,
    ).resolves.toBeUndefined();
    expect(lines.length, file).toBeGreaterThanOrEqual(code.split('// => ').length - 1);
  }
});

it('the library and the editor load only when they are asked for', async () => {
  const page = await visit(START);
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toMatch(/chunks\/(start|editor)\./);
  expect(await run(exampleOn(page))).toEqual([
    '// => 13',
    "// => 'The damage comes to 7 (2d6: 2 + 5 = 7).'",
  ]);
  expect(await loaded()).toMatch(/chunks\/start\./);
  expect(await loaded()).not.toMatch(/chunks\/editor\./);
  await button(exampleOn(page), 'Edit').click();
  await eventually(loaded).toMatch(/chunks\/editor\./);
});

it.each(SCREENS)('an edit changes the result until it is reset, %s', async (_, screen) => {
  const page = await visit(START, screen);
  const example = exampleOn(page);
  const code = (await example.locator('code').textContent()) ?? '';
  await type(example, code.replace('[2, 5]', '[6, 6]'));
  await page.keyboard.press('ControlOrMeta+Enter');
  await textOf(field(example, 'Output')).toContain('// => 8');
  expect(await barriersOn(page)).toEqual([]);
  await button(example, 'Reset').click();
  expect(await field(example, 'Code').count()).toBe(0);
  expect((await run(example))[0]).toBe('// => 13');
});

it('a later part of a program runs on the edits of an earlier one, and prints only its own', async () => {
  const page = await visit('guide/odds.html');
  const scene = page
    .locator('.example')
    .nth(
      (await page.locator('.example').allTextContents()).findIndex((text) =>
        text.includes('const heroes'),
      ),
    );
  const code = (await scene.locator('code').textContent()) ?? '';
  await type(scene, `${code}\nconsole.log('scene');\nthrow new Error('edited');`);
  expect(await run(exampleOn(page, 'rules.advise('))).toEqual(['Error: edited']);
});

it('a mistake is told, and text stays text', async () => {
  const page = await visit(START);
  expect(await outputOf(page, 'const a = 1;\nconst = 2;')).toEqual([
    expect.stringMatching(/^SyntaxError: .*\(2:/),
  ]);
  expect(await outputOf(page, "import left from 'left-pad'; left();")).toEqual([
    expect.stringContaining('left-pad cannot be imported here'),
  ]);
  expect(await outputOf(page, "console.log('<b>Ada</b>', { a: [1n] }); throw 'no';")).toEqual([
    '<b>Ada</b> { a: [ 1n ] }',
    "'no'",
  ]);
  expect(await outputOf(page, "Promise.reject(new Error('late'));")).toEqual(['Error: late']);
  expect(await outputOf(page, 'setTimeout(() => { console.log(1); null.a; }, 200);')).toEqual([
    '1',
    expect.stringMatching(/^TypeError/),
  ]);
  const flood = await outputOf(page, "for (;;) console.log('again');");
  expect(flood.slice(999)).toEqual(['again', 'RangeError: It printed over 1000 times.']);
});

it('an endless loop ends with Stop, or when the reader leaves the page', async () => {
  const page = await visit(START, LAPTOP);
  const example = exampleOn(page);
  await type(example, "console.log('begun'); for (;;);");
  for (const end of [button(example, 'Stop'), page.getByRole('link', { name: 'Fights' }).first()]) {
    await button(example, 'Run').click();
    await textOf(field(example, 'Output')).toBe('begun');
    await eventually(() => page.workers().length).toBe(1);
    await end.click();
    await eventually(() => page.workers().length).toBe(0);
    expect(await page.locator('iframe').count()).toBe(0);
  }
});

it("an example reaches neither the reader's tables nor the site", async () => {
  const page = await visit('tools/gm-screen.html', { causes: /Content Security Policy/ });
  await button(page, /^Table /).waitFor();
  await saved(page);
  await page.goto(urlOf(START));
  await hydrated(page);
  const [{ name }] = await page.evaluate(() => indexedDB.databases());
  const lines = await outputOf(
    page,
    `const tell = (tried) => Promise.resolve().then(tried).then(() => 'reached', (error) => error.name);
    console.log(self.origin);
    console.log(await tell(() => indexedDB.open('${name}')));
    console.log(await tell(() => indexedDB.deleteDatabase('${name}')));
    console.log(await tell(() => fetch('${urlOf('mark.svg')}', { mode: 'no-cors' })));`,
  );
  expect(lines).toEqual(['null', 'SecurityError', 'SecurityError', 'TypeError']);
  expect(await page.evaluate(() => indexedDB.databases())).toMatchObject([{ name }]);
});

it('a name shows its type and its comment, to a pointer and to a finger', async () => {
  for (const [screen, how] of [
    [LAPTOP, 'hover'],
    [PHONE, 'tap'],
  ] as const) {
    const page = await visit('reference/functions/playMove.html', screen);
    const name = exampleOn(page)
      .locator('[data-type]', { hasText: /^playMove$/ })
      .last();
    await name.scrollIntoViewIfNeeded();
    await eventually(() => isInReach(name)).toBe(true);
    await name[how]();
    const tip = page.getByRole('tooltip');
    await textOf(tip).toMatch(/^playMove\(campaign: Campaign.*Plays one move/);
    const { x, width } = (await tip.boundingBox()) ?? expect.unreachable();
    expect(x >= 0 && x + width <= screen.viewport.width).toBe(true);
    await page.keyboard.press('Escape');
    await tip.waitFor({ state: 'detached' });
  }
});

it('the home page runs the duel, and installs as the README does', async () => {
  const page = await visit('');
  expect(await run(exampleOn(page))).toEqual(['Ada wins 80 times in 100.']);
  const install = await page.locator('.language-sh code').textContent();
  expect(install).toContain('npm install');
  expect(readFileSync('README.md', 'utf8')).toContain(`\`\`\`sh\n${install}\n\`\`\``);
});
