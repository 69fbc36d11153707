import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { expect, it, onTestFinished } from 'vitest';
import { runExample } from '../support/run';

const inOrder = (...words: string[]) => new RegExp(words.join('[^]*'));

it('the story is whole, repeatable, and different for another seed', () => {
  const [first, again, other] = [
    runExample('story.ts'),
    runExample('story.ts'),
    runExample('story.ts', 'moonrise'),
  ];
  for (const story of [first, other])
    expect(story).toMatch(
      inOrder(
        'builds',
        'is active',
        'Cy dies here is \\d+\\.\\d%',
        'Ada has an initiative of',
        'Round 1',
        'Greyback attacks Ada, the strongest foe',
        'Wolf blood Stirs',
        'Cy dies',
        'call Cy back',
        'alone',
        '65.0%',
        'call Di back',
      ),
    );
  expect(again).toBe(first);
  expect(other.split('\n').slice(1)).not.toEqual(first.split('\n').slice(1));
});

it('the fight names no effect after building, and its sheets add up', () => {
  const [, host = ''] = readFileSync('docs/examples/shrine-fight.ts', 'utf8').split(
    '#region fight',
  );
  expect(host).toContain('take-turn');
  expect(
    SHRINE_EFFECTS.filter(({ id, name }) => host.includes(`'${id}'`) || host.includes(name)),
  ).toEqual([]);

  const log = runExample('shrine-fight.ts');
  expect(log).toMatch(
    inOrder('Round 1', 'Round 2', 'Round 3', 'raises Grub', 'A week passes', 'runs out'),
  );
  // Healing stops at the 40 that she began with.
  const health = [...log.matchAll(/Ada (gains|takes) (\d+)/g)].reduce(
    (sofar, [, verb, amount]) => Math.min(40, sofar + (verb === 'gains' ? 1 : -1) * Number(amount)),
    40,
  );
  const days = /brings Ada (\d+) day/.exec(log)?.[1];
  expect(log).toContain(`Ada: ${health} health, ${days} exhaustion`);
});

it('the party tracker plays three evenings on under 40 lines of glue', () => {
  const folder = mkdtempSync(join(tmpdir(), 'party-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = runExample('party-tracker.ts', join(folder, 'party.json'));
  // Both tests fail (9/20 each), and two doubled d6 reach 20 in 6 of 36 ways.
  expect(log).toMatch(
    inOrder(
      'two turns: 27/800',
      'total of 9',
      'takes 10',
      'takes back',
      'Cy dies',
      'returns to life',
      'Spreads',
    ),
  );
  expect(log).not.toMatch(/(against|target) 12/);
  const [, glue = ''] = readFileSync('docs/examples/party-tracker.ts', 'utf8').split(
    /#\w*region glue/,
  );
  expect(glue.split('\n').filter((line) => /\w|\}/.test(line)).length).toBeLessThan(40);
});

it('the server plays an ambush and a ritual on under 15 lines of glue', () => {
  const log = runExample('table-server.ts');
  expect(log).toMatch(
    inOrder(
      'An ambush\n\\(Bo\\) .*ghoul.*\nCy takes 12 lethal damage.\n',
      'Cy dies',
      'Bo attacks ghoul',
      '\\(Bo\\) Bo has already acted',
      'Di offers',
      'Cy returns to life',
    ),
  );
  expect(log).not.toMatch(/ghoul now has|against 12/);
  const [, glue = ''] = readFileSync('docs/examples/table-server.ts', 'utf8').split(
    /#\w*region glue/,
  );
  expect(glue.split('\n').filter((line) => /\w|\}/.test(line)).length).toBeLessThan(15);
});

it('the duel takes about ten lines, and Ada wins it 80 times in 100', () => {
  expect(runExample('duel.ts')).toContain('Ada wins 80 times in 100.');
  const lines = readFileSync('docs/examples/duel.ts', 'utf8').split('\n').filter(Boolean);
  expect(lines.length).toBeLessThanOrEqual(10);
});

it('the crypt has the figures that the guide and the README give', () => {
  const log = runExample('crypt.ts');
  const figure = (pattern: RegExp) => Number(pattern.exec(log)?.[1]);
  expect(figure(/Won: (\S+)\./)).toBeGreaterThan(0.99);
  expect(Math.abs(figure(/A death: (\S+)\./) - 0.137)).toBeLessThan(0.01);
  expect(Math.abs(figure(/Give Grub and any of that sort (\d+) health/) - 67)).toBeLessThan(2);
  expect(Math.abs(figure(/(\S+) Give Grub/) - 0.6)).toBeLessThan(0.025);
  expect(Math.abs(figure(/(\S+) Build a shrine of Feast of blood/) - 0.85)).toBeLessThan(0.025);
  expect(log).toMatch(inOrder('as they stand', 'Knock out Nest first', 'Feast', 'precision'));
});

it('the curse reaches both of its endings', () => {
  expect(runExample('curse-endings.ts')).toMatch(
    inOrder(
      'must pick its slot',
      'Gains Strength',
      'Draws 1 dot',
      'Ada breaks Wolf blood',
      'Ada is lost',
    ),
  );
});

it('the character dies twice, and returns the second time by a spell', () => {
  expect(runExample('twice-dead.ts')).toMatch(
    inOrder(
      'Cy dies',
      'fails with 6 against 10',
      '11 against 8',
      'come back once',
      'blood deed of 1',
      '10 against 9',
      'returns to life',
    ),
  );
});

it('the homebrew effect scorches', () => {
  expect(runExample('homebrew.ts')).toContain('lethal: 4');
});
