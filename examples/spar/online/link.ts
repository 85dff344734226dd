// The page's own address is the link to a room: `#room=NAME`. `?relay=ws://HOST` names a relay elsewhere.

export function roomInLink(): string | undefined {
  return /^#room=([\w-]+)$/.exec(location.hash)?.[1];
}

export function putRoomInLink(name: string | undefined): void {
  history.replaceState(null, '', name ? `#room=${name}` : location.pathname + location.search);
}

/** The name is all that keeps strangers out, so it must not be one that they can guess. */
export function newRoomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function addressOf(room: string): string {
  const given = new URLSearchParams(location.search).get('relay') ?? '';
  const relay = new URL(/^wss?:/.test(given) && URL.canParse(given) ? given : location.origin.replace('http', 'ws'));
  return `${relay.origin}/relay/v1/${room}`;
}
