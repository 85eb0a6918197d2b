import { forget, recall, remember } from './storage';

type HowArrived = 'just-opened' | 'just-imported';

/** Left by the home page, so that the table can open on the dialog that its GM needs first. */
export function noteArrival(how: HowArrived, tableId: string): void {
  remember(how, tableId);
}

/** True only once, so that a reload does not open the dialog again. */
export function takeArrival(how: HowArrived, tableId: string): boolean {
  if (recall(how, '') !== tableId) return false;
  forget(how);
  return true;
}
