import { javascriptLanguage } from '@codemirror/lang-javascript';
import { transform } from 'sucrase';
import type { Part } from '../../../scripts/docs/regions';
import { MUTE, SHOW } from './job';

/** Makes each statement that `// =>` follows print its value. */
function withValuesShown(script: string): string {
  let [result, done] = ['', 0];
  javascriptLanguage.parser.parse(script).iterate({
    enter({ name, node, from, to }) {
      const expression = name === 'ExpressionStatement' && node.firstChild;
      if (!expression || !/^\s*\/\/ =>/.test(script.slice(to))) return true;
      result += `${script.slice(done, from)}${SHOW}((${script.slice(from, expression.to)}));`;
      done = to;
      return false;
    },
  });
  return result + script.slice(done);
}

/** Throws a `SyntaxError` with the line and column. Types are dropped, and not checked. */
export function compile(program: string): string {
  const options = { disableESTransforms: true };
  return withValuesShown(
    transform(program, { ...options, transforms: ['typescript', 'imports'] }).code,
  );
}

/** A region runs in its file: the regions before it run in silence, and those after it not at all. */
export function programAround(parts: readonly Part[], own: string): string {
  const place = parts.findIndex(({ region }) => region === own);
  return parts
    .map(({ region, code }, index) => {
      if (region === undefined || index === place) return code;
      return index < place ? `${MUTE}(true);\n${code}\n;${MUTE}(false);` : '';
    })
    .join('\n');
}
