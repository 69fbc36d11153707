/** An example is data, from which come both what it gives and the program that its entry shows. */
import * as rules from 'hallowed-rules';

export type Example =
  /** It gives the events of the last move. */
  | { readonly moves: readonly rules.Move[] }
  /** The GM sends these to a journal. It gives the events that Ada's player sees. */
  | { readonly commands: readonly rules.Command[]; readonly byHand?: true }
  /** An event that is written out. */
  | { readonly event: rules.RulesEvent };

const SEED = 'example';

export function eventsOf(example: Example): readonly rules.RulesEvent[] {
  if ('event' in example) return [example.event];
  const dice = rules.seededDice(SEED);
  let { campaign } = rules.createCampaign();
  if ('moves' in example) {
    let events: readonly rules.RulesEvent[] = [];
    for (const move of example.moves)
      ({ campaign, events } = rules.unwrap(rules.playMove(campaign, move, dice)));
    return events;
  }
  let journal = rules.openJournal(campaign);
  const roller = example.byHand ? undefined : dice;
  for (const command of example.commands)
    ({ journal } = rules.unwrap(rules.sendCommand(journal, { gm: true }, command, roller)));
  const { entries, soFar } = rules.viewFor(journal, { creatures: ['Ada'] });
  return [...entries, soFar].flatMap(({ events }) => events);
}

const DICE = `const dice = rules.seededDice('${SEED}');`;

function playingMoves(moves: readonly rules.Move[]): string[] {
  const scene = moves.slice(0, -1);
  const start =
    scene.length > 0
      ? [
          'const start = rules.createCampaign().campaign;',
          'const { campaign } = rules.unwrap(rules.playMoves(start, scene, dice));',
        ]
      : ['const { campaign } = rules.createCampaign();'];
  return [
    `const move: rules.Move = ${JSON.stringify(moves.at(-1))};\n`,
    ...(scene.length > 0
      ? ['// What comes before it.', `const scene: rules.Move[] = ${JSON.stringify(scene)};\n`]
      : []),
    DICE,
    ...start,
    'const { events } = rules.unwrap(rules.playMove(campaign, move, dice));',
  ];
}

function sendingCommands(commands: readonly rules.Command[], byHand = false): string[] {
  const send = `rules.sendCommand(journal, { gm: true }, command${byHand ? '' : ', dice'})`;
  return [
    `const commands: rules.Command[] = ${JSON.stringify(commands)};\n`,
    byHand ? '// With no dice given, a roll waits.' : DICE,
    'let journal = rules.openJournal(rules.createCampaign().campaign);',
    `for (const command of commands) ({ journal } = rules.unwrap(${send}));\n`,
    "const { entries, soFar } = rules.viewFor(journal, { creatures: ['Ada'] });",
    'const events = [...entries, soFar].flatMap((entry) => entry.events);',
  ];
}

/** A whole program that prints the sentence of each event, or with a `kind`, the first such event and its sentence. */
export function programOf(example: Example, kind?: string): string {
  const opening = "import * as rules from 'hallowed-rules';\n";
  if ('event' in example)
    return `${opening}\nconsole.log(rules.describeEvent(${JSON.stringify(example.event)}));`;
  return [
    opening,
    ...('moves' in example
      ? playingMoves(example.moves)
      : sendingCommands(example.commands, example.byHand)),
    kind
      ? `const event = events.find(({ kind }) => kind === '${kind}');\n` +
        'if (event) console.log(rules.describeEvent(event), event);'
      : 'for (const event of events) console.log(rules.describeEvent(event));',
  ].join('\n');
}
