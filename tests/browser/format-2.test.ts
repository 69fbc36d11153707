/** The fixture holds links to the GM screen as version 1.0.0 wrote them. */
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { hashOf, tableInHash } from '../../docs/tabletop/keeping/link';
import links from '../fixtures/site-tables-format-2.json';
import { withoutFormats } from '../support/stores';

it.each(links)('opens whole: $about', ({ hash }) => {
  const stored = JSON.parse(String(gunzipSync(Buffer.from(hash.split('=')[1] ?? '', 'base64url'))));
  const { journal, ...settings } = withoutFormats(stored);
  const table = tableInHash(hash);
  expect(table).toMatchObject({ ...settings, journal: { campaign: journal.campaign } });
  expect(table.journal.entries).toHaveLength(journal.entries.length);
  expect(table.journal.pending?.key).toBe(journal.pending?.key);
  expect(tableInHash(hashOf(table))).toEqual(table);
});
