export { add, higher, lower, multiply, negate, subtract } from './arithmetic.ts';
export { checkFormula, type Expected } from './check.ts';
export { compareCodePoints } from './code-points.ts';
export { compileFormula, parseDice, sortedSet, typedValue } from './compile.ts';
export { literalTree, plainValue, type PlainValue } from './conversions.ts';
export {
  DICE_MODIFIER_TYPES,
  inApplicationOrder,
  stageOf,
  type Comparison,
  type DiceModifier,
  type DiceModifierType,
} from './dice/modifiers.ts';
export { printDice, printDiceSuffix } from './dice/notation.ts';
export {
  rollDice,
  rollTerm,
  type DiceFunction,
  type FaceRequest,
  type FaceSource,
  type RolledTerm,
} from './dice/roll.ts';
export { extremeTotal, type Face } from './dice/totals.ts';
export {
  addDice,
  Dice,
  diceCount,
  highestFace,
  isFaceOf,
  lowestFace,
  type DiceGroup,
  type DiceTerm,
  type Die,
  type Sides,
} from './dice/value.ts';
export {
  NO_CONTEXT,
  OWNER,
  type ActivatedReads,
  type CharacterReads,
  type CompiledFormula,
  type Environment,
  type Owner,
  type Roots,
} from './environment.ts';
export { FORMULA_ERROR_CODES, FormulaError, typeMismatch, type FormulaErrorCode } from './errors.ts';
export { rulesPackOf } from './functions/content.ts';
export { RESERVED_WORDS } from './lexer.ts';
export { FORMULA_LIMITS } from './limits.ts';
export {
  decimal,
  int,
  isInt,
  isNumeric,
  roundHalfAway,
  roundToSixPlaces,
  WholeDecimal,
  type Numeric,
} from './numbers.ts';
export { parseFormula, type FormulaSource } from './parser.ts';
export { printFormula } from './printer.ts';
export { readsOf, type FormulaReads } from './reads.ts';
export {
  NO_PACK,
  ROOT_NAMES,
  type FamilyKey,
  type FormulaField,
  type PackScope,
  type Place,
} from './scope.ts';
export {
  childrenOf,
  conjunctsOf,
  rewriteTree,
  someNode,
  type CallTree,
  type NameTree,
  type Tree,
} from './tree.ts';
export {
  ANY_LIST,
  closedObject,
  commonType,
  elementOf,
  formulaTypeOf,
  isAssignable,
  listOf,
  openObject,
  printType,
  STRING_LIST,
  type FieldType,
  type FormulaType,
  type ListType,
  type ObjectType,
} from './types.ts';
export {
  asBool,
  asDice,
  asInt,
  asList,
  asNumber,
  asString,
  compareValues,
  isList,
  isValueRecord,
  kindOf,
  valuesEqual,
  type Value,
  type ValueKind,
  type ValueRecord,
} from './values.ts';
export { metered, OutOfWork, spend } from './work.ts';
