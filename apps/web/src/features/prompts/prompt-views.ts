import type { SeenPrompt, TablePromptKind } from '@offcuff/table';
import type { Component } from 'svelte';
import ReviewPrompt from '../characters/builder/ReviewPrompt.svelte';
import ApprovalPrompt from '../rolls/ApprovalPrompt.svelte';
import CalledRollPrompt from '../rolls/CalledRollPrompt.svelte';
import DefencePrompt from '../rolls/DefencePrompt.svelte';
import type { GameView, PromptViews } from '../../systems/view';
import VerdictPrompt from './VerdictPrompt.svelte';

type PromptView = Component<{ prompt: SeenPrompt }>;

const VIEWS: PromptViews<TablePromptKind> = {
  'roll.called': CalledRollPrompt,
  'roll.approval': ApprovalPrompt,
  'roll.defence': DefencePrompt,
  'character.review': ReviewPrompt,
  verdict: VerdictPrompt,
};

export function promptView({ kind }: SeenPrompt, game: GameView): PromptView | undefined {
  return ({ ...VIEWS, ...game.prompts } as unknown as Record<string, PromptView>)[kind];
}
