<script setup lang="ts">
import { withBase } from 'vitepress';

const GAMES = [
  {
    name: 'Shrines',
    blurb: 'Raise one from 38 effects, light it, and see how long it stands.',
    tool: 'Shrine workshop',
    link: '/tools/workshop.html',
    icon: 'M6 42h36M11 42V17h7v25M30 42V17h7v25M7 17V9h34v8zM24 27c3 4 3 5 3 7a3 3 0 0 1-6 0c0-2 0-3 3-7z',
  },
  {
    name: 'Curses',
    blurb: 'Three slots, and something that wants all of them.',
    tool: 'Curse tracker',
    link: '/tools/curse-tracker.html',
    icon: 'M30 6a18 18 0 1 0 12 25A15 15 0 0 1 30 6zM37 11v8M33 15h8',
  },
  {
    name: 'Low magic',
    blurb: 'Spells paid for in blood, and a ritual to call back the dead.',
    tool: 'Resurrection ritual',
    link: '/tools/ritual.html',
    icon: 'M24 5c8 11 13 17 13 25a13 13 0 0 1-26 0c0-8 5-14 13-25zM17 30a7 7 0 0 0 7 7',
  },
];
</script>

<template>
  <header class="hero">
    <h1>Rules that play, wait,<br />and know the odds</h1>
    <p>
      Shrines, curses and low magic for bots, virtual tabletops and web tools. Pure TypeScript
      functions, with no dependencies.
    </p>
    <div class="row">
      <a class="action primary" :href="withBase('/guide/getting-started.html')">Get started</a>
      <a class="action" :href="withBase('/tools/gm-screen.html')">Open the GM screen</a>
      <a class="action" :href="withBase('/rules/shrines.html')">Read the rules</a>
    </div>
  </header>
  <div class="start"><slot /></div>
  <section class="panel screen" aria-label="The GM screen">
    <div class="stack">
      <h2>Run a whole evening</h2>
      <p class="note">
        The GM screen keeps the party, the shrines and the clock. It rolls or waits for your dice,
        forecasts the fight, and shows the players only what they should see.
      </p>
      <a :href="withBase('/tools/gm-screen.html')">GM screen</a>
    </div>
    <img
      :src="withBase('/screenshot.png')"
      width="1440"
      height="1000"
      alt="The GM screen in a fight: three characters, a pack of ghouls, a wolf, a shrine and a forecast."
    />
  </section>
  <div class="games">
    <section v-for="{ name, blurb, tool, link, icon } in GAMES" :key="name" class="panel stack">
      <svg viewBox="0 0 48 48" aria-hidden="true"><path :d="icon" /></svg>
      <h2>{{ name }}</h2>
      <p class="note">{{ blurb }}</p>
      <a :href="withBase(link)">{{ tool }}</a>
    </section>
  </div>
</template>

<style scoped>
.hero {
  padding: 8px 0;
  text-align: center;
}

.hero h1 {
  color: var(--vp-c-brand-1);
  font-size: clamp(32px, 7vw, 64px);
  line-height: 1.05;
}

.hero p {
  max-width: 34em;
  margin: 18px auto 22px;
  font-size: 21px;
}

.hero .row {
  justify-content: center;
}

.start {
  margin-bottom: 40px;
}

.start :deep(h2) {
  margin-top: 24px;
  padding-top: 0;
  border: 0;
}

.screen {
  display: grid;
  align-items: center;
  gap: 20px;
  margin-bottom: 16px;
}

.screen img {
  height: auto;
  border-radius: 4px;
}

@media (min-width: 720px) {
  .screen {
    grid-template-columns: 1fr 2fr;
  }
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 16px;
}

.games section {
  align-items: center;
  gap: 6px;
  padding: 30px 20px 20px;
  border-radius: 140px 140px 6px 6px / 100px 100px 6px 6px;
  text-align: center;
}

.games a {
  margin-top: auto;
}

svg {
  width: 52px;
  fill: none;
  stroke: var(--vp-c-brand-1);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
