// Copies links, and keeps the part of a page that is marked `live` up to date. Every page also works without it.

const REFRESH_MS = 10_000;

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  try {
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = "Copied";
  } catch {
    // A page that is not served over https has no clipboard.
    window.prompt("Copy this:", target.dataset.copy);
  }
});

async function refresh() {
  const live = document.getElementById("live");
  if (!live || document.hidden || live.querySelector(":focus-visible")) return;
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok) return;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("live");
  if (fresh) live.replaceWith(fresh);
  else location.reload();
}

setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
