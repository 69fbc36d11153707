/** The move that a command's options spell, still to be checked. */
export function moveFrom(
  kind: string,
  options: Readonly<Record<string, unknown>>,
): unknown {
  if (kind === 'move') return JSON.parse(String(options['json']));
  if (kind === 'pass-time') return { kind, span: options };
  if (kind === 'add-creature') {
    const {
      roll,
      dc,
      player = null,
      'by-hand': byHand = false,
      ...rest
    } = options;
    const checks = (roll ?? dc) === undefined ? [] : [{ check: { roll, dc } }];
    return { kind, ...rest, checks, meta: { player, byHand } };
  }
  if (kind === 'build-shrine') {
    const { id, creator, training, effect, choice } = options;
    const more = [options['effect-2'], options['effect-3']].filter(Boolean);
    return {
      kind,
      id,
      creator: { id: creator, training },
      effects: [{ id: effect, choice }, ...more],
    };
  }
  if (kind === 'make-adventurer') {
    const { bond, 'bond-2': second, ...rest } = options;
    const guides = [bond, second]
      .filter(Boolean)
      .map((name) => ({ kind: 'bond', name }));
    return { kind, ...rest, guides };
  }
  if (kind === 'stir-curse') {
    const { curse: id, compulsion, ...rest } = options;
    const curse = { id, name: id, compulsion, grants: { kind: 'bond' } };
    return { kind, ...rest, curse: compulsion ? curse : id };
  }
  const { attack, ...fields } = options;
  return { kind, ...fields, ...(attack === 'melee' && { melee: true }) };
}
