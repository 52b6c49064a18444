export const libraryApi = {};

export function registerLibrary(): void {}
