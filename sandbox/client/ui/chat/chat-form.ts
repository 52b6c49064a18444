import type { Data } from "../../applications/document-types.ts";
import { element, iconButton } from "../../applications/dom.ts";
import { confirm, select } from "../../applications/form-fields.ts";
import { documentClass, labelText, page, words } from "../../applications/foundry.ts";
import { attempt, notifications } from "../../applications/notifications.ts";

const ROLL_COMMANDS: Record<string, string | null> = {
  r: null,
  roll: null,
  pr: "public",
  gmr: "gm",
  br: "blind",
  sr: "self",
};

function currentMode(): unknown {
  return page.game.settings.get("core", "messageMode");
}

/** Posts what the user typed, or returns the reason that it cannot. */
async function post(text: string): Promise<string | undefined> {
  const speaker = page.ChatMessage.getSpeaker();
  const [, command, formula = ""] = /^\/(\S*)\s*(.*)$/s.exec(text) ?? [];
  if (command === undefined) {
    const data: Data = { speaker, content: element("p", {}, text).innerHTML };
    page.ChatMessage.applyMode(data, currentMode());
    return void (await documentClass("ChatMessage").create(data));
  }
  if (!Object.hasOwn(ROLL_COMMANDS, command)) return "PRACTICE.Chat.BadCommand";
  if (!formula || !page.Roll.validate(formula)) return "PRACTICE.Chat.BadFormula";
  await new page.Roll(formula).toMessage({ speaker }, { messageMode: ROLL_COMMANDS[command] ?? currentMode() });
}

async function clearLog(): Promise<void> {
  if (!(await confirm(words("Chat.Clear")))) return;
  await documentClass("ChatMessage").deleteDocuments(page.game.messages.contents.map(({ id }) => id));
}

function modePicker(): HTMLElement {
  const modes = Object.entries(page.CONFIG.ChatMessage.modes).map(([id, { label }]): [string, string] => [
    id,
    labelText(label),
  ]);
  const onchange = (): unknown => page.game.settings.set("core", "messageMode", picker.value);
  const picker = select({ "aria-label": words("Chat.Mode"), onchange }, modes, currentMode());
  page.Hooks.on("clientSettingChanged", () => void (picker.value = currentMode() as string));
  return picker;
}

export function chatForm(): HTMLElement {
  const box = element("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": words("Chat.Message"),
    placeholder: words("Chat.Placeholder"),
  });
  const send = async (text: string): Promise<void> => {
    box.value = "";
    const refusal = await post(text);
    if (!refusal) return;
    box.value = text;
    notifications.error(refusal, { format: { text } });
  };
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (box.value.trim()) void attempt(() => send(box.value.trim()));
  });
  const clear = page.game.user.isGM && iconButton("trash", words("Chat.Clear"), { onclick: () => attempt(clearLog) });
  return element("div", { class: "chat-form" }, element("div", { id: "chat-controls" }, modePicker(), clear), box);
}
