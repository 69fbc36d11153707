/** Gives each TypeScript example a `LiveExample`, and has its types looked up. */
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as rules from 'hallowed-rules';
import ts from 'typescript';
import type { MarkdownRenderer } from 'vitepress';
import { regionsOf } from '../../../scripts/docs/regions';
import { MODULES } from '../runner/job';
import type { Setting } from '../runner/setting';
import { withHoverTypes } from './hover-types';

const importsOf = (code: string): string[] =>
  ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);

/** An example in a doc comment leaves out its imports. The two types are those that its test gives it. */
export function withImports(code: string): string {
  if (importsOf(code).includes('hallowed-rules')) return code;
  const words = new Set(code.match(/(?<![\w.'-])\w+(?![\w:'-])/g));
  const declared = new Set(code.match(/(?<=\b(?:const|let|function) (?:\{[^=]*)?)\w+/g));
  const isUsed = (name: string): boolean => words.has(name) && !declared.has(name);
  const types = ['Dice', 'Move'].filter(isUsed).map((name) => `type ${name}`);
  const names = [...Object.keys(rules).filter(isUsed), ...types];
  return names.length > 0
    ? `import { ${names.join(', ')} } from 'hallowed-rules';\n\n${code}`
    : code;
}

/** `null` for a program that needs other packages. `target` is the file that the block is a copy of. */
function settingOf(code: string, page: string, target = ''): Setting | null {
  const [file, region] = target.split('#');
  const path = file ? resolve(dirname(page), file) : page;
  const whole = file ? readFileSync(path, 'utf8') : code;
  const others = importsOf(whole).filter((name) => !MODULES.some((own) => own === name));
  if (!others.every((name) => /^\..*\.json$/.test(name))) return null;
  const json = others.map((name) => [name, readFileSync(resolve(dirname(path), name), 'utf8')]);
  return {
    ...(json.length > 0 && { json: Object.fromEntries(json) }),
    ...(file && region && { within: { file, region, parts: regionsOf(whole) } }),
  };
}

function codeBefore({ within }: Setting): string {
  if (!within) return '';
  const place = within.parts.findIndex(({ region }) => region === within.region);
  return within.parts
    .slice(0, place)
    .map(({ code }) => code)
    .join('');
}

export function liveExamples(markdown: MarkdownRenderer): void {
  const { fence } = markdown.renderer.rules;
  if (!fence) throw new Error('VitePress has no rule for fences.');

  markdown.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const render = (): string => fence(tokens, index, options, env, renderer);
    const token = tokens[index];
    const [, language, target] = /^(\w+)(?: file=(\S+))?$/.exec(token?.info ?? '') ?? [];
    if (!token || !language) return render();
    token.info = language;
    // The search index wants the text alone.
    if (env.isForSearch) return `<pre>${markdown.utils.escapeHtml(token.content)}</pre>`;
    if (language !== 'ts' || env.frontmatter?.examples === false) return render();

    if (String(env.relativePath).startsWith('reference/')) {
      // Other blocks there are signatures.
      const heading = tokens.findLastIndex(({ type }, at) => at < index && type === 'heading_open');
      if (!/^Examples?$/.test(tokens[heading + 1]?.content ?? '')) return render();
      token.content = withImports(token.content);
    }

    const setting = settingOf(token.content, env.path, target);
    if (!setting) return render();
    const prop = markdown.utils.escapeHtml(JSON.stringify(setting));
    const block = withHoverTypes(codeBefore(setting), render);
    // In a slot, Vue would compile each token of the block to code. Beside it, the block stays one string.
    return `<div class="example">${block}<LiveExample :setting="${prop}" /></div>\n`;
  };
}
