interface Described {
  label: string;
  help: string;
  /** The rule that the reference opens at. */
  rule?: string;
  /** The key of a switch without which this has no effect. */
  dependsOn?: string;
}

export type OptionSpec = Described &
  (
    | { kind: 'switch'; initial: boolean }
    | { kind: 'number'; initial: number; lowest: number; highest: number }
    | { kind: 'choice'; initial: string; choices: Readonly<Record<string, string>> }
  );

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type OptionValue = boolean | number | string;

export type OptionsOf<Specs extends OptionSpecs> = {
  -readonly [Key in keyof Specs]: Specs[Key] extends { choices: infer Choices }
    ? keyof Choices
    : Specs[Key] extends { kind: 'number' }
      ? number
      : boolean;
};

export function initialOptions<Specs extends OptionSpecs>(specs: Specs): OptionsOf<Specs> {
  return Object.fromEntries(
    Object.entries(specs).map(([key, spec]) => [key, spec.initial]),
  ) as OptionsOf<Specs>;
}

/** The switch, if any, that is off and leaves an option with no effect. */
export function overriddenBy(
  specs: OptionSpecs,
  values: Readonly<Record<string, OptionValue>>,
  key: string,
): OptionSpec | undefined {
  const parent = specs[key]?.dependsOn;
  if (parent === undefined) return undefined;
  return overriddenBy(specs, values, parent) ?? (values[parent] ? undefined : specs[parent]);
}
