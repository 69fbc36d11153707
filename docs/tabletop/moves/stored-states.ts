import { loadAdventurer, loadShrine, loadSoul, type LoadRefusal, type Move } from 'hallowed-rules';
import * as v from 'valibot';
import type { Action } from './action';

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ type: v.picklist(['shrine', 'adventurer', 'soul']) }),
);

function moveFor(data: v.InferOutput<typeof storedSchema>): Move | LoadRefusal {
  const loaded = { shrine: loadShrine, adventurer: loadAdventurer, soul: loadSoul }[data.type](
    data,
  );
  if (loaded.kind === 'refused') return loaded;
  if ('shrine' in loaded) return { kind: 'import-shrine', state: loaded.shrine };
  return 'soul' in loaded
    ? { kind: 'import-soul', state: loaded.soul }
    : { kind: 'import-adventurer', state: loaded.adventurer };
}

export const BRING_IN: Action = {
  label: 'Bring in a stored state…',
  title: 'Bring in a shrine, an adventurer or a soul',
  verb: 'Bring it in',
  allowed: true,
  moves(ask) {
    const text = ask.text('state', 'Its JSON, as a program has stored it', {
      sort: 'lines',
      wide: true,
    });
    const parsed = v.safeParse(storedSchema, text);
    const move = parsed.success && moveFor(parsed.output);
    if (move && move.kind !== 'refused') return [move];
    ask.complain(
      'state',
      move ? move.message : 'Paste the JSON of one shrine, adventurer or soul.',
    );
    return [];
  },
};
