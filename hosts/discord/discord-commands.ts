/** The slash commands. One that plays a move is named as its kind, and its options as its fields. */
import {
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
} from 'discord.js';
import { CURSE_SOURCES, DAMAGE_TYPES, type Move } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';

const text = (name: string, description: string, required = true) =>
  new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setRequired(required);

const whole = (name: string, description: string, required = false) =>
  new SlashCommandIntegerOption()
    .setName(name)
    .setDescription(description)
    .setRequired(required);

const oneOf = (option: SlashCommandStringOption, values: readonly string[]) =>
  option.addChoices(values.map((value) => ({ name: value, value })));

/** An option holds at most 25 choices, so longer lists are suggested as one types. */
const suggested = (name: string, description: string, required = true) =>
  text(name, description, required).setAutocomplete(true);

type Option = SlashCommandStringOption | SlashCommandIntegerOption;

function command(
  name: string,
  description: string,
  ...options: Option[]
): SlashCommandBuilder {
  const builder = new SlashCommandBuilder()
    .setName(name)
    .setDescription(description);
  for (const option of options)
    if (option instanceof SlashCommandStringOption)
      builder.addStringOption(option);
    else builder.addIntegerOption(option);
  return builder;
}

const secret = oneOf(text('secret', 'What the others do not see', false), [
  'figures',
  'all',
]);
const move = (kind: Move['kind'], ...options: Option[]) =>
  command(kind, moveSchemas[kind].description, ...options, secret);

const creature = suggested('creature', 'Whom it happens to');
const shrine = suggested('shrine', 'Which shrine');
const by = suggested('by', 'The attacker', false);
const damage = text('damage', 'A number, or dice such as 2d8+4');
const type = (types: readonly string[]) =>
  oneOf(text('type', 'The type of damage'), types);
const reach = oneOf(text('attack', 'Default ranged', false), [
  'melee',
  'ranged',
]);

export const COMMANDS = [
  move(
    'add-creature',
    text('creature', 'Its name').setMaxLength(100),
    whole('health', 'Its health'),
    whole('stun', 'Its stun points'),
    text('roll', 'What it rolls in tests, such as 1d20+2', false),
    whole('dc', 'What that roll must reach'),
  )
    .addUserOption((user) =>
      user.setName('player').setDescription('Who plays it'),
    )
    .addBooleanOption((flag) =>
      flag.setName('by-hand').setDescription('Its player rolls real dice'),
    ),
  move(
    'build-shrine',
    text('id', "The shrine's name").setMaxLength(100),
    suggested('creator', 'Who leads the work'),
    whole('training', 'Their rank in shrine creation', true),
    suggested('effect', 'What it does'),
    text('choice', 'The answer, if that effect asks for one', false),
    suggested('effect-2', 'A second effect', false),
    suggested('effect-3', 'A third effect', false),
  ),
  move('activate-shrine', shrine),
  move('enter', creature, shrine),
  move('leave', creature, shrine),
  move('take-turn', creature),
  move('strike-shrine', shrine, damage, type(DAMAGE_TYPES), by, reach),
  move('harm', creature, damage, type(['lethal', 'impact']), by, reach),
  move('heal', creature, text('amount', 'A number, or dice such as 1d8+2')),
  move(
    'make-adventurer',
    creature,
    text('bond', 'Their first Bond'),
    text('bond-2', 'Their second Bond', false),
    whole('burden', 'Their Burden'),
  ),
  move(
    'stir-curse',
    creature,
    text('curse', "The Curse's name"),
    oneOf(text('source', 'What exposes them'), CURSE_SOURCES),
    text('compulsion', 'For a new Curse: when it grabs for control', false),
    whole('bonus', 'The Defense that they pick'),
  ),
  move('end-round'),
  move(
    'pass-time',
    whole('days', 'Days'),
    whole('hours', 'Hours'),
    whole('minutes', 'Minutes'),
  ),
  command(
    'move',
    'Plays a move of any kind.',
    text('json', 'The move, as JSON'),
    secret,
  ),
  command(
    'roll',
    'Answers the roll that is due.',
    text('key', 'The key that came with it'),
    text('dice', '"4 17" or "total 19". Left out, the bot rolls', false),
  ),
  command('table', 'Shows you alone your sheets and the latest moves.'),
  command('cancel', 'The GM drops the move that waits for a roll.'),
  command('undo', 'The GM takes back the last move.'),
  command('redo', 'The GM restores the move last undone.'),
].map((builder) => builder.toJSON());
