import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkTemplates } from '../../scripts/templates/check.ts';
import { scratchFolder } from '../support/scratch.ts';

const CORE = `
export interface TemplateContexts {
  'ui/price': { coins: number; unit?: string };
}
export type PartialName = 'ui/price';`;

const FEATURE = `
export {};
declare module './core.ts' {
  interface TemplateContexts {
    'shop/stall': Stall;
  }
}
interface Stall {
  owner: { name: string } | undefined;
  wares: ({ kind: 'tool'; coins: number } | { kind: 'gift'; from: string })[];
  fee: { coins: number } | false;
}`;

/** It reads every field of `Stall`. */
const STALL = '{{owner.name}} {{#each wares}}{{kind}} {{coins}} {{from}}{{/each}} {{fee.coins}}';

/** What the check says of a small project in which some files are replaced, without the folder of each place. */
function problemsWith(files: Record<string, string>): string[] {
  const folder = scratchFolder({
    'core.ts': CORE,
    'feature.ts': FEATURE,
    'templates/ui/price.hbs': '{{coins}} {{unit}}',
    'templates/shop/stall.hbs': STALL,
    ...files,
  });
  return checkTemplates({
    templates: join(folder, 'templates'),
    contexts: [join(folder, 'core.ts'), join(folder, 'feature.ts')],
    partials: join(folder, 'core.ts'),
  }).map((problem) => problem.replace(/^[^:]*[\\/]/, ''));
}

const problemsInLines = (lines: string[]) =>
  problemsWith({ 'templates/shop/stall.hbs': [...lines, STALL].join('\n') });

describe('the check of templates against their context types', () => {
  it('accepts each way to reach a field', () => {
    expect(
      problemsInLines([
        '{{#with owner}}{{name}} {{this.name}} {{../wares.length}}{{else}}{{wares.length}}{{/with}}',
        '{{#each wares}}{{#if @first}}{{@index}} {{../owner.name}} {{@root.owner.name}}{{/if}}{{/each}}',
        '{{#each wares as |ware at|}}{{#with ../owner}}{{ware.kind}} {{at}}{{/with}}{{/each}}',
        '{{#each wares}}{{#if (eq kind "gift")}}{{localize "Gift" name=from}}{{/if}}{{/each}}',
        '{{#if fee}}{{> ocf-price fee unit="gp"}}{{/if}} {{> ocf-price coins=wares.length}}',
      ]),
    ).toEqual([]);
  });

  it('names the line of each mistake', () => {
    const mistakes: [line: string, problem: string][] = [
      ['{{ownr}}', '"ownr": there is no field "ownr".'],
      ['{{{owner.nme}}}', '"owner.nme": there is no field "nme".'],
      ['{{#if ownr}}{{/if}}', '"ownr": there is no field "ownr".'],
      ['{{#if fee}}{{else if ownr}}{{/if}}', '"ownr": there is no field "ownr".'],
      ['{{#with owner}}{{else}}{{name}}{{/with}}', '"name": there is no field "name".'],
      ['{{#each wares}}{{owner.name}}{{/each}}', '"owner.name": there is no field "owner".'],
      ['{{#each wares}}{{../kind}}{{/each}}', '"../kind": there is no field "kind".'],
      ['{{#each wares}}{{@root.kind}}{{/each}}', '"@root.kind": there is no field "kind".'],
      ['{{#each wares as |ware|}}{{ware.knd}}{{/each}}', '"ware.knd": there is no field "knd".'],
      ['{{#if fee}}{{../owner.name}}{{/if}}', '"../owner.name" refers to nothing here.'],
      ['{{@index}}', '"@index" refers to nothing here.'],
      ['{{#each owner}}{{/each}}', '#each is given something that is not a list.'],
      ['{{owner}}', '"owner" is an object, and cannot be printed.'],
      ['{{localize "Key" name=ownr}}', '"ownr": there is no field "ownr".'],
      ['{{#if (or fee fee (not ownr))}}{{/if}}', '"ownr": there is no field "ownr".'],
      ['{{#each wares}}{{eq kind "gif"}}{{/each}}', 'What is compared is never "gif".'],
      ['{{localise "Key"}}', 'The check does not know the helper "localise".'],
      ['{{#owner}}{{/owner}}', 'The check does not know the block "owner".'],
      ['{{checked}}', '"checked" calls the helper of that name. Write "this.checked".'],
      ['{{> ocf-prize fee}}', 'There is no partial "ocf-prize".'],
      ['{{> ocf-stall}}', 'There is no partial "ocf-stall".'],
      ['{{> ocf-price owner}}', 'ocf-price needs "coins", which is missing or of another type.'],
      ['{{> ocf-price coins=owner.name}}', 'ocf-price needs "coins", which is missing or of another type.'],
      [
        '{{#each wares}}{{> ocf-price}}{{/each}}',
        'ocf-price needs "coins", which is missing or of another type.',
      ],
      ['{{> ocf-price fee units="gp"}}', 'ocf-price takes no "units".'],
    ];
    expect(problemsInLines(mistakes.map(([line]) => line))).toEqual(
      mistakes.map(([, problem], at) => `stall.hbs:${at + 1}: ${problem}`),
    );
  });

  it('reads a partial with its own type, and finds the field that a misspelling leaves unread', () => {
    expect(problemsWith({ 'templates/ui/price.hbs': '{{coins}} {{unt}} {{@root.coins}}' })).toEqual([
      'price.hbs:1: "unt": there is no field "unt".',
      'price.hbs:1: "@root.coins" refers to nothing here.',
      'core.ts:3: No template reads "unit".',
    ]);
  });

  it('wants a type for each template, and a template for each type', () => {
    const feature = FEATURE.replace("'shop/stall': Stall;", "$& 'shop/gone': {};");
    expect(problemsWith({ 'feature.ts': feature, 'templates/shop/new.hbs': '<p></p>' })).toEqual([
      'gone.hbs: It has a context type, but does not exist.',
      "new.hbs: Declare 'shop/new' in a template-contexts.ts.",
    ]);
  });
});
