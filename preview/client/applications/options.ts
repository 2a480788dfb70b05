import { type Data, isData } from '../../shared/index.ts';
import type { FormDataExtended } from './form-data.ts';

/** Where a window is, and how large. */
export interface Position {
  top?: number;
  left?: number;
  width?: number | 'auto';
  height?: number | 'auto';
}

/** An entry of a window's header menu. */
export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  ownership?: 'OWNER' | 'OBSERVER' | 'LIMITED' | number;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

/** How a form is submitted. */
export interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

/** An application's options, once merged. */
export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

/** What one rendering is asked for. */
export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string };
  tab?: string | Record<string, string>;
}

/** A group of tabs. */
export interface TabsConfig {
  tabs: (Data & { id: string; label?: string; cssClass?: string })[];
  initial?: string;
  labelPrefix?: string;
}

/** The options of every application. */
export const BASE_OPTIONS = {
  id: 'app-{id}',
  classes: [],
  tag: 'div',
  window: {
    frame: true,
    positioned: true,
    title: '',
    icon: '',
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: 'section',
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: 'auto', height: 'auto' },
};

/** A subclass's options over its parent's: arrays are joined, objects merge, all else is replaced. */
export function mergeOptions(base: Data, added: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(added)) {
    const before = result[key];
    if (Array.isArray(value)) result[key] = [...(Array.isArray(before) ? before : []), ...value];
    else result[key] = isData(value) ? mergeOptions(isData(before) ? before : {}, value) : value;
  }
  return result;
}
