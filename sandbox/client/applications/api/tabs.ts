import type { Data } from "../../../shared/utils.ts";
import type { TabsConfiguration } from "./options.ts";

export function describeTabs(group: string, config: TabsConfiguration, activeId: string | null): Record<string, Data> {
  const tabs = config.tabs.map((tab): [string, Data] => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix && `${config.labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(tabs);
}

/** Foundry looks for a tab's link inside an element of class `tabs`, and marks only buttons, with `aria-pressed`. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has the group "${group}" and the tab "${tab}".`);
  }
  for (const link of links) {
    const active = link.classList.toggle("active", link.dataset.tab === tab);
    if (link.tagName === "BUTTON") link.ariaPressed = String(active);
  }
  for (const panel of content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)) {
    panel.classList.toggle("active", panel.dataset.tab === tab);
  }
}
