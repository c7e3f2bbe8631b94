/**
 * Sorting, filtering and the choice of language. The page is complete without it.
 * The view is kept in the address after "#": a control changes the view, and `render` makes the page match it.
 */
export const SCRIPT = String.raw`
'use strict';
const all = (parent, selector) => [...parent.querySelectorAll(selector)];
const collator = new Intl.Collator(undefined, { numeric: true });
const fold = (text) => text.normalize('NFKC').toLowerCase();
const spaced = (text) => ' ' + text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() + ' ';

const tabs = all(document, 'nav button');
const panels = all(document, 'article').map((element) => ({
  element,
  language: element.dataset.language,
  lessons: all(element, '.lesson'),
  folders: all(element, '.heat tbody tr'),
  find: (selector) => element.querySelector(selector),
}));
let view;
let isTyping = false;

const isLinked = (lesson) => view.getAll('lesson').includes(lesson.dataset.file);
const hasFolder = (panel, folder) => panel.lessons.some((lesson) => lesson.dataset.folder === folder);
const currentPanel = () =>
  panels.find((panel) => panel.lessons.some(isLinked)) ??
  panels.find((panel) => panel.language === view.get('language')) ??
  panels[0];

const searchTexts = new Map();
function searchText(lesson) {
  if (!searchTexts.has(lesson)) {
    const text = fold(all(lesson, 'bdi').map((part) => part.textContent).join(' '));
    const names = [lesson.dataset.name, lesson.dataset.slug].map(fold);
    searchTexts.set(lesson, { text, names, nameWords: spaced(names.join(' ')), words: spaced(text) });
  }
  return searchTexts.get(lesson);
}

/** Lower is better: a word of the name, the start of one, a word of the text, then a part of a word. */
function distance(lesson, terms) {
  let total = 0;
  for (const term of terms) {
    const { text, names, nameWords, words } = searchText(lesson);
    if (!text.includes(term)) return Infinity;
    const word = spaced(term);
    const named = names.filter((name) => name.includes(term));
    const start = word.trimEnd() || word;
    // Scripts without spaces have no start of a word to look for.
    const startsName = nameWords.includes(start) || (named.length > 0 && /[^\0-\u0dff]/.test(term));
    const level = [nameWords.includes(word), startsName, words.includes(word), named.length > 0, true].indexOf(true);
    // Of two names with the term, the shorter is more about it.
    total += level < 2 ? level + 1 - 1 / Math.min(...named.map((name) => name.length)) : level;
  }
  return total;
}

/** An order is a column's key, with "-" in front for descending. Returns undefined if no button has that key. */
function comparison(buttons, order, valueOf) {
  const key = order.replace(/^-/, '');
  const isDescending = key !== order;
  for (const button of buttons) {
    button.ariaPressed = String(button.dataset.sort === key);
    button.dataset.order = isDescending ? 'descending' : 'ascending';
  }
  if (!buttons.some((button) => button.dataset.sort === key)) return undefined;
  const compare = key === 'name' ? collator.compare : (a, b) => a - b;
  return (a, b) => (isDescending ? -1 : 1) * compare(valueOf(a, key), valueOf(b, key));
}

/** Moving a row takes the focus from it, so rows that are in order are left alone. */
function arrange(rows, compare) {
  const sorted = compare ? [...rows].sort(compare) : rows;
  const parent = rows[0]?.parentNode;
  if (sorted.some((row, index) => parent.children[index] !== row)) for (const row of sorted) parent.append(row);
}

function renderLessons({ element, lessons, find }) {
  const [search, folder, onlyWork] = [view.get('search') ?? '', view.get('folder') ?? '', view.has('rewrite')];
  if (find('[name=search]').value !== search) find('[name=search]').value = search;
  find('[name=folder]').value = folder;
  find('[name=rewrite]').checked = onlyWork;
  const terms = fold(search).split(/\s+/).filter(Boolean);
  const matches = new Map();
  for (const lesson of lessons) {
    const isOut = (folder && lesson.dataset.folder !== folder) || (onlyWork && lesson.dataset.rewrite === '0');
    const far = isOut ? Infinity : distance(lesson, terms);
    if (far < Infinity) matches.set(lesson, far);
    lesson.open = isLinked(lesson);
    lesson.hidden = !matches.has(lesson) && !lesson.open;
  }
  const order = view.get('sort') ?? (terms.length > 0 ? '' : 'rank');
  const byColumn = comparison(all(element, '.sorters button'), order, (lesson, key) => lesson.dataset[key]);
  const byMatch = (a, b) => (matches.get(a) ?? Number.MAX_VALUE) - (matches.get(b) ?? Number.MAX_VALUE);
  arrange(lessons, byColumn ?? byMatch);
  const shown = lessons.filter((lesson) => !lesson.hidden).length;
  const isByMatch = !byColumn && terms.length > 0 && shown > 1;
  find('output').value = shown + ' of ' + lessons.length + ' shown' + (isByMatch ? ', best match first' : '');
  find('.empty').hidden = shown > 0;
  find('.sorters').hidden = shown === 0;
}

function renderFolders({ element, folders }) {
  const valueOf = (row, key) => row.querySelector('[data-key="' + key + '"]').dataset.value;
  arrange(folders, comparison(all(element, '.heat thead button'), view.get('folder-sort') ?? 'name', valueOf));
}

/** What the address names, and this report lacks. The link may be older than the report. */
function missingParts(panel) {
  const exists = {
    language: (language) => panels.some((other) => other.language === language),
    folder: (folder) => hasFolder(panel, folder),
    lesson: (file) => panel.lessons.some((lesson) => lesson.dataset.file === file),
  };
  return Object.entries(exists).flatMap(([key, has]) =>
    view.getAll(key).filter((value) => !has(value)).map((value) => 'This report has no ' + key + ' "' + value + '".'),
  );
}

function render() {
  const panel = currentPanel();
  panels.forEach((other, index) => {
    other.element.hidden = other !== panel;
    if (tabs[index]) tabs[index].ariaPressed = String(other === panel);
  });
  renderLessons(panel);
  renderFolders(panel);
  const notice = panel.find('.missing');
  notice.textContent = missingParts(panel).join(' ');
  notice.hidden = notice.textContent === '';
}

/** Sets parts of the view; an empty value removes one. A search is one step of the history, not one for each key. */
function change(parts, byTyping = false) {
  const before = String(view);
  for (const [key, value] of Object.entries({ language: currentPanel().language, ...parts })) {
    view.delete(key);
    for (const item of [value].flat()) if (item) view.append(key, item);
  }
  render();
  if (String(view) === before) return;
  const address = '#' + String(view).replaceAll('%2F', '/');
  history[byTyping && isTyping ? 'replaceState' : 'pushState']('visited', '', address);
  isTyping = byTyping;
}

function readAddress() {
  view = new URLSearchParams(location.hash.slice(1));
  isTyping = false;
  render();
  // After a reload or Back, the browser restores the scroll position. A new link has none.
  if (history.state) return;
  const panel = currentPanel();
  const lesson = panel.lessons.find((other) => other.dataset.file === view.getAll('lesson').at(-1));
  const isAboutLessons = ['lesson', 'folder', 'search', 'rewrite', 'sort'].some((key) => view.has(key));
  if (isAboutLessons) (lesson ?? panel.find('.filters').closest('section')).scrollIntoView();
  lesson?.querySelector('summary').focus({ preventScroll: true });
  history.replaceState('visited', '');
}

function listen({ element, lessons, find }) {
  const onClick = (selector, act) => {
    for (const button of all(element, selector)) button.addEventListener('click', () => act(button));
  };
  const nextOrder = ({ ariaPressed, dataset: { sort, order } }) => {
    const isAscending = ariaPressed === 'true' ? order !== 'ascending' : sort === 'name' || sort === 'rank';
    return isAscending ? sort : '-' + sort;
  };
  const search = find('[name=search]');
  search.addEventListener('input', () => change({ search: search.value, sort: '', lesson: '' }, search.value !== ''));
  search.addEventListener('change', () => (isTyping = false));
  find('[name=folder]').addEventListener('change', ({ target }) => change({ folder: target.value, lesson: '' }));
  find('[name=rewrite]').addEventListener('change', ({ target }) =>
    change({ rewrite: target.checked && 'yes', lesson: '' }),
  );
  onClick('.sorters button', (button) => change({ sort: nextOrder(button) }));
  onClick('.heat thead button', (button) => change({ 'folder-sort': nextOrder(button) }));
  onClick('.heat tbody button', (button) => {
    change({ folder: button.parentNode.dataset.value, search: '', lesson: '' });
    search.closest('section').scrollIntoView();
    find('[name=folder]').focus();
  });
  onClick('.empty button', () => {
    change({ search: '', folder: '', rewrite: '', lesson: '' });
    search.focus();
  });
  for (const lesson of lessons) {
    lesson.addEventListener('toggle', () => {
      if (element.hidden || lesson.open === isLinked(lesson)) return;
      const others = view.getAll('lesson').filter((file) => file !== lesson.dataset.file);
      change({ lesson: lesson.open ? [...others, lesson.dataset.file] : others });
    });
  }
}

if (panels.length > 0) {
  panels.forEach(listen);
  tabs.forEach((tab, index) =>
    tab.addEventListener('click', () => {
      const folder = view.get('folder');
      change({ language: panels[index].language, folder: hasFolder(panels[index], folder) && folder, lesson: '' });
    }),
  );
  for (const button of all(document, 'button:disabled')) button.disabled = false;
  document.body.classList.add('scripted');
  addEventListener('popstate', readAddress);
  readAddress();
}
`;
