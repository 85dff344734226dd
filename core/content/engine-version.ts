/** This release, which a manifest's `engine` range must admit. A test keeps it equal to the package's version. */
export const ENGINE_VERSION = '0.1.0';
