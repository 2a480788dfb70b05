import type { DocumentName } from '../../shared/index.ts';
import { strict } from '../core/strict.ts';
import type { ApplicationV2 } from './application.ts';

interface Registration {
  documentName: DocumentName;
  Sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];

/** The statics of Foundry's `DocumentSheetConfig`. */
export const DocumentSheetConfig = strict('DocumentSheetConfig', {
  registerSheet(
    { documentName }: { documentName: DocumentName },
    _scope: string,
    Sheet: typeof ApplicationV2,
    options: Pick<Registration, 'types' | 'makeDefault'> = {},
  ): void {
    registrations.push({ ...options, documentName, Sheet });
  },
});

/** The sheet for a type of document: the last default, else the last registered. */
export function sheetClassOf(name: DocumentName, type: unknown): typeof ApplicationV2 | undefined {
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === name && (!types || types.includes(String(type))),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
}
