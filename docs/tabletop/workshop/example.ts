import { emptyTable, type Table } from '../table/table';

export function exampleShrine(): Table {
  return emptyTable('workshop', {
    'build-shrine': {
      id: 'The Old Stones',
      effects: 'nightmares#0',
      'creator.id': 'Ada',
      'creator.training': '2',
      helpers: '1',
      helperNames: 'Bo',
    },
    visitors: { creature: 'Grub' },
    siege: { damage: '2d6+3' },
  });
}
