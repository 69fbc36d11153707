export function saveToFile(title: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'table'
  }.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
