// Stands in for string-width, which yargs wraps help with and which builds an Intl.Segmenter as it loads.
export { displayWidth as default } from '../../src/language/width.ts';
