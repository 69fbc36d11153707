/**
 * The mechanics in which every effect is written, built-in or homebrew. The engine knows these ten
 * mechanics and never an effect's id. In any of their texts, `"$choice"` stands for what was chosen
 * when the shrine was built.
 */
import type { Trait } from '../../vocabulary/trait';
import type { TestStakes } from '../../vocabulary/consequence';

/**
 * Whom a mechanic touches. `animals` are creatures with `animal` among their kinds; `area` is the
 * place itself, and so holds for anyone standing there.
 *
 * @group Shrine effects
 */
export type ShrineReach = 'creators' | 'observers' | 'opponents' | 'everyone' | 'animals' | 'area';

/**
 * Whom a mechanic touches.
 *
 * @group Shrine effects
 */
export interface Reaching {
  /** Their role, or the place itself. */
  readonly reach: ShrineReach;
  /** Only creatures of this kind, such as `undead`. */
  readonly only?: string | undefined;
}

/**
 * One thing that a spawning effect can bring forth.
 *
 * @group Shrine effects
 */
export interface ShrineSpawnOption {
  /** The sort of creature, such as `'ghoul'`. */
  readonly sort: string;
  /** How many, as dice notation. */
  readonly count: string;
}

/**
 * One thing that an effect does.
 *
 * @group Shrine effects
 */
export type ShrineMechanic =
  | (Reaching & Trait)
  | (Reaching &
      TestStakes & {
        /** A test on each of the creature's turns. */
        readonly kind: 'test';
        /** The name of the test, such as `'courage'`. With none, it always fails. */
        readonly test?: string | undefined;
      })
  | {
      /** Creatures appear. The first option is the default. */
      readonly kind: 'spawn';
      /** What sets it off. */
      readonly when: 'turn' | 'activation';
      /** What it can bring forth. */
      readonly options: readonly ShrineSpawnOption[];
    }
  | {
      /** A spell that the shrine casts on its turn, and never miscasts. */
      readonly kind: 'strike';
      /** The name of the spell. */
      readonly spell: string;
      /** The bonus to cast it. */
      readonly bonus: number;
    }
  | (Reaching & {
      /** A fact that lasts some days, whatever becomes of the shrine. */
      readonly kind: 'timed';
      /** What sets it off. */
      readonly when: 'activation' | 'entry';
      /** What holds, in a few words. */
      readonly fact: string;
      /** How many days it lasts, as dice notation. */
      readonly days: string;
      /** Gained each morning while it lasts. Only on entry. */
      readonly exhaustion?: number | undefined;
    })
  | (TestStakes & {
      /** A test for whoever hits the shrine in melee. */
      readonly kind: 'retaliation';
      /** The name of the test, such as `'dodge'`. With none, it always fails. */
      readonly test?: string | undefined;
    })
  | (Reaching & {
      /** The dead rise after some turns. */
      readonly kind: 'rising';
      /** How many turns a corpse lies still, as dice notation. */
      readonly turns: string;
      /** What a humanoid rises as. */
      readonly humanoidsAs: string;
    })
  | {
      /** Creatures of one kind cannot come in. */
      readonly kind: 'barrier';
      /** The kind of creature that is barred. */
      readonly against: string;
    }
  | (Reaching & {
      /** A fact with no figures, for the GM to play. */
      readonly kind: 'ambience';
      /** What the fact is about, such as `'crops'`. */
      readonly subject: string;
      /** What holds, in a few words. */
      readonly fact: string;
    });

export type MechanicOf<Kind extends ShrineMechanic['kind']> = Extract<
  ShrineMechanic,
  { kind: Kind }
>;

/**
 * The choice that an effect leaves to its builders.
 *
 * @group Shrine effects
 */
export interface ShrineEffectQuestion {
  /** What is to be chosen, in words. */
  readonly about: string;
  /** The only answers allowed. Without them any text will do. */
  readonly options?: readonly string[] | undefined;
  /** The effect cannot be taken again with another answer. */
  readonly once?: boolean | undefined;
}

/**
 * An effect that a shrine can be built with: a row of the catalogue, or homebrew of the same shape.
 *
 * @group Shrine effects
 */
export interface ShrineEffect {
  /** Names the effect in events. Homebrew needs one of its own. */
  readonly id: string;
  /** What players call it. */
  readonly name: string;
  /** What it adds to a shrine's level. */
  readonly level: number;
  /** What it does, in words. */
  readonly description?: string | undefined;
  /** The choice that it leaves to the builders. */
  readonly asks?: ShrineEffectQuestion | undefined;
  /** What it does, as data. */
  readonly mechanics: readonly ShrineMechanic[];
}

export const CHOICE = '$choice';
