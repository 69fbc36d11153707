/** A table in a URL's fragment, which no server sees. Gzip's checksum catches a damaged link. */
import { Base64 } from 'js-base64';
import { gzip, Inflate } from 'pako';
import { readTable } from '../table/read-table';
import { UnreadableTable, type Table } from '../table/table';

const PREFIX = '#table=';

/** A page that is opened with this starts an empty table, and shows no other. */
export const NEW_TABLE_HASH = '#new';

/** Firefox opens no address of more than about a million characters. */
export const LONGEST_LINK = 1_000_000;

/** Far more than the longest link holds, unless it was made to swell. */
const MOST_BYTES = 64_000_000;

export function hashOf(table: Table): string {
  return PREFIX + Base64.fromUint8Array(gzip(JSON.stringify(table)), true);
}

export function holdsTable(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

function unzipped(base64: string): string {
  const [inflater, decoder] = [new Inflate(), new TextDecoder()];
  let [text, whole] = ['', false];
  inflater.onData = (chunk) => {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MOST_BYTES) throw new RangeError('too large');
  };
  inflater.onEnd = (status) => (whole = status === 0);
  inflater.push(Base64.toUint8Array(base64), true);
  if (!whole) throw new RangeError('cut short');
  return text;
}

/** @throws {UnreadableTable} */
export function tableInHash(hash: string): Table {
  let text: string;
  try {
    text = unzipped(hash.slice(PREFIX.length));
  } catch (cause) {
    throw new UnreadableTable('It is damaged, or was cut short.', { cause });
  }
  return readTable(text);
}
