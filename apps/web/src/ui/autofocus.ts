/** An attachment. The attribute of this name gives way to whatever has the focus already. */
export function autofocus(element: HTMLElement): void {
  element.focus();
}
