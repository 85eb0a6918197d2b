<script lang="ts">
  const { title, detail, tone }: { title: string; detail: string; tone: 'good' | 'mixed' | 'bad' } = $props();
</script>

<p><strong class={['serif', tone]}>{title}</strong> <span class="small muted">{detail}</span></p>

<style>
  strong {
    margin-right: 0.15em;
    font-size: 1.3em;
  }
</style>
