import { metric, summaryChoices } from './settings.ts';

/** Registers the settings that shape every view. */
export function init(): void {
  metric.register();
  summaryChoices.register();
}
