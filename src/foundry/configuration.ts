/* Tells foundry-vtt-types about this system. Data models and settings declare themselves where they are registered. */

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SystemNameConfig {
    name: "temples-and-runes";
  }
}

export {};
