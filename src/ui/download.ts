export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads the URL after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
