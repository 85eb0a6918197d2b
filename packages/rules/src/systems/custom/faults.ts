import { attempt } from '../../refusal';

export type Path = readonly PropertyKey[];

/** A mistake in a definition. */
export interface Fault {
  path: Path;
  message: string;
}

/** Runs one check of a definition. A refusal becomes a fault at `path`, so that the checks after it still run. */
export type Check = <Value>(path: Path, work: () => Value) => Value | undefined;

export function checkingInto(faults: Fault[]): Check {
  return (path, work) => {
    const { value, refusal } = attempt(work);
    if (refusal) faults.push({ path, message: refusal.message });
    return value;
  };
}

const NOUNS = new Map<PropertyKey | undefined, string>([
  ['fields', 'field'],
  ['rolls', 'roll'],
  ['ask', 'question'],
  ['costs', 'cost'],
  ['throws', 'throw'],
  ['outcomes', 'outcome'],
  ['effects', 'effect'],
  ['options', 'option'],
]);

function partOf(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

/** Such as: In roll “Act”, outcome 2, “when”: … The definition may be of any shape. */
export function faultText(definition: unknown, { path, message }: Fault): string {
  let part = definition;
  const steps = path.flatMap((step, index) => {
    part = partOf(part, step);
    if (typeof step !== 'number')
      return NOUNS.has(step) && typeof path[index + 1] === 'number' ? [] : `“${String(step)}”`;
    const name = [partOf(part, 'label'), partOf(part, 'id')].find(
      (one) => typeof one === 'string' && one.trim(),
    );
    const shown = typeof name === 'string' ? `“${name.replace(/^(.{40}).+/su, '$1…')}”` : step + 1;
    return `${NOUNS.get(path[index - 1]) ?? 'number'} ${shown}`;
  });
  return steps.length > 0 ? `In ${steps.join(', ')}: ${message}` : message;
}
