import { ref, type Ref } from 'vue';

/** Whether the browser may clear its storage, and the way to ask it not to, which asks only once. */
export function usePersistence(): { mayBeCleared: Readonly<Ref<boolean>>; request(): void } {
  const mayBeCleared = ref(false);
  let asked = false;

  async function learn(how: 'persisted' | 'persist'): Promise<void> {
    try {
      mayBeCleared.value = !(await navigator.storage[how]());
    } catch {
      // A page that is not served securely has no `storage` to ask.
      mayBeCleared.value = true;
    }
  }

  const known = learn('persisted');
  return {
    mayBeCleared,
    request() {
      if (!asked) void known.then(() => (mayBeCleared.value ? learn('persist') : undefined));
      asked = true;
    },
  };
}
