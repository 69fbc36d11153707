// One process for each message:  tsx chat-bot.ts FILE MESSAGE [MESSAGE_ID]
import {
  answerRoll,
  legalMoves,
  submitMove,
  viewFor,
  type Journal,
} from 'hallowed-rules';
import { BITE, OPENING } from './chat-scene';
import { journalFile } from '../journal-file';

const as = ['ada'];

function handle(journal: Journal, message: string, id?: string) {
  const [verb, word = '', ...rest] = message.trim().toLowerCase().split(/\s+/);
  if (verb === 'bite') return submitMove(journal, { move: BITE, id });
  if (verb === 'roll' && rest.length > 0)
    return answerRoll(journal, { key: word, text: rest.join(' '), as });
  if (verb === 'slot' && /^[1-9]$/.test(word)) {
    const slot = Number(word) - 1;
    const move = { kind: 'place-curse', creature: 'ada', slot } as const;
    return submitMove(journal, { move, id, as });
  }
  return { message: 'Say "bite", "roll KEY FACES" or "slot NUMBER".' };
}

const [file = 'chat.json', message = '', id] = process.argv.slice(2);
const store = journalFile(file, OPENING);
const result = handle(store.read(), message, id);
if ('journal' in result) store.write(result.journal);

const journal = store.read();
const view = viewFor(journal, { creatures: as, last: 1 });
const slots = legalMoves(journal.campaign, { by: 'ada' })
  .filter(({ move }) => move.kind === 'place-curse')
  .map(({ move }) => `slot ${Number(move['slot']) + 1}`);
if ('message' in result) console.log(result.message);
else if (!view.pending) console.log(view.entries[0]?.sentences.join('\n'));
if (view.pending)
  console.log(`${view.prompt} Reply: roll ${view.pending.key} FACES`);
if (slots.length > 0) console.log(`Reply: ${slots.join(' or ')}`);
