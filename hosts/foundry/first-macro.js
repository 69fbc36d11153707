/* global game */
const { api } = game.modules.get('hallowed-table');
await api.play(
  { kind: 'add-creature', creature: 'Ada', health: 20 },
  { kind: 'harm', creature: 'Ada', damage: '2d6', type: 'lethal' },
);
