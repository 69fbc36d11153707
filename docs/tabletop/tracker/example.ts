import { emptyTable, type Table } from '../table/table';

export function exampleAdventurer(): Table {
  return emptyTable('curse-tracker', {
    adventurer: {
      creature: 'Ada',
      burden: '2',
      mastery: '1',
      'guides[0].kind': 'bond',
      'guides[0].name': 'Glory',
      'guides[0].dots': '2',
      'guides[1].kind': 'bond',
      'guides[1].name': 'Oath',
      'guides[2].kind': 'curse',
      'guides[2].curse.name': 'Wolf blood',
      'guides[2].curse.compulsion': 'Smell fresh blood',
      'guides[2].curse.gift': 'Fangs',
      'guides[2].dots': '1',
    },
    stir: { bonus: '3', 'curse.name': 'Marsh rot', 'curse.compulsion': 'Let something decay' },
  });
}
