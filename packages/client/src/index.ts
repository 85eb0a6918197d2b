export * from './api';
export type { Check } from '@offcuff/rules';
export * from './connect';
export type { Dial, Line } from './line';
export type { Sent } from './outbox';
export type { Replica } from './replica';
export * from './surroundings';
export * from './table-client';
export * from './view-as';
