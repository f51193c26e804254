// Turns the one-page edition into the pages of an e-book. Each function runs inside that page,
// in this order, and so can use nothing else in this file.

/** @typedef {{ name: string, title: string, part: string, body: string }} Chapter */

/** Leaves what a printer would print, in one programming language, and nothing to press or fill in. */
export function keepWhatPrints() {
  const controls = 'button, input, select, textarea, label, noscript, script';
  const isHidden = (/** @type {Element} */ part) => getComputedStyle(part).display === 'none';
  const unwanted = [...document.querySelectorAll('main *')].filter((part) => part.matches(controls) || isHidden(part));
  for (const part of unwanted) part.remove();
  for (const wrapper of document.querySelectorAll('main :is(a.header, a[href^="../"], form, fieldset)')) {
    wrapper.replaceWith(...wrapper.childNodes);
  }
  // Other links to the site's own pages, such as the lab, have nowhere to go.
  for (const link of document.querySelectorAll('main a:not([href^="#"], [href^="http"])')) link.replaceWith(...link.childNodes);
}

/** Writes in what the site leaves to its scripts and styles. */
export function writeInCode() {
  const { hljs } = /** @type {any} */ (window);
  for (const code of document.querySelectorAll('.code:is([data-language=rust], [data-language=python], [data-language=java], [data-language=cpp]) code')) {
    hljs.highlightBlock(code);
  }
  for (const marker of document.querySelectorAll('.marker')) {
    marker.textContent = marker.getAttribute('aria-label');
    marker.removeAttribute('role');
    marker.removeAttribute('aria-label');
  }
}

/**
 * Replaces each drawing with an image. Needs the theme's `shapes.js`.
 * @returns {Record<string, string>} the images' files
 */
export function takeDrawings() {
  const { shape, standingShape } = /** @type {any} */ (window);
  // Strokes and letters may overhang a drawing, and an image would cut them off.
  const margin = 4;
  const drawings = /** @type {SVGSVGElement[]} */ ([...document.querySelectorAll('article svg.drawing')]);
  const files = drawings.map((drawing, at) => {
    const box = drawing.viewBox.baseVal;
    const sheet = { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
    // White, since a reader's night mode would leave dark ink on a dark page.
    const paper = shape('rect', { ...sheet, fill: '#fff' });
    const size = { viewBox: Object.values(sheet).join(' '), width: sheet.width, height: sheet.height };
    const image = shape('svg', size, paper, ...[...drawing.children].map(standingShape));
    return [`figures/${at + 1}.svg`, new XMLSerializer().serializeToString(image)];
  });
  drawings.forEach((drawing, at) => {
    drawing.replaceWith(Object.assign(new Image(), { src: files[at][0], alt: drawing.getAttribute('aria-label') ?? '' }));
  });
  return Object.fromEntries(files);
}

/**
 * Moves each answer, hint and solution to the back of the book, with a link there and one back.
 * @param {{ answer: string, answers: string, back: string }} words
 */
export function moveAnswers(words) {
  /** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
  const make = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  for (const chapter of document.querySelectorAll('article')) {
    const title = chapter.querySelector('h1')?.textContent ?? '';
    const answers = make('article', { id: `${chapter.id}-answers` });
    Object.assign(answers.dataset, { title, part: words.answers });
    let topic = title;
    for (const folded of chapter.querySelectorAll('h2, h3, details')) {
      if (!folded.matches('details')) {
        topic = folded.textContent;
        continue;
      }
      const summary = folded.querySelector('summary');
      summary?.remove();
      const label = folded.closest('.predict') ? words.answer : (summary?.textContent ?? words.answer);
      if (!folded.matches('.answer:not([data-task])')) {
        folded.replaceWith(make('div', {}, make('p', { className: 'title' }, label), ...folded.childNodes));
        continue;
      }
      const id = `${chapter.id}-answer-${answers.children.length + 1}`;
      const back = make('p', {}, make('a', { href: `#${id}-asked` }, words.back));
      const heading = [make('p', { className: 'kicker' }, topic), make('h2', {}, label)];
      answers.append(make('section', { id, className: 'answer' }, ...heading, ...folded.childNodes, back));
      folded.replaceWith(make('p', { id: `${id}-asked`, className: 'to-answer' }, make('a', { href: `#${id}` }, `${label} →`)));
    }
    if (answers.children.length) chapter.parentElement?.append(answers);
  }
}

/** @returns {Chapter[]} each with its links leading to the others' files */
export function takeChapters() {
  const chapters = [...document.querySelectorAll('article')];
  for (const link of document.querySelectorAll('article a[href^="#"]')) {
    const id = link.getAttribute('href')?.slice(1) ?? '';
    const chapter = document.getElementById(id)?.closest('article');
    if (!chapter) throw new Error(`the link "${link.textContent}" leads to #${id}, which is not in the e-book`);
    link.setAttribute('href', `${chapter.id}.xhtml#${id}`);
  }
  return chapters.map((chapter) => {
    const entry = document.querySelector(`.table-of-contents [href="#${chapter.id}"]`);
    const heading = entry?.closest('ol')?.previousElementSibling;
    const title = chapter.dataset.title ?? [...(entry?.childNodes ?? [])].map((piece) => piece.textContent).join(' ').trim();
    const part = chapter.dataset.part ?? (heading?.matches('.part') ? heading.textContent : '');
    for (const element of [chapter, ...chapter.querySelectorAll('*')]) {
      const spare = element.getAttributeNames().filter((name) => /^(data-|tabindex)/.test(name));
      for (const name of spare) element.removeAttribute(name);
    }
    return { name: chapter.id, title, part, body: new XMLSerializer().serializeToString(chapter) };
  });
}
