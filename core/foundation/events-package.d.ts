declare module 'events/events.js' {
  const EventEmitter: new () => import('typed-emitter').default<Record<never, never>>;
  export default EventEmitter;
}
