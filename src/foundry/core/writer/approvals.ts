import { Refusal } from '../base/index.ts';
import { dataAround, listenForClicks } from '../ui/clicks.ts';
import { Panel } from '../ui/panel.ts';
import type { Part } from '../ui/parts.ts';

const ANSWER_MS = 60_000;

interface Question {
  text: string;
  /**
   * A running number. A click answers only the questions that had been drawn by then, and not one that has just
   * arrived.
   */
  number: number;
  answer(refusal?: string): void;
}

const waiting = new Set<Question>();
let askedSoFar = 0;

function answerShown(button: HTMLElement, refusal?: string): void {
  const text = dataAround(button, 'question');
  const lastShown = Number(dataAround(button, 'last'));
  for (const question of waiting)
    if (question.number <= lastShown && (!text || question.text === text)) question.answer(refusal);
}

/** The one window that lists all that players are waiting for. Requests that read alike share a line. */
class Approvals extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-approvals',
    tag: 'dialog',
    window: { title: 'OCF.Writer.AskTitle', resizable: false },
    position: { width: 460 },
  };

  protected describe(): Part {
    const counts = new Map<string, number>();
    for (const { text } of waiting) counts.set(text, (counts.get(text) ?? 0) + 1);
    const lines = [...counts].map(([text, count]) => ({ text, times: count > 1 ? count : undefined }));
    const total = waiting.size > 1 ? waiting.size : undefined;
    return { id: 'approvals', template: 'writer/approvals', context: { lines, total, last: askedSoFar } };
  }

  protected listen(content: HTMLElement): void {
    // `show()` would take the keyboard from a GM who is typing, and their next Enter would answer.
    this.element.toggleAttribute('open', true);
    listenForClicks(content, undefined, {
      allow: (_, button) => answerShown(button),
      decline: (_, button) => answerShown(button, 'OCF.Writer.Declined'),
    });
  }

  protected override _onClose(options: object): void {
    if ('isEmpty' in options) return;
    for (const question of waiting) question.answer('OCF.Writer.Declined');
  }
}

let list: Approvals | undefined;

const refresh = foundry.utils.debounce(() => {
  list ??= new Approvals();
  const closing: object = { isEmpty: true, animate: false };
  void (waiting.size > 0 ? list.render({ force: true }) : list.close(closing));
}, 0);

/** Asks the GM whether a player's request may go on. Rejects if they decline, or do not answer in time. */
export function askGM(text: string, withdrawn: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const question: Question = {
      text,
      number: ++askedSoFar,
      answer(refusal) {
        if (!waiting.delete(question)) return;
        refresh();
        if (refusal) reject(new Refusal(refusal));
        else resolve();
      },
    };
    waiting.add(question);
    const giveUp = () => question.answer('OCF.Writer.NoAnswer');
    setTimeout(giveUp, ANSWER_MS);
    withdrawn.addEventListener('abort', giveUp);
    if (withdrawn.aborted) giveUp();
    refresh();
  });
}
