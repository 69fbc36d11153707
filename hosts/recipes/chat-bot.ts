// One process for each message:  tsx chat-bot.ts FILE MESSAGE [MESSAGE_ID]
import { viewFor, type Command, type Sender } from 'hallowed-rules';
import { journalFile } from '../journal-file/journal-file';
import { BITE, OPENING } from './chat-scene';

const ADA = { creatures: ['ada'] };

function handle(message: string, id?: string): [Sender, Command] | undefined {
  const [verb, word = '', ...rest] = message.trim().toLowerCase().split(/\s+/);
  if (verb === 'bite')
    return [{ gm: true }, { kind: 'play', moves: [BITE], id }];
  if (verb === 'roll')
    return [ADA, { kind: 'answer', key: word, text: rest.join(' ') }];
  if (verb !== 'slot' || !/^[1-9]$/.test(word)) return undefined;
  const move = {
    kind: 'place-curse',
    creature: 'ada',
    slot: +word - 1,
  } as const;
  return [ADA, { kind: 'play', moves: [move], id }];
}

const [file = 'chat.json', message = '', id] = process.argv.slice(2);
const store = journalFile(file, OPENING);
const [sender, command] = handle(message, id) ?? [];
const result =
  sender && command
    ? await store.send(() => sender, command)
    : { message: 'Say "bite", "roll KEY FACES" or "slot NUMBER".' };

const view = viewFor(store.read(), { ...ADA, last: 1 });
const slots = view.moves
  .filter(({ move }) => move.kind === 'place-curse')
  .map(({ move }) => `slot ${Number(move['slot']) + 1}`);
if ('message' in result) console.log(result.message);
else if (!view.pending) console.log(view.entries[0]?.sentences.join('\n'));
if (view.pending)
  console.log(`${view.prompt} Reply: roll ${view.pending.key} FACES`);
if (slots.length > 0) console.log(`Reply: ${slots.join(' or ')}`);
