const results = new WeakMap<object, Map<string, { inputs: readonly unknown[]; value: unknown }>>();

/**
 * What `make` last returned under this name, if its inputs are the very same. The result is kept for as long as its
 * owner is. Records never change in place, so one makes a good owner or input.
 */
export function cached<Value>(
  owner: object,
  name: string,
  inputs: readonly unknown[],
  make: () => Value,
): Value {
  const owned = results.get(owner) ?? new Map<string, { inputs: readonly unknown[]; value: unknown }>();
  const last = owned.get(name);
  if (last?.inputs.length === inputs.length && inputs.every((input, index) => input === last.inputs[index]))
    return last.value as Value;
  const value = make();
  results.set(owner, owned.set(name, { inputs, value }));
  return value;
}
