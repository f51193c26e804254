// An address whose section has moved to another page goes on to it.

export function followMoved() {
  const follow = () => {
    const link = document.getElementById(location.hash.slice(1))?.closest('.moved')?.firstElementChild;
    // Replacing keeps Back from returning to the signpost.
    if (link instanceof HTMLAnchorElement) location.replace(link.href);
  };
  follow();
  addEventListener('hashchange', follow);
}
