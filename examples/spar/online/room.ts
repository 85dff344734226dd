// A room on the relay, as a WebSocket. docs/netplay.md has the protocol.

export interface Roster {
  readonly seat: number;
  /** By seat: a number for each member, or null for a free seat. */
  readonly members: readonly (number | null)[];
}

export interface RoomListener {
  onRoster(roster: Roster): void;
  onMessage(bytes: Uint8Array, seat: number): void;
  /** The reason is empty unless the relay gave one. */
  onClose(reason: string): void;
}

export interface Room {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  /** Resolves once the seat is free. The listener hears no more. */
  leave(): Promise<void>;
}

export function joinRoom(url: string, listener: RoomListener): Room {
  const socket = new WebSocket(url);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    if (typeof data === 'string') return listener.onRoster(JSON.parse(data));
    const bytes = new Uint8Array(data);
    listener.onMessage(bytes.subarray(1), bytes[0]!);
  };
  socket.onclose = ({ reason }) => listener.onClose(reason);
  const closed = new Promise<void>((resolve) => socket.addEventListener('close', () => resolve()));
  return {
    send: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes),
    leave() {
      socket.onmessage = socket.onclose = null;
      socket.close();
      return closed;
    },
  };
}
