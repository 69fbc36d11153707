/** The slash commands, and the move that each one's options spell. */
import {
  ApplicationCommandOptionType as Type,
  type APIApplicationCommandBasicOption as Option,
} from 'discord.js';
import { CURSE_SOURCES, DAMAGE_TYPES, type Move } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';

type Given = Readonly<Record<string, unknown>>;

export interface SlashCommand {
  readonly name: string;
  readonly description: string;
  readonly options: Option[];
  /** The move, still to be checked. `own` is the sender's creature, if they play just one, and `played` are everyone's. */
  readonly spell?: (given: Given, own?: string, played?: string[]) => unknown;
}

/** A name that ends in `?` is optional. */
const option =
  <Rest extends object>(rest: Rest) =>
  (name: string, description: string) => ({
    name: name.replace('?', ''),
    description,
    required: !name.endsWith('?'),
    ...rest,
  });
const text = option({ type: Type.String } as const);
const flag = option({ type: Type.Boolean } as const);
const whole = option({ type: Type.Integer } as const);
/** An option holds at most 25 choices, so longer lists are suggested as one types. */
const suggested = option({ type: Type.String, autocomplete: true } as const);
const oneOf = (name: string, about: string, values: readonly string[]) => ({
  ...text(name, about),
  choices: values.map((value) => ({ name: value, value })),
});

export const SECRET = oneOf('secret?', 'What the players do not see', [
  'figures',
  'all',
]);
const creature = suggested('creature', 'Whom it happens to');
const self = suggested('creature?', 'Default your own');
const by = suggested('by?', 'Who does it. Default your own creature');
const shrine = suggested('shrine', 'Which shrine');
const blow = (types: readonly string[]) => [
  text('damage', 'A number, or dice such as 2d8+4'),
  oneOf('type', 'The type of damage', types),
  suggested('by?', 'The attacker'),
  oneOf('attack?', 'Default ranged', ['melee', 'ranged']),
];

/** Discord takes a description of at most 100 characters. */
const shortened = (about: string, tail: RegExp) =>
  about.length > 100 ? about.replace(tail, '.') : about;

function move(
  kind: Move['kind'],
  options: Option[],
  fieldsOf: (given: Given, own?: string, played?: string[]) => object = (
    given,
  ) => given,
): SlashCommand {
  const about = moveSchemas[kind].description;
  return {
    name: kind,
    description: shortened(shortened(about, /\. .*/), /: .*/),
    options: [...options, SECRET],
    spell: (...given) => ({ kind, ...fieldsOf(...given) }),
  };
}

const ownAs = (field: string) => (given: Given, own?: string) => ({
  [field]: own,
  ...given,
});
const withReach = ({ attack, ...rest }: Given) => ({
  ...rest,
  melee: attack === 'melee',
});

export const COMMANDS: readonly SlashCommand[] = [
  move(
    'attack',
    [
      suggested('target', 'A creature or a shrine'),
      suggested('with?', 'Default the first attack'),
      by,
      ...[2, 3, 4, 5].map((place) =>
        suggested(`target-${place}?`, 'For an attack with several targets'),
      ),
    ],
    ({ with: name, by: attacker, target, ...more }, own) => ({
      by: attacker ?? own,
      with: name,
      target:
        Object.keys(more).length > 0
          ? [target, ...Object.values(more)]
          : target,
    }),
  ),
  move(
    'aid',
    [
      suggested('target', 'Whom it helps'),
      suggested('with?', 'Default the first aid'),
      by,
    ],
    ownAs('by'),
  ),
  {
    ...move(
      'offer-contribution',
      [
        creature,
        text('description', 'What you do for the ritual'),
        text('skill?', 'The skill that it takes'),
        by,
      ],
      ownAs('by'),
    ),
    name: 'contribute',
  },
  move('enter', [shrine, self], ownAs('creature')),
  move('leave', [shrine, self], ownAs('creature')),
  move('take-turn', [self], ownAs('creature')),
  move('flee', [self], ownAs('creature')),
  move(
    'add-creature',
    [
      { ...text('creature', 'Its name'), max_length: 100 },
      option({ type: Type.User } as const)('player?', 'Who plays it'),
      flag('by-hand?', 'They roll real dice'),
      text('side?', 'Any word, such as party'),
      whole('health?', 'Its health'),
      whole('stun?', 'Its stun points'),
      whole('hit-dc?', 'What an attack on it must reach'),
      text('to-hit?', 'What its melee attack rolls, such as 1d20+5'),
      text('damage?', 'The lethal damage of that attack'),
      text('roll?', 'What it rolls in tests, such as 1d20+2'),
      whole('dc?', 'What that roll must reach'),
      text('initiative?', 'A number, or dice such as 1d20+2'),
      text('heals?', 'What its aid heals, such as 1d8+2'),
      whole('heal-uses?', 'How often it can, between rests'),
    ],
    ({
      player = null,
      'by-hand': byHand = false,
      'hit-dc': hitDC,
      'to-hit': toHit,
      damage,
      roll,
      dc,
      heals,
      'heal-uses': uses,
      ...rest
    }) => ({
      ...rest,
      hitDC,
      aids:
        (heals ?? uses) === undefined
          ? []
          : [
              {
                name: 'healing',
                kind: 'deed',
                gives: [{ kind: 'heal', roll: heals }],
                uses,
              },
            ],
      attacks:
        (toHit ?? damage) === undefined
          ? []
          : [{ name: 'weapon', kind: 'melee', type: 'lethal', toHit, damage }],
      checks: (roll ?? dc) === undefined ? [] : [{ check: { roll, dc } }],
      meta: { player, byHand },
    }),
  ),
  move(
    'build-shrine',
    [
      { ...text('id', "The shrine's name"), max_length: 100 },
      suggested('creator', 'Who leads the work'),
      whole('training', 'Their rank in shrine creation'),
      suggested('effect', 'What it does'),
      text('choice?', 'The answer, if that effect asks for one'),
      suggested('effect-2?', 'A second effect'),
      suggested('effect-3?', 'A third effect'),
      text('side?', 'Whose it is'),
      whole('dc?', 'The DC of its tests'),
      text('bolt?', "The damage of Striking's bolt, such as 2d6"),
      oneOf('bolt-type?', 'The type of that damage', [
        'lethal',
        'impact',
        'stun',
      ]),
    ],
    ({
      creator,
      training,
      effect,
      choice,
      'effect-2': second,
      'effect-3': third,
      bolt: damage,
      'bolt-type': type,
      ...rest
    }) => ({
      ...rest,
      bolt: (damage ?? type) === undefined ? undefined : { damage, type },
      creator: { id: creator, training },
      effects: [{ id: effect, choice }, second, third].filter(Boolean),
    }),
  ),
  move('activate-shrine', [shrine]),
  move('reveal', [
    suggested('creature?', 'A creature'),
    suggested('shrine?', 'Or a shrine'),
  ]),
  move('strike-shrine', [shrine, ...blow(DAMAGE_TYPES)], withReach),
  move('harm', [creature, ...blow(['lethal', 'impact'])], withReach),
  move('heal', [creature, text('amount', 'A number, or dice such as 1d8+2')]),
  move(
    'make-adventurer',
    [
      creature,
      text('bond', 'Their first Bond'),
      text('bond-2?', 'Their second Bond'),
      whole('burden?', 'Their Burden'),
    ],
    ({ bond, 'bond-2': second, ...rest }) => ({
      ...rest,
      guides: [bond, second]
        .filter(Boolean)
        .map((name) => ({ kind: 'bond', name })),
    }),
  ),
  move(
    'stir-curse',
    [
      creature,
      text('curse', "The Curse's name"),
      oneOf('source', 'What exposes them', CURSE_SOURCES),
      text('compulsion?', 'For a new Curse: when it grabs for control'),
      whole('bonus?', 'The Defense that they pick'),
    ],
    ({ curse: id, compulsion, ...rest }) => ({
      ...rest,
      curse: compulsion
        ? { id, name: id, compulsion, grants: { kind: 'bond' } }
        : id,
    }),
  ),
  move(
    'judge-contribution',
    [
      creature,
      suggested('by', 'Who offered it'),
      text('roll', 'Such as 1d20+3'),
      whole('dc', 'What it must reach'),
    ],
    ({ roll, dc, ...rest }) => ({ ...rest, check: { roll, dc } }),
  ),
  move(
    'resurrect',
    [
      creature,
      suggested('performer', 'Who makes the final check'),
      whole('bonus?', 'Added to their roll'),
      whole('total?', 'Or what they rolled, bonus included'),
    ],
    ({ performer: id, bonus, total, ...rest }) => ({
      ...rest,
      performer: { id, bonus, total },
    }),
  ),
  move('rest', [creature, text('health?', 'What it heals, such as 1d8')]),
  move(
    'begin-fight',
    [suggested('shrine?', 'Where it takes place')],
    ({ shrine: at }) => ({ at: at && [at] }),
  ),
  move(
    'play-round',
    [flag('until-player?', "Stop when a player's turn comes")],
    (given, _, played) => ({
      until: given['until-player'] ? played : undefined,
    }),
  ),
  move(
    'end-fight',
    [text('clear?', 'A side that leaves the field')],
    ({ clear }) => ({ clear: clear && [clear] }),
  ),
  move('end-round', []),
  move(
    'pass-time',
    ['days', 'hours', 'minutes'].map((unit) => whole(`${unit}?`, unit)),
    (span) => ({ span }),
  ),
  {
    name: 'move',
    description: 'Plays a move of any kind.',
    options: [text('json', 'The move, or a list of them, as JSON'), SECRET],
    spell: ({ json }) => JSON.parse(String(json)),
  },
  {
    name: 'roll',
    description: 'Answers the roll that is due.',
    options: [
      text('key', 'The key that came with it'),
      text('dice?', '"4 17" or "total 19". Left out, the bot rolls'),
    ],
  },
  ...Object.entries({
    table: 'Shows you alone your sheets and the latest moves.',
    cancel: 'The GM drops the move that waits for a roll.',
    undo: 'The GM takes back the last move.',
    redo: 'The GM restores the move last undone.',
  }).map(([name, description]) => ({ name, description, options: [] })),
];
