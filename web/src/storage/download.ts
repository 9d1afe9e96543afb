const DOWNLOAD_LIFE_MS = 60_000;

export function download(name: string, extension: string, content: Blob) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/\W+/g, '-').replace(/-$/, '')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

export const today = () => new Date().toISOString().slice(0, 10);
