import type { Data } from "../../../shared/utils.ts";
import { element, parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfiguration, RenderOptions } from "./options.ts";
import { recordPartState, restorePartState, type PartState } from "./part-state.ts";

interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

function partElement(appId: string, partId: string, part: Part, html: string): HTMLElement {
  const fragment = parseHTML(html);
  if (part.root) return element("div", {}, fragment);
  if (fragment.childElementCount !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const root = fragment.firstElementChild as HTMLElement;
  root.dataset.applicationPart = partId;
  if (part.id) root.id = `${appId}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    protected _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = partElement(this.id, id, part, html);
      }
      return rendered;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const placed = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
        this.#parts[id] = placed;
      }
    }

    protected _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      Object.assign(state, recordPartState(prior, this.#part(partId).scrollable ?? []));
    }

    protected _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      restorePartState(fresh, state);
    }

    protected _attachPartListeners(partId: string, root: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    protected override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no template part "${id}".`);
      return part;
    }
  };
}
