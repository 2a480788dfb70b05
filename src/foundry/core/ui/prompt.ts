import { messageOf, Refusal } from '../base/index.ts';
import { around } from './clicks.ts';
import { Panel } from './panel.ts';
import type { Part } from './parts.ts';
import type { Choice, TemplateContexts, TemplateName } from './template-contexts.ts';

/** The inside of a question's form: a template and its data. A button in it that has a `value` submits the form. */
export type FormBody = {
  [Name in TemplateName]: {
    template: Name;
    context: TemplateContexts[Name];
    /** Called after each input, for a body that changes as the user types. Returns the fields of `context` to replace. */
    redrawWith?(form: HTMLFormElement): Partial<TemplateContexts[Name]>;
  };
}[TemplateName];

/** The window around a form's body, and how the answer is read from it. */
export interface FormFrame<Answer> {
  title: string;
  /** The label of the submit button. Without it there is no such button, and the body must have its own. */
  confirm?: string;
  /** More buttons, such as Back. They submit the form even if required fields are empty. */
  extras?: Choice[];
  width?: number;
  /**
   * Reads the answer from the submitted form. `button` is the `value` of the button that was pressed.
   * Throw a `Refusal` to show its message and keep the form open.
   */
  read(form: HTMLFormElement, button: string): Answer | Promise<Answer>;
  /** Called when the form opens, and after each input. */
  onInput?(form: HTMLFormElement): void;
}

/** A form that asks the user for one answer. */
export type Question<Answer> = FormFrame<Answer> & FormBody;

class Prompt<Answer> extends Panel {
  static override DEFAULT_OPTIONS = { classes: ['ocf-prompt'], window: { resizable: false } };

  #problem = '';
  #busy = false;
  /** What `redrawWith` last returned. */
  #changed: object = {};

  constructor(
    private readonly question: Question<Answer>,
    private readonly settle: (answer?: Answer) => void,
  ) {
    super({ window: { title: question.title }, position: { width: question.width ?? 400 } });
  }

  protected describe(): Part {
    const { template, context, confirm, extras } = this.question;
    // The compiler forgets that the template and the context come from the same question.
    const body = { id: 'body', template, context: { ...context, ...this.#changed } } as Part;
    return {
      id: 'prompt',
      template: 'ui/prompt',
      context: { confirm, extras, problem: this.#problem },
      children: [body],
    };
  }

  protected listen(content: HTMLElement): void {
    const form = content.querySelector('form');
    if (!form) return;
    this.question.onInput?.(form);
    form.addEventListener('input', () => this.question.onInput?.(form));
    form.addEventListener('input', () => {
      if (!this.question.redrawWith) return;
      this.#changed = this.question.redrawWith(form);
      void this.render();
    });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#submit(form, event.submitter?.getAttribute('value') ?? '');
    });
    form.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && event.repeat && !around(event, 'textarea')) event.preventDefault();
      if (event.key !== 'Escape') return;
      // If Escape reached Foundry, it would close every window.
      event.stopPropagation();
      void this.close();
    });
  }

  async #submit(form: HTMLFormElement, button: string): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const answer = await this.question.read(form, button);
      this.settle(answer);
      await this.close({ animate: false });
    } catch (error) {
      this.#problem = messageOf(error);
      this.#busy = false;
      await this.render();
      if (!(error instanceof Refusal)) throw error;
    }
  }

  protected override async _onFirstRender(): Promise<void> {
    const first = ['[autofocus]', 'form :required', 'form :is(input, select, textarea, button)']
      .map((selector) => this.element.querySelector<HTMLElement>(selector))
      .find((found) => found !== null);
    first?.focus();
  }

  protected override _onClose(): void {
    this.settle();
  }
}

/** Opens a question in a window, and resolves to the answer, or to `undefined` if the user closes it. */
export function prompt<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
  return new Promise((resolve, reject) => {
    new Prompt(question, resolve).render({ force: true }).catch(reject);
  });
}

/** Asks the user to confirm something with a button named `label`. Closing the window means no. */
export async function confirm(title: string, text: string, label: string): Promise<boolean> {
  return (
    (await prompt({ title, template: 'ui/form', context: { text }, confirm: label, read: () => true })) ??
    false
  );
}
