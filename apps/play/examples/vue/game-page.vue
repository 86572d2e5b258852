<script setup>
// biome-ignore-all lint/correctness/noUnusedVariables: the template uses them.
import "corner-suite/element";
import { ref } from "vue";

const deal = ref(6);
const score = ref(0);
const fourColour = ref(false);
</script>

<template>
  <p>
    Score: <output>{{ score }}</output>
    <button type="button" @click="deal++">Next deal</button>
    <label><input v-model="fourColour" type="checkbox"> Four colours</label>
  </p>
  <corner-suite
    fit
    :deal="deal"
    :four-colour="fourColour"
    @game-start="score = $event.detail.position.score"
    @game-move="score = $event.detail.position.score"
  />
</template>
