/** Arguments for every English message that takes any, made up from its parameters' types. */
import { readdirSync } from 'node:fs';
import seedrandom from 'seedrandom';
import ts from 'typescript';

const FOLDER = 'src/text/en';
const SEEDS = 16;
/** All take the plural, so a change between them shows only where the number itself is used. */
const NUMBERS = [2, 3, 37, 754_000];
/** Dates, because some texts must be, and any text may be. */
const TEXTS = ['2026-03-14', '2027-08-02'];

const files = readdirSync(FOLDER).map((file) => `${FOLDER}/${file}`);
const program = ts.createProgram(files, { strict: true, lib: ['lib.es2022.d.ts'], types: [] });
const checker = program.getTypeChecker();

/** `pick(path, options)` makes each choice. Lengths, and whether a number is 0 or 1, are grammar and not content. */
function make(type, path, pick) {
  if (path.split('.').length > 6) return undefined;
  if (type.isUnion()) {
    const member = pick(path, type.types);
    return make(member, `${path}|${type.types.indexOf(member)}`, pick);
  }
  if (type.isLiteral()) return type.value;
  if (type.flags & ts.TypeFlags.BooleanLiteral) return type === checker.getTrueType();
  if (type.flags & ts.TypeFlags.Number)
    return pick(`${path} grammar`, [0, 1, null, null, null, null]) ?? pick(path, NUMBERS);
  if (type.flags & ts.TypeFlags.StringLike) return pick(path, TEXTS);
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return type.flags & ts.TypeFlags.Null ? null : undefined;
  const items = (types) => types.map((item, index) => make(item, `${path}.${index}`, pick));
  if (checker.isTupleType(type)) return items(checker.getTypeArguments(type));
  if (checker.isArrayType(type))
    return items(Array(pick(`${path} grammar`, [0, 1, 1, 2, 3])).fill(checker.getTypeArguments(type)[0]));
  const field = (symbol) => [
    symbol.name,
    make(checker.getTypeOfSymbol(symbol), `${path}.${symbol.name}`, pick),
  ];
  return Object.fromEntries(type.getProperties().map(field));
}

/** Each sample has `args`, and for each part of them `changes`: the same arguments with that part another. */
function samplesOf({ parameters }) {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const chosen = new Map();
    const random = seedrandom(`${seed}`);
    const build = (changed) =>
      parameters.map((symbol) =>
        make(checker.getTypeOfSymbol(symbol), symbol.name, (path, options) => {
          if (!chosen.has(path)) chosen.set(path, random());
          return options[
            (Math.floor(chosen.get(path) * options.length) + (path === changed)) % options.length
          ];
        }),
      );
    const args = build();
    const parts = [...chosen.keys()].filter((path) => !path.endsWith(' grammar'));
    return { args, changes: parts.map((path) => [path.replace(/\|\d+|\.\d+/g, ''), build(path)]) };
  });
}

function collect(type, name) {
  const [signature] = type.getCallSignatures();
  if (signature) return [[name, samplesOf(signature)]];
  if (!(type.flags & ts.TypeFlags.Object) || checker.isArrayType(type)) return [];
  return type
    .getProperties()
    .flatMap((each) => collect(checker.getTypeOfSymbol(each), `${name}.${each.name}`));
}

/** By the message's name, such as `stats.won`. */
export const SAMPLES = new Map(
  files.flatMap((file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((symbol) => checker.getTypeOfSymbol(symbol))
      .filter((type) => type.getProperty('id'))
      .flatMap((type) => collect(type, file.slice(FOLDER.length + 1, -'.ts'.length))),
  ),
);
