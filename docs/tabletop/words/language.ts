import type { Language } from 'hallowed-rules';
import { de } from 'hallowed-rules/de';
import type { Table } from '../table/table';

export function languageOf(code: Table['language']): Language | undefined {
  return code === 'de' ? de : undefined;
}
