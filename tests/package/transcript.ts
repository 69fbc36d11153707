/** One seeded transcript of single rules and of a campaign, played by an installed package in any runtime. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transformSync } from 'esbuild';
import sirv from 'sirv';
import { SKIRMISH } from '../../hosts/tests/skirmish';
import journal from '../fixtures/journal-format-1.json';
import transcript from '../fixtures/transcript-1.json';
import { launchChromium, serve } from '../support/chromium';
import { run } from '../support/run';
import { runOnNewest } from './newest-node';

const literal = (value: unknown) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
const stripped = (file: string) =>
  transformSync(readFileSync(`tests/support/${file}`, 'utf8'), { loader: 'ts' }).code;

const MAIN = `
import * as rules from 'hallowed-rules';
import { de } from 'hallowed-rules/de';
import { campaignOf, duel, raid } from './fights.mjs';
import { replay } from './world.mjs';

const { seed, steps } = ${literal(transcript)};
const huge = rules.rollOdds('400d6').outcomes.map(({ probability }) => probability);

const dice = rules.seededDice('campaign');
let journal = rules.openJournal(rules.createCampaign().campaign);
for (const move of ${literal(journal.entries.flatMap((entry) => entry.move ?? []))})
  journal = rules.submitMove(journal, { move }, dice).journal ?? journal;
const view = rules.viewFor(journal, { gm: true, language: de });
const forecasts = [duel(), raid(6)].map(({ setUp, plan }) =>
  rules.forecast(campaignOf(rules, setUp), { ...plan, healthOf: ['ada'] }));

const [gm, ada] = [{ gm: true }, { creatures: ['ada'] }];
const answers = [];
let table = rules.openJournal(rules.createCampaign().campaign);
function send(sender, command) {
  const answer = rules.sendCommand(table, sender, command, dice);
  answers.push(answer.kind);
  table = answer.journal ?? table;
}
const play = (sender, moves, secret) => send(sender, { kind: 'play', moves, secret });

play(gm, ${literal(SKIRMISH)});
const goal = { all: [{ side: 'goblins', aliveAtMost: 0 }] };
const odds = ['exact', 'sampled'].map((method) =>
  rules.forecast(table.campaign, { rounds: 4, questions: [goal] }, { method, margin: 0.03 }));
const advice = rules.advise(table.campaign, { goal, rounds: 2, side: 'party' }, { margin: 0.03 });
play(gm, [
  { kind: 'build-shrine', id: 'lair', effects: ['vermin-spawn'], side: 'goblins',
    creator: { id: 'witch', training: 20 }, brings: { health: 5, hitDC: 11 } },
  { kind: 'activate-shrine', shrine: 'lair' },
], 'all');
const attack = [{ kind: 'attack', by: 'ada', target: 'grub' }];
play({ ...ada, byHand: true }, attack);
send(ada, { kind: 'answer', key: table.pending.key, text: '2' });
play(ada, attack);
play(gm, [{ kind: 'play-round' }, { kind: 'play-round' }]);
for (const kind of ['undo', 'redo']) send(gm, { kind });
const scene = { answers, odds, advice, table, views: [gm, ada].map((who) => rules.viewFor(table, who)) };

console.log(JSON.stringify({ ...replay(rules, seed, steps), huge, journal, view, forecasts, scene }));`;

const DIST = './node_modules/hallowed-rules/dist';
const imports = { 'hallowed-rules': `${DIST}/index.js`, 'hallowed-rules/de': `${DIST}/de.js` };

export function writeTranscript(folder: string) {
  const files = {
    'index.html': `<!doctype html><link rel="icon" href="data:,">
      <script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module" src="main.mjs"></script>`,
    'world.mjs': stripped('world.ts'),
    'fights.mjs': stripped('fights.ts'),
    'main.mjs': MAIN,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}

export async function transcriptOn(runtime: string, folder: string): Promise<string> {
  if (runtime === 'node') return run('node', ['main.mjs'], folder);
  if (runtime === 'the newest node') return runOnNewest('node', ['main.mjs'], folder);
  if (runtime !== 'chromium')
    return run(
      resolve('tests/package/runtimes/node_modules/.bin', runtime),
      ['run', 'main.mjs'],
      folder,
    );
  const [server, browser] = [await serve(sirv(folder, { dev: true })), await launchChromium()];
  try {
    const page = await browser.newPage();
    const printed = page.waitForEvent('console');
    await page.goto(server.origin);
    return `${(await printed).text()}\n`;
  } finally {
    await browser.close();
    server.close();
  }
}
