// `cargo book serve` adds this to each page. It takes the secret out of the address that the server
// printed, before any other script can copy it, and keeps it for parts/tutor/served.js.
// A cookie would be sent to every other port of this computer. Local storage belongs to this one.
(() => {
  const key = 'queens-secret';
  const run = document.currentScript?.dataset.run;
  const [, secret] = /^#secret=(.*)/.exec(location.hash) ?? [];
  // A tab that could run nothing now can.
  addEventListener('storage', (event) => event.key === key && event.newValue && location.reload());
  // The address, pasted into a tab that shows the same page, loads nothing by itself.
  addEventListener('hashchange', () => location.hash.startsWith('#secret=') && location.reload());
  if (secret === undefined) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  try {
    // An address from an earlier run, or one that was copied in part, must not push a good secret out.
    if (run && secret.startsWith(run) && /^[0-9a-f]{40}$/.test(secret)) localStorage.setItem(key, secret);
  } catch {
    // Storage may be forbidden.
  }
})();
