import type { SeenPrompt, TablePromptKind } from '@offcuff/table';
import type { Component } from 'svelte';
import CalledRollPrompt from '../rolls/CalledRollPrompt.svelte';
import type { GameView, PromptViews } from '../systems/view';

type PromptView = Component<{ prompt: SeenPrompt }>;

const VIEWS: PromptViews<TablePromptKind> = {
  'roll.called': CalledRollPrompt,
};

export function promptView({ kind }: SeenPrompt, game: GameView): PromptView | undefined {
  return ({ ...VIEWS, ...game.prompts } as unknown as Record<string, PromptView>)[kind];
}
