// A server for four players and a GM. `serve` fits any host of the Fetch API,
// and is called directly here: `tsx table-server.ts`.
import * as rules from 'hallowed-rules';

const party = ['Ada', 'Bo', 'Cy', 'Di'];

/** Who holds each token. Yours come from your sign-in. */
const seats = new Map<string | null, rules.Sender>([
  ['GM', { gm: true }],
  ...party.map((id): [string, rules.Sender] => [id, { creatures: [id] }]),
]);

// #region glue
const dice = rules.diceFromRandom(Math.random);
let journal = rules.openJournal(rules.createCampaign().campaign);

async function serve(request: Request): Promise<Response> {
  const seat = seats.get(request.headers.get('authorization'));
  if (!seat) return new Response(null, { status: 401 });
  if (request.method === 'POST') {
    const command: unknown = await request.json().catch(() => null);
    const sent = rules.sendCommand(journal, seat, command, dice);
    if (sent.kind === 'refused') return Response.json(sent, { status: 400 });
    journal = sent.journal;
  }
  return Response.json(rules.viewFor(journal, { ...seat, last: 20 }));
}
// #endregion glue

async function ask(who: string, command?: object): Promise<Response> {
  const post = command && { method: 'POST', body: JSON.stringify(command) };
  const headers = { authorization: who };
  return serve(new Request('http://localhost/', { headers, ...post }));
}

async function screen(who: string): Promise<rules.JournalView> {
  return (await (await ask(who)).json()) as rules.JournalView;
}

/** Sends one step, and prints its refusal or what Ada's screen shows of it. */
async function play(who: string, moves: object[], secret?: string) {
  const before = JSON.stringify((await screen('Ada')).entries);
  const response = await ask(who, { kind: 'play', moves, secret });
  const { entries } = await screen('Ada');
  if (!response.ok)
    console.log(
      `(${who}) ${((await response.json()) as rules.Refusal).message}`,
    );
  else if (JSON.stringify(entries) !== before)
    for (const { step, sentences } of entries)
      if (step === entries.at(-1)?.step) console.log(sentences.join('\n'));
}

/** Presses the first button of a kind on someone's screen, with the fields that it needs. */
async function press(who: string, kind: string, fields: object = {}) {
  const { moves } = await screen(who);
  const button = moves.find(({ move }) => move.kind === kind);
  await play(who, [{ ...button?.move, ...fields }]);
}

const sword = {
  name: 'sword',
  kind: 'melee',
  toHit: '1d20+5',
  damage: '1d8',
  type: 'lethal',
};
const hero = { kind: 'add-creature', side: 'party', health: 12, hitDC: 13 };
await play(
  'GM',
  party.map((creature) => ({ ...hero, creature, attacks: [sword] })),
);

console.log('An ambush');
const claws = { name: 'claws', kind: 'melee', damage: 12, type: 'lethal' };
const tactics = [{ kind: 'attack', target: { id: 'Cy' } }];
const ghoul = { creature: 'ghoul', side: 'dead', health: 31, hitDC: 12 };
await play(
  'GM',
  [{ kind: 'add-creature', ...ghoul, attacks: [claws], tactics }],
  'all',
);
await play('Bo', [{ kind: 'attack', by: 'Bo', target: 'ghoul' }]);
await play('GM', [{ kind: 'act', creature: 'ghoul' }]);
await press('GM', 'reveal', { keep: 'figures' });
await press('Bo', 'attack', { target: 'ghoul' });
await play('Bo', [{ kind: 'attack', by: 'Bo', target: 'ghoul' }]);

console.log('A ritual');
await press('Di', 'offer-contribution', { description: 'I sing her song' });
await press('GM', 'judge-contribution', { check: { total: 16, dc: 14 } });
await press('GM', 'resurrect', { performer: { id: 'Ada', total: 9 } });
