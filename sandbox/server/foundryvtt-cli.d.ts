declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(source: string, destination: string, options: object): Promise<void>;
}
