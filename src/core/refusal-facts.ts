import type { Problem } from './problem';

/**
 * The `facts` of each refusal, by its code. `shrine`, `effect`, `creature`, `adventurer`, `curse`
 * and `soul` are ids, and slots count from 0. Later releases may add codes and facts.
 *
 * @group Results and errors
 */
export interface RefusalFacts {
  'invalid-data': { readonly stored: string; readonly problems: readonly Problem[] };
  'newer-format': { readonly stored: string; readonly found: number; readonly latest: number };

  'unreadable-faces': { readonly typed: string; readonly longest?: number };
  'too-few-faces': { readonly count: number; readonly sides: number; readonly given: number };
  'too-many-faces': { readonly count: number; readonly sides: number; readonly given: number };
  'no-such-face': { readonly sides: number; readonly typed: string };
  'maybe-bonus': { readonly count: number; readonly sides: number; readonly bonus: number };

  'no-effects': { readonly shrine: string };
  'duplicate-effect': {
    readonly shrine: string;
    readonly effect: string;
    readonly effectName: string;
    readonly otherChoiceAllowed: boolean;
  };
  'insufficient-training': {
    readonly shrine: string;
    readonly required: number;
    readonly available: number;
  };
  'not-active': { readonly shrine: string; readonly status: 'inactive' | 'destroyed' };
  'still-active': { readonly shrine: string };
  'already-destroyed': { readonly shrine: string };
  'already-stirring': { readonly creature: string };
  'shrine-conflict': { readonly shrine: string; readonly field: 'damage' | 'secondsLeft' };

  'adventurer-lost': { readonly adventurer: string };
  'spread-waiting': { readonly adventurer: string };
  'nothing-waiting': { readonly adventurer: string };
  'empty-slot': { readonly adventurer: string; readonly slot: number };
  'guide-cursed': { readonly adventurer: string; readonly slot: number };
  'slot-full': { readonly adventurer: string; readonly slot: number; readonly guideName: string };
  'too-few-dots': {
    readonly adventurer: string;
    readonly slot: number;
    readonly guideName: string;
    readonly required: number;
    readonly available: number;
  };
  'curse-not-borne': { readonly adventurer: string; readonly curse: string };
  'already-manifest': {
    readonly adventurer: string;
    readonly curse: string;
    readonly curseName: string;
  };
  'not-manifest': {
    readonly adventurer: string;
    readonly curse: string;
    readonly curseName: string;
  };
  'illegal-slot': {
    readonly adventurer: string;
    readonly curse: string;
    readonly curseName: string;
    readonly slot: number;
    readonly slots: readonly number[];
    readonly use: 'spread' | 'dot' | 'rite';
  };
  'house-rules-conflict': { readonly adventurer: string; readonly loss: 'guide' | 'dot' | 'mark' };

  'spell-too-high': { readonly spell: string; readonly level: number; readonly highest: number };
  'self-only': { readonly spell: string };
  'not-touching': { readonly spell: string; readonly targets: readonly string[] };
  'too-little-health': {
    readonly caster: string;
    readonly required: number;
    readonly available: number;
  };
  'not-dead': { readonly soul: string };
  'not-alive': { readonly soul: string };
  'soul-gone': { readonly soul: string };
  'dead-cannot-help': { readonly soul: string };
  'too-many-contributors': {
    readonly soul: string;
    readonly allowed: number;
    readonly given: number;
  };
  'duplicate-contributor': { readonly soul: string; readonly contributor: string };
  'impossible-history': { readonly soul: string; readonly field: string };

  'invalid-move': { readonly problems: readonly Problem[] };
  'unknown-creature': { readonly creature: string; readonly suggestion?: string };
  'unknown-shrine': { readonly shrine: string; readonly suggestion?: string };
  'id-taken': { readonly id: string };
  'known-as': { readonly id: string; readonly suggestion: string };
  'creature-unable': {
    readonly creature: string;
    readonly because: 'dead' | 'lost' | 'down' | 'unconscious' | 'risen';
  };
  'out-of-reach': {
    readonly id: string;
    /** The shrine whose barrier lies between the two. Without it, the target is away. */
    readonly barrier?: string;
  };
  'fight-under-way': object;
  'not-your-turn': {
    readonly creature: string;
    /** The creature whose turn comes first. */
    readonly turn: string;
  };
  'turn-over': { readonly creature: string };
  'no-such-attack': {
    readonly creature: string;
    readonly attack: string | null;
    readonly attacks: readonly string[];
  };
  'no-such-aid': {
    readonly creature: string;
    readonly aid: string | null;
    readonly aids: readonly string[];
  };
  'no-uses-left': { readonly creature: string; readonly with: string };
  'figure-needed': {
    /** A creature or a shrine. */
    readonly id: string;
    readonly field:
      'hitDC' | 'dc' | 'bolt' | 'brings' | 'level' | 'side' | 'health' | 'brings.health';
  };
  'already-working': { readonly creature: string };
  'task-under-way': { readonly shrine: string };
  'no-such-task': object;
  'no-offer': { readonly creature: string; readonly by: string };
  'already-inside': { readonly creature: string; readonly shrine: string };
  'not-inside': { readonly creature: string; readonly shrine: string };
  'check-needed': {
    readonly creature: string;
    readonly shrine: string;
    readonly effect: string;
    readonly effectName: string;
    readonly test: string;
    readonly misspelt?: string;
  };
  'no-adventurer': { readonly creature: string };
  'has-adventurer': { readonly creature: string };
  'no-soul': { readonly creature: string };
  'has-soul': { readonly creature: string };
  'not-stirring': { readonly creature: string };
  'too-few-deeds': { readonly required: number; readonly available: number };

  'invalid-input': { readonly problems: readonly Problem[] };
  'repeated-id': { readonly id: string };
  'move-waiting': {
    /** The creature or shrine whose roll it is, if the sender knows of it. */
    readonly who?: string;
  };
  'no-move-waiting': object;
  'stale-answer': { readonly key: string };
  'cannot-resume': object;
  'impossible-total': {
    readonly total: number;
    readonly min: number;
    readonly max: number;
    readonly step: number;
  };
  'maybe-total': { readonly count: number; readonly sides: number; readonly total: number };
  'faces-needed': { readonly count: number; readonly sides: number };
  'gm-only': { readonly field: string | null };
  'not-yours': { readonly creature: string | null };
  'not-by-hand': object;
  'already-sent': { readonly creature: string; readonly used: 'turn' | 'action' | 'movement' };
  forbidden: {
    readonly creature: string;
    readonly activity: 'act' | 'attack' | 'cast' | 'aid' | 'flee';
    /** The name of the condition or effect that forbids it. */
    readonly by: string;
  };
  'too-often': { readonly max: number };
  'cannot-be-secret': {
    /** The kind of the move. */
    readonly move: string;
    /** The creature or shrine on which players would see it, if it is one. */
    readonly id: string | null;
  };
  'not-now': object;
  'nothing-to-undo': object;
  'nothing-to-redo': object;

  'forecast-too-large': { readonly method: 'exact' | 'sampled' };
  'never-playable': { readonly index: number; readonly refusal: Refusal };
  'no-sides': object;
  'unknown-target': { readonly id: string; readonly target: string };
  'bad-option': { readonly option: string; readonly refusal: Refusal };
}

/**
 * The game says no. It is decided before any die is rolled and changes nothing. Some codes carry
 * further facts, such as `required` and `available`.
 *
 * @typeParam _Hint - Never given. The compiler shows it when a result is used as if it could not be a refusal.
 * @group Results and errors
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is there to be printed.
export interface Refusal<Code extends string = string, _Hint = 'check kind, or call unwrap()'> {
  readonly kind: 'refused';
  /** What to `switch` on. */
  readonly code: Code;
  /** The reason in English, fit to show a player. */
  readonly message: string;
  /** The ids and figures that the reason is made from, for {@link describeRefusal} or your own words. */
  readonly facts?: Code extends keyof RefusalFacts ? RefusalFacts[Code] : unknown;
}
