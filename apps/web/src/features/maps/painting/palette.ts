/** A CSS variable's colour, in a form that a canvas understands. */
export type Palette = (variable: string) => string;

/** Resolves colours by setting them on `probe`, which must be on the page and must not rely on its own colour. */
export function paletteOf(probe: HTMLElement): Palette {
  const known = new Map<string, string>();
  return (variable) => {
    if (!known.has(variable)) {
      probe.style.color = `var(${variable})`;
      known.set(variable, getComputedStyle(probe).color);
    }
    return known.get(variable) ?? '';
  };
}

export const SANS = 'Atkinson Hyperlegible Next Variable, sans-serif';
export const SERIF = 'Fraunces Variable, serif';
