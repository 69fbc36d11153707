/** Compiled and never run. Each `@ts-expect-error` fails the test if its line does compile. */
import * as rules from 'hallowed-rules';
import { expectTypeOf } from 'vitest';

declare const shrine: rules.Shrine;
declare const adventurer: rules.Adventurer;
declare const soul: rules.Soul;
declare const dice: rules.Dice;

export function onStatus(): number | null {
  switch (shrine.status) {
    case 'active':
      expectTypeOf(shrine.damage).toEqualTypeOf<number>();
      return shrine.damage;
    case 'inactive':
    case 'destroyed':
      expectTypeOf(shrine.damage).toEqualTypeOf<null>();
      return null;
    default:
      return shrine satisfies never;
  }
}

export function onKind(): number {
  const result = rules.stirCurse(adventurer, { curse: 'wolf', source: 'being' }, dice);
  switch (result.kind) {
    case 'spread':
      return result.slot;
    case 'needs-slot':
      return result.slots.length;
    case 'held':
    case 'lost':
      // @ts-expect-error Only a Spread has a slot.
      return result.slot;
    case 'refused':
      expectTypeOf(result.code).toEqualTypeOf<
        'adventurer-lost' | 'spread-waiting' | 'curse-not-borne'
      >();
      return 0;
    default:
      return result satisfies never;
  }
}

export function missingCase(): void {
  const result = rules.attemptResurrection(soul, { performer: { id: 'ada' } }, dice);
  if (result.kind === 'resurrected') expectTypeOf(result.exhaustion).toBeNumber();
  // @ts-expect-error 'failed' is not handled.
  else if (result.kind !== 'refused') void (result satisfies never);
}

export function onRite(): void {
  const result = rules.performRite(adventurer, { curse: 'wolf', succeeded: true });
  if (result.kind === 'cleared' || result.kind === 'broken' || result.kind === 'failed') return;
  expectTypeOf(result.kind).toEqualTypeOf<'refused'>();
}

if (adventurer.status === 'lost') expectTypeOf(adventurer.lostTo).toBeString();

const hit = rules.applyDamage(shrine, { type: 'lethal', amount: 1 });
if (hit.kind === 'deactivated') expectTypeOf(hit.shrine.status).toEqualTypeOf<'inactive'>();
expectTypeOf(rules.unwrap(hit).kind).toEqualTypeOf<'damaged' | 'deactivated'>();

const built = rules.createShrine({
  id: 's',
  effects: ['fear', 'typed by a user'],
  creator: { id: 'ada', training: 1 },
});
if (built.kind === 'refused' && built.code === 'insufficient-training')
  expectTypeOf(built.required).toBeNumber();

expectTypeOf(rules.odds((using) => rules.roll('d6', using).total > 3)).toEqualTypeOf<
  rules.Odds<boolean>
>();

if (built.kind === 'refused' && built.code === 'no-effects')
  expectTypeOf(built.facts?.shrine).toEqualTypeOf<string | undefined>();

export const sparse: rules.Check = { roll: '1d20', dc: 10, total: undefined, advantage: undefined };
rules.createSoul({ id: 'cy', failedAttempts: undefined }, { baseDC: undefined });

// @ts-expect-error The variants of a Check exclude each other.
export const both: rules.Check = { passed: true, total: 3, dc: 1 };
// @ts-expect-error State is read-only.
adventurer.slots.length = 0;
