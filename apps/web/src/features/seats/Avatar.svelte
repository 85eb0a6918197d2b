<script lang="ts">
  import { initialOf } from './appearance';

  interface Props {
    name: string;
    color: string;
    /** An outline, for someone who is not here. */
    hollow?: boolean;
  }

  const { name, color, hollow = false }: Props = $props();
</script>

<span class={['serif', { hollow }]} style:--color={color} aria-hidden="true" data-initial={initialOf(name)}
></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 1.9rem);
    height: var(--avatar, 1.9rem);
    border-radius: 50%;
    background: var(--color);
    color: var(--on-accent);
    font-size: calc(var(--avatar, 1.9rem) * 0.5);
  }

  span::before {
    content: attr(data-initial);
  }

  .hollow {
    border: 1px dashed var(--color);
    background: var(--panel);
    color: var(--color);
  }
</style>
