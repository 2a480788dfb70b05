import { type Data, put } from '../../shared/index.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  if (control instanceof HTMLInputElement && control.type === 'checkbox') {
    return control.hasAttribute('value') ? (control.checked ? control.value : null) : control.checked;
  }
  const { value, type, dataset } = control;
  if (dataset.dtype === 'Boolean') return value === 'true';
  const isNumber = dataset.dtype === 'Number' || type === 'number' || type === 'range';
  if (isNumber) return value === '' ? null : Number(value);
  return value;
}

function groupValue(controls: Control[]): unknown {
  if (controls.every(({ type }) => type === 'radio')) {
    const chosen = controls.find((control) => control.matches(':checked'));
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length > 1 ? values : values[0];
}

/** A form's values by name, typed. Disabled and read-only fields are left out. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const byName = new Map<string, Control[]>();
    for (const control of form.querySelectorAll<Control>(
      ':is(input, select, textarea)[name]:not(:disabled, [readonly])',
    )) {
      byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of byName) put(this.object, name, groupValue(controls));
  }
}
