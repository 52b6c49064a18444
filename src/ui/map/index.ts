export const mapApi = {};

export function registerMap(): void {}
