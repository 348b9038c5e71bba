// Reads a binary's boundary, its exported functions and the structs they mention, out of the compiler.

import {
  type Class,
  type Element,
  type File,
  FunctionPrototype,
  type Program,
  PropertyPrototype,
  type Type,
} from "assemblyscript";

export interface ValueType {
  /** A primitive's name, or "void". Every pointer is a "usize". */
  primitive: string;
  /** The struct that a pointer leads to. Spans and other generic types are plain pointers. */
  struct?: string;
  nullable?: boolean;
}

export interface Named {
  name: string;
  type: ValueType;
}

export interface Boundary {
  functions: { name: string; parameters: Named[]; result: ValueType }[];
  structs: Map<string, (Named & { offset: number })[]>;
}

function* exportsOf(file: File): Generator<[string, Element]> {
  yield* file.exports ?? [];
  for (const other of file.exportsStar ?? []) yield* exportsOf(other);
}

export function readBoundary(program: Program, entry: string): Boundary {
  const boundary: Boundary = { functions: [], structs: new Map() };

  function addStruct(struct: Class): void {
    if (boundary.structs.has(struct.name)) return;
    const fields: (Named & { offset: number })[] = [];
    boundary.structs.set(struct.name, fields);
    for (const [name, member] of struct.members ?? []) {
      if (!(member instanceof PropertyPrototype)) continue;
      const { instance, isField } = member;
      if (!isField || !instance || instance.type.toString() === "v128") continue;
      fields.push({ name, type: describe(instance.type), offset: instance.memoryOffset });
    }
  }

  function describe(type: Type): ValueType {
    const struct = type.getClass();
    if (!struct) return { primitive: type.toString() };
    if (struct.typeArguments?.length) return { primitive: "usize" };
    addStruct(struct);
    return { primitive: "usize", struct: struct.name, nullable: type.isNullableReference };
  }

  for (const [name, prototype] of exportsOf(program.filesByName.get(entry) as File)) {
    if (!(prototype instanceof FunctionPrototype)) continue;
    const signature = program.resolver.resolveFunction(prototype, null)?.signature;
    if (!signature) throw new Error(`The export ${name} has no signature.`);
    const parameters = prototype.functionTypeNode.parameters.map((parameter, index) => ({
      name: parameter.name.text,
      type: describe(signature.parameterTypes[index]),
    }));
    boundary.functions.push({ name, parameters, result: describe(signature.returnType) });
  }
  return boundary;
}
