export {};

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'offers/tray': { lines: (AskLine | OfferLine)[] };
  }
}

/** A roll that a chat card asks of a character, such as a save. */
interface AskLine {
  /** The chat message's ID. */
  card: string | null;
  /** The character's UUID. */
  asked: string;
  name: string;
  label: string;
}

/** Something that the rules let a character do now. */
interface OfferLine {
  actor: string;
  offer: string;
  name: string;
  label: string;
  turnAction: string | undefined;
  mayDismiss: boolean;
  mayPutOff: boolean;
  isLastChance: boolean;
}
