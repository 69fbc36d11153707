import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';

/** In the site's own colours, so that both schemes suit it. */
const LOOKS = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--vp-c-brand-1)' },
      { tag: tags.string, color: 'var(--blessed)' },
      { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: 'var(--curse)' },
      { tag: tags.comment, color: 'var(--vp-c-text-2)' },
    ]),
  ),
  EditorView.theme({
    '&': { background: 'var(--vp-code-block-bg)', fontSize: '13px', wordSpacing: '0' },
    '&.cm-focused': { outline: '2px solid var(--vp-c-brand-1)' },
    '.cm-scroller': { fontFamily: 'var(--vp-font-family-mono)', lineHeight: '1.7' },
    '.cm-gutters, .cm-tooltip, .cm-panels': {
      background: 'var(--vp-c-bg-alt)',
      borderColor: 'var(--vp-c-divider)',
      color: 'var(--vp-c-text-2)',
    },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '.cm-selectionBackground': { background: 'var(--vp-c-divider) !important' },
    '.cm-cursor': { borderColor: 'var(--vp-c-text-1)' },
  }),
];

export function openEditor(
  parent: HTMLElement,
  code: string,
  onChange: (code: string) => void,
): EditorView {
  return new EditorView({
    parent,
    doc: code,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      LOOKS,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}
