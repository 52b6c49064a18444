import { skillName } from "../../data/actor/skills.ts";
import { currentMessageMode } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import { checkName } from "../../play/rolls/checks.ts";
import { partyMembers, type RequestOrder, rollTogether, askParty } from "../../play/rolls/party-roll.ts";
import { CHARACTERISTICS, MOST_TIMES, CHARACTERISTIC_ROLL } from "../../rules/core/characteristics.ts";
import { LANGUAGES, LANGUAGE_USES, languageSkillId } from "../../rules/core/languages.ts";
import { keysOf, isOneOf } from "../../rules/core/records.ts";
import { SKILLS } from "../../rules/core/skills.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import { type FormValues, openForm } from "../kit/form-window.ts";
import { type RollOptions, rollOptionFields } from "../kit/roll-options.ts";
import { targetChoices } from "../kit/target-choices.ts";

export interface RollSetUp {
  check?: string;
  modifier?: number;
  mode?: string;
  opposedBy?: string;
  /** The user's own actors, who roll at once. Left out, a GM asks the party. */
  actors?: readonly string[];
}

/** The system's skills and languages, and those that any of these actors has added. */
function checkChoices(actors: readonly Actor[]): Record<string, string> {
  const added = actors.flatMap(({ system }) =>
    Object.values(system.allSkills).filter(({ id }) => /^(speak|read|custom)-/.test(id)),
  );
  const languages = LANGUAGES.flatMap((key) => keysOf(LANGUAGE_USES).map((use) => languageSkillId(use, key)));
  const skills = [...[...Object.keys(SKILLS), ...languages].map((id) => ({ id, label: "" })), ...added];
  const named = skills.map((skill) => [skill.id, skillName(skill)] as const).sort(([, a], [, b]) => a.localeCompare(b));
  return { ...Object.fromEntries(named), ...namesIn("StatName", CHARACTERISTICS) };
}

function optionsIn({ modifier, mode }: FormValues): RollOptions {
  return { modifier: Number(modifier), mode: String(mode) };
}

export function openPartyDialog({
  check = "scan",
  modifier = 0,
  mode = currentMessageMode(),
  opposedBy = "",
  actors,
}: RollSetUp = {}): Promise<unknown> {
  const rollers = actors?.map((uuid) => ownedActor(uuid)) ?? partyMembers();
  const party = actors ? [] : rollers;
  const checks = { ...checkChoices(rollers), [check]: checkName(check, rollers) };
  const opposing = {
    ...(!actors && { "": t("Field.none") }),
    ...checks,
    ...(opposedBy && { [opposedBy]: checkName(opposedBy) }),
  };
  const opponents = { "": t("Party.targets"), ...(rollers[0] && targetChoices(rollers[0])) };
  const isMultiplied = (values: FormValues): boolean => isOneOf(CHARACTERISTICS, values.check);

  const fields = (values: FormValues): FieldView[] => [
    selectField("check", t("Party.check"), checks, String(values.check)),
    ...(isMultiplied(values)
      ? [
          {
            type: "number" as const,
            key: "times",
            label: t("Field.times"),
            value: values.times ?? null,
            min: 1,
            max: MOST_TIMES,
          },
        ]
      : []),
    selectField("opposedBy", t("Party.opposing"), opposing, String(values.opposedBy)),
    ...(values.opposedBy ? [selectField("opponent", t("Party.opponent"), opponents, String(values.opponent))] : []),
    ...rollOptionFields(optionsIn(values)),
    ...party.map(({ id, name }): FieldView => ({
      type: "checkbox",
      key: id ?? "",
      label: name,
      value: values[id ?? ""] ?? true,
    })),
  ];

  const start = { check, modifier, mode, opposedBy, opponent: "", times: CHARACTERISTIC_ROLL };
  return openForm(t(actors ? "Party.opposed" : "Party.ask"), start, fields, async (values) => {
    const order: RequestOrder = {
      ...optionsIn(values),
      ...(isMultiplied(values) && values.times !== CHARACTERISTIC_ROLL && { times: Number(values.times) }),
      ...(!!values.opposedBy && { opposedBy: String(values.opposedBy) }),
      ...(!!values.opponent && { targets: [String(values.opponent)] }),
    };
    const asked = party.filter(({ id }) => values[id ?? ""] !== false).map(({ uuid }) => uuid);
    const chosen = String(values.check);
    await (actors ? rollTogether(actors, chosen, order) : askParty(chosen, { ...order, actors: asked }));
  });
}
