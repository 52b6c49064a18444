/* global Actor, CONFIG, Hooks, foundry, game */
const { apps, handlebars, sheets } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

const number = (initial) => new NumberField({ required: true, nullable: false, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { health: new SchemaField({ value: number(10), max: number(10) }), notes: new HTMLField() };
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class Mud extends foundry.data.regionBehaviors.RegionBehaviorType {
  static defineSchema() {
    return { depth: new NumberField({ initial: 1, label: "Depth" }) };
  }
}

class HeroSheet extends sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = {
    form: { submitOnChange: true },
    window: { resizable: true },
    actions: {
      heal() {
        return this.actor.update({ "system.health.value": this.actor.system.health.value + 1 });
      },
    },
  };

  _renderHTML(context) {
    return handlebars.renderTemplate("systems/demo/hero.hbs", context);
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.RegionBehavior.dataModels.mud = Mud;
  apps.DocumentSheetConfig.registerSheet(Actor, "demo", HeroSheet, { makeDefault: true });
  game.settings.register("demo", "lives", { name: "Lives", scope: "world", config: true, type: Number, default: 3 });
});

Hooks.on("getChatMessageContextOptions", (_log, entries) => {
  const onClick = (_event, item) => game.messages.get(item.dataset.messageId).update({ flavor: "Starred" });
  entries.push({ label: "Star", icon: "fa-solid fa-star", onClick });
});

Hooks.on("renderSceneConfig", (_sheet, root) => {
  const field = '<input name="flags.demo.weather" aria-label="Weather">';
  root.querySelector(".tab[data-tab=basics]").insertAdjacentHTML("beforeend", field);
});
