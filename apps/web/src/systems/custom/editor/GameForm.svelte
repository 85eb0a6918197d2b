<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { isSameName, LIMITS } from '@offcuff/rules';
  import type { Definition } from '@offcuff/rules/custom/definition';
  import { PRESETS } from '@offcuff/rules/custom/presets';
  import { saveFile } from '../../../browser/files';
  import { Action } from '../../../ui/action.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import OpenGameFile from '../start/OpenGameFile.svelte';
  import Words from './controls/Words.svelte';
  import { asNewGame, draftOf, toStore } from './draft';
  import { useEditing } from './editing.svelte';

  const { stored }: { stored: Definition } = $props();
  const editing = useEditing();
  const saving = new Action(() => editing.checked.faults.length);
  let news = $state('');
  let reading = $state(false);

  /** A file of this very game knows which of its fields have been renamed. */
  function replace(game: Definition, isThisGame: boolean): void {
    editing.change(() => (isThisGame ? draftOf(game) : asNewGame(draftOf(game))));
    [editing.openField, editing.isRollOpen] = [undefined, false];
    news = `The editor now holds “${game.name}”. The table keeps its game until you save.`;
  }

  function saveAsFile(): void {
    editing.settle();
    if (editing.checked.faults.length > 0) {
      saving.problem = 'A file with mistakes could not be opened again. Mend them first.';
      return;
    }
    const { removed: _removed, ...game } = toStore(editing.draft, stored);
    const name = `${game.name.trim().slice(0, 80)}.offcuff-game.json`;
    saveFile(new File([`${JSON.stringify(game, null, 2)}\n`], name, { type: 'application/json' }));
  }
</script>

<Words path={['name']} label="The game’s name" />
<Words path={['description']} label="What it is, in a line" optional maxlength={LIMITS.message} />
<Words
  path={['rules']}
  label="The rules page"
  optional
  rows={9}
  maxlength={LIMITS.journal.characters}
  hint="Players read this under Rules. Begin a line with ## for a heading, or with - for a list."
/>
{#if editing.checked.game.rules}
  <details bind:open={reading}>
    <summary>How the page looks</summary>
    {#if reading}<Markdown text={editing.checked.game.rules} />{/if}
  </details>
{/if}
<div class="wrap">
  <button type="button" onclick={saveAsFile}><Download size={17} />Save as a file</button>
  <OpenGameFile onopen={(game: Definition) => replace(game, isSameName(game.name, stored.name))} />
  <Menu
    label="Start again from a preset"
    items={PRESETS.map(({ game }) => ({ label: game.name, run: () => replace(game, false) }))}
  >
    <RotateCcw size={17} />Start again from a preset
  </Menu>
  <Problem text={saving.problem} />
</div>
<p class="small good" role="status">{news}</p>
