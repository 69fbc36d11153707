/**
 * What players knew when a move was played. It is stored with the entry, so that no later rename,
 * reveal, undo or trim can change a line of their log.
 */
import type { Move } from '../campaign/moves/move';
import { walks } from '../campaign/players';
import type { Campaign } from '../campaign/state/campaign';
import type { RulesEvent } from '../campaign/state/events';
import type { Secrecy } from '../campaign/state/secrecy';
import type { ShrineWork } from '../campaign/state/task';
import { identitiesIn, identityOf, type Identity } from './identity';
import type { TableState } from './untold';

/**
 * Ours: a creature or a shrine that a move was about. One that had no name and no secret is left out.
 *
 * @group Journal bookkeeping
 */
export interface Mention {
  readonly id: string;
  readonly name?: string | undefined;
  /** What players called it, if that was not its name. */
  readonly alias?: string | undefined;
  /** The id that players knew it by, if that was not its own. */
  readonly knownAs?: string | undefined;
  readonly secret?: Secrecy | undefined;
  /** A DC of its was set in secret. Of a secret shrine: it adds to the DC of spells. */
  readonly dcs?: true | undefined;
  /** It walked as a risen corpse, and so was no player's. */
  readonly risen?: true | undefined;
}

/**
 * Ours: secret work that a move was about.
 *
 * @group Journal bookkeeping
 */
export interface SecretTask {
  readonly shrine: string;
  readonly task: ShrineWork['kind'];
  readonly secret: Secrecy;
}

/**
 * Ours: what players knew when a move was played.
 *
 * @group Journal bookkeeping
 */
export interface Knowledge {
  readonly mentions: readonly Mention[];
  /** The pool as players believed it to be afterwards, if they were wrong. */
  readonly deedPool?: number | undefined;
  /** How secret the land was. */
  readonly land?: Secrecy | undefined;
  /** The house rules that had been set in secret. */
  readonly rules?: readonly string[] | undefined;
  /** A secret contribution bore on the DC of the ritual. */
  readonly ritual?: true | undefined;
  /** The secret work on the shrines that the move was about. */
  readonly tasks?: readonly SecretTask[] | undefined;
  /** What a secret correction changed about creatures, of which no event tells. */
  readonly corrections?: readonly RulesEvent[] | undefined;
  /** For a waiting roll: who dealt the last blow, whose Curse may be the one that Stirs. */
  readonly attacker?: string | undefined;
}

/** `named` holds every id that the move is about. One that has left the campaign is known as it last was. */
export function knowledgeOf(
  before: TableState,
  { campaign, untold }: TableState,
  move: Move,
  named: ReadonlySet<string>,
): Knowledge {
  const { land, rules } = untold;
  const tasks = [...before.campaign.tasks, ...campaign.tasks].filter(({ shrine }) =>
    named.has(shrine),
  );
  const latest = new Map(tasks.map((each) => [`${each.task.kind} ${each.shrine}`, each]));
  const secretTasks = [...latest.values()].flatMap(({ shrine, task, secret }) =>
    secret ? { shrine, task: task.kind, secret } : [],
  );
  const gone = before.untold.gone.map((id): Identity => ({ id, name: null, secret: 'all' }));
  const aliased = untold.aliases.map(({ id }): Identity => ({ id, name: null, secret: null }));
  const identities = [
    ...aliased,
    ...gone,
    ...identitiesIn(before.campaign),
    ...identitiesIn(campaign),
  ].filter(({ id }) => named.has(id));
  return {
    mentions: mentionsOf(new Map(identities.map((each) => [each.id, each])), before.campaign, {
      campaign,
      untold,
    }),
    ...(land && { land: land.secret }),
    ...(rules.length > 0 && { rules }),
    ...(move.kind === 'resurrect' && hasSecretVerdict(before, move.creature) && { ritual: true }),
    ...(secretTasks.length > 0 && { tasks: secretTasks }),
  };
}

function mentionsOf(
  identities: ReadonlyMap<string, Identity>,
  before: Campaign,
  { campaign, untold }: TableState,
): Mention[] {
  const disguised = new Map(untold.disguises.map((disguise) => [disguise.id, disguise]));
  const aliases = new Map(untold.aliases.map(({ id, knownAs }) => [id, knownAs]));
  // One that the move slays was still a corpse that walked.
  const walked = new Set(before.creatures.filter(walks).map(({ id }) => id));
  const risen = new Set(
    campaign.creatures
      .filter((each) => walks(each) || (each.risen && walked.has(each.id)))
      .map(({ id }) => id),
  );
  return [...identities.values()].flatMap(({ id, name, secret }): Mention | [] => {
    const { looks, dcs } = disguised.get(id) ?? {};
    const knownAs = aliases.get(id);
    const parts: Omit<Mention, 'id'> = {
      ...(name !== null && { name }),
      ...(looks && looks.name !== (name ?? id) && { alias: looks.name }),
      ...(knownAs !== undefined && { knownAs }),
      ...(secret && { secret }),
      ...((secret === 'all' ? wardsSpells(campaign, id) : dcs) && { dcs: true }),
      ...(risen.has(id) && { risen: true }),
    };
    return Object.keys(parts).length > 0 ? { id, ...parts } : [];
  });
}

function hasSecretVerdict({ campaign, untold }: TableState, dead: string): boolean {
  const { contributions = [] } = campaign.creatures.find(({ id }) => id === dead) ?? {};
  return contributions.some(
    ({ by, passed }) =>
      passed !== null &&
      (identityOf(campaign, by)?.secret === 'all' ||
        untold.gone.includes(by) ||
        untold.offers.some((offer) => offer.creature === dead && offer.by === by)),
  );
}

function wardsSpells({ shrines }: Campaign, id: string): boolean {
  const { effects = [] } = shrines.find((shrine) => shrine.id === id) ?? {};
  return effects.some(({ mechanics }) =>
    mechanics.some((mechanic) => 'stat' in mechanic && mechanic.stat === 'spell-defense'),
  );
}
