import { onUnmounted } from 'vue';

/** Hears the id of each table that another tab stores, and gives the function that tells them of ours. */
export function useTableNews(hear: (id: string) => void): (id: string) => void {
  const channel = new BroadcastChannel('hallowed-rules');
  channel.onmessage = ({ data }: MessageEvent<unknown>) => typeof data === 'string' && hear(data);
  // It is left open, since a write that is under way may still have news.
  onUnmounted(() => (channel.onmessage = null));
  return (id) => channel.postMessage(id);
}
