import { createApp } from "vue";
import GamePage from "./game-page.vue";

createApp(GamePage).mount("#app");
