<script lang="ts">
  const { character } = $props();
</script>

<p>Nerve {character.nerve}, candles {character.candles}</p>
