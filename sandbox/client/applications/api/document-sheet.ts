import { CONST } from "../../../shared/constants.ts";
import { type Data, expandObject, mergeObject } from "../../../shared/utils.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { game } from "../../game.ts";
import { pickImage } from "../apps/pick-image.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { labelText, words } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, HeaderControl, RenderOptions } from "./options.ts";

export function typeLabel(documentName: string, type?: string): string {
  const key = `TYPES.${documentName}.${type}`;
  return type && game.i18n.has(key) ? labelText(key) : labelText(`DOCUMENT.${documentName}`);
}

export class DocumentSheetV2<Subject extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: DocumentSheetV2.#onEditImage },
    form: { handler: DocumentSheetV2.#onSubmit },
  };

  get document(): Subject {
    return this.options.document as Subject;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${typeLabel(documentName, type)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  protected override _initializeApplicationOptions(options: Data): Configuration {
    const uniqueId = `${this.constructor.name}-${(options.document as ClientDocument).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  protected override _getHeaderControls(): HeaderControl[] {
    const allowed = ({ ownership = CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE }: HeaderControl): boolean =>
      this.document.testUserPermission(game.user, ownership);
    return super._getHeaderControls().filter(allowed);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  protected override _canRender(): undefined {
    if (!this.isVisible) throw new Error(words("NoPermissionToView"));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are form elements too, so a tab that is a button stops working for an observer. */
  protected _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!control.closest(".window-header")) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, more?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (more) mergeObject(changes, more);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options?: Data,
  ): Promise<Data> {
    return { updated: await this.document.update(changes, options) };
  }

  static async #onSubmit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    const changes = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
    await this._processSubmitData(event, form, changes, options);
  }

  static async #onEditImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const path = await pickImage(target.getAttribute("src") ?? "");
    if (!path) return;
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}
