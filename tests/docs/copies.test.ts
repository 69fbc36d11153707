import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withFreshCopies, writtenPages } from '../../scripts/docs/copies';

it.each(writtenPages())('%s shows its programs as `npm run docs:copies` writes them', (page) => {
  const text = readFileSync(page, 'utf8');
  expect(text).toBe(withFreshCopies(page, text));
  expect(text).not.toMatch(/^\s*<<</m);
});

it('a stale copy and an include both become the region, and stay so', () => {
  const fresh = (text: string) => withFreshCopies('docs/index.md', text);
  const copy = fresh('Before\n\n<<< examples/bite.ts#bite\n\nAfter\n');
  expect(copy).toMatch(/^```ts file=examples\/bite.ts#bite\nconst curse[^]*\n}\n```\n\nAfter\n$/m);
  expect(copy).not.toMatch(/import|region/);
  expect(fresh(copy)).toBe(copy);
  expect(fresh(copy.replace('Wolf blood', 'Rat blood'))).toBe(copy);
  expect(() => fresh('<<< examples/bite.ts#bark')).toThrow('has no region bark');
});
