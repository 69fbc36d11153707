import * as v from 'valibot';
import { onUnmounted } from 'vue';

/** A browser that blocks storage may block this too, and then has no table to share between tabs. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel('hallowed-rules');
  } catch {
    return null;
  }
}

/** A table has been stored or deleted, or a `tab` has opened it, and may have `left` another for it. */
const newsSchema = v.object({
  id: v.string(),
  left: v.optional(v.string()),
  tab: v.optional(v.string()),
});
export type TableNews = v.InferOutput<typeof newsSchema>;

/** Hears the news of other tabs, and gives the function that tells them ours. */
export function useTableNews(hear: (news: TableNews) => void): (news: TableNews) => void {
  const channel = openChannel();
  const listener = ({ data }: MessageEvent<unknown>): unknown =>
    v.is(newsSchema, data) && hear(data);
  channel?.addEventListener('message', listener);
  // It is left open, since a write that is under way may still have news.
  onUnmounted(() => channel?.removeEventListener('message', listener));
  return (news) => channel?.postMessage(news);
}
