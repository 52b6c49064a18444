import { iconPath } from "../../foundry/system.ts";
import { treatmentCard } from "../../play/combat/first-aid.ts";
import { mayObserve } from "../../play/ownership.ts";
import { nameOf } from "../../play/targets.ts";
import { registerCard } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { rollView } from "../kit/roll-view.ts";

registerCard(treatmentCard, {
  template: "combat/treatment-card",
  view(card) {
    const { name, healer, patient, chance, roll, working } = card.facts;
    return {
      title: name,
      subtitle: nameOf(patient),
      img: iconPath("healing"),
      roll: rollView(chance, roll, mayObserve(healer.actor) ? working : []),
      step: stepView(card, "treat"),
    };
  },
});
