import { onUnmounted } from 'vue';

/** A browser that blocks storage may block this too, and then has no table to share between tabs. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel('hallowed-rules');
  } catch {
    return null;
  }
}

/** Hears the id of each table that another tab stores or deletes, and gives the function that tells them of ours. */
export function useTableNews(hear: (id: string) => void): (id: string) => void {
  const channel = openChannel();
  const listener = ({ data }: MessageEvent<unknown>): unknown =>
    typeof data === 'string' && hear(data);
  channel?.addEventListener('message', listener);
  // It is left open, since a write that is under way may still have news.
  onUnmounted(() => channel?.removeEventListener('message', listener));
  return (id) => channel?.postMessage(id);
}
