import { pickImage } from "./pick-image.ts";

interface PickerOptions {
  current?: string;
  callback?: (path: string) => unknown;
}

export class FilePicker {
  static implementation = FilePicker;

  readonly options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.options = options;
  }

  /** Resolves when the picker opens, not when the user has chosen. */
  browse(): Promise<this> {
    void pickImage(this.options.current ?? "").then((path) => path && this.options.callback?.(path));
    return Promise.resolve(this);
  }

  render(): Promise<this> {
    return this.browse();
  }
}
