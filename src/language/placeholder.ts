import { isTemplateLabel } from './template-labels.js';

const DOTS = String.raw`\s?(?:\.{3,6}|…{1,2})\??\s?$`;
const FIELD = '(?:question|option|answer|explanation|title)(?: text)?';
const FORMS = [
  String.raw`(?:todo|tbd|fixme|待补充|待填写)(?:[\s\]>)}*.!…。]{0,5}$|\s?[:：])`,
  String.raw`(?:(?:your|insert|enter|add|write) (?:the |an? |your )?${FIELD}(?: goes)?|${FIELD} goes) here[\s\]>)}.?]{0,4}$`,
  String.raw`lorem ipsum(?: dolor|[\s.?…]{0,4}$)`,
];
const PLACEHOLDER = new RegExp(String.raw`^(?:[\s[<({*]{0,3}(?:${FORMS.join('|')})|${DOTS})`, 'i');
const ONLY_DOTS = new RegExp(`^${DOTS}`);

/** Whether the text was left over from a template. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text) || isTemplateLabel(text);
}

export function isOnlyDots(text: string): boolean {
  return ONLY_DOTS.test(text);
}
