import { WORKLOADS } from "@corner-suite/benchmarks/workloads";
import { RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { html, nothing, type TemplateResult } from "lit";
import { FIELD_NAMES, type FieldErrors, type FieldName, type Fields, ignoredFields, OFFERED } from "../fields.ts";

const LABELS: Readonly<Record<FieldName, string>> = {
  workload: "Workload",
  rules: "Rules",
  piles: "Piles",
  from: "First deal",
  deals: "Deals",
  workers: "Workers",
};

type Options = readonly (readonly [value: string, label: string])[];

const OPTIONS: Partial<Record<FieldName, Options>> = {
  workload: OFFERED.map((name) => [name, WORKLOADS[name].title]),
  rules: RULE_SET_NAMES.map((name) => [name, name]),
};

interface Field {
  readonly name: FieldName;
  readonly value: string;
  readonly placeholder: string;
  readonly error: string | undefined;
  readonly disabled: boolean;
}

export function fieldsView(fields: Fields, defaults: Fields, errors: FieldErrors, isLocked: boolean): TemplateResult[] {
  const ignored = ignoredFields(fields);
  return FIELD_NAMES.map((name) =>
    fieldView({
      name,
      value: (ignored.includes(name) ? defaults : fields)[name],
      placeholder: defaults[name] || "automatic",
      error: errors[name],
      disabled: isLocked || ignored.includes(name),
    }),
  );
}

function fieldView(field: Field): TemplateResult {
  const { name, error } = field;
  const options = OPTIONS[name];
  return html`
    <div class="field field-${name}">
      <label for=${name}>${LABELS[name]}</label>
      ${options ? selectView(field, options) : inputView(field)}
      <p class="error" id="${name}-error" aria-live="polite">${error ?? nothing}</p>
    </div>
  `;
}

function inputView({ name, value, placeholder, error, disabled }: Field): TemplateResult {
  return html`<input id=${name} name=${name} inputmode="numeric" autocomplete="off" .value=${value}
    placeholder=${placeholder} ?disabled=${disabled} aria-invalid=${error !== undefined} aria-describedby="${name}-error">`;
}

function selectView({ name, value, error, disabled }: Field, options: Options): TemplateResult {
  // A wrong name from the address stays in view, beside its message.
  const shown: Options = options.some(([option]) => option === value) ? options : [...options, [value, value]];
  return html`<select id=${name} name=${name} ?disabled=${disabled} aria-invalid=${error !== undefined}
    aria-describedby="${name}-error">
    ${shown.map(([option, label]) => html`<option value=${option} .selected=${option === value}>${label}</option>`)}
  </select>`;
}
