import type { MarkdownRenderer } from 'vitepress';

/** The changelog's links start from the repository's root. One to a file that is no page becomes its text. */
export function changelogLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('block', 'changelog-links', (state) => {
    if (state.env?.relativePath !== 'project/changelog.md') return;
    state.src = state.src
      .replace('# hallowed-rules', '# Changelog')
      .replace(/\[([^\]]+)\]\((?!https?:|#|docs\/)[^)]+\)/g, '$1')
      .replaceAll('](docs/', '](/');
  });
}
