<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  let covered = $state(false);

  /** The end of the form is out of sight for as long as its sticky bar lies over some of it. */
  function watch(cue: HTMLElement): () => void {
    const end = cue.closest('form')?.querySelector('[data-end]');
    const observer = new IntersectionObserver(
      (changes) => (covered = changes.at(-1)?.isIntersecting === false),
    );
    if (end) observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<!-- Goes in a form's sticky bar, with an empty `data-end` element after the bar. -->
<span class={['row tight muted', { covered }]} aria-hidden="true" {@attach watch}>
  More <ChevronDown size={14} />
</span>

<style>
  span {
    position: absolute;
    top: 0;
    right: 0;
    padding-inline: var(--space-2);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
    font-size: 0.8rem;
    translate: 0 -70%;
    pointer-events: none;
  }

  span:not(.covered) {
    display: none;
  }
</style>
