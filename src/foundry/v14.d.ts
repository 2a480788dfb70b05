// The pinned Foundry types describe v13. This file adds what the module uses of v14, and what it adds to Foundry.
import type { ApplicationEvent, CardEvent, RemovalEvent } from './core/base/index.ts';
import type { PackRegistration } from './core/registry/index.ts';

declare global {
  interface RequiredModules {
    'ocf-sheets': true;
  }

  /** Features run from `init` on, and wait for `ready` before they touch what needs it. */
  interface AssumeHookRan {
    ready: never;
  }

  /** One step of `modifyBatch`. Further keys are the operation's options. */
  interface BatchOperation {
    action: 'create' | 'update' | 'delete';
    documentName: string;
    parent?: foundry.abstract.Document.Any | null;
    data?: object[];
    updates?: object[];
    ids?: string[];
    [option: string]: unknown;
  }

  /** A token, with what the pinned types lack. */
  type TokenV14 = Token & { readonly isDragged: boolean };

  /** A token's document, which in v14 keeps the numbers of its bars. */
  type TokenDocumentV14 = TokenDocument &
    Record<'bar1' | 'bar2', { value?: number; max?: number }> & {
      /** Whether it has an actor of its own that has not been built yet. */
      readonly isLazyDelta: boolean;
      _prepareBars(): void;
    };

  /** A scene with its levels. One that has no floor has `null`, or minus infinity, as its bottom. */
  type SceneV14 = Scene & {
    readonly levels: Collection<{ id: string; isView: boolean; elevation: { bottom: number | null } }>;
  };

  /** What the pinned types lack of the Token HUD. */
  interface TokenHudV14 {
    bind(token: Token): Promise<void>;
  }

  /** The options of `Combat#rollInitiative`, with what v14 adds. */
  type InitiativeOptionsV14 = Combat.InitiativeOptions & { messageMode?: string };

  /** What v14 adds to the statics of `ChatMessage`. */
  interface ChatMessageV14 {
    applyMode(data: object, mode?: string): object;
  }

  /** The classes and functions that v14 adds to the `foundry` namespace. */
  interface FoundryV14 {
    documents: { modifyBatch(operations: BatchOperation[]): Promise<unknown[][]> };
    data: {
      ActiveEffectTypeDataModel: typeof foundry.abstract.TypeDataModel;
      operators: { ForcedDeletion: new () => object; ForcedReplacement: { get(value: unknown): unknown } };
    };
  }
}

declare module '@league-of-foundry-developers/foundry-vtt-types/configuration' {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | undefined, context: { user: User }) => void;
      getChatMessageContextOptions: (log: unknown, entries: unknown[]) => void;
      'ocf-sheets.preApply': (event: ApplicationEvent) => boolean | undefined;
      'ocf-sheets.apply': (event: ApplicationEvent) => void;
      'ocf-sheets.preRemove': (event: RemovalEvent) => boolean | undefined;
      'ocf-sheets.remove': (event: RemovalEvent) => void;
      'ocf-sheets.preApplyCard': (event: CardEvent) => boolean | undefined;
      'ocf-sheets.applyCard': (event: CardEvent) => void;
      'ocf-sheets.registerPacks': (register: (pack: PackRegistration) => void) => void;
    }
  }
}
