/** Sorting, filtering and the choice of language. The page is complete without it. */
export const SCRIPT = `
'use strict';
const all = (parent, selector) => [...parent.querySelectorAll(selector)];

function setUpFilters(panel, lessons) {
  const [search, folder, onlyWork, count] = ['[type=search]', 'select', '[type=checkbox]', 'output'].map(
    (selector) => panel.querySelector(selector),
  );
  let texts;
  const filter = () => {
    texts ??= lessons.map((lesson) => all(lesson, 'bdi').map((text) => text.textContent).join(' ').toLowerCase());
    const words = search.value.toLowerCase().split(/\\s+/);
    lessons.forEach((lesson, index) => {
      lesson.hidden =
        (folder.value !== '' && lesson.dataset.folder !== folder.value) ||
        (onlyWork.checked && lesson.dataset.rewrite === '0') ||
        !words.every((word) => texts[index].includes(word));
    });
    count.value = lessons.filter((lesson) => !lesson.hidden).length + ' of ' + lessons.length + ' shown';
  };
  panel.querySelector('.filters').addEventListener('input', filter);
  for (const button of all(panel, 'button[data-folder]')) {
    button.addEventListener('click', () => {
      folder.value = button.dataset.folder;
      filter();
      folder.closest('section').scrollIntoView();
      folder.focus();
    });
  }
}

function setUpSorting(panel, lessons) {
  const buttons = all(panel, '[data-sort]');
  const collator = new Intl.Collator(undefined, { numeric: true });
  for (const button of buttons) {
    button.addEventListener('click', () => {
      const key = button.dataset.sort;
      const again = button.ariaPressed === 'true';
      const ascending = again ? button.dataset.order !== 'ascending' : key === 'name' || key === 'rank';
      const compare = key === 'name' ? collator.compare : (a, b) => a - b;
      button.dataset.order = ascending ? 'ascending' : 'descending';
      for (const other of buttons) other.ariaPressed = String(other === button);
      const sorted = [...lessons].sort(
        (a, b) => (ascending ? 1 : -1) * compare(a.dataset[key], b.dataset[key]) || a.dataset.rank - b.dataset.rank,
      );
      const list = panel.querySelector('.lessons');
      for (const lesson of sorted) list.append(lesson);
    });
  }
}

const panels = all(document, 'article');
for (const panel of panels) {
  const lessons = all(panel, '.lesson');
  setUpFilters(panel, lessons);
  setUpSorting(panel, lessons);
}

const tabs = all(document, 'nav button');
function showLanguage(chosen) {
  tabs.forEach((tab, index) => {
    tab.ariaPressed = String(index === chosen);
    panels[index].hidden = index !== chosen;
  });
}
tabs.forEach((tab, index) => tab.addEventListener('click', () => showLanguage(index)));
showLanguage(0);
document.body.classList.add('scripted');
`;
