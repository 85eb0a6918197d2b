<script lang="ts">
  /** `extra` is what is held beyond the whole. Whoever shows this also says the figures in words. */
  const { value, of, extra = 0 }: { value: number; of: number; extra?: number } = $props();
</script>

<span aria-hidden="true">
  <i class="held" style:flex-grow={value}></i><i style:flex-grow={of - value}></i><i
    class="extra"
    style:flex-grow={extra}
  ></i>
</span>

<style>
  span {
    display: flex;
    flex: 1 1 4rem;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  i {
    transition: flex-grow 0.4s;
  }

  .held {
    background: var(--accent);
  }

  .extra {
    background: repeating-linear-gradient(120deg, var(--good) 0 3px, transparent 3px 5px);
  }
</style>
