import { useLocalStorage } from '@vueuse/core';
import type { Ref } from 'vue';

/** Whether the players' view is blanked. That is the browser's, so that it holds from one table to the next. */
export function useBlank(): Ref<boolean> {
  return useLocalStorage('hallowed-rules:blank', false, {
    writeDefaults: false,
    onError: () => undefined,
  });
}
