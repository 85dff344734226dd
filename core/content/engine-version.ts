/** This release. A test keeps it equal to the package's version. */
export const ENGINE_VERSION = '0.2.0';

/** Every release loads the packs of those before it, so a manifest's `engine` range need admit only one of these. */
export const RELEASES: readonly string[] = ['0.1.0', ENGINE_VERSION];
