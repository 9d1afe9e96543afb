import type { ComponentChildren } from 'preact';
import { encode } from 'uqr';
import type { App } from '../app/app';
import { LinkBox } from '../ui/link_box';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

export function GameLink({ app, game, children }: { app: App; game: string; children?: ComponentChildren }) {
  const hash = app.context.library.call('write_link', { view: 'live', live: game });
  const url = location.origin + location.pathname + hash;
  return (
    <>
      <QrCode text={url} />
      {/^(localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname) && (
        <p class="caveat">
          This link works only on this computer. For others, serve with <code>--host 0.0.0.0</code> and open
          the address that it prints.
        </p>
      )}
      <LinkBox url={url} rows={2}>
        {children}
      </LinkBox>
    </>
  );
}
