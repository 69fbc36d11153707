import { expect, it } from 'vitest';
import { figuresNeeded } from '../../../src';
import { expectError } from '../../support/expect';
import { homebrew } from '../../support/shrines';

it('a shrine needs what any one mechanic of any one effect needs', () => {
  const storm = homebrew(
    { kind: 'modifier', reach: 'area', stat: 'light' },
    { kind: 'strike', spell: 'bolt', bonus: 1 },
  );
  expect(figuresNeeded({ effects: ['blight', 'poisonous-fog', storm, 'unlife'] })).toEqual({
    dc: true,
    bolt: true,
    brings: ['zombie', 'undead'],
  });
  expect(figuresNeeded({ effects: ['blight', 'summoning'] })).toEqual({
    dc: false,
    bolt: false,
    brings: [],
  });
});

it('an unknown effect is an error', () => {
  expectError(() => figuresNeeded({ effects: ['feer'] }), 'unknown-id', 'input.effects[0]');
});
