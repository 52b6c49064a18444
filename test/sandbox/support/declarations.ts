/** Reads, with the TypeScript compiler, what the system uses, what Foundry declares and what the sandbox has. */
import path from "node:path";
import ts from "typescript";
import { compile } from "../../analysis/support/programs.ts";

export const isFoundrys = ({ fileName }) => fileName.includes("/foundry-vtt-types/src/foundry/");
export const isUnder = (folder) => (file) => path.resolve(file.fileName).startsWith(path.resolve(folder));

function* descendants(node) {
  yield node;
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* descendants(child);
}

export class Project {
  constructor(configFile) {
    this.program = compile(configFile).program;
    this.checker = this.program.getTypeChecker();
  }

  *nodes(wanted) {
    for (const file of this.program.getSourceFiles().filter(wanted)) yield* descendants(file);
  }

  /** Everything that is declared by name in the files: members, keys, variables, functions and classes. */
  names(wanted) {
    const named = [...this.nodes(wanted)].filter(
      (node) => node.name && ts.isDeclaration(node) && !ts.isParameter(node),
    );
    return new Set(named.map((node) => node.name.text));
  }

  classes(wanted) {
    const declared = [...this.nodes(wanted)].filter((node) => ts.isClassDeclaration(node) && node.name);
    return new Map(declared.map((node) => [node.name.text, node]));
  }

  /** A class's members, inherited and static ones included. */
  members(declaration) {
    const symbol = this.checker.getSymbolAtLocation(declaration.name);
    const sides = [this.checker.getDeclaredTypeOfSymbol(symbol), this.checker.getTypeOfSymbol(symbol)];
    return new Set(sides.flatMap((type) => type.getProperties().map(({ name }) => name)));
  }

  /** The class of a value or the class itself, then its ancestors, by name. */
  ancestry(type) {
    const { symbol } = this.checker.getApparentType(type.getNonNullableType());
    if (!symbol || !(symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))) return [];
    const bases = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [
      symbol.name,
      ...bases.flatMap((base) => (base.isIntersection() ? base.types : [base])).flatMap((base) => this.ancestry(base)),
    ];
  }

  /** Each place where the files read, destructure or override a member: its name, and the type that it belongs to. */
  *uses(wanted) {
    for (const node of this.nodes(wanted)) {
      const isType = ts.findAncestor(
        node,
        (each) => ts.isInterfaceDeclaration(each) || each.token === ts.SyntaxKind.ImplementsKeyword,
      );
      if (isType) continue;
      if (ts.isPropertyAccessExpression(node)) yield [node.name.text, this.checker.getTypeAtLocation(node.expression)];
      else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
        yield [(node.propertyName ?? node.name).text, this.checker.getTypeAtLocation(node.parent)];
      } else if (ts.isClassElement(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Override) {
        const own = this.checker.getTypeAtLocation(node.parent);
        const isStatic = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static;
        const base = isStatic
          ? this.checker.getTypeAtLocation(node.parent.heritageClauses[0].types[0].expression)
          : own.getBaseTypes()?.[0];
        if (base) yield [node.name.text, base];
      }
    }
  }

  isDeclaredIn(wanted, name, type) {
    const member = this.checker.getApparentType(type.getNonNullableType()).getProperty(name ?? "");
    return member?.declarations?.some((declaration) => wanted(declaration.getSourceFile())) ?? false;
  }
}

export function ownPublicMembers(declaration) {
  const isPublic = (member) =>
    member.name &&
    ts.isIdentifier(member.name) &&
    !member.name.text.startsWith("_") &&
    !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  return declaration.members.filter(isPublic).map((member) => member.name.text);
}
