import { lazy } from '../util/cache.js';

const EMBEDDED = String.raw`!\[[^\]\n]{0,200}\][([]|<(?:img|svg|figure|picture)\b|\.(?:png|jpe?g|gif|svg|webp)\b`;
// "Image", "graph" and "map" are also terms of programming, so they need "in the" or "below".
const KIND = '(?:image|graph|map|chart|plot|photo(?:graph)?|drawing|sketch|screenshot|circuit|table)s?';
const ENGLISH = [
  `(?:in|on|from|at|see|study|to) (?:the|this|these) (?:following |above )?${KIND}(?= ?[,.:?]| (?:of|which|what|is|shows?)\\b)`,
  `${KIND} (?:above|below|shown)`,
  'illustrations?|micrographs?|schematics?|fig|labell?ed|marked|pictured|depicted|(?:which|what) (?:label|arrow|curve|point|spot)',
];
const OTHER_LANGUAGES = [
  '[下上左右][图圖]|[图圖][片示上]|[标標][记記注]为|画像|写真|グラフ|사진|그래프|도표',
  'gr[aá]fico|diagram+[ae]|ilustra[cç]|graphique|schaubild|grafik|\\b(?:im|dem) bild|immagine|şekil|görsel',
  'схем[еа]|график|изображени|картинк|диаграмм',
];
const pattern = lazy(
  () => new RegExp([EMBEDDED, `\\b(?:${ENGLISH.join('|')})\\b`, ...OTHER_LANGUAGES].join('|'), 'i'),
);

/** Whether the text holds a picture or points at one. Its parts may then go by letters. */
export const showsPicture = (text: string): boolean => pattern().test(text);
