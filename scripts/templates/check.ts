import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { readTemplate } from './reading.ts';

/** Where the templates and their types are. */
export interface Project {
  /** The folder of the `.hbs` files. */
  templates: string;
  /** The files that declare context types. One of them exports `TemplateContexts`. */
  contexts: string[];
  /** The file that exports `PartialName`. */
  partials: string;
}

/** Foundry's types are left out: they take long to load, and no context holds a document. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts'],
  types: [],
};

/** The paths of the files in a folder and below it, from that folder, with forward slashes. */
export const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

function exportedType(checker: ts.TypeChecker, files: ts.SourceFile[], name: string): ts.Type {
  const [symbol] = files
    .flatMap((file) => checker.getSymbolAtLocation(file) ?? [])
    .flatMap((module) => checker.tryGetMemberInModuleExports(name, module) ?? []);
  if (!symbol) throw new Error(`No file exports the type ${name}.`);
  return checker.getDeclaredTypeOfSymbol(symbol);
}

function fieldsIn(node: ts.Node): ts.PropertySignature[] {
  const inside = node.getChildren().flatMap(fieldsIn);
  return ts.isPropertySignature(node) ? [node, ...inside] : inside;
}

function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** The fields of the context types: all that are written inside `TemplateContexts`, or in a type that it may name. */
function contextFieldsIn(file: ts.SourceFile): ts.PropertySignature[] {
  return file.statements
    .filter(
      (statement) => !ts.isTypeAliasDeclaration(statement) || statement.name.text !== 'TemplateWithContext',
    )
    .flatMap(fieldsIn)
    .filter(({ parent }) => !ts.isInterfaceDeclaration(parent) || parent.name.text !== 'TemplateContexts');
}

/** Compares every template with its declared context type, both ways. Returns a line for each mismatch. */
export function checkTemplates(project: Project): string[] {
  const program = ts.createProgram([...project.contexts, project.partials], OPTIONS);
  const checker = program.getTypeChecker();
  const sourcesOf = (paths: string[]) => paths.flatMap((path) => program.getSourceFile(path) ?? []);
  const declared = exportedType(checker, sourcesOf(project.contexts), 'TemplateContexts').getProperties();
  const types = new Map(declared.map((symbol) => [symbol.name, checker.getTypeOfSymbol(symbol)]));
  const partialName = exportedType(checker, sourcesOf([project.partials]), 'PartialName');
  const isPartial = (name: string) =>
    checker.isTypeAssignableTo(checker.getStringLiteralType(name), partialName);
  const partials = new Map(
    [...types].filter(([name]) => isPartial(name)).map(([name, type]) => [`ocf-${basename(name)}`, type]),
  );
  const names = filesUnder(project.templates).flatMap((path) => /^(.*)\.hbs$/.exec(path)?.[1] ?? []);
  const pathOf = (name: string) => relative('.', join(project.templates, `${name}.hbs`));
  const problems = new Set<string>();
  const read = new Set<ts.Node>();

  for (const name of types.keys())
    if (!names.includes(name)) problems.add(`${pathOf(name)}: It has a context type, but does not exist.`);
  for (const name of names) {
    const type = types.get(name);
    if (!type) problems.add(`${pathOf(name)}: Declare '${name}' in a template-contexts.ts.`);
    else
      readTemplate(readFileSync(pathOf(name), 'utf8'), type, {
        checker,
        partials,
        isPartial: isPartial(name),
        onRead: (field) => field.declarations?.forEach((node) => read.add(node)),
        onProblem: (line, message) => problems.add(`${pathOf(name)}:${line}: ${message}`),
      });
  }
  for (const field of sourcesOf(project.contexts).flatMap(contextFieldsIn))
    if (!read.has(field)) problems.add(`${placeOf(field)}: No template reads "${field.name.getText()}".`);
  return [...problems];
}
